//! The messages that appear over the panels: notices, a file's error and tooltips.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    stage::DisplayAction,
    ui::{
        Hotspot, Role, Ui,
        canvas::{Font, Icon, MONO_WIDTH, Style},
        layout::{REST, Share::Fixed, clear_place, rows},
        style::{radius, size, space, text},
        widgets::Look,
    },
};

/// The widths at which the text of a notice or a tooltip may wrap, in layout units, with the preferred one first.
const TEXT_WIDTHS: [f32; 3] = [720.0, 420.0, 260.0];
const MOST_LINES: usize = 8;
/// The width at which the first line of a file-loading error message wraps on a wide screen, in layout units.
const ERROR_TITLE_WIDTH: f32 = 1200.0;
/// The maximum number of lines of a file-loading error message that are shown.
const ERROR_LINES: usize = 12;

/// Draws the current notice, if there is one, on a card as near to the top of the main picture as it can be without
/// covering anything important. `body` is the area of the panels.
pub fn notice(ui: &mut Ui, body: Rect) {
    let Some(notice) = ui.stage.display().notice() else {
        return;
    };
    ui.begin_panel("notice");
    let (palette, text) = (ui.palette, ui.results.notice(notice));
    let style = ui.text_style(Font::Strong, ui.style.text.body).centred();
    let picture = ui.landmarks.maze.map_or(body, |(_, room)| room);
    let wanted = pos2(picture.center().x, body.top());
    let (rect, style) = place(ui, text, style, vec2(space::WIDE, space::MEDIUM), wanted, Rect::NOTHING);
    ui.card(rect, radius::PANEL, if notice.is_warning { palette.m } else { palette.faint }, palette.raised);
    ui.text(rect.center(), Align2::CENTER_CENTER, text, style);
}

/// Returns the rectangles that a notice or a tooltip must not cover: the controls, the caption, the board and every
/// number. While an overlay is open, only its own count, since the panels behind it are out of use.
fn obstacles(ui: &Ui) -> Vec<Rect> {
    let has_overlay = ui.stage.display().overlay().is_some();
    let controls = ui.controls.hotspots[ui.controls.covered..]
        .iter()
        .filter(|hotspot| !matches!(hotspot.role, Role::Picture | Role::Backdrop))
        .map(|hotspot| hotspot.rect);
    let labels = ui.labels.iter().filter(|label| match label.panel {
        "notice" | "job" | "problem" => true,
        panel if has_overlay != (panel == "overlay") => false,
        "caption" => true,
        // The numbers of the maze's rows and columns may be covered.
        "rulers" => false,
        _ => label.text.contains(|letter: char| letter.is_ascii_digit()),
    });
    let board = ui.landmarks.board.map(|grid| grid.rect());
    controls.chain(labels.map(|label| label.rect / ui.scale)).chain(board).collect()
}

/// Returns where to draw a card that holds `text` with `padding` round it, and the style that wraps the text for it.
/// The card is as near to `wanted` as it can be while it covers neither `subject` nor anything important. Narrower cards
/// are tried if a wide one has no clear place.
fn place(ui: &mut Ui, text: &str, style: Style, padding: Vec2, wanted: Pos2, subject: Rect) -> (Rect, Style) {
    let (mut obstacles, screen) = (obstacles(ui), ui.screen.shrink(space::SMALL));
    obstacles.extend(subject.is_positive().then_some(subject));
    let mut best = (Rect::NOTHING, style, f32::INFINITY);
    for width in TEXT_WIDTHS {
        let style = style.wrapped(width.min(screen.width() - padding.x * 2.0), MOST_LINES);
        let (rect, covered) = clear_place(screen, ui.measure(text, style) + padding * 2.0, wanted, &obstacles);
        if covered < best.2 && (best.2.is_infinite() || !ui.is_cut(text, style)) {
            best = (rect, style, covered);
        }
        if covered == 0.0 {
            break;
        }
    }
    (best.0, best.1)
}

/// Draws the error message of a file that failed to load, if any, over the last level that did load. The text is the
/// same as in the terminal.
pub fn problem(ui: &mut Ui, body: Rect) {
    let Some(problem) = ui.stage.display().problem() else {
        return;
    };
    ui.begin_panel("problem");
    let palette = ui.palette;
    let (close, margins) = (ui.target(size::CONTROL), ui.style.message.error_margins);
    let width = body.width() - close - space::WIDE * 2.0 - margins;
    let longest = problem.lines().skip(1).map(|line| line.chars().count()).max().unwrap_or(1);
    let detail = ui
        .text_style(Font::Mono, (width / (longest as f32 * MONO_WIDTH)).clamp(ui.least_text(text::TINY), text::BODY))
        .wrapped(width, ui.style.message.error_wrap);
    let title = Style::new(Font::Strong, ui.style.text.body, palette.wrong).wrapped(width.min(ERROR_TITLE_WIDTH), 10);
    let lines: Vec<_> = problem
        .lines()
        .filter(|line| line.trim() != "|")
        .take(ERROR_LINES)
        .enumerate()
        .map(|(index, line)| (line, if index == 0 { title } else { detail }))
        .collect();
    let size = lines
        .iter()
        .map(|&(line, style)| ui.measure(line, style))
        .fold(Vec2::ZERO, |size, line| vec2(size.x.max(line.x), size.y + line.y));

    let rect = Align2::CENTER_BOTTOM.anchor_size(
        body.center_bottom() - vec2(0.0, space::LARGE),
        size + vec2(close, 0.0) + Vec2::splat(space::WIDE * 2.0),
    );
    // If the card is too tall for the screen, keep its start in view and lose its end.
    let rect = rect.translate(vec2(0.0, (ui.screen.top() + space::SMALL - rect.top()).max(0.0)));
    ui.card(rect, radius::PANEL, palette.wrong, palette.panel);
    ui.offer(Hotspot::backdrop("problem", rect, |_| None));
    let [top, _] = rows(rect.shrink(space::MEDIUM), [Fixed(close), REST], 0.0);
    ui.icon_at_end(top, "Dismiss", Icon::Close, DisplayAction::SetProblem(None), Look::Flat);
    let mut top = rect.top() + space::WIDE;
    for (line, style) in lines {
        top = ui.text(pos2(rect.left() + space::WIDE, top), Align2::LEFT_TOP, line, style).bottom();
    }
}

/// Draws the tooltip that was asked for in this frame, if any, as near to its subject as it can be without covering
/// anything important.
pub fn tooltip(ui: &mut Ui) {
    let Some((subject, text)) = ui.tooltip.take() else {
        return;
    };
    ui.begin_panel("tooltip");
    let (palette, style) = (ui.palette, ui.text_style(Font::Regular, text::BODY));
    let (rect, style) = place(ui, &text, style, vec2(space::MEDIUM, space::SMALL), subject.center_top(), subject);
    ui.card(rect, radius::CONTROL, palette.faint, palette.raised);
    ui.text(rect.center(), Align2::CENTER_CENTER, &text, style);
}

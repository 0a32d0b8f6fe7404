//! The fast count's panel of the boards that share the current pattern, and so can walk to the same cells. At the end,
//! it compares the cells that the floods walk with those that a search walks.

use emath::{Align2, Rect, Vec2, easing, vec2};

use crate::{
    puzzle::{Square, Step},
    solver::{Pattern, PatternStep},
    stage::{FastCountState, Phase, words},
    ui::{
        Ui,
        canvas::{Font, GridCell, Icon, Style},
        layout::{REST, Share::Fixed, columns, rows},
        panel::Panel,
        panels::board::{self, Tone},
        style::{space, text},
    },
};

/// The boards are drawn small enough that at least this many fit in the panel.
const LEAST_SHOWN: f32 = 4.0;
/// The distance between the centres of neighbouring boards, as a multiple of a board's side.
const PITCH: f32 = 1.16;
/// The width of the arrow from a group of boards to the diagram of their filled squares, as a fraction of a board's
/// side.
const ARROW: f32 = 0.3;

/// The panel that shows the boards that the fast counting algorithm is handling together, because they have the same
/// squares filled. When the algorithm has finished, it shows the totals.
pub static PANEL: Panel = Panel::card("alike", draw).read_aloud().with_height_share(255.0);

fn draw(ui: &mut Ui, panel: Rect) {
    let Some(counting) = FastCountState::on(ui.stage) else {
        return;
    };
    match counting.step() {
        Some(step) => boards(ui, panel, step, counting),
        None if counting.is_done => final_totals(ui, panel, counting),
        None => {
            let style = ui.quiet_style(Font::Regular, text::LARGE).wrapped(panel.width() - space::HUGE, 3).centred();
            ui.text(
                panel.center(),
                Align2::CENTER_CENTER,
                "A pattern is which squares are filled, whatever their letters.",
                style,
            );
        }
    }
}

/// Draws the boards that `step` handles, which all have the same squares filled, with an arrow to a diagram of those
/// squares.
fn boards(ui: &mut Ui, panel: Rect, step: &PatternStep, counting: FastCountState) {
    let (wins, walking) = (step.wins.len(), step.walking.len());
    let title = match walking {
        0 => "Every board here wins".to_owned(),
        1 => "1 board walks on".to_owned(),
        _ => format!("{} boards walk alike", words::grouped(walking)),
    };
    let room = ui.heading(panel, &title, "One pattern");
    let side_in = |lines: f32| {
        (room.height() / (lines * PITCH - PITCH + 1.0)).min(room.width() / (LEAST_SHOWN / lines * PITCH + ARROW + 1.0))
    };
    let lines = if side_in(2.0) > side_in(1.0) * PITCH { 2 } else { 1 };
    let side = side_in(lines as f32);
    let has_line = room.height() - side * (1.0 + (lines - 1) as f32 * PITCH) >= text::line(text::SMALL);
    let [room, below] = rows(room, [REST, Fixed(if has_line { text::line(text::SMALL) } else { 0.0 })], 0.0);
    let [row, arrow, pattern] = columns(room, [REST, Fixed(side * ARROW), Fixed(side)], 0.0);
    let places = (row.width() / (side * PITCH) + 0.01) as usize * lines;
    // The wins stand at the far end, until they have gone to the gallery.
    let staying = if counting.progress(Phase::KeepWins) < 1.0 || walking == 0 { wins } else { 0 };
    let wins_shown = staying.min(places.saturating_sub(walking).max(1));
    let shown: Vec<_> = step.wins[wins - wins_shown..]
        .iter()
        .chain(step.walking.iter().take(places.saturating_sub(wins_shown)))
        .collect();
    let gathered = easing::cubic_out(counting.progress(Phase::Gather));
    let outer = ui.clip_to(row);
    for (index, &&board) in shown.iter().enumerate() {
        // The boards start spread out to the left, and close up towards their pattern.
        let (from_end, lines) = (shown.len() - 1 - index, lines.min(shown.len()));
        let up = ((from_end % lines) as f32 - (lines - 1) as f32 / 2.0) * PITCH;
        let back = (from_end / lines + 1) as f32 * PITCH * (1.0 + (1.0 - gathered) * 1.5) - PITCH / 2.0;
        let rect = Rect::from_center_size(row.right_center() - vec2(back, up) * side, Vec2::splat(side));
        let grid = board::draw_with_tone(ui, rect, board, Tone::Normal);
        if board.wins() {
            ui.landmarks.board = Some(grid);
        }
    }
    ui.restore_clip(outer);
    let colour = ui.palette.text;
    ui.icon(arrow.center(), (side * ARROW).round(), Icon::Chevron(Step::East), colour);
    draw_pattern(ui, pattern, step.pattern);
    if has_line {
        let (more, mut notes) = (staying + walking - shown.len(), Vec::new());
        if more > 0 {
            notes.push(format!("and {} more", words::grouped(more)));
        }
        if wins > staying && !ui.results.are_hidden() {
            notes.push(format!("{} kept", words::counted(wins, "win")));
        }
        let style = ui.quiet_style(Font::Regular, text::SMALL);
        ui.label(below.with_max_x(row.right()), Align2::RIGHT_CENTER, &notes.join(" · "), style);
    }
}

/// Draws `pattern` as a 3×3 grid whose filled squares are solid.
pub(super) fn draw_pattern(ui: &mut Ui, room: Rect, pattern: Pattern) {
    let (grid, [empty, filled]) =
        (ui.fit_grid(room, 3, 3, 0.08), [ui.palette.square, ui.palette.text].map(GridCell::filled));
    ui.grid(&grid, |row, column| {
        (if Square::new(row, column).is_some_and(|square| pattern.has(square)) { filled } else { empty }, None)
    });
}

/// Draws the number of cells that the floods walk, and the number that a search walks, each with a bar of that length.
fn final_totals(ui: &mut Ui, panel: Rect, counting: FastCountState) {
    let (floods, search, palette) = (counting.cells_walked(), ui.results.true_states(), ui.palette);
    let room = if ui.style.panel.titles_pictures {
        ui.heading(panel, "Cells to walk", "")
    } else {
        panel.shrink2(vec2(space::LARGE, space::TINY))
    };
    let totals = [("The floods", Some(floods), palette.win), ("A search", search, palette.waiting)];
    for ((name, cells, colour), row) in totals.into_iter().zip(rows(room, [REST; 2], space::TINY)) {
        let [words, bar] = rows(row, [REST, Fixed(row.height() * 0.2)], 0.0);
        let size = ui.least_text((words.height() * 0.75).min(text::FIGURE));
        let figure = cells.map_or("?".to_owned(), words::grouped);
        let figure = ui.label(words, Align2::RIGHT_CENTER, &figure, Style::new(Font::Bold, size, colour).tabular());
        let style = ui.text_style(Font::Strong, size.min(text::HEADING));
        ui.label(words.with_max_x(figure.left() - space::SMALL), Align2::LEFT_CENTER, name, style);
        if let Some((cells, search)) = cells.zip(search) {
            let width = (bar.width() * cells as f32 / search as f32).max(space::TINY);
            ui.fill(bar.with_max_x(bar.left() + width), space::TINY, colour);
        }
    }
}

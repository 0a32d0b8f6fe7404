//! Sentences: notices, a file's error and tooltips.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use crate::{
    stage::ViewAction,
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, MONO_WIDTH, Style},
        layout::{REST, Share::Fixed, rows},
        style::{radius, size, space, text},
        widgets::Look,
    },
};

const TOOLTIP_WIDTH: f32 = 760.0;
const WIDEST_CAUSE: f32 = 1200.0;
const ERROR_LINES: usize = 12;

pub fn notice(ui: &mut Ui, body: Rect) {
    let Some(notice) = ui.stage.view().notice() else {
        return;
    };
    ui.begin_panel("notice");
    let (palette, text) = (ui.palette, ui.figures.notice(notice));
    let (size, width, drop) = if ui.is_compact() {
        (text::BODY, body.width() - space::WIDE * 2.0, space::SMALL)
    } else {
        (text::LARGE, body.width() * 0.7, size::LARGE_CONTROL)
    };
    let style = ui.text_style(Font::Strong, size).wrapped(width, 6).centred();
    // At the top, since a file's error has the bottom. A small screen has its maze there, and can better spare its caption.
    let is_low = ui.is_compact() && ui.stage.view().problem().is_none() && ui.stage.view().overlay().is_none();
    let (align, at) = if is_low {
        (Align2::CENTER_BOTTOM, body.center_bottom() - vec2(0.0, drop))
    } else {
        (Align2::CENTER_TOP, body.center_top() + vec2(0.0, drop))
    };
    let rect = align.anchor_size(at, ui.measure(text, style) + vec2(space::WIDE, space::LARGE) * 2.0);
    ui.card(rect, radius::PANEL, if notice.is_warning { palette.m } else { palette.faint }, palette.raised);
    ui.text(rect.center(), Align2::CENTER_CENTER, text, style);
}

/// A file's error, as the terminal would show it, over the last good level.
pub fn problem(ui: &mut Ui, body: Rect) {
    let Some(problem) = ui.stage.view().problem() else {
        return;
    };
    ui.begin_panel("problem");
    let palette = ui.palette;
    let (close, margins) =
        (ui.target(size::CONTROL), if ui.is_compact() { 0.0 } else { space::WIDE * 4.0 + size::CONTROL });
    let width = body.width() - close - space::WIDE * 2.0 - margins;
    let longest = problem.lines().skip(1).map(|line| line.chars().count()).max().unwrap_or(1);
    let detail = ui
        .text_style(Font::Mono, (width / (longest as f32 * MONO_WIDTH)).clamp(ui.least_text(text::TINY), text::BODY))
        .wrapped(width, if ui.is_compact() { 6 } else { 2 });
    let title = Style::new(Font::Strong, if ui.is_compact() { text::BODY } else { text::LARGE }, palette.wrong)
        .wrapped(width.min(WIDEST_CAUSE), 10);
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
    // If it is too tall, its end is what goes off the screen.
    let rect = rect.translate(vec2(0.0, (ui.screen.top() + space::SMALL - rect.top()).max(0.0)));
    ui.card(rect, radius::PANEL, palette.wrong, palette.panel);
    ui.offer(Hotspot::backdrop("problem", rect, |_| None));
    let [top, _] = rows(rect.shrink(space::MEDIUM), [Fixed(close), REST], 0.0);
    ui.icon_at_end(top, "Dismiss", Icon::Close, ViewAction::SetProblem(None), Look::Flat);
    let mut top = rect.top() + space::WIDE;
    for (line, style) in lines {
        top = ui.text(pos2(rect.left() + space::WIDE, top), Align2::LEFT_TOP, line, style).bottom();
    }
}

pub fn tooltip(ui: &mut Ui) {
    let Some((anchor, text)) = ui.tooltip.take() else {
        return;
    };
    ui.begin_panel("tooltip");
    let (palette, screen) = (ui.palette, ui.screen.shrink(space::SMALL));
    let style = ui.text_style(Font::Regular, text::BODY).wrapped(TOOLTIP_WIDTH.min(screen.width() - space::WIDE), 5);
    let half = ui.measure(&text, style) / 2.0 + vec2(space::MEDIUM, space::SMALL);
    let (reach, within) = (anchor.size() / 2.0 + half + Vec2::splat(space::SMALL), screen.shrink2(half));
    let place =
        |way: Vec2, further: f32| (anchor.center() + way * (reach + half * further)).min(within.max).max(within.min);
    let places = [0.0, 1.0, 2.0, 4.0]
        .into_iter()
        .flat_map(|further| [Vec2::UP, Vec2::DOWN, Vec2::RIGHT, Vec2::LEFT].map(|way| place(way, further)));
    let is_over = |centre: &Pos2, rect: Rect| Rect::from_center_size(*centre, half * 2.0).intersects(rect);
    let mut beside = places.filter(|centre| !anchor.is_positive() || !is_over(centre, anchor));
    // A ruler's numbers are no figures, and neither is what an overlay has veiled.
    let is_in_view =
        |panel: &str| if ui.stage.view().overlay().is_some() { panel == "overlay" } else { panel != "rulers" };
    let figures = ui
        .labels
        .iter()
        .filter(|label| is_in_view(label.panel) && label.text.contains(|letter: char| letter.is_ascii_digit()));
    let is_clear = |centre: &Pos2| !figures.clone().any(|label| is_over(centre, label.rect / ui.scale));
    let centre = beside.clone().find(is_clear).or(beside.next()).unwrap_or(place(Vec2::UP, 0.0));
    ui.card(Rect::from_center_size(centre, half * 2.0), radius::CONTROL, palette.faint, palette.raised);
    ui.text(centre, Align2::CENTER_CENTER, &text, style);
}

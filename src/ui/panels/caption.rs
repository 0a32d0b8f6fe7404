//! The sentence under the panels.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    stage::Stage,
    ui::{
        Ui,
        canvas::{Canvas, Fitted, Font, LINE_HEIGHT, Style},
        style::{space, text},
    },
};

/// Its size, as a part of the screen's height: in a talk, and otherwise.
const SHARES: (f32, f32) = (0.046, 0.03);
/// The least part of that which a long one shrinks to.
const LEAST: f32 = 0.4;

pub fn size_in_talk(screen: Rect) -> f32 {
    screen.height().min(screen.width() * 0.75) * SHARES.0
}

pub fn two_lines(size: f32) -> f32 {
    size * (LINE_HEIGHT * 2.0 + 0.3)
}

/// Captions follow the text size even where the panels have no room left to.
fn size(stage: &Stage, screen: Rect) -> f32 {
    size_in_talk(screen) * stage.view().text_scale() * if stage.beat().is_some() { 1.0 } else { SHARES.1 / SHARES.0 }
}

pub fn height(stage: &Stage, screen: Rect) -> f32 {
    let (size, has_two_lines) = (size(stage, screen), stage.beat().is_some() || stage.view().text_scale() > 1.2);
    if has_two_lines { two_lines(size) } else { size * 2.3 }
}

/// A long caption shrinks, which in time leaves room for another line.
pub fn fit(canvas: &mut Canvas, lines: &[&str], room: Vec2, size: f32, least: f32) -> Fitted {
    let style = Style::new(Font::Strong, size, canvas.palette.text).centred();
    canvas.fit_prose(lines, style, 0.0, room - vec2(space::LARGE, 0.0), least.max(size * LEAST))
}

pub fn draw(ui: &mut Ui, rect: Rect) {
    let (text, least) = (ui.stage.caption(), ui.least_text(0.0));
    let size = match (ui.is_compact(), ui.stage.beat()) {
        (true, Some(_)) => text::HEADING * ui.stage.view().text_scale(),
        (true, None) => text::LARGE * ui.stage.view().text_scale(),
        (false, _) => size(ui.stage, ui.screen),
    };
    let mut lines: Vec<_> = text.lines().map(str::trim).collect();
    let joined = lines.join(" ");
    // On a small screen the line breaks give way before any words do.
    if fit(ui, &lines, rect.size(), size.max(least), least).is_cut {
        lines = vec![&joined];
    }
    let Fitted { mut style, size, .. } = fit(ui, &lines, rect.size(), size.max(least), least);
    // Two lines read best when they are about as long as each other.
    if let [text] = lines[..] {
        let unbroken = ui.measure(text, Style { width: f32::INFINITY, ..style }).x;
        let balanced = style.wrapped(unbroken / 2.0 + style.size * 2.5, 2);
        if size.y > ui.measure("", style).y * 1.5 && balanced.width < style.width && !ui.is_cut(text, balanced) {
            style = balanced;
        }
    }
    ui.prose(Align2::CENTER_CENTER.anchor_size(rect.center(), size), &lines, style, 0.0);
}

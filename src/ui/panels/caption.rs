//! The caption: the sentence under the panels that says what is happening.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    stage::Stage,
    ui::{
        Ui,
        canvas::{Canvas, Fitted, Font, LINE_HEIGHT, Style},
        panel::Panel,
        style::space,
    },
};

/// The caption's font size during a presentation, as a fraction of the screen's height.
const SHARE_IN_TALK: f32 = 0.046;
/// The caption's font size when no presentation is running, as a fraction of the screen's height.
const SHARE_OUTSIDE_TALK: f32 = 0.03;
/// The smallest fraction of its usual font size to which a long caption shrinks.
const LEAST_SCALE: f32 = 0.4;

/// Returns the caption's font size during a presentation, before the user's text size setting is applied.
pub fn size_in_talk(screen: Rect) -> f32 {
    screen.height().min(screen.width() * 0.75) * SHARE_IN_TALK
}

/// Returns the height that two lines of caption need at the font size `size`, with their padding.
pub fn two_lines(size: f32) -> f32 {
    size * (LINE_HEIGHT * 2.0 + 0.3)
}

/// Returns the caption's font size. It scales with the user's text size setting, even when the other panels cannot
/// grow.
pub fn size_on(stage: &Stage, screen: Rect) -> f32 {
    size_in_talk(screen)
        * stage.display().text_scale()
        * if stage.beat().is_some() { 1.0 } else { SHARE_OUTSIDE_TALK / SHARE_IN_TALK }
}

/// Returns the height of the caption bar. It holds two lines during a presentation or with large text, and otherwise
/// one.
pub fn height(stage: &Stage, screen: Rect) -> f32 {
    let (size, has_two_lines) = (size_on(stage, screen), stage.beat().is_some() || stage.display().text_scale() > 1.2);
    if has_two_lines { two_lines(size) } else { size * 2.3 }
}

/// Returns the text style and measured size at which a caption fits in an area of size `room`. The font size starts at
/// `size` and shrinks for a long caption, but never below `least`.
pub fn fit(canvas: &mut Canvas, lines: &[&str], room: Vec2, size: f32, least: f32) -> Fitted {
    let style = Style::new(Font::Strong, size, canvas.palette.text).centred();
    canvas.fit_prose(lines, style, 0.0, room - vec2(space::LARGE, 0.0), least.max(size * LEAST_SCALE))
}

/// The panel that shows the caption, which says what is happening.
pub static PANEL: Panel = Panel::bar("caption", draw).read_aloud();

fn draw(ui: &mut Ui, rect: Rect) {
    let (text, least) = (ui.stage.caption(), ui.least_text(0.0));
    let size = ui.style.text.caption;
    let mut lines: Vec<_> = text.lines().map(str::trim).collect();
    let joined = lines.join(" ");
    // If the caption would be cut short, drop its line breaks before losing any words.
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

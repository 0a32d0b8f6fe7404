//! The sentence under the panels.

use emath::{Align2, Rect, vec2};

use crate::{
    stage::Stage,
    ui::{
        Ui,
        canvas::{Font, LINE_HEIGHT, Style},
        style::{space, text},
    },
};

/// A caption's size, as a part of the screen's height: in a talk, and otherwise.
const CAPTION_SHARES: (f32, f32) = (0.046, 0.03);
/// How many ever smaller sizes a caption tries.
const CAPTION_SIZES: usize = 16;

/// Captions follow the text size even where the panels have no room left to.
fn caption_size(stage: &Stage, screen: Rect) -> f32 {
    screen.height().min(screen.width() * 0.75)
        * stage.view().text_scale()
        * if stage.beat().is_some() { CAPTION_SHARES.0 } else { CAPTION_SHARES.1 }
}

pub fn height(stage: &Stage, screen: Rect) -> f32 {
    let has_two_lines = stage.beat().is_some() || stage.view().text_scale() > 1.2;
    caption_size(stage, screen) * if has_two_lines { LINE_HEIGHT * 2.0 + 0.3 } else { 2.3 }
}

pub fn draw(ui: &mut Ui, rect: Rect) {
    let (text, colour, least) = (ui.stage.caption(), ui.palette.text, ui.least_text(0.0));
    let size = match (ui.is_compact(), ui.stage.beat()) {
        (true, Some(_)) => text::HEADING * ui.stage.view().text_scale(),
        (true, None) => text::LARGE * ui.stage.view().text_scale(),
        (false, _) => caption_size(ui.stage, ui.screen),
    }
    .max(least);
    // A long caption shrinks, which in time leaves room for another line.
    let at_size = |size: f32| {
        Style::new(Font::Strong, size, colour)
            .wrapped(rect.width() - space::LARGE, (rect.height() / (size * LINE_HEIGHT)) as usize)
            .centred()
    };
    let sizes =
        std::iter::successors(Some(size), |size| Some((size * 0.94).max(least))).take(CAPTION_SIZES).map(at_size);
    let mut style = sizes.clone().find(|&style| !ui.is_cut(&text, style)).or(sizes.last()).unwrap_or(at_size(size));
    // With nothing below it, the margin counts as part of the caption's room.
    let is_lowest = rect.bottom() + space::WIDE + 1.0 >= ui.screen.bottom();
    let centre = rect.center() + vec2(0.0, if is_lowest { space::WIDE / 2.0 } else { 0.0 });
    // Two lines read best when they are about as long as each other.
    let unbroken = ui.measure(&text, Style { width: f32::INFINITY, ..style }).x;
    let balanced = style.wrapped(unbroken / 2.0 + style.size * 2.5, 2);
    if unbroken > style.width && balanced.width < style.width && !ui.is_cut(&text, balanced) {
        style = balanced;
    }
    ui.text(centre, Align2::CENTER_CENTER, &text, style);
}

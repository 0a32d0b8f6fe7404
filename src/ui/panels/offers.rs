//! The row of buttons that offers what to do next when a story has ended.

use emath::{Align2, Rect, vec2};

use crate::{
    stage::Offer,
    ui::{
        Ui,
        panel::Panel,
        style::{size, space},
        widgets::Look,
    },
};

/// The width of each button when there is room for their full labels, in layout units.
const BUTTON_WIDTH: f32 = 260.0;

/// The panel that offers a faster way, a classic mistake, a larger maze, or playing.
pub static PANEL: Panel = Panel::bar("offers", draw);

fn draw(ui: &mut Ui, strip: Rect) {
    let (offers, height) = (ui.stage.offers(), ui.target(size::ROW));
    let width = BUTTON_WIDTH * offers.len() as f32;
    let row = Align2::CENTER_TOP.align_size_within_rect(vec2(width.min(strip.width()), height), strip);
    let label = |offer: &Offer| if width <= strip.width() { offer.label } else { offer.short_label };
    let outer = ui.clip_to(strip);
    ui.even_row(
        row,
        space::SMALL,
        offers.iter().map(|offer| (label(offer), offer.action.clone(), Look::Primary)).collect(),
    );
    ui.restore_clip(outer);
}

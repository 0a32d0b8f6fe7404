//! Decides where each panel goes. Lengths are in layout units, which are pixels at 1920×1080.

mod clear_place;
pub mod compact;
mod shape;
mod share;
mod sheet;
mod style;
mod transition;
pub mod wide;

pub use {
    clear_place::clear_place,
    shape::{Shape, shape},
    share::{REST, Share, columns, rows, span_of, split, square_in, table},
    sheet::{IntroductionPlaces, Lists, WhyNotStyle},
    style::{LayoutStyle, WideLane},
    transition::Transition,
};

use emath::Rect;

use super::{panels::lane, views::fast_count};
use crate::{
    stage::{PanelName, Stage},
    ui::panel::{Panel, Placement},
};

/// The panels of one frame, and the rectangle of each.
pub struct Layout {
    /// The panels in the order that they are drawn, which is also the order in which the Tab key visits them.
    pub placements: Vec<Placement>,
    /// The area of the screen in which notices and error messages may be drawn over the panels.
    pub body: Rect,
    pub shape: Shape,
    /// The one panel that fills the screen, if one does.
    pub solo: Option<PanelName>,
}

impl Layout {
    /// Chooses and positions the panels that show the app's state, `stage`. In the wide layout, `solo` can name one
    /// panel to fill the screen instead.
    pub fn new(stage: &Stage, screen: Rect, shape: Shape, solo: Option<PanelName>) -> Self {
        let (placements, body) = match (shape, solo) {
            (Shape::Wide, None) => wide::layout(stage, screen),
            (Shape::Wide, Some(name)) => wide::solo(stage, screen, name),
            (Shape::Upright | Shape::OnItsSide, _) => compact::layout(stage, screen, shape),
        };
        Self { placements, body, shape, solo }
    }
}

/// Returns the panels among `candidates` that are currently turned on, in the order given.
pub fn listed(stage: &Stage, candidates: &[(PanelName, &'static Panel)]) -> Vec<&'static Panel> {
    let shown = stage.panels();
    candidates.iter().filter(|(name, _)| shown.has(*name)).map(|&(_, panel)| panel).collect()
}

/// Returns placements that put the side-by-side lanes in `places`, in their order.
fn lanes_in(stage: &Stage, mut places: Vec<Rect>) -> Vec<Placement> {
    let fast_count = stage.watch().fast_count_lane().map(|place| (place, places.remove(place)));
    let search = |(index, rect)| Placement { lane: Some(index), ..lane::PANEL.at(rect) };
    let mut placements: Vec<_> = (0..).zip(places).map(search).collect();
    if let Some((place, rect)) = fast_count {
        placements.insert(place, fast_count::LANE.at(rect));
    }
    placements
}

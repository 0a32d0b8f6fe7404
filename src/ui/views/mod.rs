//! How each view of Watch is drawn: its own panels, and where they go. `stage/views` has what the views do.

mod choices;
pub mod fast_count;
pub mod layers;
mod maze;
mod route;

pub use choices::{COMPARE, ViewChoice, view_choices};

use super::layout::{
    compact::CompactPlan,
    wide::{self, Column, Room},
};
use crate::{
    stage::{Stage, View},
    ui::panel::Panel,
};

/// Returns the object that chooses and arranges the panels of `view`.
pub(super) fn layout_of(view: View) -> &'static dyn ViewLayout {
    match view {
        View::Maze => &maze::MazeLayout,
        View::Layers => &layers::LayersLayout,
        View::Route => &route::RouteLayout,
        View::FastCount => &fast_count::FastCountLayout,
    }
}

/// The panels that a view puts on screen. The screen's layout adds the header, the caption and the controls round them.
///
/// Only [`ViewLayout::picture`] is required. By default, the standard side panels that are switched on, such as the
/// queue and the pseudocode, go beside it.
pub(super) trait ViewLayout {
    /// Returns the view's main panel.
    fn picture(&self) -> &'static Panel;

    /// Returns the columns of panels to the right of the main panel in the wide layout. `is_narrow` is true if the
    /// screen's aspect ratio is low, such as 4:3.
    fn side_columns(&self, stage: &Stage, is_narrow: bool) -> Vec<Column> {
        wide::beside_gallery(stage, wide::search_panels(stage), is_narrow)
    }

    /// Returns the width of one of the side columns. The main panel gets the remaining width.
    fn column_width(&self, _stage: &Stage, _column: &Column, _room: Room) -> f32 {
        wide::USUAL_COLUMN
    }

    /// Returns what the view shows in a compact layout, such as a phone's.
    fn compact_plan(&self, _stage: &Stage) -> CompactPlan {
        CompactPlan::of(self.picture())
    }
}

/// Returns whether a view's main panel shows the maze, and so is best given a rectangle with the maze's aspect ratio.
pub fn has_maze_shape(view: View) -> bool {
    layout_of(view).picture().has_maze_shape()
}

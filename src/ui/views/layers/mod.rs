//! The layout of the layers view. A selected layer is shown as a maze, beside the layers or in their place.

mod cards;
pub mod map;
pub mod picture;

use super::ViewLayout;
use crate::{
    stage::Stage,
    ui::{
        layout::{
            compact::{CompactPlan, Sideways},
            wide::{self, Column, Room},
        },
        panel::Panel,
        panels::maze,
    },
};

/// The minimum height, on a small screen, of the maze that is shown for a selected board alongside the chart of all
/// boards.
const LEAST_MAZE: f32 = 300.0;

pub(super) struct LayersLayout;

impl ViewLayout for LayersLayout {
    fn picture(&self) -> &'static Panel {
        &picture::PANEL
    }

    fn side_columns(&self, stage: &Stage, is_narrow: bool) -> Vec<Column> {
        match stage.watch().focus().layer() {
            Some(_) => vec![vec![&maze::PANEL]],
            None => wide::beside_gallery(stage, wide::search_panels(stage), is_narrow),
        }
    }

    fn column_width(&self, _stage: &Stage, column: &Column, room: Room) -> f32 {
        if *column == [&maze::PANEL] { room.width * wide::SIDE_SHARE } else { wide::USUAL_COLUMN }
    }

    fn compact_plan(&self, stage: &Stage) -> CompactPlan {
        let layers = CompactPlan { sideways: Sideways::Widest, ..CompactPlan::of(&picture::PANEL) };
        match (stage.watch().focus().layer(), stage.beat()) {
            (None, _) => layers,
            (Some(_), None) => CompactPlan::of(&maze::PANEL),
            // The audience of a talk cannot close the layer to see the others, so a beat shows both.
            (Some(_), Some(_)) => CompactPlan { first_row: Some((&maze::PANEL, LEAST_MAZE)), ..layers },
        }
    }
}

//! The layout of the fast count: the region of a pattern, the boards that share it, and all the patterns.

mod alike;
mod lane;
mod patterns;
mod region;

pub use lane::PANEL as LANE;

use super::ViewLayout;
use crate::{
    stage::{PanelName, Stage},
    ui::{
        layout::{
            compact::CompactPlan,
            listed,
            wide::{self, Column, LEAST_COLUMN, Room},
        },
        panel::Panel,
        panels::{code, gallery},
        style::size,
    },
};

/// The width of the column that shows the patterns of filled squares, as a fraction of the width that it shares with
/// the maze.
const PATTERNS_SHARE: f32 = 0.5;
/// The minimum height, on a small screen, of the panel that shows the boards which have the same squares filled.
const LEAST_ALIKE: f32 = 104.0;

pub(super) struct FastCountLayout;

impl ViewLayout for FastCountLayout {
    fn picture(&self) -> &'static Panel {
        &region::PANEL
    }

    fn side_columns(&self, stage: &Stage, _is_narrow: bool) -> Vec<Column> {
        let mut middle = [vec![&alike::PANEL], listed(stage, &[(PanelName::Patterns, &patterns::PANEL)])].concat();
        let mut last = listed(stage, &[(PanelName::Code, &code::PANEL), (PanelName::Gallery, &gallery::PANEL)]);
        // A back row is better served by two columns than by three.
        if stage.beat().is_some() && middle.len() + last.len() <= 2 {
            middle.append(&mut last);
        }
        vec![middle, last]
    }

    fn column_width(&self, _stage: &Stage, column: &Column, room: Room) -> f32 {
        if !column.contains(&&alike::PANEL) {
            wide::USUAL_COLUMN
        } else if room.columns == 1 {
            room.width / 2.0
        } else {
            (room.width - LEAST_COLUMN - size::SMALL_CONTROL) * PATTERNS_SHARE
        }
    }

    fn compact_plan(&self, _stage: &Stage) -> CompactPlan {
        CompactPlan {
            beside_count: &patterns::PANEL,
            last_row: Some((&alike::PANEL, LEAST_ALIKE)),
            ..CompactPlan::of(&region::PANEL)
        }
    }
}

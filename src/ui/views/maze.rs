//! The layout of the maze view, which Play and Edit use too.

use super::{ViewLayout, layers::map};
use crate::{
    stage::{Focus, Mode, PanelName, Stage},
    ui::{
        layout::{
            compact::CompactPlan,
            listed,
            wide::{self, Column, LEAST_COLUMN, Room, SIDE_SHARE},
        },
        panel::Panel,
        panels::{board, brushes, code, compact::score, disc, gallery, maze, tools, visits},
        style::size,
    },
};

/// The minimum width that the side columns leave for the maze panel, however narrow the maze is, in layout units.
const LEAST_MAZE: f32 = 620.0;
/// The width of the chart that has a dot for each reachable board, as a fraction of the width that it shares with the
/// maze.
const DISC_SHARE: f32 = 0.47;
/// The least height of the map of the boards so far on a small screen, in layout units.
const LEAST_MAP: f32 = 110.0;

pub(super) struct MazeLayout;

/// Returns whether a story is told, or a talk's beat that is told as one and asks for no other panels.
fn is_like_story(stage: &Stage) -> bool {
    let others = [PanelName::Queue, PanelName::Code, PanelName::Summary, PanelName::Disc];
    stage.moment().is_some() && !others.into_iter().any(|panel| stage.panels().has(panel))
}

impl ViewLayout for MazeLayout {
    fn picture(&self) -> &'static Panel {
        &maze::PANEL
    }

    fn side_columns(&self, stage: &Stage, is_narrow: bool) -> Vec<Column> {
        let is_inspecting = stage.watch().focus().inspection().is_some();
        let board_and_gallery =
            listed(stage, &[(PanelName::Board, &board::PANEL), (PanelName::Gallery, &gallery::PANEL)]);
        let mut middle = match stage.mode() {
            Mode::Play if stage.shows_map() => return vec![vec![&map::PANEL, &tools::WALK], board_and_gallery],
            Mode::Watch if stage.shows_map() || is_like_story(stage) => {
                let middle =
                    if is_inspecting { Some(&visits::PANEL) } else { stage.shows_map().then_some(&map::PANEL) };
                return vec![middle.into_iter().collect(), board_and_gallery];
            }
            Mode::Edit if stage.beat().is_none() => vec![&brushes::PANEL],
            _ if stage.shows_disc() && is_inspecting => vec![&visits::PANEL],
            _ => wide::search_panels(stage),
        };
        if !stage.shows_disc() {
            return wide::beside_gallery(stage, middle, is_narrow);
        }
        middle.extend(listed(stage, &[(PanelName::Gallery, &gallery::PANEL)]));
        vec![vec![&disc::PANEL], middle]
    }

    fn column_width(&self, stage: &Stage, column: &Column, Room { width, height, columns }: Room) -> f32 {
        if *column == [&disc::PANEL] {
            return if columns == 1 { width / 2.0 } else { ((width - LEAST_COLUMN) * DISC_SHARE).min(height) };
        } else if stage.listing().is_some() && stage.panels().has(PanelName::Code) && !stage.shows_disc() {
            let (share, has_code) = (if columns == 1 { 0.52 } else { 0.39 }, column.contains(&&code::PANEL));
            return if has_code { width * share } else { LEAST_COLUMN };
        } else if is_like_story(stage) && columns == 1 {
            // With no map beside it, a story's maze stands where its copies and the disc will.
            return wide::USUAL_COLUMN;
        } else if stage.shows_disc() {
            return LEAST_COLUMN.max((width - height * 2.0).min(LEAST_MAZE));
        }
        // In Edit the columns ignore the maze's shape, so that the buttons which change it do not move.
        let shape =
            if stage.mode() == Mode::Edit { 1.0 } else { stage.maze().columns() as f32 / stage.maze().rows() as f32 };
        let for_maze = ((height - size::SMALL_CONTROL) * shape).max(LEAST_MAZE);
        let least = if columns == 1 { width * SIDE_SHARE } else { LEAST_COLUMN };
        let even = ((width - for_maze) / columns as f32).max(least);
        // The map takes whatever the board and the gallery beside it can spare.
        match column[..] {
            _ if !stage.shows_map() => even,
            [board, _] if *board == board::PANEL => LEAST_COLUMN,
            _ => (even * 2.0 - LEAST_COLUMN).min(for_maze),
        }
    }

    /// Returns the panels to show on a small screen. For a large level, the chart of reachable boards takes the maze's
    /// place, unless something is selected or being replayed.
    fn compact_plan(&self, stage: &Stage) -> CompactPlan {
        let is_looking_closely = !matches!(stage.watch().focus(), Focus::Nothing) || stage.watch().replay().is_some();
        if stage.mode() == Mode::Edit {
            CompactPlan { beside_count: &brushes::QUICK, ..CompactPlan::of(&maze::PANEL) }
        } else if stage.shows_disc() && !is_looking_closely {
            CompactPlan { beside_count: &score::SMALL_MAZE, ..CompactPlan::of(&disc::ALONE) }
        } else {
            CompactPlan {
                if_room: stage.shows_map().then_some((&map::PANEL, LEAST_MAP)),
                ..CompactPlan::of(&maze::PANEL)
            }
        }
    }
}

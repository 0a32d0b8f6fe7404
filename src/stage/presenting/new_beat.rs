//! What is on screen, on its way to becoming a beat.

use std::path::PathBuf;

use super::BeatAction;
use crate::{
    puzzle::State,
    stage::{Mode, Panel, Panels, Scene, Search, Stage, Target},
};

/// A walk takes this many seconds a step, within these bounds.
const WALK_PACE: (f32, f32, f32) = (0.4, 1.0, 10.0);

#[derive(Clone, Debug, PartialEq)]
pub struct NewBeat {
    /// It is paused, and in Watch.
    pub scene: Scene,
    pub panels: Panels,
    pub action: BeatAction,
    pub is_at_departure: bool,
    pub caption: String,
    pub notes: String,
    /// The talk's, which may not be there yet.
    pub file: PathBuf,
}

impl Stage {
    pub(in crate::stage) fn as_beat(&self) -> NewBeat {
        let (focus, is_one_search) = (self.watch.focus(), self.view_on_show().shows_search() && !self.is_comparing());
        let start = [State::start(self.maze())];
        let walked = match (focus.replay(), self.mode) {
            (Some(replay), _) => Some(&replay.states[..=replay.steps_begun()]),
            (None, Mode::Play) => Some(self.game.walk()),
            (None, Mode::Edit) => Some(&start[..]),
            (None, Mode::Watch) => None,
        };
        let action = match (walked, focus.cell(), focus.layer()) {
            _ if !is_one_search => BeatAction::Hold,
            (Some(states), ..) => {
                let seconds = ((states.len() - 1) as f32 * WALK_PACE.0).round().clamp(WALK_PACE.1, WALK_PACE.2);
                BeatAction::Walk { states: states.into(), seconds }
            }
            (_, Some(cell), _) => BeatAction::Inspect(cell),
            (.., Some(board)) if self.lead().solution().answer.reaches_board(board) => BeatAction::Layer(board),
            _ => BeatAction::Hold,
        };
        let (at, panels) = match self.mode {
            Mode::Watch => (self.place_on_timeline(), self.panels()),
            Mode::Play => (Target::Start, Panels::of(&[Panel::Maze, Panel::Board])),
            Mode::Edit => (Target::End, Panels::of(&[Panel::Maze, Panel::Gallery])),
        };
        let searches = self.lanes().map(|lane| Search { algorithm: lane.algorithm(), rules: lane.rules() });
        let scene = Scene {
            searches: searches.collect(),
            view: self.view_on_show(),
            mode: Mode::Watch,
            at: Some(at),
            ..self.level_scene()
        };
        let is_at_departure = self.shows_search() && self.watch.is_at_departure();
        let file = self.presenting.last_file().map_or("talk.ron".into(), PathBuf::from);
        NewBeat { scene, panels, action, is_at_departure, caption: String::new(), notes: String::new(), file }
    }
}

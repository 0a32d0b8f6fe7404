//! What plays in place of the search: a route, or the fast count.

use super::{Focus, Replay, Stepper, Transport, Watch, stepper::Gait};
use crate::{
    puzzle::{Board, Rules},
    stage::{PHASES, View},
};

const COUNT_GAIT: Gait = Gait { events: PHASES as f32, least_speed: 0.5 };
/// Patterns a second, unless that would take more seconds than this.
const USUAL_COUNT: (f32, f32) = (0.25, 160.0);

impl Watch {
    /// The place in the fast count, whose last step is its ending.
    pub(in crate::stage) fn counting(&self) -> Option<&Stepper> {
        self.counting.as_ref()
    }

    /// Gives a view what it plays, and takes away what another has left. Says whether anything has begun.
    pub(in crate::stage) fn follow_view(&mut self, view: View) -> bool {
        if view != View::FastCount {
            self.counting = None;
        }
        match view {
            View::FastCount => self.begin_count(),
            View::Route => self.begin_route(),
            View::Maze | View::Layers => false,
        }
    }

    fn begin_count(&mut self) -> bool {
        self.clear_focus();
        let steps = self.solution().pattern_steps().len() + 1;
        let per_second = (steps as f32 / USUAL_COUNT.1).log2().ceil().exp2().max(USUAL_COUNT.0);
        let is_new = self.counting.is_none();
        self.counting.get_or_insert_with(|| Stepper::new(steps, per_second, COUNT_GAIT));
        is_new
    }

    /// To the selected board, or else to the first of all.
    fn begin_route(&mut self) -> bool {
        let wins = &self.solution().wins;
        let selected = self.focus.selected().filter(|board| wins.binary_search(board).is_ok());
        if selected.is_some() && self.focus.replay().is_some_and(Replay::stays) {
            return false;
        }
        let known = self.focus.route().filter(|_| selected.is_some()).map(Into::into);
        let to_board = |board: Board| {
            let route = known.or_else(|| self.lead().route_to(board, Rules::Correct));
            Focus::Route { board, replay: route.clone().map(Replay::lasting), route }
        };
        self.focus = selected.or(wins.first().copied()).map_or(Focus::Nothing, to_board);
        self.focus.replay().is_some()
    }

    /// The controls go to whatever is playing. `has_search` is whether the search is on show at all.
    pub(in crate::stage) fn control(&mut self, transport: Transport, has_search: bool, wins_at: &[usize]) {
        if let Some(counting) = &mut self.counting {
            counting.apply(transport, wins_at);
            self.gallery.follows = true;
        } else if let Some(replay) = self.focus.replay_mut() {
            replay.apply(transport);
        } else if has_search {
            self.transport(transport);
        }
    }
}

//! The layers that may be shown, and the moves between them.

use super::Figures;
use crate::{
    puzzle::{Board, Mark, Move},
    solver::Pattern,
    stage::{Arrangement, Layers},
};

/// The part of a search that counts as just now.
const LATELY: f32 = 0.02;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerProgress {
    /// The part of its states that have been visited. A win is whole once it is found.
    pub share: f32,
    /// How much of that was just now.
    pub lately: f32,
}

/// A move from one layer to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LayerMove {
    pub from: Board,
    pub to: Board,
    pub play: Move,
    /// Whether the search has been at both of its ends.
    pub is_taken: bool,
}

impl<'a> Figures<'a> {
    /// Where each layer stands.
    pub fn layers(self) -> Arrangement<'a> {
        self.layers_of_beat().map_or_else(|| self.lane.lane.arrangement(), Arrangement::Columns)
    }

    fn layers_of_beat(self) -> Option<&'a Layers> {
        let (stage, trace) = (self.lane.stage, self.lane.trace());
        let beat = stage.beat().filter(|_| self.hides_answer && !stage.is_large() && !stage.is_comparing())?;
        let (end, is_recorded) = beat.end.resolve(trace);
        let reached = || Layers::new(Board::all().filter(|&board| trace.has_reached(board, end.position)));
        is_recorded.then(|| stage.presenting.reached().get_or_init(reached))
    }

    /// How each layer stands, or nothing for one that is hidden.
    pub fn progress_of_layers(self) -> impl Fn(Board) -> Option<LayerProgress> {
        let (lane, now) = (self.lane, self.lane.cursor.position);
        let visits = lane.trace().layer_visits(now);
        let lately =
            if lane.is_done() || lane.is_at_cut() { 0 } else { (lane.length() as f32 * LATELY).ceil() as isize };
        let (earlier, sizes) = (lane.trace().layer_visits(now.offset(-lately)), lane.solution().layer_sizes());
        // A mistake may go where no true layer does.
        let largest = sizes.iter().copied().fold(1, usize::max);
        let per_state = sizes.map(|size| 1.0 / if size == 0 { largest } else { size } as f32);
        move |board| {
            let (visits, earlier) = (visits[board.index()], earlier[board.index()]);
            let is_hidden = self.hides_answer && (visits == 0 || (self.hides_found && board.wins()));
            let per_state =
                if board.wins() && !lane.rules().is_mistake() { 1.0 } else { per_state[Pattern::of(board).index()] };
            let share = |visits: u16| (f32::from(visits) * per_state).min(1.0);
            (!is_hidden).then(|| LayerProgress { share: share(visits), lately: share(visits) - share(earlier) })
        }
    }

    /// While the answer is hidden, a layer is shown only once the search has been there.
    #[inline]
    pub fn reveals_layer(self, board: Board) -> bool {
        !self.hides_answer || (self.lane.has_reached(board) && !(board.wins() && self.hides_found))
    }

    pub fn ways_out(self, board: Board) -> impl Iterator<Item = LayerMove> {
        Move::all().filter_map(move |play| self.layer_move(board, play))
    }

    /// The moves into and out of a layer.
    pub fn ways(self, board: Board) -> Vec<LayerMove> {
        let before =
            |play: Move| [None, Some(Mark::M), Some(Mark::O)].map(|mark| (board.with(play.square, mark), play));
        let ways_in = board.moves().flat_map(before).filter_map(|(from, play)| self.layer_move(from, play));
        ways_in.chain(self.ways_out(board)).collect()
    }

    fn layer_move(self, from: Board, play: Move) -> Option<LayerMove> {
        let (to, is_taken) = self.lane.trace().layer_move(from, play, self.lane.cursor.position)?;
        (!self.hides_answer || (is_taken && self.reveals_layer(to))).then_some(LayerMove { from, to, play, is_taken })
    }
}

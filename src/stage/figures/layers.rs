//! The layers that may be shown, and the moves between them.

use super::Figures;
use crate::{
    puzzle::{Board, Mark, Move},
    stage::Layers,
};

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
    pub fn layers(self) -> &'a Layers {
        let of_beat = self.lane.stage.beat().filter(|_| self.hides_answer).and_then(|beat| beat.layers.as_deref());
        of_beat.unwrap_or_else(|| self.lane.lane.layers())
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
        let (to, position) = self.lane.trace().layer_move(from, play)?;
        let is_taken = position <= self.lane.cursor.position;
        (!self.hides_answer || (is_taken && self.reveals_layer(to))).then_some(LayerMove { from, to, play, is_taken })
    }
}

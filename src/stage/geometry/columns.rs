//! Where each layer stands when they are few: in columns by number of marks, long ones wrapped.

use emath::{Pos2, Rect, pos2, vec2};

use super::Disc;
use crate::puzzle::{Board, Step};

/// A column this short is never wrapped.
const UNWRAPPED: usize = 12;
/// How many slots fit across a usual panel for each that fits down it.
const SHAPE: f32 = 1.1;

/// The layers with one number of marks.
#[derive(Debug, PartialEq)]
pub struct Column {
    /// Down the first lane, then down the next.
    pub boards: Vec<Board>,
    pub lanes: usize,
    pub rows: usize,
    /// What the slots cover together, from 0 to 1 across and down the whole view.
    pub block: Rect,
}

#[derive(Debug, PartialEq)]
pub struct Layers {
    pub columns: Vec<Column>,
    /// Each board's index in its column.
    indices: Vec<Option<u16>>,
    rows: usize,
}

/// The boards with no mark, with one, and so on, each in the order given.
pub(super) fn by_marks(boards: impl Iterator<Item = Board>) -> Vec<Vec<Board>> {
    let mut by_marks: Vec<Vec<Board>> = Vec::new();
    for board in boards {
        by_marks.resize(by_marks.len().max(board.marks() + 1), Vec::new());
        by_marks[board.marks()].push(board);
    }
    by_marks
}

impl Column {
    pub fn slot(&self, index: usize) -> Rect {
        let size = self.block.size() / vec2(self.lanes as f32, self.rows as f32);
        Rect::from_min_size(self.block.min + vec2((index / self.rows) as f32, (index % self.rows) as f32) * size, size)
    }
}

impl Layers {
    pub fn new(boards: impl Iterator<Item = Board>) -> Self {
        let mut by_marks = by_marks(boards);

        // Placing each layer near those that lead to it keeps the moves from tangling.
        let mut indices = vec![None; Board::COUNT];
        for boards in &mut by_marks {
            boards.sort_by_cached_key(|board| {
                let sources = board.moves().filter_map(|play| indices[board.with(play.square, None).index()]);
                let (sum, count) =
                    sources.fold((0, 0), |(sum, count), index: u16| (sum + usize::from(index), count + 1));
                sum * 64 / usize::max(count, 1)
            });
            boards.iter().zip(0..).for_each(|(board, index)| indices[board.index()] = Some(index));
        }

        // In slots: the lanes, a gap for the moves, and at least the room that a heading needs.
        let width = |boards: &Vec<Board>, rows: usize| {
            (boards.len().div_ceil(rows) as f32 + (rows as f32 * 0.025).max(0.7)).max(rows as f32 * 0.075)
        };
        let total_width = |rows| by_marks.iter().map(|boards| width(boards, rows)).sum::<f32>();
        let longest = by_marks.iter().map(Vec::len).max().unwrap_or(1);
        let rows = (UNWRAPPED..longest).find(|&rows| total_width(rows) <= rows as f32 * SHAPE).unwrap_or(longest);

        let (total, mut left) = (total_width(rows), 0.0);
        let column = |boards: Vec<Board>| {
            let (lanes, room) = (boards.len().div_ceil(rows).max(1), width(&boards, rows) / total);
            let own_rows = boards.len().div_ceil(lanes).max(1);

            let block = Rect::from_center_size(pos2(left + room / 2.0, 0.5), vec2(lanes as f32 / total, 1.0));
            left += room;
            Column { boards, lanes, rows: own_rows, block }
        };
        Self { columns: by_marks.into_iter().map(column).collect(), indices, rows }
    }

    /// The most slots down any column.
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn slot(&self, board: Board) -> Option<Rect> {
        Some(self.columns.get(board.marks())?.slot(self.indices[board.index()]?.into()))
    }

    /// The layer whose slot holds a point.
    pub fn at(&self, point: Pos2) -> Option<Board> {
        let column = self.columns.iter().find(|column| column.block.contains(point))?;
        let place = (point - column.block.min) / column.block.size() * vec2(column.lanes as f32, column.rows as f32);
        column.boards.get(place.x as usize * column.rows + (place.y as usize).min(column.rows - 1)).copied()
    }

    /// The nearest admitted layer in a direction.
    fn beside(&self, board: Board, step: Step, admits: impl Fn(Board) -> bool) -> Option<Board> {
        let (from, (down, right)) = (self.slot(board)?.center(), step.offset());
        let direction = vec2(right.into(), down.into());
        let candidates = self.columns.iter().flat_map(|column| {
            column.boards.iter().enumerate().map(move |(index, &board)| (board, column.slot(index).center() - from))
        });
        let in_reach = candidates.filter(|&(board, offset)| {
            offset.dot(direction) > 1e-4 && (right != 0 || offset.x.abs() < 1e-4) && admits(board)
        });
        let distance = |offset: emath::Vec2| offset.x.abs() * 1e3 + offset.y.abs();
        in_reach.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1))).map(|(board, _)| board)
    }
}

/// How a lane's layers are laid out.
#[derive(Clone, Copy)]
pub enum Arrangement<'a> {
    Columns(&'a Layers),
    /// There is none until the order of its dots has been found.
    Disc(Option<&'a Disc>),
}

impl Arrangement<'_> {
    /// From 0 to 1 across and down.
    pub(in crate::stage) fn place(self, board: Board) -> Option<Pos2> {
        match self {
            Self::Columns(layers) => Some(layers.slot(board)?.center()),
            Self::Disc(disc) => Some(pos2(0.5, 0.5) + disc?.place(board)? / (disc?.radius * 2.0)),
        }
    }

    pub(in crate::stage) fn beside(self, board: Board, step: Step, admits: impl Fn(Board) -> bool) -> Option<Board> {
        match self {
            Self::Columns(layers) => layers.beside(board, step, admits),
            Self::Disc(disc) => disc?.beside(board, step, admits),
        }
    }

    /// In halves of a card, or in dots.
    pub(in crate::stage) fn across(self) -> usize {
        match self {
            Self::Columns(layers) => layers.rows() * 2,
            Self::Disc(disc) => disc.map_or(1, |disc| (disc.radius * 2.0) as usize),
        }
    }
}

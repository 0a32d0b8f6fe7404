//! The layout of a small number of layers. Boards with the same number of letters form a column, and a long column
//! wraps.

use emath::{Pos2, Rect, pos2, vec2};

use crate::{
    puzzle::{Board, Step},
    stage::Disc,
};

/// The number of boards that a column can always hold without wrapping into sub-columns.
const LONGEST_UNWRAPPED: usize = 12;
/// The aspect ratio of a typical panel, measured in the small maze copies that fit across it and down it.
const PANEL_ASPECT: f32 = 1.1;

/// One column of the layers view, which draws a copy of the maze for each reachable board. It is a grid of equal
/// rectangles for the boards that have the same number of letters.
#[derive(Debug, PartialEq)]
pub struct Column {
    /// The boards in layout order, which runs down the first sub-column and then down the next.
    pub boards: Vec<Board>,
    /// The number of sub-columns that the column is wrapped into.
    pub lanes: usize,
    pub rows: usize,
    /// The bounding rectangle of the column, in coordinates that run from 0 to 1 across and down the whole picture.
    pub block: Rect,
}

/// The layout of the layers view, which draws a copy of the maze for each reachable board. It has one column for each
/// number of letters on the board.
#[derive(Debug, PartialEq)]
pub struct Layers {
    pub columns: Vec<Column>,
    /// The index of each board within its column, indexed by [`Board::index`]. A board that is not laid out has `None`.
    indices: Vec<Option<u16>>,
    rows: usize,
}

/// Groups `boards` by their number of letters, so that item `n` holds those with `n` letters, in the order given.
pub(in crate::stage) fn by_letter_count(boards: impl Iterator<Item = Board>) -> Vec<Vec<Board>> {
    let mut by_letter_count: Vec<Vec<Board>> = Vec::new();
    for board in boards {
        by_letter_count.resize(by_letter_count.len().max(board.marks() + 1), Vec::new());
        by_letter_count[board.marks()].push(board);
    }
    by_letter_count
}

impl Column {
    pub fn slot(&self, index: usize) -> Rect {
        let size = self.block.size() / vec2(self.lanes as f32, self.rows as f32);
        Rect::from_min_size(self.block.min + vec2((index / self.rows) as f32, (index % self.rows) as f32) * size, size)
    }
}

impl Layers {
    pub fn new(boards: impl Iterator<Item = Board>) -> Self {
        let mut by_letter_count = by_letter_count(boards);

        // Placing each layer near those that lead to it keeps the moves from tangling.
        let mut indices = vec![None; Board::COUNT];
        for boards in &mut by_letter_count {
            boards.sort_by_cached_key(|board| {
                let sources = board.moves().filter_map(|play| indices[board.with(play.square, None).index()]);
                let (sum, count) =
                    sources.fold((0, 0), |(sum, count), index: u16| (sum + usize::from(index), count + 1));
                sum * 64 / usize::max(count, 1)
            });
            boards.iter().zip(0..).for_each(|(board, index)| indices[board.index()] = Some(index));
        }

        // A column's width, in slots, is its sub-columns plus a gap for the moves, and at least what its heading needs.
        let width = |boards: &Vec<Board>, rows: usize| {
            (boards.len().div_ceil(rows) as f32 + (rows as f32 * 0.025).max(0.7)).max(rows as f32 * 0.075)
        };
        let total_width = |rows| by_letter_count.iter().map(|boards| width(boards, rows)).sum::<f32>();
        let longest = by_letter_count.iter().map(Vec::len).max().unwrap_or(1);
        let rows = (LONGEST_UNWRAPPED..longest)
            .find(|&rows| total_width(rows) <= rows as f32 * PANEL_ASPECT)
            .unwrap_or(longest);

        let (total, mut left) = (total_width(rows), 0.0);
        let column = |boards: Vec<Board>| {
            let (lanes, room) = (boards.len().div_ceil(rows).max(1), width(&boards, rows) / total);
            let own_rows = boards.len().div_ceil(lanes).max(1);

            let block = Rect::from_center_size(pos2(left + room / 2.0, 0.5), vec2(lanes as f32 / total, 1.0));
            left += room;
            Column { boards, lanes, rows: own_rows, block }
        };
        Self { columns: by_letter_count.into_iter().map(column).collect(), indices, rows }
    }

    /// Returns the maximum number of rows that a column of the layout may have.
    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn slot(&self, board: Board) -> Option<Rect> {
        Some(self.columns.get(board.marks())?.slot(self.indices[board.index()]?.into()))
    }

    /// Returns the board whose rectangle in the layout contains `point`, if there is one.
    pub fn at(&self, point: Pos2) -> Option<Board> {
        let column = self.columns.iter().find(|column| column.block.contains(point))?;
        let place = (point - column.block.min) / column.block.size() * vec2(column.lanes as f32, column.rows as f32);
        column.boards.get(place.x as usize * column.rows + (place.y as usize).min(column.rows - 1)).copied()
    }

    /// Returns the nearest board in the layout that lies in the direction `step` from `board`, among those that
    /// `admits` accepts.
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

/// The layout of the boards that a search reaches: either columns of small mazes, or a disc of dots.
#[derive(Clone, Copy)]
pub enum Arrangement<'a> {
    Columns(&'a Layers),
    /// Each board is a dot on a disc. The disc is `None` until the order of its dots has been worked out.
    Disc(Option<&'a Disc>),
}

impl Arrangement<'_> {
    /// Returns the centre of the small maze or the dot that stands for `board`, from 0 to 1 across and down the
    /// picture. Returns `None` if the board is not laid out.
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

    /// Returns a measure of the picture's size, which limits the zoom: twice the number of rows for a layout in
    /// columns, or the diameter in dots for a disc.
    pub(in crate::stage) fn across(self) -> usize {
        match self {
            Self::Columns(layers) => layers.rows() * 2,
            Self::Disc(disc) => disc.map_or(1, |disc| (disc.radius * 2.0) as usize),
        }
    }
}

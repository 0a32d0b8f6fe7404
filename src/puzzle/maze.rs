//! The maze: a rectangle of tiles with one start.

use std::{fmt, str::FromStr};

use super::{Mark, Move, Square, enum_with_all};

enum_with_all! {
    /// One step of a walk, from a cell to one of its four neighbours.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Step {
        /// A step up, to the row above.
        North,
        /// A step right, to the next column.
        East,
        /// A step down, to the row below.
        South,
        /// A step left, to the previous column.
        West,
    }

    /// The four steps, in the order that every search tries them.
    pub const ALL;
}

impl Step {
    /// Returns the step's initial: `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        match self {
            Self::North => 'N',
            Self::East => 'E',
            Self::South => 'S',
            Self::West => 'W',
        }
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
        }
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        match self {
            Self::North => Self::South,
            Self::East => Self::West,
            Self::South => Self::North,
            Self::West => Self::East,
        }
    }

    /// Returns what the step adds to the row and to the column, in that order.
    #[inline]
    pub(crate) const fn offset(self) -> (i8, i8) {
        match self {
            Self::North => (-1, 0),
            Self::East => (0, 1),
            Self::South => (1, 0),
            Self::West => (0, -1),
        }
    }
}

/// A place in the maze. Its fields count from 0; it prints counted from 1, as `row,column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The cell's row, counted from 0 at the top.
    pub row: u8,
    /// The cell's column, counted from 0 at the left.
    pub column: u8,
}

impl Cell {
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// Returns the neighbouring cell in the direction of `step`. Past the top or left edge, the result wraps round to a
    /// cell that no maze contains.
    #[inline]
    pub(crate) const fn towards(self, step: Step) -> Self {
        let (rows, columns) = step.offset();
        Self { row: self.row.wrapping_add_signed(rows), column: self.column.wrapping_add_signed(columns) }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", usize::from(self.row) + 1, usize::from(self.column) + 1)
    }
}

/// The contents of one cell of a maze. A tile prints as three characters, such as `###`, and parses from them in upper
/// or lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A wall, which the player cannot enter. It is written `###`.
    Wall,
    /// Empty floor, written `...`.
    Floor,
    /// The cell where the player, Bessie the cow, starts. It is written `BBB`, and in every other way it is floor.
    Start,
    /// A move tile, such as `M13`. Entering the cell writes that letter on that square of the player's 3×3 board, if
    /// the square is empty.
    Move(Move),
}

impl Tile {
    /// Returns the tile's number in links and in the keys of stored progress.
    pub(crate) const fn code(self) -> u8 {
        match self {
            Self::Wall => 0,
            Self::Floor => 1,
            Self::Start => 2,
            Self::Move(play) => 3 + play.index() as u8,
        }
    }

    /// Returns the tile whose [`Tile::code`] is `code`, or `None` if there is none.
    pub(crate) fn from_code(code: u8) -> Option<Self> {
        match usize::from(code) {
            0 => Some(Self::Wall),
            1 => Some(Self::Floor),
            2 => Some(Self::Start),
            code => (code - 3 < Move::COUNT).then(|| Self::Move(Move::from_index(code - 3))),
        }
    }

    /// Returns the tile that three characters stand for, in either letter case, or `None` if they are not a tile.
    pub(crate) fn parse(text: [char; 3]) -> Option<Self> {
        let coordinate = |digit: char| (digit.to_digit(10)? as usize).checked_sub(1);
        match text.map(|letter| letter.to_ascii_uppercase()) {
            ['#', '#', '#'] => Some(Self::Wall),
            ['.', '.', '.'] => Some(Self::Floor),
            ['B', 'B', 'B'] => Some(Self::Start),
            [letter, row, column] => Some(Self::Move(Move {
                mark: Mark::from_letter(letter)?,
                square: Square::new(coordinate(row)?, coordinate(column)?)?,
            })),
        }
    }

    pub(crate) const fn as_move(self) -> Option<Move> {
        match self {
            Self::Move(play) => Some(play),
            _ => None,
        }
    }
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wall => f.write_str("###"),
            Self::Floor => f.write_str("..."),
            Self::Start => f.write_str("BBB"),
            Self::Move(play) => play.fmt(f),
        }
    }
}

/// The error from parsing text that is not a [`Tile`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a tile is `###`, `...`, `BBB` or a move such as `M13`")]
#[non_exhaustive]
pub struct ParseTileError;

impl FromStr for Tile {
    type Err = ParseTileError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters: Vec<_> = text.chars().take(4).collect();
        letters.try_into().ok().and_then(Self::parse).ok_or(ParseTileError)
    }
}

/// The reason why a [`Maze`] could not be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// The maze has too few or too many rows or columns.
    #[error("a maze has 1 to {max} rows and 2 to {max} columns", max = Maze::MAX_SIDE)]
    Size,
    /// The rows differ in length.
    #[error("every row of a maze has the same number of cells")]
    Ragged,
    /// The maze would have no start, or more than one.
    #[error("a maze has exactly one start, `BBB`")]
    Start,
    /// The cell is not in the maze.
    #[error("cell {0} is outside the maze")]
    Outside(Cell),
}

/// A rectangle of tiles with exactly one start. Everything outside it is wall.
///
/// A maze prints as its rows, with three characters for each cell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: u8,
    columns: u8,
    tiles: Vec<Tile>,
    start: Cell,
}

impl Maze {
    /// The maximum number of rows, and of columns, in a maze.
    pub const MAX_SIDE: usize = 100;

    /// Makes a maze from its rows of tiles, top row first.
    ///
    /// # Errors
    /// Fails if the rows differ in length, if the size is out of range, or if there is not exactly one start.
    pub fn new(rows: &[Vec<Tile>]) -> Result<Self, MazeError> {
        let columns = rows.first().map_or(0, Vec::len);
        if rows.len() > Self::MAX_SIDE || !(2..=Self::MAX_SIDE).contains(&columns) {
            return Err(MazeError::Size);
        }
        if rows.iter().any(|row| row.len() != columns) {
            return Err(MazeError::Ragged);
        }
        let tiles = rows.concat();
        let mut starts = (0..tiles.len()).filter(|&index| tiles[index] == Tile::Start);
        let (Some(start), None) = (starts.next(), starts.next()) else {
            return Err(MazeError::Start);
        };
        let start = Cell::at(start / columns, start % columns);
        Ok(Self { rows: rows.len() as u8, columns: columns as u8, tiles, start })
    }

    /// Returns the number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// Returns the number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// Returns the cell where the player starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Returns whether `cell` is inside the maze's rectangle.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// Returns the tile in `cell`. A cell outside the maze is a wall.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self.tiles[self.index(cell)] } else { Tile::Wall }
    }

    /// Returns every cell of the maze, walls included, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// Returns each cell that holds a move tile, such as `M13`, with the letter and board square that it writes, row by
    /// row.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Move)> {
        self.cells().filter_map(|cell| Some((cell, self.tile(cell).as_move()?)))
    }

    /// Puts `tile` in `cell`. Placing the start leaves floor where the start was before.
    ///
    /// # Errors
    /// Fails if the cell is outside the maze, or if the change would remove the start.
    pub fn set(&mut self, cell: Cell, tile: Tile) -> Result<(), MazeError> {
        if !self.contains(cell) {
            return Err(MazeError::Outside(cell));
        }
        if tile == Tile::Start {
            let old = self.index(self.start);
            self.tiles[old] = Tile::Floor;
            self.start = cell;
        } else if cell == self.start {
            return Err(MazeError::Start);
        }
        let index = self.index(cell);
        self.tiles[index] = tile;
        Ok(())
    }

    /// Returns the number of cells, walls included.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    /// Returns the index of `cell` in [`Maze::cells`]. The cell must be inside the maze.
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.columns() + usize::from(cell.column)
    }

    pub(crate) fn tile_rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.columns())
    }

    /// Returns each row as text, with three characters for each cell, as in a level's text file.
    pub(crate) fn text_rows(&self) -> impl Iterator<Item = String> {
        self.tile_rows().map(|row| row.iter().map(Tile::to_string).collect())
    }

    pub(crate) fn is_on_edge(&self, cell: Cell) -> bool {
        Step::ALL.into_iter().any(|step| !self.contains(cell.towards(step)))
    }
}

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text_rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

//! The maze: a rectangle of tiles with one start.

use std::{fmt, str::FromStr};

use super::{Mark, Move, Square};

/// One step of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Step {
    /// Up a row.
    North,
    /// Right a column.
    East,
    /// Down a row.
    South,
    /// Left a column.
    West,
}

impl Step {
    /// The four steps, in the order that every search tries them.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// `N`, `E`, `S` or `W`.
    pub const fn letter(self) -> char {
        ['N', 'E', 'S', 'W'][self as usize]
    }

    pub(crate) const fn name(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// The change of row and of column.
    #[inline]
    pub(crate) const fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize]
    }
}

/// A place in the maze. Its fields count from 0; it prints counted from 1, as `row,column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: u8,
    /// The column, from the left.
    pub column: u8,
}

impl Cell {
    pub(crate) const fn at(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The next cell that way. Past the top or left edge it wraps to one that no maze contains.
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

/// What is in a cell. It prints as its three characters, and parses from them in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    /// Hay: `###`.
    Wall,
    /// Nothing: `...`.
    Floor,
    /// Where Bessie starts, and otherwise floor: `BBB`.
    Start,
    /// A move, such as `M13`.
    Move(Move),
}

impl Tile {
    /// The tile that three characters stand for, in either letter case.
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

/// The text is not a tile.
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

/// Why some tiles are not a maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// Too few or too many rows or columns.
    #[error("a maze has 1 to {max} rows and 2 to {max} columns", max = Maze::MAX_SIDE)]
    Size,
    /// The rows differ in length.
    #[error("every row of a maze has the same number of cells")]
    Ragged,
    /// No start, or more than one.
    #[error("a maze has exactly one start, `BBB`")]
    Start,
    /// The cell is not in the maze.
    #[error("cell {0} is outside the maze")]
    Outside(Cell),
}

/// A rectangle of tiles with exactly one start. Everything outside it is wall.
///
/// It prints as its rows, in the contest's notation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    rows: u8,
    columns: u8,
    tiles: Vec<Tile>,
    start: Cell,
}

impl Maze {
    /// The most rows, and the most columns, that a maze may have.
    pub const MAX_SIDE: usize = 100;

    /// The maze with these rows.
    ///
    /// # Errors
    /// If the rows are ragged, past the limits, or hold no start or several.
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

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns.into()
    }

    /// Where Bessie starts.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Whether the cell is inside the rectangle.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.column < self.columns
    }

    /// What is in a cell.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.contains(cell) { self.tiles[self.index(cell)] } else { Tile::Wall }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Cell { row, column }))
    }

    /// The move cells, row by row.
    pub fn moves(&self) -> impl Iterator<Item = (Cell, Move)> {
        self.cells().filter_map(|cell| Some((cell, self.tile(cell).as_move()?)))
    }

    /// Changes one cell. Placing the start leaves floor where it was.
    ///
    /// # Errors
    /// If the cell is outside the maze, or the change would remove the start.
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

    /// The number of cells, walls included.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        self.tiles.len()
    }

    /// Where a cell of the maze comes in [`Maze::cells`].
    #[inline]
    pub(crate) fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row) * self.columns() + usize::from(cell.column)
    }

    pub(crate) fn tile_rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.columns())
    }

    /// Each row in the contest's notation.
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

//! The 3×3 board that Bessie carries.

use std::{fmt, str::FromStr};

use super::enum_with_all;

enum_with_all! {
    /// A letter on the board: M or O.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub enum Mark {
        /// The letter M.
        M,
        /// The letter O.
        O,
    }

    /// Both letters: M, and then O.
    pub const ALL;
}

impl Mark {
    /// Returns the letter as a character, `M` or `O`.
    pub const fn letter(self) -> char {
        match self {
            Self::M => 'M',
            Self::O => 'O',
        }
    }

    /// Returns O for M, and M for O.
    pub(crate) const fn other(self) -> Self {
        match self {
            Self::M => Self::O,
            Self::O => Self::M,
        }
    }

    /// Parses `M` or `O`, in either case.
    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.letter() == letter.to_ascii_uppercase())
    }
}

/// One of the nine places on the 3×3 board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Returns the square in this row and column, both counted from 0, or `None` if that is off the board.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < 3 && column < 3).then(|| Self((row * 3 + column) as u8))
    }

    /// Returns the nine squares, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    /// Returns the square's row, counted from 0.
    pub const fn row(self) -> usize {
        self.index() / 3
    }

    /// Returns the square's column, counted from 0.
    pub const fn column(self) -> usize {
        self.index() % 3
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Returns the set that holds only this square.
    pub(crate) const fn bit(self) -> Squares {
        1 << self.0
    }

    pub(crate) const fn name(self) -> &'static str {
        [
            "top left",
            "top middle",
            "top right",
            "middle left",
            "centre",
            "middle right",
            "bottom left",
            "bottom middle",
            "bottom right",
        ][self.index()]
    }
}

/// A set of the board's squares, with one bit for each. The lowest bit is the top left square, and the rest follow row
/// by row.
pub(crate) type Squares = u16;

/// A letter and the square of the board that it is written on. `M13` writes an M on row 1, column 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    /// The letter that the move writes.
    pub mark: Mark,
    /// The square that the move writes on.
    pub square: Square,
}

impl Move {
    pub(crate) const COUNT: usize = 18;

    /// Returns all eighteen moves, which write an M or an O on one of the nine squares, ordered by square.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    /// Returns the move's index in [`Move::all`]. The two moves on one square are next to each other.
    pub(crate) const fn index(self) -> usize {
        self.square.index() * 2 + self.mark as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self { mark: Mark::ALL[index % 2], square: Square((index / 2) as u8) }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.mark.letter(), self.square.row() + 1, self.square.column() + 1)
    }
}

/// A row, column or diagonal of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Line(u8);

const LINES: [[u8; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

impl Line {
    /// Returns the eight lines: the three rows, the three columns, and then the two diagonals.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..8).map(Self)
    }

    /// Returns the line's three squares, from one end to the other.
    pub fn squares(self) -> [Square; 3] {
        LINES[self.0 as usize].map(Square)
    }

    pub(crate) const fn name(self) -> &'static str {
        [
            "top row",
            "middle row",
            "bottom row",
            "left column",
            "middle column",
            "right column",
            "falling diagonal",
            "rising diagonal",
        ][self.0 as usize]
    }
}

/// The 3×3 tic-tac-toe board that the player fills in while walking the maze. Each square is empty or holds an M or an
/// O.
///
/// A board is written row by row with dots for empty squares, and boards sort as that text does.
///
/// ```
/// use maze_tac_toe::puzzle::Board;
///
/// let board: Board = "......OOM".parse()?;
/// assert!(board.wins());
/// # Ok::<(), maze_tac_toe::puzzle::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board(u16);

/// The place value of each square, row by row. A board is stored as a number in base 3, whose digits are 0 (empty), 1
/// (M) and 2 (O).
const PLACE_VALUES: [u16; 9] = [6561, 2187, 729, 243, 81, 27, 9, 3, 1];

/// The sum of the place values of each set of squares.
static PLACE_SUMS: [u16; 1 << 9] = {
    let (mut sums, mut squares) = ([0; 1 << 9], 1);
    while squares < sums.len() {
        sums[squares] = sums[squares & (squares - 1)] + PLACE_VALUES[squares.trailing_zeros() as usize];
        squares += 1;
    }
    sums
};

/// The properties of one board that searches look up millions of times. They are worked out at compile time.
#[derive(Clone, Copy)]
struct Facts {
    filled: Squares,
    /// The squares that hold an O.
    o_squares: Squares,
    /// The lines that read MOO or OOM, with one bit for each line of [`Line::all`].
    winning_lines: u8,
}

static FACTS: [Facts; Board::COUNT] = {
    let mut table = [Facts { filled: 0, o_squares: 0, winning_lines: 0 }; Board::COUNT];
    let mut board = 0;
    while board < Board::COUNT {
        let mut digits = [0; 9];
        let mut square = 0;
        while square < 9 {
            digits[square] = board as u16 / PLACE_VALUES[square] % 3;
            table[board].filled |= ((digits[square] != 0) as u16) << square;
            table[board].o_squares |= ((digits[square] == 2) as u16) << square;
            square += 1;
        }
        let mut line = 0;
        while line < 8 {
            let [a, b, c] = LINES[line];
            let word = [digits[a as usize], digits[b as usize], digits[c as usize]];
            table[board].winning_lines |= (matches!(word, [1, 2, 2] | [2, 2, 1]) as u8) << line;
            line += 1;
        }
        board += 1;
    }
    table
};

impl Board {
    /// The empty board, with which every walk through the maze starts.
    pub const EMPTY: Self = Self(0);
    /// The number of different boards: 3⁹.
    pub const COUNT: usize = 19_683;

    /// Returns every board, in sorted order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u16).map(Self)
    }

    /// Returns the letter on `square`, or `None` if the square is empty.
    #[inline]
    pub fn get(self, square: Square) -> Option<Mark> {
        let mark = if self.o_squares() & square.bit() == 0 { Mark::M } else { Mark::O };
        self.is_filled(square).then_some(mark)
    }

    /// Returns a copy of this board with `mark` on `square`. `None` empties the square.
    #[inline]
    #[must_use]
    pub fn with(self, square: Square, mark: Option<Mark>) -> Self {
        let value = |mark: Option<Mark>| mark.map_or(0, |mark| mark as u16 + 1) * PLACE_VALUES[square.index()];
        Self(self.0 - value(self.get(square)) + value(mark))
    }

    /// Returns each filled square with its letter, row by row.
    pub fn moves(self) -> impl Iterator<Item = Move> {
        Square::all().filter_map(move |square| Some(Move { mark: self.get(square)?, square }))
    }

    /// Returns the number of filled squares.
    #[inline]
    pub fn marks(self) -> usize {
        self.filled().count_ones() as usize
    }

    /// Returns whether any row, column or diagonal reads MOO or OOM.
    #[inline]
    pub fn wins(self) -> bool {
        FACTS[self.index()].winning_lines != 0
    }

    /// Returns the rows, columns and diagonals that read MOO or OOM.
    pub fn winning_lines(self) -> impl Iterator<Item = Line> {
        Line::all().filter(move |&line| self.wins_on(line))
    }

    /// Returns whether the board wins, and has a letter without which it would not win. A walk through the maze stops
    /// at its first win, so it cannot reach any other winning board.
    pub fn can_be_first_win(self) -> bool {
        self.wins() && self.moves().any(|last| !self.with(last.square, None).wins())
    }

    pub(crate) fn wins_on(self, line: Line) -> bool {
        FACTS[self.index()].winning_lines >> line.0 & 1 != 0
    }

    #[inline]
    pub(crate) fn is_filled(self, square: Square) -> bool {
        self.filled() & square.bit() != 0
    }

    /// Returns whether every letter of this board is on the same square of `other`.
    #[inline]
    pub(crate) fn is_part_of(self, other: Self) -> bool {
        self.filled() & !other.filled() == 0 && self.o_squares() == other.o_squares() & self.filled()
    }

    #[inline]
    pub(crate) fn filled(self) -> Squares {
        FACTS[self.index()].filled
    }

    /// Returns the squares that hold an O.
    #[inline]
    pub(crate) fn o_squares(self) -> Squares {
        FACTS[self.index()].o_squares
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    /// Returns the board that has the squares `filled`, with an O on those of `o_squares` and an M on the others.
    #[inline]
    pub(crate) fn from_squares(filled: Squares, o_squares: Squares) -> Self {
        Self(PLACE_SUMS[usize::from(filled)] + PLACE_SUMS[usize::from(filled & o_squares)])
    }

    /// Returns the board's three rows as text, with a dot for each empty square.
    pub(crate) fn rows(self) -> [String; 3] {
        let text = self.to_string();
        [0, 3, 6].map(|start| text[start..start + 3].to_owned())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Square::all().try_for_each(|square| write!(f, "{}", self.get(square).map_or('.', Mark::letter)))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// The error from parsing text that is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board is nine characters, row by row, each `M`, `O` or `.`")]
#[non_exhaustive]
pub struct ParseBoardError;

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.chars().count() != 9 {
            return Err(ParseBoardError);
        }
        Square::all().zip(text.chars()).try_fold(Self::EMPTY, |board, (square, letter)| {
            match Mark::from_letter(letter) {
                None if letter != '.' => Err(ParseBoardError),
                mark => Ok(board.with(square, mark)),
            }
        })
    }
}

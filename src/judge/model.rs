//! Models of common bugs in solutions. Each is exact enough to compute what a program with that bug would print.

use std::collections::VecDeque;

use super::Cause;
use crate::{
    puzzle::{Board, Line, Mark, Maze, Rules, State, Step, enum_with_all},
    solver,
    stage::words,
};

enum_with_all! {
    /// The order in which a tested program's search visits the states that it finds. It affects the answer only if the
    /// program has the bug of visiting each cell just once, whatever the board.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Order {
        /// Recursive depth-first search, which marks a state as seen when it visits the state.
        Recursion,
        /// Search with an explicit stack, which marks a state as seen when it pushes the state.
        Stack,
        /// Breadth-first search, which marks a state as seen when it queues the state.
        Queue,
    }

    const ALL;
}

/// One specific bug that a solution may have, in enough detail to predict its answer on any maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Model {
    /// The program visits each cell only once, whatever the board. The steps are in the order that it pushes
    /// neighbours.
    CellsOnly(Order, [Step; 4]),
    /// The program keeps walking, and writing letters, after the board has won. It should stop there.
    NoStop,
    /// The program lets a move tile overwrite a letter that is already on the board.
    Overwrite,
    /// The program counts a winning board once for each cell that it is won on.
    CountsStates,
    /// The program reads each row, column and diagonal in one direction only, so it sees a win only if the M is at one
    /// end. `m_at` is that end's index in [`Line::squares`], 0 or 2. `on_rising` is the same for the rising diagonal,
    /// which programs read from either end.
    OneDirection { m_at: usize, on_rising: usize },
    /// The program fails to detect a win on these rows, columns or diagonals of the board.
    MissingLines(Vec<Line>),
}

impl Model {
    pub(super) fn all() -> Vec<Self> {
        Cause::ALL.into_iter().flat_map(Self::with_cause).collect()
    }

    /// Returns every variation of the kind of bug that `cause` names.
    fn with_cause(cause: Cause) -> Vec<Self> {
        match cause {
            Cause::CellsOnly => {
                let sequences = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Step::ALL[digits >> shift & 3]));
                let permutations = sequences.filter(|steps| Step::ALL.iter().all(|step| steps.contains(step)));
                permutations.flat_map(|steps| Order::ALL.map(|order| Self::CellsOnly(order, steps))).collect()
            }
            Cause::NoStop => vec![Self::NoStop],
            Cause::Overwrite => vec![Self::Overwrite],
            Cause::CountsStates => vec![Self::CountsStates],
            Cause::OneDirection => [0, 2]
                .into_iter()
                .flat_map(|m_at| [0, 2].map(|on_rising| Self::OneDirection { m_at, on_rising }))
                .collect(),
            Cause::MissingLine => {
                let lines: Vec<_> = Line::all().collect();
                lines.chunks(1).chain(lines.chunks(3)).map(|lines| Self::MissingLines(lines.to_vec())).collect()
            }
        }
    }

    pub fn cause(&self) -> Cause {
        match self {
            Self::CellsOnly(..) => Cause::CellsOnly,
            Self::NoStop => Cause::NoStop,
            Self::Overwrite => Cause::Overwrite,
            Self::CountsStates => Cause::CountsStates,
            Self::OneDirection { .. } => Cause::OneDirection,
            Self::MissingLines(_) => Cause::MissingLine,
        }
    }

    /// Returns the sentences that tell the user what their program does wrong, and what it should do.
    pub fn explanation(&self) -> String {
        match self {
            Self::CellsOnly(..) => "It visits each cell once. Bessie can come back to a cell with another board, so \
                                    remember the cell and the board together."
                .to_owned(),
            Self::NoStop => "It walks on after a win. Bessie stops as soon as a line reads MOO.".to_owned(),
            Self::Overwrite => "It lets a move overwrite a filled square. Such a move does nothing.".to_owned(),
            Self::CountsStates => {
                "It counts a board once for each cell that it is won on. Count each board once.".to_owned()
            }
            Self::OneDirection { m_at, .. } => {
                let (seen, missed) = if *m_at == 0 { ("MOO", "OOM") } else { ("OOM", "MOO") };
                format!("It takes {seen} for a win, and not {missed}. A line wins either way round.")
            }
            Self::MissingLines(lines) => {
                format!("It never sees a win on the {}.", words::listed(lines.iter().map(|line| line.name())))
            }
        }
    }

    /// Returns the deliberately wrong rules with which the app's own searches reproduce this bug, or `None` if they
    /// cannot.
    pub fn rules(&self) -> Option<Rules> {
        match self {
            Self::CellsOnly(..) => Some(Rules::CellsOnly),
            Self::NoStop => Some(Rules::NoStop),
            Self::Overwrite => Some(Rules::Overwrite),
            Self::CountsStates | Self::OneDirection { .. } | Self::MissingLines(_) => None,
        }
    }

    fn sees_win(&self, board: Board) -> bool {
        board.winning_lines().any(|line| match self {
            Self::OneDirection { m_at, on_rising } => {
                let end = if Some(line) == Line::all().last() { on_rising } else { m_at };
                board.get(line.squares()[*end]) == Some(Mark::M)
            }
            Self::MissingLines(lines) => !lines.contains(&line),
            Self::CellsOnly(..) | Self::NoStop | Self::Overwrite | Self::CountsStates => true,
        })
    }

    /// Returns the answer that a program with this bug prints for `maze`.
    pub(super) fn answer(&self, maze: &Maze) -> usize {
        if *self == Self::CountsStates {
            return solver::count(maze).winning_states();
        }
        // A program that misses some wins must walk on past them. So its steps use rules that never stop, and
        // `sees_win` decides below where it does stop.
        let rules = self.rules().unwrap_or(Rules::NoStop);
        let (order, steps) =
            if let Self::CellsOnly(order, steps) = *self { (order, steps) } else { (Order::Stack, Step::ALL) };
        let mut seen = vec![false; maze.area() * if rules == Rules::CellsOnly { 1 } else { Board::COUNT }];
        let mut is_new = |state: &State| {
            !std::mem::replace(
                &mut seen[rules.remembered_board(state.board).index() * maze.area() + maze.index(state.cell)],
                true,
            )
        };
        let is_marked_late = order == Order::Recursion;
        let mut waiting: VecDeque<_> =
            [State::start(maze)].into_iter().filter(|start| is_marked_late || is_new(start)).collect();
        let mut wins = Vec::new();
        while let Some(state) = if order == Order::Queue { waiting.pop_front() } else { waiting.pop_back() } {
            if is_marked_late && !is_new(&state) {
                continue;
            }
            let has_won = self.sees_win(state.board);
            if has_won {
                wins.push(state.board);
            }
            if !has_won || *self == Self::NoStop {
                let next = steps.into_iter().filter_map(|step| rules.step(maze, state, step));
                waiting.extend(next.filter(|next| is_marked_late || is_new(next)));
            }
        }
        wins.sort_unstable();
        wins.dedup();
        wins.len()
    }
}

//! Ways to go wrong, each exact enough to say what such a program would print.

use std::collections::VecDeque;

use super::Cause;
use crate::{
    puzzle::{Board, Line, Mark, Maze, Rules, State, Step},
    solver,
    stage::words,
};

/// When a search takes up a state that it has met. Only a search that forgets boards depends on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Recursion,
    /// A state is marked as it is pushed.
    Stack,
    Queue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Model {
    CellsOnly(Order, [Step; 4]),
    NoStop,
    Overwrite,
    CountsStates,
    /// The end of a line that must have the M. The rising diagonal can be read from either end, so it has its own.
    OneDirection {
        m_at: usize,
        on_rising: usize,
    },
    MissingLines(Vec<Line>),
}

impl Model {
    pub(super) fn all() -> Vec<Self> {
        let mut all = vec![Self::NoStop, Self::Overwrite, Self::CountsStates];
        all.extend([0, 2].into_iter().flat_map(|m_at| [0, 2].map(|on_rising| Self::OneDirection { m_at, on_rising })));
        let lines: Vec<_> = Line::all().collect();
        all.extend(lines.chunks(1).chain(lines.chunks(3)).map(|lines| Self::MissingLines(lines.to_vec())));
        let orders = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| Step::ALL[digits >> shift & 3]));
        for steps in orders.filter(|steps| Step::ALL.iter().all(|step| steps.contains(step))) {
            all.extend([Order::Recursion, Order::Stack, Order::Queue].map(|order| Self::CellsOnly(order, steps)));
        }
        all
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

    /// What the program does, and what it should do.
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

    /// The mistake that the window can play.
    pub fn rules(&self) -> Option<Rules> {
        match self {
            Self::CellsOnly(..) => Some(Rules::CellsOnly),
            Self::NoStop => Some(Rules::NoStop),
            Self::Overwrite => Some(Rules::Overwrite),
            _ => None,
        }
    }

    fn sees_win(&self, board: Board) -> bool {
        board.winning_lines().any(|line| match self {
            Self::OneDirection { m_at, on_rising } => {
                let end = if Some(line) == Line::all().last() { on_rising } else { m_at };
                board.get(line.squares()[*end]) == Some(Mark::M)
            }
            Self::MissingLines(lines) => !lines.contains(&line),
            _ => true,
        })
    }

    /// What such a program prints.
    pub(super) fn answer(&self, maze: &Maze) -> usize {
        if *self == Self::CountsStates {
            return solver::count(maze).winning_states();
        }
        // One that is blind to some wins has no other rule to stop it.
        let rules = self.rules().unwrap_or(Rules::NoStop);
        let (order, steps) =
            if let Self::CellsOnly(order, steps) = *self { (order, steps) } else { (Order::Stack, Step::ALL) };
        let mut seen = vec![false; maze.area() * if rules == Rules::CellsOnly { 1 } else { Board::COUNT }];
        let mut is_new = |state: &State| {
            !std::mem::replace(
                &mut seen[rules.remembered(state.board).index() * maze.area() + maze.index(state.cell)],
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
            wins.extend(has_won.then_some(state.board));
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

//! A naive solver that works on text, to check the real solver against. The two share no code.

use std::collections::{BTreeMap, HashSet, VecDeque};

use maze_tac_toe::puzzle::{self, Maze, Rules};

/// A cell's row and column, and the board as nine characters.
pub type State = ((i32, i32), String);

const STEPS: [(char, i32, i32); 4] = [('N', -1, 0), ('E', 0, 1), ('S', 1, 0), ('W', 0, -1)];

/// Converts one of the real solver's states, so that it can be compared with the oracle's.
pub fn state(state: puzzle::State) -> State {
    ((state.cell.row.into(), state.cell.column.into()), state.board.to_string())
}

pub fn wins(board: &str) -> bool {
    let lines = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    lines.iter().any(|line| matches!(&line.map(|square| board.as_bytes()[square]), b"MOO" | b"OOM"))
}

/// A slow, simple reference solver for one maze. Each flag turns on one deliberate bug.
#[derive(Default)]
pub struct Oracle {
    pub rows: Vec<String>,
    pub cells_only: bool,
    pub no_stop: bool,
    pub overwrite: bool,
}

/// A search's visit to one state, with the route that led there and the states that were then waiting.
pub struct Visit {
    pub state: State,
    pub route: String,
    /// The states that are waiting at this visit. A queue is listed front first, without the visited state. A stack is
    /// listed top first, with it.
    pub waiting: Vec<State>,
}

impl Oracle {
    pub fn new(text: &str) -> Self {
        Self { rows: text.lines().map(str::to_owned).collect(), ..Self::default() }
    }

    /// Returns the oracle for the text of `maze`, with the bug that `rules` names.
    pub fn under(maze: &Maze, rules: Rules) -> Self {
        Self {
            cells_only: rules == Rules::CellsOnly,
            no_stop: rules == Rules::NoStop,
            overwrite: rules == Rules::Overwrite,
            ..Self::new(&maze.to_string())
        }
    }

    fn tile(&self, (row, column): (i32, i32)) -> &str {
        let inside = || self.rows.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()? * 3..)?.get(..3);
        inside().unwrap_or("###")
    }

    pub fn start(&self) -> State {
        let cells = (0..100).flat_map(|row| (0..100).map(move |column| (row, column)));
        (cells.into_iter().find(|&cell| self.tile(cell) == "BBB").unwrap(), ".........".to_owned())
    }

    fn step(&self, ((row, column), board): &State, letter: char) -> Option<State> {
        let &(_, down, right) = STEPS.iter().find(|step| step.0 == letter)?;
        let (cell, mut board) = ((row + down, column + right), board.clone());
        let tile = self.tile(cell);
        if tile == "###" || (wins(&board) && !self.no_stop) {
            return None;
        }
        if let [b'M' | b'O', row, column] = tile.as_bytes() {
            let square = usize::from((row - b'1') * 3 + (column - b'1'));
            if self.overwrite || &board[square..=square] == "." {
                board.replace_range(square..=square, &tile[..1]);
            }
        }
        Some((cell, board))
    }

    /// Walks `route` from the start, and returns the final board, or `None` if a step breaks the rules.
    pub fn replay(&self, route: &str) -> Option<String> {
        route.chars().try_fold(self.start(), |state, letter| self.step(&state, letter)).map(|(_, board)| board)
    }

    fn key(&self, state: &State) -> State {
        if self.cells_only { (state.0, String::new()) } else { state.clone() }
    }

    pub fn breadth_first(&self, from: State) -> Vec<Visit> {
        let (mut seen, mut queue, mut visits) =
            (HashSet::from([self.key(&from)]), VecDeque::from([(from, String::new())]), Vec::new());
        while let Some((state, route)) = queue.pop_front() {
            let waiting = queue.iter().map(|(state, _)| state.clone()).collect();
            for (letter, ..) in STEPS {
                if let Some(next) = self.step(&state, letter).filter(|next| seen.insert(self.key(next))) {
                    queue.push_back((next, format!("{route}{letter}")));
                }
            }
            visits.push(Visit { state, route, waiting });
        }
        visits
    }

    /// Returns the states in depth-first or breadth-first order, each with the length of the route that led there. This
    /// is much faster than the searches that also list what is waiting.
    pub fn states_in_order(&self, is_depth_first: bool) -> Vec<(State, usize)> {
        let (mut seen, mut pending, mut visits) = (HashSet::new(), VecDeque::from([(self.start(), 0)]), Vec::new());
        while let Some((state, steps)) = pending.pop_front() {
            if seen.insert(self.key(&state)) {
                let next = STEPS.iter().filter_map(|step| Some((self.step(&state, step.0)?, steps + 1)));
                if is_depth_first {
                    next.rev().for_each(|next| pending.push_front(next))
                } else {
                    pending.extend(next)
                }
                visits.push((state, steps));
            }
        }
        visits
    }

    pub fn depth_first(&self) -> Vec<Visit> {
        let (mut seen, mut visits) = (HashSet::new(), Vec::new());
        // A state is checked when it is popped, so pushing the steps in reverse gives recursion's order.
        let mut pending = vec![(vec![self.start()], String::new())];
        while let Some((path, route)) = pending.pop() {
            if seen.insert(self.key(&path[0])) {
                for (letter, ..) in STEPS.into_iter().rev() {
                    if let Some(next) = self.step(&path[0], letter).filter(|next| !seen.contains(&self.key(next))) {
                        pending.push(([vec![next], path.clone()].concat(), format!("{route}{letter}")));
                    }
                }
                visits.push(Visit { state: path[0].clone(), route, waiting: path });
            }
        }
        visits
    }
}

/// Returns each winning board among `visits`, with the route of its first visit.
pub fn first_routes(visits: &[Visit]) -> BTreeMap<String, String> {
    visits
        .iter()
        .rev()
        .filter(|visit| wins(&visit.state.1))
        .map(|visit| (visit.state.1.clone(), visit.route.clone()))
        .collect()
}

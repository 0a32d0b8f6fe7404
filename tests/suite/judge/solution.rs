//! A solution to the puzzle for the judge's tests, which `rustc` builds on its own. Each argument turns on one bug.

use std::{collections::HashSet, env, fs, hash::Hash, io};

type Board = [u8; 9];
type Cell = (usize, usize);

const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The bugs that are turned on, each by an argument. A numeric one has its number after its name, as in `steps-50`.
struct Faults {
    shared_board: bool,
    arrivals: bool,
    no_stop: bool,
    joined_key: bool,
    cells_only: bool,
    overwrite: bool,
    every_walk: bool,
    only_moo: bool,
    only_oom: bool,
    without_line: usize,
    steps: usize,
    revisits: usize,
    recursion: usize,
}

struct Search<'a> {
    faults: Faults,
    rows: Vec<&'a [u8]>,
    seen: Vec<bool>,
    keys: HashSet<String>,
    visits: [[usize; 25]; 25],
    wins: Vec<(Board, Cell)>,
    shared: Board,
}

fn count_distinct<T: Eq + Hash>(items: impl Iterator<Item = T>) -> usize {
    items.collect::<HashSet<_>>().len()
}

impl Search<'_> {
    fn is_won(&self, board: Board) -> bool {
        LINES.iter().enumerate().any(|(number, line)| match &line.map(|square| board[square]) {
            b"MOO" => !self.faults.only_oom && number != self.faults.without_line,
            b"OOM" => !self.faults.only_moo && number != self.faults.without_line,
            _ => false,
        })
    }

    fn visit(&mut self, (row, column): Cell, before: Board, depth: usize) {
        let tile = &self.rows[row][column * 3..][..3];
        if tile == b"###" || depth > self.faults.steps || self.visits[row][column] >= self.faults.revisits {
            return;
        }
        assert!(depth < self.faults.recursion, "maximum recursion depth exceeded");
        let mut board = if self.faults.shared_board { self.shared } else { before };
        if let [mark @ (b'M' | b'O'), row, column] = *tile {
            let square = &mut board[usize::from((row - b'1') * 3 + column - b'1')];
            *square = if *square == 0 || self.faults.overwrite { mark } else { *square };
        }
        self.shared = board;
        let is_won = self.is_won(board);
        if is_won && self.faults.arrivals {
            return self.wins.push((board, (row, column)));
        }
        let digit = |&square: &u8| usize::from(square == b'M') + 2 * usize::from(square == b'O');
        let code =
            if self.faults.cells_only { 0 } else { board.iter().map(digit).fold(0, |code, digit| code * 3 + digit) };
        let key = (code * self.rows.len() + row) * self.rows.len() + column;
        let is_joined = self.faults.joined_key && !self.keys.insert(format!("{row}{column} {code}"));
        if std::mem::replace(&mut self.seen[key], true) || is_joined {
            return;
        }
        if is_won {
            self.wins.push((board, (row, column)));
        }
        if !is_won || self.faults.no_stop {
            self.visits[row][column] += 1;
            for next in [(row + 1, column), (row, column - 1), (row, column + 1), (row - 1, column)] {
                self.visit(next, board, depth + 1);
            }
            self.visits[row][column] -= 1;
        }
        if self.faults.every_walk {
            self.seen[key] = false;
            self.wins.dedup();
        }
    }
}

fn main() -> io::Result<()> {
    let given: Vec<_> = env::args().skip(1).collect();
    let has = |fault: &str| given.iter().any(|given| given == fault);
    let text = if has("files") { fs::read_to_string("maze.in")? } else { io::read_to_string(io::stdin())? };
    let rows: Vec<_> = text.lines().skip(1).map(str::as_bytes).collect();
    let side = rows.len();
    let start = rows
        .iter()
        .enumerate()
        .find_map(|(row, cells)| Some((row, cells.iter().position(|&letter| letter == b'B')? / 3)));
    // The program panics if the judge gives it a maze that the contest could not set.
    let is_wall = |cells: &[u8]| cells.iter().all(|&letter| letter == b'#');
    assert!(
        (3..=25).contains(&side)
            && text.starts_with(&format!("{side}\n"))
            && is_wall(rows[0])
            && is_wall(rows[side - 1])
    );
    assert!(rows.iter().all(|row| row.len() == side * 3 && is_wall(&row[..3]) && is_wall(&row[side * 3 - 3..])));

    let limit =
        |fault: &str| given.iter().find_map(|given| given.strip_prefix(fault)?.parse().ok()).unwrap_or(usize::MAX);
    let faults = Faults {
        shared_board: has("shared-board"),
        arrivals: has("arrivals"),
        no_stop: has("no-stop"),
        joined_key: has("joined-key"),
        cells_only: has("cells-only"),
        overwrite: has("overwrite"),
        every_walk: has("every-walk"),
        only_moo: has("only-moo"),
        only_oom: has("only-oom"),
        without_line: limit("without-line-"),
        steps: limit("steps-"),
        revisits: limit("revisits-"),
        recursion: limit("recursion-"),
    };
    let seen = vec![false; 19_683 * side * side];
    let mut search =
        Search { faults, rows, seen, keys: HashSet::new(), visits: [[0; 25]; 25], wins: Vec::new(), shared: [0; 9] };
    search.visit(start.expect("there is a start"), [0; 9], 0);
    let counts_all = has("arrivals") || has("counts-states");
    let count = if counts_all { search.wins.len() } else { count_distinct(search.wins.iter().map(|win| win.0)) };
    let answer = if has("chatty") { format!("99\nsearching\n {count} \r\ndone in 3 ms") } else { count.to_string() };
    if has("files") {
        return fs::write("maze.out", answer);
    }
    println!("{answer}");
    Ok(())
}

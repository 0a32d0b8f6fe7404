//! A mistake's count, with no trace.

use std::collections::VecDeque;

use super::{Algorithm, Trace, bits};
use crate::puzzle::{Board, Maze, Rules, Step, Tile};

/// A move's cell, or a whole stretch of floor, on which nothing changes the board.
struct Room {
    tile: Tile,
    beside: Vec<usize>,
}

/// The start's comes first.
fn rooms(maze: &Maze) -> Vec<Room> {
    let (mut rooms, mut room_of) = (Vec::new(), vec![None; maze.area()]);
    let is_floor = |cell| matches!(maze.tile(cell), Tile::Floor | Tile::Start);
    for first in [maze.start()].into_iter().chain(maze.cells()).filter(|&cell| maze.tile(cell) != Tile::Wall) {
        if room_of[maze.index(first)].is_none() {
            let mut cells = vec![first];
            while let Some(cell) = cells.pop() {
                if room_of[maze.index(cell)].replace(rooms.len()).is_none() && is_floor(cell) {
                    cells.extend(Step::ALL.map(|step| cell.towards(step)).into_iter().filter(|&next| is_floor(next)));
                }
            }
            rooms.push(Room { tile: maze.tile(first), beside: Vec::new() });
        }
    }
    let room_at = |cell| maze.contains(cell).then(|| room_of[maze.index(cell)]).flatten();
    for (cell, step) in maze.cells().flat_map(|cell| Step::ALL.map(|step| (cell, step))) {
        if let Some((from, to)) = room_at(cell).zip(room_at(cell.towards(step))).filter(|(from, to)| from != to) {
            rooms[from].beside.push(to);
        }
    }
    for room in &mut rooms {
        room.beside.sort_unstable();
        room.beside.dedup();
    }
    rooms
}

/// It floods a layer at a time, and comes back to one whenever a new way into it turns up.
pub struct MistakenCount {
    rules: Rules,
    rooms: Vec<Room>,
    /// Each has this many words for every board, with a bit for each room.
    words: usize,
    seen: Vec<u64>,
    unvisited: Vec<u64>,
    /// The boards that have something unvisited.
    queue: VecDeque<Board>,
    is_queued: Vec<bool>,
    is_met: Vec<bool>,
}

impl MistakenCount {
    /// The algorithm matters only to a search that remembers cells.
    pub fn new(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Self {
        let rooms = if rules == Rules::CellsOnly { Vec::new() } else { rooms(maze) };
        let words = rooms.len().div_ceil(64);
        let mut this = Self {
            rules,
            rooms,
            words,
            seen: vec![0; Board::COUNT * words],
            unvisited: vec![0; Board::COUNT * words],
            queue: VecDeque::new(),
            is_queued: vec![false; Board::COUNT],
            is_met: vec![false; Board::COUNT],
        };
        if rules == Rules::CellsOnly {
            // That search has no more states than cells.
            Trace::record(maze, algorithm, rules).wins().iter().for_each(|win| this.is_met[win.board.index()] = true);
        } else {
            this.seen[0] = 1;
            this.defer(0, Board::EMPTY);
        }
        this
    }

    fn defer(&mut self, room: usize, board: Board) {
        self.is_met[board.index()] = true;
        if !self.rules.stops(board) {
            bits::insert(&mut self.unvisited[board.index() * self.words..], room);
            if !std::mem::replace(&mut self.is_queued[board.index()], true) {
                self.queue.push_back(board);
            }
        }
    }

    /// Takes about this many steps, and gives the count once it is known.
    pub fn advance(&mut self, mut steps: usize) -> Option<usize> {
        let mut stack = Vec::new();
        while let Some(board) = self.queue.pop_front() {
            self.is_queued[board.index()] = false;
            let unvisited = &mut self.unvisited[board.index() * self.words..][..self.words];
            stack.extend(bits::ones(unvisited.iter_mut().map(std::mem::take)));
            while let Some(room) = stack.pop() {
                let ways = self.rooms[room].beside.len();
                steps = steps.saturating_sub(ways + 1);
                for way in 0..ways {
                    let next = self.rooms[room].beside[way];
                    let after = self.rules.enter(board, self.rooms[next].tile);
                    match bits::insert(&mut self.seen[after.index() * self.words..], next) {
                        true if after == board => stack.push(next),
                        true => self.defer(next, after),
                        false => {}
                    }
                }
            }
            if steps == 0 {
                return None;
            }
        }
        Some(self.wins().count())
    }

    /// Does all that is left, here and now, and gives the boards in order.
    pub fn finish(mut self) -> Vec<Board> {
        while self.advance(usize::MAX).is_none() {}
        self.wins().collect()
    }

    fn wins(&self) -> impl Iterator<Item = Board> {
        Board::all().filter(|board| self.is_met[board.index()] && board.wins())
    }
}

//! Counts the winning boards that a search finds when it makes a mistake, without recording a trace.

use std::collections::VecDeque;

use super::{Algorithm, Trace, bits};
use crate::puzzle::{Board, Maze, Rules, Step, Tile};

/// A node of the maze's simplified graph: either one cell with a move tile, or a whole connected stretch of floor.
struct Node {
    tile: Tile,
    /// The indices of the nodes that touch this one.
    neighbours: Vec<usize>,
}

/// Builds the graph of the maze in which each connected stretch of floor is one node. The start's node comes first.
fn nodes(maze: &Maze) -> Vec<Node> {
    let (mut nodes, mut node_of) = (Vec::new(), vec![None; maze.area()]);
    let is_floor = |cell| matches!(maze.tile(cell), Tile::Floor | Tile::Start);
    for first in [maze.start()].into_iter().chain(maze.cells()).filter(|&cell| maze.tile(cell) != Tile::Wall) {
        if node_of[maze.index(first)].is_none() {
            let mut cells = vec![first];
            while let Some(cell) = cells.pop() {
                if node_of[maze.index(cell)].replace(nodes.len()).is_none() && is_floor(cell) {
                    cells.extend(Step::ALL.map(|step| cell.towards(step)).into_iter().filter(|&next| is_floor(next)));
                }
            }
            nodes.push(Node { tile: maze.tile(first), neighbours: Vec::new() });
        }
    }
    let node_at = |cell| if maze.contains(cell) { node_of[maze.index(cell)] } else { None };
    for (cell, step) in maze.cells().flat_map(|cell| Step::ALL.map(|step| (cell, step))) {
        if let Some((from, to)) = node_at(cell).zip(node_at(cell.towards(step))).filter(|(from, to)| from != to) {
            nodes[from].neighbours.push(to);
        }
    }
    for node in &mut nodes {
        node.neighbours.sort_unstable();
        node.neighbours.dedup();
    }
    nodes
}

/// An incremental computation of the number of winning boards that a deliberately buggy search finds. It explores one
/// board's states at a time, and returns to a board whenever it finds a new way to make it.
pub struct MistakenCount {
    rules: Rules,
    nodes: Vec<Node>,
    /// The number of `u64` words for each board in the bit sets `seen` and `unvisited`, which have one bit for each
    /// node of the maze's simplified graph.
    words_per_board: usize,
    seen: Vec<u64>,
    unvisited: Vec<u64>,
    /// The boards that have a state which is seen but not yet visited.
    queue: VecDeque<Board>,
    is_queued: Vec<bool>,
    is_discovered: Vec<bool>,
}

impl MistakenCount {
    /// Prepares to count the winning boards in `maze` under `rules`. `algorithm` affects the result only under the
    /// deliberate bug of visiting each cell just once.
    pub fn new(maze: &Maze, algorithm: Algorithm, rules: Rules) -> Self {
        let nodes = if rules.remembers_board() { nodes(maze) } else { Vec::new() };
        let words_per_board = nodes.len().div_ceil(64);
        let mut this = Self {
            rules,
            nodes,
            words_per_board,
            seen: vec![0; Board::COUNT * words_per_board],
            unvisited: vec![0; Board::COUNT * words_per_board],
            queue: VecDeque::new(),
            is_queued: vec![false; Board::COUNT],
            is_discovered: vec![false; Board::COUNT],
        };
        if rules.remembers_board() {
            this.seen[0] = 1;
            this.enqueue(0, Board::EMPTY);
        } else {
            // A search that remembers only cells has no more states than cells, so it is cheap to record in full.
            Trace::record(maze, algorithm, rules)
                .wins()
                .iter()
                .for_each(|win| this.is_discovered[win.board.index()] = true);
        }
        this
    }

    fn enqueue(&mut self, node: usize, board: Board) {
        self.is_discovered[board.index()] = true;
        if !self.rules.stops(board) {
            bits::insert(&mut self.unvisited[board.index() * self.words_per_board..], node);
            if !std::mem::replace(&mut self.is_queued[board.index()], true) {
                self.queue.push_back(board);
            }
        }
    }

    /// Does about `steps` more steps of work. Returns the number of winning boards, or `None` if work is left.
    pub fn advance(&mut self, mut steps: usize) -> Option<usize> {
        let mut stack = Vec::new();
        while let Some(board) = self.queue.pop_front() {
            self.is_queued[board.index()] = false;
            let unvisited = &mut self.unvisited[board.index() * self.words_per_board..][..self.words_per_board];
            stack.extend(bits::ones(unvisited.iter_mut().map(std::mem::take)));
            while let Some(node) = stack.pop() {
                let degree = self.nodes[node].neighbours.len();
                steps = steps.saturating_sub(degree + 1);
                for edge in 0..degree {
                    let next = self.nodes[node].neighbours[edge];
                    let after = self.rules.enter(board, self.nodes[next].tile);
                    match bits::insert(&mut self.seen[after.index() * self.words_per_board..], next) {
                        true if after == board => stack.push(next),
                        true => self.enqueue(next, after),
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

    /// Does all the remaining work at once, and returns the winning boards, sorted.
    pub fn finish(mut self) -> Vec<Board> {
        while self.advance(usize::MAX).is_none() {}
        self.wins().collect()
    }

    fn wins(&self) -> impl Iterator<Item = Board> {
        Board::all().filter(|board| self.is_discovered[board.index()] && board.wins())
    }
}

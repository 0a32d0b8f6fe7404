//! Where Bessie can walk without changing her board, for each set of filled squares.
//!
//! She can always walk back over the moves that she has played, so there is one such region for a
//! set of squares, and it holds the region of each subset. Each is grown from one of those.

use super::{bits, letterings::MASKS};
use crate::puzzle::{Cell, Maze, Move, Square, Squares, Step, Tile};

/// A move cell, or a whole patch of connected floor.
type NodeId = u16;

struct Node {
    cells: u32,
    play: Option<Move>,
    /// The end of its run in [`Graph::neighbours`], which starts where the node before it ends.
    neighbours_end: u32,
}

/// The maze with each patch of floor contracted to one node.
struct Graph {
    nodes: Vec<Node>,
    neighbours: Vec<NodeId>,
    node_of_cell: Vec<Option<NodeId>>,
}

impl Graph {
    fn new(maze: &Maze) -> Self {
        let mut node_of_cell = vec![None; maze.area()];
        let mut nodes = Vec::new();
        let mut members: Vec<Cell> = Vec::with_capacity(maze.area());
        let is_floor = |cell| matches!(maze.tile(cell), Tile::Floor | Tile::Start);
        for seed in maze.cells() {
            let tile = maze.tile(seed);
            if tile == Tile::Wall || node_of_cell[maze.index(seed)].is_some() {
                continue;
            }
            let (id, first) = (Some(nodes.len() as NodeId), members.len());
            node_of_cell[maze.index(seed)] = id;
            members.push(seed);
            let mut next = first;
            while is_floor(seed) && next < members.len() {
                for step in Step::ALL {
                    let cell = members[next].towards(step);
                    if is_floor(cell) && node_of_cell[maze.index(cell)].is_none() {
                        node_of_cell[maze.index(cell)] = id;
                        members.push(cell);
                    }
                }
                next += 1;
            }
            nodes.push(Node { cells: (members.len() - first) as u32, play: tile.as_move(), neighbours_end: 0 });
        }

        let mut neighbours = Vec::with_capacity(nodes.len() * 4);
        let mut last_listed_by = vec![usize::MAX; nodes.len()];
        let mut members = members.into_iter();
        for (id, node) in nodes.iter_mut().enumerate() {
            last_listed_by[id] = id;
            for member in members.by_ref().take(node.cells as usize) {
                for step in Step::ALL {
                    let cell = member.towards(step);
                    if maze.contains(cell)
                        && let Some(other) = node_of_cell[maze.index(cell)]
                        && std::mem::replace(&mut last_listed_by[usize::from(other)], id) != id
                    {
                        neighbours.push(other);
                    }
                }
            }
            node.neighbours_end = neighbours.len() as u32;
        }
        Self { nodes, neighbours, node_of_cell }
    }

    #[inline]
    fn neighbours(&self, id: usize) -> &[NodeId] {
        let start = id.checked_sub(1).map_or(0, |before| self.nodes[before].neighbours_end);
        &self.neighbours[start as usize..self.nodes[id].neighbours_end as usize]
    }
}

/// What the count needs to know of one region.
#[derive(Clone, Copy, Default)]
pub(super) struct Region {
    /// How many cells it has. Zero until it has been flooded.
    pub(super) cells: u32,
    /// For each move on an empty square, how many cells beside the region play it.
    pub(super) stairs: [u16; Move::COUNT],
}

pub(super) struct Regions {
    graph: Graph,
    /// The length of a bit set of nodes.
    words: usize,
    /// For each square, the nodes that play on it.
    on_square: Vec<u64>,
    /// For each set of filled squares, the nodes in or beside its region.
    touched: Vec<u64>,
    regions: Vec<Region>,
    stack: Vec<NodeId>,
}

impl Regions {
    /// Floods the first region, around an open cell.
    pub(super) fn new(maze: &Maze, from: Cell, filled: Squares) -> Option<Self> {
        let graph = Graph::new(maze);
        let first = graph.node_of_cell[maze.contains(from).then(|| maze.index(from))?]?;
        let words = graph.nodes.len().div_ceil(64);
        let mut on_square = vec![0; 9 * words];
        for (id, node) in graph.nodes.iter().enumerate() {
            if let Some(play) = node.play {
                bits::insert(&mut on_square[play.square.index() * words..], id);
            }
        }
        let mut touched = vec![0; MASKS * words];
        bits::insert(&mut touched[usize::from(filled) * words..], first.into());
        let regions = vec![Region::default(); MASKS];
        let mut this = Self { graph, words, on_square, touched, regions, stack: vec![first] };
        this.flood(filled);
        Some(this)
    }

    /// The region of these squares, grown from the largest known region of one square fewer.
    pub(super) fn region(&mut self, filled: Squares) -> Region {
        let (mask, words) = (usize::from(filled), self.words);
        let smaller = |square: Square| usize::from(filled & !square.bit());
        if self.regions[mask].cells == 0
            && let Some(added) = Square::all().max_by_key(|&square| self.regions[smaller(square)].cells)
        {
            let base = smaller(added);
            self.regions[mask] = self.regions[base];
            self.regions[mask].stairs[added.index() * 2..][..2].fill(0);
            self.touched.copy_within(base * words..(base + 1) * words, mask * words);
            let touched = &self.touched[mask * words..][..words];
            let opened = touched.iter().zip(&self.on_square[added.index() * words..]).map(|(a, b)| a & b);
            bits::ones(opened).for_each(|id| self.stack.push(id as NodeId));
            self.flood(filled);
        }
        self.regions[mask]
    }

    /// Adds the stacked nodes to a region, with all that they lead to.
    fn flood(&mut self, filled: Squares) {
        let region = &mut self.regions[usize::from(filled)];
        let touched = &mut self.touched[usize::from(filled) * self.words..][..self.words];
        while let Some(id) = self.stack.pop() {
            region.cells += self.graph.nodes[usize::from(id)].cells;
            for &next in self.graph.neighbours(id.into()) {
                if bits::insert(touched, next.into()) {
                    match self.graph.nodes[usize::from(next)].play {
                        Some(play) if filled & play.square.bit() == 0 => region.stairs[play.index()] += 1,
                        _ => self.stack.push(next),
                    }
                }
            }
        }
    }

    /// For each cell, whether it is in or beside any region flooded so far.
    pub(super) fn touched_cells(&self) -> Vec<bool> {
        let mut any = vec![0; self.words];
        for touched in self.touched.chunks(self.words) {
            any.iter_mut().zip(touched).for_each(|(any, word)| *any |= word);
        }
        self.graph.node_of_cell.iter().map(|node| node.is_some_and(|id| bits::contains(&any, id.into()))).collect()
    }
}

//! Making a failing maze smaller, for as long as it fails in the same way.

use std::{collections::HashSet, ops::Range, time::Duration};

use super::{
    Ending, Fault, Step,
    contest::{Inside, cropped, inside, transposed, walled, wound},
    program::Examiner,
    random::{self, FEW_MOVES, SMALL_SIDE},
};
use crate::{
    generate::Dice,
    puzzle::{Maze, Tile},
    solver,
};

/// How many other small mazes are tried, in place of one that will not shrink to that size.
const FRESH_STARTS: usize = 120;

fn is_small(maze: &Maze) -> bool {
    maze.rows() <= SMALL_SIDE && maze.moves().count() <= FEW_MOVES
}

/// What is to be made less, the weightiest first. After the side and the moves come the open cells, and their spread.
fn size(maze: &Maze) -> [usize; 5] {
    let open = || maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall);
    let spread = open().map(|cell| usize::from(cell.row + cell.column)).sum();
    [(!is_small(maze)).into(), maze.rows(), maze.moves().count(), open().count(), spread]
}

/// Gives the smallest fault that was seen, and whether nothing was left to try.
pub(super) fn shrink(examiner: &mut Examiner, first: Fault) -> (Fault, bool) {
    if first.run.ending != Ending::TimeLimit {
        let (mut chain, is_least) = descend(examiner, first, examiner.limit, Duration::ZERO);
        return (chain.swap_remove(chain.len() - 1), is_least);
    }
    // At the full limit there would be time for three or four steps. So a slow maze stands for a failing one,
    // and the last that really fails is found afterwards.
    let (limit, reserve) = (examiner.limit, examiner.left() / 2);
    let (mut chain, is_least) = descend(examiner, first, examiner.short_limit(), reserve);
    let mut back = 1;
    while back < chain.len() && !examiner.left().is_zero() {
        match examiner.examine(&chain[chain.len() - back].maze, limit) {
            Ok(Some(fault)) if fault.is_like(&chain[0]) => return (fault, is_least && back == 1),
            Ok(_) => back *= 2,
            Err(_) => break,
        }
    }
    let is_least = is_least && chain.len() == 1;
    (chain.swap_remove(0), is_least)
}

/// Each fault is smaller than the one before. It stops early with only `reserve` left of the budget.
fn descend(examiner: &mut Examiner, first: Fault, limit: Duration, reserve: Duration) -> (Vec<Fault>, bool) {
    let (mut chain, mut tried) = (vec![first], HashSet::new());
    // Going on with the same change is likelier to work than starting over with those that have just failed.
    let (mut turn, mut idle_turns) = (0, 0);
    while idle_turns < CHANGES.len() {
        let best = chain[chain.len() - 1].clone();
        examiner.tell(Step::Shrinking(&best.maze));
        let smaller = CHANGES[turn](&inside(&best.maze)).into_iter().filter_map(|inside| walled(&inside));
        let mut found = None;
        for maze in smaller.filter(|maze| size(maze) < size(&best.maze) && tried.insert(maze.clone())) {
            match (examiner.left() > reserve).then(|| examiner.examine(&maze, limit)) {
                Some(Ok(fault)) => found = fault.filter(|fault| fault.is_like(&best)),
                _ => return (chain, false),
            }
            if found.is_some() {
                break;
            }
        }
        (turn, idle_turns) = if found.is_some() { (turn, 0) } else { ((turn + 1) % CHANGES.len(), idle_turns + 1) };
        chain.extend(found);
    }
    (chain, true)
}

/// The ways to make a maze smaller. Each gives its boldest tries first.
const CHANGES: [fn(&Inside) -> Vec<Inside>; 8] =
    [least, fewer_lines, fewer_moves, less_floor, drawn_in, shifted, coiled, dealt_afresh];

/// Stretches of a list: its halves, its quarters and so on down to each item.
fn stretches(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| (0..length).step_by(width).map(move |start| start..length.min(start + width)))
}

fn places(rows: &Inside, is_wanted: impl Fn(Tile) -> bool) -> Vec<(usize, usize)> {
    let all = rows.iter().enumerate().flat_map(|(row, tiles)| (0..tiles.len()).map(move |column| (row, column)));
    all.filter(|&(row, column)| is_wanted(rows[row][column])).collect()
}

fn with(rows: &Inside, places: &[(usize, usize)], tile: Tile) -> Inside {
    let mut rows = rows.clone();
    places.iter().for_each(|&(row, column)| rows[row][column] = tile);
    rows
}

/// Only the start; and only what can be reached.
fn least(rows: &Inside) -> Vec<Inside> {
    let reached = walled(rows).map(|maze| {
        let answer = solver::count(&maze);
        let unreached = maze.cells().filter(|&cell| !maze.is_on_edge(cell) && !answer.reaches_cell(cell));
        let unreached: Vec<_> =
            unreached.map(|cell| (usize::from(cell.row) - 1, usize::from(cell.column) - 1)).collect();
        with(rows, &unreached, Tile::Wall)
    });
    [vec![vec![Tile::Start]], cropped(rows)]
        .into_iter()
        .chain(reached.iter().map(|rows| cropped(rows)))
        .chain(reached.clone())
        .collect()
}

fn fewer_lines(rows: &Inside) -> Vec<Inside> {
    let without = |rows: &Inside, gone: &Range<usize>| [&rows[..gone.start], &rows[gone.end..]].concat();
    let columns = transposed(rows);
    let either = |gone| {
        let fewer_rows = without(rows, &gone);
        let both =
            transposed(&fewer_rows).get(gone.clone()).map(|_| transposed(&without(&transposed(&fewer_rows), &gone)));
        both.into_iter().chain([fewer_rows, transposed(&without(&columns, &gone))])
    };
    stretches(rows.len()).flat_map(either).collect()
}

fn fewer_moves(rows: &Inside) -> Vec<Inside> {
    let moves = places(rows, |tile| tile.as_move().is_some());
    let gone = |stretch: Range<usize>| [Tile::Floor, Tile::Wall].map(|tile| with(rows, &moves[stretch.clone()], tile));
    stretches(moves.len()).flat_map(gone).collect()
}

fn less_floor(rows: &Inside) -> Vec<Inside> {
    let floor = places(rows, |tile| tile == Tile::Floor);
    stretches(floor.len()).map(|stretch| with(rows, &floor[stretch], Tile::Wall)).collect()
}

/// The start or a move takes the place of the floor beside it, and leaves wall or floor behind.
fn drawn_in(rows: &Inside) -> Vec<Inside> {
    let floor = places(rows, |tile| tile == Tile::Floor);
    let mut changed = Vec::new();
    for from in places(rows, |tile| !matches!(tile, Tile::Wall | Tile::Floor)) {
        for &to in floor.iter().filter(|to| to.0.abs_diff(from.0) + to.1.abs_diff(from.1) == 1) {
            let moved = with(rows, &[to], rows[from.0][from.1]);
            changed.extend([Tile::Wall, Tile::Floor].map(|left| with(&moved, &[from], left)));
        }
    }
    changed
}

/// A cell of floor goes, and what lies beyond it in its row or column closes up.
fn shifted(rows: &Inside) -> Vec<Inside> {
    let along = |rows: &Inside| -> Vec<Inside> {
        let close_up = |(row, column): (usize, usize)| {
            let mut rows = rows.clone();
            rows[row].remove(column);
            rows[row].push(Tile::Wall);
            rows
        };
        places(rows, |tile| tile == Tile::Floor).into_iter().map(close_up).collect()
    };
    along(rows).into_iter().chain(along(&transposed(rows)).iter().map(|rows| transposed(rows))).collect()
}

/// A corridor with no branch, wound back and forth in a smaller square, with fewer cells of floor or with all.
fn coiled(rows: &Inside) -> Vec<Inside> {
    let Some(corridor) = corridor(rows) else {
        return Vec::new();
    };
    let bare: Vec<_> = corridor.iter().copied().filter(|&tile| tile != Tile::Floor).collect();
    [bare, corridor].iter().filter_map(|tiles| (1..rows.len()).find_map(|side| wound(tiles, side))).collect()
}

/// A maze may fail for a reason that a small one could have too, and yet have nothing to spare.
fn dealt_afresh(rows: &Inside) -> Vec<Inside> {
    let mut dice = Dice::new(0);
    let tries = if walled(rows).is_some_and(|maze| is_small(&maze)) { 0 } else { FRESH_STARTS };
    (0..tries).map(|_| random::rich(&mut dice)).collect()
}

/// Its tiles from one end to the other, if that is all that the maze is.
fn corridor(rows: &Inside) -> Option<Vec<Tile>> {
    let mut left = places(rows, |tile| tile != Tile::Wall);
    let beside = |left: &[(usize, usize)], at: (usize, usize)| -> Vec<usize> {
        (0..left.len()).filter(|&index| left[index].0.abs_diff(at.0) + left[index].1.abs_diff(at.1) == 1).collect()
    };
    let mut next = vec![left.iter().position(|&at| beside(&left, at).len() == 1)?];
    let mut tiles = Vec::new();
    while let [only] = next[..] {
        let at = left.swap_remove(only);
        tiles.push(rows[at.0][at.1]);
        next = beside(&left, at);
    }
    left.is_empty().then_some(tiles)
}

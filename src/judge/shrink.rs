//! Makes a failing maze smaller, for as long as the tested program still fails on it in the same way.

use std::{collections::HashSet, ops::Range, time::Duration};

use super::{
    FailedRun, Progress, RunResult,
    contest::{Interior, cropped, interior, lay_along_winding_path, transposed, walled},
    random::{self, FEW_MOVES, SMALL_SIDE},
    runner::Runner,
};
use crate::{
    generate::SeededRng,
    puzzle::{Maze, Tile},
    solver,
};

/// The number of unrelated small mazes that are tried when a failing maze cannot itself be made small.
const FRESH_STARTS: usize = 120;

fn is_small(maze: &Maze) -> bool {
    maze.rows() <= SMALL_SIDE && maze.moves().count() <= FEW_MOVES
}

/// Returns the sort key by which one failing maze counts as smaller than another. In order of importance: whether it is
/// too large to follow by eye, its side length, its numbers of move tiles and of open cells, and how far the open cells
/// lie from the top left.
fn size(maze: &Maze) -> [usize; 5] {
    let open = || maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall);
    let spread = open().map(|cell| usize::from(cell.row + cell.column)).sum();
    [(!is_small(maze)).into(), maze.rows(), maze.moves().count(), open().count(), spread]
}

/// Shrinks the maze of `first`. Returns the smallest failing run that was found, and whether shrinking went on until
/// nothing was left to try.
pub(super) fn shrink(runner: &mut Runner, first: FailedRun) -> (FailedRun, bool) {
    if first.run.result != RunResult::TimeLimit {
        let (mut chain, is_minimal) = shrink_greedily(runner, first, runner.limit, Duration::ZERO);
        return (chain.swap_remove(chain.len() - 1), is_minimal);
    }
    // At the full time limit the budget would allow only three or four runs. So shrink with a shorter limit, taking a
    // slow run for a failing one, and then look back for a maze that fails at the full limit.
    let (limit, reserve) = (runner.limit, runner.time_left() / 2);
    let (mut chain, is_minimal) = shrink_greedily(runner, first, runner.short_limit(), reserve);
    let mut back = 1;
    while back < chain.len() && !runner.time_left().is_zero() {
        match runner.run_on(&chain[chain.len() - back].maze, limit) {
            Ok(Some(failed_run)) if failed_run.fails_like(&chain[0]) => return (failed_run, is_minimal && back == 1),
            Ok(_) => back *= 2,
            Err(_) => break,
        }
    }
    let is_minimal = is_minimal && chain.len() == 1;
    (chain.swap_remove(0), is_minimal)
}

/// Keeps replacing the maze with a smaller one that fails in the same way, allowing `limit` for each run. Returns the
/// failing runs from the largest maze to the smallest, and whether nothing was left to try. It stops early once only
/// `reserve` is left of the time budget.
fn shrink_greedily(
    runner: &mut Runner,
    first: FailedRun,
    limit: Duration,
    reserve: Duration,
) -> (Vec<FailedRun>, bool) {
    let (mut chain, mut tried) = (vec![first], HashSet::new());
    // After a success the same strategy is tried again, since it is likelier to work than those that have just failed.
    let (mut strategy, mut failed_strategies) = (0, 0);
    while failed_strategies < STRATEGIES.len() {
        let best = chain[chain.len() - 1].clone();
        runner.show_progress(Progress::Shrinking(&best.maze));
        let smaller = STRATEGIES[strategy](&interior(&best.maze)).into_iter().filter_map(|interior| walled(&interior));
        let mut found = None;
        for maze in smaller.filter(|maze| size(maze) < size(&best.maze) && tried.insert(maze.clone())) {
            if runner.time_left() <= reserve {
                return (chain, false);
            }
            match runner.run_on(&maze, limit) {
                Ok(failed_run) => found = failed_run.filter(|failed_run| failed_run.fails_like(&best)),
                Err(_) => return (chain, false),
            }
            if found.is_some() {
                break;
            }
        }
        (strategy, failed_strategies) =
            if found.is_some() { (strategy, 0) } else { ((strategy + 1) % STRATEGIES.len(), failed_strategies + 1) };
        chain.extend(found);
    }
    (chain, true)
}

/// The ways to make a maze smaller. Each returns candidate mazes, with the largest reductions first.
const STRATEGIES: [fn(&Interior) -> Vec<Interior>; 8] = [
    remove_unreachable,
    remove_rows_and_columns,
    remove_moves,
    remove_floor,
    move_onto_floor,
    close_gaps,
    coil_corridor,
    fresh_small_mazes,
];

/// Returns ranges of indices into a list of this `length`: its halves, then its quarters, and so on down to single
/// items.
fn halving_ranges(length: usize) -> impl Iterator<Item = Range<usize>> {
    let widths =
        std::iter::successors(Some(length.div_ceil(2).max(1)), |&width| (width > 1).then(|| width.div_ceil(2)));
    widths.flat_map(move |width| (0..length).step_by(width).map(move |start| start..length.min(start + width)))
}

fn cells_where(rows: &Interior, is_wanted: impl Fn(Tile) -> bool) -> Vec<(usize, usize)> {
    let all = rows.iter().enumerate().flat_map(|(row, tiles)| (0..tiles.len()).map(move |column| (row, column)));
    all.filter(|&(row, column)| is_wanted(rows[row][column])).collect()
}

fn with_tile(rows: &Interior, cells: &[(usize, usize)], tile: Tile) -> Interior {
    let mut rows = rows.clone();
    cells.iter().for_each(|&(row, column)| rows[row][column] = tile);
    rows
}

/// Returns smaller versions of the maze: the start cell alone, the maze without its margins of wall, and the maze with
/// its unreachable cells turned into walls.
fn remove_unreachable(rows: &Interior) -> Vec<Interior> {
    let reached = walled(rows).map(|maze| {
        let answer = solver::count(&maze);
        let unreached = maze.cells().filter(|&cell| !maze.is_on_edge(cell) && !answer.reaches_cell(cell));
        let unreached: Vec<_> =
            unreached.map(|cell| (usize::from(cell.row) - 1, usize::from(cell.column) - 1)).collect();
        with_tile(rows, &unreached, Tile::Wall)
    });
    [vec![vec![Tile::Start]], cropped(rows)]
        .into_iter()
        .chain(reached.iter().map(|rows| cropped(rows)))
        .chain(reached.clone())
        .collect()
}

fn remove_rows_and_columns(rows: &Interior) -> Vec<Interior> {
    let without = |rows: &Interior, gone: &Range<usize>| [&rows[..gone.start], &rows[gone.end..]].concat();
    let columns = transposed(rows);
    let either = |gone: Range<usize>| {
        let fewer_rows = without(rows, &gone);
        let (shorter_columns, mut candidates) = (transposed(&fewer_rows), Vec::new());
        if gone.end <= shorter_columns.len() {
            candidates.push(transposed(&without(&shorter_columns, &gone)));
        }
        candidates.extend([fewer_rows, transposed(&without(&columns, &gone))]);
        candidates
    };
    halving_ranges(rows.len()).flat_map(either).collect()
}

fn remove_moves(rows: &Interior) -> Vec<Interior> {
    let moves = cells_where(rows, |tile| tile.as_move().is_some());
    let gone = |range: Range<usize>| [Tile::Floor, Tile::Wall].map(|tile| with_tile(rows, &moves[range.clone()], tile));
    halving_ranges(moves.len()).flat_map(gone).collect()
}

fn remove_floor(rows: &Interior) -> Vec<Interior> {
    let floor = cells_where(rows, |tile| tile == Tile::Floor);
    halving_ranges(floor.len()).map(|range| with_tile(rows, &floor[range], Tile::Wall)).collect()
}

/// Returns variants of the maze in which the start tile or one move tile is shifted to an adjacent floor cell, leaving
/// wall or floor behind.
fn move_onto_floor(rows: &Interior) -> Vec<Interior> {
    let floor = cells_where(rows, |tile| tile == Tile::Floor);
    let mut changed = Vec::new();
    for from in cells_where(rows, |tile| !matches!(tile, Tile::Wall | Tile::Floor)) {
        for &to in floor.iter().filter(|to| to.0.abs_diff(from.0) + to.1.abs_diff(from.1) == 1) {
            let moved = with_tile(rows, &[to], rows[from.0][from.1]);
            changed.extend([Tile::Wall, Tile::Floor].map(|behind| with_tile(&moved, &[from], behind)));
        }
    }
    changed
}

/// Returns variants of the maze in which one floor cell is removed, and the rest of its row or column slides over to
/// close the gap.
fn close_gaps(rows: &Interior) -> Vec<Interior> {
    let along = |rows: &Interior| -> Vec<Interior> {
        let close_up = |(row, column): (usize, usize)| {
            let mut rows = rows.clone();
            rows[row].remove(column);
            rows[row].push(Tile::Wall);
            rows
        };
        cells_where(rows, |tile| tile == Tile::Floor).into_iter().map(close_up).collect()
    };
    along(rows).into_iter().chain(along(&transposed(rows)).iter().map(|rows| transposed(rows))).collect()
}

/// If the maze is one corridor with no branch, returns variants that wind it into a smaller square, first without its
/// floor cells and then with them.
fn coil_corridor(rows: &Interior) -> Vec<Interior> {
    let Some(corridor) = corridor(rows) else {
        return Vec::new();
    };
    let bare: Vec<_> = corridor.iter().copied().filter(|&tile| tile != Tile::Floor).collect();
    [bare, corridor]
        .iter()
        .filter_map(|tiles| (1..rows.len()).find_map(|side| lay_along_winding_path(tiles, side)))
        .collect()
}

/// Returns unrelated small mazes as candidates, unless the maze is small already. A large maze may have no cell to
/// spare, although a different small maze would expose the same bug.
fn fresh_small_mazes(rows: &Interior) -> Vec<Interior> {
    let mut rng = SeededRng::new(0);
    let tries = if walled(rows).is_some_and(|maze| is_small(&maze)) { 0 } else { FRESH_STARTS };
    (0..tries).map(|_| random::small_with_many_wins(&mut rng)).collect()
}

/// Returns the maze's tiles from one end to the other if it is a single corridor with no branch, and otherwise `None`.
fn corridor(rows: &Interior) -> Option<Vec<Tile>> {
    let mut remaining = cells_where(rows, |tile| tile != Tile::Wall);
    let beside = |remaining: &[(usize, usize)], at: (usize, usize)| -> Vec<usize> {
        (0..remaining.len())
            .filter(|&index| remaining[index].0.abs_diff(at.0) + remaining[index].1.abs_diff(at.1) == 1)
            .collect()
    };
    let mut next = vec![remaining.iter().position(|&at| beside(&remaining, at).len() == 1)?];
    let mut tiles = Vec::new();
    while let [only] = next[..] {
        let at = remaining.swap_remove(only);
        tiles.push(rows[at.0][at.1]);
        next = beside(&remaining, at);
    }
    remaining.is_empty().then_some(tiles)
}

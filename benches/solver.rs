//! Times the solver against a textbook search, and prints ratios from one run: `cargo bench --bench solver`.

use std::{
    hint::black_box,
    path::Path,
    time::{Duration, Instant},
};

use maze_tac_toe::{
    level,
    puzzle::{Board, Maze, Move, Rules, Square, Tile},
    solver::{self, Algorithm, Position, Trace},
};

const SMALL: [&str; 5] = ["25-sparse", "25-open", "25-walls", "25-crowded", "25-all-moves"];
/// The 100×100 mazes, each paired with the 25×25 maze of the same kind.
const LARGE: [(&str, &str); 2] = [("100-open", "25-open"), ("100-all-moves", "25-all-moves")];
const SEEKS: usize = 200;

/// An efficient textbook search to compare with. It has an explicit stack, a bit set, and tables that are built
/// beforehand.
struct Baseline {
    wins: Vec<bool>,
    /// For each board, the index of the board that results from each of the eighteen move tiles. The last entry is for
    /// a cell with no move tile.
    after: Vec<[u16; 19]>,
}

impl Baseline {
    const NO_MOVE: u8 = 18;
    const WALL: u8 = 19;

    fn new() -> Self {
        let boards: Vec<Board> = Board::all().collect();
        let moves: Vec<_> = Move::all().collect();
        let after = |board: Board, index: usize| match moves.get(index) {
            Some(play) if board.get(play.square).is_none() => board.with(play.square, Some(play.mark)),
            _ => board,
        };
        let number = |board: Board| boards.binary_search(&board).expect("every board is listed") as u16;
        Self {
            wins: boards.iter().map(|board| board.wins()).collect(),
            after: boards.iter().map(|&board| std::array::from_fn(|index| number(after(board, index)))).collect(),
        }
    }

    /// Returns the number of winning boards and the number of states. The maze must be walled all round.
    fn solve(&self, maze: &Maze) -> (usize, usize) {
        let code = |tile| match tile {
            Tile::Wall => Self::WALL,
            Tile::Move(play) => {
                Square::all().position(|square| square == play.square).map_or(0, |square| square as u8 * 2)
                    + play.mark as u8
            }
            Tile::Floor | Tile::Start => Self::NO_MOVE,
        };
        let tiles: Vec<u8> = maze.cells().map(|cell| code(maze.tile(cell))).collect();
        let (width, area) = (maze.columns(), tiles.len());
        let start = usize::from(maze.start().row) * width + usize::from(maze.start().column);
        let mut seen = vec![0_u64; (Board::COUNT * area).div_ceil(64)];
        let mut found = vec![false; Board::COUNT];
        let (mut stack, mut states) = (vec![(start as u16, 0_u16)], 1);
        seen[start / 64] |= 1 << (start % 64);
        while let Some((cell, board)) = stack.pop() {
            let (cell, after) = (usize::from(cell), &self.after[usize::from(board)]);
            for next in [cell - width, cell + 1, cell + width, cell - 1] {
                let Some(&board) = after.get(usize::from(tiles[next])) else {
                    continue;
                };
                let index = usize::from(board) * area + next;
                if seen[index / 64] >> (index % 64) & 1 == 0 {
                    seen[index / 64] |= 1 << (index % 64);
                    states += 1;
                    if self.wins[usize::from(board)] {
                        found[usize::from(board)] = true;
                    } else {
                        stack.push((next as u16, board));
                    }
                }
            }
        }
        (found.into_iter().filter(|&found| found).count(), states)
    }
}

/// Runs `work` at least three times and for at least two seconds, and returns its quickest time in milliseconds. The
/// quickest is taken because other load on the machine can only add time.
fn time<T>(mut work: impl FnMut() -> T) -> f64 {
    let (began, mut runs) = (Instant::now(), Vec::new());
    while runs.len() < 3 || began.elapsed() < Duration::from_secs(2) {
        let start = Instant::now();
        let result = black_box(work());
        runs.push(start.elapsed());
        drop(result);
    }
    runs.into_iter().min().unwrap_or_default().as_secs_f64() * 1e3
}

fn load(name: &str) -> Maze {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/cases/large/{name}.txt"));
    level::read(&std::fs::read(path).expect("the benchmark's mazes are in the checkout"), name)
        .expect("they are valid")
        .level
        .maze
}

/// Seeks to many points in the recorded search `trace`, runs the queries that the app's panels would, and returns the
/// slowest time in milliseconds. Each point is timed as the quickest of three rounds, to leave out scheduler delays.
fn slowest_seek(trace: &Trace) -> f64 {
    let seek = |index: usize| {
        let start = Instant::now();
        let cursor = trace.cursor_at(Position::new(trace.states() * (index * 77 % SEEKS + 1) / SEEKS));
        black_box((
            trace.heat(cursor.position),
            trace.layer_visits(cursor.position),
            trace.layer(cursor.state.board, cursor),
            trace.waiting(cursor),
            trace.next_waiting(cursor, 8),
        ));
        black_box((trace.route(cursor.position), trace.wins()));
        start.elapsed()
    };
    let rounds: [Vec<Duration>; 3] = std::array::from_fn(|_| (0..SEEKS).map(seek).collect());
    (0..SEEKS).filter_map(|index| rounds.iter().map(|round| round[index]).min()).max().unwrap_or_default().as_secs_f64()
        * 1e3
}

fn main() {
    let baseline = Baseline::new();
    let searches = Algorithm::BY_NAME.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ");
    println!(
        "| maze | states | baseline, ms | fast count, ms | speed-up | recording ÷ baseline ({searches}) | bytes a state | slowest seek, ms |"
    );
    println!("| --- | --: | --: | --: | --: | --: | --: | --: |");
    let mut log_speed_ups = 0.0;
    for name in SMALL.into_iter().chain(LARGE.map(|(large, _)| large)) {
        let maze = load(name);
        let answer = solver::count(&maze);
        assert_eq!(baseline.solve(&maze), (answer.count(), answer.states()));
        let (slow, fast) = (time(|| baseline.solve(black_box(&maze))), time(|| solver::count(black_box(&maze))));
        log_speed_ups += if SMALL.contains(&name) { (slow / fast).ln() } else { 0.0 };

        let recording = Algorithm::ALL
            .map(|algorithm| format!("{:.1}", time(|| Trace::record(&maze, algorithm, Rules::Correct)) / slow))
            .join(", ");
        let (mut bytes, mut seek) = (0.0_f64, 0.0_f64);
        for algorithm in Algorithm::ALL {
            let trace = Trace::record(&maze, algorithm, Rules::Correct);
            (bytes, seek) = (bytes.max(trace.bytes() as f64 / trace.states() as f64), seek.max(slowest_seek(&trace)));
        }
        println!(
            "| {name} | {} | {slow:.0} | {fast:.3} | {:.0}× | {recording} | {bytes:.1} | {seek:.2} |",
            answer.states(),
            slow / fast
        );
    }
    println!(
        "\nSpeed-up over the 25×25 mazes, as a geometric mean: {:.0}×",
        (log_speed_ups / SMALL.len() as f64).exp()
    );
    for (large, small) in LARGE {
        let [large_time, small_time] = [large, small].map(load).map(|maze| time(|| solver::count(black_box(&maze))));
        println!("Fast count of {large} ÷ {small}: {:.1}×", large_time / small_time);
    }
}

//! The `solve` subcommand, which prints the number of winning boards, and on request the boards and their routes.

use std::{
    collections::BTreeMap,
    io::{self, IsTerminal},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{
    options::SearchArgs,
    outcome::{self, Failure, Outcome},
};
use crate::{
    memory,
    puzzle::{Board, Maze},
    solver::{self, MistakenCount, Trace},
    stage::Search,
};

/// The number of boards that fit side by side in 80 columns.
const BOARDS_PER_ROW: usize = 9;

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level or a set: a path, `-` for standard input, a built-in name, or a link
    #[arg(default_value = "-")]
    level: PathBuf,
    /// Also draw the winning boards
    #[arg(long, conflicts_with = "json")]
    boards: bool,
    /// Print the count and the boards as JSON; with --algorithm, also the states and the routes
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchArgs,
}

#[derive(Serialize)]
struct Report {
    count: usize,
    boards: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    states: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    routes: Option<BTreeMap<String, String>>,
}

pub(super) fn run(args: &Args) -> Outcome {
    args.search.applied_to(Search::default())?;
    if args.level == Path::new("-") && io::stdin().is_terminal() {
        outcome::print_to_stderr("Reading a maze from standard input. Paste it, then press Ctrl+D.");
    }
    outcome::load(&args.level)?.iter().try_for_each(|level| solve(&level.maze, args))
}

fn solve(maze: &Maze, args: &Args) -> Outcome {
    let (algorithm, rules) = (args.search.algorithm, args.search.applied_to(Search::default())?.rules);
    let answer = solver::count(maze);
    let boards = match rules.is_mistake() {
        true => MistakenCount::new(maze, algorithm.unwrap_or_default(), rules).finish(),
        false => answer.wins(),
    };
    if rules.is_mistake() {
        outcome::print_to_stderr(format!(
            "note: {} is the count with the mistake of {}; the true count is {}",
            boards.len(),
            rules.description(),
            answer.count()
        ));
    }

    if !args.json {
        return outcome::print(if args.boards { drawn(&boards) } else { format!("{}\n", boards.len()) });
    }
    let trace = algorithm.map(|algorithm| Trace::record_within(maze, algorithm, rules, memory::budget()));
    let trace = trace
        .transpose()
        .map_err(|error| Failure::because(format!("{error}\nThe count alone needs none: leave out `--algorithm`.")))?;
    let report = Report {
        count: boards.len(),
        boards: boards.iter().map(Board::to_string).collect(),
        states: trace.as_ref().map(Trace::states),
        // The trace is consumed here, which frees it before the JSON text is made. Both can be large.
        routes: trace.map(routes).transpose()?,
    };
    outcome::print(serde_json::to_string(&report).map_err(Failure::because)? + "\n")
}

/// Returns the route to each winning board, keyed by the board, both as text. Fails if they would not fit in memory,
/// since each route of a deliberately buggy search can have millions of steps.
fn routes(trace: Trace) -> Outcome<BTreeMap<String, String>> {
    /// The bytes of memory to allow for each step of a route. A step is stored once in its route, and twice more while
    /// the output text is reallocated.
    const BYTES_A_STEP: usize = 4;
    let room = memory::budget().min(memory::address_space_left().unwrap_or(usize::MAX));
    let (mut routes, mut steps) = (BTreeMap::new(), 0);
    for win in trace.wins() {
        let route = trace.route(win.position).unwrap_or_default();
        steps += route.0.len();
        if steps * BYTES_A_STEP > room {
            return Err(Failure::because(
                "there is not enough memory for these routes\n`--algorithm bfs` has the shortest.",
            ));
        }
        routes.insert(win.board.to_string(), route.to_string());
    }
    Ok(routes)
}

/// Returns `boards` drawn side by side as text, followed by their count on a line of its own.
pub(super) fn drawn(boards: &[Board]) -> String {
    format!("{}{}\n", side_by_side(boards), boards.len())
}

/// Returns `boards` drawn as text in rows, with a blank line after each row of boards.
pub(super) fn side_by_side(boards: &[Board]) -> String {
    let mut text = String::new();
    for boards in boards.chunks(BOARDS_PER_ROW) {
        for row in 0..3 {
            let spaced = |board: &Board| board.rows()[row].chars().map(String::from).collect::<Vec<_>>().join(" ");
            text += &(boards.iter().map(spaced).collect::<Vec<_>>().join("    ") + "\n");
        }
        text.push('\n');
    }
    text
}

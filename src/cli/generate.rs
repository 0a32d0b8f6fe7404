//! `generate`: a labyrinth as text.

use super::outcome::{self, Failure, Outcome};
use crate::{
    generate::{self, GenerateError, MAX_TRIES, Progress},
    level::{Format, Level},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The number of rows and of columns, from 5 to 100
    #[arg(long, value_name = "N", default_value_t = 15)]
    size: usize,
    /// The same arguments always give the same maze
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Search for a maze with exactly this many winning boards
    #[arg(long, value_name = "K")]
    wins: Option<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let maze = match args.wins {
        None => generate::labyrinth(args.size, args.seed),
        Some(wins) => {
            let bar = outcome::progress_bar(MAX_TRIES, "tries");
            generate::labyrinth_with_wins(args.size, args.seed, wins, |Progress { tries, closest }| {
                bar.set_message(format!("(closest: {closest})"));
                bar.set_position(tries as u64);
            })
        }
    };
    match maze {
        Ok(maze) => outcome::print(Level::new(maze).write(Format::Text)),
        Err(error @ GenerateError::Size { .. }) => Err(Failure::Usage(error.to_string())),
        Err(error) => Err(Failure::because(error)),
    }
}

//! The `generate` subcommand, which prints a new labyrinth, or a given plan of walls with moves put on it.

use std::{path::PathBuf, sync::Arc};

use super::outcome::{self, Failure, Outcome};
use crate::{
    file_system,
    generate::{self, GenerateError, Generator, MAX_TRIES, Progress, Walls},
    level::{Format, Level, Plan},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The number of rows and of columns, from 5 to 100
    #[arg(long, value_name = "N", default_value_t = 15)]
    size: usize,
    /// Keep the walls and the start of this plan, drawn one character a cell; `-` for standard input
    #[arg(long, value_name = "FILE", conflicts_with = "size")]
    walls: Option<PathBuf>,
    /// The same arguments always give the same maze
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    /// Search for a maze with exactly this many winning boards
    #[arg(long, value_name = "K")]
    wins: Option<usize>,
}

pub(super) fn run(args: &Args) -> Outcome {
    let walls = match &args.walls {
        None => Walls::Labyrinth(args.size),
        Some(path) => {
            let (bytes, name) = file_system::bytes_named(path)?;
            Walls::Plan(Arc::new(Plan::read(&bytes, &name)?))
        }
    };
    let maze = match args.wins {
        None => generate::scatter(&walls, args.seed),
        Some(wins) => {
            let bar = outcome::progress_bar(MAX_TRIES, "tries");
            let report = |Progress { tries, closest }| {
                bar.set_message(format!("(closest: {closest})"));
                bar.set_position(tries as u64);
            };
            Generator::within(walls, args.seed, wins).and_then(|generator| generator.finish(report))
        }
    };
    match maze {
        Ok(maze) => outcome::print(Level::new(maze).write(Format::Text)),
        Err(error @ GenerateError::Size { .. }) => Err(Failure::Usage(error.to_string())),
        Err(error) => Err(Failure::because(error)),
    }
}

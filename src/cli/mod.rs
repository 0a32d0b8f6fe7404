//! The command line. Each subcommand has a module of its own.

mod check;
mod completions;
mod convert;
#[cfg(feature = "app")]
mod export;
mod generate;
mod judge;
mod link;
mod options;
mod outcome;
#[cfg(feature = "app")]
mod present;
mod solve;
#[cfg(feature = "app")]
mod talk_export;
mod watch;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

const EXAMPLES: &str = "\
Examples:
  maze-tac-toe                              Watch the search of the sample
  maze-tac-toe barn.txt --algorithm bfs     Watch a maze of your own, breadth-first
  maze-tac-toe solve < barn.txt             Print the count, as the judge expects
  maze-tac-toe judge solution.cpp           Find the smallest maze that a program gets wrong
  maze-tac-toe generate --size 15 --seed 1 --wins 42 > barn.txt
  maze-tac-toe link barn.txt --mode play --base https://example.org/maze/ --qr
  maze-tac-toe export sample -o sample.gif --seconds 20
  maze-tac-toe present                      Give the built-in talk";

/// Watch a state-space search solve Maze Tac Toe.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    watch: watch::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Print the number of winning boards
    Solve(solve::Args),
    /// Test a solution, and find the smallest maze that it fails
    Judge(judge::Args),
    /// Check levels, sets, talks and folders of them
    Check(check::Args),
    /// Write a level as RON or as the contest's text, or a folder as a set
    Convert(convert::Args),
    /// Print a labyrinth made from a seed
    Generate(generate::Args),
    /// Print a link to a level or a set, for a browser
    Link(link::Args),
    /// Render a PNG, GIF or MP4, worksheets as a PDF, or one page that holds the app, with no display
    #[cfg(feature = "app")]
    Export(export::Args),
    /// Give a talk
    #[cfg(feature = "app")]
    Present(present::Args),
    /// Print a shell's completions for this program
    Completions(completions::Args),
}

/// Runs the program.
pub fn run() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    crate::memory::share_one_heap_if_capped();
    let cli = Cli::try_parse().unwrap_or_else(|error| {
        // An error quotes its argument, so parse again with the arguments made safe to print on a terminal.
        let as_text = std::env::args_os().map(|word| crate::level::printable(&word.to_string_lossy()));
        Cli::try_parse_from(as_text).err().unwrap_or(error).exit()
    });
    outcome::exit_code(match cli.command {
        None => watch::run(cli.watch),
        Some(Command::Solve(args)) => solve::run(&args),
        Some(Command::Judge(args)) => judge::run(&args),
        Some(Command::Check(args)) => check::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Generate(args)) => generate::run(&args),
        Some(Command::Link(args)) => link::run(&args),
        #[cfg(feature = "app")]
        Some(Command::Export(args)) => export::run(&args),
        #[cfg(feature = "app")]
        Some(Command::Present(args)) => present::run(args),
        Some(Command::Completions(args)) => completions::run(&args),
    })
}

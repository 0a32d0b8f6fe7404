//! The `completions` subcommand, which prints a script that lets a shell complete subcommands, flags and their values.

use clap::CommandFactory;
use clap_complete::Shell;

use super::{
    Cli,
    outcome::{self, Outcome},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(super) fn run(args: &Args) -> Outcome {
    // The script goes to a buffer first, because clap_complete panics if a write fails, as one to a closed pipe does.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), env!("CARGO_PKG_NAME"), &mut script);
    // For Bash, clap_complete spells a hyphenated name in two ways, and so would complete nothing after a subcommand.
    outcome::print(String::from_utf8_lossy(&script).replace("maze__subcmd__tac__subcmd__toe", "maze__tac__toe"))
}

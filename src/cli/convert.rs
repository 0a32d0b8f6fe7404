//! The `convert` subcommand, which writes a level in the other format, or tidies it up in its own.

use std::path::{Path, PathBuf};

use super::outcome::{self, Outcome};
use crate::{file_system::SavePlan, save_format::levels, stage::words};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A path, `-` for standard input, a built-in level's name, or a link
    level: PathBuf,
    /// RON if it ends in .ron, and otherwise the contest's text; `-` is standard output
    out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let loaded = outcome::load(&args.level)?;
    let plan = SavePlan::new(&loaded.level, &args.out, levels::format_for(&args.out));
    if args.out == Path::new("-") {
        return outcome::print(plan.text()?);
    }
    outcome::refuse_to_replace(&args.out, args.force)?;
    plan.write()?;
    let left_out = (!loaded.extras.is_empty()).then(|| format!("This leaves out {}.", words::listed(&loaded.extras)));
    plan.concerns.iter().chain(&left_out).for_each(|concern| outcome::print_to_stderr(format!("note: {concern}")));
    Ok(())
}

//! The `convert` subcommand, which writes a level in the other format, or tidies it up in its own. It writes
//! a set or a folder as one file with every level inside it.

use std::path::{Path, PathBuf};

use super::outcome::{self, Failure, Outcome};
use crate::{
    file_system::{self, Levels, SavePlan},
    level::{Format, Loaded},
    save_format::levels,
    set,
    stage::{LevelSet, words},
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level, a set or a folder: a path, `-` for standard input, a built-in name, or a link
    level: PathBuf,
    /// RON if it ends in .ron, and otherwise the contest's text; `-` is standard output
    out: PathBuf,
    /// Replace OUT if it exists
    #[arg(long)]
    force: bool,
}

pub(super) fn run(args: &Args) -> Outcome {
    let levels = if file_system::is_folder_of_levels(&args.level) {
        Levels::Set(file_system::folder_as_set(&args.level)?)
    } else {
        file_system::levels_named(&args.level)?
    };
    match outcome::warned(levels) {
        Levels::One(loaded, _) => convert_level(&loaded, args),
        Levels::Set(loaded) => convert_set(&loaded.set, args),
    }
}

fn convert_set(set: &LevelSet, args: &Args) -> Outcome {
    let text = set::write(set, false).map_err(Failure::because)?;
    if args.out == Path::new("-") {
        return outcome::print(text);
    } else if levels::format_for(&args.out) != Format::Ron {
        return Err(Failure::because("the contest's text holds only one maze, so a set's file must end in .ron"));
    }
    outcome::refuse_to_replace(&args.out, args.force)?;
    outcome::write_file(&args.out, text.as_bytes())
}

fn convert_level(loaded: &Loaded, args: &Args) -> Outcome {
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

//! The `link` subcommand, which prints a link to a level and a view, and on request its QR code.

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use super::{
    options::{PAGE_VARIABLE, PageArgs, StageArgs},
    outcome::{self, Failure, Outcome},
};
use crate::{
    file_system,
    link::{self, Qr},
    stage::{Scene, Search, SiteAddress, Target},
};

/// The terminal codes that turn black on white on, and off again. A QR code is drawn so whatever the terminal's own
/// colours, because not every scanner reads a negative.
const BLACK_ON_WHITE: [&str; 2] = ["\x1b[38;5;16;48;5;231m", "\x1b[0m"];

#[derive(clap::Args)]
pub(super) struct Args {
    /// A level, a set or a folder: a path, `-` for standard input, a built-in name, or a link
    level: PathBuf,
    #[command(flatten)]
    page: PageArgs,
    /// Also draw the link as a QR code
    #[arg(long)]
    qr: bool,
    #[command(flatten)]
    stage: StageArgs,
    /// Start paused at this position, or at `end`
    #[arg(long, value_name = "POSITION", value_parser = link::target)]
    at: Option<Target>,
}

pub(super) fn run(args: &Args) -> Outcome {
    args.stage.search.applied_to(Search::default())?;
    let host = args.page.host()?;
    let scene = args.stage.applied_to(&file_system::scene_or_folder_named(&args.level)?)?;
    if !link::is_whole(&scene.subject) {
        outcome::print_to_stderr("note: the link holds only the start of the level's name or description");
    }
    let text = link::write(&Scene { at: args.at.or(scene.at), ..scene }, host.site_address());
    link::check_length(&text).map_err(|why| {
        Failure::because(format!("{why}\nHand it out as a file, which `convert` writes as .ron and `export` as .html."))
    })?;
    outcome::print(format!("{text}\n"))?;
    if host.site_address().is_none() {
        outcome::print_to_stderr(format!(
            "note: this is only the end of a link, which can be pasted into the app. For a page to put before it, run `web/serve`, or host what \
             `web/build` writes; then give its address with `--base` or {PAGE_VARIABLE}"
        ));
    }
    if !args.qr {
        return Ok(());
    }
    if host.site_address().is_some_and(SiteAddress::is_local) {
        outcome::print_to_stderr("warning: no phone can open this code, since its address is local to this device");
    }
    let code = Qr::of(&text).ok_or_else(|| Failure::because("the link is too long for a QR code"))?;
    outcome::print_in_colour(draw_qr(&code, if io::stdout().is_terminal() { BLACK_ON_WHITE } else { [""; 2] }))
}

/// Draws `code` as text, with each line between `start` and `end`. Each character shows two of the code's squares, one
/// above the other.
fn draw_qr(code: &Qr, [start, end]: [&str; 2]) -> String {
    let pair = |row: usize, column: usize| match (code.is_dark(row, column), code.is_dark(row + 1, column)) {
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let line = |row| format!("{start}{}{end}\n", (0..code.side()).map(|column| pair(row, column)).collect::<String>());
    (0..code.side()).step_by(2).map(line).collect()
}

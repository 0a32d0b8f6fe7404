//! Opens the window, which is what the program does when it is given no subcommand.

use std::path::{Path, PathBuf};

use super::{
    options::{self, BoardsArgs, PageArgs, StageArgs},
    outcome::{self, Failure, Outcome},
    solve,
};
use crate::{
    file_system::{self, ProgressFile},
    link::{self, Linked},
    stage::{
        Arrival, DisplayAction, DocumentAction, HostAction, Mode, Notice, Overlay, Pace, Scene, Search, Stage, Target,
    },
};

#[derive(clap::Args)]
#[group(id = "watch")]
pub(super) struct Args {
    /// A level, a set, a folder of levels, `-` for standard input, a built-in name, or a link [default: sample]
    #[arg(value_name = "LEVEL or FOLDER")]
    level: Option<PathBuf>,
    #[command(flatten)]
    stage: StageArgs,
    #[command(flatten)]
    boards: BoardsArgs,
    /// Start paused at this position, or at `end`
    #[arg(long, value_name = "POSITION", value_parser = link::target)]
    at: Option<Target>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = options::size)]
    size: Option<[u32; 2]>,
    #[command(flatten)]
    page: PageArgs,
    /// Play at full speed for this long, print the frame times, and quit
    #[arg(long, value_name = "SECONDS")]
    frame_report: Option<u32>,
}

pub(super) fn run(args: Args) -> Outcome {
    args.stage.search.applied_to(Search::default())?;
    let host = args.page.host()?;
    let mut stage = match &args.level {
        Some(path) if path.is_dir() => showing_folder(path, &args)?,
        Some(name) => showing(&file_system::scene_named(name)?, &args)?,
        None => {
            let mut scene = Scene::opening();
            if args.stage.names_search_or_view() || args.at.is_some() {
                scene.searches = vec![Search::default()];
            }
            showing(&Linked { scene, warnings: Vec::new() }, &args)?
        }
    };
    stage.apply(HostAction::Set(host));
    args.boards.mark(&mut stage)?;

    let wins = stage.results().wins().map(<[_]>::to_vec);
    // If no window can be opened, the answer is still printed to the terminal, unless it is hidden.
    open(stage, &args).map_err(|missing| {
        let _ = outcome::print(wins.as_deref().map(solve::drawn).unwrap_or_default());
        Failure::because(missing)
    })
}

/// Returns how the user started the app, which decides how the puzzle's rules are introduced. Returns `None`, for no
/// introduction, if the arguments ask for something specific, or for the talk, which states the rules itself.
fn arrival(args: &Args, stage: &Stage) -> Option<Arrival> {
    match &args.level {
        _ if args.frame_report.is_some() || stage.jobs().to_run().next().is_some() => None,
        Some(path) if path.is_dir() => None,
        Some(name) => Some(if file_system::is_link(name) { Arrival::ByLink } else { Arrival::WithLevel }),
        None => (args.at.is_none() && args.boards.my_boards.is_none() && stage.mode() == Mode::Watch)
            .then_some(Arrival::WithNoLevel),
    }
}

#[cfg(feature = "app")]
fn open(stage: Stage, args: &Args) -> Result<(), String> {
    use crate::app::desktop::{self, Screen, WindowOptions};

    let arrival = arrival(args, &stage);
    desktop::open_window(
        stage,
        WindowOptions { size: args.size, screen: Screen::default(), arrival, frame_report: args.frame_report },
    )
}

#[cfg(not(feature = "app"))]
fn open(_: Stage, _: &Args) -> Result<(), String> {
    Err("this build has no window\nBuild it with the default feature `app`.".to_owned())
}

fn showing(linked: &Linked, args: &Args) -> Outcome<Stage> {
    let scene = args.stage.applied_to(linked)?;
    // A frame report measures steady play unless it is asked for a story.
    let pace = if args.frame_report.is_some() { Pace::Steady } else { Pace::Guided };
    let progress = ProgressFile::usual().read().map_err(|error| outcome::print_to_stderr(error.into_warning()));
    let mut stage = Stage::resuming(progress.unwrap_or_default(), pace, Scene { at: args.at.or(scene.at), ..scene });
    if let Some(notice) = Notice::of_warnings(&linked.warnings) {
        stage.apply(DisplayAction::Notify(notice));
    }
    Ok(stage)
}

/// Returns an initial app state that shows a folder's first valid level, with the level picker open over it.
fn showing_folder(path: &Path, args: &Args) -> Outcome<Stage> {
    let cards = file_system::read_folder(path)?.finish();
    let first = cards.iter().find(|item| item.level().is_some()).unwrap_or(&cards[0]);
    let mut stage = showing(&file_system::scene_named(first.origin.path().unwrap_or(path))?, args)?;
    stage.apply(DocumentAction::SetFolder(cards.into()));
    stage.apply(DisplayAction::OpenOverlay(Overlay::Levels));
    Ok(stage)
}

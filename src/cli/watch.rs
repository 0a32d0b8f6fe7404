//! With no subcommand: the window.

use std::path::{Path, PathBuf};

use super::{
    options::{self, BoardsArgs, PageArgs, StageArgs},
    outcome::{self, Failure, Outcome},
    solve,
};
use crate::{
    content, files,
    link::{self, Linked},
    stage::{
        Arrival, DocumentAction, HostAction, Mode, Notice, Overlay, SAMPLE, Scene, Search, Stage, Target, ViewAction,
    },
};

#[derive(clap::Args)]
#[group(id = "watch")]
pub(super) struct Args {
    /// A level file, a folder of them, `-` for standard input, a built-in level's name, or a link [default: sample]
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
    args.stage.search.over(Search::default())?;
    let host = args.page.host()?;
    let mut stage = match &args.level {
        Some(path) if path.is_dir() => folder(path, &args)?,
        Some(name) => showing(&files::scene_named(name)?, &args)?,
        None => {
            let (loaded, origin) = content::built_in(SAMPLE).expect("the sample is built in");
            showing(&content::scene_of(loaded, origin), &args)?
        }
    };
    stage.apply(HostAction::Set(host));
    args.boards.mark(&mut stage)?;

    let wins = stage.figures().wins().map(<[_]>::to_vec);
    // With no window to be had, the terminal still gets the answer, unless it is hidden.
    open(stage, &args).map_err(|missing| {
        let _ = outcome::print(wins.as_deref().map(solve::drawn).unwrap_or_default());
        Failure::because(missing)
    })
}

/// There is none for someone who knows what they have come for, or for the talk, which states the rules itself.
fn arrival(args: &Args, stage: &Stage) -> Option<Arrival> {
    match &args.level {
        _ if args.frame_report.is_some() || stage.jobs().to_run().next().is_some() => None,
        Some(name) => files::is_link(name).then_some(Arrival::ByLink),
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
    let scene = args.stage.over(linked)?;
    let mut stage = Stage::showing(Scene { at: args.at.or(scene.at), ..scene });
    if let Some(notice) = Notice::of_warnings(&linked.warnings) {
        stage.apply(ViewAction::Notify(notice));
    }
    Ok(stage)
}

/// The level picker, over the folder's first good level.
fn folder(path: &Path, args: &Args) -> Outcome<Stage> {
    let cards = files::read_folder(path)?.finish();
    let first = cards.iter().find(|item| item.level().is_some()).unwrap_or(&cards[0]);
    let mut stage = showing(&files::scene_named(first.origin.path().unwrap_or(path))?, args)?;
    stage.apply(DocumentAction::SetFolder(cards.into()));
    stage.apply(ViewAction::OpenOverlay(Overlay::Levels));
    Ok(stage)
}

//! The `present` subcommand, which gives a talk on screen, or exports it.

use std::{num::NonZeroUsize, path::PathBuf, sync::Arc};

use super::{
    options::{self, PageArgs},
    outcome::{Failure, Outcome},
    talk_export::{Export, Format},
};
use crate::{
    app::desktop::{self, Screen, WindowOptions},
    file_system,
    stage::{DisplayAction, HostAction, Paper, SpeakerAction, Stage, Theme},
    talk,
};

#[derive(clap::Args)]
pub(super) struct Args {
    /// A talk file [default: the built-in talk]
    talk: Option<PathBuf>,
    /// Start at this beat
    #[arg(long, value_name = "N", default_value = "1")]
    beat: NonZeroUsize,
    /// Fill this monitor, counted from 1 [default: the one that is not the primary]
    #[arg(long, value_name = "N", conflicts_with = "windowed")]
    monitor: Option<NonZeroUsize>,
    /// Use a window instead of the full screen
    #[arg(long)]
    windowed: bool,
    /// Open the presenter's window even with one monitor
    #[arg(long)]
    presenter: bool,
    /// The size in pixels of the window or of the exported pictures
    #[arg(long, value_name = "WxH", value_parser = options::size)]
    size: Option<[u32; 2]>,
    /// The light theme is for washed-out projectors [default: the one last chosen in a window, or dark]
    #[arg(long, value_parser = options::named::<Theme>())]
    theme: Option<Theme>,
    #[command(flatten)]
    page: PageArgs,
    /// Instead, write the talk as a .pdf, an .mp4, one .html that runs from disk, or a folder of PNGs
    #[arg(long, value_name = "FILE or FOLDER", conflicts_with_all = ["monitor", "windowed", "presenter"])]
    export: Option<PathBuf>,
    /// Put the notes under each picture of a .pdf
    #[arg(long, requires = "export")]
    notes: bool,
    /// The paper of a .pdf with notes [default: a4]
    #[arg(long, value_parser = options::named::<Paper>(), requires = "notes")]
    paper: Option<Paper>,
    /// The maze-tac-toe.html to put the talk in [default: the one beside the program, or in target/web]
    #[arg(long = "page", value_name = "FILE", requires = "export")]
    one_file_page: Option<PathBuf>,
    /// Replace what is there already
    #[arg(long, requires = "export")]
    force: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let format = args.export.as_deref().map(Format::of);
    if args.notes && format != Some(Format::Pdf) {
        return Err(Failure::Usage("`--notes` is for a deck that ends in .pdf".to_owned()));
    } else if args.one_file_page.is_some() && format != Some(Format::Page) {
        return Err(Failure::Usage("`--page` is for an export that ends in .html".to_owned()));
    } else if format == Some(Format::Page) && (args.beat.get() > 1 || args.size.is_some() || args.theme.is_some()) {
        return Err(Failure::Usage(
            "an .html export is the whole app, so it takes no `--beat`, `--size` or `--theme`".to_owned(),
        ));
    }
    let talk = Arc::new(args.talk.as_deref().map_or_else(|| Ok(talk::built_in().finish()), file_system::talk_at)?);
    let beats = talk.beats.len();
    if args.beat.get() > beats {
        return Err(Failure::because(format!("there is no beat {}: this talk has {beats}", args.beat)));
    }
    let mut stage = Stage::giving(talk.clone(), args.beat.get() - 1);
    if let Some(theme) = args.theme {
        stage.apply(DisplayAction::SetTheme(theme));
    }
    stage.apply(HostAction::Set(args.page.host()?));
    if let Some(path) = &args.export {
        let page = args.one_file_page.as_deref();
        let export = Export {
            path,
            size: args.size,
            notes: args.notes.then(|| args.paper.unwrap_or_default()),
            page,
            force: args.force,
        };
        return export.run(stage, &talk, args.beat.get() - 1);
    }
    stage.apply(SpeakerAction::ShowPresenter(args.presenter));
    let screen =
        if args.windowed { Screen::Window } else { Screen::Full(args.monitor.map(|monitor| monitor.get() - 1)) };
    desktop::open_window(stage, WindowOptions { size: args.size, screen, ..WindowOptions::default() })
        .map_err(Failure::because)
}

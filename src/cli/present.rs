//! `present`: a talk, on screen or as a deck of pictures.

use std::{
    fs,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    options::{self, PageArgs},
    outcome::{self, Failure, Outcome},
};
use crate::{
    app::desktop::{self, Screen, WindowOptions, export::Exporter, paper, startup_checks},
    files,
    stage::{HostAction, SpeakerAction, Stage, TalkAction, Theme, ViewAction},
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
    /// Instead, write each beat's end: as a page of a .pdf, or as a PNG in a folder
    #[arg(long, value_name = "PDF or FOLDER", conflicts_with_all = ["monitor", "windowed", "presenter"])]
    export: Option<PathBuf>,
    /// Put the notes under each picture of a .pdf
    #[arg(long, requires = "export")]
    notes: bool,
    /// Replace what is there already
    #[arg(long, requires = "export")]
    force: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    if args.notes && !args.export.as_deref().is_some_and(is_pdf) {
        return Err(Failure::Usage("`--notes` is for a deck that ends in .pdf".to_owned()));
    }
    let talk = Arc::new(args.talk.as_deref().map_or_else(|| Ok(talk::built_in().finish()), files::talk_at)?);
    let beats = talk.beats.len();
    if args.beat.get() > beats {
        return Err(Failure::because(format!("there is no beat {}: this talk has {beats}", args.beat)));
    }
    let mut stage = Stage::giving(talk, args.beat.get() - 1);
    if let Some(theme) = args.theme {
        stage.apply(ViewAction::SetTheme(theme));
    }
    stage.apply(HostAction::Set(args.page.host()?));
    match &args.export {
        Some(path) if is_pdf(path) => return export_pdf(stage, path, &args),
        Some(folder) => return export(stage, folder, beats, &args),
        None => {}
    }
    stage.apply(SpeakerAction::ShowPresenter(args.presenter));
    let screen =
        if args.windowed { Screen::Window } else { Screen::Full(args.monitor.map(|monitor| monitor.get() - 1)) };
    desktop::open_window(stage, WindowOptions { size: args.size, screen, ..WindowOptions::default() })
        .map_err(Failure::because)
}

fn is_pdf(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) && !path.is_dir()
}

fn export_pdf(stage: Stage, path: &Path, args: &Args) -> Outcome {
    outcome::refuse_to_replace(path, args.force)?;
    let size = args.size.unwrap_or(paper::USUAL_SIZE);
    startup_checks::graphics(size).map_err(Failure::because)?;
    outcome::save_pdf(paper::deck(stage, size, args.notes), path, "beats")
}

fn export(mut stage: Stage, folder: &Path, beats: usize, args: &Args) -> Outcome {
    let digits = beats.to_string().len().max(2);
    let paths: Vec<_> =
        (args.beat.get()..=beats).map(|beat| folder.join(format!("beat-{beat:0digits$}.png"))).collect();
    paths.iter().try_for_each(|path| outcome::refuse_to_replace(path, args.force))?;
    let mut exporter = Exporter::new(&stage, args.size.unwrap_or(paper::USUAL_SIZE), None).map_err(Failure::Work)?;
    fs::create_dir_all(folder).map_err(|error| files::failure(folder, "make that folder", &error))?;
    let bar = outcome::progress_bar(paths.len(), "beats");
    for path in bar.wrap_iter(paths.iter()) {
        stage.apply(TalkAction::Finish);
        exporter.save_png(&stage, path).map_err(Failure::Work)?;
        stage.apply(TalkAction::Next);
    }
    Ok(())
}

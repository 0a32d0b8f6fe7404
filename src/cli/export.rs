//! `export`: a picture or a film of a search, or a worksheet.

use std::path::PathBuf;

use super::{
    options::{self, BoardsArgs, StageArgs},
    outcome::{self, Failure, Outcome},
};
use crate::{
    app::desktop::{
        export::{Exporter, Film, FilmFormat},
        paper,
    },
    files, link, solver,
    stage::{Mode, Panel, Scene, Search, Stage, Subject, Target, Timeline, Transport, Unit, View},
};

const IS_TALK: &str = "this link is to the talk, which `present --export` renders";
const LONGEST_FILM: f32 = 600.0;
/// Past this many boards, a whole gallery needs more than 1920×1080 to be read.
const BOARDS_IN_FULL_HD: usize = 600;

#[derive(Clone, Copy, clap::ValueEnum)]
enum PanelName {
    Maze,
    Board,
    Gallery,
}

#[derive(clap::Args)]
pub(super) struct Args {
    /// A path, `-` for standard input, a built-in level's name, or a link
    level: PathBuf,
    /// A .png, .gif or .mp4 file, or a .pdf for a worksheet. MP4 needs ffmpeg
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// In pixels [default: 1920x1080; 1280x720 for a GIF; a panel's own shape]
    #[arg(long, value_name = "WxH", value_parser = options::size)]
    size: Option<[u32; 2]>,
    /// The position that a picture shows and a film ends on [default: end]
    #[arg(long, value_name = "POSITION", value_parser = link::target)]
    at: Option<Target>,
    /// A film's length, its final hold included [default: as long as the window takes]
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<f32>,
    /// Only this panel. The gallery then holds every board
    #[arg(long)]
    panel: Option<PanelName>,
    #[command(flatten)]
    stage: StageArgs,
    #[command(flatten)]
    boards: BoardsArgs,
    /// Replace FILE if it exists
    #[arg(long)]
    force: bool,
}

fn seconds(text: &str) -> Result<f32, String> {
    text.parse()
        .ok()
        .filter(|seconds| (1.0..=LONGEST_FILM).contains(seconds))
        .ok_or(format!("a film is from 1 to {LONGEST_FILM} seconds long"))
}

pub(super) fn run(args: &Args) -> Outcome {
    let ending = args.output.extension().map(|ending| ending.to_string_lossy().to_lowercase());
    let film = match ending.as_deref() {
        Some("png") if args.seconds.is_some() => {
            return Err(Failure::Usage("`--seconds` is for a .gif or .mp4; a .png takes `--at`".to_owned()));
        }
        Some("pdf") => return worksheet(args),
        Some("png") => None,
        Some("gif") => Some(FilmFormat::Gif),
        Some("mp4") => Some(FilmFormat::Mp4),
        _ => {
            return Err(Failure::Usage(format!(
                "{} must end in .png, .gif or .mp4, or in .pdf for a worksheet",
                args.output.display()
            )));
        }
    };
    args.stage.search.over(Search::default())?;
    let scene = args.stage.over(&files::scene_named(&args.level)?)?;
    if matches!(scene.subject, Subject::Talk(_)) {
        return Err(Failure::because(IS_TALK));
    }
    if film.is_some() && scene.mode != Mode::Watch {
        return Err(Failure::Usage("a film is of the search, so it needs `--mode watch`".to_owned()));
    }
    let at = args.at.or(scene.at).unwrap_or(Target::End);
    let mut stage = Stage::showing(Scene { at: None, ..scene });
    args.boards.mark(&mut stage)?;
    outcome::refuse_to_replace(&args.output, args.force)?;
    stage.editor().aim().into_iter().for_each(|aim| aim.complete());
    if stage.lanes().any(|lane| lane.rules().is_mistake()) {
        stage.watch().complete();
        stage.shortfall().map_or(Ok(()), |why| Err(Failure::because(why)))?;
        // Only now is it known which lane is the longest.
        stage.apply(Transport::Seek(Target::Start));
    }
    if let (Target::Position(position), Timeline { unit, length, .. }) = (at, stage.timeline())
        && position.get() > length
    {
        return Err(Failure::because(match unit {
            Unit::State => format!("there is no position {}: this search runs from 1 to {length}", position.get()),
            _ => format!("there is no {} {}: there are {length}", unit.name(), position.get()),
        }));
    }

    let panel = args.panel.map(|name| match name {
        PanelName::Maze => Panel::Maze,
        PanelName::Board => Panel::Board,
        PanelName::Gallery => Panel::Gallery,
    });
    let size = args.size.unwrap_or_else(|| usual_size(&stage, panel, film));
    let mut exporter = Exporter::new(&stage, size, panel).map_err(Failure::Work)?;
    let Some(format) = film else {
        stage.apply(Transport::Pause);
        stage.apply(Transport::Seek(at));
        return exporter.save_png(&stage, &args.output).map_err(Failure::Work);
    };
    let film = Film::new(stage, at, args.seconds, format);
    let bar = outcome::progress_bar(film.frames(), "frames");
    film.save(&mut exporter, &args.output, || bar.inc(1)).map_err(Failure::Work)
}

fn worksheet(args: &Args) -> Outcome {
    if args.size.is_some() || args.at.is_some() || args.seconds.is_some() || args.panel.is_some() {
        return Err(Failure::Usage("a worksheet takes none of `--size`, `--at`, `--seconds` and `--panel`".to_owned()));
    }
    if args.boards.my_boards.is_some() {
        return Err(Failure::Usage("`--my-boards` is for a picture or a film".to_owned()));
    }
    let scene = args.stage.over(&files::scene_named(&args.level)?)?;
    let Subject::Level(level, origin) = scene.subject else {
        return Err(Failure::because(IS_TALK));
    };
    outcome::refuse_to_replace(&args.output, args.force)?;
    let title = origin.title(Some(&level));
    outcome::save_pdf(paper::worksheet(level, title, !scene.hides_answer), &args.output, "answers")
}

fn usual_size(stage: &Stage, panel: Option<Panel>, film: Option<FilmFormat>) -> [u32; 2] {
    let [width, height] = if film == Some(FilmFormat::Gif) { [1280, 720] } else { [1920, 1080] };
    match panel {
        Some(Panel::Maze) if matches!(stage.view_on_show(), View::Maze | View::FastCount) => {
            let shape = stage.maze().columns() as f32 / stage.maze().rows() as f32;
            [((height as f32 * shape) as u32).clamp(height / 2, width), height]
        }
        Some(Panel::Board) => [height, height],
        Some(Panel::Gallery) if film.is_none() && solver::count(stage.maze()).count() > BOARDS_IN_FULL_HD => {
            [width * 2, height * 2]
        }
        _ => [width, height],
    }
}

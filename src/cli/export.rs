//! The `export` subcommand, which renders a picture or a film of a search, its subtitles, worksheets, or a page.

use std::path::{Path, PathBuf};

use super::{
    options::{self, BoardsArgs, StageArgs},
    outcome::{self, Failure, Outcome},
};
use crate::{
    app::desktop::{
        export::{Exporter, Film, FilmFormat},
        pdf,
    },
    file_system, link,
    save_format::page,
    solver,
    stage::{
        LevelSet, Mode, NewBeat, Pace, PanelName, Paper, Scene, Search, Stage, Story, StoryAction, Subject, Target,
        Timeline, Transport, Unit,
    },
    talk,
};

const TALK_LINK_ERROR: &str = "this link is to the talk, which `present --export` renders";
/// The maximum length of an exported film, in seconds.
const LONGEST_FILM: f32 = 600.0;
/// The maximum number of winning boards that are legible in one 1920×1080 picture. With more, a picture of them all is
/// exported at twice the size by default.
const BOARDS_IN_FULL_HD: usize = 600;

#[derive(Clone, Copy, clap::ValueEnum)]
enum SoloPanel {
    Maze,
    Board,
    Gallery,
}

#[derive(clap::Args)]
pub(super) struct Args {
    /// A path, `-` for standard input, a built-in name, or a link. A .pdf or an .html also takes a set or a folder
    level: PathBuf,
    /// A .png, .gif or .mp4 file, a .vtt for a story's subtitles, a .ron for the story as a talk, a .pdf for worksheets, or an .html that holds the app. MP4 needs ffmpeg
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
    panel: Option<SoloPanel>,
    #[command(flatten)]
    stage: StageArgs,
    #[command(flatten)]
    boards: BoardsArgs,
    /// The paper of a .pdf [default: a4]
    #[arg(long, value_parser = options::named::<Paper>())]
    paper: Option<Paper>,
    /// The maze-tac-toe.html to put the levels in [default: the one beside the program, or in target/web]
    #[arg(long, value_name = "FILE")]
    page: Option<PathBuf>,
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
        Some(ending) if args.paper.is_some() && ending != "pdf" => {
            return Err(Failure::Usage("`--paper` is for a .pdf".to_owned()));
        }
        Some("html" | "htm") => return one_page(args),
        _ if args.page.is_some() => return Err(Failure::Usage("`--page` is for an .html".to_owned())),
        Some("pdf") => return worksheets(args),
        Some("vtt") => return story_as_text(args, |_, story| story.tracks().subtitles()),
        Some("ron") => return story_as_text(args, |stage, story| draft(stage, story, &args.output)),
        Some("png") => None,
        Some("gif") => Some(FilmFormat::Gif),
        Some("mp4") => Some(FilmFormat::Mp4),
        _ => {
            return Err(Failure::Usage(format!(
                "{} must end in .png, .gif or .mp4, or in .pdf for a worksheet or .html for a page, or in .vtt for subtitles or .ron for a talk",
                args.output.display()
            )));
        }
    };
    let scene = scene(args)?;
    let is_story = scene.pace == Some(Pace::Guided) && scene.mode == Mode::Watch;
    if is_story && args.seconds.is_some() {
        return Err(Failure::Usage(
            "a story takes as long as its captions need, so `--seconds` needs `--pace steady`".to_owned(),
        ));
    }
    if film.is_some() && scene.mode != Mode::Watch {
        return Err(Failure::Usage("a film is of the search, so it needs `--mode watch`".to_owned()));
    }
    let at = args.at.or(scene.at).unwrap_or(Target::End);
    let mut stage = Stage::showing(Scene { at: None, ..scene });
    args.boards.mark(&mut stage)?;
    outcome::refuse_to_replace(&args.output, args.force)?;
    stage.editor().mistake_counter().into_iter().for_each(|counter| counter.complete());
    if is_story || stage.lanes().any(|lane| lane.rules().is_mistake()) {
        stage.watch().complete();
        stage.apply(StoryAction::OfferNothing);
        stage.out_of_memory_error().map_or(Ok(()), |why| Err(Failure::because(why)))?;
        // Only now is it known which lane is the longest.
        stage.apply(Transport::Seek(Target::Start));
    }
    if let (Target::Position(position), Timeline { unit, length, .. }) = (at, stage.timeline())
        && position.get() > length
    {
        return Err(Failure::because(match unit {
            Unit::STATE | Unit::CELL => {
                format!("there is no position {}: this search runs from 1 to {length}", position.get())
            }
            _ => format!("there is no {} {}: there are {length}", unit.name, position.get()),
        }));
    }

    let panel = args.panel.map(|name| match name {
        SoloPanel::Maze => PanelName::Maze,
        SoloPanel::Board => PanelName::Board,
        SoloPanel::Gallery => PanelName::Gallery,
    });
    let size = args.size.unwrap_or_else(|| default_size(&stage, panel, film));
    let mut exporter = Exporter::new(&stage, size, panel).map_err(Failure::Work)?;
    let Some(format) = film else {
        stage.apply(Transport::Pause);
        stage.apply(Transport::Seek(at));
        return exporter.save_png(&stage, &args.output).map_err(Failure::Work);
    };
    let film = match story_until(&stage, at) {
        Some(story) => Film::of_story(stage, story, format),
        None => Film::new(stage, at, args.seconds, format),
    };
    let bar = outcome::progress_bar(film.frames(), "frames");
    film.save(&mut exporter, &args.output, || bar.inc(1)).map_err(Failure::Work)
}

/// Returns the scene of the level or the set and the flags. It fails for a link to the talk.
fn scene_of_levels(args: &Args) -> Outcome<Scene> {
    args.stage.search.applied_to(Search::default())?;
    let scene = args.stage.applied_to(&file_system::scene_or_folder_named(&args.level)?)?;
    if matches!(scene.subject, Subject::Talk(_)) { Err(Failure::because(TALK_LINK_ERROR)) } else { Ok(scene) }
}

/// Returns the scene of the level and the flags. It fails for anything but one level.
fn scene(args: &Args) -> Outcome<Scene> {
    let scene = scene_of_levels(args)?;
    if matches!(scene.subject, Subject::Set(..)) {
        return Err(Failure::because("a set or a folder is exported as a .pdf or an .html; a picture is of one level"));
    }
    Ok(scene)
}

/// Returns the story that `stage` is telling, up to the end of the beat that gets to `end`, or `None` if it is telling
/// none. The stage's searches must have been recorded.
fn story_until(stage: &Stage, end: Target) -> Option<Story> {
    let mut stage = stage.clone();
    stage.apply(Transport::Seek(end));
    let moment = stage.moment()?;
    let mut story = moment.story.clone();
    story.beats.truncate(story.beat_at(moment.seconds) + 1);
    Some(story)
}

/// Returns `story`, which `stage` is telling, as the text of a talk that is to be saved as `path`.
fn draft(stage: &Stage, story: &Story, path: &Path) -> String {
    let beats = NewBeat::of_story(stage, story.seconds());
    talk::draft(&stage.document().title(), &beats, &file_system::level_for_talk(path, &beats[0].scene))
}

/// Saves the text that `write` makes of the story, which needs no GPU.
fn story_as_text(args: &Args, write: impl Fn(&Stage, &Story) -> String) -> Outcome {
    if args.size.is_some() || args.seconds.is_some() || args.panel.is_some() || args.boards.my_boards.is_some() {
        return Err(Failure::Usage(
            "subtitles and talks take none of `--size`, `--seconds`, `--panel` and `--my-boards`".to_owned(),
        ));
    }
    let scene = scene(args)?;
    if args.stage.pace == Some(Pace::Steady) || scene.mode != Mode::Watch {
        return Err(Failure::Usage(
            "subtitles and talks are of the story, so they need `--pace guided` and `--mode watch`".to_owned(),
        ));
    }
    outcome::refuse_to_replace(&args.output, args.force)?;
    let at = args.at.or(scene.at).unwrap_or(Target::End);
    let stage = Stage::showing(Scene { at: None, pace: Some(Pace::Guided), ..scene });
    stage.watch().complete();
    let story = story_until(&stage, at).ok_or_else(|| Failure::because("this view has no story"))?;
    outcome::write_file(&args.output, write(&stage, &story).as_bytes())
}

fn one_page(args: &Args) -> Outcome {
    if args.size.is_some() || args.seconds.is_some() || args.panel.is_some() || args.boards.my_boards.is_some() {
        return Err(Failure::Usage(
            "a page takes none of `--size`, `--seconds`, `--panel` and `--my-boards`".to_owned(),
        ));
    }
    let scene = scene_of_levels(args)?;
    outcome::refuse_to_replace(&args.output, args.force)?;
    if !link::is_whole(&scene.subject) {
        outcome::print_to_stderr("note: the page holds only the start of a long name or description");
    }
    let scene = Scene { at: args.at.or(scene.at), ..scene };
    let page = file_system::filled_page(args.page.as_deref(), |empty| page::with_scene(empty, &scene))?;
    outcome::write_file(&args.output, page.as_bytes())
}

fn worksheets(args: &Args) -> Outcome {
    if args.size.is_some() || args.at.is_some() || args.seconds.is_some() || args.panel.is_some() {
        return Err(Failure::Usage("a worksheet takes none of `--size`, `--at`, `--seconds` and `--panel`".to_owned()));
    }
    if args.boards.my_boards.is_some() {
        return Err(Failure::Usage("`--my-boards` is for a picture or a film".to_owned()));
    }
    let scene = scene_of_levels(args)?;
    let set = match scene.subject {
        Subject::Level(level, origin) => LevelSet::of_one(&level, origin.title(Some(&level))),
        Subject::Set(set, _) => set,
        Subject::Talk(_) => return Err(Failure::because(TALK_LINK_ERROR)),
    };
    outcome::refuse_to_replace(&args.output, args.force)?;
    let job = pdf::worksheets(set, args.paper.unwrap_or_default(), !scene.hides_answer);
    outcome::save_pdf(job, &args.output, "levels")
}

/// Returns the width and height of an export, in pixels, for when `--size` is not given.
fn default_size(stage: &Stage, panel: Option<PanelName>, film: Option<FilmFormat>) -> [u32; 2] {
    let [width, height] = if film == Some(FilmFormat::Gif) { [1280, 720] } else { [1920, 1080] };
    match panel {
        Some(PanelName::Maze) if crate::ui::has_maze_shape(stage.view_on_show()) => {
            let shape = stage.maze().columns() as f32 / stage.maze().rows() as f32;
            [((height as f32 * shape) as u32).clamp(height / 2, width), height]
        }
        Some(PanelName::Board) => [height, height],
        Some(PanelName::Gallery) if film.is_none() && solver::count(stage.maze()).count() > BOARDS_IN_FULL_HD => {
            [width * 2, height * 2]
        }
        _ => [width, height],
    }
}

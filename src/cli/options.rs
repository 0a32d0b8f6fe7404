//! Flags that several subcommands share.

use std::{env, path::PathBuf, str::FromStr, sync::Arc};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::outcome::{self, Failure, Outcome};
use crate::{
    file_system::{self, SettingsFile},
    import::boards,
    link::{self, Lanes, Linked, Named},
    puzzle::{Board, Rules},
    solver::Algorithm,
    stage::{
        Host, Mode, Pace, Platform, Scene, Search, SiteAddress, Stage, Subject, Theme, View, WatchAction, why_no_route,
    },
};

/// The maximum width or height of a window or an export, in pixels.
const LONGEST_SIDE: u32 = 4096;
/// The environment variable that gives the address of the app's website, for links.
pub(super) const PAGE_VARIABLE: &str = "MAZE_TAC_TOE_PAGE";

/// Returns a clap parser that accepts the names of `T`'s values, which are the same names that links use.
pub(super) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES.iter().map(|&(name, _)| name)).try_map(|name| T::named(&name).ok_or("unknown"))
}

/// Parses a view's name. `--help` lists each view with its description.
fn view() -> impl TypedValueParser<Value = View> {
    let values = View::NAMES.iter().map(|&(name, view)| PossibleValue::new(name).help(view.description()));
    PossibleValuesParser::new(values).try_map(|name| View::named(&name).ok_or("unknown"))
}

#[derive(clap::Args)]
pub(super) struct SearchArgs {
    /// The search to run: depth-first, breadth-first, or one layer at a time
    #[arg(long, value_parser = named::<Algorithm>())]
    pub(super) algorithm: Option<Algorithm>,
    /// Make a classic mistake on purpose
    #[arg(long, value_parser = named::<Rules>())]
    mistake: Option<Rules>,
}

impl SearchArgs {
    /// Returns `search` with the algorithm and the deliberate bug that `--algorithm` and `--mistake` give, if they are
    /// set.
    pub(super) fn applied_to(&self, search: Search) -> Outcome<Search> {
        let search = Search {
            algorithm: self.algorithm.unwrap_or(search.algorithm),
            rules: self.mistake.unwrap_or(search.rules),
        };
        if !search.algorithm.runs_under(search.rules) {
            return Err(Failure::Usage(
                "`--mistake` needs `--algorithm dfs` or `bfs`: the flood relies on the correct rules".to_owned(),
            ));
        }
        Ok(search)
    }
}

/// What is on the stage at first.
#[derive(clap::Args)]
pub(super) struct StageArgs {
    #[command(flatten)]
    pub(super) search: SearchArgs,
    /// The view to start in [default: maze]
    #[arg(long, value_parser = view())]
    view: Option<View>,
    /// The winning board that the route view leads to, such as ......OOM [default: the first]
    #[arg(long, conflicts_with = "compare")]
    board: Option<Board>,
    /// Lanes side by side: two or three of dfs, bfs, flood and fast-count, such as dfs,fast-count or dfs,dfs:overwrite
    #[arg(long, value_name = "LANES", value_parser = link::lanes, conflicts_with_all = ["algorithm", "mistake"])]
    compare: Option<Lanes>,
    /// The mode to start in [default: watch]
    #[arg(long, value_parser = named::<Mode>())]
    mode: Option<Mode>,
    /// Tell the search as a story, or play its states at an even speed [default: guided, but steady in an export]
    #[arg(long, value_parser = named::<Pace>())]
    pub(super) pace: Option<Pace>,
    /// The light theme is for washed-out projectors [default: dark, or in a window the one last chosen]
    #[arg(long, value_parser = named::<Theme>())]
    theme: Option<Theme>,
    /// Show nothing that gives the count away
    #[arg(long)]
    hide_answer: bool,
}

impl StageArgs {
    /// Returns whether any flag chooses a search or a view.
    pub(super) fn names_search_or_view(&self) -> bool {
        let Self { search: SearchArgs { algorithm, mistake }, view, board, compare, .. } = self;
        algorithm.is_some() || mistake.is_some() || view.is_some() || board.is_some() || compare.is_some()
    }

    /// Returns `scene`, the level and view options to start with, after overriding it with these flags. Also prints the
    /// warnings, leaving out the number of winning boards if that is to be hidden.
    pub(super) fn applied_to(&self, Linked { scene, warnings }: &Linked) -> Outcome<Scene> {
        let (searches, fast_count_lane) = match &self.compare {
            Some(lanes) => (lanes.searches.clone(), lanes.fast_count),
            None if self.search.algorithm.is_none() && self.search.mistake.is_none() => {
                (scene.searches.clone(), scene.fast_count_lane)
            }
            None => (vec![self.search.applied_to(scene.searches[0])?], None),
        };
        let implied = if self.board.is_some() {
            Some(View::Route)
        } else if self.compare.is_some() && !scene.view.shows_search() {
            Some(View::Maze)
        } else {
            None
        };
        let view = self.view.or(implied).unwrap_or(scene.view);
        if self.board.is_some() && !view.leads_to_board() {
            return Err(Failure::Usage("`--board` needs `--view route`".to_owned()));
        }
        if self.compare.is_some() && !view.shows_search() {
            return Err(Failure::Usage("`--compare` needs `--view maze` or `layers`".to_owned()));
        }
        if let (Subject::Level(level, _), Some(board)) = (&scene.subject, self.board.or(scene.board))
            && let Some(why) = why_no_route(&level.maze, board)
        {
            return Err(Failure::because(why));
        }
        let scene = Scene {
            searches,
            fast_count_lane,
            view,
            board: self.board.or(scene.board),
            mode: self.mode.unwrap_or(scene.mode),
            pace: self.pace.or(scene.pace),
            theme: self.theme.or(scene.theme),
            hides_answer: self.hide_answer || scene.hides_answer,
            ..scene.clone()
        };
        for warning in warnings.iter().cloned() {
            outcome::print_to_stderr(if scene.hides_answer { warning.without_answer() } else { warning });
        }
        Ok(scene)
    }
}

#[derive(clap::Args)]
pub(super) struct BoardsArgs {
    /// Mark in the gallery the boards that this list misses or invents; `-` for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["mistake", "compare"])]
    pub(super) my_boards: Option<PathBuf>,
}

impl BoardsArgs {
    /// Reads the user's list of boards from `--my-boards`, if given, and has the app compare it with the winning
    /// boards.
    pub(super) fn mark(&self, stage: &mut Stage) -> Outcome {
        if let Some(path) = &self.my_boards {
            let (bytes, name) = file_system::bytes_named(path)?;
            stage.apply(WatchAction::SetMyBoards(Some(Arc::new(boards::read(&bytes, &name)?))));
            if stage.results().my_boards().is_none() {
                outcome::print_to_stderr(
                    "warning: your boards are marked only while one right search is watched, with the answer shown",
                );
            }
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub(super) struct PageArgs {
    /// The address of the app's page, for links [default: $MAZE_TAC_TOE_PAGE, or the one last given under Share]
    #[arg(long, value_name = "URL")]
    base: Option<SiteAddress>,
}

impl PageArgs {
    /// Returns the user's stored settings together with the website's address for links. If the settings cannot be
    /// read, prints a warning and uses the defaults.
    pub(super) fn host(&self) -> Outcome<Host> {
        let settings = SettingsFile::usual().read().map_err(|error| outcome::print_to_stderr(error.into_warning()));
        let variable = || env::var(PAGE_VARIABLE).ok().filter(|text| !text.is_empty()).map(|text| text.parse());
        let page = self.base.clone().map(Ok).or_else(variable).transpose();
        let page = page.map_err(|why| Failure::Usage(format!("{PAGE_VARIABLE} is no address: {why}")))?;
        Ok(Host::new(Platform::Desktop, page, settings.unwrap_or_default())
            .with_page_file(file_system::usual_page().is_some()))
    }
}

/// Parses a size in pixels that is written as `WIDTHxHEIGHT`.
pub(super) fn size(text: &str) -> Result<[u32; 2], String> {
    let sides = text.split_once(['x', 'X', '×']).map(|(width, height)| [width, height].map(u32::from_str));
    match sides {
        Some([Ok(width), Ok(height)]) if width.max(height) > LONGEST_SIDE => {
            Err(format!("the limit is {LONGEST_SIDE} pixels a side"))
        }
        Some([Ok(width), Ok(height)]) if width.min(height) > 0 => Ok([width, height]),
        _ => Err("write it as WIDTHxHEIGHT, such as 1920x1080".to_owned()),
    }
}

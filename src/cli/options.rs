//! Flags that several subcommands share.

use std::{env, path::PathBuf, str::FromStr, sync::Arc};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::outcome::{self, Failure, Outcome};
use crate::{
    content::boards,
    files::{self, SettingsFile},
    link::{self, Linked, Named},
    puzzle::{Board, Rules},
    solver::Algorithm,
    stage::{Host, Mode, Page, Platform, Scene, Search, Stage, Subject, Theme, View, WatchAction, lacks_route},
};

/// The most pixels on a side of a window or an export.
const LONGEST_SIDE: u32 = 4096;
pub(super) const PAGE_VARIABLE: &str = "MAZE_TAC_TOE_PAGE";

/// A flag takes the words that a link does.
pub(super) fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::NAMES.iter().map(|&(name, _)| name)).try_map(|name| T::named(&name).ok_or("unknown"))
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
    /// A search, changed as far as the flags say.
    pub(super) fn over(&self, search: Search) -> Outcome<Search> {
        let search = Search {
            algorithm: self.algorithm.unwrap_or(search.algorithm),
            rules: self.mistake.unwrap_or(search.rules),
        };
        Some(search).filter(|search| search.algorithm.runs_under(search.rules)).ok_or_else(|| {
            Failure::Usage(
                "`--mistake` needs `--algorithm dfs` or `bfs`: the flood relies on the correct rules".to_owned(),
            )
        })
    }
}

/// Under its own name, so that clap takes it for one value.
type Lanes = Vec<Search>;

/// What is on the stage at first.
#[derive(clap::Args)]
pub(super) struct StageArgs {
    #[command(flatten)]
    pub(super) search: SearchArgs,
    /// The maze; a copy of it for each board; one route through those; or the fast count [default: maze]
    #[arg(long, value_parser = named::<View>())]
    view: Option<View>,
    /// The winning board that the route view leads to, such as ......OOM [default: the first]
    #[arg(long, conflicts_with = "compare")]
    board: Option<Board>,
    /// Lanes side by side: two or three of dfs, bfs and flood, each with a mistake if wanted, such as dfs,dfs:overwrite
    #[arg(long, value_name = "LANES", value_parser = link::lanes, conflicts_with_all = ["algorithm", "mistake"])]
    compare: Option<Lanes>,
    /// The mode to start in [default: watch]
    #[arg(long, value_parser = named::<Mode>())]
    mode: Option<Mode>,
    /// The light theme is for washed-out projectors [default: dark, or in a window the one last chosen]
    #[arg(long, value_parser = named::<Theme>())]
    theme: Option<Theme>,
    /// Show nothing that gives the count away
    #[arg(long)]
    hide_answer: bool,
}

impl StageArgs {
    /// A flag wins over what a link says. Also prints the warnings, as far as they leave a hidden answer hidden.
    pub(super) fn over(&self, Linked { scene, warnings }: &Linked) -> Outcome<Scene> {
        let searches = match &self.compare {
            Some(lanes) => lanes.clone(),
            None if self.search.algorithm.is_none() && self.search.mistake.is_none() => scene.searches.clone(),
            None => vec![self.search.over(scene.searches[0])?],
        };
        let implied = self
            .board
            .map(|_| View::Route)
            .or((self.compare.is_some() && !scene.view.shows_search()).then_some(View::Maze));
        let view = self.view.or(implied).unwrap_or(scene.view);
        if self.board.is_some() && view != View::Route {
            return Err(Failure::Usage("`--board` needs `--view route`".to_owned()));
        }
        if self.compare.is_some() && !view.shows_search() {
            return Err(Failure::Usage("`--compare` needs `--view maze` or `layers`".to_owned()));
        }
        if let (Subject::Level(level, _), Some(board)) = (&scene.subject, self.board.or(scene.board))
            && let Some(why) = lacks_route(&level.maze, board)
        {
            return Err(Failure::because(why));
        }
        let scene = Scene {
            searches,
            view,
            board: self.board.or(scene.board),
            mode: self.mode.unwrap_or(scene.mode),
            theme: self.theme.or(scene.theme),
            hides_answer: self.hide_answer || scene.hides_answer,
            ..scene.clone()
        };
        for warning in warnings.iter().cloned() {
            outcome::remark(if scene.hides_answer { warning.discreet() } else { warning });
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
    pub(super) fn mark(&self, stage: &mut Stage) -> Outcome {
        if let Some(path) = &self.my_boards {
            let (bytes, name) = files::bytes_named(path)?;
            stage.apply(WatchAction::SetMyBoards(Some(Arc::new(boards::read(&bytes, &name)?))));
            if stage.figures().my_boards().is_none() {
                outcome::remark(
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
    base: Option<Page>,
}

impl PageArgs {
    /// The settings and the page. Settings that cannot be read get a warning.
    pub(super) fn host(&self) -> Outcome<Host> {
        let settings = SettingsFile::usual().read().map_err(|error| outcome::remark(error.into_warning()));
        let variable = || env::var(PAGE_VARIABLE).ok().filter(|text| !text.is_empty()).map(|text| text.parse());
        let page = self.base.clone().map(Ok).or_else(variable).transpose();
        let page = page.map_err(|why| Failure::Usage(format!("{PAGE_VARIABLE} is no address: {why}")))?;
        Ok(Host::new(Platform::Desktop, page, settings.unwrap_or_default()))
    }
}

/// `WIDTHxHEIGHT`, in pixels.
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

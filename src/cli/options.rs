//! Flags that several subcommands share.

use std::str::FromStr;

use clap::{ValueEnum, builder::PossibleValue};

use super::outcome::{self, Failure, Outcome};
use crate::{
    level::Loaded,
    puzzle::Rules,
    solver::{Algorithm, Position},
    stage::{Action, Origin, Stage, Target, Theme, View, ViewAction, WatchAction},
};

/// The most pixels on a side of a window or an export.
const LONGEST_SIDE: u32 = 4096;

#[derive(Clone, Copy, ValueEnum)]
enum AlgorithmName {
    Dfs,
    Bfs,
    Flood,
}

#[derive(Clone, Copy, ValueEnum)]
enum MistakeName {
    CellsOnly,
    NoStop,
    Overwrite,
}

impl ValueEnum for View {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Maze, Self::Layers]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Maze => "maze",
            Self::Layers => "layers",
        }))
    }
}

impl ValueEnum for Theme {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dark, Self::Light]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }))
    }
}

#[derive(clap::Args)]
pub(super) struct SearchArgs {
    /// The search to run: depth-first, breadth-first, or one layer at a time
    #[arg(long)]
    algorithm: Option<AlgorithmName>,
    /// Make a classic mistake on purpose
    #[arg(long)]
    mistake: Option<MistakeName>,
}

impl SearchArgs {
    /// The search, if one was named, and its rules.
    pub(super) fn choice(&self) -> Outcome<(Option<Algorithm>, Rules)> {
        let algorithm = self.algorithm.map(|name| match name {
            AlgorithmName::Dfs => Algorithm::Dfs,
            AlgorithmName::Bfs => Algorithm::Bfs,
            AlgorithmName::Flood => Algorithm::Flood,
        });
        let rules = self.mistake.map_or(Rules::Correct, |name| match name {
            MistakeName::CellsOnly => Rules::CellsOnly,
            MistakeName::NoStop => Rules::NoStop,
            MistakeName::Overwrite => Rules::Overwrite,
        });
        if algorithm.is_some_and(|algorithm| !algorithm.runs_under(rules)) {
            return Err(Failure::Usage(
                "`--mistake` needs `--algorithm dfs` or `bfs`: the flood relies on the correct rules".to_owned(),
            ));
        }
        Ok((algorithm, rules))
    }
}

/// What is on the stage at first.
#[derive(clap::Args)]
pub(super) struct StageArgs {
    #[command(flatten)]
    pub(super) search: SearchArgs,
    /// Show the maze, or one small copy of it for each board
    #[arg(long, default_value = "maze")]
    view: View,
    /// The light theme is for washed-out projectors
    #[arg(long, default_value = "dark")]
    theme: Theme,
    /// Show nothing that gives the count away
    #[arg(long)]
    hide_answer: bool,
}

impl StageArgs {
    /// Also prints the level's warnings, as far as they leave a hidden answer hidden.
    pub(super) fn stage(&self, loaded: Loaded, origin: Origin) -> Outcome<Stage> {
        let (algorithm, rules) = self.search.choice()?;
        let mut stage = Stage::new(loaded.level, origin);
        let actions = [
            Action::Watch(WatchAction::SetAlgorithm(algorithm.unwrap_or_default())),
            Action::Watch(WatchAction::SetRules(rules)),
            Action::SetView(self.view),
            Action::View(ViewAction::SetTheme(self.theme)),
        ];
        for action in actions.into_iter().chain(self.hide_answer.then_some(Action::View(ViewAction::ToggleAnswer))) {
            stage.apply(action);
        }
        loaded.warnings.iter().for_each(|warning| outcome::remark(stage.figures().warning(warning)));
        Ok(stage)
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

/// A position, or `end`.
pub(super) fn target(text: &str) -> Result<Target, String> {
    match text.replace(',', "").parse() {
        Ok(position @ 1..) => Ok(Target::Position(Position::new(position))),
        _ if text.eq_ignore_ascii_case("end") => Ok(Target::End),
        _ => Err("write `end`, or a number of states from 1".to_owned()),
    }
}

//! The words for a scene's values, which links and the command line share.

use crate::{
    puzzle::Rules,
    solver::{Algorithm, Position},
    stage::{MOST_LANES, Mode, Search, Target, Theme, View},
};

pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    fn name(self) -> Option<&'static str> {
        Self::NAMES.iter().find(|(_, value)| *value == self).map(|&(name, _)| name)
    }
}

impl Named for Algorithm {
    const NAMES: &[(&str, Self)] = &[("dfs", Self::Dfs), ("bfs", Self::Bfs), ("flood", Self::Flood)];
}

/// Only the mistakes have names.
impl Named for Rules {
    const NAMES: &[(&str, Self)] =
        &[("cells-only", Self::CellsOnly), ("no-stop", Self::NoStop), ("overwrite", Self::Overwrite)];
}

impl Named for View {
    const NAMES: &[(&str, Self)] =
        &[("maze", Self::Maze), ("layers", Self::Layers), ("route", Self::Route), ("fast-count", Self::FastCount)];
}

impl Named for Mode {
    const NAMES: &[(&str, Self)] = &[("watch", Self::Watch), ("play", Self::Play), ("edit", Self::Edit)];
}

impl Named for Theme {
    const NAMES: &[(&str, Self)] = &[("dark", Self::Dark), ("light", Self::Light)];
}

/// A position, `start` or `end`.
pub fn target(text: &str) -> Result<Target, String> {
    match text.replace(',', "").parse() {
        Ok(position @ 1..) => Ok(Target::Position(Position::new(position))),
        _ if text.eq_ignore_ascii_case("start") => Ok(Target::Start),
        _ if text.eq_ignore_ascii_case("end") => Ok(Target::End),
        _ => Err("write `start`, `end`, or a number from 1".to_owned()),
    }
}

pub(super) fn target_name(target: Target) -> String {
    match target {
        Target::Position(position) => position.get().to_string(),
        Target::Cursor(cursor) => cursor.position.get().to_string(),
        Target::Start => "start".to_owned(),
        Target::End => "end".to_owned(),
    }
}

/// Such as `dfs,dfs:overwrite`.
pub fn lanes(text: &str) -> Result<Vec<Search>, String> {
    let lane = |text: &str| {
        let (algorithm, mistake) =
            text.split_once(':').map_or((text, None), |(algorithm, mistake)| (algorithm, Some(mistake)));
        Some(Search {
            algorithm: Algorithm::named(algorithm.trim())?,
            rules: mistake.map_or(Some(Rules::Correct), Rules::named)?,
        })
    };
    match text.split(',').map(lane).collect::<Option<Vec<_>>>() {
        Some(lanes) if lanes.iter().any(|lane| !lane.algorithm.runs_under(lane.rules)) => {
            Err("the flood relies on the correct rules, so it cannot make a mistake".to_owned())
        }
        Some(lanes) if (2..=MOST_LANES).contains(&lanes.len()) => Ok(lanes),
        _ => {
            Err("write two or three of dfs, bfs and flood, each with a mistake if wanted: `dfs,dfs:overwrite`"
                .to_owned())
        }
    }
}

pub(super) fn lanes_name(lanes: &[Search]) -> String {
    let lane =
        |lane: &Search| [lane.algorithm.name(), lane.rules.name()].into_iter().flatten().collect::<Vec<_>>().join(":");
    lanes.iter().map(lane).collect::<Vec<_>>().join(",")
}

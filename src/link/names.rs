//! The names of searches, mistakes, views, modes and themes, which links and the command line share.

use crate::{
    puzzle::Rules,
    solver::{Algorithm, Position},
    stage::{MOST_LANES, Mode, Pace, Paper, Search, Target, Theme, View},
};

/// The name of the fast count in a list of lanes.
const FAST_COUNT: &str = "fast-count";

/// A type whose values are written by name in links and on the command line.
pub trait Named: Copy + PartialEq + 'static {
    const NAMES: &[(&str, Self)];

    /// Returns the value called `name`, ignoring case, or `None` if there is none.
    fn named(name: &str) -> Option<Self> {
        Self::NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    fn name(self) -> Option<&'static str> {
        Self::NAMES.iter().find(|(_, value)| *value == self).map(|&(name, _)| name)
    }
}

impl Named for Algorithm {
    const NAMES: &[(&str, Self)] = Self::BY_NAME;
}

/// Only the deliberately buggy rules have names. The correct rules are written by giving no name.
impl Named for Rules {
    const NAMES: &[(&str, Self)] =
        &[("cells-only", Self::CellsOnly), ("no-stop", Self::NoStop), ("overwrite", Self::Overwrite)];
}

const _: () = assert!(<Rules as Named>::NAMES.len() == Rules::ALL.len() - 1, "every mistake needs a name");

impl Named for View {
    const NAMES: &[(&str, Self)] = Self::NAMES;
}

impl Named for Mode {
    const NAMES: &[(&str, Self)] = &[("watch", Self::Watch), ("play", Self::Play), ("edit", Self::Edit)];
}

impl Named for Pace {
    const NAMES: &[(&str, Self)] = &[("guided", Self::Guided), ("steady", Self::Steady)];
}

impl Named for Paper {
    const NAMES: &[(&str, Self)] = &[("a4", Self::A4), ("letter", Self::Letter)];
}

impl Named for Theme {
    const NAMES: &[(&str, Self)] = &[("dark", Self::Dark), ("light", Self::Light)];
}

/// Parses a point in a search's playback: a number of visited states from 1, `start` or `end`. An error says what to
/// write instead.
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

/// The lanes of a comparison, as a link or the flag `--compare` lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lanes {
    pub searches: Vec<Search>,
    /// The place of the fast count in the list, or `None` if it is not listed.
    pub fast_count: Option<usize>,
}

/// Parses a list of lanes to compare, such as `dfs,dfs:overwrite` or `bfs,fast-count`. An error is a message for the
/// user.
pub fn lanes(text: &str) -> Result<Lanes, String> {
    let lane = |text: &&str| {
        let (algorithm, mistake) =
            text.split_once(':').map_or((*text, None), |(algorithm, mistake)| (algorithm, Some(mistake)));
        Some(Search {
            algorithm: Algorithm::named(algorithm.trim())?,
            rules: mistake.map_or(Some(Rules::Correct), Rules::named)?,
        })
    };
    let mut names: Vec<_> = text.split(',').collect();
    let has_room = (2..=MOST_LANES).contains(&names.len());
    let fast_count = names.iter().position(|name| name.trim().eq_ignore_ascii_case(FAST_COUNT));
    if let Some(place) = fast_count {
        names.remove(place);
    }
    match names.iter().map(lane).collect::<Option<Vec<_>>>() {
        Some(searches) if searches.iter().any(|lane| !lane.algorithm.runs_under(lane.rules)) => {
            Err("the flood relies on the correct rules, so it cannot make a mistake".to_owned())
        }
        Some(searches) if has_room => Ok(Lanes { searches, fast_count }),
        _ => Err("write two or three of dfs, bfs and flood, each with a mistake if wanted: `dfs,dfs:overwrite`; \
                  one of them may be `fast-count`"
            .to_owned()),
    }
}

/// Writes a list of lanes in the form that [`lanes`] parses. `fast_count` is the place of the fast count among them.
pub(super) fn lanes_name(searches: &[Search], fast_count: Option<usize>) -> String {
    let lane =
        |lane: &Search| [lane.algorithm.name(), lane.rules.name()].into_iter().flatten().collect::<Vec<_>>().join(":");
    let mut names: Vec<_> = searches.iter().map(lane).collect();
    if let Some(place) = fast_count {
        names.insert(place.min(names.len()), FAST_COUNT.to_owned());
    }
    names.join(",")
}

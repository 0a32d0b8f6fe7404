//! A talk file as it is written. `docs/writing-talks.md` says what each field means.

use serde::Deserialize;

use crate::{
    puzzle::Rules,
    solver::Algorithm,
    stage::{Panel, View},
};

#[derive(Deserialize)]
#[serde(rename = "Talk", deny_unknown_fields)]
pub(super) struct TalkFile {
    pub(super) version: Option<u32>,
    pub(super) title: Option<String>,
    pub(super) beats: Vec<WrittenBeat>,
}

#[derive(Default, Deserialize)]
#[serde(rename = "Beat", default, deny_unknown_fields)]
pub(super) struct WrittenBeat {
    pub(super) slide: Option<Box<WrittenSlide>>,
    pub(super) level: Option<String>,
    pub(super) view: Option<View>,
    pub(super) search: Option<SearchName>,
    pub(super) mistake: Option<Mistake>,
    pub(super) lanes: Option<Vec<WrittenLane>>,
    pub(super) board: Option<String>,
    pub(super) panels: Option<Vec<Panel>>,
    pub(super) answer: Option<Answer>,
    pub(super) at: Option<WrittenPlace>,
    pub(super) action: WrittenAction,
    pub(super) caption: String,
    pub(super) notes: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Lane", deny_unknown_fields)]
pub(super) struct WrittenLane {
    pub(super) search: Option<SearchName>,
    pub(super) mistake: Option<Mistake>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum SearchName {
    Dfs,
    Bfs,
    Flood,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum Mistake {
    CellsOnly,
    NoStop,
    Overwrite,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub(super) enum Answer {
    Hidden,
    Shown,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Place")]
pub(super) enum WrittenPlace {
    Start,
    Position(usize),
    NextWin,
    FirstWrongStep,
    End,
}

#[derive(Default, Deserialize)]
#[serde(rename = "BeatAction", deny_unknown_fields)]
pub(super) enum WrittenAction {
    #[default]
    Hold,
    Play {
        to: WrittenPlace,
        seconds: f32,
    },
    Walk {
        route: String,
        seconds: f32,
    },
    Inspect {
        row: usize,
        column: usize,
    },
    Layer {
        board: String,
    },
    Change {
        row: usize,
        column: usize,
        to: String,
    },
}

#[derive(Deserialize)]
#[serde(rename = "Slide", deny_unknown_fields)]
pub(super) enum WrittenSlide {
    Title {
        title: String,
        #[serde(default)]
        subtitle: String,
    },
    Text {
        #[serde(default)]
        title: String,
        #[serde(default)]
        lines: Vec<String>,
    },
    Code {
        path: String,
        from: Option<usize>,
        to: Option<usize>,
    },
    Picture {
        path: String,
    },
    Link,
}

impl WrittenBeat {
    /// Each with its field.
    pub(super) fn words_on_screen(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let of_slide = match self.slide.as_deref() {
            Some(WrittenSlide::Title { title, subtitle }) => vec![title, subtitle],
            Some(WrittenSlide::Text { title, lines }) => [title].into_iter().chain(lines).collect(),
            _ => Vec::new(),
        };
        of_slide.into_iter().map(|text| ("slide", text)).chain([("caption", &self.caption)])
    }

    /// The first field that needs version 2.
    pub(super) fn newer_field(&self) -> Option<&'static str> {
        let newer = [
            ("slide", self.slide.is_some()),
            ("level", self.level.as_deref().is_some_and(is_link)),
            ("view", self.view.is_some_and(|view| !view.shows_search())),
            ("lanes", self.lanes.is_some()),
            ("board", self.board.is_some()),
            ("panels", self.panels.iter().flatten().any(|panel| matches!(panel, Panel::Disc | Panel::Patterns))),
            ("at", matches!(self.at, Some(WrittenPlace::FirstWrongStep))),
            ("action", matches!(self.action, WrittenAction::Play { to: WrittenPlace::FirstWrongStep, .. })),
        ];
        newer.into_iter().find_map(|(field, is_newer)| is_newer.then_some(field))
    }
}

/// Whether a beat's `level` holds its maze, as a link does.
pub(super) fn is_link(level: &str) -> bool {
    level.contains("#maze=") || level.contains("#level=")
}

impl From<SearchName> for Algorithm {
    fn from(name: SearchName) -> Self {
        match name {
            SearchName::Dfs => Self::Dfs,
            SearchName::Bfs => Self::Bfs,
            SearchName::Flood => Self::Flood,
        }
    }
}

impl From<Mistake> for Rules {
    fn from(mistake: Mistake) -> Self {
        match mistake {
            Mistake::CellsOnly => Self::CellsOnly,
            Mistake::NoStop => Self::NoStop,
            Mistake::Overwrite => Self::Overwrite,
        }
    }
}

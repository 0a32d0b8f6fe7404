//! The types that a talk's file is parsed into. `docs/writing-talks.md` says what each field means.

use serde::{Deserialize, Serialize};

use crate::{
    puzzle::Rules,
    solver::Algorithm,
    stage::{Language, Look, PanelName, View},
};

#[derive(Deserialize)]
#[serde(rename = "Talk", deny_unknown_fields)]
pub(super) struct TalkFile {
    pub(super) version: Option<u32>,
    pub(super) title: Option<String>,
    pub(super) minutes: Option<f32>,
    pub(super) beats: Vec<WrittenBeat>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Beat", default, deny_unknown_fields)]
pub(super) struct WrittenBeat {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) chapter: Option<Box<str>>,
    #[serde(skip_serializing)]
    pub(super) slide: Option<Box<WrittenSlide>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) view: Option<View>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) search: Option<Algorithm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) mistake: Option<Mistake>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) lanes: Option<Vec<WrittenLane>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) panels: Option<Vec<PanelName>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) answer: Option<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) camera: Option<Box<WrittenAim>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) disc_camera: Option<Box<WrittenAim>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) spotlight: Option<Box<[WrittenLit]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) code: Option<Box<WrittenCode>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) at: Option<WrittenPlace>,
    #[serde(skip_serializing_if = "WrittenAction::is_hold")]
    pub(super) action: WrittenAction,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) events: Option<u32>,
    pub(super) caption: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub(super) notes: String,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Lane", default, deny_unknown_fields)]
pub(super) struct WrittenLane {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) search: Option<Algorithm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) mistake: Option<Mistake>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) fast_count: bool,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Camera", deny_unknown_fields)]
pub(super) enum WrittenAim {
    Fit,
    Cells { row: usize, column: usize, rows: usize, columns: usize },
    Follow { cells: usize },
    Boards(Vec<String>),
    Zoom { by: f32, x: f32, y: f32 },
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Spotlight", deny_unknown_fields)]
pub(super) enum WrittenLit {
    Cell { row: usize, column: usize },
    Cells { row: usize, column: usize, rows: usize, columns: usize },
    Panel(PanelName),
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "`code` takes `Cpp`, `Java`, `Python`, or the path of a file in quotes")]
pub(super) enum WrittenCode {
    Model(Language),
    File(String),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename = "Tell", default, deny_unknown_fields)]
pub(super) struct WrittenTelling {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) view: Option<View>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) look: Look,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) path: Vec<(f32, f64)>,
    pub(super) seconds: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) follow: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub(super) slow: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) stop: Option<WrittenStop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) callout: Option<WrittenCallout>,
}

/// One event of one search. `search` counts the beat's searches from 1.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Stop", deny_unknown_fields)]
pub(super) struct WrittenStop {
    pub(super) search: usize,
    pub(super) position: usize,
    pub(super) events: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Callout", deny_unknown_fields)]
pub(super) struct WrittenCallout {
    /// The row and the column of each cell that is pointed at.
    pub(super) cells: Vec<(usize, usize)>,
    /// Each board, with the words that go under it.
    pub(super) boards: Vec<(String, String)>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Mistake {
    CellsOnly,
    NoStop,
    Overwrite,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) enum Answer {
    Hidden,
    Shown,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Place")]
pub(super) enum WrittenPlace {
    Start,
    Position(usize),
    NextWin,
    FirstWrongStep,
    End,
}

#[derive(Default, Serialize, Deserialize)]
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
    Tell(Box<WrittenTelling>),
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

impl WrittenAction {
    pub(super) fn is_hold(&self) -> bool {
        matches!(self, Self::Hold)
    }
}

impl WrittenBeat {
    /// Returns each text that the audience sees in this step of the talk, paired with the name of its field.
    pub(super) fn words_on_screen(&self) -> impl Iterator<Item = (&'static str, &String)> {
        let of_slide = match self.slide.as_deref() {
            Some(WrittenSlide::Title { title, subtitle }) => vec![title, subtitle],
            Some(WrittenSlide::Text { title, lines }) => [title].into_iter().chain(lines).collect(),
            _ => Vec::new(),
        };
        of_slide.into_iter().map(|text| ("slide", text)).chain([("caption", &self.caption)])
    }

    /// Returns the oldest version of the format that has all of this beat, with a field that needs it. Returns `None`
    /// if that is version 1.
    pub(super) fn version_needed(&self) -> Option<(u32, &'static str)> {
        let third = [
            ("chapter", self.chapter.is_some()),
            ("camera", self.camera.is_some()),
            ("disc_camera", self.disc_camera.is_some()),
            ("spotlight", self.spotlight.is_some()),
            ("code", self.code.is_some()),
            ("events", self.events.is_some()),
            ("lanes", self.lanes.iter().flatten().any(|lane| lane.fast_count)),
            ("panels", self.panels.iter().flatten().any(|&panel| panel == PanelName::Map)),
            ("action", matches!(self.action, WrittenAction::Tell(_))),
        ];
        let second = [
            ("slide", self.slide.is_some()),
            ("level", self.level.as_deref().is_some_and(is_link)),
            ("view", self.view.is_some_and(|view| !matches!(view, View::Maze | View::Layers))),
            ("lanes", self.lanes.is_some()),
            ("board", self.board.is_some()),
            (
                "panels",
                self.panels.iter().flatten().any(|panel| matches!(panel, PanelName::Disc | PanelName::Patterns)),
            ),
            ("at", matches!(self.at, Some(WrittenPlace::FirstWrongStep))),
            ("action", matches!(self.action, WrittenAction::Play { to: WrittenPlace::FirstWrongStep, .. })),
        ];
        let mut fields = third.into_iter().map(|field| (3, field)).chain(second.map(|field| (2, field)));
        fields.find_map(|(version, (field, is_used))| is_used.then_some((version, field)))
    }
}

/// Returns whether the text of a `level` field in a talk is a link, rather than the name of a file or a built-in level.
pub(super) fn is_link(level: &str) -> bool {
    level.contains("#maze=") || level.contains("#level=")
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

impl Mistake {
    /// Returns the deliberate bug that `rules` contain, or `None` for the correct rules.
    pub(super) fn of(rules: Rules) -> Option<Self> {
        match rules {
            Rules::Correct => None,
            Rules::CellsOnly => Some(Self::CellsOnly),
            Rules::NoStop => Some(Self::NoStop),
            Rules::Overwrite => Some(Self::Overwrite),
        }
    }
}

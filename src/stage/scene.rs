//! Scenes: descriptions of what is on show, which links, command-line flags and a talk's beats all use.

use std::sync::Arc;

use crate::{
    level::{self, Level},
    puzzle::Board,
    solver::{Algorithm, Position},
    stage::{Direction, LevelCard, LevelSet, Mode, Origin, Pace, PanelSet, SAMPLE, Search, Stage, Target, Theme, View},
};

/// The content to display: a level, a set, or a step of the built-in talk.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Level(Arc<Level>, Origin),
    /// A set that is not empty, at the level with this index, or else at its first level that is not finished.
    Set(Arc<LevelSet>, Option<usize>),
    /// The built-in talk, at the step with this index. That step decides every display setting but the theme.
    Talk(usize),
}

/// A level, and the settings for how it is displayed. Links, command-line flags, the steps of a talk and the return
/// from a talk all set up the app through one of these. `S` is the type that identifies the level, which differs
/// between them.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene<S = Subject> {
    pub subject: S,
    /// The algorithm and rules of each search that is shown side by side.
    pub searches: Vec<Search>,
    /// The place among the side-by-side lanes at which the fast count races the searches, or `None` if it does not.
    pub fast_count_lane: Option<usize>,
    pub view: View,
    pub mode: Mode,
    /// The winning board that the route view leads to. With `None`, the view chooses one.
    pub board: Option<Board>,
    /// The panels that a step of a talk has chosen to show. With `None`, the view and the viewer choose them.
    pub panels: Option<PanelSet>,
    /// The place at which playback is paused. With `None`, it plays from the start.
    pub at: Option<Target>,
    /// Whether a story is told, or states are played at an even speed. With `None`, a scene that is paused at a place
    /// is shown exactly there, and any other is played at the app's usual pace.
    pub pace: Option<Pace>,
    /// The colour theme. With `None`, the viewer's own theme is kept.
    pub theme: Option<Theme>,
    pub hides_answer: bool,
    /// The cameras, the spotlight and the code that a beat has chosen. With `None`, the viewer's choice of code is kept.
    pub direction: Option<Arc<Direction>>,
}

/// The options of the Share dialog, which decide how the shared link opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sharing {
    pub what: Shared,
    /// Whether the link opens in Play mode. If not, it opens in Watch mode.
    pub plays: bool,
    /// Whether the link opens with the answer hidden.
    pub is_challenge: bool,
}

/// What the Share dialog links to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shared {
    #[default]
    Level,
    OpenSet,
    /// The set that the user is making.
    OwnSet,
}

impl<S> Scene<S> {
    /// Returns a scene that shows `subject` with every other setting at its default.
    pub fn of(subject: S) -> Self {
        Self {
            subject,
            searches: vec![Search::default()],
            fast_count_lane: None,
            view: View::default(),
            mode: Mode::default(),
            board: None,
            panels: None,
            at: None,
            pace: None,
            theme: None,
            hides_answer: false,
            direction: None,
        }
    }

    /// Returns a scene with `subject` and the current settings of `stage`. `Stage::show_scene` does the reverse.
    pub(super) fn read(stage: &Stage, subject: S) -> Self {
        Self {
            subject,
            searches: stage.watch.searches(),
            fast_count_lane: stage.watch.fast_count_lane(),
            view: stage.display.view(),
            mode: stage.mode,
            board: if stage.mode == Mode::Watch && stage.display.view().leads_to_board() {
                stage.watch.focus().selected()
            } else {
                None
            },
            panels: stage.display.chosen_panels(),
            at: paused_place(stage),
            pace: pace_to_name(stage),
            theme: stage.display.chosen_theme(),
            hides_answer: stage.display.keeps_answer_hidden(),
            direction: None,
        }
    }
}

impl Scene {
    /// Returns the scene for a start that names no level, search, view or place. It is the sample level under
    /// breadth-first search, whose herd explains the puzzle best.
    pub fn opening() -> Self {
        let level = level::built_in(SAMPLE).expect("the sample is built in");
        let searches = vec![Search { algorithm: Algorithm::Bfs, ..Search::default() }];
        Self { searches, ..Self::of(Subject::Level(Arc::new(level), Origin::BuiltIn(SAMPLE.to_owned()))) }
    }

    /// Returns the level and settings to store in the browser's URL: the current step while the built-in talk is
    /// displayed, and otherwise the open level as it is shown, with its set.
    pub fn on(stage: &Stage) -> Self {
        match stage.presenting.place().filter(|place| place.is_on_script && place.talk.file.is_none()) {
            Some(place) => Self { theme: stage.display.chosen_theme(), ..Self::of(Subject::Talk(place.beat)) },
            // A challenge stays one for the other levels, after the open level's answer has been shown.
            None if let Some(open) = stage.open_set() => Self {
                hides_answer: open.is_challenge || stage.display.keeps_answer_hidden(),
                ..Self::read(stage, Subject::Set(open.set.clone(), Some(open.index)))
            },
            None => Self::of_open_level(stage),
        }
    }

    /// Returns the open level as it is shown, without any set or talk that it belongs to.
    pub fn of_open_level(stage: &Stage) -> Self {
        Self::read(stage, Subject::open_level(stage))
    }

    /// Returns the level and settings for a link from the Share dialog. The link leaves the theme to the recipient.
    pub fn to_share(stage: &Stage, Sharing { what, plays, is_challenge }: Sharing) -> Self {
        let set = match what {
            Shared::Level => None,
            Shared::OpenSet => stage.open_set().map(|open| open.set.clone()),
            Shared::OwnSet => Some(stage.own_set()).filter(|set| !set.levels().is_empty()),
        };
        if let Some(set) = set {
            let mode = if plays { Mode::Play } else { Mode::Watch };
            return Self { mode, hides_answer: is_challenge, ..Self::of(Subject::Set(set, None)) };
        }
        let shown = Self::of_open_level(stage);
        if plays {
            return Self { mode: Mode::Play, hides_answer: is_challenge, ..Self::of(shown.subject) };
        }
        // A place late in the search would give the answer away, and a beat holds still only for the speaker.
        let at = match shown.at {
            _ if is_challenge || stage.beat().is_some() || stage.guide.is_done() => None,
            Some(Target::Start | Target::Position(Position::FIRST)) => None,
            at => at,
        };
        // A route would hand over a winning board.
        let (view, board) = if is_challenge && shown.view.leads_to_board() {
            (View::default(), None)
        } else {
            (shown.view, shown.board)
        };
        Self {
            mode: Mode::Watch,
            view,
            board,
            at,
            pace: at.and(shown.pace),
            theme: None,
            hides_answer: is_challenge,
            ..shown
        }
    }
}

impl Subject {
    /// Returns a [`Subject::Level`] for the open level. A talk's level that equals a built-in one gets the built-in's
    /// name.
    pub(super) fn open_level(stage: &Stage) -> Self {
        let document = stage.document();
        let origin = match document.origin() {
            // A talk's level may be a built-in one, and an edited one no longer is.
            Origin::BuiltIn(_) | Origin::Scratch(_) => LevelCard::built_in()
                .iter()
                .find(|card| card.level() == Some(document.level()))
                .map_or_else(|| Origin::Untitled(document.title()), |card| card.origin.clone()),
            origin => origin.clone(),
        };
        Self::Level(document.level().clone(), origin)
    }
}

/// Returns the playback position in the search, or in the view's own steps, in the form that links and talks store. A
/// route replay that is shown over the search is ignored, since neither can store one.
pub(super) fn place_in_view(stage: &Stage) -> Target {
    if stage.shows_search() {
        return stage.watch.playback().target();
    }
    match stage.watch.playing().stepper() {
        Some(stepper) if stepper.begun() >= stepper.length() => Target::End,
        Some(stepper) if stepper.begun() > 0 => Target::Position(Position::new(stepper.begun())),
        _ => Target::Start,
    }
}

/// Returns the place at which playback is paused, or `None` if it is playing or the stage is not in Watch mode.
fn paused_place(stage: &Stage) -> Option<Target> {
    let is_paused = if stage.moment().is_some() {
        !stage.guide.is_playing()
    } else if stage.shows_search() {
        !stage.watch.playback().playing
    } else {
        stage.watch.playing().stepper().is_some_and(|stepper| !stepper.is_playing())
    };
    (stage.mode == Mode::Watch && is_paused).then(|| place_in_view(stage))
}

/// Returns the pace that a scene must name in order to be played as `stage` is, or `None` if it need not name one.
fn pace_to_name(stage: &Stage) -> Option<Pace> {
    let pace = if stage.guide.is_followed() { Pace::Guided } else { Pace::Steady };
    let implied = if paused_place(stage).is_some() { Pace::Steady } else { stage.guide.usual_pace() };
    (stage.mode == Mode::Watch && pace != implied).then_some(pace)
}

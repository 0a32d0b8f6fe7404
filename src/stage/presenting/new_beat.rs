//! Captures what is on screen as a beat that can be added to a talk's file.

use std::{path::PathBuf, sync::Arc};

use super::BeatAction;
use crate::{
    puzzle::State,
    solver::Cursor,
    stage::{
        Aim, CameraKind, Code, Direction, Lit, Mode, PanelName, PanelSet, Scene, Search, Stage, StoryAction, Subject,
        Target, scene::place_in_view,
    },
};

/// The timing of a maze walk that is added to a talk, in seconds: the time for each cell, the minimum total and the
/// maximum total.
const WALK_PACE: (f32, f32, f32) = (0.4, 1.0, 10.0);
/// The most single events after a visit that a beat can end on.
pub const MOST_EVENTS: usize = 10_000;
/// The time that is first offered for a stretch of play, in seconds.
const STRETCH_SECONDS: f32 = 6.0;

/// A new beat, or step of a talk, that has been captured from the screen and is to be added to the talk's file.
#[derive(Clone, Debug, PartialEq)]
pub struct NewBeat {
    /// The scene that the beat ends on, which is always paused and in Watch mode.
    pub scene: Scene,
    pub action: BeatAction,
    /// The time that a stretch of play takes, in seconds, if the action is one.
    pub seconds: f32,
    pub is_at_first_wrong_step: bool,
    /// The number of single events that the beat ends after the visit at `scene.at`.
    pub events: usize,
    /// The number of events after its visit at which a story's beat stops, if the action is one that stops on an event.
    pub told_events: usize,
    /// The name of the chapter that the beat begins. It is empty if the beat begins none.
    pub chapter: String,
    pub caption: String,
    pub notes: String,
    /// The talk's file, which may not exist yet.
    pub file: PathBuf,
}

/// Returns a number by which places can be put in order.
fn rank(target: Target, stage: &Stage) -> usize {
    match target {
        Target::Start => usize::from(stage.shows_search()),
        Target::Position(position) => position.get(),
        Target::Cursor(cursor) => cursor.position.get(),
        Target::End => usize::MAX,
    }
}

/// Returns what a beat does to show what `stage` shows, which is at the place `at`.
fn action_on(stage: &Stage, at: Target) -> BeatAction {
    let (focus, start) = (stage.watch.focus(), [State::start(stage.maze())]);
    let is_one_search = stage.view_on_show().shows_search() && !stage.is_comparing();
    let walked = match (stage.watch.replay(), stage.mode) {
        (Some(replay), _) => Some(&replay.states[..=replay.steps_begun()]),
        (None, Mode::Play) => Some(stage.game.walk()),
        (None, Mode::Edit) => Some(&start[..]),
        (None, Mode::Watch) => None,
    };
    let stretch_start =
        stage.directing.stretch_start(&stage.played()).filter(|&from| rank(from, stage) < rank(at, stage));
    match (walked, focus.cell(), focus.layer()) {
        (_, None, _) if let Some(moment) = stage.moment() => BeatAction::Tell(Arc::new(moment.telling())),
        (Some(states), ..) if is_one_search => {
            let seconds = ((states.len() - 1) as f32 * WALK_PACE.0).round().clamp(WALK_PACE.1, WALK_PACE.2);
            BeatAction::Walk { states: states.into(), seconds }
        }
        (_, Some(cell), _) if is_one_search => BeatAction::Inspect(cell),
        (.., Some(board)) if is_one_search && stage.primary_lane().solution().answer.reaches_board(board) => {
            BeatAction::Layer(board)
        }
        _ => stretch_start.map_or(BeatAction::Hold, BeatAction::PlayFrom),
    }
}

/// Returns the cameras, the spotlight and the code of `stage`, for a beat that has `panels` and does `action`.
fn direction_on(stage: &Stage, panels: PanelSet, action: &BeatAction) -> Direction {
    let is_told = matches!(action, BeatAction::Tell(_));
    let camera = match stage.moment() {
        Some(moment) if is_told && stage.guide.has_camera() => moment.final_camera(),
        _ if is_told => stage.display.camera(CameraKind::Maze),
        _ => stage.display.camera(stage.camera_in_use()),
    };
    let disc = stage.display.camera(CameraKind::Layers);
    let is_on_show = |lit: &Lit| match *lit {
        Lit::Panel(panel) => panels.has(panel),
        Lit::Cells(_) => stage.camera_in_use() == CameraKind::Maze && !stage.view_on_show().leads_to_board(),
    };
    let has_listing = panels.has(PanelName::Code) && stage.listing().is_some();
    Direction {
        camera: if stage.view_on_show().leads_to_board() { Aim::Fit } else { Aim::of(camera) },
        disc_camera: if panels.has(PanelName::Disc) && stage.shows_disc() { Aim::of(disc) } else { Aim::Fit },
        spotlight: stage.directing.spotlight().iter().copied().filter(is_on_show).collect(),
        code: if has_listing { stage.directing.code().clone() } else { Code::Pseudocode },
    }
}

impl NewBeat {
    /// Captures what is on screen as a new beat. While a story is told, that is the story's whole beat with its caption.
    pub(in crate::stage) fn on(stage: &Stage) -> Self {
        let (at, panels) = match stage.mode {
            Mode::Watch => (place_in_view(stage), stage.panels().with(PanelName::Map, stage.shows_map())),
            Mode::Play => (Target::Start, PanelSet::of(&[PanelName::Maze, PanelName::Board])),
            Mode::Edit => (Target::End, PanelSet::of(&[PanelName::Maze, PanelName::Gallery])),
        };
        let action = action_on(stage, at);
        let telling = if let BeatAction::Tell(telling) = &action { Some(telling) } else { None };
        let panels = if telling.is_some() { panels.with(PanelName::Timeline, false) } else { panels };
        let searches = stage.lanes().map(|lane| Search { algorithm: lane.algorithm(), rules: lane.rules() });
        let direction = direction_on(stage, panels, &action);
        let scene = Scene {
            searches: searches.collect(),
            fast_count_lane: stage.watch.fast_count_lane().filter(|_| stage.mode == Mode::Watch),
            view: if telling.is_some() { stage.display.view() } else { stage.view_on_show() },
            mode: Mode::Watch,
            at: Some(at),
            pace: None,
            hides_answer: stage.display.hides_answer(),
            panels: Some(panels),
            direction: (direction != Direction::default()).then(|| Arc::new(direction)),
            ..Scene::read(stage, Subject::open_level(stage))
        };
        // A talk's `FirstWrongStep` is that of the first mistaken lane, so another lane's is written as a position.
        let is_at_first_wrong_step = stage.shows_search()
            && telling.is_none()
            && stage.watch.is_at_first_wrong_step()
            && stage.watch.mistaken_lane() == Some(stage.primary_lane().index);
        let events_to = |lane: usize, cursor: Cursor| {
            let trace = stage.watch.lanes()[lane].trace();
            trace.events_from(trace.cursor_at(cursor.position)).take(MOST_EVENTS + 1).position(|other| other == cursor)
        };
        let ends_on_event = stage.shows_search()
            && !stage.is_comparing()
            && !is_at_first_wrong_step
            && matches!(action, BeatAction::Hold | BeatAction::PlayFrom(_));
        let events = ends_on_event.then(|| events_to(0, stage.watch.playback().cursor)).flatten().unwrap_or(0);
        let told_events = telling.and_then(|telling| events_to(telling.event?.0, telling.event?.1)).unwrap_or(0);
        let caption = if telling.is_some() { stage.caption() } else { String::new() };
        let file = stage.presenting.last_file().map_or("talk.ron".into(), PathBuf::from);
        let (seconds, chapter, notes) = (STRETCH_SECONDS, String::new(), String::new());
        Self { scene, action, seconds, is_at_first_wrong_step, events, told_events, chapter, caption, notes, file }
    }

    /// Returns a beat for each beat of the story that `stage` is telling, as far as the time `until` in seconds. The
    /// stage's searches must have been recorded.
    pub fn of_story(stage: &Stage, until: f32) -> Vec<Self> {
        let (Some(moment), mut stage) = (stage.moment(), stage.clone()) else {
            return Vec::new();
        };
        let mut chapter = None;
        let beats = moment.story.beats.iter().take_while(|beat| beat.seconds.start < until);
        beats
            .map(|beat| {
                stage.apply(StoryAction::Seek(beat.seconds.end));
                let is_new = chapter.replace(beat.chapter) != Some(beat.chapter);
                Self { chapter: if is_new { beat.chapter.title() } else { "" }.to_owned(), ..Self::on(&stage) }
            })
            .collect()
    }
}

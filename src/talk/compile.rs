//! Compiles one beat of a talk's file. Fields that it leaves out come from the beat before, and all are checked.

use std::{collections::HashSet, sync::Arc};

use super::{
    TalkFiles,
    format::{Answer, Mistake, WrittenAction, WrittenBeat, WrittenPlace},
    levels::{Levels, hash_of},
    slides::SlideFiles,
};
use crate::{
    level::Problem,
    puzzle::{Maze, Rules},
    solver::{Algorithm, Position},
    stage::{
        Beat, BeatAction, BeatLevel, Lane, MOST_LANES, Mode, PanelName, PanelSet, Scene, Search, Speed, Target, View,
    },
};

/// The maximum length of a caption in a talk, in characters.
const LONGEST_CAPTION: usize = 300;
/// The maximum length of a chapter's name, in characters.
const LONGEST_CHAPTER: usize = 60;

/// The reason that compiling a beat, which is one step of a talk, stopped before it was finished.
pub(super) enum Halt {
    /// The talk's current step has an error, in the field named `field`.
    Fault { field: &'static str, problem: Problem },
    /// The talk's current step needs its search to be run further. The search has just advanced a little, so try again.
    Recording,
}

/// The part of a talk's step to compile next. Each phase either finishes or changes nothing, so it can be retried.
#[derive(Clone, Copy)]
enum Phase {
    Scene,
    Start,
    Action,
    Words,
}

/// A warning about one step of a talk: the name of the field that it is about, and the problem.
pub(super) type Warning = (&'static str, Problem);

/// Returns an error about the field named `field` in the step of the talk that is being compiled.
pub(super) fn fault(field: &'static str, message: impl Into<String>) -> Halt {
    Halt::Fault { field, problem: Problem::new(message) }
}

/// The state that is carried from one step of a talk to the next while the talk is compiled.
pub(super) struct Compiler {
    pub(super) files: Box<dyn TalkFiles>,
    pub(super) slide_files: SlideFiles,
    phase: Phase,
    /// The step of the talk that is being compiled. It starts as the previous step, whose fields it inherits.
    pub(super) beat: Beat,
    pub(super) levels: Levels,
    /// The cached recordings of searches for this step of the talk and earlier ones, the newest first.
    pub(super) lanes: Vec<Arc<Lane>>,
    /// The hashes of the mazes whose number of winning boards the talk has revealed, and the level that was added last.
    shown: (HashSet<u64>, Option<BeatLevel>),
}

impl Compiler {
    pub(super) fn new(files: Box<dyn TalkFiles>) -> Self {
        let beat = Beat {
            slide: None,
            scene: Scene {
                panels: Some(PanelSet::of(&[PanelName::Maze, PanelName::Board, PanelName::Gallery])),
                at: Some(Target::Position(Position::FIRST)),
                ..Scene::of(BeatLevel::default())
            },
            caption: String::new(),
            notes: String::new(),
            action: BeatAction::Hold,

            ends_at_first_wrong_step: false,
            speed: Speed::suiting(0),
            events: 0,
            chapter: None,
            written_caption: None,
            moving_seconds: 0.0,
            spoken_seconds: 0.0,
        };
        let (slide_files, lanes, shown) = Default::default();
        Self { files, slide_files, phase: Phase::Scene, beat, levels: Levels::new(), lanes, shown }
    }

    /// Compiles the talk's next step from its parsed form `written`, and returns it with any warning about its text.
    /// After [`Halt::Recording`], call this again with the same step.
    pub(super) fn compile(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Warning>), Halt> {
        loop {
            self.phase = match self.phase {
                Phase::Scene => self.set_scene(written).map(|()| Phase::Start)?,
                Phase::Start => {
                    if let Some(place) = written.at {
                        self.beat.scene.at = Some(self.target(place, "at")?);
                        self.beat.ends_at_first_wrong_step = matches!(place, WrittenPlace::FirstWrongStep);
                        self.beat.action = BeatAction::Hold;
                    }
                    Phase::Action
                }
                Phase::Action if written.slide.is_some() && !written.action.is_hold() => {
                    return Err(fault("action", "a slide would cover this; give it a beat of its own"));
                }
                Phase::Action => {
                    self.beat.action = self.compile_action(&written.action)?;
                    self.beat.scene.mode =
                        if matches!(self.beat.action, BeatAction::Change(_)) { Mode::Edit } else { Mode::Watch };
                    Phase::Words
                }
                Phase::Words => return self.finish(written).inspect(|_| self.phase = Phase::Scene),
            };
        }
    }

    /// Adds the slide, caption and notes to the talk's current step, and returns the step. Also returns a warning if
    /// its text reveals a number of winning boards that it should hide.
    fn finish(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Warning>), Halt> {
        self.beat.events = self.events(written)?;
        self.beat.scene.direction = self.direction(written)?;
        self.beat.slide = written.slide.as_deref().map(|slide| self.slide(slide)).transpose()?.map(Box::new);
        self.beat.caption = self.fill_placeholders(&written.caption, "caption")?;
        self.beat.notes = self.fill_placeholders(&written.notes, "notes")?;
        if self.beat.caption.chars().count() > LONGEST_CAPTION {
            return Err(fault(
                "caption",
                format!("a caption has room for {LONGEST_CAPTION} characters; move the rest to `notes`"),
            ));
        }
        let mut warning = None;
        for (field, text) in written.words_on_screen() {
            warning = warning.or(self.spoiler_warning(text)?.map(|problem| (field, problem)));
        }
        if let Some(name) = written.chapter.as_deref().map(str::trim) {
            if !(1..=LONGEST_CHAPTER).contains(&name.chars().count()) {
                return Err(fault("chapter", format!("a chapter's name has from 1 to {LONGEST_CHAPTER} characters")));
            }
            self.beat.chapter = Some(name.into());
        }
        self.beat.written_caption = (written.caption != self.beat.caption).then(|| written.caption.as_str().into());
        self.beat.moving_seconds = match (&written.action, &self.beat.action) {
            (&WrittenAction::Play { seconds, .. } | &WrittenAction::Walk { seconds, .. }, _) => seconds,
            (_, BeatAction::Tell(telling)) => telling.seconds,
            _ => 0.0,
        };
        self.beat.spoken_seconds += self.beat.seconds_to_give();
        let (hashes, last) = &mut self.shown;
        if !self.beat.scene.hides_answer
            && self.beat.slide.is_none()
            && last.replace(self.beat.scene.subject.clone()) != *last
        {
            hashes.insert(hash_of(self.levels.maze()));
        }
        Ok((self.beat.clone(), warning))
    }

    /// Checks and returns the number of single events that the beat ends after its last visit.
    fn events(&mut self, written: &WrittenBeat) -> Result<usize, Halt> {
        let (Some(events @ 1..), scene) = (written.events, &self.beat.scene) else {
            return Ok(0);
        };
        let is_one_search = scene.view.shows_search() && scene.searches.len() == 1 && scene.fast_count_lane.is_none();
        match (self.beat.end(), &self.beat.action) {
            (Target::Position(position), BeatAction::Hold | BeatAction::PlayFrom(_))
                if is_one_search && !self.beat.ends_at_first_wrong_step =>
            {
                self.event(self.primary_search(), position.get(), events as usize, "events").map(|_| events as usize)
            }
            _ => Err(fault("events", "this needs one search that is held at a position, or played to one")),
        }
    }

    /// Sets what the talk's current step shows from the fields that `written` gives: the level, view, searches, target
    /// board and panels, and whether the answer is hidden.
    fn set_scene(&mut self, written: &WrittenBeat) -> Result<(), Halt> {
        let (level_before, before) = (self.levels.current.clone(), self.beat.scene.clone());
        if let Some(name) = &written.level {
            self.beat.scene.subject =
                self.levels.switch_to(name, &*self.files).map_err(|problem| Halt::Fault { field: "level", problem })?;
        }
        let is_same_maze = written.level.is_none() || level_before.maze == *self.levels.maze();
        self.beat.scene.view = written.view.unwrap_or(before.view);
        self.beat.scene.searches =
            searches(written, &before.searches, before.fast_count_lane.is_some(), self.beat.scene.view)?;
        self.beat.scene.fast_count_lane = match &written.lanes {
            Some(lanes) => lanes.iter().position(|lane| lane.fast_count),
            None if written.search.is_some() || written.mistake.is_some() => None,
            None => before.fast_count_lane.filter(|_| self.beat.scene.view.shows_search()),
        };
        self.beat.scene.board = match &written.board {
            Some(_) if !self.beat.scene.view.leads_to_board() => {
                return Err(fault("board", "this needs `view: Route`"));
            }
            Some(text) => Some(self.route_board(text)?),
            None if is_same_maze && self.beat.scene.view.leads_to_board() => before.board,
            None => None,
        };
        let scene = &mut self.beat.scene;
        scene.hides_answer = written.answer.map_or(scene.hides_answer, |answer| answer == Answer::Hidden);
        scene.panels = written.panels.as_deref().map(PanelSet::of).or(scene.panels);
        if scene.hides_answer && scene.panels.is_some_and(|panels| panels.has(PanelName::Summary)) {
            return Err(fault("panels", "the summary would give away the answer, which is hidden in this beat"));
        }
        let has = |panel| scene.panels.is_some_and(|panels| panels.has(panel));
        if has(PanelName::Map) && [PanelName::Queue, PanelName::Code, PanelName::Summary].into_iter().any(has) {
            return Err(fault("panels", "`Map` takes the place of `Queue`, `Code` and `Summary`"));
        }
        let is_same_view = (scene.view, scene.fast_count_lane) == (before.view, before.fast_count_lane);
        let is_same_timeline = scene.view == before.view || (scene.view.shows_search() && before.view.shows_search());
        if !(is_same_maze && is_same_timeline && scene.searches == before.searches && scene.board == before.board) {
            self.rewind();
        } else if !is_same_view {
            self.beat.action = BeatAction::Hold;
        }
        Ok(())
    }

    /// Resets the playback position of the talk's current step to the start. This is needed when the step plays
    /// something other than the previous one did, such as another maze or search.
    pub(super) fn rewind(&mut self) {
        let start = if self.beat.scene.view.shows_search() { Target::Position(Position::FIRST) } else { Target::Start };
        (self.beat.scene.at, self.beat.ends_at_first_wrong_step, self.beat.speed) =
            (Some(start), false, Speed::suiting(0));
        // A told beat carries on from the action before it, and there is now nothing to carry on from.
        self.beat.action = BeatAction::Hold;
    }

    /// Returns whether an earlier step of the talk has revealed the number of winning boards of `maze`.
    pub(super) fn was_shown(&self, maze: &Maze) -> bool {
        self.shown.0.contains(&hash_of(maze))
    }
}

/// Returns the searches that one step of a talk shows, given those of the previous step. Searches side by side carry
/// over until a step names another. A single search keeps its algorithm, but not its deliberate bug.
fn searches(written: &WrittenBeat, before: &[Search], was_race: bool, view: View) -> Result<Vec<Search>, Halt> {
    let search = |field, name: Option<Algorithm>, mistake: Option<Mistake>| {
        let (algorithm, rules) = (name.unwrap_or(before[0].algorithm), mistake.map_or(Rules::Correct, Rules::from));
        let cannot = || fault(field, "the flood cannot make a mistake; give this beat `search: Dfs` or `search: Bfs`");
        algorithm.runs_under(rules).then_some(Search { algorithm, rules }).ok_or_else(cannot)
    };
    let names_one = written.search.is_some() || written.mistake.is_some();
    let needs_search = |field| Err(fault(field, "this needs `view: Maze` or `view: Layers`"));
    match &written.lanes {
        Some(_) if !view.shows_search() => needs_search("lanes"),
        Some(_) if names_one => Err(fault("lanes", "with `lanes`, each lane names its own search and mistake")),
        Some(lanes) if !(1..=MOST_LANES).contains(&lanes.len()) => {
            Err(fault("lanes", format!("a beat has from 1 to {MOST_LANES} lanes")))
        }
        Some(lanes)
            if lanes.iter().filter(|lane| lane.fast_count).count() > usize::from(lanes.len() > 1)
                || lanes.iter().any(|lane| lane.fast_count && (lane.search.is_some() || lane.mistake.is_some())) =>
        {
            Err(fault("lanes", "the fast count has one lane, `(fast_count: true)`, beside at least one search"))
        }
        Some(lanes) => lanes
            .iter()
            .filter(|lane| !lane.fast_count)
            .map(|lane| search("lanes", lane.search, lane.mistake))
            .collect(),
        None if written.mistake.is_some() && !view.shows_search() => needs_search("mistake"),
        None if (before.len() > 1 || was_race) && !names_one && view.shows_search() => Ok(before.to_vec()),
        None => Ok(vec![search("mistake", written.search, written.mistake)?]),
    }
}

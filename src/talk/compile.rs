//! A written beat is compiled: what it leaves unsaid comes from the beat before, and all of it is checked.

use std::{collections::HashSet, sync::Arc};

use super::{
    TalkFiles,
    format::{Answer, Mistake, SearchName, WrittenAction, WrittenBeat, WrittenPlace},
    levels::{Levels, hash_of},
    slides::SlideFiles,
};
use crate::{
    level::Problem,
    puzzle::{Maze, Rules},
    solver::{Algorithm, Position},
    stage::{Beat, BeatAction, BeatLevel, Lane, MOST_LANES, Panel, Panels, Search, Speed, Target, View},
};

const LONGEST_CAPTION: usize = 300;

/// Why a beat is not compiled.
pub(super) enum Halt {
    /// A problem, and the field of the beat that has it.
    Fault { field: &'static str, problem: Problem },
    /// A slice of the search has been recorded, and more is needed.
    Recording,
}

/// What is left of a beat to compile. Each phase either ends or changes nothing, and so can be tried again.
#[derive(Clone, Copy)]
enum Phase {
    Scene,
    Start,
    Action,
    Words,
}

/// With the field of the beat that it is about.
pub(super) type Warning = (&'static str, Problem);

pub(super) fn fault(field: &'static str, message: impl Into<String>) -> Halt {
    Halt::Fault { field, problem: Problem::new(message) }
}

pub(super) struct Compiler {
    pub(super) files: Box<dyn TalkFiles>,
    pub(super) slide_files: SlideFiles,
    phase: Phase,
    /// The beat before, and then the one being made.
    pub(super) beat: Beat,
    pub(super) levels: Levels,
    /// What has been recorded, the latest first.
    pub(super) lanes: Vec<Arc<Lane>>,
    /// Hashes of the mazes whose answers have been shown, and the last such level.
    shown: (HashSet<u64>, Option<BeatLevel>),
}

impl Compiler {
    pub(super) fn new(files: Box<dyn TalkFiles>) -> Self {
        let beat = Beat {
            slide: None,
            level: BeatLevel::default(),
            searches: vec![Search::default()],
            view: View::Maze,
            board: None,
            panels: Panels::of(&[Panel::Maze, Panel::Board, Panel::Gallery]),
            hides_answer: false,
            caption: String::new(),
            notes: String::new(),
            action: BeatAction::Hold,
            end: Target::Position(Position::FIRST),
            ends_at_departure: false,
            speed: Speed::suiting(0),
        };
        let (slide_files, lanes, shown) = Default::default();
        Self { files, slide_files, phase: Phase::Scene, beat, levels: Levels::new(), lanes, shown }
    }

    /// Gives the beat, and any warning about its words. After [`Halt::Recording`], call it again with the same beat.
    pub(super) fn compile(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Warning>), Halt> {
        loop {
            self.phase = match self.phase {
                Phase::Scene => self.set_scene(written).map(|()| Phase::Start)?,
                Phase::Start => {
                    if let Some(place) = written.at {
                        self.beat.end = self.target(place, "at")?;
                        self.beat.ends_at_departure = matches!(place, WrittenPlace::FirstWrongStep);
                    }
                    Phase::Action
                }
                Phase::Action if written.slide.is_some() && !matches!(written.action, WrittenAction::Hold) => {
                    return Err(fault("action", "a slide would cover this; give it a beat of its own"));
                }
                Phase::Action => {
                    self.beat.action = self.act(&written.action)?;
                    Phase::Words
                }
                Phase::Words => return self.finish(written).inspect(|_| self.phase = Phase::Scene),
            };
        }
    }

    fn finish(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Warning>), Halt> {
        self.beat.slide = written.slide.as_deref().map(|slide| self.slide(slide)).transpose()?.map(Box::new);
        self.beat.caption = self.fill(&written.caption, "caption")?;
        self.beat.notes = self.fill(&written.notes, "notes")?;
        if self.beat.caption.chars().count() > LONGEST_CAPTION {
            return Err(fault(
                "caption",
                format!("a caption has room for {LONGEST_CAPTION} characters; move the rest to `notes`"),
            ));
        }
        let mut warning = None;
        for (field, text) in written.words_on_screen() {
            warning = warning.or(self.give_away(text)?.map(|problem| (field, problem)));
        }
        let (hashes, last) = &mut self.shown;
        if !self.beat.hides_answer && self.beat.slide.is_none() && last.replace(self.beat.level.clone()) != *last {
            hashes.insert(hash_of(self.levels.maze()));
        }
        Ok((self.beat.clone(), warning))
    }

    fn set_scene(&mut self, written: &WrittenBeat) -> Result<(), Halt> {
        let (level_before, before) = (self.levels.current.clone(), self.beat.clone());
        if let Some(name) = &written.level {
            self.beat.level =
                self.levels.turn_to(name, &*self.files).map_err(|problem| Halt::Fault { field: "level", problem })?;
        }
        let is_same_maze = written.level.is_none() || level_before.maze == *self.levels.maze();
        self.beat.view = written.view.unwrap_or(before.view);
        self.beat.searches = searches(written, &before.searches, self.beat.view)?;
        self.beat.board = match &written.board {
            Some(_) if self.beat.view != View::Route => return Err(fault("board", "this needs `view: Route`")),
            Some(text) => Some(self.route_board(text)?),
            None => before.board.filter(|_| is_same_maze && self.beat.view == View::Route),
        };
        let beat = &mut self.beat;
        beat.hides_answer = written.answer.map_or(beat.hides_answer, |answer| answer == Answer::Hidden);
        beat.panels = written.panels.as_deref().map_or(beat.panels, Panels::of);
        if beat.hides_answer && beat.panels.has(Panel::Summary) {
            return Err(fault("panels", "the summary would give away the answer, which is hidden in this beat"));
        }
        let is_same_timeline = beat.view == before.view || (beat.view.shows_search() && before.view.shows_search());
        if !(is_same_maze && is_same_timeline && beat.searches == before.searches && beat.board == before.board) {
            self.rewind();
        }
        Ok(())
    }

    /// Another maze, search, mistake, route or timeline starts from its beginning.
    pub(super) fn rewind(&mut self) {
        let start = if self.beat.view.shows_search() { Target::Position(Position::FIRST) } else { Target::Start };
        (self.beat.end, self.beat.ends_at_departure, self.beat.speed) = (start, false, Speed::suiting(0));
    }

    pub(super) fn was_shown(&self, maze: &Maze) -> bool {
        self.shown.0.contains(&hash_of(maze))
    }
}

/// Lanes last until a beat names another search. A lone search's mistake is for its own beat only.
fn searches(written: &WrittenBeat, before: &[Search], view: View) -> Result<Vec<Search>, Halt> {
    let search = |field, name: Option<SearchName>, mistake: Option<Mistake>| {
        let (algorithm, rules) =
            (name.map_or(before[0].algorithm, Algorithm::from), mistake.map_or(Rules::Correct, Rules::from));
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
        Some(lanes) => lanes.iter().map(|lane| search("lanes", lane.search, lane.mistake)).collect(),
        None if written.mistake.is_some() && !view.shows_search() => needs_search("mistake"),
        None if before.len() > 1 && !names_one && view.shows_search() => Ok(before.to_vec()),
        None => Ok(vec![search("mistake", written.search, written.mistake)?]),
    }
}

//! A written beat is compiled: what it leaves unsaid comes from the beat before, and all of it is checked.

use std::{collections::HashSet, sync::Arc};

use super::{
    TalkFiles,
    format::{Answer, WrittenBeat},
    levels::{Levels, hash_of},
};
use crate::{
    level::Problem,
    puzzle::{Maze, Rules},
    solver::{Algorithm, Position},
    stage::{Beat, BeatAction, BeatLevel, Lane, Panel, Panels, Search, Speed, Target, View},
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

pub(super) fn fault(field: &'static str, message: impl Into<String>) -> Halt {
    Halt::Fault { field, problem: Problem::new(message) }
}

pub(super) struct Compiler {
    files: Box<dyn TalkFiles>,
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
            level: BeatLevel::default(),
            searches: vec![Search::default()],
            view: View::Maze,
            panels: Panels::of(&[Panel::Maze, Panel::Board, Panel::Gallery]),
            hides_answer: false,
            caption: String::new(),
            notes: String::new(),
            action: BeatAction::Hold,
            end: Target::Position(Position::FIRST),
            speed: Speed::suiting(0),
        };
        Self { files, phase: Phase::Scene, beat, levels: Levels::new(), lanes: Vec::new(), shown: Default::default() }
    }

    /// Gives the beat, and any warning about its caption. After [`Halt::Recording`], call it again with the same beat.
    pub(super) fn compile(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Problem>), Halt> {
        loop {
            self.phase = match self.phase {
                Phase::Scene => self.set_scene(written).map(|()| Phase::Start)?,
                Phase::Start => {
                    if let Some(place) = written.at {
                        self.beat.end = self.target(place, "at")?;
                    }
                    Phase::Action
                }
                Phase::Action => {
                    self.beat.action = self.act(&written.action)?;
                    Phase::Words
                }
                Phase::Words => return self.finish(written).inspect(|_| self.phase = Phase::Scene),
            };
        }
    }

    fn finish(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Problem>), Halt> {
        self.beat.caption = self.fill(&written.caption, "caption")?;
        self.beat.notes = self.fill(&written.notes, "notes")?;
        if self.beat.caption.chars().count() > LONGEST_CAPTION {
            return Err(fault(
                "caption",
                format!("a caption has room for {LONGEST_CAPTION} characters; move the rest to `notes`"),
            ));
        }
        let warning = self.give_away(&written.caption)?;
        let (hashes, last) = &mut self.shown;
        if !self.beat.hides_answer && last.replace(self.beat.level.clone()) != *last {
            hashes.insert(hash_of(self.levels.maze()));
        }
        Ok((self.beat.clone(), warning))
    }

    fn set_scene(&mut self, written: &WrittenBeat) -> Result<(), Halt> {
        let (level_before, searches_before) = (self.levels.current.clone(), self.beat.searches.clone());
        let beat = &mut self.beat;
        if let Some(name) = &written.level {
            beat.level =
                self.levels.turn_to(name, &*self.files).map_err(|problem| Halt::Fault { field: "level", problem })?;
        }
        beat.view = written.view.unwrap_or(beat.view);
        let algorithm = written.search.map_or(beat.searches[0].algorithm, Algorithm::from);
        beat.searches = vec![Search { algorithm, rules: written.mistake.map_or(Rules::Correct, Rules::from) }];
        beat.hides_answer = written.answer.map_or(beat.hides_answer, |answer| answer == Answer::Hidden);
        beat.panels = written.panels.as_deref().map_or(beat.panels, Panels::of);
        if beat.searches.iter().any(|search| !search.algorithm.runs_under(search.rules)) {
            return Err(fault(
                "mistake",
                "the flood cannot make a mistake; give this beat `search: Dfs` or `search: Bfs`",
            ));
        }
        if beat.hides_answer && beat.panels.has(Panel::Summary) {
            return Err(fault("panels", "the summary would give away the answer, which is hidden in this beat"));
        }
        if beat.searches != searches_before || (written.level.is_some() && level_before.maze != *self.levels.maze()) {
            self.rewind();
        }
        Ok(())
    }

    /// Another maze, search or mistake starts from its beginning.
    pub(super) fn rewind(&mut self) {
        (self.beat.end, self.beat.speed) = (Target::Position(Position::FIRST), Speed::suiting(0));
    }

    pub(super) fn was_shown(&self, maze: &Maze) -> bool {
        self.shown.0.contains(&hash_of(maze))
    }
}

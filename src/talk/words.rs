//! A beat's words, with their placeholders filled in.

use std::collections::HashMap;

use super::{
    compile::{Compiler, Halt},
    placeholders::{self, Piece},
};
use crate::{
    level::Problem,
    puzzle::Board,
    solver::Pattern,
    stage::{BeatAction, View, words},
};

impl Compiler {
    pub(super) fn fill(&mut self, text: &str, field: &'static str) -> Result<String, Halt> {
        let fault = |problem| Halt::Fault { field, problem };
        // A number can take a millisecond, and be asked for thousands of times.
        let mut known: HashMap<&str, String> = HashMap::new();
        let filled = |piece| match piece {
            Piece::Text(text) => Ok(text.to_owned()),
            Piece::Name("count") if field != "notes" && self.beat.hides_answer => Err(fault(
                Problem::new("`{count}` would give away the answer, which is hidden in this beat")
                    .help("add `answer: Shown`"),
            )),
            Piece::Name(name) if let Some(number) = known.get(name) => Ok(number.clone()),
            Piece::Name(name) => {
                let number = self.number(name)?.ok_or_else(|| fault(placeholders::unknown(name)))?;
                Ok(known.entry(name).or_insert(words::grouped(number)).clone())
            }
        };
        placeholders::pieces(text).map_err(fault)?.into_iter().map(filled).collect()
    }

    /// A warning if some words tell an answer that is hidden. Its author may mean it to.
    pub(super) fn give_away(&mut self, caption: &str) -> Result<Option<Problem>, Halt> {
        for piece in placeholders::pieces(caption).unwrap_or_default() {
            let (Piece::Name(name), true) = (piece, self.beat.hides_answer) else {
                continue;
            };
            let tells = match name {
                "found" if self.is_at_end()? && self.found()? == self.levels.solution().wins.len() => "the answer",
                "before" if !self.was_shown(&self.levels.before.maze) => "the answer from before the change",
                "gained" | "lost" => "how the answer has changed",
                _ => continue,
            };
            let problem = Problem::new(format!("`{{{name}}}` gives away {tells}, which is hidden in this beat"));
            return Ok(Some(problem.help("if that is not meant, move it to `notes`")));
        }
        Ok(None)
    }

    /// What a placeholder stands for at the end of this beat, if it means anything here.
    fn number(&mut self, name: &str) -> Result<Option<usize>, Halt> {
        let (levels, action) = (&mut self.levels, self.beat.action.clone());
        Ok(Some(match (name, action) {
            ("count", _) => levels.solution().answer.count(),
            ("states", _) => levels.solution().answer.states(),
            ("winning_states", _) => levels.solution().answer.winning_states(),
            ("boards", _) => levels.solution().layer_count(),
            ("rows", _) => levels.maze().rows(),
            ("columns", _) => levels.maze().columns(),
            ("moves", _) => levels.maze().moves().count(),
            ("all_boards", _) => Board::COUNT,
            ("all_states", _) => Board::COUNT * levels.maze().area(),
            ("all_patterns", _) => Pattern::COUNT,
            ("floods", _) => levels.solution().pattern_steps().iter().filter(|step| step.flood.is_some()).count(),
            ("alike", _) => return Ok(self.alike()),
            ("steps", _) if self.beat.view == View::Route => self.length(),
            ("position", _) => self.position(self.beat.end)?,
            ("found", _) => self.found()?,
            ("steps", BeatAction::Walk { states, .. }) => states.len() - 1,
            ("visits", BeatAction::Inspect(cell)) => {
                self.recorded().map(|(lane, end)| lane.trace().visits(cell, end).count())?
            }
            ("before", BeatAction::Change(_)) => levels.solution_before().answer.count(),
            ("gained", BeatAction::Change(_)) => levels.solution().wins_not_in(&levels.solution_before()).len(),
            ("lost", BeatAction::Change(_)) => levels.solution_before().wins_not_in(&levels.solution()).len(),
            _ => return Ok(None),
        }))
    }
}

//! Fills in the placeholders of a beat's text, and warns about those that reveal a hidden answer.

use std::collections::HashMap;

use super::{
    compile::{Compiler, Halt},
    placeholders::{self, Piece},
};
use crate::{
    level::Problem,
    puzzle::Board,
    solver::Pattern,
    stage::{BeatAction, words},
};

impl Compiler {
    /// Returns `text` with each placeholder, such as `{states}`, replaced by its number. `field` names the field of the
    /// talk's file that holds the text.
    pub(super) fn fill_placeholders(&mut self, text: &str, field: &'static str) -> Result<String, Halt> {
        let fault = |problem| Halt::Fault { field, problem };
        // Values are cached, because one can take a millisecond to work out and be asked for thousands of times.
        let mut known: HashMap<&str, String> = HashMap::new();
        let filled = |piece| match piece {
            Piece::Text(text) => Ok(text.to_owned()),
            Piece::Name("count") if field != "notes" && self.beat.scene.hides_answer => Err(fault(
                Problem::new("`{count}` would give away the answer, which is hidden in this beat")
                    .help("add `answer: Shown`"),
            )),
            Piece::Name(name) if let Some(number) = known.get(name) => Ok(number.clone()),
            Piece::Name(name) => {
                let number = self.placeholder_value(name)?.ok_or_else(|| fault(placeholders::unknown(name)))?;
                Ok(known.entry(name).or_insert(words::grouped(number)).clone())
            }
        };
        placeholders::pieces(text).map_err(fault)?.into_iter().map(filled).collect()
    }

    /// Returns a warning if a placeholder in `text` reveals the number of winning boards while the talk is hiding it.
    /// This is not an error, because the author may intend it.
    pub(super) fn spoiler_warning(&mut self, text: &str) -> Result<Option<Problem>, Halt> {
        for piece in placeholders::pieces(text).unwrap_or_default() {
            let (Piece::Name(name), true) = (piece, self.beat.scene.hides_answer) else {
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

    /// Returns the value of the placeholder `name` when the talk's current step ends, or `None` if that step has no
    /// such placeholder.
    fn placeholder_value(&mut self, name: &str) -> Result<Option<usize>, Halt> {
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
            ("flooded_cells", _) => levels.solution().flooded_cells(),
            ("position", _) => self.position(self.beat.end())?,
            ("found", _) => self.found()?,
            ("steps", BeatAction::Walk { states, .. }) => states.len() - 1,
            ("visits", BeatAction::Inspect(cell)) => {
                self.primary_lane_and_end().map(|(lane, end)| lane.trace().visits(cell, end).count())?
            }
            ("before", BeatAction::Change(_)) => levels.solution_before().answer.count(),
            ("gained", BeatAction::Change(_)) => levels.solution().wins_not_in(&levels.solution_before()).len(),
            ("lost", BeatAction::Change(_)) => levels.solution_before().wins_not_in(&levels.solution()).len(),
            _ => return Ok(self.view_placeholder(name)),
        }))
    }
}

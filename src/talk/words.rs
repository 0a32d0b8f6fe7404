//! A beat's caption and notes, with their placeholders filled in.

use super::{
    compile::{Compiler, Halt},
    placeholders::{self, Piece},
};
use crate::{
    level::Problem,
    puzzle::Board,
    stage::{BeatAction, Solution, words},
};

impl Compiler {
    pub(super) fn fill(&self, text: &str, field: &'static str) -> Result<String, Halt> {
        let fault = |problem| Halt::Fault { field, problem };
        let filled = |piece| match piece {
            Piece::Text(text) => Ok(text.to_owned()),
            Piece::Name("count") if field == "caption" && self.beat.hides_answer => Err(fault(
                Problem::new("`{count}` would give away the answer, which is hidden in this beat")
                    .help("add `answer: Shown`"),
            )),
            Piece::Name(name) => {
                self.number(name)?.map(words::grouped).ok_or_else(|| fault(placeholders::unknown(name)))
            }
        };
        placeholders::pieces(text).map_err(fault)?.into_iter().map(filled).collect()
    }

    /// A warning if a caption tells an answer that is hidden. Its author may mean it to.
    pub(super) fn give_away(&self, caption: &str) -> Result<Option<Problem>, Halt> {
        for piece in placeholders::pieces(caption).unwrap_or_default() {
            let (Piece::Name(name), true) = (piece, self.beat.hides_answer) else {
                continue;
            };
            let count = self.lane.solution().wins.len();
            let tells = match (name, &self.beat.action) {
                ("found", _) if self.is_at_end()? && self.number(name)? == Some(count) => "the answer",
                ("before", BeatAction::Change { before, .. }) if !self.was_shown(&before.maze) => {
                    "the answer from before the change"
                }
                ("gained" | "lost", _) => "how the answer has changed",
                _ => continue,
            };
            let problem = Problem::new(format!("`{{{name}}}` gives away {tells}, which is hidden in this beat"));
            return Ok(Some(problem.help("if that is not meant, move it to `notes`")));
        }
        Ok(None)
    }

    /// What a placeholder stands for at the end of this beat, if it means anything here.
    fn number(&self, name: &str) -> Result<Option<usize>, Halt> {
        let (solution, trace, maze) = (self.lane.solution(), self.lane.trace(), &self.beat.level.maze);
        Ok(Some(match (name, &self.beat.action) {
            ("count", _) => solution.answer.count(),
            ("states", _) => solution.answer.states(),
            ("winning_states", _) => solution.answer.winning_states(),
            ("boards", _) => solution.answer.boards().len(),
            ("rows", _) => maze.rows(),
            ("columns", _) => maze.columns(),
            ("moves", _) => maze.moves().count(),
            ("all_boards", _) => Board::COUNT,
            ("all_states", _) => Board::COUNT * maze.area(),
            ("position", _) => self.position(self.beat.end)?,
            ("found", _) => trace.wins_until(self.cursor(self.beat.end)?.position),
            ("steps", BeatAction::Walk { states, .. }) => states.len() - 1,
            ("visits", BeatAction::Inspect(cell)) => trace.visits(*cell, self.cursor(self.beat.end)?.position).len(),
            ("before", BeatAction::Change { before, .. }) => Solution::new(before).answer.count(),
            ("gained", BeatAction::Change { before, .. }) => solution.wins_not_in(&Solution::new(before)).len(),
            ("lost", BeatAction::Change { before, .. }) => Solution::new(before).wins_not_in(solution).len(),
            _ => return Ok(None),
        }))
    }
}

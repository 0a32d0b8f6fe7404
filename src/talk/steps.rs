//! Finds positions in a beat whose view plays steps of its own instead of a search, such as a route.

use super::{
    compile::{Compiler, Halt, fault},
    format::WrittenPlace,
};
use crate::{
    puzzle::Board,
    solver::Position,
    stage::{Detail, Speed, Steps, Target, why_no_route},
};

impl Compiler {
    /// Parses `text` as the winning board that the route view is to lead to, and checks that a walk through the current
    /// maze reaches it.
    pub(super) fn route_board(&self, text: &str) -> Result<Board, Halt> {
        let board = text.parse::<Board>().map_err(|error| fault("board", error.to_string()))?;
        why_no_route(self.levels.maze(), board).map_or(Ok(board), |why| Err(fault("board", why)))
    }

    /// Returns the number of animation steps that the view `steps` plays, not counting a final summary step.
    pub(super) fn step_count(&mut self, steps: &dyn Steps) -> usize {
        steps.length(&self.levels.solution(), self.beat.scene.board)
    }

    /// Returns how many animation steps the view `steps` plays to reach `target`. A final summary step counts as one.
    pub(super) fn steps_to(&mut self, steps: &dyn Steps, target: Target) -> usize {
        match target {
            Target::Start => 0,
            Target::Position(position) => position.get(),
            Target::Cursor(_) | Target::End => self.step_count(steps) + usize::from(steps.has_ending()),
        }
    }

    /// Returns the number of winning boards that the view `steps` has revealed when the talk's current step ends.
    pub(super) fn found_by_steps(&mut self, steps: &dyn Steps) -> usize {
        let (solution, taken) = (self.levels.solution(), self.steps_to(steps, self.beat.end()));
        steps.wins().map_or(solution.wins.len(), |wins| wins.per_step(&solution).iter().take(taken).sum())
    }

    /// Returns the value of the caption placeholder `name` when the talk's current step ends, if it is one that the
    /// current view defines.
    pub(super) fn view_placeholder(&mut self, name: &str) -> Option<usize> {
        let steps = self.beat.scene.view.steps()?;
        let step = self.steps_to(steps, self.beat.end());
        steps.placeholder(name, &self.levels.solution(), self.beat.scene.board, step)
    }

    /// Resolves `place`, such as `NextWin` in a talk's file, to a point in the animation of the view `steps`. If there
    /// is no such point, the error points at the field named `field`.
    pub(super) fn step_target(
        &mut self,
        steps: &dyn Steps,
        place: WrittenPlace,
        field: &'static str,
    ) -> Result<Target, Halt> {
        let unit = steps.unit().name;
        match place {
            WrittenPlace::Start | WrittenPlace::Position(0) => Ok(Target::Start),
            WrittenPlace::End => Ok(Target::End),
            WrittenPlace::Position(step) => match self.step_count(steps) {
                length if step <= length => Ok(Target::Position(Position::new(step))),
                length => Err(fault(field, format!("there is no {unit} {step}: there are {length}"))),
            },
            WrittenPlace::NextWin => {
                let Some(wins) = steps.wins() else {
                    return Ok(Target::End);
                };
                let now = self.steps_to(steps, self.beat.end());
                let next = (1..).zip(wins.per_step(&self.levels.solution())).skip(now).find(|&(_, found)| found > 0);
                let none_left = || fault(field, format!("no win is left after {unit} {now}"));
                next.map(|(step, _)| Target::Position(Position::new(step))).ok_or_else(none_left)
            }
            WrittenPlace::FirstWrongStep => Err(fault(field, "this needs `view: Maze` or `view: Layers`")),
        }
    }

    /// Returns the playback speed at which the view `steps` takes `seconds` to get from where it is to `end`.
    pub(super) fn step_speed_to(&mut self, steps: &dyn Steps, end: Target, seconds: f32) -> Result<Speed, Halt> {
        match self.steps_to(steps, end).saturating_sub(self.steps_to(steps, self.beat.end())) {
            0 => Err(fault("action", "it is there already, so there is nothing to play; `at: Start` rewinds it")),
            count => Ok(Speed { detail: Detail::Glide, per_second: count as f32 / seconds }),
        }
    }
}

//! Places in what a beat plays instead of a search: a route, or the fast count.

use super::{
    compile::{Compiler, Halt, fault},
    format::WrittenPlace,
};
use crate::{
    puzzle::{Board, State},
    solver::{self, Position},
    stage::{Pace, Speed, Target, View, lacks_route},
};

impl Compiler {
    pub(super) fn route_board(&self, text: &str) -> Result<Board, Halt> {
        let board = text.parse::<Board>().map_err(|error| fault("board", error.to_string()))?;
        lacks_route(self.levels.maze(), board).map_or(Ok(board), |why| Err(fault("board", why)))
    }

    /// The steps of the route, or the patterns of the fast count.
    pub(super) fn length(&mut self) -> usize {
        let solution = self.levels.solution();
        if self.beat.view == View::FastCount {
            return solution.pattern_steps().len();
        }
        let (maze, board) = (solution.maze(), self.beat.board.or(solution.wins.first().copied()));
        board.and_then(|board| solver::shortest_route(maze, State::start(maze), board)).map_or(0, |route| route.0.len())
    }

    /// The fast count has one more after its last pattern: its ending.
    pub(super) fn steps_to(&mut self, target: Target) -> usize {
        match target {
            Target::Start => 0,
            Target::Position(position) => position.get(),
            Target::Cursor(_) | Target::End => self.length() + usize::from(self.beat.view == View::FastCount),
        }
    }

    /// The winning boards that the gallery has at the beat's end.
    pub(super) fn kept(&mut self) -> usize {
        let (solution, steps) = (self.levels.solution(), self.steps_to(self.beat.end));
        match self.beat.view {
            View::FastCount => solution.pattern_steps().iter().take(steps).map(|step| step.wins.len()).sum(),
            _ => solution.wins.len(),
        }
    }

    /// The boards that share the pattern on show at the beat's end.
    pub(super) fn alike(&mut self) -> Option<usize> {
        let index = self.steps_to(self.beat.end).checked_sub(1).filter(|_| self.beat.view == View::FastCount)?;
        self.levels.solution().pattern_steps().get(index).map(|step| step.wins.len() + step.walking.len())
    }

    pub(super) fn step_target(&mut self, place: WrittenPlace, field: &'static str) -> Result<Target, Halt> {
        let unit = if self.beat.view == View::Route { "step" } else { "pattern" };
        match place {
            WrittenPlace::Start | WrittenPlace::Position(0) => Ok(Target::Start),
            WrittenPlace::End => Ok(Target::End),
            WrittenPlace::Position(step) => match self.length() {
                length if step <= length => Ok(Target::Position(Position::new(step))),
                length => Err(fault(field, format!("there is no {unit} {step}: there are {length}"))),
            },
            WrittenPlace::NextWin if self.beat.view == View::Route => Ok(Target::End),
            WrittenPlace::NextWin => {
                let (solution, now) = (self.levels.solution(), self.steps_to(self.beat.end));
                let next = (1..).zip(solution.pattern_steps()).skip(now).find(|(_, step)| !step.wins.is_empty());
                let none_left = || fault(field, format!("no win is left after {unit} {now}"));
                next.map(|(step, _)| Target::Position(Position::new(step))).ok_or_else(none_left)
            }
            WrittenPlace::FirstWrongStep => Err(fault(field, "this needs `view: Maze` or `view: Layers`")),
        }
    }

    pub(super) fn step_speed_to(&mut self, end: Target, seconds: f32) -> Result<Speed, Halt> {
        match self.steps_to(end).saturating_sub(self.steps_to(self.beat.end)) {
            0 => Err(fault("action", "it is there already, so there is nothing to play; `at: Start` rewinds it")),
            steps => Ok(Speed { pace: Pace::Glide, per_second: steps as f32 / seconds }),
        }
    }
}

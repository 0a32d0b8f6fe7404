//! Play: a person walks Bessie and collects the boards.

use std::sync::Arc;

use super::{Flight, Notice, Pose, Solution};
use crate::{
    puzzle::{Board, Cell, Rules, State, Step, Tile},
    solver,
};

const STEPS_PER_SECOND: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Step(Step),
    WalkTo(Cell),
    Undo,
    /// Back to the start. The boards found so far stay.
    Restart,
    Hint,
}

#[derive(Clone)]
pub struct Game {
    /// Its own maze, which outlasts an edit that is undone.
    solution: Arc<Solution>,
    /// From the start to where she stands.
    walk: Vec<State>,
    /// Steps of a clicked route that are still to be taken, the next one last.
    ahead: Vec<Step>,
    motion: f32,
    flights: Vec<Flight>,
    found: Arc<Vec<Board>>,
    /// The winning boards that she can still end on.
    reachable: Arc<[Board]>,
    /// The states of a route from here to a board not yet found.
    hint: Option<Vec<State>>,
}

impl Game {
    pub(super) fn new(solution: &Arc<Solution>) -> Self {
        Self {
            solution: solution.clone(),
            walk: vec![State::start(solution.maze())],
            ahead: Vec::new(),
            motion: 1.0,
            flights: Vec::new(),
            found: Arc::default(),
            reachable: solution.wins.as_slice().into(),
            hint: None,
        }
    }

    pub fn state(&self) -> State {
        self.walk[self.steps()]
    }

    pub fn steps(&self) -> usize {
        self.walk.len() - 1
    }

    pub(super) fn walk(&self) -> &[State] {
        &self.walk
    }

    pub fn hint(&self) -> Option<&[State]> {
        self.hint.as_deref()
    }

    pub(super) fn found(&self) -> &[Board] {
        &self.found
    }

    pub(super) fn reachable(&self) -> &[Board] {
        &self.reachable
    }

    /// The reachable boards that are not in the gallery yet.
    pub(super) fn unfound(&self) -> impl Iterator<Item = Board> {
        self.reachable.iter().copied().filter(|board| !self.found.contains(board))
    }

    /// The hint's states up to and including its next move.
    pub fn hinted_leg(&self) -> &[State] {
        let hint = self.hint().unwrap_or_default();
        hint.split_inclusive(|state| state.board != self.state().board).next().unwrap_or_default()
    }

    pub(super) fn pose(&self) -> Pose {
        Pose::walking(self.walk.iter().rev().copied(), self.motion, &self.flights)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.motion < 1.0 || !self.ahead.is_empty() || !self.flights.is_empty()
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        Flight::age_all(&mut self.flights, seconds);
        // A long way is hurried.
        self.motion += seconds * STEPS_PER_SECOND.max(self.ahead.len() as f32);
        while self.motion >= 1.0
            && let Some(step) = self.ahead.pop()
        {
            let over = self.motion - 1.0;
            self.step(step);
            self.motion = over;
        }
        self.motion = self.motion.min(1.0);
    }

    fn step(&mut self, step: Step) {
        let from = self.state();
        let Some(to) = Rules::Correct.step(self.solution.maze(), from, step) else {
            return;
        };
        let is_new_win = to.board.wins() && !self.found.contains(&to.board);
        if is_new_win {
            Arc::make_mut(&mut self.found).push(to.board);
        }
        self.walk.push(to);
        self.motion = 0.0;
        self.flights.extend(Flight::of_step(from, to, is_new_win));
        self.hint = self.hint.take().filter(|hint| hint.len() > 2 && hint[1] == to).map(|hint| hint[1..].to_vec());
        if to.board != from.board {
            self.look_ahead();
        }
    }

    fn go_back_to(&mut self, steps: usize) {
        self.walk.truncate(steps + 1);
        (self.motion, self.hint) = (1.0, None);
        self.flights.clear();
        self.look_ahead();
    }

    fn look_ahead(&mut self) {
        self.reachable = solver::count_from(self.solution.maze(), self.state()).wins().into();
    }

    fn find_hint(&self) -> Option<Vec<State>> {
        let target = self.unfound().min_by_key(|board| board.marks())?;
        solver::shortest_route(self.solution.maze(), self.state(), target)?.states(
            self.solution.maze(),
            Rules::Correct,
            self.state(),
        )
    }

    /// Starts a new game if Play has come to another maze.
    pub(super) fn follow(&mut self, solution: &Arc<Solution>) {
        if !Arc::ptr_eq(&self.solution, solution) && self.solution.maze() != solution.maze() {
            *self = Self::new(solution);
        }
    }

    pub(super) fn hide_hint(&mut self) {
        self.hint = None;
    }

    pub(super) fn apply(&mut self, play: Play) -> Option<Notice> {
        self.ahead.clear();
        match play {
            Play::Step(step) => self.step(step),
            Play::WalkTo(cell) => match solver::quiet_route(self.solution.maze(), self.state(), cell) {
                Some(route) => self.ahead = route.0.into_iter().rev().collect(),
                None if self.solution.maze().tile(cell) == Tile::Wall || self.state().board.wins() => {}
                None => {
                    return Some(Notice::info("Bessie cannot get there without playing a move. Go to the move first."));
                }
            },
            Play::Undo => self.go_back_to(self.steps().saturating_sub(1)),
            Play::Restart => self.go_back_to(0),
            Play::Hint => {
                self.hint = self.find_hint();
                let stuck = "No new board can be reached from here. Undo or restart.";
                let why = if self.found.len() == self.solution.wins.len() {
                    "There is no board left to find."
                } else {
                    stuck
                };
                return self.hint.is_none().then(|| Notice::info(why).or_discreetly(stuck));
            }
        }
        None
    }
}

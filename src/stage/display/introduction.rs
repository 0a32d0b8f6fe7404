//! The introduction for new users, in which Bessie walks one winning route of the sample level beside the rules.

use std::sync::Arc;

use crate::{
    level,
    puzzle::{Maze, Rules, State},
    solver,
    stage::{Pose, Replay, SAMPLE},
};

const WALK_SECONDS: f32 = 5.0;

/// The way in which the user has started the app, which decides how they are greeted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    WithNoLevel,
    ByLink,
    /// A level was named on the command line, by someone who needs no introduction.
    WithLevel,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Introduction {
    maze: Arc<Maze>,
    walk: Replay,
    is_asking: bool,
}

impl Introduction {
    pub(in crate::stage) fn new(reduces_motion: bool) -> Self {
        let maze = level::built_in(SAMPLE).expect("the sample is built in").maze;
        let start = State::start(&maze);
        let routes =
            solver::count(&maze).wins().into_iter().filter_map(|win| solver::shortest_route(&maze, start, win));
        let route = routes.min_by_key(|route| route.0.len());
        let states = route.and_then(|route| route.states(&maze, Rules::Correct, start)).expect("the sample has a win");
        let walk = Replay::walk(states.into(), WALK_SECONDS);
        Self { maze: Arc::new(maze), walk: if reduces_motion { walk.at_end() } else { walk }, is_asking: false }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn pose(&self) -> Pose {
        self.walk.pose()
    }

    /// Returns the maze cell and the winning board at the end of the introduction's example walk.
    pub fn win(&self) -> State {
        self.walk.states[self.walk.steps()]
    }

    /// Returns whether the introduction has gone on from the rules to asking for a guess at the answer.
    pub fn is_asking(&self) -> bool {
        self.is_asking
    }

    pub(super) fn ask_for_guess(&mut self) {
        self.is_asking = true;
    }

    pub(super) fn is_moving(&self) -> bool {
        self.walk.is_moving()
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.walk.tick(seconds);
    }
}

//! The introduction: Bessie walks one winning route of the sample, beside the rules.

use std::sync::Arc;

use crate::{
    level,
    puzzle::{Maze, Rules, State},
    solver,
    stage::{Pose, Replay, SAMPLE},
};

const WALK_SECONDS: f32 = 4.0;
/// After this many, the first one gives way to the search.
const SECONDS: f32 = 9.0;

/// How someone who has never seen the rules comes to the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    WithNoLevel,
    ByLink,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Introduction {
    maze: Arc<Maze>,
    walk: Replay,
    /// With none, it stays until it is closed.
    seconds_left: Option<f32>,
}

impl Introduction {
    pub(in crate::stage) fn new(ends_by_itself: bool, is_still: bool) -> Self {
        let maze = level::built_in(SAMPLE).expect("the sample is built in").maze;
        let start = State::start(&maze);
        let routes =
            solver::count(&maze).wins().into_iter().filter_map(|win| solver::shortest_route(&maze, start, win));
        let route = routes.min_by_key(|route| route.0.len());
        let states = route.and_then(|route| route.states(&maze, Rules::Correct, start)).expect("the sample has a win");
        let walk = Replay::walk(states.into(), WALK_SECONDS);
        Self {
            maze: Arc::new(maze),
            walk: if is_still { walk.at_end() } else { walk },
            seconds_left: (ends_by_itself && !is_still).then_some(SECONDS),
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn pose(&self) -> Pose {
        self.walk.pose()
    }

    /// Where the walk ends.
    pub fn win(&self) -> State {
        self.walk.states[self.walk.steps()]
    }

    /// How near it is to ending by itself, from 0 to 1, if it will.
    pub fn progress(&self) -> Option<f32> {
        self.seconds_left.map(|left| 1.0 - left / SECONDS)
    }

    pub(super) fn stay(&mut self) {
        self.seconds_left = None;
    }

    pub(super) fn is_moving(&self) -> bool {
        self.seconds_left.is_some() || self.walk.is_moving()
    }

    /// Says whether it is over.
    pub(super) fn tick(&mut self, seconds: f32) -> bool {
        self.walk.tick(seconds);
        self.seconds_left = self.seconds_left.map(|left| left - seconds);
        self.seconds_left.is_some_and(|left| left <= 0.0)
    }
}

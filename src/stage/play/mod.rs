//! Play: a person walks Bessie and collects the boards.

use std::sync::Arc;

use crate::{
    puzzle::{Board, Cell, Rules, State, Step, Tile},
    solver,
    stage::{Flight, Mode, Notice, Pose, Solution, Stage, View},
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
    pub found: Arc<Vec<Board>>,
    /// The winning boards that she can still end on.
    pub reachable: Arc<[Board]>,
    /// The states of a route from here to a board not yet found.
    pub hint: Option<Vec<State>>,
}

impl Game {
    pub(in crate::stage) fn new(solution: &Arc<Solution>) -> Self {
        Self {
            solution: solution.clone(),
            walk: vec![State::start(&solution.maze)],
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

    /// The reachable boards that are not in the gallery yet.
    pub fn unfound(&self) -> impl Iterator<Item = Board> {
        self.reachable.iter().copied().filter(|board| !self.found.contains(board))
    }

    /// The hint's states up to and including its next move.
    pub fn hinted_leg(&self) -> &[State] {
        let hint = self.hint.as_deref().unwrap_or_default();
        hint.split_inclusive(|state| state.board != self.state().board).next().unwrap_or_default()
    }

    pub(in crate::stage) fn pose(&self) -> Pose {
        Pose::walking(self.walk.iter().rev().copied(), self.motion, &self.flights)
    }

    pub(in crate::stage) fn is_moving(&self) -> bool {
        self.motion < 1.0 || !self.ahead.is_empty() || !self.flights.is_empty()
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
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
        let Some(to) = Rules::Correct.step(&self.solution.maze, from, step) else {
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
        self.reachable = solver::count_from(&self.solution.maze, self.state()).wins().into();
    }

    fn find_hint(&self) -> Option<Vec<State>> {
        let target = self.unfound().min_by_key(|board| board.marks())?;
        solver::shortest_route(&self.solution.maze, self.state(), target)?.states(
            &self.solution.maze,
            Rules::Correct,
            self.state(),
        )
    }
}

impl Stage {
    /// Starts a new game if Play has come to another maze.
    pub(in crate::stage) fn follow_maze_in_game(&mut self) {
        let (game, solution) = (&self.game.solution, &self.search.solution);
        if self.mode == Mode::Play && !Arc::ptr_eq(game, solution) && game.maze != solution.maze {
            self.game = Game::new(solution);
        }
    }

    pub(in crate::stage) fn play(&mut self, play: Play) {
        self.set_mode(Mode::Play);
        self.replay = None;
        self.gallery.follows = true;
        let (game, solution) = (&mut self.game, &self.search.solution);
        game.ahead.clear();
        match play {
            Play::Step(step) => game.step(step),
            Play::WalkTo(cell) => match solver::quiet_route(&solution.maze, game.state(), cell) {
                Some(route) => game.ahead = route.0.into_iter().rev().collect(),
                None if solution.maze.tile(cell) == Tile::Wall || game.state().board.wins() => {}
                None => {
                    self.notice =
                        Some(Notice::info("Bessie cannot get there without playing a move. Click the move first."))
                }
            },
            Play::Undo => game.go_back_to(game.steps().saturating_sub(1)),
            Play::Restart => game.go_back_to(0),
            Play::Hint => {
                game.hint = game.find_hint();
                if game.hint.is_none() {
                    let all_found = game.found.len() == solution.wins.len();
                    let why = if all_found {
                        "There is no board left to find."
                    } else {
                        "No new board can be reached from here. Undo or restart."
                    };
                    self.notice = Some(Notice::info(why));
                }
            }
        }
        self.set_camera(View::Maze, self.maze_camera.showing(self.point_of(self.game.state().cell)));
    }
}

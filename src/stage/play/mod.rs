//! Play mode, in which the user walks Bessie through the maze and collects winning boards.

mod caption;
mod reached;
mod remembering;

use std::sync::Arc;

pub(super) use caption::caption;

use reached::Reached;
use remembering::Remembering;

use super::{Flight, Layers, Notice, Pose, Solution};
use crate::{
    puzzle::{Board, Cell, Maze, Move, Rules, State, Step, Tile},
    solver,
};

const STEPS_PER_SECOND: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    Step(Step),
    WalkTo(Cell),
    Undo,
    /// Puts the player back on the start cell. The winning boards found so far are kept.
    Restart,
    Hint,
}

/// The player's progress in Play mode: the walk through the maze and the winning boards found so far.
#[derive(Clone)]
pub struct Game {
    /// The solved maze that is being played. The game keeps its own, so that it survives an edit that is then undone.
    solution: Arc<Solution>,
    /// The states of the player's walk, from the start to the current cell.
    walk: Vec<State>,
    /// The steps still to be taken towards a clicked cell, with the next one last.
    queued_steps: Vec<Step>,
    /// The progress of the animation of the player's latest step, from 0 to 1.
    motion: f32,
    flights: Vec<Flight>,
    found: Arc<Vec<Board>>,
    reached: Arc<Reached>,
    /// Whether the latest letter that Bessie wrote made a board that the player had not had before.
    has_new_board: bool,
    /// The winning boards that the player can still reach from the current state.
    reachable: Arc<[Board]>,
    /// The states of the hinted route, which leads from the player's current state to a winning board not yet found.
    hint: Option<Vec<State>>,
    remembering: Remembering,
}

impl Game {
    pub(super) fn new(solution: &Arc<Solution>) -> Self {
        Self {
            solution: solution.clone(),
            walk: vec![State::start(solution.maze())],
            queued_steps: Vec::new(),
            motion: 1.0,
            flights: Vec::new(),
            found: Arc::default(),
            reached: Arc::new(Reached::new(Vec::new())),
            has_new_board: false,
            reachable: solution.wins.as_slice().into(),
            hint: None,
            remembering: Remembering::default(),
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

    pub(super) fn has_found_all(&self) -> bool {
        self.found.len() == self.solution.wins.len()
    }

    /// Returns whether the player has found `board` in `maze`. Returns false if this game belongs to a different maze.
    pub(super) fn has_found(&self, maze: &Maze, board: Board) -> bool {
        self.found.contains(&board) && self.solution.maze() == maze
    }

    /// Returns whether the player has had `board` at any time in this game.
    pub(super) fn has_reached(&self, board: Board) -> bool {
        self.reached.has(board)
    }

    /// Returns whether `board` is Bessie's, and her latest letter made it for the first time.
    pub(super) fn has_just_reached(&self, board: Board) -> bool {
        self.has_new_board && board == self.state().board
    }

    /// Returns whether the player has written the letter of `play` on `board`.
    pub(super) fn has_played(&self, board: Board, play: Move) -> bool {
        self.reached.has_played(board, play)
    }

    /// Returns the layout for a map of the boards that the player has reached.
    pub(super) fn layers(&self) -> &Layers {
        if self.solution.is_large() { &self.reached.layers } else { self.solution.layers() }
    }

    pub(super) fn reachable(&self) -> &[Board] {
        &self.reachable
    }

    /// Returns the winning boards that the player can still reach and has not found yet.
    pub(super) fn unfound(&self) -> impl Iterator<Item = Board> {
        self.reachable.iter().copied().filter(|board| !self.found.contains(board))
    }

    /// Returns the states of the hinted route up to and including the first that changes the board. The slice is empty
    /// if no hint is shown.
    pub fn hinted_leg(&self) -> &[State] {
        let hint = self.hint().unwrap_or_default();
        hint.split_inclusive(|state| state.board != self.state().board).next().unwrap_or_default()
    }

    pub(super) fn pose(&self) -> Pose {
        Pose::walking(self.walk.iter().rev().copied(), self.motion, &self.flights)
    }

    pub(super) fn is_moving(&self) -> bool {
        self.motion < 1.0 || !self.queued_steps.is_empty() || !self.flights.is_empty()
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        Flight::age_all(&mut self.flights, seconds);
        // Bessie walks faster when many steps are queued, so that a long route does not take long.
        self.motion += seconds * STEPS_PER_SECOND.max(self.queued_steps.len() as f32);
        while self.motion >= 1.0
            && let Some(step) = self.queued_steps.pop()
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
        self.remembering.has_new_walk = true;
        self.motion = 0.0;
        self.flights.extend(Flight::of_step(from, to, is_new_win));
        self.hint = self.hint.take().filter(|hint| hint.len() > 2 && hint[1] == to).map(|hint| hint[1..].to_vec());
        if to.board != from.board
            && let Some(play) = self.solution.maze().tile(to.cell).as_move()
        {
            self.has_new_board = !self.has_reached(to.board);
            if !self.has_played(from.board, play) {
                self.reached = Arc::new(self.reached.with(from.board, play));
            }
            self.update_reachable();
        }
    }

    fn go_back_to(&mut self, steps: usize) {
        self.remembering.has_new_walk |= steps < self.steps();
        self.walk.truncate(steps + 1);
        (self.motion, self.hint) = (1.0, None);
        self.flights.clear();
        self.update_reachable();
    }

    fn update_reachable(&mut self) {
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

    /// Starts a new game if `solution` is for a different maze from the one being played.
    pub(super) fn follow(&mut self, solution: &Arc<Solution>) {
        if !Arc::ptr_eq(&self.solution, solution) && self.solution.maze() != solution.maze() {
            *self = Self::new(solution);
        }
    }

    pub(super) fn hide_hint(&mut self) {
        self.hint = None;
    }

    pub(super) fn apply(&mut self, play: Play) -> Option<Notice> {
        self.queued_steps.clear();
        match play {
            Play::Step(step) => self.step(step),
            Play::WalkTo(cell) => match solver::route_keeping_board(self.solution.maze(), self.state(), cell) {
                Some(route) => self.queued_steps = route.0.into_iter().rev().collect(),
                None if self.solution.maze().tile(cell) == Tile::Wall || self.state().board.wins() => {}
                None => {
                    return Some(Notice::info("Bessie cannot get there without playing a move. Go to the move first."));
                }
            },
            Play::Undo => self.go_back_to(self.steps().saturating_sub(1)),
            Play::Restart => self.go_back_to(0),
            Play::Hint => {
                self.remembering.new_hints += usize::from(self.hint.is_none() && !self.has_found_all());
                self.hint = self.find_hint();
                let stuck = "No new board can be reached from here. Undo or restart.";
                let why = if self.has_found_all() { "There is no board left to find." } else { stuck };
                return self.hint.is_none().then(|| Notice::info(why).with_answerless_message(stuck));
            }
        }
        None
    }
}

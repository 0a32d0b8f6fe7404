//! Compiles a beat's `action`, and checks it against the beat's maze.

use super::{
    compile::{Compiler, Halt, fault},
    format::{WrittenAction, WrittenPlace},
};
use crate::{
    puzzle::{Cell, Route, State, Tile},
    stage::{BeatAction, View},
};

/// The maximum duration of the animation in one step of a talk, in seconds.
pub(super) const LONGEST_BEAT: f32 = 600.0;

impl Compiler {
    /// Checks and compiles the action of the talk's current step, such as playing the search or changing a tile. Also
    /// updates the step's playback position or maze to what the action leaves.
    pub(super) fn compile_action(&mut self, action: &WrittenAction) -> Result<BeatAction, Halt> {
        if let WrittenAction::Play { seconds, .. } | WrittenAction::Walk { seconds, .. } = action
            && !(0.1..=LONGEST_BEAT).contains(seconds)
        {
            return Err(fault("action", format!("`seconds` must be from 0.1 to {LONGEST_BEAT}")));
        }
        if matches!(action, WrittenAction::Inspect { .. } | WrittenAction::Change { .. })
            && self.beat.scene.view != View::Maze
        {
            return Err(fault("action", "this needs `view: Maze`"));
        }
        let is_one_search = self.beat.scene.view.shows_search()
            && self.beat.scene.searches.len() == 1
            && self.beat.scene.fast_count_lane.is_none();
        if !is_one_search
            && !matches!(action, WrittenAction::Hold | WrittenAction::Play { .. } | WrittenAction::Tell(_))
        {
            return Err(fault("action", "this needs one lane, and `view: Maze` or `view: Layers`"));
        }
        match action {
            WrittenAction::Hold => Ok(BeatAction::Hold),
            &WrittenAction::Play { to, seconds } => {
                let end = self.target(to, "action")?;
                self.beat.speed = self.speed_to(end, seconds)?;
                self.beat.ends_at_first_wrong_step = matches!(to, WrittenPlace::FirstWrongStep);
                let start = self.beat.end();
                self.beat.scene.at = Some(end);
                Ok(BeatAction::PlayFrom(start))
            }
            WrittenAction::Walk { route, seconds } => {
                Ok(BeatAction::Walk { states: self.walk(route)?.into(), seconds: *seconds })
            }
            &WrittenAction::Inspect { row, column } => match self.cell(row, column, "action")? {
                cell if self.levels.maze().tile(cell) == Tile::Wall => {
                    Err(fault("action", format!("cell {cell} is hay, and is never visited")))
                }
                cell => Ok(BeatAction::Inspect(cell)),
            },
            WrittenAction::Layer { board } => self.reached_board(board, "action").map(BeatAction::Layer),
            WrittenAction::Change { row, column, to } => self.change(self.cell(*row, *column, "action")?, to),
            WrittenAction::Tell(telling) => {
                let before = if let BeatAction::Tell(before) = &self.beat.action { Some(before.clone()) } else { None };
                self.tell(telling, before.as_deref())
            }
        }
    }

    /// Returns the cell at `row` and `column`, which are counted from 1, or an error if it is outside the maze.
    pub(super) fn cell(&self, row: usize, column: usize, field: &'static str) -> Result<Cell, Halt> {
        let (rows, columns) = (self.levels.maze().rows(), self.levels.maze().columns());
        if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
            return Ok(Cell::at(row - 1, column - 1));
        }
        Err(fault(
            field,
            format!("there is no cell {row},{column}: the maze has rows 1 to {rows} and columns 1 to {columns}"),
        ))
    }

    /// Follows `route` from the maze's start, and returns every state on the way, the start included.
    pub(super) fn walk(&self, route: &str) -> Result<Vec<State>, Halt> {
        let rules = self.primary_search().rules;
        let mut states = vec![State::start(self.levels.maze())];
        for step in route.parse::<Route>().map_err(|error| fault("action", error.to_string()))?.0 {
            let (number, letter, from) = (states.len(), step.letter(), states[states.len() - 1]);
            let why = if rules.stops(from.board) { "comes after Bessie has won" } else { "walks into hay" };
            let next = rules.step(self.levels.maze(), from, step);
            states.push(next.ok_or_else(|| {
                fault("action", format!("step {number} of the route, {letter} from cell {}, {why}", from.cell))
            })?);
        }
        Ok(states)
    }

    /// Puts the tile written as `to` in `cell`, and rewinds the search if that changes the maze.
    fn change(&mut self, cell: Cell, to: &str) -> Result<BeatAction, Halt> {
        let tile = to.parse::<Tile>().map_err(|_| {
            fault("action", format!("`{to}` is not a cell: write `###`, `...`, `BBB` or a move such as `M13`"))
        })?;
        self.levels
            .change(&mut self.beat.scene.subject, cell, tile)
            .map_err(|error| fault("action", error.to_string()))?;
        if self.levels.before.maze != *self.levels.maze() {
            self.rewind();
        }
        Ok(BeatAction::Change(cell))
    }
}

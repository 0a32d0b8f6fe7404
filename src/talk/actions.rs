//! What a beat does, checked against its maze.

use super::{
    compile::{Compiler, Halt, fault},
    format::{WrittenAction, WrittenPlace},
};
use crate::{
    puzzle::{Board, Cell, Route, State, Tile},
    stage::{BeatAction, View},
};

const LONGEST_BEAT: f32 = 600.0;

impl Compiler {
    pub(super) fn act(&mut self, action: &WrittenAction) -> Result<BeatAction, Halt> {
        if let WrittenAction::Play { seconds, .. } | WrittenAction::Walk { seconds, .. } = action
            && !(0.1..=LONGEST_BEAT).contains(seconds)
        {
            return Err(fault("action", format!("`seconds` must be from 0.1 to {LONGEST_BEAT}")));
        }
        if matches!(action, WrittenAction::Inspect { .. } | WrittenAction::Change { .. })
            && self.beat.view != View::Maze
        {
            return Err(fault("action", "this needs `view: Maze`"));
        }
        let is_one_search = self.beat.view.shows_search() && self.beat.searches.len() == 1;
        if !is_one_search && !matches!(action, WrittenAction::Hold | WrittenAction::Play { .. }) {
            return Err(fault("action", "this needs one lane, and `view: Maze` or `view: Layers`"));
        }
        match action {
            WrittenAction::Hold => Ok(BeatAction::Hold),
            &WrittenAction::Play { to, seconds } => {
                let end = self.target(to, "action")?;
                self.beat.speed = self.speed_to(end, seconds)?;
                self.beat.ends_at_departure = matches!(to, WrittenPlace::FirstWrongStep);
                Ok(BeatAction::PlayFrom(std::mem::replace(&mut self.beat.end, end)))
            }
            WrittenAction::Walk { route, seconds } => {
                Ok(BeatAction::Walk { states: self.walk(route)?.into(), seconds: *seconds })
            }
            &WrittenAction::Inspect { row, column } => match self.cell(row, column)? {
                cell if self.levels.maze().tile(cell) == Tile::Wall => {
                    Err(fault("action", format!("cell {cell} is hay, and is never visited")))
                }
                cell => Ok(BeatAction::Inspect(cell)),
            },
            WrittenAction::Layer { board } => match board.parse::<Board>() {
                Ok(board) if self.levels.solution().answer.reaches_board(board) => Ok(BeatAction::Layer(board)),
                Ok(board) => Err(fault("action", format!("no walk reaches the board `{board}`"))),
                Err(error) => Err(fault("action", error.to_string())),
            },
            WrittenAction::Change { row, column, to } => self.change(self.cell(*row, *column)?, to),
        }
    }

    fn cell(&self, row: usize, column: usize) -> Result<Cell, Halt> {
        let (rows, columns) = (self.levels.maze().rows(), self.levels.maze().columns());
        if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
            return Ok(Cell::at(row - 1, column - 1));
        }
        Err(fault(
            "action",
            format!("there is no cell {row},{column}: the maze has rows 1 to {rows} and columns 1 to {columns}"),
        ))
    }

    fn walk(&self, route: &str) -> Result<Vec<State>, Halt> {
        let rules = self.lead().rules;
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

    fn change(&mut self, cell: Cell, to: &str) -> Result<BeatAction, Halt> {
        let tile = to.parse::<Tile>().map_err(|_| {
            fault("action", format!("`{to}` is not a cell: write `###`, `...`, `BBB` or a move such as `M13`"))
        })?;
        self.levels.change(&mut self.beat.level, cell, tile).map_err(|error| fault("action", error.to_string()))?;
        if self.levels.before.maze != *self.levels.maze() {
            self.rewind();
        }
        Ok(BeatAction::Change(cell))
    }
}

//! A written beat is compiled: what it leaves unsaid comes from the beat before, and all of it is checked.

use std::{collections::HashSet, sync::Arc};

use super::{
    FindLevel,
    format::{Answer, WrittenAction, WrittenBeat, WrittenPlace},
};
use crate::{
    level::{self, Problem},
    puzzle::{Board, Cell, Maze, Route, Rules, State, Tile},
    solver::{Algorithm, Cursor, Position},
    stage::{Beat, BeatAction, Lane, Layers, Panel, Panels, Search, Solution, Speed, Stretch, Target, View, words},
};

const LONGEST_BEAT: f32 = 600.0;
const LONGEST_CAPTION: usize = 300;

const DEFAULT_LEVEL: &str = "sample";

/// Why a beat is not compiled.
pub(super) enum Halt {
    /// A problem, and the field of the beat that has it.
    Fault { field: &'static str, problem: Problem },
    /// A slice of the search has been recorded, and more is needed.
    Recording,
}

/// What is left of a beat to compile. Each phase either ends or changes nothing, and so can be tried again.
#[derive(Clone, Copy)]
enum Phase {
    Scene,
    Start,
    Action,
    Words,
}

fn fault(field: &'static str, message: impl Into<String>) -> Halt {
    Halt::Fault { field, problem: Problem::new(message) }
}

pub(super) struct Compiler {
    find_level: Box<FindLevel>,
    phase: Phase,
    /// The beat before, and then the one being made.
    pub(super) beat: Beat,
    pub(super) lane: Lane,
    /// The mazes whose answers have been shown.
    shown: HashSet<Maze>,
}

impl Compiler {
    pub(super) fn new(find_level: Box<FindLevel>) -> Self {
        let level = Arc::new(level::built_in(DEFAULT_LEVEL).expect("the default level is built in"));
        let lane = Lane::new(Arc::new(Solution::new(&level)), Search::default());
        let beat = Beat {
            level,
            title: DEFAULT_LEVEL.to_owned(),
            search: Search::default(),
            view: View::Maze,
            panels: Panels::of(&[Panel::Maze, Panel::Board, Panel::Gallery]),
            hides_answer: false,
            caption: String::new(),
            notes: String::new(),
            action: BeatAction::Hold,
            end: Target::Position(Position::FIRST),
            speed: Speed::suiting(0),
            layers: None,
        };
        Self { find_level, phase: Phase::Scene, beat, lane, shown: HashSet::new() }
    }

    /// Gives the beat, and any warning about its caption. After [`Halt::Recording`], call it again with the same beat.
    pub(super) fn compile(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Problem>), Halt> {
        loop {
            self.phase = match self.phase {
                Phase::Scene => self.set_scene(written).map(|()| Phase::Start)?,
                Phase::Start => {
                    self.beat.end = written.at.map_or(Ok(self.beat.end), |place| self.target(place, "at"))?;
                    Phase::Action
                }
                Phase::Action => {
                    self.beat.action = self.act(&written.action)?;
                    Phase::Words
                }
                Phase::Words => return self.finish(written).inspect(|_| self.phase = Phase::Scene),
            };
        }
    }

    fn finish(&mut self, written: &WrittenBeat) -> Result<(Beat, Option<Problem>), Halt> {
        self.beat.layers = None;
        if self.beat.hides_answer && self.beat.view == View::Layers && !self.lane.solution().is_large() {
            let end = self.cursor(self.beat.end)?.position;
            let reached = Board::all().filter(|&board| self.lane.trace().has_reached(board, end));
            self.beat.layers = Some(Arc::new(Layers::new(reached)));
        }
        self.beat.caption = self.fill(&written.caption, "caption")?;
        self.beat.notes = self.fill(&written.notes, "notes")?;
        if self.beat.caption.chars().count() > LONGEST_CAPTION {
            return Err(fault(
                "caption",
                format!("a caption has room for {LONGEST_CAPTION} characters; move the rest to `notes`"),
            ));
        }
        let warning = self.give_away(&written.caption)?;
        if !self.beat.hides_answer {
            self.shown.insert(self.maze().clone());
        }
        Ok((self.beat.clone(), warning))
    }

    fn set_scene(&mut self, written: &WrittenBeat) -> Result<(), Halt> {
        let beat = &mut self.beat;
        if let Some(name) = &written.level {
            let level = (self.find_level)(name).map_err(|error| Halt::Fault {
                field: "level",
                problem: Problem::new(format!("cannot use the level `{name}`: {}", error.message()))
                    .help(error.to_string()),
            })?;
            (beat.level, beat.title) = (Arc::new(level), words::file_name(name.as_ref()));
        }
        beat.view = written.view.unwrap_or(beat.view);
        beat.search.algorithm = written.search.map_or(beat.search.algorithm, Algorithm::from);
        beat.search.rules = written.mistake.map_or(Rules::Correct, Rules::from);
        beat.hides_answer = written.answer.map_or(beat.hides_answer, |answer| answer == Answer::Hidden);
        beat.panels = written.panels.as_deref().map_or(beat.panels, Panels::of);
        if !beat.search.algorithm.runs_under(beat.search.rules) {
            return Err(fault(
                "mistake",
                "the flood cannot make a mistake; give this beat `search: Dfs` or `search: Bfs`",
            ));
        }
        if beat.hides_answer && beat.panels.has(Panel::Summary) {
            return Err(fault("panels", "the summary would give away the answer, which is hidden in this beat"));
        }
        self.follow_beat();
        Ok(())
    }

    /// Another maze, search or mistake starts from its beginning.
    fn follow_beat(&mut self) {
        let (beat, lane) = (&mut self.beat, &self.lane);
        let same_maze = beat.level.maze == *lane.solution().maze();
        if !same_maze || beat.search != lane.search() {
            let solution = if same_maze { lane.solution().clone() } else { Arc::new(Solution::new(&beat.level)) };
            self.lane = Lane::new(solution, beat.search);
            (beat.end, beat.speed) = (Target::Position(Position::FIRST), Speed::suiting(0));
        }
    }

    fn record_more(&self) -> Halt {
        if self.lane.record_search() {
            Halt::Recording
        } else {
            fault("level", "this beat needs more of its search than a tab has memory for; give this talk on a desktop")
        }
    }

    pub(super) fn cursor(&self, target: Target) -> Result<Cursor, Halt> {
        let (cursor, has_arrived) = target.resolve(self.lane.trace());
        if has_arrived { Ok(cursor) } else { Err(self.record_more()) }
    }

    /// The number of states visited at a target. The right search needs no recording for it.
    pub(super) fn position(&self, target: Target) -> Result<usize, Halt> {
        Ok(match (target, self.lane.total()) {
            (Target::Position(position), Some(total)) => position.get().min(total),
            (Target::End, Some(total)) => total,
            _ => self.cursor(target)?.position.get(),
        })
    }

    pub(super) fn is_at_end(&self) -> Result<bool, Halt> {
        Ok(self.cursor(self.beat.end)?.position == self.lane.trace().last() && self.lane.trace().is_finished())
    }

    pub(super) fn was_shown(&self, maze: &Maze) -> bool {
        self.shown.contains(maze)
    }

    fn target(&self, place: WrittenPlace, field: &'static str) -> Result<Target, Halt> {
        let trace = self.lane.trace();
        match place {
            WrittenPlace::Start => Ok(Target::Position(Position::FIRST)),
            WrittenPlace::End => Ok(Target::End),
            WrittenPlace::Position(position) => {
                let target = Target::Position(Position::new(position));
                if self.position(target)? == position {
                    return Ok(target);
                }
                Err(fault(
                    field,
                    format!(
                        "there is no position {position}: this search runs from 1 to {}",
                        self.position(Target::End)?
                    ),
                ))
            }
            WrittenPlace::NextWin => {
                let (finished, now) = (trace.is_finished(), self.position(self.beat.end)?);
                match trace.wins().into_iter().find(|win| win.position.get() > now) {
                    Some(win) => Ok(Target::Position(win.position)),
                    None if finished => Err(fault(field, format!("no win is left after position {now}"))),
                    None => Err(self.record_more()),
                }
            }
        }
    }

    fn act(&mut self, action: &WrittenAction) -> Result<BeatAction, Halt> {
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
        match action {
            WrittenAction::Hold => Ok(BeatAction::Hold),
            &WrittenAction::Play { to, seconds } => self.play(to, seconds),
            WrittenAction::Walk { route, seconds } => {
                Ok(BeatAction::Walk { states: self.walk(route)?.into(), seconds: *seconds })
            }
            &WrittenAction::Inspect { row, column } => match self.cell(row, column)? {
                cell if self.maze().tile(cell) == Tile::Wall => {
                    Err(fault("action", format!("cell {cell} is hay, and is never visited")))
                }
                cell => Ok(BeatAction::Inspect(cell)),
            },
            WrittenAction::Layer { board } => match board.parse::<Board>() {
                Ok(board) if self.lane.solution().answer.reaches_board(board) => Ok(BeatAction::Layer(board)),
                Ok(board) => Err(fault("action", format!("no walk reaches the board `{board}`"))),
                Err(error) => Err(fault("action", error.to_string())),
            },
            WrittenAction::Change { row, column, to } => self.change(self.cell(*row, *column)?, to),
        }
    }

    fn maze(&self) -> &Maze {
        &self.beat.level.maze
    }

    fn cell(&self, row: usize, column: usize) -> Result<Cell, Halt> {
        let (rows, columns) = (self.maze().rows(), self.maze().columns());
        if (1..=rows).contains(&row) && (1..=columns).contains(&column) {
            return Ok(Cell::at(row - 1, column - 1));
        }
        Err(fault(
            "action",
            format!("there is no cell {row},{column}: the maze has rows 1 to {rows} and columns 1 to {columns}"),
        ))
    }

    fn play(&mut self, to: WrittenPlace, seconds: f32) -> Result<BeatAction, Halt> {
        let (start, end) = (self.beat.end, self.target(to, "action")?);
        let (from, to) = (self.position(start)?, self.position(end)?);
        if start == Target::End || end != Target::End && to <= from {
            return Err(fault(
                "action",
                format!(
                    "the search is already at position {from}, so there is nothing to play; `at: Start` rewinds it"
                ),
            ));
        }
        self.beat.speed = Speed::to_take(
            seconds,
            &Stretch { trace: self.lane.trace(), from: self.cursor(start)?, to, to_end: end == Target::End },
        );
        self.beat.end = end;
        Ok(BeatAction::PlayFrom(start))
    }

    fn walk(&self, route: &str) -> Result<Vec<State>, Halt> {
        let mut states = vec![State::start(self.maze())];
        for step in route.parse::<Route>().map_err(|error| fault("action", error.to_string()))?.0 {
            let (number, letter, from) = (states.len(), step.letter(), states[states.len() - 1]);
            let why =
                if self.beat.search.rules.stops(from.board) { "comes after Bessie has won" } else { "walks into hay" };
            let next = self.beat.search.rules.step(self.maze(), from, step);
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
        let before = self.beat.level.clone();
        Arc::make_mut(&mut self.beat.level).maze.set(cell, tile).map_err(|error| fault("action", error.to_string()))?;
        self.follow_beat();
        Ok(BeatAction::Change { before, cell })
    }
}

//! Writes the story of one search: slowly where something happens for the first time, and then faster and faster.

use std::sync::Arc;

use super::{
    Callout, Chapter, LONGEST_STORY, Look, Script, comparison, ending,
    milestones::{self, Kind, Milestone, Milestones},
    script::Draft,
    travel::{self, Path, Traveller},
};
use crate::{
    puzzle::{Board, Cell, Rules, State},
    solver::{Cursor, Frontier, Position, Trace},
    stage::{
        Arrangement, Camera, View,
        caption::{first_wrong_step, winning_word},
        words::counted,
    },
};

/// The time that a step takes when it is the subject of a caption, in seconds.
const CLOSE_STEP_SECONDS: f32 = 0.9;
/// The time that the viewer gets to find the right cow before she takes such a step, in seconds.
const FINDING_SECONDS: f32 = 0.7;
/// The times that a step may take on the way to something new, in seconds. The slowest that is fast enough is used.
const APPROACH_STEP_SECONDS: [f32; 4] = [0.9, 0.5, 0.28, 0.14];
/// The shortest time in which a whole herd may take a step, in seconds. Any faster, and its cows would flicker.
const FASTEST_HERD_SECONDS: f32 = 0.28;
/// The longest time that is spent on the way to something new, in seconds.
const APPROACH_SECONDS: f32 = 4.2;
/// The most distances a second that a wave may cross. A faster one would strobe.
const FASTEST_WAVE: f32 = 14.0;
/// The time that one beat of the spreading search takes, in seconds.
const SPREADING_SECONDS: f32 = 6.5;
/// The time that the maze takes to part into copies, and those to shrink to dots, in seconds.
const PARTING_SECONDS: f32 = 7.0;
/// The time that the last rush through the search takes if there is time to spare, and if there is not, in seconds.
const RUSH_SECONDS: (f32, f32) = (10.0, 5.0);
/// The most time that the beats of an ending take, in seconds.
const ENDING_SECONDS: f32 = 17.0;
/// The most time that the last stretch of a small search may take for all of its steps to be shown, in seconds.
const LAST_WALK_SECONDS: f32 = 15.0;
/// The time that a herd's growth, and the chapters that may follow it before the search spreads, take at most, in seconds.
const LATER_MILESTONES_SECONDS: f32 = 33.0;
/// The most rows or columns of a maze whose moves can be read without a close-up.
const SMALL_MAZE_CELLS: usize = 9;
/// The fraction of a large search that is shown as a wave, before the maze parts into copies.
const WAVE_SHARE: f64 = 0.03;

/// Writes the story of the search, or of the comparison if there are several lanes.
pub(in crate::stage) fn tell(script: &mut Script) -> Option<()> {
    if script.lanes.len() > 1 || script.fast_count_lane.is_some() {
        return comparison::tell(script);
    }
    let lanes = script.lanes;
    let mut teller = Teller { script, search: Traveller(&lanes[0]) };
    teller.opening();
    let Milestones { known, has_more } = milestones::milestones(&lanes[0])?;
    for (index, &milestone) in known.iter().enumerate() {
        teller.milestone(milestone, known.get(index + 1))?;
    }
    if has_more {
        return None;
    }
    teller.spreading()?;
    ending::of_search(script)
}

struct Teller<'a, 'b> {
    script: &'b mut Script<'a>,
    search: Traveller<'a>,
}

impl<'a> Teller<'a, '_> {
    fn trace(&self) -> &'a Trace {
        self.search.0.trace()
    }

    /// Returns whether the maze is on show. If not, its copies are, and they have no cows to talk about.
    fn shows_maze(&self) -> bool {
        self.script.view == View::Maze
    }

    /// Returns whether the story gives the rest of the puzzle's rules, since a film may be seen without the introduction.
    /// The story of a large maze or of a mistake has no time to spare for them.
    fn states_rules(&self) -> bool {
        !self.script.solution.is_large() && !self.trace().rules().is_mistake()
    }

    fn position(&self) -> Position {
        Position::new(self.script.place() as usize)
    }

    /// Aims the camera at all the cells that have been visited by the end of `path`.
    fn aim_at_visited(&mut self, path: &Path) {
        let place = path.last().map_or(self.script.place(), |&(_, place)| place);
        let (heat, maze) = (self.trace().heat(Position::new(place.ceil() as usize)), self.script.solution.maze());
        self.script.aim_at(maze.cells().filter(|&cell| heat[maze.index(cell)] > 0));
    }

    /// Aims the camera at the cow in `state`, who is the subject of a beat that goes along `path`. A small maze shows all
    /// that has been visited instead, so that the camera need not move to and fro.
    fn aim_at_cow(&mut self, state: State, path: &Path) {
        let maze = self.script.solution.maze();
        if maze.rows().max(maze.columns()) <= SMALL_MAZE_CELLS {
            return self.aim_at_visited(path);
        }
        let is_near = |cell: &Cell| cell.row.abs_diff(state.cell.row).max(cell.column.abs_diff(state.cell.column)) <= 1;
        self.script.aim_at(maze.cells().filter(is_near));
    }

    /// Returns the route from the start to `state`, by which one cow is picked out of a herd. A search with one cow
    /// needs none.
    fn route_to(&self, state: State) -> Arc<[State]> {
        let mut states: Vec<_> =
            if self.search.is_herd() { self.trace().way_back(state).collect() } else { Vec::new() };
        states.reverse();
        states.into()
    }

    fn opening(&mut self) {
        let start = State::start(self.script.solution.maze());
        self.script.aim_at([start.cell]);
        let opening = Draft::saying(match self.script.view {
            View::Maze => "Bessie walks the maze with a board, and wins with MOO in a line.",
            _ if self.script.solution.is_large() => "Each dot is a board, with its own copy of the maze.",
            _ => "Each board has its own copy of the maze. Bessie starts in the first.",
        });
        let route = self.route_to(start);
        self.script.add(opening.following(route.clone()));
        let rules = self.trace().rules();
        if rules.is_mistake() {
            self.script.say(format!("This search makes a mistake: {}.", rules.description()));
        } else if self.states_rules() {
            let goal = Draft::saying("The puzzle is to count the winning boards that she can end on.");
            self.script.add(goal.following(route));
        }
    }

    fn milestone(&mut self, Milestone { kind, cursor }: Milestone, next: Option<&Milestone>) -> Option<()> {
        let chapter = match kind {
            Kind::Letter => Chapter::FirstSteps,
            Kind::Win => Chapter::FirstWin,
            Kind::Return(_) if !self.shows_maze() => return Some(()),
            Kind::Return(_) => Chapter::SameCell,
            Kind::WrongStep => Chapter::FirstWrongStep,
        };
        let (place, route) = (self.search.place_of(cursor)?, self.route_to(cursor.state));
        // An event between two visits takes no step of its own, so the approach goes all the way to it.
        let is_visit = cursor == self.trace().cursor_at(cursor.position);
        let before = if is_visit { self.search.stop_before(cursor.position).get() as f64 } else { place };
        self.script.chapter = chapter;
        self.approach(kind, before, &route)?;

        let is_cut_to = self.script.look != Look::Steps;
        self.script.look = Look::Steps;
        let finding = if is_cut_to { FINDING_SECONDS * 2.0 } else { FINDING_SECONDS };
        let step = vec![(finding, self.script.place()), (CLOSE_STEP_SECONDS, place)];
        self.aim_at_cow(cursor.state, &step);
        let draft = |caption: String| Draft::saying(caption).moving(step).following(route.clone()).slowly();
        let tile = self.script.solution.maze().tile(cursor.state.cell);
        match kind {
            Kind::Letter => {
                self.script.add(draft(match tile.as_move() {
                    Some(play) if self.shows_maze() => {
                        let (letter, row, column) =
                            (play.mark.letter(), play.square.row() + 1, play.square.column() + 1);
                        format!("Stepping on {play} writes {letter} on her board: row {row}, column {column}.")
                    }
                    _ => format!("Stepping on {tile} writes a letter, and so leads to another copy."),
                }));
                if self.states_rules() {
                    self.script.add(Draft::saying("A filled square never changes.").following(route));
                }
            }
            Kind::Win => {
                let word = winning_word(cursor.state.board);
                let word = if word == "MOO" { word } else { "OOM, or MOO backwards" };
                let caption = if self.trace().rules() == Rules::NoStop {
                    format!("{tile} completes {word}. This board wins, and is kept.")
                } else {
                    format!("{tile} completes {word}. That ends her walk, and the board is kept.")
                };
                self.script.add(draft(caption).lasting_at_least(finding + CLOSE_STEP_SECONDS + 3.4));
            }
            Kind::Return(first) => {
                let boards = vec![(first, "before".into()), (cursor.state.board, "now".into())];
                let callout = Callout { cells: vec![cursor.state.cell], boards };
                let entered = "She steps onto a cell visited before, but now with a different board.";
                self.script
                    .add(draft(entered.to_owned()).pointing_out(callout.clone()).lasting_at_least(finding + 3.6));
                let state = "A state is a cell and a board. This one is new, so it may win differently.";
                self.script.add(Draft::saying(state).following(route).pointing_out(callout));
                self.skipped_step(cursor, next)?;
            }
            Kind::WrongStep => {
                let caption = first_wrong_step("it", self.trace().rules());
                self.script.add(draft(caption).stopping_on(0, cursor));
            }
        }
        Some(())
    }

    /// Adds the beat that takes the search to the place `to`, just before something of this `kind` first happens, unless
    /// it is there already.
    fn approach(&mut self, kind: Kind, to: f64, route: &Arc<[State]>) -> Option<()> {
        let from = self.script.place();
        if to <= from {
            return Some(());
        }
        let mut walk = None;
        for seconds in APPROACH_STEP_SECONDS {
            let path = self.search.walk(from, to, seconds, APPROACH_SECONDS)?;
            if (seconds >= FASTEST_HERD_SECONDS || !self.search.is_herd())
                && path.last().is_some_and(|last| last.1 == to)
            {
                walk = Some(path);
                break;
            }
        }
        let Some(path) = walk else {
            if kind == Kind::Win {
                self.herd_grows(to)?;
            }
            let path = self.hurry(to, APPROACH_SECONDS - 0.6);
            self.aim_at_visited(&path);
            let until = match kind {
                Kind::Letter => "a move is reached",
                Kind::Win => "a board is about to win",
                Kind::Return(_) => "it comes back to a cell",
                Kind::WrongStep => "the mistake first matters",
            };
            let is_wave = self.script.look == Look::Wave && self.shows_maze();
            let how = if is_wave { "The herd sweeps on as a wave" } else { "The search hurries on" };
            self.script.add(Draft::saying(format!("{how}, until {until}.")).moving(path));
            return Some(());
        };
        let frontier = self.trace().algorithm().info().frontier;
        let caption = match (kind, self.search.is_herd()) {
            _ if !self.shows_maze() => "The search walks on, cell by cell.",
            (Kind::Letter, true) => "To try every walk at once, she splits at each fork.",
            (Kind::Letter, false) if frontier == Frontier::Stack => "She walks on, and trails a thread behind her.",
            (Kind::Letter, false) => "The search tries every cell that she can walk to.",
            (Kind::Win, true) => "Each cow has her own board. Follow the ringed one.",
            (_, true) => "Each cow walks on with her own board.",
            (_, false) if frontier == Frontier::Stack => "She walks on while there is something new to try.",
            (_, false) => "The search finishes one board before it begins the next.",
        };
        self.script.look = Look::Steps;
        self.aim_at_visited(&path);
        self.script.add(Draft::saying(caption).moving(path).following(route.clone()));
        Some(())
    }

    /// Adds the beats in which the camera draws back from a growing herd, which stops short of the place `to`. They are
    /// left out if the search has no herd, or if there is no time for them.
    fn herd_grows(&mut self, to: f64) -> Option<()> {
        let last_stop = self.search.stop_before(Position::new(to as usize)).get() as f64;
        let path = self.search.walk(self.script.place(), last_stop, 0.6, APPROACH_SECONDS)?;
        if self.search.is_herd() && self.shows_maze() && path.len() > 1 && self.has_time_for(LATER_MILESTONES_SECONDS) {
            self.aim_at_visited(&path);
            self.script.add(Draft::saying("The herd walks on, and each cow has her own board.").moving(path));
            self.so_far();
        }
        Some(())
    }

    /// Returns a movement to the place `to` that takes `seconds` and shows no single steps, and sets the look for it.
    fn hurry(&mut self, to: f64, seconds: f32) -> Path {
        let from = self.script.place();
        let mut wave =
            self.search.wave(from, Position::new(to as usize).min(self.trace().last()), seconds, FASTEST_WAVE);
        self.script.look = if wave.is_empty() { Look::Totals } else { Look::Wave };
        match wave.last() {
            None => return travel::rush(from, to, seconds),
            Some(&(each, last)) if last < to => wave.push((each, to)),
            Some(_) => {}
        }
        wave
    }

    /// Adds a beat on a step that the search skips soon after the visit at `after`, if one comes before the milestone
    /// `next`.
    fn skipped_step(&mut self, after: Cursor, next: Option<&Milestone>) -> Option<()> {
        let Some((cursor, seen)) = milestones::next_skipped_step(self.search.0, after)? else {
            return Some(());
        };
        let (from, to) = (self.script.place(), self.search.place_of(cursor)?);
        let limit = next.map_or(f64::MAX, |next| self.search.stop_before(next.cursor.position).get() as f64 + 0.999);
        let path = self.search.walk(from, to, 0.45, 1.6)?;
        let wins = |place: f64| self.trace().wins_until(Position::new(place as usize));
        if to <= limit.max(from) && path.last().map_or(from, |last| last.1) == to && wins(to) == wins(from) {
            self.aim_at_cow(cursor.state, &path);
            let callout = Callout {
                cells: vec![seen.cell],
                boards: vec![(seen.board, "before".into()), (seen.board, "again".into())],
            };
            let draft = Draft::saying("This step would repeat a state: same cell, same board. It is skipped.");
            let draft = draft.lasting_at_least(travel::seconds_of(&path) + 3.6).moving(path);
            self.script.add(draft.following(self.route_to(cursor.state)).stopping_on(0, cursor).pointing_out(callout));
        }
        Some(())
    }

    /// Returns whether `seconds` more can be spent, and still leave time for all that must come afterwards.
    fn has_time_for(&self, seconds: f32) -> bool {
        let parting = if self.parts_into_copies() { PARTING_SECONDS } else { 0.0 };
        self.script.seconds() + seconds + parting + RUSH_SECONDS.1 + 1.0 + ENDING_SECONDS <= LONGEST_STORY
    }

    /// Returns whether the story goes on from the maze to its copies and the disc, since it has too many boards to map.
    fn parts_into_copies(&self) -> bool {
        self.shows_maze() && self.script.solution.is_large() && self.trace().rules().remembers_board()
    }

    fn is_at_end(&self) -> bool {
        self.search.end().is_some_and(|end| self.script.place() >= end)
    }

    fn spreading(&mut self) -> Option<()> {
        self.script.chapter = Chapter::Spreading;
        let is_herd = self.search.is_herd();
        let [slower, faster] = if is_herd { [0.8, 0.32] } else { [0.22, 0.08] };
        let [first, second] = self.spreading_captions();
        if self.walk_on(first, slower, SPREADING_SECONDS)? {
            self.so_far();
            if !self.script.solution.is_large() {
                let rest = self.search.walk(self.script.place(), f64::MAX, faster, LAST_WALK_SECONDS)?;
                let is_to_end = rest.last().map(|&(_, place)| place) == Some(self.search.end()?);
                let can_finish = is_to_end && self.has_time_for(LAST_WALK_SECONDS + 1.1);
                self.walk_on(second, faster, if can_finish { LAST_WALK_SECONDS } else { SPREADING_SECONDS })?;
            }
        }
        if self.parts_into_copies() {
            self.large_maze()?;
        }
        let end = self.search.end()?;
        if self.script.place() < end {
            self.rush_to(end);
        }
        Some(())
    }

    fn spreading_captions(&self) -> [&'static str; 2] {
        let cells_only = self.trace().rules() == Rules::CellsOnly;
        let second = match self.search.is_herd() {
            _ if cells_only => "It never enters a cell twice, so it runs out of cells.",
            true if self.shows_maze() => "Only new states are followed, so the herd must run out.",
            _ => "Every new board makes the whole maze worth walking again.",
        };
        let first = match self.trace().algorithm().info().frontier {
            _ if !self.shows_maze() => "The search goes on, and fills each copy that it reaches.",
            _ if self.search.is_herd() => "The whole herd steps together, in every direction that is new.",
            Frontier::Stack => "When nothing new is left, she winds up her thread and tries another way.",
            Frontier::Queue => "Boards with fewer letters are searched first, each one to its end.",
        };
        [first, second]
    }

    /// Adds a beat that shows every step for at most `most_seconds`, if there is time and anything to show. Returns
    /// whether it did.
    fn walk_on(&mut self, caption: &str, step_seconds: f32, most_seconds: f32) -> Option<bool> {
        let path = self.search.walk(self.script.place(), f64::MAX, step_seconds, most_seconds)?;
        let is_shown = !path.is_empty() && self.has_time_for(most_seconds + 1.1);
        if is_shown {
            self.script.look = Look::Steps;
            self.aim_at_visited(&path);
            // The pause lets the last letter land.
            let pause = path.last().map(|&(_, place)| (0.5, place));
            self.script.add(Draft::saying(caption).moving(path).moving(pause));
        }
        Some(is_shown)
    }

    /// Adds a beat that stands still and says how large the search has become, if there is time.
    fn so_far(&mut self) {
        let (trace, position) = (self.trace(), self.position());
        let caption = match trace.distance_at(position).filter(|&distance| trace.herd_size(distance) > 1) {
            Some(distance) if self.shows_maze() => format!(
                "After {}, {} carry {}.",
                counted(distance, "step"),
                counted(trace.herd_size(distance), "cow"),
                counted(trace.herd_boards(distance), "different board")
            ),
            _ => {
                let boards = Board::all().filter(|&board| trace.has_reached(board, position)).count();
                format!("So far: {}, with {}.", counted(position.get(), "state"), counted(boards, "different board"))
            }
        };
        if !self.is_at_end() && self.has_time_for(4.0) {
            self.script.say(caption);
        }
    }

    /// Adds the beats in which the camera draws back from a large maze, and the maze then parts into copies and dots.
    fn large_maze(&mut self) -> Option<()> {
        let share = Position::new((self.script.solution.answer.states() as f64 * WAVE_SHARE) as usize);
        let to = self.search.stop_at(share.max(self.position()))?;
        if to > self.position() && self.has_time_for(SPREADING_SECONDS + 0.6) {
            let path = self.hurry(to.get() as f64, SPREADING_SECONDS);
            self.script.camera = Camera::default();
            self.script.add(Draft::saying(self.hurrying_caption()).moving(path));
            self.so_far();
        }
        let (Arrangement::Disc(Some(_)) | Arrangement::Columns(_)) = self.search.0.arrangement() else {
            return None;
        };
        (self.script.chapter, self.script.view, self.script.look) = (Chapter::Copies, View::Layers, Look::Totals);
        let caption = "The maze parts into one copy for each board, and each copy shrinks to a dot.";
        self.script.add(Draft::saying(caption).lasting_at_least(PARTING_SECONDS));
        Some(())
    }

    fn hurrying_caption(&self) -> String {
        match self.script.look {
            _ if !self.shows_maze() && self.script.solution.is_large() => {
                format!("Each dot is a whole maze to search. {}.", self.trace().algorithm().info().disc_caption)
            }
            _ if !self.shows_maze() => "Faster and faster, until no new state is left.".to_owned(),
            Look::Wave => "Faster now, the herd is drawn as a wave: strong colour is many cows.".to_owned(),
            _ => "Faster now. The stronger a cell’s colour, the more boards have been there.".to_owned(),
        }
    }

    /// Adds the beat that takes the search to its `end`.
    fn rush_to(&mut self, end: f64) {
        let is_long = end - self.script.place() > 100.0 && self.has_time_for(RUSH_SECONDS.0 - RUSH_SECONDS.1);
        let seconds = if is_long { RUSH_SECONDS.0 } else { RUSH_SECONDS.1 };
        let path = if self.shows_maze() {
            self.hurry(end, seconds - 1.0)
        } else {
            self.script.look = Look::Totals;
            travel::rush(self.script.place(), end, seconds)
        };
        self.script.camera = Camera::default();
        self.script.add(Draft::saying(self.hurrying_caption()).moving(path));
    }
}

//! One sentence on what has just happened.

use super::{
    Counting, Focus, LaneView, Mode, Pace, Phase, Replay, Stage, Tally, Theme, View,
    watch::is_first_visit_of_win,
    words::{capitalised, counted, grouped, listed},
};
use crate::{
    puzzle::{Board, Line, Mark, Rules, State, Step},
    solver::{Algorithm, Cursor, Event, Outcome, Verdict},
};

/// Below this many patterns a second, each phase of the fast count has its own caption.
const NARRATED_PATTERNS: f32 = 0.2;

/// "the bottom row reads OOM"
fn winning_line(board: Board) -> String {
    let reads = |line: Line| {
        let word = if board.get(line.squares()[0]) == Some(Mark::M) { "MOO" } else { "OOM" };
        format!("the {} reads {word}", line.name())
    };
    board.winning_lines().next().map(reads).unwrap_or_default()
}

impl Verdict {
    pub(crate) fn sentence(&self) -> String {
        match self {
            Self::Reached(route) => {
                format!("It is a winning board here, {} from the start.", counted(route.0.len(), "step"))
            }
            Self::DoesNotWin => "It does not win: no row, column or diagonal reads MOO or OOM.".to_owned(),
            Self::NeverFirstWin => {
                "It could never be a first win: whichever mark came last, Bessie would have won and stopped before it."
                    .to_owned()
            }
            Self::LacksMoves(moves) => format!("The maze lacks {}.", listed(moves)),
            Self::NoWalk => {
                "The maze has all its moves, but no walk reaches it: other moves, hay or an earlier win are in the way."
                    .to_owned()
            }
        }
    }
}

impl Stage {
    pub fn caption(&self) -> String {
        match (self.beat(), self.watch.focus().replay(), self.mode) {
            (Some(beat), ..) => beat.caption.clone(),
            _ if let Some(counting) = self.figures().counting() => self.counting_caption(counting),
            (_, replay, _) if self.view_on_show() == View::Route => self.route_caption(replay),
            (_, Some(replay), _) => self.replay_caption(replay),
            (.., Mode::Watch) if self.is_comparing() => self.comparing_caption(),
            (.., Mode::Watch) => self.search_caption(),
            (.., Mode::Play) => self.game_caption(),
            (.., Mode::Edit) => self.editor_caption(),
        }
    }

    fn replay_caption(&self, replay: &Replay) -> String {
        let (board, steps) = (replay.states[replay.steps()].board, counted(replay.steps(), "step"));
        if matches!(self.watch.focus(), Focus::Walk(_)) {
            format!("A walk of {steps} from the start.")
        } else if !self.watch.solution().answer.reaches_board(board) {
            format!("Only the mistake gets to this board, by these {steps}.")
        } else if replay.steps_begun() == replay.steps() && board.wins() {
            format!("A shortest route to this board: after {steps}, {}.", winning_line(board))
        } else {
            format!("A shortest route to this board: {steps}.")
        }
    }

    fn route_caption(&self, replay: Option<&Replay>) -> String {
        match replay {
            None => "No walk in this maze wins, so there is no route to show.".to_owned(),
            Some(replay) if replay.stepper().is_done() => self.replay_caption(replay),
            Some(_) => "Each move that writes a mark takes Bessie to the next copy of the maze.".to_owned(),
        }
    }

    fn counting_caption(&self, counting: Counting) -> String {
        let Some(step) = counting.step() else {
            let floods = counted(counting.floods(), "flood");
            return match (counting.is_done, self.figures().tally().total.zip(self.figures().true_states())) {
                (false, _) => "The fast count takes together all the boards that fill the same squares.".to_owned(),
                (true, None) => format!("The count is over after {floods}. How many winning boards?"),
                (true, Some((wins, states))) => format!(
                    "{}, from {floods}. A search would visit {}.",
                    counted(wins, "winning board"),
                    counted(states, "state")
                ),
            };
        };
        let (wins, walking) = (step.wins.len(), step.walking.len());
        let is_narrated =
            self.stepper().is_some_and(|stepper| !stepper.is_playing() || stepper.per_second() < NARRATED_PATTERNS);
        match (counting.phase().filter(|_| is_narrated), &step.flood) {
            _ if !counting.is_followed => {
                "One flood for each pattern of filled squares, however many boards have it.".to_owned()
            }
            (Some(Phase::Gather), _) => {
                format!("Gather what fills just these squares: {}.", counted(wins + walking, "board"))
            }
            (Some(Phase::KeepWins), _) if wins == 0 => "No board here wins, so Bessie walks on.".to_owned(),
            (Some(Phase::KeepWins), _) => format!("Keep what wins: {}.", counted(wins, "board")),
            (_, None) => "Every board with this pattern wins, so there is nothing to flood.".to_owned(),
            (Some(Phase::Flood), Some(flood)) => format!(
                "One flood finds the {} that Bessie can walk, whatever the letters.",
                counted(flood.cells, "cell")
            ),
            (Some(Phase::PassOn), Some(flood)) if !flood.exits.is_empty() => {
                "Each exit adds its mark, and passes the boards on to a later pattern.".to_owned()
            }
            (_, Some(_)) => format!(
                "A move on a filled square is just floor, whatever the letter: one flood serves {}.",
                counted(walking, "board")
            ),
        }
    }

    fn search_caption(&self) -> String {
        let (playback, focus) = (self.watch.playback(), self.watch.focus());
        if playback.seeking.is_some() {
            format!("Following the recording, which has reached {}.", counted(self.lead().trace().states(), "state"))
        } else if let Some(board) = focus.layer() {
            match focus.route() {
                Some(route) if board.wins() => format!(
                    "A winning layer: {}, {} from the start.",
                    winning_line(board),
                    counted(route.len() - 1, "step")
                ),
                _ => "One layer: the cells that have been visited with this board.".to_owned(),
            }
        } else if self.figures().counts_on() {
            "The recording stops here, for lack of memory. The count and the gallery are still exact.".to_owned()
        } else if self.lead().is_at_cut() {
            "The recording stops here, for lack of memory.".to_owned()
        } else if playback.is_done() {
            self.final_caption()
        } else if self.watch.is_at_departure() {
            self.departure_caption()
        } else if (self.shows_disc() || self.shows_layers() && self.is_large()) && playback.speed.pace == Pace::Rush {
            let how = match self.lead().algorithm() {
                Algorithm::Dfs => "Depth-first search sweeps round them",
                Algorithm::Bfs => "Breadth-first search works on many at once",
                Algorithm::Flood => "The flood fills them ring by ring",
            };
            format!("Each dot is a board, with a whole maze to search. {how}.")
        } else if self.shows_layers() && playback.playing && playback.speed.pace != Pace::Events {
            "One copy of the maze for each board. A move leads one way, to another copy.".to_owned()
        } else if playback.is_narrated() {
            self.event_caption(playback.cursor)
        } else if playback.speed.pace == Pace::Rush {
            let hotter = if self.view.theme() == Theme::Dark { "Brighter" } else { "Darker" };
            format!("{hotter} cells have been visited with more boards.")
        } else {
            "Every new board makes the whole maze worth walking again.".to_owned()
        }
    }

    fn comparing_caption(&self) -> String {
        let playback = self.watch.playback();
        let mistaken = self.lanes().find(|lane| lane.rules().is_mistake());
        let lanes = if self.lanes().len() == 2 { "two" } else { "three" };
        if playback.seeking.is_some() || self.lead().is_at_cut() || self.watch.is_at_departure() {
            return self.search_caption();
        }
        match (mistaken, self.figures().tally().total) {
            (None, _) if !playback.is_done() && self.is_large() => {
                format!("Each dot is a board, with more marks the further out. One search, in {lanes} orders.")
            }
            (None, _) if !playback.is_done() => {
                format!("The same states in {lanes} orders, so all will end on the same count.")
            }
            (Some(_), _) if !playback.is_done() && self.lanes().any(LaneView::is_done) => {
                "One search has more states to visit than another. Will their counts agree?".to_owned()
            }
            (Some(_), _) if !playback.is_done() => {
                "Each lane has visited as many states. Will their counts agree?".to_owned()
            }
            (_, None) => "The searches are over. How many winning boards?".to_owned(),
            (None, Some(total)) => format!("Whatever the order, the search finds {}.", counted(total, "winning board")),
            (Some(lane), Some(total)) => {
                let found = lane.figures().tally().found.unwrap_or_default();
                let luck = if found == total { ", but only by luck" } else { "" };
                format!(
                    "The true count is {}. {} finds {}{luck}.",
                    grouped(total),
                    capitalised(lane.rules().habit()),
                    grouped(found)
                )
            }
        }
    }

    fn final_caption(&self) -> String {
        let Tally { found: Some(count), total: Some(total) } = self.figures().tally() else {
            return "The search is over. How many winning boards?".to_owned();
        };
        let (found, states) = (counted(count, "winning board"), counted(self.lead().cursor.position.get(), "state"));
        match total {
            _ if self.lead().rules().is_mistake() && total == count => {
                format!("The mistaken search finds {found}: the true count, but only by luck.")
            }
            _ if self.lead().rules().is_mistake() => {
                format!("The mistaken search finds {found}, but the true count is {}.", grouped(total))
            }
            0 => format!("The search is over after {states}, and no walk in this maze wins."),
            _ => format!("The search is over: {found} in {states}."),
        }
    }

    fn departure_caption(&self) -> String {
        let how = match self.lead().rules() {
            Rules::CellsOnly => "it skips a cell that it has seen, though the board is new",
            Rules::NoStop => "Bessie has won, but looks around instead of stopping",
            Rules::Overwrite | Rules::Correct => "a move replaces the mark on a filled square",
        };
        format!("Here it first goes wrong: {how}.")
    }

    fn event_caption(&self, cursor: Cursor) -> String {
        let Cursor { state, event, .. } = cursor;
        let way = |step: Step| capitalised(step.name());
        let cells_only = self.lead().rules() == Rules::CellsOnly;
        match event {
            Event::Visit => self.visit_caption(cursor),
            Event::Try(step, Outcome::Wall) => format!("{} is hay, so Bessie cannot go there.", way(step)),
            Event::Try(step, Outcome::Filled(next)) => format!(
                "{} is {}, but its square is filled, so the board stays as it is.",
                way(step),
                self.maze().tile(next.cell)
            ),
            Event::Try(step, Outcome::Seen(_)) if cells_only => {
                format!("{} is a cell already seen, so it is skipped, whatever the board.", way(step))
            }
            Event::Try(step, Outcome::Seen(_)) => {
                format!("{} is a state already seen: that cell with that same board.", way(step))
            }
            Event::Try(step, Outcome::Queued(next)) if next.board != state.board => {
                format!(
                    "{} is {}, which makes a new state: it joins the queue.",
                    way(step),
                    self.maze().tile(next.cell)
                )
            }
            Event::Try(step, Outcome::Queued(_)) => format!("{} is a new state, so it joins the queue.", way(step)),
            Event::BackUp(_) => "Nothing new is left that way, so Bessie backs up.".to_owned(),
            Event::Done => self.final_caption(),
        }
    }

    fn visit_caption(&self, cursor: Cursor) -> String {
        let State { cell, board } = cursor.state;
        let Some((from, _)) = self.lead().trace().origin(cursor.state) else {
            return "Bessie starts with an empty board.".to_owned();
        };
        let written = self.maze().tile(cell).as_move().filter(|_| from.board != board);
        match written {
            _ if is_first_visit_of_win(self.lead().trace(), cursor) => {
                format!("{}: a new winning board!", capitalised(&winning_line(board)))
            }
            Some(_) if board.wins() => {
                format!("{}, but this board is already in the gallery.", capitalised(&winning_line(board)))
            }
            _ if self.lead().algorithm() != Algorithm::Dfs => {
                format!("Next from the queue: cell {cell}, with this board.")
            }
            Some(play) => format!("{play} writes {} on the {} square.", play.mark.letter(), play.square.name()),
            None if self.lead().rules() == Rules::CellsOnly => "First time on this cell, so it is visited.".to_owned(),
            None => "First time on this cell with this board, so it is a new state.".to_owned(),
        }
    }

    fn game_caption(&self) -> String {
        let (game, figures) = (&self.game, self.figures());
        let (board, tally) = (game.state().board, figures.tally());
        if tally.total == Some(0) {
            "No walk in this maze wins.".to_owned()
        } else if board.wins() && tally.total == tally.found {
            format!("{}, and you have found every winning board!", capitalised(&winning_line(board)))
        } else if board.wins() {
            format!("{}: Bessie has won. Undo or restart to find another.", capitalised(&winning_line(board)))
        } else if figures.within_reach() == Some(0) {
            "No win can be reached from here. Undo or restart.".to_owned()
        } else if let Some(hint) = game.hint() {
            format!("Hint: follow the arrows, for a new board in {}.", counted(hint.len() - 1, "step"))
        } else if game.steps() == 0 && game.found().is_empty() {
            match tally.total {
                Some(1) => "Your goal: spell MOO in a line. Just one board can win here.".to_owned(),
                Some(total) => {
                    format!("Your goal: spell MOO in a line, and find all {} winning boards.", grouped(total))
                }
                None => "Your goal: spell MOO in a line. How many winning boards can you find?".to_owned(),
            }
        } else if let (Some(wins), Some(new)) = (figures.within_reach(), figures.new_within_reach()) {
            let of_them = if new == wins { String::new() } else { format!(", {} of them new", grouped(new)) };
            format!("{} can still be reached from here{of_them}.", counted(wins, "winning board"))
        } else {
            "Walk onto moves until a line reads MOO.".to_owned()
        }
    }

    fn editor_caption(&self) -> String {
        let typed = self.editor.typed();
        if !typed.is_empty() {
            let next = if typed.len() == 1 { "row" } else { "column" };
            return format!("{typed}… now type the square’s {next}, from 1 to 3.");
        }
        if let Some((rules, count)) = self.figures().aim() {
            let habit = capitalised(rules.habit());
            return match count.map(|count| (grouped(count), Some(count) == self.figures().tally().total)) {
                None => format!("{habit} is being counted."),
                Some((count, true)) => format!("{habit} also counts {count}, so this maze does not catch it."),
                Some((count, false)) => format!("{habit} counts {count}, so this maze catches it."),
            };
        }
        let Some((gained, lost)) = self.figures().gained_and_lost() else {
            let by_keys = "Drag to paint, or type a cell at the cursor: # or . or B, or a move such as M13.";
            return if self.host.is_touch() {
                "One finger paints with the brush, and two move the maze."
            } else {
                by_keys
            }
            .to_owned();
        };
        if gained.is_empty() && lost.is_empty() {
            "That change left the winning boards as they were.".to_owned()
        } else if gained.is_empty() || lost.is_empty() {
            format!(
                "That change {} {}.",
                if lost.is_empty() { "gained" } else { "lost" },
                counted(gained.len() + lost.len(), "winning board")
            )
        } else {
            format!("That change gained {} and lost {}.", counted(gained.len(), "winning board"), grouped(lost.len()))
        }
    }
}

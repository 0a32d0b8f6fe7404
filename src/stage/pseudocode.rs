//! The search or the fast count in six lines, and which of them is running.

use super::{Counting, LaneView, Phase};
use crate::{
    puzzle::Rules,
    solver::{Algorithm, Event, Outcome, Position},
};

pub struct Pseudocode {
    pub lines: [&'static str; 6],
    pub running: Option<usize>,
    /// The line that holds the mistake.
    pub mistaken: Option<usize>,
}

impl LaneView<'_> {
    pub fn pseudocode(self) -> Pseudocode {
        self.figures().counting().map_or_else(|| self.search_code(), counting_code)
    }

    fn search_code(self) -> Pseudocode {
        let (algorithm, rules, cursor) = (self.algorithm(), self.rules(), self.glimpse);
        let depth_first = algorithm == Algorithm::Dfs;
        let mut lines = [
            if depth_first { "stack (start, empty board)" } else { "queue (start, empty board)" },
            match algorithm {
                Algorithm::Dfs => "go on from the newest state:",
                Algorithm::Bfs => "go on from the oldest state:",
                Algorithm::Flood => "go on in the lowest layer:",
            },
            " if board wins: keep it, stop",
            if depth_first { " for its next open neighbour:" } else { " for each open neighbour:" },
            "   play its move, if square free",
            if depth_first { "   if the state is new: stack it" } else { "   if the state is new: queue it" },
        ];
        let [visit, win, neighbour, play, new] = [1, 2, 3, 4, 5];
        let mistake = match rules {
            Rules::Correct => None,
            Rules::CellsOnly if depth_first => Some((new, "   if the CELL is new: stack it")),
            Rules::CellsOnly => Some((new, "   if the CELL is new: queue it")),
            Rules::NoStop => Some((win, " if board wins: keep it, GO ON")),
            Rules::Overwrite => Some((play, "   play its move, EVEN IF FILLED")),
        };
        if let Some((line, text)) = mistake {
            lines[line] = text;
        }

        let origin = self.trace().origin(cursor.state);
        let running = match cursor.event {
            Event::Done => None,
            Event::Visit if cursor.position == Position::FIRST => Some(0),
            Event::Visit if cursor.state.board.wins() => Some(win),
            Event::Visit if depth_first && origin.is_some_and(|(from, _)| from.board != cursor.state.board) => {
                Some(play)
            }
            Event::Visit => Some(visit),
            Event::Try(_, Outcome::Wall) => Some(neighbour),
            Event::Try(_, Outcome::Filled(_)) => Some(play),
            Event::Try(_, Outcome::Seen(_) | Outcome::Queued(_)) => Some(new),
            Event::BackUp(_) => Some(visit),
        };
        let is_followed = self.stage.watch.focus().replay().is_none() && self.stage.watch.playback().is_narrated();
        Pseudocode { lines, running: running.filter(|_| is_followed), mistaken: mistake.map(|(line, _)| line) }
    }
}

fn counting_code(counting: Counting) -> Pseudocode {
    let lines = [
        "for each pattern, subsets first:",
        " gather the boards that have it",
        " if a board wins: keep it",
        " flood once, for all the rest",
        " for each exit of that region:",
        "   pass them on, with its mark",
    ];
    let line = match counting.phase() {
        Some(Phase::Gather) => 1,
        Some(Phase::KeepWins) => 2,
        Some(Phase::Flood) => 3,
        Some(Phase::PassOn) | None => 4 + usize::from(counting.progress(Phase::PassOn) > 0.4),
    };
    let running = counting
        .step()
        .filter(|_| counting.is_followed)
        .map(|step| if step.flood.is_some() { line } else { line.min(2) });
    Pseudocode { lines, running, mistaken: None }
}

//! A search in six lines of pseudocode, and which of them is running.

use crate::{
    puzzle::Rules,
    solver::{Event, Frontier, Outcome, Position},
    stage::{LaneView, Marker, Pseudocode},
};

pub(in crate::stage) fn pseudocode(lane: LaneView) -> Pseudocode {
    let (algorithm, rules, cursor) = (lane.algorithm(), lane.rules(), lane.drawn_cursor);
    let depth_first = algorithm.info().frontier == Frontier::Stack;
    let mut lines = [
        if depth_first { "stack (start, empty board)" } else { "queue (start, empty board)" },
        algorithm.info().pseudocode_next_state,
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

    let origin = lane.trace().origin(cursor.state);
    let is_followed = lane.stage.watch.replay().is_none() && lane.stage.watch.playback().is_narrated();
    let step = match cursor.event {
        _ if !is_followed => None,
        Event::Done => None,
        Event::Visit if cursor.position == Position::FIRST => Some(Marker::Start),
        Event::Visit if cursor.state.board.wins() => Some(Marker::Win),
        Event::Visit if depth_first && origin.is_some_and(|(from, _)| from.board != cursor.state.board) => {
            Some(Marker::Play)
        }
        Event::Visit => Some(Marker::Next),
        Event::Try(_, Outcome::Wall) => Some(Marker::Neighbour),
        Event::Try(_, Outcome::Filled(_)) => Some(Marker::Play),
        Event::Try(_, Outcome::Seen(_) | Outcome::Queued(_)) => Some(Marker::Seen),
        Event::BackUp(_) => Some(Marker::Back),
    };
    let running = step.map(|step| match step {
        Marker::Start => 0,
        Marker::Next | Marker::Back => visit,
        Marker::Win => win,
        Marker::Neighbour => neighbour,
        Marker::Play => play,
        Marker::Seen => new,
    });
    Pseudocode { lines, running, mistaken: mistake.map(|(line, _)| line), step }
}

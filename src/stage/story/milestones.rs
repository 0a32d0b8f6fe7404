//! Finds the first time that each new thing happens in a search. A story slows down for each of these.

use std::iter;

use crate::{
    puzzle::{Board, State},
    solver::{Cursor, Event, FirstWrongStep, Outcome, Position, Trace},
    stage::Lane,
};

/// The most events that are examined to find a step that the search skips.
const MOST_EVENTS_EXAMINED: usize = 400;

/// A kind of thing that a story explains the first time that it happens. When two happen at once, they are told in the
/// order of this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Letter,
    Win,
    /// A cell is entered for the second time. It was first entered with this board.
    Return(Board),
    WrongStep,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Milestone {
    pub(super) kind: Kind,
    pub(super) cursor: Cursor,
}

/// The milestones of one search, as far as they are known.
pub(super) struct Milestones {
    /// The milestones that have been recorded, in the order that they happen.
    pub(super) known: Vec<Milestone>,
    /// Whether another milestone may lie beyond the recording.
    pub(super) has_more: bool,
}

/// Returns the milestones of `lane`'s search. Returns `None` while its first wrong step is being looked for, since that
/// may come before any of the others.
pub(super) fn milestones(lane: &Lane) -> Option<Milestones> {
    let (trace, solution, is_over) = (lane.trace(), lane.solution(), lane.is_recorded());
    let (last, is_mistake) = (trace.last(), trace.rules().is_mistake());
    let first_wrong_step = match lane.first_wrong_step() {
        Some(FirstWrongStep::At(cursor)) => Some(Milestone { kind: Kind::WrongStep, cursor }),
        None if !lane.is_cut() => return None,
        _ => None,
    };
    let at = |kind, position| Milestone { kind, cursor: trace.cursor_at(position) };
    // Some cell must be entered twice before there have been more visits than cells, and that takes a letter.
    let early = last.get().min(solution.maze().area() + 1);
    let early = || (1..=early).map(Position::new).filter_map(|position| Some((position, trace.state(position)?)));
    let letter = early().find(|(_, state)| state.board != Board::EMPTY).map(|(position, _)| at(Kind::Letter, position));
    let mut first_boards = vec![None; solution.maze().area()];
    let second_board = early().find_map(|(position, State { cell, board })| {
        Some(at(Kind::Return(first_boards[solution.maze().index(cell)].replace(board)?), position))
    });
    let win = trace.wins().first().filter(|win| win.position <= last).map(|win| at(Kind::Win, win.position));

    let may_win = is_mistake || solution.answer.count() > 0;
    let has_more = !is_over && (second_board.is_none() || (win.is_none() && may_win));
    let mut known: Vec<_> = [letter, win, second_board, first_wrong_step].into_iter().flatten().collect();
    known.retain(|milestone| is_over || milestone.cursor.position <= last);
    // A herd moves as one, so all that happens at one distance happens at once.
    let when = |position: Position| trace.distance_at(position).unwrap_or(position.get());
    known.sort_by_key(|milestone| (when(milestone.cursor.position), milestone.kind));
    let has_more = has_more || (first_wrong_step.is_some() && !known.iter().any(|known| known.kind == Kind::WrongStep));
    Some(Milestones { known, has_more })
}

/// Returns the first event after `from` in which the search skips a step because it has visited that state already, and
/// that state. Returns `Some(None)` if that does not happen soon, and `None` if more must be recorded to tell.
pub(super) fn next_skipped_step(lane: &Lane, from: Cursor) -> Option<Option<(Cursor, State)>> {
    let trace: &Trace = lane.trace();
    let is_over = lane.is_recorded();
    let events: Vec<_> =
        iter::successors(Some(from), |&cursor| trace.after(cursor)).take(MOST_EVENTS_EXAMINED).collect();
    let skipped = events.iter().find_map(|&cursor| match cursor.event {
        Event::Try(_, Outcome::Seen(state)) if trace.visited(cursor.position).contains(state) => Some((cursor, state)),
        _ => None,
    });
    (skipped.is_some() || is_over || events.len() == MOST_EVENTS_EXAMINED).then_some(skipped)
}

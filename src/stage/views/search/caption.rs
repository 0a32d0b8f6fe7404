//! The sentence under the picture while one search, or several lanes, are watched.

use crate::{
    puzzle::{Rules, State, Step},
    solver::{Algorithm, Cursor, Event, Frontier, Outcome},
    stage::{
        Detail, LaneView, Stage, Tally, Theme,
        caption::{first_wrong_step, winning_line},
        playback::is_first_visit_of_win,
        words::{capitalised, counted, grouped},
    },
};

/// Returns the caption for the search, or for the comparison if several searches are side by side. `overview` is the
/// view's general sentence, which replaces the captions of single events. Something more pressing, such as the end of
/// the search, replaces both.
pub(in crate::stage::views) fn caption(stage: &Stage, overview: Option<String>) -> String {
    if stage.is_comparing() { comparing_caption(stage) } else { search_caption(stage, overview) }
}

/// Returns a sentence that explains the disc, the chart with one dot for each board. Returns `None` unless the search
/// is playing too fast for single events to be followed.
pub(in crate::stage::views) fn disc_caption(stage: &Stage) -> Option<String> {
    let how = stage.primary_lane().algorithm().info().disc_caption;
    (stage.watch.playback().speed.detail == Detail::Rush)
        .then(|| format!("Each dot is a board, with a whole maze to search. {how}."))
}

fn search_caption(stage: &Stage, overview: Option<String>) -> String {
    let (playback, focus) = (stage.watch.playback(), stage.watch.focus());
    if playback.seeking.is_some() {
        format!(
            "Following the recording, which has reached {}.",
            counted(stage.primary_lane().trace().states(), "state")
        )
    } else if let Some(board) = focus.layer() {
        match focus.route() {
            Some(route) if board.wins() => format!(
                "A winning board: {}, {} from the start.",
                winning_line(board),
                counted(route.len() - 1, "step")
            ),
            _ => "One copy of the maze: the cells that have been visited with this board.".to_owned(),
        }
    } else if stage.results().counts_on() {
        "The recording stops here, for lack of memory. The count and the gallery are still exact.".to_owned()
    } else if stage.primary_lane().is_at_cut() {
        "The recording stops here, for lack of memory.".to_owned()
    } else if playback.is_done() {
        final_caption(stage)
    } else if stage.watch.is_at_first_wrong_step() && playback.is_readable() {
        first_wrong_step("it", stage.primary_lane().rules())
    } else if let Some(overview) = overview {
        overview
    } else if playback.is_readable() {
        event_caption(stage, playback.cursor)
    } else if playback.speed.detail == Detail::Rush {
        let hotter = if stage.display.theme() == Theme::Dark { "Brighter" } else { "Darker" };
        format!("{hotter} cells have been visited with more boards.")
    } else if stage.primary_lane().rules() == Rules::CellsOnly {
        "This search never returns to a cell, whatever its board.".to_owned()
    } else {
        "Every new board makes the whole maze worth walking again.".to_owned()
    }
}

fn comparing_caption(stage: &Stage) -> String {
    let playback = stage.watch.playback();
    let mistaken = stage.lanes().find(|lane| lane.rules().is_mistake());
    // A link or a talk may name the same search for several lanes.
    let orders = match Algorithm::ALL
        .into_iter()
        .filter(|&algorithm| stage.lanes().any(|lane| lane.algorithm() == algorithm))
        .count()
    {
        1 => "one order",
        2 => "two orders",
        _ => "three orders",
    };
    let is_at_first_wrong_step = stage.watch.is_at_first_wrong_step() && playback.is_readable();
    if playback.seeking.is_some() || stage.primary_lane().is_at_cut() || is_at_first_wrong_step {
        return search_caption(stage, None);
    }
    match (mistaken, stage.results().tally().total) {
        (None, _) if !playback.is_done() && stage.watch.fast_count_lane().is_some() => race_caption(stage),
        (None, Some(total)) if stage.watch.fast_count_lane().is_some() => format!(
            "Each finds {}: the fast count in {}, and a search in {}.",
            counted(total, "winning board"),
            counted(stage.results().fast_count_lane().0.cells_walked(), "cell"),
            grouped(stage.primary_lane().length())
        ),
        (None, _) if !playback.is_done() && stage.is_large() => {
            format!("Each dot is a board, with more letters the further out. One search, in {orders}.")
        }
        (None, _) if !playback.is_done() => {
            format!("The same states in {orders}, so all will end on the same count.")
        }
        (Some(_), _) if !playback.is_done() && stage.lanes().any(LaneView::is_done) => {
            "One search has more states to visit than another. Will their counts agree?".to_owned()
        }
        (Some(_), _) if !playback.is_done() => {
            "Each lane has visited as many states. Will their counts agree?".to_owned()
        }
        (_, None) => "The searches are over. How many winning boards?".to_owned(),
        (None, Some(total)) => format!("Whatever the order, the search finds {}.", counted(total, "winning board")),
        (Some(lane), Some(total)) => {
            let found = lane.results().tally().found.unwrap_or_default();
            let luck = if found == total { ", but only by luck" } else { "" };
            format!(
                "The true count is {}. {} finds {}{luck}.",
                grouped(total),
                capitalised(lane.rules().description()),
                grouped(found)
            )
        }
    }
}

fn race_caption(stage: &Stage) -> String {
    match stage.results().fast_count_lane().0 {
        counting if counting.is_done => {
            format!(
                "The fast count has finished after {}. The search goes on.",
                counted(counting.cells_walked(), "cell")
            )
        }
        _ => "A race: each lane has walked as many cells.".to_owned(),
    }
}

fn final_caption(stage: &Stage) -> String {
    let Tally { found: Some(count), total: Some(total) } = stage.results().tally() else {
        return "The search is over. How many winning boards?".to_owned();
    };
    let (found, states) =
        (counted(count, "winning board"), counted(stage.primary_lane().cursor.position.get(), "state"));
    match total {
        _ if stage.primary_lane().rules().is_mistake() && total == count => {
            format!("The mistaken search finds {found}: the true count, but only by luck.")
        }
        _ if stage.primary_lane().rules().is_mistake() => {
            format!("The mistaken search finds {found}, but the true count is {}.", grouped(total))
        }
        0 => format!("The search is over after {states}, and no walk in this maze wins."),
        _ => format!("The search is over: {found} in {states}."),
    }
}

fn event_caption(stage: &Stage, cursor: Cursor) -> String {
    let Cursor { state, event, .. } = cursor;
    let way = |step: Step| capitalised(step.name());
    let cells_only = stage.primary_lane().rules() == Rules::CellsOnly;
    match event {
        Event::Visit => visit_caption(stage, cursor),
        Event::Try(step, Outcome::Wall) => format!("{} is hay, so Bessie cannot go there.", way(step)),
        Event::Try(step, Outcome::Filled(next)) => format!(
            "{} is {}, but its square is filled, so the board stays as it is.",
            way(step),
            stage.maze().tile(next.cell)
        ),
        Event::Try(step, Outcome::Seen(_)) if cells_only => {
            format!("{} is a cell already seen, so it is skipped, whatever the board.", way(step))
        }
        Event::Try(step, Outcome::Seen(_)) => {
            format!("{} is a state already seen: that cell with that same board.", way(step))
        }
        Event::Try(step, Outcome::Queued(next)) if next.board != state.board => {
            format!("{} is {}, which makes a new state: it joins the queue.", way(step), stage.maze().tile(next.cell))
        }
        Event::Try(step, Outcome::Queued(_)) => format!("{} is a new state, so it joins the queue.", way(step)),
        Event::BackUp(_) => "Nothing new is left that way, so Bessie backs up.".to_owned(),
        Event::Done => final_caption(stage),
    }
}

fn visit_caption(stage: &Stage, cursor: Cursor) -> String {
    let State { cell, board } = cursor.state;
    let Some((from, _)) = stage.primary_lane().trace().origin(cursor.state) else {
        return "Bessie starts with an empty board.".to_owned();
    };
    let written = if from.board == board { None } else { stage.maze().tile(cell).as_move() };
    match written {
        _ if is_first_visit_of_win(stage.primary_lane().trace(), cursor) => {
            format!("{}: a new winning board!", capitalised(&winning_line(board)))
        }
        Some(_) if board.wins() => {
            format!("{}, but this board is already in the gallery.", capitalised(&winning_line(board)))
        }
        _ if stage.primary_lane().algorithm().info().frontier == Frontier::Queue => {
            format!("Next from the queue: cell {cell}, with this board.")
        }
        Some(play) => format!("{play} writes {} on the {} square.", play.mark.letter(), play.square.name()),
        None if stage.primary_lane().rules() == Rules::CellsOnly => {
            "First time on this cell, so it is visited.".to_owned()
        }
        None => "First time on this cell with this board, so it is a new state.".to_owned(),
    }
}

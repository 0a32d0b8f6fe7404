//! Writes the last chapters of a search's story: the count, and why a maze has no win.

use super::{Callout, Chapter, Look, Script, script::Draft};
use crate::{
    puzzle::{Board, Line, Mark, Move},
    stage::{
        Camera, Lane, Solution, View,
        words::{counted, grouped},
    },
};

/// The question that takes the place of the count while the answer is hidden.
pub(in crate::stage) const QUESTION: &str = "How many winning boards can Bessie end on?";

/// Writes the ending of the story of one search, which has got to the end of its recording.
pub(super) fn of_search(script: &mut Script) -> Option<()> {
    let (lanes, answer) = (script.lanes, &script.solution.answer);
    let (lane, trace) = (&*lanes[0], lanes[0].trace());
    (script.camera, script.look) = (Camera::default(), Look::Totals);
    let is_explained = answer.count() == 0 && !script.hides_answer && !trace.rules().is_mistake();
    script.chapter = if is_explained { Chapter::WhyNoWin } else { Chapter::Count };
    if lane.cut().is_some() {
        cut_short(script, lane);
    } else if script.hides_answer {
        script.say("No new state is left, so the search is over.");
    } else if script.view == View::Layers && script.solution.is_large() {
        let boards = counted(trace.layers_reached(), "board");
        script.say(format!("The search is over: {boards}, and {} walked.", counted(trace.states(), "cell")));
    } else {
        script.say(format!("Nothing new is left. The search has visited {}.", counted(trace.states(), "state")));
    }
    if is_explained {
        script.say(why_no_win(script.solution));
    } else if lane.cut().is_none() && !script.hides_answer && !trace.rules().is_mistake() {
        shared_boards(script, lane);
    }
    script.chapter = Chapter::Count;
    script.say(match trace.rules() {
        _ if script.hides_answer => QUESTION.to_owned(),
        rules if rules.is_mistake() && lane.cut().is_none() => mistaken_count("The mistake", script.solution, lane),
        _ => the_count(script.solution),
    });
    Some(())
}

/// Adds a beat that says that `lane`'s recording has stopped for lack of memory.
pub(super) fn cut_short(script: &mut Script, lane: &Lane) {
    let states = counted(lane.trace().states(), "state");
    script.say(format!("Memory ran out after {states}, but the fast count needs no search."));
}

/// Returns the sentence that gives the puzzle's answer.
pub(in crate::stage) fn the_count(solution: &Solution) -> String {
    match solution.answer.count() {
        0 => "So there is no winning board that Bessie can end on. The answer is 0.".to_owned(),
        count => format!("So Bessie can end on {}.", counted(count, "different winning board")),
    }
}

/// Returns the sentence that compares what `lane`'s finished, mistaken search has found with the true count.
/// `name` is what the sentence calls that search.
pub(super) fn mistaken_count(name: &str, solution: &Solution, lane: &Lane) -> String {
    let (found, count) = (lane.trace().wins().len(), solution.answer.count());
    let boards = counted(found, "winning board");
    if found == count {
        format!("{name} finds {boards}: the true count, but only by luck.")
    } else {
        format!("{name} finds {boards}, but the true count is {}.", grouped(count))
    }
}

/// Adds a beat on why there are more winning states than winning boards, if there are.
fn shared_boards(script: &mut Script, lane: &Lane) {
    let (trace, maze) = (lane.trace(), script.solution.maze());
    let visits = trace.layer_visits(trace.last());
    let Some(win) = trace.wins().into_iter().rfind(|win| visits[win.board.index()] > 1) else {
        return;
    };
    let states = counted(trace.winning_states(), "state");
    let draft = Draft::saying(format!("{states} win, but a board won on different cells counts only once."));
    let layer = trace.layer(win.board, trace.end());
    let cells = maze.cells().filter(|&cell| layer[maze.index(cell)].visited).take(2).collect();
    let callout = Callout { cells, boards: vec![(win.board, "one board".into())] };
    script.add(if script.view == View::Maze { draft.pointing_out(callout) } else { draft });
}

/// Returns a sentence that says why a maze with no winning board has none.
pub(in crate::stage) fn why_no_win(solution: &Solution) -> String {
    let (maze, answer) = (solution.maze(), &solution.answer);
    if answer.states() == 1 {
        return "Bessie cannot take a single step, so her board stays empty.".to_owned();
    } else if !answer.boards().iter().any(|&board| board != Board::EMPTY) {
        return "Bessie cannot reach a move, so her board stays empty.".to_owned();
    }
    // With no win to stop her, Bessie can get to every cell that hay does not shut off.
    let is_in_reach = |play: Move| maze.moves().any(|(cell, other)| other == play && answer.reaches_cell(cell));
    let spellings = Line::all().flat_map(|line| {
        [[Mark::M, Mark::O, Mark::O], [Mark::O, Mark::O, Mark::M]]
            .map(|marks| (line, [0, 1, 2].map(|at| Move { mark: marks[at], square: line.squares()[at] })))
    });
    let missing = |plays: [Move; 3]| plays.into_iter().filter(|&play| !is_in_reach(play)).collect::<Vec<_>>();
    let nearest = spellings.map(|(line, plays)| (line, missing(plays))).min_by_key(|(_, missing)| missing.len());
    let Some((line, missing)) = nearest else { unreachable!("a board has lines") };
    let line = line.name();
    match missing.first() {
        None => format!("The {line} has its moves, but a wrong letter always gets there first."),
        Some(&play) if maze.moves().any(|(_, other)| other == play) => {
            format!("No line can spell MOO. The {line} needs {play}, which hay shuts off.")
        }
        Some(play) => format!("No line can spell MOO. The {line} needs {play}, which this maze lacks."),
    }
}

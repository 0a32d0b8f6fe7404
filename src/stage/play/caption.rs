//! The caption under the picture in Play mode.

use crate::stage::{
    Stage,
    caption::winning_line,
    words::{all_of, capitalised, counted, grouped},
};

pub(in crate::stage) fn caption(stage: &Stage) -> String {
    let (game, results) = (&stage.game, stage.results());
    let (board, tally) = (game.state().board, results.tally());
    if tally.total == Some(0) {
        "No walk in this maze wins.".to_owned()
    } else if board.wins() && tally.total == tally.found {
        format!("{}, and you have found every winning board!", capitalised(&winning_line(board)))
    } else if tally.total.is_some() && tally.total == tally.found {
        "You have found every winning board!".to_owned()
    } else if board.wins() && results.are_hidden() {
        format!("{}: Bessie has won. Look for more, or say that you have them all.", capitalised(&winning_line(board)))
    } else if board.wins() {
        format!("{}: Bessie has won. Undo or restart to find another.", capitalised(&winning_line(board)))
    } else if results.within_reach() == Some(0) {
        "No win can be reached from here. Undo or restart.".to_owned()
    } else if let Some(hint) = game.hint() {
        format!("Hint: follow the arrows, for a new board in {}.", counted(hint.len() - 1, "step"))
    } else if game.steps() == 0 && game.found().is_empty() {
        match tally.total {
            Some(1) => "Your goal: spell MOO in a line. There is just one winning board here.".to_owned(),
            Some(total) => {
                format!("Your goal: spell MOO in a line, and find {}.", all_of(total, "winning board"))
            }
            None => "Your goal: spell MOO in a line. How many winning boards can you find?".to_owned(),
        }
    } else if let (Some(wins), Some(new)) = (results.within_reach(), results.new_within_reach()) {
        let of_them = if new == wins { String::new() } else { format!(", {} of them new", grouped(new)) };
        format!("{} can still be reached from here{of_them}.", counted(wins, "winning board"))
    } else {
        "Walk onto moves until a line reads MOO.".to_owned()
    }
}

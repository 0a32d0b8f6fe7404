//! Picks the source of the caption under the picture, and holds the phrases that several captions share.

use crate::{
    puzzle::{Board, Line, Mark, Rules},
    solver::Verdict,
    stage::{
        Mode, Playing, Replay, Stage,
        words::{counted, listed},
    },
};

/// Describes the first winning line of `board`, such as "the bottom row reads OOM". The text is empty if the board does
/// not win.
pub(super) fn winning_line(board: Board) -> String {
    let reads = |line: Line| format!("the {} reads {}", line.name(), winning_word(board));
    board.winning_lines().next().map(reads).unwrap_or_default()
}

/// Returns "MOO" or "OOM", whichever the first winning line of `board` reads.
pub(super) fn winning_word(board: Board) -> &'static str {
    let first_letter = board.winning_lines().next().and_then(|line| board.get(line.squares()[0]));
    if first_letter == Some(Mark::M) { "MOO" } else { "OOM" }
}

/// Returns the caption for the first event at which a search with mistaken `rules` differs from the correct one. `name`
/// is what the sentence calls that search.
pub(super) fn first_wrong_step(name: &str, rules: Rules) -> String {
    let how = match rules {
        Rules::CellsOnly => "it skips a cell that it has seen, though the board is new",
        Rules::NoStop => "Bessie has won, but looks around instead of stopping",
        Rules::Overwrite | Rules::Correct => "a move replaces the letter on a filled square",
    };
    format!("Here {name} first goes wrong: {how}.")
}

impl Verdict {
    /// Returns a sentence that tells the user why the board is, or is not, a winning board of the maze.
    pub(crate) fn sentence(&self) -> String {
        match self {
            Self::Reached(route) => {
                format!("It is a winning board here, {} from the start.", counted(route.0.len(), "step"))
            }
            Self::DoesNotWin => "It does not win: no row, column or diagonal reads MOO or OOM.".to_owned(),
            Self::NeverFirstWin => {
                "It could never be a first win: whichever letter came last, Bessie would have won and stopped before it."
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

/// Returns the sentence under the main picture. During a presentation it is the slide's caption, and otherwise it
/// describes the current replay, view, game or edit.
pub(super) fn caption(stage: &Stage) -> String {
    let view = stage.view_on_show();
    match (stage.beat(), stage.watch.playing(), stage.mode) {
        (Some(beat), ..) => beat.caption.clone(),
        _ if let Some(moment) = stage.moment() => moment.beat().caption.clone(),
        (_, Playing::Replay(replay), _) if view.shows_search() => replay_caption(stage, replay),
        (.., Mode::Watch) => view.model().caption(stage),
        (.., Mode::Play) => super::play::caption(stage),
        (.., Mode::Edit) => super::edit::caption(stage),
    }
}

/// Returns the caption for an animated walk through the maze, which is either a route to the selected board or a walk
/// that a presentation's slide specifies.
pub(super) fn replay_caption(stage: &Stage, replay: &Replay) -> String {
    let (board, steps) = (replay.states[replay.steps()].board, counted(replay.steps(), "step"));
    if stage.watch.focus().selected().is_none() {
        format!("A walk of {steps} from the start.")
    } else if !stage.watch.solution().answer.reaches_board(board) {
        format!("Only the mistake gets to this board, by these {steps}.")
    } else if replay.steps_begun() == replay.steps() && board.wins() {
        format!("A shortest route to this board: after {steps}, {}.", winning_line(board))
    } else {
        format!("A shortest route to this board: {steps}.")
    }
}

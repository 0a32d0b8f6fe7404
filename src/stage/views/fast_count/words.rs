//! The fast count's captions and its pseudocode.

use crate::stage::{
    FastCountState, Phase, Pseudocode, Stage,
    words::{counted, grouped},
};

/// The highest speed at which each pattern's own caption can be read, in patterns a second.
const READING_RATE: f32 = 0.25;

pub(super) fn caption(stage: &Stage, counting: FastCountState) -> String {
    let playing = stage.watch.playing().stepper().filter(|stepper| stepper.is_playing());
    if !counting.is_done && playing.is_some_and(|stepper| stepper.per_second() > READING_RATE) {
        return "One flood for each pattern of filled squares, however many boards have it.".to_owned();
    }
    // Play begins the first step at once, so a caption for the instant before it could not be read.
    let first = stage.watch.solution().pattern_steps().first().filter(|_| playing.is_some() && !counting.is_done);
    let Some(step) = counting.step().or(first) else {
        let cells = counted(counting.cells_walked(), "cell");
        return match (counting.is_done, stage.results().tally().total.zip(stage.results().true_states())) {
            (false, _) => "The fast count takes together all the boards that fill the same squares.".to_owned(),
            (true, None) => format!("The floods have walked {cells}. How many winning boards?"),
            (true, Some((wins, states))) => format!(
                "{}. The floods walked {cells}, and a search walks {}.",
                counted(wins, "winning board"),
                grouped(states)
            ),
        };
    };
    let (wins, walking) = (step.wins.len(), step.walking.len());
    let phase = if playing.is_none() { counting.phase() } else { None };
    match (phase, &step.flood) {
        (Some(Phase::Gather), _) => {
            format!("Gather what fills just these squares: {}.", counted(wins + walking, "board"))
        }
        (Some(Phase::KeepWins), _) if wins == 0 => "No board here wins, so Bessie walks on.".to_owned(),
        (Some(Phase::KeepWins), _) => format!("Keep what wins: {}.", counted(wins, "board")),
        (_, None) => "Every board with this pattern wins, so there is nothing to flood.".to_owned(),
        (Some(Phase::Flood), Some(flood)) => {
            format!("One flood finds the {} that Bessie can walk, whatever the letters.", counted(flood.cells, "cell"))
        }
        (Some(Phase::PassOn), Some(flood)) if !flood.exits.is_empty() => {
            "Each exit adds its letter, and passes the boards on to a later pattern.".to_owned()
        }
        (_, Some(_)) => format!(
            "A move on a filled square is just floor, whatever the letter: one flood serves {}.",
            counted(walking, "board")
        ),
    }
}

pub(super) fn pseudocode(counting: FastCountState) -> Pseudocode {
    let lines = [
        "for each pattern, subsets first:",
        " gather the boards that have it",
        " if a board wins: keep it",
        " flood once, for all the rest",
        " for each exit of that region:",
        "   pass them on, with its letter",
    ];
    let line = match counting.phase() {
        Some(Phase::Gather) => 1,
        Some(Phase::KeepWins) => 2,
        Some(Phase::Flood) => 3,
        Some(Phase::PassOn) | None => 4 + usize::from(counting.progress(Phase::PassOn) > 0.4),
    };
    let running = if counting.is_followed {
        counting.step().map(|step| if step.flood.is_some() { line } else { line.min(2) })
    } else {
        None
    };
    Pseudocode { lines, running, mistaken: None, step: None }
}

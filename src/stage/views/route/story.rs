//! Writes the story of a shortest route to one winning board.

use crate::{
    puzzle::Rules,
    stage::{
        Chapter, Script,
        caption::winning_line,
        story::{self, Draft},
        words::{capitalised, counted},
    },
};

/// The time that one step takes on a short route, in seconds.
const STEP_SECONDS: f32 = 0.55;
/// The longest time that the walk between two moves takes, in seconds.
const LONGEST_WALK_SECONDS: f32 = 4.5;
/// The time that a step onto a move takes, with the crossing to the next copy of the maze, in seconds.
const CROSSING_SECONDS: f32 = 1.7;

pub(super) fn tell(script: &mut Script) -> Option<()> {
    let route = script.board.and_then(|board| script.lanes[0].route_to(board, Rules::Correct));
    let Some(route) = route else {
        if script.hides_answer {
            script.say("The answer is hidden, so a route is shown only to a board that has been found.");
        } else {
            script.chapter = Chapter::WhyNoWin;
            script.say("No walk in this maze wins, so there is no route to show.");
            script.say(story::why_no_win(script.solution));
        }
        return Some(());
    };
    let steps = route.len() - 1;
    script.say("Each board on the way to this win has its own copy of the maze.");
    let moves = (1..=steps).filter(|&step| route[step].board != route[step - 1].board);
    for (index, step) in moves.enumerate() {
        let Some(play) = script.solution.maze().tile(route[step].cell).as_move() else { continue };
        let caption = match index {
            _ if step == steps => format!("{play} writes the last letter that she needs."),
            0 => format!("Bessie walks to {play}. It writes {}, which takes her to the next copy.", play.mark.letter()),
            1 => format!("Then {play}. She can never return to an earlier copy."),
            _ => format!("{play} adds {} on the {} square.", play.mark.letter(), play.square.name()),
        };
        script.chapter = if index == 0 { Chapter::FirstSteps } else { Chapter::Route };
        let before = (step - 1) as f64;
        let walking = ((before - script.place()) as f32 * STEP_SECONDS).min(LONGEST_WALK_SECONDS);
        script.add(Draft::saying(caption).moving([(walking, before), (CROSSING_SECONDS, step as f64)]));
    }
    script.chapter = Chapter::Win;
    let line = capitalised(&winning_line(route[steps].board));
    script.say(format!("{line} after {}. No route to this board is shorter.", counted(steps, "step")));
    Some(())
}

//! Writes the story of the fast count: why one flood serves every board with the same squares filled.

use crate::{
    puzzle::Rules,
    solver::PatternStep,
    stage::{
        Callout, Chapter, Look, Script, View,
        story::{self, Draft},
        words::{counted, grouped},
    },
};

/// The time that boards take to fall together into their patterns, in seconds.
const FALLING_SECONDS: f32 = 5.0;
/// The time that a flood takes to spread, in seconds.
const FLOODING_SECONDS: f32 = 3.0;
/// The time that Bessie takes to walk back to the start, in seconds.
const WALKING_BACK_SECONDS: f32 = 6.0;
/// The time for which each pattern is shown while there are few, in seconds.
const PATTERN_SECONDS: f32 = 0.7;
/// The longest time that one run through the patterns takes, in seconds.
const LONGEST_RUN_SECONDS: f32 = 8.0;
/// The fractions of a pattern's step at which its boards have gathered, its wins are kept, and its flood has spread.
const GATHERED: f64 = 0.25;
const WINS_KEPT: f64 = 0.5;
const FLOODED: f64 = 0.75;

pub(super) fn tell(script: &mut Script) -> Option<()> {
    let (solution, steps) = (script.solution, script.solution.pattern_steps());
    patterns(script);

    script.chapter = Chapter::OneFlood;
    let flood = Draft::saying("A flood fills every cell that Bessie can reach without writing a letter.");
    script.add(flood.moving([(0.4, WINS_KEPT), (FLOODING_SECONDS, FLOODED)]));
    if steps.len() > 1 {
        let exits = Draft::saying("A cell that would write one is an exit. It leads to another pattern.");
        script.add(exits.moving([(1.5, 1.0)]));
    }
    // The clearest example has few boards, and a walk back that crosses more than one move.
    let example = |least_boards, least_squares| {
        steps.iter().position(|step| step.walking.len() >= least_boards && step.pattern.squares() >= least_squares)
    };
    let example = example(2, 2).or(example(2, 1)).or(example(1, 2)).or(example(1, 1));
    if let Some(index) = example {
        one_flood_for_all(script, index);
    }

    script.chapter = Chapter::EveryPattern;
    let boards_of = |index: usize| steps[index].walking.len();
    // A flood with no exit leads nowhere, so it would be a poor example.
    let has_exit = |&index: &usize| steps[index].flood.as_ref().is_some_and(|flood| !flood.exits.is_empty());
    let fullest = (0..steps.len()).rev().filter(has_exit).max_by_key(|&index| boards_of(index));
    if let Some(index) =
        fullest.filter(|&index| example.is_some_and(|first| index > first && boards_of(index) > boards_of(first)))
    {
        run_to(
            script,
            "One flood for each pattern. Boards that now spell MOO are kept, and the rest walk on.",
            index + 1,
        );
        let (cells, boards) = (counted(steps[index].cells(), "cell"), grouped(boards_of(index)));
        script.say(format!(
            "Here one flood of {cells} serves {boards} boards that walk on. A search walks it {boards} times."
        ));
    }
    run_to(script, "Pattern after pattern, and each winning board is kept.", steps.len());

    (script.chapter, script.look) = (Chapter::Count, Look::Steps);
    let summing_up = |caption: String| Draft::saying(caption).moving([(0.0, steps.len() as f64 + 1.0)]);
    if script.hides_answer {
        script.add(summing_up(story::QUESTION.to_owned()));
        return Some(());
    }
    script.add(summing_up(story::saving(solution.flooded_cells(), solution.answer.states())));
    if solution.answer.count() == 0 {
        script.say(story::why_no_win(solution));
    }
    script.say(story::the_count(solution));
    Some(())
}

/// Adds the beats in which the boards that a search would visit fall together into their patterns. A hidden answer could
/// be counted off those boards, so they are then left out.
fn patterns(script: &mut Script) {
    let solution = script.solution;
    script.chapter = Chapter::Patterns;
    if script.hides_answer {
        return script.say("A pattern is which squares are filled, whatever their letters.");
    }
    let (boards, cells) = (counted(solution.layer_count(), "board"), counted(solution.answer.states(), "cell"));
    script.view = View::Layers;
    script.say(format!("A search walks the maze again for each board: {boards}, and {cells} to walk."));
    script.view = View::FastCount;
    let patterns = counted(solution.pattern_steps().len(), "pattern");
    let caption = format!("Boards that fill the same squares, whatever the letters, fall together: {patterns}.");
    script.add(Draft::saying(caption).lasting_at_least(FALLING_SECONDS));
}

/// Adds the beats on why the boards of the pattern at `index` can share one flood that begins at the start.
fn one_flood_for_all(script: &mut Script, index: usize) {
    let step: &PatternStep = &script.solution.pattern_steps()[index];
    let (boards, at) = (step.walking.len(), |part: f64| index as f64 + part);
    run_to(script, "Each pattern in turn gets a flood of its own.", index);
    script.look = Look::Steps;
    let gathering = Draft::saying(match boards {
        1 => "This pattern has only one board that walks on.".to_owned(),
        _ => format!("These {} boards fill the same squares, with different letters.", grouped(boards)),
    });
    let route = script.lanes[0].route_to(step.walking[0], Rules::Correct);
    script.aim_at(route.iter().flat_map(|route| route.iter().map(|state| state.cell)));
    script.add(gathering.moving([(1.2, at(GATHERED)), (0.8, at(WINS_KEPT))]));
    let steps = route.iter().flat_map(|route| route.windows(2));
    let written_at = steps.filter(|pair| pair[0].board != pair[1].board).map(|pair| pair[1].cell);
    let cells = written_at.take(Callout::MOST_OF_EACH).collect();
    let spent = Draft::saying("A filled square never changes. So its cells in the maze are spent, and are just floor.");
    script.add(spent.pointing_out(Callout { cells, boards: vec![(step.walking[0], "filled".into())] }));

    script.chapter = Chapter::BackToStart;
    if let Some(route) = route {
        let walk = Draft::saying("Bessie can always walk back over spent cells, so every flood begins at the start.");
        script.add(walk.following(route).lasting_at_least(WALKING_BACK_SECONDS));
    }
    script.aim_at([]);
    let flood = Draft::saying(match boards {
        1 => "One flood finds where she can walk with this pattern.".to_owned(),
        2 => "They can walk the same cells, so one flood serves both.".to_owned(),
        _ => format!("They can all walk the same cells, so one flood serves all {}.", grouped(boards)),
    });
    script.add(flood.moving([(FLOODING_SECONDS, at(FLOODED))]));
    if step.flood.as_ref().is_some_and(|flood| !flood.exits.is_empty()) {
        let exits = Draft::saying("At an exit each board gains a letter, and goes on to another pattern.");
        script.add(exits.moving([(1.5, at(1.0))]));
    }
}

/// Adds a beat that goes quickly through the patterns until `count` of them are done, unless they are already.
fn run_to(script: &mut Script, caption: &str, count: usize) {
    let left = count as f64 - script.place();
    if left > 0.0 {
        script.look = Look::Totals;
        let seconds = (left as f32 * PATTERN_SECONDS).min(LONGEST_RUN_SECONDS);
        script.add(Draft::saying(caption).moving([(seconds, count as f64)]));
    }
}

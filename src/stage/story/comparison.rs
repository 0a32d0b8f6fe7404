//! Writes the story of several lanes side by side: how their searches differ, and how the fast count races them.

use super::{
    Chapter, Look, Script, ending,
    script::Draft,
    travel::{self, Traveller},
};
use crate::{
    solver::{Algorithm, FirstWrongStep, Position},
    stage::{
        View,
        caption::first_wrong_step,
        words::{capitalised, counted, grouped},
    },
};

/// The time for which each search is described, in seconds.
const DESCRIBING_SECONDS: f32 = 6.0;
/// The number of states that go by while one search of a small level is described.
const STATES_DESCRIBED: f64 = 14.0;
/// The fraction of a large level's states that go by while one search is described.
const SHARE_DESCRIBED: f64 = 0.12;
/// The most states a second at which each step of each lane is shown.
const FASTEST_STEPS: f64 = 4.0;
const RUSH_SECONDS: f32 = 10.0;
/// The ratio of a search's work to the fast count's from which the search has barely begun when the fast count ends.
const GREAT_SAVING: f64 = 8.0;
/// The ratio of a search's work to the fast count's below which the fast count is said to save little.
const LITTLE_SAVING: f64 = 2.0;

pub(super) fn tell(script: &mut Script) -> Option<()> {
    let lanes = script.lanes;
    let mistakes: Vec<_> = (0..lanes.len()).filter(|&index| lanes[index].search().rules.is_mistake()).collect();
    if script.solution.is_large() {
        script.look = Look::Totals;
    }
    script.say(if script.fast_count_lane.is_some() {
        "A race: the fast count and a search walk cells at the same speed."
    } else if script.solution.is_large() {
        "These searches of one maze go at the same speed. Each dot is a board."
    } else {
        "These searches of one maze go at the same speed, state for state."
    });
    for &index in &mistakes {
        let (lane, name) = (&lanes[index], lane_name(script, index));
        script.say(format!("{name} makes a mistake: {}.", lane.search().rules.description()));
    }
    let mut wrong_steps = Vec::new();
    for &index in &mistakes {
        match lanes[index].first_wrong_step() {
            Some(FirstWrongStep::At(cursor)) => wrong_steps.push((cursor, index)),
            None if !lanes[index].is_cut() => return None,
            _ => {}
        }
    }
    wrong_steps.sort_by_key(|&(cursor, _)| cursor.position);
    for (cursor, index) in wrong_steps {
        script.chapter = Chapter::FirstWrongStep;
        let (from, to) = (script.place(), recorded(script, cursor.position.get() as f64)?);
        if to > from {
            go_to(script, "The lanes go on, until the mistake first matters.", to, 4.0);
        }
        script.look = if script.solution.is_large() { Look::Totals } else { Look::Steps };
        let caption = first_wrong_step(&lane_name(script, index).to_lowercase(), lanes[index].search().rules);
        script.add(Draft::saying(caption).stopping_on(index, cursor));
    }
    if script.fast_count_lane.is_some() {
        race(script)?;
    } else {
        differences(script)?;
    }
    let end = lanes.iter().try_fold(1.0, |end: f64, lane| Some(end.max(Traveller(lane).end()?)))?;
    if script.place() < end {
        script.chapter = Chapter::Spreading;
        let caption = match (script.fast_count_lane.is_some(), mistakes.is_empty()) {
            (true, _) => "The search goes on, faster and faster, to its end.",
            (false, true) => "They visit the same states in different orders. Now faster, to the end.",
            (false, false) => "Now faster, to the end. Will their counts agree?",
        };
        go_to(script, caption, end, if end - script.place() > 100.0 { RUSH_SECONDS } else { 4.0 });
    }
    the_counts(script, &mistakes);
    Some(())
}

/// Returns a name such as "Lane 2" for the search with this index, which counts the fast count's lane too.
fn lane_name(script: &Script, index: usize) -> String {
    format!("Lane {}", index + 1 + usize::from(script.fast_count_lane.is_some_and(|place| place <= index)))
}

/// Returns `place`, or the end of the longest search if that comes first. Returns `None` if some lane has yet to be
/// recorded that far.
fn recorded(script: &Script, place: f64) -> Option<f64> {
    let reach = |lane| Some(Traveller(lane).stop_at(Position::new(place as usize))?.get() as f64);
    script.lanes.iter().try_fold(1.0, |furthest: f64, lane| Some(furthest.max(reach(lane)?.min(place))))
}

/// Adds a beat that takes every lane to the place `to` in `seconds`, step by step if that is slow enough to follow.
fn go_to(script: &mut Script, caption: &str, to: f64, seconds: f32) {
    let from = script.place();
    let is_followed = !script.solution.is_large() && to - from <= FASTEST_STEPS * f64::from(seconds);
    script.look = if is_followed { Look::Steps } else { Look::Totals };
    let is_last = script.chapter == Chapter::Spreading;
    let path = if is_last && !is_followed { travel::rush(from, to, seconds) } else { vec![(seconds, to)] };
    script.add(Draft::saying(caption).moving(path));
}

/// Adds a beat for each algorithm on show that says how it goes about the search, unless they are all the same.
fn differences(script: &mut Script) -> Option<()> {
    let is_on_show = |algorithm: &Algorithm| script.lanes.iter().any(|lane| lane.search().algorithm == *algorithm);
    let algorithms: Vec<_> = Algorithm::ALL.into_iter().filter(is_on_show).collect();
    for algorithm in if algorithms.len() > 1 { &algorithms[..] } else { &[] } {
        let (info, states) = (algorithm.info(), script.solution.answer.states() as f64);
        let (caption, stretch) = if script.solution.is_large() {
            (format!("{}.", info.disc_caption), states * SHARE_DESCRIBED)
        } else {
            let stretch = if script.view == View::Maze { STATES_DESCRIBED } else { states * SHARE_DESCRIBED };
            (format!("{} {}.", capitalised(info.name_in_sentence), info.how_it_goes), stretch)
        };
        script.chapter = Chapter::Differences;
        let to = recorded(script, (script.place() + stretch).round())?;
        go_to(script, &caption, to, DESCRIBING_SECONDS);
    }
    Some(())
}

/// Adds the beats in which the fast count gets to its end, and says how much work that has saved.
fn race(script: &mut Script) -> Option<()> {
    let (floods, states) = (script.solution.flooded_cells(), script.solution.answer.states());
    script.chapter = Chapter::Race;
    let to = recorded(script, floods as f64)?;
    if to > script.place() {
        go_to(script, "A search walks the maze for each board, and the fast count for each pattern.", to, RUSH_SECONDS);
    }
    // A mistaken search may have ended already, and then the lanes cannot stand where the fast count ends.
    if script.place() == floods as f64 {
        let finished = format!("The fast count has finished, after {}.", counted(floods, "cell"));
        let is_far_ahead = states as f64 / floods as f64 >= GREAT_SAVING && !script.hides_answer;
        script.say(if is_far_ahead { format!("{finished} The search has barely begun.") } else { finished });
    }
    Some(())
}

/// Returns a sentence that says how much work the fast count saves on this maze.
pub(in crate::stage) fn saving(floods: usize, states: usize) -> String {
    let (walked, search) = (counted(floods, "cell"), grouped(states));
    match states as f64 / floods as f64 {
        _ if floods == states => {
            format!("Here the fast count saves nothing: it walks {walked}, just as a search does.")
        }
        ..LITTLE_SAVING => format!("Here the fast count saves little: it walks {walked}, and a search {search}."),
        _ => format!("The fast count walks just {walked}, where a search walks {search}."),
    }
}

fn the_counts(script: &mut Script, mistakes: &[usize]) {
    let (lanes, solution) = (script.lanes, script.solution);
    (script.chapter, script.look) = (Chapter::Count, Look::Totals);
    if let Some(lane) = lanes.iter().find(|lane| lane.cut().is_some()) {
        ending::cut_short(script, lane);
    }
    if script.hides_answer {
        return script.say(ending::QUESTION);
    }
    if script.fast_count_lane.is_some() {
        script.say(saving(solution.flooded_cells(), solution.answer.states()));
    }
    for &index in mistakes.iter().filter(|&&index| lanes[index].cut().is_none()) {
        script.say(ending::mistaken_count(&lane_name(script, index), solution, &lanes[index]));
    }
    if solution.answer.count() == 0 {
        script.say(ending::why_no_win(solution));
    }
    script.say(ending::the_count(solution));
}

//! Compiles a `Tell` action, which plays as a beat of a story does.

use std::sync::Arc;

use super::{
    actions::LONGEST_BEAT,
    compile::{Compiler, Halt, fault},
    format::{WrittenCallout, WrittenStop, WrittenTelling},
};
use crate::{
    puzzle::Board,
    solver::{Cursor, Position},
    stage::{BeatAction, Callout, Target, Telling, View},
};

/// The most stages that a path may have.
const MOST_STAGES: usize = 1_000;
/// The most characters of the words under a callout's board.
const LONGEST_LABEL: usize = 20;

impl Compiler {
    /// Compiles `written`. `before` is the told beat that this one carries on from, if there is one.
    pub(super) fn tell(&mut self, written: &WrittenTelling, before: Option<&Telling>) -> Result<BeatAction, Halt> {
        let own_view = self.beat.scene.view;
        let view = written.view.unwrap_or(own_view);
        if view != own_view && (view != View::Layers || own_view.leads_to_board()) {
            return Err(fault("action", "a told beat's `view` can only be `Layers`, on the way to or from the copies"));
        }
        let moving: f32 = written.path.iter().map(|&(seconds, _)| seconds).sum();
        let mut times = written.path.iter().map(|&(seconds, _)| seconds).chain([written.seconds, moving]);
        let seconds = written.seconds.max(moving);
        if !times.all(|time| (0.0..=LONGEST_BEAT).contains(&time)) || seconds < 0.1 {
            return Err(fault("action", format!("a told beat lasts from 0.1 to {LONGEST_BEAT} seconds")));
        } else if written.path.len() > MOST_STAGES {
            return Err(fault("action", format!("a path has at most {MOST_STAGES} stages")));
        }
        let from = match before {
            Some(before) => before.end(),
            None => (self.position(self.beat.end())? + usize::from(self.beat.end() == Target::End)) as f64,
        };
        if !written
            .path
            .iter()
            .map(|&(_, place)| place)
            .try_fold(from, |at, to| (to >= at).then_some(to))
            .is_some_and(f64::is_finite)
        {
            return Err(fault("action", format!("the places of a path never go back, and this one begins at {from}")));
        }
        let end = self.told_end(written.path.last().map_or(from, |&(_, place)| place))?;
        let telling = Telling {
            view,
            look: written.look,
            from,
            carries_on: before.is_some(),
            path: written.path.clone(),
            seconds,
            route: written.follow.as_deref().map(|route| self.walk(route)).transpose()?.unwrap_or_default().into(),
            event: written.stop.map(|stop| self.stop(stop)).transpose()?,
            callout: written.callout.as_ref().map(|callout| self.callout(callout)).transpose()?,
            is_slow: written.slow,
        };
        (self.beat.scene.at, self.beat.ends_at_first_wrong_step) = (Some(end), false);
        Ok(BeatAction::Tell(Arc::new(telling)))
    }

    /// Returns where a beat stands whose path ends at `place`. One more than the last position is the end.
    fn told_end(&mut self, place: f64) -> Result<Target, Halt> {
        let whole = Target::Position(Position::new((place as usize).max(1)));
        match self.position(whole)? as f64 {
            _ if place < 1.0 => Ok(Target::Start),
            reached if place < reached + 1.0 => Ok(whole),
            last if place == last + 1.0 => Ok(Target::End),
            last => Err(fault("action", format!("there is no place {place}: the end is {}", last + 1.0))),
        }
    }

    fn stop(&mut self, WrittenStop { search, position, events }: WrittenStop) -> Result<(usize, Cursor), Halt> {
        let index = search.wrapping_sub(1);
        match self.beat.scene.searches.get(index) {
            Some(&search) if self.beat.scene.view.shows_search() => {
                Ok((index, self.event(search, position, events, "action")?))
            }
            _ => Err(fault("action", format!("this beat has no search {search} to stop in"))),
        }
    }

    fn callout(&self, WrittenCallout { cells, boards }: &WrittenCallout) -> Result<Callout, Halt> {
        if ![cells.len(), boards.len()].iter().all(|count| (1..=Callout::MOST_OF_EACH).contains(count)) {
            return Err(fault(
                "action",
                format!("a callout has from 1 to {} cells, and as many boards", Callout::MOST_OF_EACH),
            ));
        }
        let labelled = |(board, words): &(String, String)| match board.parse::<Board>() {
            Ok(board) if words.chars().count() <= LONGEST_LABEL => Ok((board, words.clone().into())),
            Ok(_) => Err(fault("action", format!("the words under a board have room for {LONGEST_LABEL} characters"))),
            Err(error) => Err(fault("action", error.to_string())),
        };
        Ok(Callout {
            cells: cells.iter().map(|&(row, column)| self.cell(row, column, "action")).collect::<Result<_, _>>()?,
            boards: boards.iter().map(labelled).collect::<Result<_, _>>()?,
        })
    }
}

//! Places in a beat's search. It is recorded only as far as the fast count cannot tell.

use std::sync::Arc;

use super::{
    compile::{Compiler, Halt, fault},
    format::WrittenPlace,
};
use crate::{
    solver::{Cursor, Departure, Position},
    stage::{Lane, Search, Speed, Stretch, Target, View},
};

/// The most recordings of earlier beats that are kept for later ones, and their bytes.
const KEPT: (usize, usize) = (6, 100_000_000);

/// Records a slice more, so that the phase can be tried again.
fn record_more(lane: &Lane) -> Halt {
    if lane.record_search() {
        Halt::Recording
    } else {
        let room = if cfg!(target_family = "wasm") {
            "a tab has memory for; give this talk on a desktop"
        } else {
            "there is memory for"
        };
        fault("level", format!("this beat needs more of its search than {room}"))
    }
}

fn cursor(lane: &Lane, target: Target) -> Result<Cursor, Halt> {
    let (cursor, has_arrived) = target.resolve(lane.trace());
    if has_arrived { Ok(cursor) } else { Err(record_more(lane)) }
}

impl Compiler {
    /// The search that a beat's figures are of: the first that makes a mistake, or else the first.
    pub(super) fn lead(&self) -> Search {
        let searches = &self.beat.searches;
        searches.iter().copied().find(|search| search.rules.is_mistake()).unwrap_or(searches[0])
    }

    fn lane(&mut self, search: Search) -> Arc<Lane> {
        let solution = self.levels.solution();
        let is_on_maze = |lane: &Lane| lane.solution().maze() == solution.maze();
        if let Some(lane) = self.lanes.iter().find(|lane| lane.search() == search && is_on_maze(lane)) {
            return lane.clone();
        }
        let (mut count, mut bytes) = (0, 0);
        self.lanes.retain(|lane| {
            (count, bytes) = (count + 1, bytes + lane.trace().bytes());
            (count <= KEPT.0 && bytes <= KEPT.1) || (self.beat.searches.contains(&lane.search()) && is_on_maze(lane))
        });
        self.lanes.insert(0, Arc::new(Lane::new(solution, search)));
        self.lanes[0].clone()
    }

    /// The lead's recording, and the beat's end in it.
    pub(super) fn recorded(&mut self) -> Result<(Arc<Lane>, Position), Halt> {
        let lane = self.lane(self.lead());
        cursor(&lane, self.beat.end).map(|cursor| (lane, cursor.position))
    }

    fn position_in(&mut self, search: Search, target: Target) -> Result<usize, Halt> {
        Ok(match (target, search.rules.is_mistake()) {
            (Target::Position(Position::FIRST), _) => 1,
            (Target::Position(position), false) => position.get().min(self.levels.solution().answer.states()),
            (Target::End, false) => self.levels.solution().answer.states(),
            _ => cursor(&self.lane(search), target)?.position.get(),
        })
    }

    /// The number of states visited at a target, with the search that has gone furthest.
    fn furthest(&mut self, target: Target) -> Result<(usize, Search), Halt> {
        let mut furthest = (0, self.lead());
        for search in self.beat.searches.clone() {
            let position = self.position_in(search, target)?;
            furthest = if position > furthest.0 { (position, search) } else { furthest };
        }
        Ok(furthest)
    }

    pub(super) fn position(&mut self, target: Target) -> Result<usize, Halt> {
        if self.beat.view.shows_search() {
            Ok(self.furthest(target)?.0)
        } else {
            Ok(self.steps_to(target).min(self.length()))
        }
    }

    pub(super) fn is_at_end(&mut self) -> Result<bool, Halt> {
        if !self.beat.view.shows_search() {
            return Ok(self.position(self.beat.end)? == self.length() || self.beat.view == View::Route);
        }
        let lead = self.lead();
        if !lead.rules.is_mistake() {
            return Ok(self.position_in(lead, self.beat.end)? == self.levels.solution().answer.states());
        }
        let (lane, end) = self.recorded()?;
        Ok(end == lane.trace().last() && lane.trace().is_finished())
    }

    /// The winning boards that the lead has found at the beat's end.
    pub(super) fn found(&mut self) -> Result<usize, Halt> {
        if !self.beat.view.shows_search() {
            return Ok(self.kept());
        } else if !self.lead().rules.is_mistake() && self.is_at_end()? {
            return Ok(self.levels.solution().wins.len());
        }
        self.recorded().map(|(lane, end)| lane.trace().wins_until(end))
    }

    pub(super) fn target(&mut self, place: WrittenPlace, field: &'static str) -> Result<Target, Halt> {
        match place {
            _ if !self.beat.view.shows_search() => self.step_target(place, field),
            WrittenPlace::FirstWrongStep => self.departure(field).map(Target::Position),
            WrittenPlace::Start => Ok(Target::Position(Position::FIRST)),
            WrittenPlace::End => Ok(Target::End),
            WrittenPlace::Position(position) => {
                let target = Target::Position(Position::new(position));
                if self.position(target)? == position {
                    return Ok(target);
                }
                let last = self.position(Target::End)?;
                Err(fault(field, format!("there is no position {position}: this search runs from 1 to {last}")))
            }
            WrittenPlace::NextWin => {
                let now = self.position(self.beat.end)?;
                let none_left = fault(field, format!("no win is left after position {now}"));
                if self.beat.end == Target::End {
                    return Err(none_left);
                }
                let lane = self.lane(self.lead());
                match lane.trace().wins().into_iter().find(|win| win.position.get() > now) {
                    Some(win) => Ok(Target::Position(win.position)),
                    None if lane.trace().is_finished() => Err(none_left),
                    None => Err(record_more(&lane)),
                }
            }
        }
    }

    fn departure(&mut self, field: &'static str) -> Result<Position, Halt> {
        let lane = self.lane(self.lead());
        match lane.departure() {
            _ if !lane.search().rules.is_mistake() => Err(fault(field, "only a beat with a mistake has a wrong step")),
            Some(Departure::At(cursor)) => Ok(cursor.position),
            Some(Departure::Never) => Err(fault(field, "on this maze the mistake never departs from the right search")),
            None => {
                lane.work();
                Err(record_more(&lane))
            }
        }
    }

    /// The speed that plays from the beat's place to another in this many seconds.
    pub(super) fn speed_to(&mut self, end: Target, seconds: f32) -> Result<Speed, Halt> {
        if !self.beat.view.shows_search() {
            return self.step_speed_to(end, seconds);
        }
        let start = self.beat.end;
        let (from, (to, search)) = (self.position(start)?, self.furthest(end)?);
        if start == Target::End || end != Target::End && to <= from {
            let why = "so there is nothing to play; `at: Start` rewinds it";
            return Err(fault("action", format!("the search is already at position {from}, {why}")));
        }
        if let Some(speed) = Speed::to_rush(seconds, to - from) {
            return Ok(speed);
        }
        let lane = self.lane(search);
        let from = cursor(&lane, start)?;
        Ok(Speed::to_take(seconds, &Stretch { trace: lane.trace(), from, to, to_end: end == Target::End }))
    }
}

//! Finds positions in a beat's search. The search is recorded only when the fast count cannot give the number needed.

use std::sync::Arc;

use super::{
    compile::{Compiler, Halt, fault},
    format::WrittenPlace,
};
use crate::{
    solver::{Cursor, FirstWrongStep, Position},
    stage::{Lane, MOST_EVENTS, Search, Speed, Stretch, Target, words},
};

/// The maximum number of recorded searches from earlier steps of a talk that are cached for later steps.
const MOST_KEPT_LANES: usize = 6;
/// The maximum total memory, in bytes, of the recorded searches that are cached from earlier steps of a talk.
const MOST_KEPT_BYTES: usize = 100_000_000;

/// Runs and records the search in `lane` a little further, and returns [`Halt::Recording`] so that the caller is
/// retried. Returns an error instead if there is no memory for more.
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

/// Returns the exact point that `target` names in the search that `lane` records. If the recording does not reach it
/// yet, records a little more and returns a [`Halt`].
fn cursor(lane: &Lane, target: Target) -> Result<Cursor, Halt> {
    let (cursor, has_arrived) = target.resolve(lane.trace());
    if has_arrived { Ok(cursor) } else { Err(record_more(lane)) }
}

impl Compiler {
    /// Returns the search that the numbers in the current caption and notes refer to: the first deliberately buggy one
    /// on show, or else the first.
    pub(super) fn primary_search(&self) -> Search {
        let searches = &self.beat.scene.searches;
        searches.iter().copied().find(|search| search.rules.is_mistake()).unwrap_or(searches[0])
    }

    /// Returns the recording of `search` on the current maze, and starts one if none is cached.
    fn lane(&mut self, search: Search) -> Arc<Lane> {
        let solution = self.levels.solution();
        let is_on_maze = |lane: &Lane| lane.solution().maze() == solution.maze();
        if let Some(lane) = self.lanes.iter().find(|lane| lane.search() == search && is_on_maze(lane)) {
            return lane.clone();
        }
        let (mut count, mut bytes) = (0, 0);
        self.lanes.retain(|lane| {
            (count, bytes) = (count + 1, bytes + lane.trace().bytes());
            (count <= MOST_KEPT_LANES && bytes <= MOST_KEPT_BYTES)
                || (self.beat.scene.searches.contains(&lane.search()) && is_on_maze(lane))
        });
        self.lanes.insert(0, Arc::new(Lane::new(solution, search)));
        self.lanes[0].clone()
    }

    /// Returns the recording of [`Self::primary_search`], and the number of states that it has visited when the talk's
    /// current step ends.
    pub(super) fn primary_lane_and_end(&mut self) -> Result<(Arc<Lane>, Position), Halt> {
        let lane = self.lane(self.primary_search());
        cursor(&lane, self.beat.end()).map(|cursor| (lane, cursor.position))
    }

    /// Returns the event of `search` that comes `events` after its visit at `position`, and before the next visit.
    pub(super) fn event(
        &mut self,
        search: Search,
        position: usize,
        events: usize,
        field: &'static str,
    ) -> Result<Cursor, Halt> {
        let (lane, wanted) = (self.lane(search), Position::new(position.max(1)));
        // All the events of a visit are known once the next visit is.
        cursor(&lane, Target::Position(Position::new(wanted.get().saturating_add(1))))?;
        let visit = Some(lane.trace().cursor_at(wanted)).filter(|visit| visit.position.get() == position);
        let visit = visit.ok_or_else(|| fault(field, format!("there is no position {position}")))?;
        let all = || lane.trace().events_from(visit).take(MOST_EVENTS + 1);
        let too_few = || {
            format!("only {} can follow the visit at position {position}", words::counted(all().count() - 1, "event"))
        };
        all().nth(events).ok_or_else(|| fault(field, too_few()))
    }

    /// Returns the number of states that `search` has visited at `target`.
    fn position_in(&mut self, search: Search, target: Target) -> Result<usize, Halt> {
        Ok(match (target, search.rules.is_mistake()) {
            (Target::Position(Position::FIRST), _) => 1,
            (Target::Position(position), false) => position.get().min(self.levels.solution().answer.states()),
            (Target::End, false) => self.levels.solution().answer.states(),
            _ => cursor(&self.lane(search), target)?.position.get(),
        })
    }

    /// Returns the highest number of states that any search in the talk's current step has visited at `target`, and
    /// which search that is.
    fn furthest(&mut self, target: Target) -> Result<(usize, Search), Halt> {
        let mut furthest = (0, self.primary_search());
        for search in self.beat.scene.searches.clone() {
            let position = self.position_in(search, target)?;
            furthest = if position > furthest.0 { (position, search) } else { furthest };
        }
        Ok(furthest)
    }

    /// Returns the playback point `target` as a number: the states visited, or the animation steps played in a view
    /// that does not show a search.
    pub(super) fn position(&mut self, target: Target) -> Result<usize, Halt> {
        match self.beat.scene.view.steps() {
            Some(steps) => Ok(self.steps_to(steps, target).min(self.step_count(steps))),
            None => Ok(self.furthest(target)?.0),
        }
    }

    /// Returns whether the talk's current step ends at a point in playback after which no more winning boards are
    /// found.
    pub(super) fn is_at_end(&mut self) -> Result<bool, Halt> {
        if let Some(steps) = self.beat.scene.view.steps() {
            return Ok(steps.wins().is_none() || self.position(self.beat.end())? == self.step_count(steps));
        }
        let primary_search = self.primary_search();
        if !primary_search.rules.is_mistake() {
            return Ok(self.position_in(primary_search, self.beat.end())? == self.levels.solution().answer.states());
        }
        let (lane, end) = self.primary_lane_and_end()?;
        Ok(end == lane.trace().last() && lane.trace().is_finished())
    }

    /// Returns the number of winning boards that playback has found when the talk's current step ends. With several
    /// searches, it counts those of [`Self::primary_search`].
    pub(super) fn found(&mut self) -> Result<usize, Halt> {
        if let Some(steps) = self.beat.scene.view.steps() {
            return Ok(self.found_by_steps(steps));
        } else if !self.primary_search().rules.is_mistake() && self.is_at_end()? {
            return Ok(self.levels.solution().wins.len());
        }
        self.primary_lane_and_end().map(|(lane, end)| lane.trace().wins_until(end))
    }

    /// Resolves `place`, such as `NextWin` in a talk's file, to a point in playback. If there is no such point, the
    /// error points at the field named `field`.
    pub(super) fn target(&mut self, place: WrittenPlace, field: &'static str) -> Result<Target, Halt> {
        match place {
            _ if let Some(steps) = self.beat.scene.view.steps() => self.step_target(steps, place, field),
            WrittenPlace::FirstWrongStep => self.first_wrong_step(field).map(Target::Position),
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
                let now = self.position(self.beat.end())?;
                let none_left = fault(field, format!("no win is left after position {now}"));
                if self.beat.end() == Target::End {
                    return Err(none_left);
                }
                let lane = self.lane(self.primary_search());
                match lane.trace().wins().into_iter().find(|win| win.position.get() > now) {
                    Some(win) => Ok(Target::Position(win.position)),
                    None if lane.trace().is_finished() => Err(none_left),
                    None => Err(record_more(&lane)),
                }
            }
        }
    }

    /// Returns the point, as a number of visited states, at which the deliberately buggy search in the talk's current
    /// step first differs from the correct search.
    fn first_wrong_step(&mut self, field: &'static str) -> Result<Position, Halt> {
        let lane = self.lane(self.primary_search());
        match lane.first_wrong_step() {
            _ if !lane.search().rules.is_mistake() => Err(fault(field, "only a beat with a mistake has a wrong step")),
            Some(FirstWrongStep::At(cursor)) => Ok(cursor.position),
            Some(FirstWrongStep::Never) => {
                Err(fault(field, "on this maze the mistake never departs from the right search"))
            }
            None => {
                lane.work();
                Err(record_more(&lane))
            }
        }
    }

    /// Returns the playback speed at which the talk's current step takes `seconds` to get from where it is to `end`.
    pub(super) fn speed_to(&mut self, end: Target, seconds: f32) -> Result<Speed, Halt> {
        if let Some(steps) = self.beat.scene.view.steps() {
            return self.step_speed_to(steps, end, seconds);
        }
        let start = self.beat.end();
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

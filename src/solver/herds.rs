//! Questions about herds. A herd is all the states at one distance from the start, which breadth-first search visits one
//! after another.

use std::ops::RangeInclusive;

use super::{Position, Trace};
use crate::puzzle::State;

#[doc(hidden)]
impl Trace {
    /// Returns the positions of the states that are `distance` steps from the start. Returns `None` if there are none,
    /// if they have not all been recorded yet, or if the search does not visit states by distance.
    pub fn herd(&self, distance: usize) -> Option<RangeInclusive<Position>> {
        let ends = &self.statistics().herd_ends;
        let first =
            distance.checked_sub(1).map_or(Some(Position::FIRST), |before| Some(ends.get(before)?.offset(1)))?;
        ends.get(distance).filter(|&&last| last <= self.last()).map(|&last| first..=last)
    }

    /// Returns how many steps from the start the state at the recorded `position` is. Returns `None` if the search does
    /// not visit states by distance.
    pub fn distance_at(&self, position: Position) -> Option<usize> {
        let is_by_distance = self.algorithm.info().visits_by_distance;
        is_by_distance.then(|| self.statistics().herd_ends.partition_point(|&last| last < position))
    }

    /// Returns the number of states that are `distance` steps from the start, or 0 if that is not known.
    pub fn herd_size(&self, distance: usize) -> usize {
        self.herd(distance).map_or(0, |herd| herd.end().get() + 1 - herd.start().get())
    }

    /// Returns the states that are `distance` steps from the start, in the order that the search visits them.
    pub fn herd_states(&self, distance: usize) -> impl Iterator<Item = State> {
        let positions = self.herd(distance).into_iter().flat_map(|herd| herd.start().get()..=herd.end().get());
        positions.map(|position| self.state_at(Position::new(position)))
    }

    /// Returns the number of different boards among the states that are `distance` steps from the start.
    pub fn herd_boards(&self, distance: usize) -> usize {
        match self.herd(distance) {
            None => 0,
            Some(_) if distance == 0 => 1,
            Some(herd) => {
                let (before, after) = (self.layer_visits(herd.start().offset(-1)), self.layer_visits(*herd.end()));
                before.iter().zip(after).filter(|&(&before, after)| after > before).count()
            }
        }
    }
}

//! Times a story's movement through a search: step by step where that can be followed, and in a rush where it cannot.
//!
//! A function here returns `None` if it needs more of the search than has been recorded.

use crate::{
    solver::{Cursor, Event, Position, Trace},
    stage::{Lane, MOST_COWS, motion::steps_after},
};

/// The stages of a movement. Each takes some seconds to get to a place, which is a number of visited states.
pub(super) type Path = Vec<(f32, f64)>;

/// The time that a cow takes to back up one cell, as a fraction of the time that she takes to walk on.
const BACKING_UP: f32 = 0.6;
/// The time for which the search waits at a new win, so that its board can fly to the gallery, in seconds.
const WIN_SECONDS: f32 = 1.1;
/// The number of straight stages that make up a rush.
const RUSH_STAGES: usize = 16;

/// Returns the seconds that `path` takes.
pub(super) fn seconds_of(path: &Path) -> f32 {
    path.iter().map(|&(seconds, _)| seconds).sum()
}

/// One search, as a story moves through it. A breadth-first search moves a whole herd at a time, and stops only between
/// herds. Any other search moves one state at a time.
#[derive(Clone, Copy)]
pub(super) struct Traveller<'a>(pub(super) &'a Lane);

impl Traveller<'_> {
    fn trace(&self) -> &Trace {
        self.0.trace()
    }

    pub(super) fn is_herd(self) -> bool {
        self.trace().algorithm().info().visits_by_distance
    }

    /// Returns the place at which the story's search ends: just past its last state, or where its recording was cut.
    pub(super) fn end(self) -> Option<f64> {
        let last = self.0.is_recorded().then(|| self.trace().states() as f64)?;
        Some(if self.trace().is_finished() { last + 1.0 } else { last })
    }

    /// Returns the first place at or after the visit at `position` where the story can stop, or the last such place if
    /// the search is shorter than that.
    pub(super) fn stop_at(self, position: Position) -> Option<Position> {
        let (is_over, trace) = (self.0.is_recorded(), self.trace());
        let stop = match trace.distance_at(position) {
            _ if position > trace.last() => None,
            Some(distance) => trace.herd(distance).map(|herd| *herd.end()),
            None => Some(position),
        };
        stop.or(is_over.then(|| trace.last()))
    }

    /// Returns the place where the story stops just before the step that makes the visit at `position`.
    pub(super) fn stop_before(self, position: Position) -> Position {
        let herd = self.trace().distance_at(position).and_then(|distance| self.trace().herd(distance));
        herd.map_or(position, |herd| *herd.start()).offset(-1)
    }

    /// Returns the place at which the event at `cursor` is shown. For a cow who has backed up since her last visit, that
    /// is part of the way to her next one.
    pub(super) fn place_of(self, cursor: Cursor) -> Option<f64> {
        let stop = self.stop_at(cursor.position)?.get() as f64;
        let steps = if self.is_herd() { Vec::new() } else { steps_after(self.trace(), cursor.position) };
        let backed_up = steps.iter().position(|step| step.event != Event::Visit && step.state == cursor.state);
        Some(stop + backed_up.map_or(0.0, |index| (index + 1) as f64 / steps.len() as f64))
    }

    /// Returns a movement from the place `from` in which every step is shown and takes `step_seconds`. It goes as far as
    /// `to`, unless it would take more than `most_seconds` or the herd grows too large to draw.
    pub(super) fn walk(self, from: f64, to: f64, step_seconds: f32, most_seconds: f32) -> Option<Path> {
        let (mut path, mut place, mut total) = (Path::new(), from, 0.0);
        let (is_over, trace) = (self.0.is_recorded(), self.trace());
        // One more than the last position is the end of the search, and nothing moves after it.
        let to = if is_over && trace.is_finished() { to.min(trace.last().get() as f64 + 1.0) } else { to };
        while place < to {
            let here = Position::new(place as usize);
            let next = self.stop_at(here.offset(1))?;
            let (next, steps) = match trace.distance_at(next) {
                _ if next == here && !(is_over && trace.is_finished()) => break,
                Some(_) if next == here => (place.floor() + 1.0, 1.0),
                Some(distance) if !(1..=MOST_COWS).contains(&trace.herd_size(distance)) => break,
                Some(_) => (next.get() as f64, 1.0),
                None => {
                    let steps = steps_after(trace, here).len().max(1);
                    let next = (place.floor() + 1.0).min(to);
                    (next, (1.0 + (steps - 1) as f32 * BACKING_UP) * (next - place) as f32)
                }
            };
            let has_won = trace.wins_until(Position::new(next as usize)) > trace.wins_until(here);
            let wait = if has_won { WIN_SECONDS } else { 0.0 };
            total += steps * step_seconds + wait;
            if total > most_seconds {
                break;
            }
            path.push((steps * step_seconds, next));
            path.extend(has_won.then_some((wait, next)));
            place = next;
        }
        Some(path)
    }

    /// Returns a movement of a herd from the place `from` to the stop `to` that takes `seconds`, with the same time for
    /// each distance. Returns an empty one if that is more than `most_per_second` distances a second.
    pub(super) fn wave(self, from: f64, to: Position, seconds: f32, most_per_second: f32) -> Path {
        let trace = self.trace();
        let Some((first, last)) = trace.distance_at(Position::new(from as usize + 1)).zip(trace.distance_at(to)) else {
            return Path::new();
        };
        let count = (last + 1).saturating_sub(first) as f32;
        if count > seconds * most_per_second {
            return Path::new();
        }
        let end_of = |distance| trace.herd(distance).map_or(to, |herd| *herd.end()).get() as f64;
        (first..=last).map(|distance| (seconds / count, end_of(distance))).collect()
    }
}

/// Returns a movement from the place `from` to the place `to` that takes `seconds`, and goes faster and faster.
pub(super) fn rush(from: f64, to: f64, seconds: f32) -> Path {
    let place = |stage: usize| match (stage as f64 / RUSH_STAGES as f64).powi(2) {
        1.0 => to,
        part => emath::lerp(from..=to, part),
    };
    (1..=RUSH_STAGES).map(|stage| (seconds / RUSH_STAGES as f32, place(stage))).collect()
}

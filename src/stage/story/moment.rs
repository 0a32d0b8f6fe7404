//! What a story shows at one time. All of it is worked out from the story and that time, and none of it is stored.

use std::ops::RangeInclusive;

use emath::{easing, remap_clamp};

use super::{
    Callout, Look, Story, StoryBeat, Telling,
    script::{CAMERA_SECONDS, CHANGE_OF_LOOK_SECONDS},
};
use crate::{
    puzzle::State,
    solver::{Cursor, Position, Trace},
    stage::Camera,
};

/// The time that a callout, which is a card that points at cells, takes to fade in or out, in seconds.
const CALLOUT_FADE_SECONDS: f32 = 0.3;
/// The time between updates of things that would flicker if they followed a fast search, in seconds.
const SAMPLING_SECONDS: f32 = 0.7;
/// The time in which one sampled place of a fast story fades into the next, in seconds.
const SAMPLE_FADE_SECONDS: f32 = 0.35;
/// The factor by which flying letters and boards take longer in a beat that shows them slowly.
const SLOW_FLIGHTS: f32 = 2.4;

/// A story at one time.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub story: &'a Story,
    /// The time from the start of the story, in seconds.
    pub seconds: f32,
    /// The index of the beat that is on show.
    pub(super) index: usize,
}

/// A callout that is on show at one moment.
#[derive(Clone, Copy)]
pub struct ShownCallout<'a> {
    pub callout: &'a Callout,
    /// The opacity of its card, from 0 to 1.
    pub opacity: f32,
    /// The place at which its beat comes to rest, or `None` if that beat shows no cows.
    pub(in crate::stage) place_of_cows: Option<f64>,
}

impl<'a> Moment<'a> {
    pub fn beat(self) -> &'a StoryBeat {
        &self.story.beats[self.index]
    }

    fn previous(self) -> &'a StoryBeat {
        &self.story.beats[self.index.saturating_sub(1)]
    }

    /// Returns how far the beat is through its first `seconds`, from 0 to 1.
    fn opening(self, seconds: f32) -> f32 {
        let times = &self.beat().seconds;
        if self.seconds >= times.end { 1.0 } else { ((self.seconds - times.start) / seconds).clamp(0.0, 1.0) }
    }

    /// Returns how far the search has gone in states, or a view's own steps in steps. A fraction is part of the way to
    /// the next one.
    pub fn place(self) -> f64 {
        self.story.place_at(self.seconds)
    }

    /// Returns the latest of the few times a second at which the beat's place is sampled.
    fn sampled_seconds(self) -> f32 {
        let times = &self.beat().seconds;
        let sampled = times.start + ((self.seconds - times.start) / SAMPLING_SECONDS).floor() * SAMPLING_SECONDS;
        if self.seconds >= times.end { times.end } else { sampled }
    }

    /// Returns the place as it was at the last of a few times a second, for what would flicker if it kept up.
    pub(in crate::stage) fn sampled_place(self) -> f64 {
        self.story.place_at(self.sampled_seconds())
    }

    /// Returns the sampled place that was on show before this one, and how much of it is left as it fades, from 0 to 1.
    /// Returns `None` if there is none left.
    pub(in crate::stage) fn fading_sample(self) -> Option<(f64, f32)> {
        let times = &self.beat().seconds;
        let changed_at = if self.beat().look == Look::Steps { times.start } else { self.sampled_seconds() };
        // The earlier sample was on show a millisecond before this one came.
        let (since, seconds) = (self.seconds - changed_at, (changed_at - 0.001).max(0.0));
        let earlier = Self { seconds, index: self.story.beat_at(seconds), ..self };
        let is_fading = since < SAMPLE_FADE_SECONDS && self.seconds < times.end && earlier.beat().look != Look::Steps;
        is_fading.then(|| (earlier.sampled_place(), (1.0 - since / SAMPLE_FADE_SECONDS).min(1.0)))
    }

    /// Returns the furthest place that has been shown step by step, and not in a rush.
    pub(in crate::stage) fn last_stepped_place(self) -> f64 {
        let stepped = self.story.beats[..=self.index].iter().rfind(|beat| beat.look == Look::Steps);
        self.story.place_at(stepped.map_or(0.0, |beat| beat.seconds.end.min(self.seconds)))
    }

    /// Returns how much of the picture has the look `look`, from 0 to 1. One look fades into the next.
    pub fn share_of(self, look: Look) -> f32 {
        let share = |beat: &StoryBeat| f32::from(beat.look == look);
        emath::lerp(share(self.previous())..=share(self.beat()), self.opening(CHANGE_OF_LOOK_SECONDS))
    }

    /// Returns the times between which the beat's camera moves, in seconds from the start of the story. It waits for a
    /// callout to leave, because that is placed wherever there is room, and would hop about.
    fn camera_times(self) -> RangeInclusive<f32> {
        let times = &self.beat().seconds;
        let start = times.start + if self.previous().callout.is_some() { CALLOUT_FADE_SECONDS } else { 0.0 };
        start..=times.end.min(times.start + CAMERA_SECONDS)
    }

    fn camera_before(self) -> Camera {
        if self.index == 0 { self.story.opening_camera } else { self.previous().camera }
    }

    pub(in crate::stage) fn camera(self) -> Camera {
        let part = remap_clamp(self.seconds, self.camera_times(), 0.0..=1.0);
        self.camera_before().towards(self.beat().camera, easing::sin_in_out(part))
    }

    /// Returns how far the picture has changed from the previous beat's view to this one's, from 0 to 1. Returns `None`
    /// if the view is not changing.
    pub fn change_of_view(self) -> Option<f32> {
        let progress = self.opening(self.beat().seconds.end - self.beat().seconds.start);
        (self.previous().view != self.beat().view && progress < 1.0).then_some(progress)
    }

    /// Returns the time since the beat's movement ended, in seconds. It is negative until then.
    fn seconds_at_rest(self) -> f32 {
        let times = &self.beat().seconds;
        self.seconds - self.story.time_at(self.story.place_at(times.end)).unwrap_or(times.end).max(times.start)
    }

    /// Returns each card that points at cells of the maze.
    pub fn callouts(self) -> impl Iterator<Item = ShownCallout<'a>> {
        let (before, now) = (self.previous().callout.as_ref(), self.beat().callout.as_ref());
        let leaving = 1.0 - self.opening(CALLOUT_FADE_SECONDS);
        let is_camera_still = self.camera_before() == self.beat().camera;
        let since_camera = if is_camera_still { f32::INFINITY } else { self.seconds - self.camera_times().end() };
        let since_due = since_camera.min(self.seconds_at_rest() - CALLOUT_FADE_SECONDS);
        let arriving = (since_due / CALLOUT_FADE_SECONDS).clamp(0.0, 1.0);
        let before = before.filter(|_| self.index > 0);
        let opacities = if before == now { [0.0, 1.0] } else { [leaving, arriving] };
        let shown = move |((beat, callout), opacity): ((&StoryBeat, Option<&'a Callout>), f32)| {
            let place_of_cows = (beat.look == Look::Steps).then(|| self.story.place_at(beat.seconds.end));
            (opacity > 0.0).then_some(ShownCallout { callout: callout?, opacity, place_of_cows })
        };
        [(self.previous(), before), (self.beat(), now)].into_iter().zip(opacities).filter_map(shown)
    }

    /// Returns the single event that the lane with this index has stopped on, and the seconds since it did.
    pub(in crate::stage) fn event(self, lane: usize) -> Option<(Cursor, f32)> {
        let ((index, cursor), seconds) = (self.beat().event?, self.seconds_at_rest());
        (index == lane && seconds >= 0.0).then_some((cursor, seconds))
    }

    /// Returns the index of the lane whose single event the beat stops on, if it stops on one.
    pub(in crate::stage) fn lane_of_event(self) -> Option<usize> {
        self.beat().event.map(|(lane, _)| lane)
    }

    /// Returns the states from the start along the route of the one cow that the beat is about, or none.
    pub fn route(self) -> &'a [State] {
        &self.beat().route
    }

    /// Returns all that the beat on show does, in the form that a talk's beat holds.
    pub(in crate::stage) fn telling(self) -> Telling {
        self.story.telling(self.index)
    }

    /// Returns the camera that the beat on show ends with.
    pub(in crate::stage) fn final_camera(self) -> Camera {
        self.beat().camera
    }

    /// Returns how far the beat has gone as a whole, from 0 to 1.
    pub fn progress(self) -> f32 {
        self.opening(self.beat().seconds.end - self.beat().seconds.start)
    }

    /// Returns the time at which the picture shows the visit at `position` of `trace` happening. A herd that is drawn
    /// as cows arrives all at once.
    fn arrival(self, trace: &Trace, position: Position) -> Option<f32> {
        let alone = self.story.time_at(position.get() as f64)?;
        match trace.distance_at(position).and_then(|distance| trace.herd(distance)) {
            Some(herd) if self.story.beats[self.story.beat_at(alone)].look == Look::Steps => {
                self.story.time_at(herd.end().get() as f64)
            }
            _ => Some(alone),
        }
    }

    /// Returns the seconds since the picture showed the visit at `position` of `trace`. It is negative before then.
    pub(in crate::stage) fn seconds_since(self, trace: &Trace, position: Position) -> f32 {
        self.arrival(trace, position).map_or(f32::NEG_INFINITY, |arrival| self.seconds - arrival)
    }

    /// Returns the age of a flying letter or board that the visit at `position` of `trace` sets off, in seconds at the
    /// usual speed. Returns `None` if that visit belongs to an earlier beat, whose flights are over.
    pub(in crate::stage) fn age_of_flight(self, trace: &Trace, position: Position) -> Option<f32> {
        let arrival = self.arrival(trace, position).filter(|&arrival| arrival > self.beat().seconds.start)?;
        Some((self.seconds - arrival) / if self.beat().is_slow { SLOW_FLIGHTS } else { 1.0 })
    }
}

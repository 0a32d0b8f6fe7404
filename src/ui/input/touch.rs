//! Turns taps, drags, swipes and pinches into gestures on the picture's hotspots.
//!
//! A finger does nothing until it moves or lifts, since it may be the first of two.

use emath::{Pos2, Vec2};

use crate::{
    puzzle::Step,
    stage::Action,
    ui::{Button, Controls, Gesture, Hotspot, Motion, unit_step},
};

/// The farthest that a finger may slip during a tap, in layout units.
const TAP_TOLERANCE: f32 = 14.0;
/// The shortest drag that counts as a swipe, in layout units.
const LEAST_SWIPE: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
    /// The operating system has cancelled the touch, to handle it as a gesture of its own.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: TouchPhase,
    /// The finger's position, in pixels.
    pub at: Pos2,
}

/// The touch gesture that is in progress. It keeps copies of the touched controls as they were when it began, so that
/// it is measured from its start.
#[derive(Default)]
enum TouchState {
    /// No gesture is in progress. Any fingers that are still down are ignored until a new touch begins.
    #[default]
    Idle,
    Resting {
        top: Option<Box<Hotspot>>,
        area: Option<Hotspot>,
        from: Pos2,
    },
    Dragging {
        area: Hotspot,
        from: Pos2,
    },
    Pinching {
        area: Hotspot,
        from: Pos2,
        apart: f32,
    },
}

#[derive(Default)]
pub(super) struct Fingers {
    /// The id and the position of each finger that is on the screen.
    down: Vec<(u64, Pos2)>,
    state: TouchState,
}

fn offer(hotspot: &Hotspot, motion: Motion, from: Pos2, at: Pos2) -> Option<Action> {
    hotspot.respond(Gesture { motion, from, at, button: Button::Finger })
}

/// Returns the main direction of `drag`, or `None` if the drag is too short to be a swipe.
fn swipe_direction(drag: Vec2) -> Option<Step> {
    let along = |step: &Step| drag.dot(unit_step(*step));
    Step::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).filter(|step| along(step) >= LEAST_SWIPE)
}

impl Fingers {
    /// Returns whether one finger is down and has not moved.
    pub(super) fn is_resting(&self) -> bool {
        matches!(self.state, TouchState::Resting { .. })
    }

    /// Returns the point midway between the first two fingers and their distance apart, or `None` with fewer than two.
    fn pair(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second), ..] = self.down[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }

    /// Handles one finger's event, and returns the action that it causes. `at` is the finger's position in layout
    /// units.
    pub(super) fn handle(
        &mut self,
        Touch { finger, phase, .. }: Touch,
        at: Pos2,
        controls: &Controls,
    ) -> Option<Action> {
        if phase == TouchPhase::Began {
            self.down.retain(|&(other, _)| other != finger);
            self.down.push((finger, at));
            self.state = self.begin(at, controls).unwrap_or_default();
            return None;
        }
        let index = self.down.iter().position(|&(other, _)| other == finger)?;
        if phase == TouchPhase::Moved {
            self.down[index].1 = at;
            return self.drag(at);
        }
        self.down.remove(index);
        let state = std::mem::take(&mut self.state);
        if phase == TouchPhase::Ended { action_on_lift(state, at) } else { None }
    }

    fn begin(&self, at: Pos2, controls: &Controls) -> Option<TouchState> {
        Some(match self.pair() {
            Some((from, apart)) => TouchState::Pinching { area: controls.area_at(from)?.clone(), from, apart },
            None => TouchState::Resting {
                top: controls.at(at).cloned().map(Box::new),
                area: controls.area_at(at).cloned(),
                from: at,
            },
        })
    }

    fn drag(&mut self, at: Pos2) -> Option<Action> {
        match self.state {
            TouchState::Resting { ref mut area, from, .. } if at.distance(from) > TAP_TOLERANCE => {
                let area = area.take();
                let action = area.as_ref().and_then(|area| {
                    offer(area, Motion::Press, from, from).or_else(|| offer(area, Motion::Drag, from, at))
                });
                self.state = area.map_or(TouchState::Idle, |area| TouchState::Dragging { area, from });
                action
            }
            TouchState::Dragging { ref area, from } => offer(area, Motion::Drag, from, at),
            TouchState::Pinching { ref area, from, apart } => {
                let (middle, now_apart) = self.pair()?;
                offer(area, Motion::Pinch(now_apart / apart), from, middle)
            }
            TouchState::Resting { .. } | TouchState::Idle => None,
        }
    }
}

/// Returns the action of a gesture that ends when a finger lifts at `at`.
fn action_on_lift(state: TouchState, at: Pos2) -> Option<Action> {
    match state {
        TouchState::Resting { top: Some(top), from, .. } => {
            offer(&top, Motion::Click, from, from).or_else(|| offer(&top, Motion::Press, from, from))
        }
        TouchState::Dragging { area, from } => {
            let swipe = swipe_direction(at - from).and_then(|step| offer(&area, Motion::Swipe(step), from, at));
            swipe.or_else(|| offer(&area, Motion::Drag, from, at))
        }
        _ => None,
    }
}

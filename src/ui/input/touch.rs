//! Taps, drags, swipes and pinches, offered to the hotspots of the picture.
//!
//! A finger does nothing until it moves or lifts, since it may be the first of two.

use emath::{Pos2, Vec2};

use crate::{
    puzzle::Step,
    stage::Action,
    ui::{Button, Controls, Gesture, Hotspot, Motion, unit_step},
};

/// In layout units: how far a tap may slip, and how far a swipe must go.
const TAP_SLACK: f32 = 14.0;
const LEAST_SWIPE: f32 = 36.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Began,
    Moved,
    Ended,
    /// The system has taken the finger for a gesture of its own.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub finger: u64,
    pub phase: TouchPhase,
    /// In pixels.
    pub at: Pos2,
}

/// Each keeps its hotspots as they were when it began, so that it is measured from its start.
#[derive(Default)]
enum Hold {
    /// Nothing more happens until every finger has lifted.
    #[default]
    Spent,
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
    down: Vec<(u64, Pos2)>,
    hold: Hold,
}

fn offer(hotspot: &Hotspot, motion: Motion, from: Pos2, at: Pos2) -> Option<Action> {
    hotspot.respond(Gesture { motion, from, at, button: Button::Finger })
}

fn direction(way: Vec2) -> Option<Step> {
    let along = |step: &Step| way.dot(unit_step(*step));
    Step::ALL.into_iter().max_by(|a, b| along(a).total_cmp(&along(b))).filter(|step| along(step) >= LEAST_SWIPE)
}

impl Fingers {
    /// Whether one finger is down and has not moved.
    pub(super) fn is_resting(&self) -> bool {
        matches!(self.hold, Hold::Resting { .. })
    }

    /// The middle of the first two, and how far apart they are.
    fn pair(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second), ..] = self.down[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }

    /// `at` is in layout units.
    pub(super) fn handle(
        &mut self,
        Touch { finger, phase, .. }: Touch,
        at: Pos2,
        controls: &Controls,
    ) -> Option<Action> {
        if phase == TouchPhase::Began {
            self.down.retain(|&(other, _)| other != finger);
            self.down.push((finger, at));
            self.hold = self.begin(at, controls).unwrap_or_default();
            return None;
        }
        let index = self.down.iter().position(|&(other, _)| other == finger)?;
        if phase == TouchPhase::Moved {
            self.down[index].1 = at;
            return self.drag(at);
        }
        self.down.remove(index);
        let hold = std::mem::take(&mut self.hold);
        (phase == TouchPhase::Ended).then(|| lift(hold, at))?
    }

    fn begin(&self, at: Pos2, controls: &Controls) -> Option<Hold> {
        Some(match self.pair() {
            Some((from, apart)) => Hold::Pinching { area: controls.area_at(from)?.clone(), from, apart },
            None => Hold::Resting {
                top: controls.at(at).cloned().map(Box::new),
                area: controls.area_at(at).cloned(),
                from: at,
            },
        })
    }

    fn drag(&mut self, at: Pos2) -> Option<Action> {
        match self.hold {
            Hold::Resting { ref mut area, from, .. } if at.distance(from) > TAP_SLACK => {
                let area = area.take();
                let action = area.as_ref().and_then(|area| {
                    offer(area, Motion::Press, from, from).or_else(|| offer(area, Motion::Drag, from, at))
                });
                self.hold = area.map_or(Hold::Spent, |area| Hold::Dragging { area, from });
                action
            }
            Hold::Dragging { ref area, from } => offer(area, Motion::Drag, from, at),
            Hold::Pinching { ref area, from, apart } => {
                let (middle, now_apart) = self.pair()?;
                offer(area, Motion::Pinch(now_apart / apart), from, middle)
            }
            Hold::Resting { .. } | Hold::Spent => None,
        }
    }
}

fn lift(hold: Hold, at: Pos2) -> Option<Action> {
    match hold {
        Hold::Resting { top: Some(top), from, .. } => {
            offer(&top, Motion::Click, from, from).or_else(|| offer(&top, Motion::Press, from, from))
        }
        Hold::Dragging { area, from } => {
            let swipe = direction(at - from).and_then(|step| offer(&area, Motion::Swipe(step), from, at));
            swipe.or_else(|| offer(&area, Motion::Drag, from, at))
        }
        _ => None,
    }
}

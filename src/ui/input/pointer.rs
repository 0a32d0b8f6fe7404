//! Turns the mouse's presses, drags, clicks and wheel turns into gestures on the picture's hotspots.

use emath::Pos2;

use crate::{
    stage::Action,
    ui::{Button, Controls, Gesture, Hotspot, Motion},
};

/// The farthest that the mouse may move during a click, in layout units. Beyond this, the press becomes a drag.
const CLICK_TOLERANCE: f32 = 6.0;

/// A mouse button that is being held down. It keeps a copy of the control as it was when pressed, so that a drag is
/// measured from its start.
struct HeldButton {
    hotspot: Hotspot,
    gesture: Gesture,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Pointer {
    held: Option<HeldButton>,
    /// The sum of recent wheel movements that were each too small to do anything, in notches.
    pending_notches: f32,
}

impl Pointer {
    pub(super) fn press(&mut self, controls: &Controls, at: Pos2, button: Button) -> Option<Action> {
        let hotspot = controls.at(at)?.clone();
        let gesture = Gesture { motion: Motion::Press, from: at, at, button };
        let action = hotspot.respond(gesture);
        self.held = Some(HeldButton { hotspot, gesture, has_moved: false });
        action
    }

    pub(super) fn drag(&mut self, at: Pos2) -> Option<Action> {
        let held = self.held.as_mut()?;
        held.gesture.at = at;
        held.has_moved |= at.distance(held.gesture.from) > CLICK_TOLERANCE;
        if held.has_moved { held.hotspot.respond(Gesture { motion: Motion::Drag, ..held.gesture }) } else { None }
    }

    pub(super) fn release(&mut self) -> Option<Action> {
        let HeldButton { hotspot, gesture, has_moved } = self.held.take()?;
        // On a button, a press that moves still counts as a click if it ends on the button.
        let is_click = if hotspot.is_button() { hotspot.rect.contains(gesture.at) } else { !has_moved };
        if is_click { hotspot.respond(Gesture { motion: Motion::Click, ..gesture }) } else { None }
    }

    pub(super) fn wheel(&mut self, controls: &Controls, at: Pos2, notches: f32) -> Option<Action> {
        let hotspot = controls.area_at(at)?;
        let turn =
            |notches| hotspot.respond(Gesture { motion: Motion::Wheel(notches), from: at, at, button: Button::Middle });
        // A trackpad scrolls in tiny amounts, and some lists move only by whole pages, so add the amounts up.
        self.pending_notches =
            if self.pending_notches * notches > 0.0 { self.pending_notches + notches } else { notches };
        let action = turn(notches)
            .or_else(|| if self.pending_notches.abs() >= 1.0 { turn(self.pending_notches.trunc()) } else { None });
        if action.is_some() || self.pending_notches.abs() >= 1.0 {
            self.pending_notches = 0.0;
        }
        action
    }
}

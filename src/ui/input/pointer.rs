//! Presses, drags, clicks and the wheel, offered to the hotspots of the picture.

use emath::Pos2;

use crate::{
    stage::Action,
    ui::{Button, Controls, Gesture, Hotspot, Motion},
};

/// A press that moves less than this many layout units is a click.
const CLICK_SLACK: f32 = 6.0;

/// A button that is down. It keeps the hotspot as it was then, so a drag is measured from its start.
struct Grip {
    hotspot: Hotspot,
    gesture: Gesture,
    has_moved: bool,
}

#[derive(Default)]
pub(super) struct Pointer {
    grip: Option<Grip>,
    /// Turns of the wheel that were each too small to do anything.
    unspent: f32,
}

impl Pointer {
    pub(super) fn press(&mut self, controls: &Controls, at: Pos2, button: Button) -> Option<Action> {
        let hotspot = controls.at(at)?.clone();
        let gesture = Gesture { motion: Motion::Press, from: at, at, button };
        let action = hotspot.respond(gesture);
        self.grip = Some(Grip { hotspot, gesture, has_moved: false });
        action
    }

    pub(super) fn drag(&mut self, at: Pos2) -> Option<Action> {
        let grip = self.grip.as_mut()?;
        grip.gesture.at = at;
        grip.has_moved |= at.distance(grip.gesture.from) > CLICK_SLACK;
        grip.hotspot.respond(Gesture { motion: Motion::Drag, ..grip.gesture }).filter(|_| grip.has_moved)
    }

    pub(super) fn release(&mut self) -> Option<Action> {
        let Grip { hotspot, gesture, has_moved } = self.grip.take()?;
        // A button forgives a slip of the hand, so long as it ends on the button.
        let is_click = if hotspot.is_button() { hotspot.rect.contains(gesture.at) } else { !has_moved };
        hotspot.respond(Gesture { motion: Motion::Click, ..gesture }).filter(|_| is_click)
    }

    pub(super) fn wheel(&mut self, controls: &Controls, at: Pos2, notches: f32) -> Option<Action> {
        let hotspot = controls.area_at(at)?;
        let turn =
            |notches| hotspot.respond(Gesture { motion: Motion::Wheel(notches), from: at, at, button: Button::Middle });
        // A trackpad's come in crumbs, and a list turns only by whole pages.
        self.unspent = if self.unspent * notches > 0.0 { self.unspent + notches } else { notches };
        let action = turn(notches).or_else(|| turn(self.unspent.trunc()).filter(|_| self.unspent.abs() >= 1.0));
        if action.is_some() || self.unspent.abs() >= 1.0 {
            self.unspent = 0.0;
        }
        action
    }
}

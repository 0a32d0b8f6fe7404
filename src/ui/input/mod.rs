//! One window's keys and pointer become actions.

pub mod bindings;
mod key;
mod keys;
mod pointer;

use emath::Pos2;

pub use key::{Key, KeyPress, Modifiers};

use super::{Button, Controls, Hotspot};
use crate::stage::{Action, Stage};
use pointer::Pointer;

/// In a talk, the controls and the pointer go this many seconds after the mouse stops.
const AWAKE_SECONDS: f32 = 3.0;
/// A clicker in the hand twitches. It takes this many pixels to count as moving the mouse.
const WAKING_DISTANCE: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Key(KeyPress),
    /// In pixels.
    PointerMoved(Pos2),
    PointerLeft,
    Pressed(Button),
    Released,
    /// In notches, upwards.
    Wheel(f32),
}

/// What the user is doing in a window, and what its last picture offers them.
#[derive(Default)]
pub struct Input {
    controls: Controls,
    pointer: Pointer,
    /// In pixels: where the pointer is, and where it last counted as moving.
    at: Option<Pos2>,
    rest: Option<Pos2>,
    awake_for: f32,
}

impl Input {
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// A talk hides its controls and the pointer while the mouse rests.
    pub fn is_awake(&self, stage: &Stage) -> bool {
        stage.presenting().place().is_none() || self.awake_for > 0.0
    }

    /// Whether they will go if nothing else happens.
    pub fn is_dozing(&self, stage: &Stage) -> bool {
        stage.presenting().place().is_some() && self.awake_for > 0.0
    }

    pub fn hovered(&self) -> Option<&Hotspot> {
        self.controls.at(self.pointer_at(self.controls.scale)?)
    }

    /// In the layout units of a scale.
    pub(super) fn pointer_at(&self, scale: f32) -> Option<Pos2> {
        self.at.map(|pixels| pixels / scale)
    }

    pub(super) fn offer(&mut self, controls: Controls) {
        self.controls = controls;
    }

    pub fn tick(&mut self, seconds: f32) {
        self.awake_for = (self.awake_for - seconds).max(0.0);
    }

    pub fn handle(&mut self, event: InputEvent, stage: &Stage) -> Option<Action> {
        let scale = self.controls.scale;
        match event {
            InputEvent::Key(press) => keys::route(&press, stage, &self.controls),
            InputEvent::PointerMoved(pixels) => {
                self.at = Some(pixels);
                if self.rest.get_or_insert(pixels).distance(pixels) > WAKING_DISTANCE {
                    (self.rest, self.awake_for) = (Some(pixels), AWAKE_SECONDS);
                }
                self.pointer.drag(pixels / scale)
            }
            InputEvent::PointerLeft => {
                self.at = None;
                None
            }
            // While a talk is hiding the pointer, a click comes from a clicker, and means nothing.
            InputEvent::Pressed(_) if !self.is_awake(stage) => None,
            InputEvent::Pressed(button) => {
                self.awake_for = AWAKE_SECONDS;
                self.pointer.press(&self.controls, self.pointer_at(scale)?, button)
            }
            InputEvent::Released => self.pointer.release(),
            InputEvent::Wheel(notches) => Pointer::wheel(&self.controls, self.pointer_at(scale)?, notches),
        }
    }
}

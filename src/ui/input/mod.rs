//! One window's keys and pointer become actions.

pub mod bindings;
mod focus;
mod key;
mod keys;
mod pointer;

use emath::Pos2;

pub use key::{Key, KeyPress, Modifiers};

use super::{Button, ControlId, Controls, Hotspot};
use crate::stage::{Action, Stage};
use focus::KeyboardFocus;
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
    /// These two come from a screen reader.
    Focus(ControlId),
    Activate(ControlId),
}

/// What the user is doing in a window, and what its last picture offers them.
#[derive(Default)]
pub struct Input {
    controls: Controls,
    pointer: Pointer,
    focus: KeyboardFocus,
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

    /// The control that has the keyboard's focus.
    pub fn focused(&self, stage: &Stage) -> Option<&Hotspot> {
        self.focused_among(stage, &self.controls)
    }

    pub(super) fn focused_among<'a>(&self, stage: &Stage, controls: &'a Controls) -> Option<&'a Hotspot> {
        self.focus.hotspot(stage, controls)
    }

    pub(super) fn focus(&self, stage: &Stage) -> Option<ControlId> {
        self.focus.id(stage)
    }

    /// In the layout units of a scale.
    pub(super) fn pointer_at(&self, scale: f32) -> Option<Pos2> {
        self.at.map(|pixels| pixels / scale)
    }

    pub(super) fn offer(&mut self, controls: Controls) {
        self.focus.keep_within(&controls);
        self.controls = controls;
    }

    pub fn tick(&mut self, seconds: f32) {
        self.awake_for = (self.awake_for - seconds).max(0.0);
    }

    pub fn handle(&mut self, event: InputEvent, stage: &Stage) -> Option<Action> {
        let scale = self.controls.scale;
        match event {
            InputEvent::Key(press) => self.press_key(&press, stage),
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
                self.focus = KeyboardFocus::default();
                self.pointer.press(&self.controls, self.pointer_at(scale)?, button)
            }
            InputEvent::Released => self.pointer.release(),
            InputEvent::Wheel(notches) => Pointer::wheel(&self.controls, self.pointer_at(scale)?, notches),
            InputEvent::Focus(id) => self.focus.move_to(self.controls.reachable(id)?, stage),
            InputEvent::Activate(id) => self.controls.reachable(id)?.action.clone(),
        }
    }

    fn press_key(&mut self, press: &KeyPress, stage: &Stage) -> Option<Action> {
        let Modifiers { ctrl, shift, alt } = press.modifiers;
        let (has_focus, in_overlay) = (self.focus(stage).is_some(), stage.view().overlay().is_some());
        match press.key {
            Key::Tab if !ctrl && !alt => self.focus.tab(shift, stage, &self.controls),
            // Outside an overlay, Space stays with the search.
            Key::Enter | Key::Space if has_focus && !ctrl && !alt && (in_overlay || press.key == Key::Enter) => {
                self.focused(stage)?.action.clone().filter(|_| !press.is_repeat)
            }
            _ => {
                let action = keys::route(press, stage, &self.controls)?;
                // In an overlay the key has gone to the highlighted choice, and in a talk the controls should go.
                if in_overlay || matches!(action, Action::Dismiss | Action::Talk(_)) {
                    self.focus.clear(stage);
                }
                Some(action)
            }
        }
    }
}

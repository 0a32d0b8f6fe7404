//! One window's keys, pointer and fingers become actions.

pub mod bindings;
mod focus;
mod key;
mod keys;
mod pointer;
mod touch;

use emath::Pos2;

pub use {
    key::{Key, KeyPress, Modifiers},
    touch::{Touch, TouchPhase},
};

use super::{Button, ControlId, Controls, Gesture, Hotspot, Motion, layout::Movement};
use crate::stage::{Action, POINTING_SECONDS, Stage, TalkAction};
use focus::KeyboardFocus;
use pointer::Pointer;
use touch::Fingers;

/// In a talk, the controls and the pointer go this many seconds after the mouse stops.
const AWAKE_SECONDS: f32 = POINTING_SECONDS;
/// A clicker in the hand twitches. It takes this many pixels to count as moving the mouse.
const WAKING_DISTANCE: f32 = 8.0;
/// A finger that rests on a button for this many seconds is told its name.
const HOLD_SECONDS: f32 = 0.5;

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
    /// On a trackpad: the fingers are this many times as far apart as a moment ago.
    Pinch(f32),
    Touch(Touch),
    /// These two come from a screen reader.
    Focus(ControlId),
    Activate(ControlId),
}

/// What the user is doing in a window, and what its last picture offers them.
#[derive(Default)]
pub struct Input {
    controls: Controls,
    pointer: Pointer,
    fingers: Fingers,
    /// Where a finger rests on a button, and the seconds until that counts as hovering.
    held: Option<(Pos2, f32)>,
    focus: KeyboardFocus,
    /// In pixels: where the pointer is, and where it last counted as moving.
    at: Option<Pos2>,
    rest: Option<Pos2>,
    awake_for: f32,
    pub(super) movement: Movement,
    /// In the presenter's window, the next beat.
    pub(super) preview: Option<Box<Stage>>,
    has_had_keys: bool,
    /// Whether a tap has put the pointer where it is.
    is_tap: bool,
}

impl Input {
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// A talk hides its controls and the pointer while the mouse rests.
    pub fn is_awake(&self, stage: &Stage) -> bool {
        stage.presenting().place().is_none()
            || self.awake_for > 0.0
            || (self.controls.stay_shown && self.is_on_button())
    }

    /// Over a beat, the room's pointer stands in for it.
    pub fn shows_cursor(&self, stage: &Stage) -> bool {
        self.is_awake(stage) && self.pointing().is_none()
    }

    /// Where in a beat's picture the moving mouse is, from 0 to 1 across and down.
    fn pointing(&self) -> Option<Pos2> {
        let ([picture, room], at) = (self.controls.beat?, self.pointer_at(self.controls.scale)?);
        let is_pointing = self.awake_for > 0.0 && room.contains(at) && self.controls.at(at).is_none();
        is_pointing.then(|| ((at - picture.min) / picture.size()).to_pos2())
    }

    /// Whether the picture will change if nothing else happens.
    pub fn is_waiting(&self, stage: &Stage) -> bool {
        (stage.presenting().place().is_some() && self.awake_for > 0.0)
            || self.held.is_some()
            || self.movement.is_under_way()
    }

    pub fn hovered(&self) -> Option<&Hotspot> {
        self.controls.at(self.pointer_at(self.controls.scale)?)
    }

    /// Whether the pointer is on a button that can be used.
    pub fn is_on_button(&self) -> bool {
        self.hovered().is_some_and(|hotspot| hotspot.is_button() && hotspot.action.is_some())
    }

    /// The control that has the keyboard's focus.
    pub fn focused(&self, stage: &Stage) -> Option<&Hotspot> {
        self.focused_among(stage, &self.controls)
    }

    pub(super) fn focused_among<'a>(&self, stage: &Stage, controls: &'a Controls) -> Option<&'a Hotspot> {
        self.focus.hotspot(stage, controls)
    }

    /// An overlay always has a highlighted choice, which means nothing to someone who has only fingers.
    pub(super) fn shows_focus(&self, stage: &Stage) -> bool {
        !stage.host().is_touch() || self.has_had_keys || self.focus(stage).is_some()
    }

    pub(super) fn focus(&self, stage: &Stage) -> Option<ControlId> {
        self.focus.id(stage)
    }

    /// In the layout units of a scale.
    pub(super) fn pointer_at(&self, scale: f32) -> Option<Pos2> {
        self.at.map(|pixels| pixels / scale)
    }

    /// Says whether that has changed what the picture should show.
    pub(super) fn offer(&mut self, controls: Controls) -> bool {
        self.focus.keep_within(&controls);
        // A finger has gone, so what it told must not pass to whatever comes to lie there.
        let place = |controls: &Controls| {
            controls.at(self.pointer_at(controls.scale)?).map(|hotspot| (hotspot.id, hotspot.rect * controls.scale))
        };
        let is_stale = self.is_tap && place(&controls) != place(&self.controls);
        self.controls = controls;
        self.at.take_if(|_| is_stale).is_some()
    }

    pub fn tick(&mut self, seconds: f32) {
        self.movement.tick(seconds);
        self.awake_for = (self.awake_for - seconds).max(0.0);
        self.held = self.held.map(|(at, left)| (at, left - seconds));
        self.at = self.held.take_if(|(_, left)| *left <= 0.0).map(|(at, _)| at).or(self.at);
    }

    pub fn handle(&mut self, event: InputEvent, stage: &Stage) -> Option<Action> {
        let scale = self.controls.scale;
        match event {
            InputEvent::Key(press) => self.press_key(&press.as_typed(), stage),
            InputEvent::PointerMoved(pixels) => {
                (self.at, self.is_tap) = (Some(pixels), false);
                if self.rest.get_or_insert(pixels).distance(pixels) > WAKING_DISTANCE {
                    (self.rest, self.awake_for) = (Some(pixels), AWAKE_SECONDS);
                }
                self.pointer.drag(pixels / scale).or_else(|| Some(TalkAction::Point(self.pointing()?).into()))
            }
            InputEvent::PointerLeft => {
                self.at = None;
                None
            }
            // While a talk is hiding the pointer, a click comes from a clicker.
            InputEvent::Pressed(button) if !self.is_awake(stage) => {
                let action = if button.is_primary() { TalkAction::Next } else { TalkAction::Back };
                (self.controls.beat.is_some() && button != Button::Middle).then(|| action.into())
            }
            InputEvent::Pressed(_) if self.pointing().is_some() => None,
            InputEvent::Pressed(button) => {
                self.awake_for = AWAKE_SECONDS;
                self.focus = KeyboardFocus::default();
                self.pointer.press(&self.controls, self.pointer_at(scale)?, button)
            }
            InputEvent::Released => self.pointer.release(),
            InputEvent::Wheel(notches) => self.pointer.wheel(&self.controls, self.pointer_at(scale)?, notches),
            InputEvent::Pinch(factor) => {
                let at = self.pointer_at(scale)?;
                let gesture = Gesture { motion: Motion::Pinch(factor), from: at, at, button: Button::Finger };
                self.controls.area_at(at)?.respond(gesture)
            }
            InputEvent::Touch(touch) => self.touch(touch),
            InputEvent::Focus(id) => self.focus.move_to(self.controls.reachable(id)?, stage),
            InputEvent::Activate(id) => self.controls.reachable(id)?.action.clone(),
        }
    }

    /// A tap tells what hovering would, until the next touch. On a button it only presses.
    fn touch(&mut self, touch: Touch) -> Option<Action> {
        let at = touch.at / self.controls.scale;
        let was_resting = self.fingers.is_resting();
        let is_on_button = self.controls.at(at).is_some_and(Hotspot::is_button);
        let action = self.fingers.handle(touch, at, &self.controls);
        (self.focus, self.awake_for, self.is_tap) = (KeyboardFocus::default(), AWAKE_SECONDS, true);
        if touch.phase == TouchPhase::Began || !self.fingers.is_resting() {
            self.held = (is_on_button && self.fingers.is_resting()).then_some((touch.at, HOLD_SECONDS));
            self.at = (touch.phase == TouchPhase::Ended && was_resting && !is_on_button).then_some(touch.at);
        }
        action
    }

    fn press_key(&mut self, press: &KeyPress, stage: &Stage) -> Option<Action> {
        let Modifiers { ctrl, shift, alt } = press.modifiers;
        self.has_had_keys = true;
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

//! Turns one window's keyboard, mouse and touch events into actions.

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

use super::{Button, ControlId, Controls, Gesture, Hotspot, Motion, layout::Transition};
use crate::stage::{Action, POINTING_SECONDS, Stage, TalkAction};
use focus::KeyboardFocus;
use pointer::Pointer;
use touch::Fingers;

/// During a talk, the controls and the pointer are hidden this many seconds after the mouse stops.
const AWAKE_SECONDS: f32 = POINTING_SECONDS;
/// The distance, in pixels, that the mouse must move to bring back a talk's controls. A hand-held remote twitches by
/// less.
const MIN_MOUSE_MOVE: f32 = 8.0;
/// The time, in seconds, that a finger must rest on a button before its tooltip appears.
const HOLD_SECONDS: f32 = 0.5;

#[derive(Clone, Debug, PartialEq)]
pub enum InputEvent {
    Key(KeyPress),
    /// The pointer has moved to this position, in pixels.
    PointerMoved(Pos2),
    PointerLeft,
    Pressed(Button),
    Released,
    /// The mouse wheel has turned by this many notches. Upwards is positive.
    Wheel(f32),
    /// Two fingers on a trackpad are this many times as far apart as at the previous event.
    Pinch(f32),
    Touch(Touch),
    /// A screen reader asks to move the keyboard focus to this control.
    Focus(ControlId),
    /// A screen reader asks to press this control.
    Activate(ControlId),
}

/// The state of one window's pointer, fingers and keyboard focus, with the controls of its latest frame.
#[derive(Default)]
pub struct Input {
    controls: Controls,
    pointer: Pointer,
    fingers: Fingers,
    /// The pixel at which a finger rests on a button, and the seconds left until that counts as hovering.
    held: Option<(Pos2, f32)>,
    focus: KeyboardFocus,
    /// The pointer's position, in pixels.
    at: Option<Pos2>,
    /// The position, in pixels, at which the pointer last counted as moving.
    last_moved_at: Option<Pos2>,
    /// The seconds left until a talk hides its controls and the pointer.
    seconds_until_hidden: f32,
    pub(super) transition: Transition,
    /// The app's state as it will be at the talk's next step, for a preview. Only the presenter's window has one.
    pub(super) preview: Option<Box<Stage>>,
    has_had_keys: bool,
    /// Whether the pointer's position comes from a finger and not from the mouse.
    is_tap: bool,
}

impl Input {
    pub fn controls(&self) -> &Controls {
        &self.controls
    }

    /// Returns whether the controls and the pointer are visible. A talk hides them while the mouse rests.
    pub fn is_awake(&self, stage: &Stage) -> bool {
        stage.presenting().place().is_none()
            || self.seconds_until_hidden > 0.0
            || (self.controls.stay_shown && self.is_on_button())
    }

    /// Returns whether the system's mouse cursor should be visible. While the speaker of a talk points at something,
    /// the app draws its own pointer instead.
    pub fn shows_cursor(&self, stage: &Stage) -> bool {
        self.is_awake(stage) && self.pointing().is_none()
    }

    /// Returns where the speaker of a talk is pointing, as fractions of the width and the height that the audience
    /// sees. Returns `None` if the mouse is at rest, on a control or outside that area.
    fn pointing(&self) -> Option<Pos2> {
        let ([picture, room], at) = (self.controls.beat?, self.pointer_at(self.controls.scale)?);
        let is_pointing = self.seconds_until_hidden > 0.0 && room.contains(at) && self.controls.at(at).is_none();
        is_pointing.then(|| ((at - picture.min) / picture.size()).to_pos2())
    }

    /// Returns whether a timer or an animation is running, so that the picture will change even with no more input.
    pub fn is_animating(&self, stage: &Stage) -> bool {
        (stage.presenting().place().is_some() && self.seconds_until_hidden > 0.0)
            || self.held.is_some()
            || self.transition.is_under_way()
    }

    pub fn hovered(&self) -> Option<&Hotspot> {
        self.controls.at(self.pointer_at(self.controls.scale)?)
    }

    /// Returns whether the pointer is on an enabled button.
    pub fn is_on_button(&self) -> bool {
        self.hovered().is_some_and(|hotspot| hotspot.is_button() && hotspot.action.is_some())
    }

    /// Returns the control that has the keyboard focus.
    pub fn focused(&self, stage: &Stage) -> Option<&Hotspot> {
        self.focused_among(stage, &self.controls)
    }

    pub(super) fn focused_among<'a>(&self, stage: &Stage, controls: &'a Controls) -> Option<&'a Hotspot> {
        self.focus.hotspot(stage, controls)
    }

    /// Returns whether to draw the keyboard focus ring. A menu always has a highlighted choice, but on a touch screen
    /// that means nothing until a key has been used.
    pub(super) fn shows_focus(&self, stage: &Stage) -> bool {
        !stage.host().is_touch() || self.has_had_keys || self.focus(stage).is_some()
    }

    pub(super) fn focus(&self, stage: &Stage) -> Option<ControlId> {
        self.focus.id(stage)
    }

    /// Returns the pointer's position in layout units, where one unit is `scale` pixels.
    pub(super) fn pointer_at(&self, scale: f32) -> Option<Pos2> {
        self.at.map(|pixels| pixels / scale)
    }

    /// Stores the controls of a frame that has just been drawn. Returns true if the frame must be drawn again, because
    /// a tap left a control hovered and that control has since moved or been replaced.
    pub(super) fn offer(&mut self, controls: Controls) -> bool {
        self.focus.clear_if_gone(&controls);
        // A tap leaves a hover behind, which must not pass to another control that comes to lie in the same place.
        let place = |controls: &Controls| {
            controls.at(self.pointer_at(controls.scale)?).map(|hotspot| (hotspot.id, hotspot.rect * controls.scale))
        };
        let is_stale = self.is_tap && place(&controls) != place(&self.controls);
        self.controls = controls;
        if is_stale { self.at.take().is_some() } else { false }
    }

    pub fn tick(&mut self, seconds: f32) {
        self.transition.tick(seconds);
        self.seconds_until_hidden = (self.seconds_until_hidden - seconds).max(0.0);
        self.held = self.held.map(|(at, left)| (at, left - seconds));
        self.at = self.held.take_if(|(_, left)| *left <= 0.0).map(|(at, _)| at).or(self.at);
    }

    pub fn handle(&mut self, event: InputEvent, stage: &Stage) -> Option<Action> {
        let scale = self.controls.scale;
        match event {
            InputEvent::Key(press) => self.press_key(&press.as_typed(), stage),
            InputEvent::PointerMoved(pixels) => {
                (self.at, self.is_tap) = (Some(pixels), false);
                if self.last_moved_at.get_or_insert(pixels).distance(pixels) > MIN_MOUSE_MOVE {
                    (self.last_moved_at, self.seconds_until_hidden) = (Some(pixels), AWAKE_SECONDS);
                }
                self.pointer.drag(pixels / scale).or_else(|| Some(TalkAction::Point(self.pointing()?).into()))
            }
            InputEvent::PointerLeft => {
                self.at = None;
                None
            }
            // While a talk is hiding the pointer, a click is taken to come from a presentation remote.
            InputEvent::Pressed(button) if !self.is_awake(stage) => {
                let action = if button.is_primary() { TalkAction::Next } else { TalkAction::Back };
                (self.controls.beat.is_some() && button != Button::Middle).then(|| action.into())
            }
            InputEvent::Pressed(_) if self.pointing().is_some() => None,
            InputEvent::Pressed(button) => {
                self.seconds_until_hidden = AWAKE_SECONDS;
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

    /// Handles a touch event. A tap acts as a hover until the next touch, except on a button, which it only presses.
    fn touch(&mut self, touch: Touch) -> Option<Action> {
        let at = touch.at / self.controls.scale;
        let was_resting = self.fingers.is_resting();
        let is_on_button = self.controls.at(at).is_some_and(Hotspot::is_button);
        let action = self.fingers.handle(touch, at, &self.controls);
        (self.focus, self.seconds_until_hidden, self.is_tap) = (KeyboardFocus::default(), AWAKE_SECONDS, true);
        if touch.phase == TouchPhase::Began || !self.fingers.is_resting() {
            self.held = (is_on_button && self.fingers.is_resting()).then_some((touch.at, HOLD_SECONDS));
            self.at = (touch.phase == TouchPhase::Ended && was_resting && !is_on_button).then_some(touch.at);
        }
        action
    }

    fn press_key(&mut self, press: &KeyPress, stage: &Stage) -> Option<Action> {
        let Modifiers { ctrl, shift, alt } = press.modifiers;
        self.has_had_keys = true;
        let (has_focus, in_overlay) = (self.focus(stage).is_some(), stage.display().overlay().is_some());
        match press.key {
            Key::Tab if !ctrl && !alt => self.focus.tab(shift, stage, &self.controls),
            // Outside an overlay, Space plays or pauses the search even when a control has the focus.
            Key::Enter | Key::Space if has_focus && !ctrl && !alt && (in_overlay || press.key == Key::Enter) => {
                if press.is_repeat { None } else { self.focused(stage)?.action.clone() }
            }
            _ => {
                let action = keys::route(press, stage, &self.controls)?;
                // Drop the focus: in an overlay the key went to the highlighted choice, and in a talk the focus would
                // keep the controls visible.
                if in_overlay || matches!(action, Action::Dismiss | Action::Talk(_)) {
                    self.focus.clear(stage);
                }
                Some(action)
            }
        }
    }
}

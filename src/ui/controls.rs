//! Hotspots: the areas of a picture that respond to the pointer, to fingers and to keys.

use std::{hash::BuildHasher, sync::Arc};

use emath::{Pos2, Rect};
use rustc_hash::FxBuildHasher;

use super::Ui;
use crate::{puzzle::Step, stage::Action};

/// Controls whose centres differ in height by at most this many layout units count as one row in the Tab order.
const SAME_ROW_TOLERANCE: f32 = 20.0;
/// The weight of sideways distance, relative to forward distance, when an arrow key looks for the nearest choice.
const SIDEWAYS_COST: f32 = 4.0;

/// The kind of thing that a pointer or a finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Press,
    Drag,
    /// A press and a release with no drag between.
    Click,
    /// The mouse wheel has turned by this many notches. Upwards is positive.
    Wheel(f32),
    /// A finger has lifted after a drag that went mostly in this direction.
    Swipe(Step),
    /// A pinch: two fingers are this many times as far apart as before. The gesture's position is midway between them.
    Pinch(f32),
}

/// The mouse button, or the finger, that makes a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    Middle,
    Other,
    Finger,
}

impl Button {
    pub(super) fn is_primary(self) -> bool {
        matches!(self, Self::Primary | Self::Finger)
    }
}

/// One act of a pointer or a finger, such as a click or a drag. Positions are in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub motion: Motion,
    /// The position at which the button went down.
    pub from: Pos2,
    /// The current position.
    pub at: Pos2,
    pub button: Button,
}

/// The identity of a control. It stays the same from frame to frame, even if the control moves or its label changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ControlId(u64);

impl ControlId {
    pub fn number(self) -> u64 {
        self.0
    }

    pub(super) fn of(key: impl std::hash::Hash) -> Self {
        Self(FxBuildHasher.hash_one(key))
    }
}

/// The kind of a control, as it is described to a screen reader.
#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Button,
    /// A button that is on or off.
    Toggle(bool),
    /// A text field, with the text that it holds.
    TextField(String),
    /// A slider, with its value in words.
    Slider(String),
    ScrollBar,
    /// An interactive picture, such as the maze.
    Picture,
    /// Text that can be read but not pressed.
    Text,
    /// An area behind other controls that catches the mouse wheel or a stray click. The Tab key skips it.
    Backdrop,
}

type Respond = Arc<dyn Fn(Gesture) -> Option<Action> + Send + Sync>;

/// A rectangle on the screen that responds to input, such as a button or a slider.
#[derive(Clone)]
pub struct Hotspot {
    pub id: ControlId,
    pub role: Role,
    pub name: String,
    /// The area that responds, in layout units.
    pub rect: Rect,
    /// The action that pressing the control performs, or `None` if the control is disabled.
    pub action: Option<Action>,
    /// The control's index among the choices of the open menu or dialog, or `None` if the arrow keys cannot select it.
    pub(super) choice: Option<usize>,
    pub(super) tooltip: Option<String>,
    /// Whether a screen reader also reads the text that is drawn on this button, and not just the button's name.
    pub(super) has_readable_text: bool,
    /// The number of the control's panel, counted in the order that the panels were drawn.
    panel: usize,
    /// The function that turns a gesture into an action, or `None` for a plain button.
    respond: Option<Respond>,
}

impl Hotspot {
    fn new(role: Role, name: &str, rect: Rect, action: Option<Action>, respond: Option<Respond>) -> Self {
        let id = ControlId::of(name);
        Self {
            id,
            role,
            name: name.to_owned(),
            rect,
            action,
            choice: None,
            tooltip: None,
            has_readable_text: false,
            panel: 0,
            respond,
        }
    }

    pub(super) fn button(name: &str, rect: Rect, action: impl Into<Action>) -> Self {
        Self::new(Role::Button, name, rect, Some(action.into()), None)
    }

    /// Makes a control that passes pointer gestures to `respond`, and performs `action` when Enter is pressed on it.
    pub(super) fn area(
        role: Role,
        name: &str,
        rect: Rect,
        action: impl Into<Action>,
        respond: impl Fn(Gesture) -> Option<Action> + Send + Sync + 'static,
    ) -> Self {
        Self::new(role, name, rect, Some(action.into()), Some(Arc::new(respond)))
    }

    pub(super) fn backdrop(
        name: &str,
        rect: Rect,
        respond: impl Fn(Gesture) -> Option<Action> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Role::Backdrop, name, rect, None, Some(Arc::new(respond)))
    }

    /// Derives the control's id from `key` instead of its name. Use this if the name changes, or is not unique in the
    /// panel.
    pub(super) fn with_id(mut self, key: impl std::hash::Hash) -> Self {
        self.id = ControlId::of(key);
        self
    }

    pub(super) fn with_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    /// Makes screen readers read the text that is drawn on this button as well as its name.
    pub(super) fn read_through(mut self) -> Self {
        self.has_readable_text = true;
        self
    }

    /// Marks this control as choice number `index` of the open menu or dialog, so that the arrow keys can select it.
    pub(super) fn with_choice(mut self, index: usize) -> Self {
        self.choice = Some(index);
        self
    }

    /// Converts a control that was drawn in a scaled-down preview to the coordinates of the window around it. `unit` is
    /// the length of one of the preview's layout units, in the window's layout units.
    pub(super) fn scaled_by(self, unit: f32) -> Self {
        let respond = self.respond.map(|respond| -> Respond {
            Arc::new(move |gesture| respond(Gesture { from: gesture.from / unit, at: gesture.at / unit, ..gesture }))
        });
        Self { rect: self.rect * unit, respond, ..self }
    }

    /// Returns whether this is a plain button, which responds only to a click.
    pub fn is_button(&self) -> bool {
        self.respond.is_none()
    }

    /// Returns the action that `gesture` causes on this control, if any.
    pub fn respond(&self, gesture: Gesture) -> Option<Action> {
        match &self.respond {
            Some(respond) => respond(gesture),
            None if gesture.motion == Motion::Click && gesture.button.is_primary() => self.action.clone(),
            None => None,
        }
    }
}

/// Everything in one drawn frame that responds to input.
#[derive(Default)]
pub struct Controls {
    /// The controls in drawing order, so later ones lie on top.
    pub hotspots: Vec<Hotspot>,
    /// The number of controls, from the start of `hotspots`, that lie behind the open menu or dialog.
    pub(super) covered: usize,
    /// The actions of the choices in the open menu or dialog, row by row. The arrow keys move among them.
    pub(super) choices: Vec<Action>,
    pub(super) choice_columns: usize,
    /// Whether the choices stand in groups of different lengths, so that the arrow keys go by their places on screen
    /// and not by `choice_columns`.
    pub(super) has_grouped_choices: bool,
    /// The rectangle that the audience of a talk sees, and the part of it in which the speaker can point with the
    /// mouse. It is `None` unless a beat (one step of the talk) is shown with no menu or dialog open.
    pub(super) beat: Option<[Rect; 2]>,
    /// Whether resting the mouse on a button keeps the controls visible during a talk, which otherwise hides them.
    pub(super) stay_shown: bool,
    /// The names of the panels in the layout whose text is passed to screen readers.
    pub(super) panels_read_aloud: Vec<&'static str>,
    /// The number of pixels in a layout unit.
    pub(super) scale: f32,
}

impl Controls {
    /// Returns the topmost hotspot at `point`.
    pub(super) fn at(&self, point: Pos2) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(point))
    }

    /// Returns the topmost control at `point` that is not a plain button. It receives the wheel and drag gestures
    /// there, which buttons ignore.
    pub(super) fn area_at(&self, point: Pos2) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(point) && !hotspot.is_button())
    }

    /// Returns the index of the open overlay's nearest choice in the direction `step` from the choice numbered `from`.
    pub(super) fn choice_beside(&self, from: usize, step: Step) -> Option<usize> {
        let places = || self.hotspots.iter().filter_map(|hotspot| Some((hotspot.choice?, hotspot.rect.center())));
        let (here, way) = (places().find(|&(index, _)| index == from)?.1, super::unit_step(step));
        // A choice in the same row or column comes before a nearer one that is off to the side.
        let cost = |place: Pos2| (place - here).dot(way) + (place - here).dot(way.rot90()).abs() * SIDEWAYS_COST;
        let ahead = places().filter(|&(_, place)| (place - here).dot(way) > 1.0);
        ahead.min_by(|a, b| cost(a.1).total_cmp(&cost(b.1))).map(|(index, _)| index)
    }

    /// Returns the control with this id, unless it lies behind an open menu or dialog.
    pub(super) fn reachable(&self, id: ControlId) -> Option<&Hotspot> {
        self.hotspots[self.covered..].iter().find(|hotspot| hotspot.id == id)
    }

    /// Returns the controls that no overlay covers, in the order that the Tab key visits them: panel by panel, and in
    /// reading order within a panel.
    pub fn in_tab_order(&self) -> Vec<&Hotspot> {
        let mut order: Vec<_> =
            self.hotspots[self.covered..].iter().filter(|hotspot| hotspot.role != Role::Backdrop).collect();
        let height = |hotspot: &Hotspot| hotspot.rect.center().y;
        order.sort_by(|a, b| a.panel.cmp(&b.panel).then(height(a).total_cmp(&height(b))));
        for row in order.chunk_by_mut(|a, b| a.panel == b.panel && height(b) - height(a) <= SAME_ROW_TOLERANCE) {
            row.sort_by(|a, b| a.rect.left().total_cmp(&b.rect.left()));
        }
        order
    }
}

impl Ui<'_> {
    /// Starts a panel. All text and controls that are added from now on belong to the panel `name`.
    pub(super) fn begin_panel(&mut self, name: &'static str) {
        self.panel = name;
        self.panels_begun += 1;
    }

    pub(super) fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    /// Adds a control to the frame, unless the current panel is not interactive or the control has no area.
    pub(super) fn offer(&mut self, hotspot: Hotspot) {
        if self.interactive && hotspot.rect.is_positive() {
            let id = ControlId::of((self.panel, self.lane.index, hotspot.id));
            if let Some(text) = &hotspot.tooltip
                && self.is_hovered(hotspot.rect)
            {
                self.tooltip = Some((hotspot.rect, text.clone()));
            }
            self.controls.hotspots.push(Hotspot { id, panel: self.panels_begun, ..hotspot });
        }
    }
}

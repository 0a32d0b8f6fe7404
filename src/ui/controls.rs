//! The parts of a picture that answer the pointer and the keys.

use std::{hash::BuildHasher, sync::Arc};

use emath::{Pos2, Rect};
use rustc_hash::FxBuildHasher;

use super::Ui;
use crate::{puzzle::Step, stage::Action};

/// Controls whose middles are this close in height are read as one row.
const ROW_SLACK: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Press,
    Drag,
    /// A press and a release with no drag between.
    Click,
    /// In notches, upwards.
    Wheel(f32),
    /// A finger has lifted after a drag that went mostly this way.
    Swipe(Step),
    /// Two fingers are this many times as far apart as they were. The gesture follows their middle.
    Pinch(f32),
}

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

/// Points are in layout units.
#[derive(Clone, Copy, Debug)]
pub struct Gesture {
    pub motion: Motion,
    /// Where the button went down.
    pub from: Pos2,
    pub at: Pos2,
    pub button: Button,
}

/// The same for a control from one picture to the next, whatever becomes of its place or its label.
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

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Button,
    /// A button that is on or off.
    Toggle(bool),
    /// With its text.
    TextField(String),
    /// With its value in words.
    Slider(String),
    ScrollBar,
    /// The maze, or the layers.
    Picture,
    /// Words to be read, and nothing to press.
    Text,
    /// It takes the wheel or a stray click, and is no control of its own.
    Backdrop,
}

type Respond = Arc<dyn Fn(Gesture) -> Option<Action> + Send + Sync>;

#[derive(Clone)]
pub struct Hotspot {
    pub id: ControlId,
    pub role: Role,
    pub name: String,
    /// In layout units.
    pub rect: Rect,
    /// What pressing it does. A button that cannot be used now has none.
    pub action: Option<Action>,
    /// Its place among the overlay's choices, if the arrow keys come to it.
    pub(super) choice: Option<usize>,
    pub(super) tooltip: Option<String>,
    /// Whether the words that lie on it say more than its name does.
    pub(super) is_read_through: bool,
    /// Counts the panels in the order that they were drawn.
    panel: usize,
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
            is_read_through: false,
            panel: 0,
            respond,
        }
    }

    pub(super) fn button(name: &str, rect: Rect, action: impl Into<Action>) -> Self {
        Self::new(Role::Button, name, rect, Some(action.into()), None)
    }

    /// It answers the pointer in its own way, and Enter with an action.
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

    /// For one whose name changes, or is not the only such in its panel.
    pub(super) fn known_as(mut self, key: impl std::hash::Hash) -> Self {
        self.id = ControlId::of(key);
        self
    }

    pub(super) fn with_role(mut self, role: Role) -> Self {
        self.role = role;
        self
    }

    pub(super) fn read_through(mut self) -> Self {
        self.is_read_through = true;
        self
    }

    pub(super) fn with_choice(mut self, index: usize) -> Self {
        self.choice = Some(index);
        self
    }

    /// For one that was offered in other layout units, each this many of the picture's.
    pub(super) fn in_units(self, unit: f32) -> Self {
        let respond = self.respond.map(|respond| -> Respond {
            Arc::new(move |gesture| respond(Gesture { from: gesture.from / unit, at: gesture.at / unit, ..gesture }))
        });
        Self { rect: self.rect * unit, respond, ..self }
    }

    /// Whether a click on it is all that it takes.
    pub fn is_button(&self) -> bool {
        self.respond.is_none()
    }

    pub fn respond(&self, gesture: Gesture) -> Option<Action> {
        match &self.respond {
            Some(respond) => respond(gesture),
            None => self.action.clone().filter(|_| gesture.motion == Motion::Click && gesture.button.is_primary()),
        }
    }
}

#[derive(Default)]
pub struct Controls {
    /// The later ones lie on top.
    pub hotspots: Vec<Hotspot>,
    /// How many of them an overlay covers.
    pub(super) covered: usize,
    /// What the open overlay offers to the arrow keys, row by row.
    pub(super) choices: Vec<Action>,
    pub(super) choice_columns: usize,
    /// A beat's picture, and the part of it in which the mouse points for the room.
    pub(super) beat: Option<[Rect; 2]>,
    /// Whether they stay in sight while the mouse rests in a talk.
    pub(super) stay_shown: bool,
    /// Pixels in a layout unit.
    pub(super) scale: f32,
}

impl Controls {
    /// The topmost hotspot at a point.
    pub(super) fn at(&self, point: Pos2) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(point))
    }

    /// The wheel and a drag go through buttons to what they lie on.
    pub(super) fn area_at(&self, point: Pos2) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(point) && !hotspot.is_button())
    }

    pub(super) fn reachable(&self, id: ControlId) -> Option<&Hotspot> {
        self.hotspots[self.covered..].iter().find(|hotspot| hotspot.id == id)
    }

    /// The controls that nothing covers: panel by panel, and in each as one would read them.
    pub fn in_tab_order(&self) -> Vec<&Hotspot> {
        let mut order: Vec<_> =
            self.hotspots[self.covered..].iter().filter(|hotspot| hotspot.role != Role::Backdrop).collect();
        let height = |hotspot: &Hotspot| hotspot.rect.center().y;
        order.sort_by(|a, b| a.panel.cmp(&b.panel).then(height(a).total_cmp(&height(b))));
        for row in order.chunk_by_mut(|a, b| a.panel == b.panel && height(b) - height(a) <= ROW_SLACK) {
            row.sort_by(|a, b| a.rect.left().total_cmp(&b.rect.left()));
        }
        order
    }
}

impl Ui<'_> {
    /// What is drawn and offered from now on belongs to this panel.
    pub(super) fn begin_panel(&mut self, name: &'static str) {
        self.panel = name;
        self.panels_begun += 1;
    }

    pub(super) fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    pub(super) fn offer(&mut self, hotspot: Hotspot) {
        if self.interactive && hotspot.rect.is_positive() {
            let id = ControlId::of((self.panel, self.lane.index, hotspot.id));
            if let Some(text) = hotspot.tooltip.clone().filter(|_| self.is_hovered(hotspot.rect)) {
                self.tooltip = Some((hotspot.rect, text));
            }
            self.controls.hotspots.push(Hotspot { id, panel: self.panels_begun, ..hotspot });
        }
    }
}

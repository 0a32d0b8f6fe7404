//! The parts of a picture that answer the pointer and the keys.

use std::sync::Arc;

use emath::{Pos2, Rect};

use super::Ui;
use crate::stage::Action;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Press,
    Drag,
    /// A press and a release with no drag between.
    Click,
    /// In notches, upwards.
    Wheel(f32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Primary,
    Middle,
    Other,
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

#[derive(Clone)]
enum Response {
    Click(Action),
    Gestures(Arc<dyn Fn(Gesture) -> Option<Action> + Send + Sync>),
}

#[derive(Clone)]
pub struct Hotspot {
    pub name: String,
    /// In layout units.
    pub rect: Rect,
    response: Response,
}

impl Hotspot {
    /// What it does, if it is a plain button.
    pub fn action(&self) -> Option<&Action> {
        match &self.response {
            Response::Click(action) => Some(action),
            Response::Gestures(_) => None,
        }
    }

    pub fn respond(&self, gesture: Gesture) -> Option<Action> {
        match &self.response {
            Response::Click(action) => {
                (gesture.motion == Motion::Click && gesture.button == Button::Primary).then(|| action.clone())
            }
            Response::Gestures(respond) => respond(gesture),
        }
    }
}

#[derive(Default)]
pub struct Controls {
    /// The later ones lie on top.
    pub hotspots: Vec<Hotspot>,
    /// What the open overlay offers to the arrow keys, row by row.
    pub choices: Vec<Action>,
    pub choice_columns: usize,
    /// Pixels in a layout unit.
    pub scale: f32,
}

impl Controls {
    /// The topmost hotspot at a point.
    pub fn at(&self, point: Pos2) -> Option<&Hotspot> {
        self.hotspots.iter().rfind(|hotspot| hotspot.rect.contains(point))
    }
}

impl Ui<'_> {
    pub fn is_hovered(&self, rect: Rect) -> bool {
        self.pointer.is_some_and(|pointer| rect.contains(pointer))
    }

    pub fn on_click(&mut self, name: &str, rect: Rect, action: Action) {
        self.add_hotspot(name, rect, Response::Click(action));
    }

    pub fn on_gesture(
        &mut self,
        name: &str,
        rect: Rect,
        respond: impl Fn(Gesture) -> Option<Action> + Send + Sync + 'static,
    ) {
        self.add_hotspot(name, rect, Response::Gestures(Arc::new(respond)));
    }

    fn add_hotspot(&mut self, name: &str, rect: Rect, response: Response) {
        if self.interactive && rect.is_positive() {
            self.controls.hotspots.push(Hotspot { name: name.to_owned(), rect, response });
        }
    }
}

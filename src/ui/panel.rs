//! What a panel is: a function that draws in the room that the layout gives it, and keeps nothing between frames.

use emath::Rect;

use crate::{
    stage::PanelName,
    ui::{Ui, style::radius},
};

/// A rectangular part of the interface, such as the maze or the caption, with the function that draws it. Each is a
/// `static`, and two are equal only if they are the same `static`.
pub struct Panel {
    /// The name that is recorded with each text that the panel draws, so that tests can find the text. Panels that are
    /// alternatives to each other share a name.
    name: &'static str,
    draw: fn(&mut Ui, Rect),
    kind: Kind,
    is_read_aloud: bool,
    places_boards: bool,
    /// The panel's weight when a column's height is divided among several panels, in the wide layout.
    pub height_share: f32,
}

/// The kind of a panel, which decides its background and how it is placed and animated.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Bar,
    Card,
    Picture,
    MazePicture,
}

impl Panel {
    const fn new(name: &'static str, draw: fn(&mut Ui, Rect), kind: Kind) -> Self {
        Self { name, draw, kind, is_read_aloud: false, places_boards: false, height_share: 560.0 }
    }

    /// Makes a panel that is drawn straight on the window's background, such as the header or the caption.
    pub const fn bar(name: &'static str, draw: fn(&mut Ui, Rect)) -> Self {
        Self::new(name, draw, Kind::Bar)
    }

    /// Makes a panel that is drawn on a rounded card.
    pub const fn card(name: &'static str, draw: fn(&mut Ui, Rect)) -> Self {
        Self::new(name, draw, Kind::Card)
    }

    /// Creates a panel, on a rounded card, for a view's main picture. When the view changes, the new panel is animated
    /// from the old one's rectangle.
    pub const fn picture(name: &'static str, draw: fn(&mut Ui, Rect)) -> Self {
        Self::new(name, draw, Kind::Picture)
    }

    /// Creates a panel for a view's main picture, which the layout gives the maze's aspect ratio where it can.
    pub const fn maze_picture(name: &'static str, draw: fn(&mut Ui, Rect)) -> Self {
        Self::new(name, draw, Kind::MazePicture)
    }

    /// Returns this panel with its text exposed to screen readers. By default they skip a panel's text, because it only
    /// labels a picture.
    pub const fn read_aloud(self) -> Self {
        Self { is_read_aloud: true, ..self }
    }

    /// Returns this panel as one that boards travel to and from when the view changes, as they do for every picture.
    pub const fn placing_boards(self) -> Self {
        Self { places_boards: true, ..self }
    }

    pub const fn with_height_share(self, height_share: f32) -> Self {
        Self { height_share, ..self }
    }

    /// Returns the name by which a talk asks for this panel, or `None` if it cannot ask for it.
    pub fn name_in_talk(&self) -> Option<PanelName> {
        Some(match self.name {
            "disc" => PanelName::Disc,
            "board" => PanelName::Board,
            "queue" => PanelName::Queue,
            "code" => PanelName::Code,
            "gallery" => PanelName::Gallery,
            "summary" => PanelName::Summary,
            "map" => PanelName::Map,
            "patterns" => PanelName::Patterns,
            _ if self.is_picture() => PanelName::Maze,
            _ => return None,
        })
    }

    pub fn is_picture(&self) -> bool {
        matches!(self.kind, Kind::Picture | Kind::MazePicture)
    }

    /// Returns whether boards travel to and from this panel when the view changes.
    pub fn places_boards(&self) -> bool {
        self.places_boards || self.is_picture()
    }

    pub fn has_maze_shape(&self) -> bool {
        self.kind == Kind::MazePicture
    }

    /// Returns a placement of this panel in `rect`.
    pub fn at(&'static self, rect: Rect) -> Placement {
        Placement { panel: self, lane: None, rect }
    }
}

impl PartialEq for Panel {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// A panel, and where the layout has put it.
#[derive(Clone, Copy)]
pub struct Placement {
    pub panel: &'static Panel,
    /// The index of the search (lane) that the panel draws, or `None` for the one that the timeline follows.
    pub lane: Option<usize>,
    pub rect: Rect,
}

impl Placement {
    pub fn draw(self, ui: &mut Ui) {
        self.draw_card(ui);
        self.draw_content(ui);
    }

    /// Draws the rounded card that the panel lies on, if it has one.
    pub fn draw_card(self, ui: &mut Ui) {
        if self.panel.kind != Kind::Bar {
            let colour = ui.palette.panel;
            ui.fill(self.rect, radius::PANEL, colour);
        }
    }

    /// Draws the panel without its card.
    pub fn draw_content(self, ui: &mut Ui) {
        let Self { panel, lane, rect } = self;
        ui.begin_panel(panel.name);
        if panel.is_read_aloud {
            ui.controls.panels_read_aloud.push(panel.name);
        }
        ui.select_lane(lane.unwrap_or_else(|| ui.stage.primary_lane().index));
        let placed = ui.landmarks.boards.len();
        (panel.draw)(ui, rect);
        // A side panel may hold a small maze or disc, which a change of view must not take for the main one.
        if !panel.places_boards() {
            ui.landmarks.boards.truncate(placed);
        }
    }
}

//! The placement and style of sheets, the cards on which menus and dialogs are drawn. Lengths are in layout units.

use emath::{Align2, Rect, Vec2, easing, vec2};

use super::{REST, Shape, Share::Fixed, columns, rows, span_of};
use crate::{
    stage::{Overlay, Stage},
    ui::style::{radius, size, space, text},
};

/// The maximum aspect ratio (width over height) of the introduction screen's content.
const WIDEST_INTRODUCTION: f32 = 1.8;
/// The fraction of the introduction's width that its text takes in the wide layout, or that its picture may take on a
/// phone held sideways.
const INTRODUCTION_SHARE: f32 = 0.44;
/// The minimum height of the text that explains the puzzle's rules in the introduction, on an upright screen.
const LEAST_RULES: f32 = 230.0;

/// The style of a sheet, which is the card on which a menu or a dialog is drawn.
#[derive(Clone, Copy)]
pub struct SheetStyle {
    shape: Shape,
    /// The total width and height that a menu or a dialog adds around its content, including its title.
    margins: Vec2,
    /// The total width and height of the screen that even the largest menu or dialog leaves uncovered.
    outside: Vec2,
    /// The gap between the edge of a menu or a dialog and its content, at the sides and the bottom.
    pub side_margin: f32,
    /// The gap above and below the title of a menu or a dialog.
    pub title_margin: f32,
    pub title_size: f32,
    /// The gap between paragraphs.
    pub paragraph_gap: f32,
    /// The gap between the cards of a list.
    pub card_gap: f32,
    /// The opacity, from 0 to 1, of the backdrop that dims the panels behind a menu or a dialog. Some menus use a
    /// fainter one instead, so that the panels stay readable.
    pub veil: f32,
    /// Whether keyboard shortcuts are shown beside the choices of a menu, and as a table in Help.
    pub lists_keys: bool,
    pub lists: Lists,
    /// Whether things that could stand side by side, such as a QR code and its link, go one above the other.
    pub stacks: bool,
    /// Whether a form's fields stand side by side, because there is little height above a phone's keyboard.
    pub has_fields_in_a_row: bool,
    pub why_not: WhyNotStyle,
}

/// The way that a menu or a dialog arranges a list of choices.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lists {
    /// Each list has its own fixed arrangement, for which there is always room.
    Designed,
    /// A list has as many columns and rows as fit on the screen, and pages for the rest.
    Flowed,
}

/// The style of the "Why not this board?" dialog, which says whether a board that the user enters is a reachable win.
#[derive(Clone, Copy)]
pub struct WhyNotStyle {
    pub room: Vec2,
    pub board_side: f32,
    /// Whether the "Why not this board?" dialog shows its answer beside the board and its instructions below. If not,
    /// the two swap places.
    pub has_verdict_beside: bool,
}

/// The rectangles of the parts of the introduction screen.
pub struct IntroductionPlaces {
    pub title: Rect,
    pub picture: Rect,
    pub rules: Rect,
    pub buttons: [Rect; 2],
}

impl SheetStyle {
    /// The style of menus and dialogs on a desktop or a projector, where they float over the panels.
    pub(super) const FLOATING: Self = Self {
        shape: Shape::Wide,
        margins: vec2(space::HUGE * 2.0, size::CONTROL + space::LARGE * 2.0 + space::HUGE),
        outside: Vec2::splat(space::LARGE * 2.0),
        side_margin: space::HUGE,
        title_margin: space::LARGE,
        title_size: text::TITLE,
        paragraph_gap: space::MEDIUM,
        card_gap: space::MEDIUM,
        veil: 0.95,
        lists_keys: true,
        lists: Lists::Designed,
        stacks: false,
        has_fields_in_a_row: false,
        why_not: WhyNotStyle { room: vec2(600.0, 640.0), board_side: 270.0, has_verdict_beside: false },
    };

    /// Returns the style of menus and dialogs on a phone or a tablet, where they slide up from the bottom of the
    /// screen.
    pub(super) fn docked(shape: Shape) -> Self {
        Self {
            shape,
            margins: vec2(space::MEDIUM * 2.0, size::FINGER + space::SMALL * 2.0 + space::MEDIUM),
            outside: vec2(0.0, space::SMALL),
            side_margin: space::MEDIUM,
            title_margin: space::SMALL,
            title_size: text::HEADING,
            paragraph_gap: space::TINY,
            card_gap: space::SMALL,
            veil: 0.7,
            lists_keys: false,
            lists: Lists::Flowed,
            stacks: shape == Shape::Upright,
            has_fields_in_a_row: shape == Shape::OnItsSide,
            why_not: WhyNotStyle { room: vec2(456.0, 330.0), board_side: 200.0, has_verdict_beside: true },
        }
    }

    /// Returns the size of the largest content that a menu or a dialog can hold on `screen`.
    pub fn largest_content_size(&self, screen: Rect) -> Vec2 {
        screen.size() - self.outside - self.margins
    }

    /// Returns the rectangle of the open menu or dialog, and the rectangle of its background. The background of one
    /// that slides up extends below the screen, so that it has no rounded corners there.
    pub fn place(&self, stage: &Stage, screen: Rect, content: Vec2) -> [Rect; 2] {
        let (mut size, overlay) =
            (content.min(self.largest_content_size(screen)) + self.margins, stage.display().overlay());
        // A compact layout's sheet is widened so that it covers the whole of each control behind it, and not half of
        // one.
        let align;
        (size.x, align) = match self.shape {
            Shape::Wide => {
                return [floating_side(overlay).align_size_within_rect(size, screen.shrink(space::LARGE)); 2];
            }
            Shape::Upright => (screen.width(), Align2::CENTER_BOTTOM),
            Shape::OnItsSide => (size.x.max(screen.width() - screen.height() + space::SMALL), Align2::RIGHT_BOTTOM),
        };
        // A phone's keyboard would cover a form at the bottom.
        if let Some(Overlay::Form(_)) = overlay {
            return [Align2::CENTER_TOP.align_size_within_rect(size, screen); 2];
        }
        let opened = if stage.host().reduces_motion() { 1.0 } else { easing::cubic_out(stage.display().opening()) };
        let rect = align.align_size_within_rect(size, screen).translate(vec2(0.0, size.y * (1.0 - opened)));
        [rect, rect.with_max_y(rect.bottom() + radius::PANEL)]
    }

    /// Lays out the introduction, which fills the screen.
    pub fn introduction(&self, screen: Rect) -> IntroductionPlaces {
        match self.shape {
            Shape::Upright => {
                let room = screen.shrink(space::LARGE);
                let (buttons, height) = (span_of(2, size::LARGE_CONTROL, space::SMALL), room.height());
                let picture = room.width().min(height - size::FINGER - LEAST_RULES - buttons - space::MEDIUM * 3.0);
                let [title, picture, rules, buttons] =
                    rows(room, [Fixed(size::FINGER), Fixed(picture), REST, Fixed(buttons)], space::MEDIUM);
                IntroductionPlaces { title, picture, rules, buttons: rows(buttons, [REST; 2], space::SMALL) }
            }
            Shape::OnItsSide => {
                let room = screen.shrink(space::LARGE);
                let [picture, words] =
                    columns(room, [Fixed(room.height().min(room.width() * INTRODUCTION_SHARE)), REST], space::WIDE);
                let [title, rules, buttons] =
                    rows(words, [Fixed(size::FINGER), REST, Fixed(size::LARGE_CONTROL)], space::MEDIUM);
                IntroductionPlaces { title, picture, rules, buttons: columns(buttons, [REST; 2], space::SMALL) }
            }
            Shape::Wide => {
                let room = screen.shrink(size::ROW);
                let width = room.width().min(room.height() * WIDEST_INTRODUCTION);
                let room = Rect::from_center_size(room.center(), vec2(width, room.height()));
                let [picture, words] = columns(room, [REST, Fixed(room.width() * INTRODUCTION_SHARE)], size::ROW);
                let words =
                    Rect::from_center_size(words.center(), vec2(words.width(), words.height().min(picture.width())));
                let buttons = span_of(2, size::TALL_ROW, space::MEDIUM);
                let [title, rules, buttons] = rows(words, [Fixed(size::TALL_ROW), REST, Fixed(buttons)], space::HUGE);
                IntroductionPlaces { title, picture, rules, buttons: rows(buttons, [REST; 2], space::MEDIUM) }
            }
        }
    }
}

/// Returns the screen alignment of a menu or a dialog, chosen so that it does not hide the panel that it is about. The
/// maze is on the left, and the gallery of winning boards on the right.
fn floating_side(overlay: Option<&Overlay>) -> Align2 {
    match overlay {
        Some(Overlay::WhyNot(..) | Overlay::Guess) => Align2::RIGHT_CENTER,
        Some(Overlay::Arrange) => Align2::LEFT_CENTER,
        Some(Overlay::Views | Overlay::Searches(_) | Overlay::Mistakes) => Align2::RIGHT_TOP,
        _ => Align2::CENTER_CENTER,
    }
}

//! The style that a layout gives its panels. Panels read sizes and choices here, and cannot ask which layout it is.
//!
//! Lengths are in layout units.

use emath::{Rect, Vec2, vec2};

use super::{Shape, sheet::SheetStyle};
use crate::{
    stage::Stage,
    ui::{
        panels::caption,
        style::{size, space, text},
    },
};

/// The sizes and choices that differ between the wide and the compact layouts.
#[derive(Clone, Copy)]
pub struct LayoutStyle {
    /// The minimum width and height of anything that can be pressed.
    pub least_target: f32,
    /// Whether a talk's controls are in a strip at the bottom of the screen that appears when the mouse moves. If not,
    /// they are an ordinary panel, and are always visible.
    pub has_talk_bar: bool,
    pub text: TextSizes,
    pub panel: PanelStyle,
    pub lane: LaneStyle,
    pub message: MessageStyle,
    pub sheet: SheetStyle,
}

/// The font size for each purpose that text has, in layout units.
#[derive(Clone, Copy)]
pub struct TextSizes {
    /// The minimum font size, below which no text may shrink.
    pub least: f32,
    /// The font size of the caption, before it shrinks to fit.
    pub caption: f32,
    /// The font size of a level's name in a menu or a dialog.
    pub name: f32,
    /// The font size of a sentence that is shown in place of a missing picture.
    pub placeholder: f32,
    /// The font size of a dialog's main message, such as a verdict or a short link.
    pub statement: f32,
    /// The font size of notices, questions and the choices in a menu.
    pub body: f32,
    /// The font size of a secondary line, such as the one under a search algorithm's name.
    pub detail: f32,
    /// The font size of a label that is drawn on top of a picture.
    pub tag: f32,
}

#[derive(Clone, Copy)]
pub struct PanelStyle {
    /// The gap between a panel's edge and the picture in it.
    pub picture_padding: f32,
    /// The gaps to the sides of a panel's heading, and above it.
    pub heading_margins: Vec2,
    /// The gap under the content of a panel that has a heading.
    pub bottom_margin: f32,
    /// Whether a panel whose picture explains itself, such as the current 3×3 board, still gets its full heading.
    pub titles_pictures: bool,
    /// Whether panels carry their own tools and legends, such as the zoom buttons. If not, the tools are in menus.
    pub has_tools: bool,
    /// Whether the cards of the layers view, which each show a board and a thumbnail of the maze, omit the thumbnail
    /// when they would be very small.
    pub simplifies_cards: bool,
    /// The width and height of the 3×3 board in the banner that says which board's visited cells the maze is showing.
    pub banner_board: f32,
    /// The panel height below which the summary gives each statistic a single line.
    pub brief_summary_below: f32,
}

/// The style of a lane, which is one of several searches that are shown side by side.
#[derive(Clone, Copy)]
pub struct LaneStyle {
    pub padding: f32,
    pub heading_height: f32,
    pub title_size: f32,
    pub count_size: f32,
    /// The noun, such as "win", that follows a search's number of winning boards, or `None` if there is no space for
    /// it.
    pub count_noun: Option<&'static str>,
    /// Whether the menu button in the heading of a compared search takes the heading's whole height, and not just the
    /// title's line.
    pub has_tall_button: bool,
    pub when_wide: WideLane,
}

/// The arrangement of a lane (one search's panel) that is much wider than its picture needs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WideLane {
    /// The number of winning boards and the current board go beside the search's picture, and the heading stays above
    /// them all.
    CountBeside,
    /// The heading, the number of winning boards and the current board all go beside the search's picture, which then
    /// has the whole height.
    AllBeside,
}

/// The style of the card that shows a file's error.
#[derive(Clone, Copy)]
pub struct MessageStyle {
    /// The sum of the margins to the left and the right of an error message.
    pub error_margins: f32,
    /// The maximum number of lines that one line of an error message's detail may wrap to.
    pub error_wrap: usize,
}

impl LayoutStyle {
    pub fn new(stage: &Stage, screen: Rect, shape: Shape) -> Self {
        match shape {
            Shape::Wide => Self::wide(stage, screen),
            Shape::Upright | Shape::OnItsSide => Self::compact(stage, shape),
        }
    }

    fn wide(stage: &Stage, screen: Rect) -> Self {
        Self {
            least_target: 0.0,
            has_talk_bar: true,
            text: TextSizes {
                least: 0.0,
                caption: caption::size_on(stage, screen),
                name: text::TITLE,
                placeholder: text::HEADING,
                statement: text::HEADING,
                body: text::LARGE,
                detail: text::BODY,
                tag: text::LARGE,
            },
            panel: PanelStyle {
                picture_padding: space::LARGE,
                heading_margins: vec2(space::WIDE, space::MEDIUM),
                bottom_margin: space::LARGE,
                titles_pictures: true,
                has_tools: true,
                simplifies_cards: false,
                banner_board: 104.0,
                brief_summary_below: f32::NEG_INFINITY,
            },
            lane: LaneStyle {
                padding: space::MEDIUM,
                heading_height: size::TALL_ROW - space::SMALL,
                title_size: text::TITLE,
                count_size: text::FIGURE,
                count_noun: Some("win"),
                has_tall_button: false,
                when_wide: WideLane::CountBeside,
            },
            message: MessageStyle { error_margins: space::WIDE * 4.0 + size::CONTROL, error_wrap: 2 },
            sheet: SheetStyle::FLOATING,
        }
    }

    fn compact(stage: &Stage, shape: Shape) -> Self {
        let caption = if stage.beat().is_some() { text::HEADING } else { text::LARGE };
        Self {
            least_target: size::FINGER,
            has_talk_bar: false,
            text: TextSizes {
                least: text::SMALL,
                caption: caption * stage.display().text_scale(),
                name: text::LARGE,
                placeholder: text::BODY,
                statement: text::SMALL,
                body: text::BODY,
                detail: text::SMALL,
                tag: text::SMALL,
            },
            panel: PanelStyle {
                picture_padding: space::SMALL,
                heading_margins: vec2(space::LARGE, space::TINY),
                bottom_margin: space::SMALL,
                titles_pictures: false,
                has_tools: false,
                simplifies_cards: true,
                banner_board: size::LARGE_CONTROL,
                brief_summary_below: 320.0,
            },
            lane: LaneStyle {
                padding: space::TINY,
                heading_height: size::FINGER,
                title_size: text::BODY,
                count_size: size::SMALL_CONTROL,
                count_noun: None,
                has_tall_button: true,
                when_wide: WideLane::AllBeside,
            },
            message: MessageStyle { error_margins: 0.0, error_wrap: 6 },
            sheet: SheetStyle::docked(shape),
        }
    }
}

//! The picture of the layers view: a card for each reached board, in columns by the number of filled squares. A level
//! with too many layers for cards is shown as the disc.

use emath::{Align, Align2, Rect, pos2, vec2};

use super::cards::Cards;
use crate::{
    puzzle::Board,
    stage::{Action, Arrangement, CameraKind, Layers, PanelName, WatchAction, words},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::Font,
        layout::{REST, Share::Fixed, rows},
        movement::Whereabouts,
        panel::Panel,
        panels::{disc, gallery, layer_cards},
        style::{size, space, text},
        widgets::{
            Look,
            legend::{self, Swatch},
            viewport::{self, Viewport},
        },
    },
};

/// The aspect ratio of a card that shows a board beside a thumbnail of the maze.
const CARD_SHAPE: f32 = 2.05;
/// The maximum height of a board's card in the chart of reachable boards, before zooming, in layout units.
const LARGEST_CARD: f32 = 150.0;
/// The maximum fraction of its grid cell's width or height that a board's card fills.
const CARD_FILL: f32 = 0.93;

/// The width reserved for the number of winning boards in the bar under the chart, in layout units.
const COUNT_WIDTH: f32 = 600.0;

/// The panel that shows every reachable board as a card, with curves for the transitions between them. A large level
/// has a dot for each board instead.
pub static PANEL: Panel = Panel::picture("layers", draw).read_aloud();

fn draw(ui: &mut Ui, panel: Rect) {
    let inner = legend::mistake_banner(ui, panel.shrink(space::LARGE));
    if ui.style.panel.has_tools {
        let [room, strip] = rows(inner, [REST, Fixed(size::SMALL_CONTROL)], space::MEDIUM);
        draw_picture_only(ui, room);
        bottom_strip(ui, strip);
    } else {
        draw_picture_only(ui, inner);
    }
}

/// Draws the chart of reachable boards, as cards or as dots, with no banner, number of wins or legend.
pub fn draw_picture_only(ui: &mut Ui, room: Rect) {
    match ui.results.layers() {
        Arrangement::Columns(layers) => in_columns(ui, room, layers),
        Arrangement::Disc(disc) => disc::picture(ui, room, disc),
    }
}

fn in_columns(ui: &mut Ui, room: Rect, layers: &Layers) {
    let stage = ui.stage;
    let [headings, room] = rows(room, [Fixed(space::HUGE), REST], space::TINY);

    let viewport = Viewport::new(ui, CameraKind::Layers, room, room.size());
    let lane = layers.columns.first().map_or(1.0, |column| column.block.width());
    let slot = viewport.content.size() * vec2(lane, 1.0 / layers.rows() as f32);
    let height_at = |shape: f32| {
        (slot.x * CARD_FILL / shape)
            .min(slot.y * CARD_FILL)
            .min(LARGEST_CARD * stage.display().camera(CameraKind::Layers).zoom)
    };
    // Until it is zoomed in on, a narrow picture's card has room only for its board.
    let is_narrow = (ui.style.panel.simplifies_cards || stage.is_comparing())
        && height_at(CARD_SHAPE) < size::SMALL_CONTROL.min(height_at(1.0));
    let shape = if is_narrow { 1.0 } else { CARD_SHAPE };
    let height = height_at(shape);
    let card = |&board: &Board| {
        Some((
            board,
            Rect::from_center_size(viewport.place(layers.slot(board)?).center(), vec2(height * shape, height)),
        ))
    };
    let boards = layers.columns.iter().flat_map(|column| &column.boards);
    let rects: Vec<_> = boards.filter(|&&board| ui.results.reveals_layer(board)).filter_map(card).collect();
    let copies =
        rects.iter().filter(|(_, card)| card.intersects(room)).map(|&(board, card)| (board, layer_cards::parts(card)));
    ui.landmarks.boards.push(Whereabouts::Copies(copies.collect()));
    let cards = Cards::new(rects, room, false);
    column_headings(ui, headings, layers, &viewport);
    cards.draw(ui);

    let on_enter = if stage.watch().focus().layer().is_some() { Action::Activate } else { Action::ToggleInspection };
    ui.offer(Hotspot::area(Role::Picture, "The copies of the maze", room, on_enter, move |gesture| {
        match gesture.motion {
            Motion::Click => {
                Some(cards.at(gesture.at).map_or(Action::Dismiss, |board| WatchAction::ShowLayer(board).into()))
            }
            _ => viewport.respond(gesture),
        }
    }));
    viewport::zoom_to_fit_button(ui, &viewport);
}

fn column_headings(ui: &mut Ui, strip: Rect, layers: &Layers, viewport: &Viewport) {
    let mut taken = f32::MIN;
    let spans: Vec<_> = layers.columns.iter().map(|column| viewport.place(column.block).x_range()).collect();
    let style = ui.quiet_style(Font::Strong, text::BODY);
    let is_crowded = spans
        .windows(2)
        .any(|pair| pair[1].center() - pair[0].center() < ui.measure("0 letters", style).x + space::SMALL);
    for (marks, (column, span)) in layers.columns.iter().zip(spans).enumerate() {
        let shown = span.intersection(strip.x_range());
        let text = if is_crowded && marks > 0 && shown.span() < size::LARGE_CONTROL {
            marks.to_string()
        } else {
            words::counted(marks, "letter")
        };
        let half = ui.measure(&text, style).x / 2.0;
        let centre = shown.center().max(strip.left() + half).min(strip.right() - half);
        if span.intersects(strip.x_range())
            && centre - half > taken
            && column.boards.iter().any(|&board| ui.results.reveals_layer(board))
        {
            taken = ui.text(pos2(centre, strip.center().y), Align2::CENTER_CENTER, &text, style).right() + space::SMALL;
        }
    }
}

/// Draws the bar under the chart of boards: the zoom and Gallery buttons, the legend, and the number of winning boards
/// if their list is hidden.
fn bottom_strip(ui: &mut Ui, strip: Rect) {
    let (stage, palette) = (ui.stage, ui.palette);
    let mut strip = viewport::zoom_buttons(ui, strip.shrink2(vec2(space::SMALL, 0.0)));

    let has_gallery = stage.panels().has(PanelName::Gallery) && stage.watch().focus().layer().is_none();
    if ui.interactive {
        strip = ui.button_at_end(strip, ("Gallery", Action::TogglePanels, Look::Option(has_gallery)));
    }
    if !has_gallery {
        gallery::count(ui, strip.expand2(vec2(0.0, space::SMALL)), Some("winning board"));
        strip.min.x += COUNT_WIDTH;
    }
    let items = if let Arrangement::Disc(_) = ui.results.layers() {
        disc::legend_entries(ui)
    } else {
        let mut items = vec![
            ("an M move", Swatch::Filled(palette.m)),
            ("an O move", Swatch::Filled(palette.o)),
            ("a win", Swatch::Outline(palette.win)),
        ];
        if ui.lane.rules().is_mistake() && !ui.results.are_hidden() {
            items.push(("invented", Swatch::Outline(palette.wrong)));
        }
        items
    };
    legend::aligned(ui, strip.with_max_x(strip.right() - space::WIDE), Align::Max, &items);
}

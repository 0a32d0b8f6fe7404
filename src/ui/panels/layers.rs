//! The layers view: a card for each reached board, in columns by marks, or where they are too many, the disc.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    disc, gallery,
    layer_cards::{self, current},
    layer_moves,
};
use crate::{
    puzzle::Board,
    stage::{Action, Arrangement, Layers, Panel, View, WatchAction, words},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Font, Sprite},
        layout::{REST, Share::Fixed, rows},
        style::{line, size, space, text},
        widgets::{
            Look, legend,
            viewport::{self, Viewport},
        },
    },
};

/// A card's width over its height.
const CARD_SHAPE: f32 = 2.05;
const LARGEST_CARD: f32 = 150.0;
/// The part of its slot that a card fills.
const CARD_FILL: f32 = 0.93;

/// What the count takes of the strip below, and each item of the legend.
const COUNT_WIDTH: f32 = 600.0;
const LEGEND_ITEM: f32 = 152.0;

struct Scene<'a> {
    layers: &'a Layers,
    viewport: Viewport,
    card_size: Vec2,
}

impl Scene<'_> {
    fn card(&self, board: Board) -> Option<Rect> {
        Some(Rect::from_center_size(self.viewport.place(self.layers.slot(board)?).center(), self.card_size))
    }
}

pub fn draw(ui: &mut Ui, panel: Rect) {
    let inner = legend::mistake_banner(ui, panel.shrink(space::LARGE));
    // A compact layout has the count beside it.
    if ui.is_compact() {
        bare(ui, inner);
    } else {
        let [room, strip] = rows(inner, [REST, Fixed(size::SMALL_CONTROL)], space::MEDIUM);
        bare(ui, room);
        bottom_strip(ui, strip);
    }
}

/// With no banner, count or legend.
pub fn bare(ui: &mut Ui, room: Rect) {
    match ui.figures.layers() {
        Arrangement::Columns(layers) => in_columns(ui, room, layers),
        Arrangement::Disc(disc) => disc::picture(ui, room, disc),
    }
}

fn in_columns(ui: &mut Ui, room: Rect, layers: &Layers) {
    let stage = ui.stage;
    let [headings, room] = rows(room, [Fixed(space::HUGE), REST], space::TINY);

    let viewport = Viewport::new(ui, View::Layers, room, room.size());
    let lane = layers.columns.first().map_or(1.0, |column| column.block.width());
    let slot = viewport.content.size() * vec2(lane, 1.0 / layers.rows() as f32);
    let height_at = |shape: f32| {
        (slot.x * CARD_FILL / shape).min(slot.y * CARD_FILL).min(LARGEST_CARD * stage.view().camera(View::Layers).zoom)
    };
    // Until it is zoomed in on, a narrow picture's card has room only for its board.
    let is_narrow =
        (ui.is_compact() || stage.is_comparing()) && height_at(CARD_SHAPE) < size::SMALL_CONTROL.min(height_at(1.0));
    let shape = if is_narrow { 1.0 } else { CARD_SHAPE };
    let height = height_at(shape);
    let scene = Scene { layers, viewport, card_size: vec2(height * shape, height) };
    let pointed = ui
        .pointer
        .filter(|&pointer| room.contains(pointer))
        .and_then(|pointer| layer_at(layers, &viewport, scene.card_size, pointer));
    let hovered = pointed.filter(|&board| ui.figures.reveals_layer(board));

    column_headings(ui, headings, &scene);
    let outer = ui.clip_to(room.expand(line::THIN));
    moves(ui, &scene, hovered);
    let boards =
        layers.columns.iter().flat_map(|column| &column.boards).filter(|&&board| ui.figures.reveals_layer(board));
    let cards: Vec<_> =
        boards.filter_map(|&board| Some((board, scene.card(board).filter(|card| card.intersects(room))?))).collect();
    layer_cards::draw(ui, &cards);
    ui.restore_clip(outer);
    let outer = ui.clip_to(room.expand2(vec2(space::MEDIUM, space::WIDE)));
    markers(ui, &scene, hovered);
    ui.restore_clip(outer);

    let on_enter = if stage.watch().focus().layer().is_some() { Action::Activate } else { Action::ToggleInspection };
    let (stage, lane, card_size) = (stage.clone(), ui.lane.index, scene.card_size);
    ui.offer(Hotspot::area(Role::Picture, "The layers", room, on_enter, move |gesture| match gesture.motion {
        Motion::Click => {
            let figures = stage.lanes().nth(lane)?.figures();
            let Arrangement::Columns(layers) = figures.layers() else { return None };
            let board =
                layer_at(layers, &viewport, card_size, gesture.at).filter(|&board| figures.reveals_layer(board));
            Some(board.map_or(Action::Dismiss, |board| WatchAction::ShowLayer(board).into()))
        }
        _ => viewport.respond(gesture),
    }));
    viewport::way_back_out(ui, &viewport);
}

fn layer_at(layers: &Layers, viewport: &Viewport, card_size: Vec2, point: Pos2) -> Option<Board> {
    let board = layers.at(viewport.part_at(point))?;
    Rect::from_center_size(viewport.place(layers.slot(board)?).center(), card_size)
        .expand(line::THIN)
        .contains(point)
        .then_some(board)
}

fn column_headings(ui: &mut Ui, strip: Rect, scene: &Scene) {
    let mut taken = f32::MIN;
    let spans: Vec<_> =
        scene.layers.columns.iter().map(|column| scene.viewport.place(column.block).x_range()).collect();
    let style = ui.quiet_style(Font::Strong, text::BODY);
    let is_crowded = spans
        .windows(2)
        .any(|pair| pair[1].center() - pair[0].center() < ui.measure("0 marks", style).x + space::SMALL);
    for (marks, (column, span)) in scene.layers.columns.iter().zip(spans).enumerate() {
        let shown = span.intersection(strip.x_range());
        let text = if is_crowded && marks > 0 && shown.span() < size::LARGE_CONTROL {
            marks.to_string()
        } else {
            words::counted(marks, "mark")
        };
        let half = ui.measure(&text, style).x / 2.0;
        let centre = shown.center().max(strip.left() + half).min(strip.right() - half);
        if span.intersects(strip.x_range())
            && centre - half > taken
            && column.boards.iter().any(|&board| ui.figures.reveals_layer(board))
        {
            taken = ui.text(pos2(centre, strip.center().y), Align2::CENTER_CENTER, &text, style).right() + space::SMALL;
        }
    }
}

fn moves(ui: &mut Ui, scene: &Scene, hovered: Option<Board>) {
    let (stage, figures, palette) = (ui.stage, ui.figures, ui.palette);
    let route = stage.watch().focus().route().unwrap_or_default();
    let picked: Vec<_> =
        [hovered, stage.watch().focus().layer().filter(|_| route.is_empty())].into_iter().flatten().collect();
    let boards = scene.layers.columns.iter().flat_map(|column| &column.boards);
    let backdrop: Vec<_> = boards.flat_map(|&board| ui.figures.ways_out(board)).collect();
    let is_muted = !picked.is_empty() || !route.is_empty();
    let width = (scene.card_size.y * 0.035).clamp(2.0, 5.0);
    let mut join =
        |from, to, width, colour| Some(layer_moves::curve(ui, scene.card(from)?, scene.card(to)?, width, colour));
    let mut letters = Vec::new();
    for is_taken in [false, true] {
        for layer_move in backdrop.iter().filter(|layer_move| layer_move.is_taken == is_taken) {
            let faded = match (is_taken, is_muted) {
                (false, _) => 0.84,
                (true, true) => 0.72,
                (true, false) => 0.1,
            };
            let middle = join(
                layer_move.from,
                layer_move.to,
                width,
                palette.mark(layer_move.play.mark).mix(palette.panel, faded),
            );
            letters.extend(middle.filter(|_| is_taken && !is_muted).map(|at| (at, layer_move.play.mark)));
        }
    }
    for layer_move in picked.into_iter().flat_map(|board| figures.ways(board)) {
        let middle = join(
            layer_move.from,
            layer_move.to,
            width * 1.6,
            palette.mark(layer_move.play.mark).mix(palette.panel, if layer_move.is_taken { 0.0 } else { 0.35 }),
        );
        letters.extend(middle.map(|at| (at, layer_move.play.mark)));
    }
    for pair in route.windows(2).filter(|pair| pair[0].board != pair[1].board) {
        join(pair[0].board, pair[1].board, width * 2.2, palette.win);
    }
    // Where moves cross, the first has the room.
    let mut lettered: Vec<Pos2> = Vec::new();
    for (at, mark) in letters {
        if lettered.iter().all(|other| other.distance(at) > text::SMALL) {
            layer_moves::letter(ui, at, mark);
            lettered.push(at);
        }
    }
}

/// The layers on the selected route, the selected and hovered ones, and Bessie on hers.
fn markers(ui: &mut Ui, scene: &Scene, hovered: Option<Board>) {
    let (stage, palette) = (ui.stage, ui.palette);
    let in_view = |board| scene.card(board).filter(|card| card.intersects(scene.viewport.room));
    let mut on_route: Vec<_> =
        stage.watch().focus().route().unwrap_or_default().iter().map(|state| state.board).collect();
    on_route.dedup();
    let others = [(hovered, palette.quiet), (current(ui), palette.text), (stage.watch().focus().layer(), palette.text)];
    for (board, colour) in on_route.into_iter().map(|board| (Some(board), palette.win)).chain(others) {
        if let Some(card) = board.and_then(in_view) {
            let width = (scene.card_size.y * 0.045).clamp(2.5, 6.0);
            ui.stroke(card.expand(width * 0.5), card.height() * layer_cards::RADIUS + width, width, colour);
        }
    }
    if let Some(card) = current(ui).and_then(in_view) {
        let side = (card.height() * 0.55).clamp(size::SMALL_CONTROL, size::TALL_ROW);
        ui.sprite(Rect::from_center_size(card.right_top(), Vec2::splat(side)), Sprite::Bessie);
    }
    if let Some(board) = hovered {
        ui.tooltip_below(scene.viewport.room, layer_moves::names(board, &ui.figures.ways(board)));
    }
}

fn bottom_strip(ui: &mut Ui, strip: Rect) {
    let (stage, palette) = (ui.stage, ui.palette);
    let mut strip = viewport::zoom_buttons(ui, strip.shrink2(vec2(space::SMALL, 0.0)));

    let has_gallery = stage.panels().has(Panel::Gallery) && stage.watch().focus().layer().is_none();
    if ui.interactive {
        strip = ui.button_at_end(strip, ("Gallery", Action::TogglePanels, Look::Option(has_gallery)));
    }
    if !has_gallery {
        gallery::count(ui, strip.expand2(vec2(0.0, space::SMALL)), Some("winning board"));
        strip.min.x += COUNT_WIDTH;
    }
    let items = if let Arrangement::Disc(_) = ui.figures.layers() {
        disc::swatches(ui)
    } else {
        let invented =
            (ui.lane.rules().is_mistake() && !ui.figures.are_hidden()).then_some(("invented", palette.wrong, true));
        [("an M move", palette.m, false), ("an O move", palette.o, false), ("a win", palette.win, true)]
            .into_iter()
            .chain(invented)
            .collect()
    };
    let width = items.len() as f32 * LEGEND_ITEM;
    if strip.width() > width {
        legend::swatches(ui, strip.with_min_x(strip.right() - width), &items);
    }
}

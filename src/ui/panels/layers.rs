//! The layers view: a card for each reached board, or where they are too many, a dot.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    board::{self, Tone},
    gallery, layer_moves,
};
use crate::{
    puzzle::{Board, State},
    stage::{Action, Layers, Panel, View, WatchAction, words},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Colour, Font, Grid, GridCell, Sprite},
        layout::{REST, Share::Fixed, rows},
        palette::Palette,
        style::{line, size, space, text},
        widgets::{
            Look, legend,
            tiles::{self, Ramp},
            viewport::{self, Viewport},
        },
    },
};

/// A card's width over its height.
const CARD_SHAPE: f32 = 2.05;
const LARGEST_CARD: f32 = 150.0;
/// The part of its slot that a card fills.
const CARD_FILL: f32 = 0.93;
/// A card's corners, as a part of its height.
const CARD_RADIUS: f32 = 0.12;
/// What the count takes of the strip below, and each item of the legend.
const COUNT_WIDTH: f32 = 600.0;
const LEGEND_ITEM: f32 = 152.0;
/// The least height of a card in pixels; smaller ones are dots.
const ROOM_FOR_CARD: f32 = 30.0;

struct Scene<'a> {
    layers: &'a Layers,
    viewport: Viewport,
    card_size: Vec2,
    shows_cards: bool,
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
        let [room, strip] = rows(inner, [REST, Fixed(size::SMALL_CONTROL)], space::TINY);
        let shows_cards = bare(ui, room);
        bottom_strip(ui, strip, shows_cards);
    }
}

/// With no banner, count or legend.
pub fn bare(ui: &mut Ui, room: Rect) -> bool {
    let stage = ui.stage;
    let [headings, room] = rows(room, [Fixed(space::HUGE), REST], space::TINY);
    let layers = ui.figures.layers();
    let viewport = Viewport::new(ui, View::Layers, room, room.size());
    let lane = layers.columns.first().map_or(1.0, |column| column.block.width());
    let slot = viewport.content.size() * vec2(lane, 1.0 / layers.rows() as f32);
    let height_at = |shape: f32| {
        (slot.x * CARD_FILL / shape).min(slot.y * CARD_FILL).min(LARGEST_CARD * stage.view().camera(View::Layers).zoom)
    };
    // Until it is zoomed in on, a phone's card has room only for its board.
    let is_narrow =
        ui.is_compact() && layers.are_few() && height_at(CARD_SHAPE) < size::SMALL_CONTROL.min(height_at(1.0));
    let shape = if is_narrow { 1.0 } else { CARD_SHAPE };
    let height = height_at(shape);
    let shows_cards = height * ui.scale >= ROOM_FOR_CARD || layers.are_few();
    let scene = Scene {
        layers,
        viewport,
        card_size: if shows_cards { vec2(height * shape, height) } else { slot },
        shows_cards,
    };
    let pointed = ui
        .pointer
        .filter(|&pointer| room.contains(pointer))
        .and_then(|pointer| layer_at(layers, &viewport, scene.card_size, pointer));
    let hovered = pointed.filter(|&board| ui.figures.reveals_layer(board));

    column_headings(ui, headings, &scene);
    let outer = ui.clip_to(room.expand(line::THIN));
    if shows_cards {
        moves(ui, &scene, hovered);
        cards(ui, &scene);
    } else {
        dots(ui, &scene);
        moves(ui, &scene, hovered);
    }
    ui.restore_clip(outer);
    let outer = ui.clip_to(room.expand2(vec2(space::MEDIUM, space::WIDE)));
    markers(ui, &scene, hovered);
    ui.restore_clip(outer);

    let on_enter = if stage.watch().focus().layer().is_some() { Action::Activate } else { Action::ToggleInspection };
    let (stage, lane, card_size) = (stage.clone(), ui.lane.index, scene.card_size);
    ui.offer(Hotspot::area(Role::Picture, "The layers", room, on_enter, move |gesture| match gesture.motion {
        Motion::Click => {
            let figures = stage.lanes().nth(lane)?.figures();
            let board = layer_at(figures.layers(), &viewport, card_size, gesture.at)
                .filter(|&board| figures.reveals_layer(board));
            Some(board.map_or(Action::Dismiss, |board| WatchAction::ShowLayer(board).into()))
        }
        _ => viewport.respond(gesture),
    }));
    viewport::way_back_out(ui, &viewport);
    shows_cards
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

/// The layer that Bessie is in, while there is a search or a replay to follow.
fn current(ui: &Ui) -> Option<Board> {
    Some(ui.pose.state.board).filter(|_| !ui.lane.is_done() || ui.stage.watch().focus().replay().is_some())
}

fn moves(ui: &mut Ui, scene: &Scene, hovered: Option<Board>) {
    let (stage, figures, palette) = (ui.stage, ui.figures, ui.palette);
    let route = stage.watch().focus().route().unwrap_or_default();
    let picked: Vec<_> =
        [hovered, stage.watch().focus().layer().filter(|_| route.is_empty())].into_iter().flatten().collect();
    let (backdrop, is_muted) = if scene.layers.are_few() {
        let boards = scene.layers.columns.iter().flat_map(|column| &column.boards);
        (boards.flat_map(|&board| ui.figures.ways_out(board)).collect(), !picked.is_empty() || !route.is_empty())
    } else {
        (current(ui).map_or(Vec::new(), |board| ui.figures.ways(board)), false)
    };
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

fn cards(ui: &mut Ui, scene: &Scene) {
    let (lane, figures, palette, room) = (ui.lane, ui.figures, ui.palette, scene.viewport.room);
    let mut shown = Vec::new();
    for column in scene.layers.columns.iter().filter(|column| scene.viewport.place(column.block).intersects(room)) {
        let cards = column.boards.iter().enumerate().map(|(index, &board)| {
            (board, Rect::from_center_size(scene.viewport.place(column.slot(index)).center(), scene.card_size))
        });
        let cards = cards.filter(|&(board, card)| card.intersects(room) && ui.figures.reveals_layer(board));
        shown.extend(cards.map(|(board, card)| (board, card, lane.has_reached(board))));
    }
    let (radius, border) = (scene.card_size.y * CARD_RADIUS, (scene.card_size.y * 0.028).clamp(1.5, 4.0));
    let is_true = |board| !figures.is_invented(board);
    for &(board, card, is_reached) in &shown {
        let edge = match (is_reached, is_true(board), board.wins()) {
            (false, ..) => palette.raised,
            (true, false, _) => palette.wrong,
            (true, true, true) => palette.win,
            (true, true, false) => palette.faint,
        };
        ui.fill(card, radius, edge);
        ui.fill(card.shrink(border), radius - border, palette.panel);
    }
    for &(board, card, is_reached) in &shown {
        let has_maze = scene.card_size.x > scene.card_size.y;
        let (left, right) =
            card.shrink(card.height() * 0.07).split_left_right_at_fraction(if has_maze { 0.5 } else { 1.0 });
        let tone = match (is_reached, is_true(board)) {
            (false, _) => Tone::Ahead,
            (true, true) => Tone::True,
            (true, false) => Tone::False,
        };
        board::toned(ui, left, board, tone);
        let is_visited = |cell| lane.has_visited(State { cell, board });
        if has_maze {
            tiles::thumbnail(ui, right, ui.stage.maze(), is_reached.then_some(&is_visited));
        }
    }
}

fn done_colour(palette: &Palette) -> Colour {
    palette.visited.mix(palette.hot, 0.25)
}

fn dots(ui: &mut Ui, scene: &Scene) {
    let (figures, palette, glow) = (ui.figures, ui.palette, ui.lane.glow());
    let wave = Ramp::new(done_colour(palette), palette.waiting, 1.0);
    let [unreached, win, wrong] =
        [palette.raised.mix(palette.chosen, 0.4), palette.win, palette.wrong].map(GridCell::filled);
    for column in &scene.layers.columns {
        let block = scene.viewport.place(column.block);
        let pitch = block.size() / vec2(column.lanes as f32, column.rows as f32);
        let gap =
            (pitch.min_elem() * ui.scale * 0.18).round().min((pitch.min_elem() * ui.scale - 2.0).max(0.0).floor())
                / ui.scale;
        let grid = Grid {
            origin: block.min,
            pitch,
            columns: column.lanes,
            rows: column.rows,
            gap,
            radius: (pitch.min_elem() - gap) * 0.35,
            outline: (0.0, palette.win),
        };
        ui.grid(&grid, |row, lane| {
            let Some(&board) = column.boards.get(lane * column.rows + row) else {
                return (GridCell::default(), None);
            };
            let fill = match glow(board) {
                _ if !figures.reveals_layer(board) => GridCell::default(),
                Some(_) if figures.is_invented(board) => wrong,
                Some(_) if board.wins() => win,
                Some(glow) => wave.at(glow),
                None => unreached,
            };
            (fill, None)
        });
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
            ui.stroke(
                card.expand(if scene.shows_cards { width * 0.5 } else { width * 1.6 }),
                card.height() * CARD_RADIUS + width,
                width,
                colour,
            );
        }
    }
    if let Some(card) = current(ui).and_then(in_view) {
        let side = (card.height() * 0.55).clamp(size::SMALL_CONTROL, size::TALL_ROW);
        ui.sprite(
            Rect::from_center_size(
                card.right_top() + if scene.shows_cards { Vec2::ZERO } else { vec2(space::LARGE, -space::LARGE) },
                Vec2::splat(side),
            ),
            Sprite::Bessie,
        );
    }
    if let Some(board) = hovered {
        let ways = layer_moves::names(board, &ui.figures.ways(board));
        let text = if scene.shows_cards {
            ways
        } else {
            format!("{}  ·  {ways}", board.rows().map(|row| row.replace('.', "·")).join(" / "))
        };
        ui.tooltip_below(scene.viewport.room, text);
    }
}

fn bottom_strip(ui: &mut Ui, strip: Rect, shows_cards: bool) {
    let (stage, palette) = (ui.stage, ui.palette);
    let mut strip = viewport::zoom_buttons(ui, strip.shrink2(vec2(space::SMALL, 0.0)));

    let has_gallery = stage.panels().has(Panel::Gallery) && stage.watch().focus().layer().is_none();
    if ui.interactive {
        strip = ui.button_at_end(strip, ("Gallery", Action::TogglePanels, Look::Option(has_gallery)));
    }
    if !has_gallery {
        gallery::count(ui, strip.expand2(vec2(0.0, space::SMALL)), " winning boards");
        strip.min.x += COUNT_WIDTH;
    }
    let items = match shows_cards {
        true => [("an M move", palette.m, false), ("an O move", palette.o, false), ("a win", palette.win, true)],
        false => [
            ("being searched", palette.waiting, false),
            ("done", done_colour(palette), false),
            ("a win", palette.win, false),
        ],
    };
    let invented = (ui.lane.rules().is_mistake() && ui.figures.wins().is_some()).then_some((
        "invented",
        palette.wrong,
        shows_cards,
    ));
    let items: Vec<_> = items.into_iter().chain(invented).collect();
    let width = items.len() as f32 * LEGEND_ITEM;
    if strip.width() > width {
        legend::swatches(ui, strip.with_min_x(strip.right() - width), &items);
    }
}

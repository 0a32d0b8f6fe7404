//! The disc: a dot for each layer of a large level. Zoomed in on, the dots become boards, and those cards.

use emath::{Align2, Pos2, Rect, Vec2, pos2, vec2};

use super::{
    board::{self, Tone},
    layer_cards, layer_moves,
};
use crate::{
    puzzle::Board,
    stage::{Action, Arrangement, Disc, LayerProgress, View, WatchAction},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Colour, Font, GridCell, Sprite},
        layout::{REST, Share::Fixed, rows, square_in},
        palette::Palette,
        style::{line, radius, size, space, text},
        widgets::{
            legend::{self, Swatch},
            viewport::{self, Viewport},
        },
    },
};

/// The pixels in a pitch from which a layer is its board, and from which it is a card.
const ROOM_FOR_BOARD: f32 = 24.0;
const ROOM_FOR_CARD: f32 = 110.0;
/// In pitches. Neither touches its neighbour, whichever way that lies.
const BOARD_SIDE: f32 = 0.68;
const CARD: Vec2 = vec2(0.88, 0.43);
/// The steps of a dot's shade, and of its glow.
const SHADES: usize = 12;
const GLOWS: usize = 8;
/// The board under the pointer is shown in a corner, in this part of the disc's width.
const CORNER_SHARE: f32 = 0.13;

#[derive(Clone, Copy)]
struct Scene<'a> {
    disc: &'a Disc,
    viewport: Viewport,
    pitch: f32,
}

impl Scene<'_> {
    fn point(&self, board: Board) -> Option<Pos2> {
        Some(self.viewport.content.center() + self.disc.place(board)? * self.pitch)
    }
}

fn board_at(disc: &Disc, viewport: &Viewport, point: Pos2) -> Option<Board> {
    disc.at((viewport.part_at(point) - pos2(0.5, 0.5)) * disc.radius * 2.0)
}

/// Beside the maze.
pub fn draw(ui: &mut Ui, panel: Rect) {
    let mut room = panel.shrink(space::SMALL);
    if ui.is_compact() {
        room = legend::mistake_banner(ui, room);
    }
    if !ui.is_compact() || room.height() > room.width() + size::ICON {
        let strip;
        [room, strip] = rows(room, [REST, Fixed(size::SMALL_CONTROL)], 0.0);
        legend::centred(ui, strip, &swatches(ui));
    }
    if !ui.is_compact() {
        // The disc leaves its corners free.
        let note = ui.lane.distance().map(|distance| format!("distance {distance}")).unwrap_or_default();
        let below = ui.heading(panel, "Every layer", &note);
        let is_zoomed = ui.stage.view().camera(View::Layers).zoom > 1.0;
        room.min.y = if is_zoomed { below.top() } else { room.top() + space::LARGE };
    }
    if let Arrangement::Disc(disc) = ui.figures.layers() {
        picture(ui, room, disc);
    }
}

pub fn swatches(ui: &Ui) -> Vec<Swatch> {
    let palette = ui.palette;
    let invented =
        (ui.lane.rules().is_mistake() && !ui.figures.are_hidden()).then_some(("invented", palette.wrong, false));
    let shades = [("now", shade(palette, 1.0, 1.0)), ("searched", shade(palette, 1.0, 0.0)), ("a win", palette.win)];
    shades.map(|(meaning, colour)| (meaning, colour, false)).into_iter().chain(invented).collect()
}

/// With no heading or legend.
pub fn picture(ui: &mut Ui, room: Rect, disc: Option<&Disc>) {
    let Some(disc) = disc else {
        let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(room.width(), 3).centred();
        ui.text(room.center(), Align2::CENTER_CENTER, "Putting the layers in order…", style);
        return;
    };
    let viewport = Viewport::new(ui, View::Layers, room, square_in(room.shrink(space::TINY)).size().max(Vec2::ZERO));
    let scene = Scene { disc, viewport, pitch: viewport.content.width() / (disc.radius * 2.0) };
    let pointed =
        ui.pointer.filter(|&pointer| room.contains(pointer)).and_then(|pointer| board_at(disc, &viewport, pointer));
    let hovered = pointed.filter(|&board| ui.figures.reveals_layer(board));
    let outer = ui.clip_to(room);
    if scene.pitch * ui.scale < ROOM_FOR_BOARD {
        let (progress, colours, figures) = (ui.figures.progress_of_layers(), Colours::new(ui.palette), ui.figures);
        let may_invent = ui.lane.rules().is_mistake();
        let look = |board| {
            progress(board).map_or(GridCell::default(), |progress| {
                colours.of(board, progress, may_invent && figures.is_invented(board))
            })
        };
        ui.dots(disc, viewport.content.center(), scene.pitch, look);
    } else {
        boards(ui, scene);
    }
    number_rings(ui, scene);
    markers(ui, scene, hovered);
    ui.restore_clip(outer);
    if let Some(board) = hovered {
        name(ui, scene, board);
    }
    respond(ui, viewport);
}

fn shade(palette: &Palette, share: f32, glow: f32) -> Colour {
    palette.cool.mix(palette.visited, 0.6).mix(palette.searched, share).mix(palette.glow, glow)
}

struct Colours {
    shades: [[GridCell; GLOWS + 1]; SHADES + 1],
    unreached: GridCell,
    win: GridCell,
    wrong: GridCell,
}

impl Colours {
    fn new(palette: &Palette) -> Self {
        let cell = |step: usize, glow: usize| {
            GridCell::filled(shade(palette, step as f32 / SHADES as f32, glow as f32 / GLOWS as f32))
        };
        let [unreached, win, wrong] = [palette.raised, palette.win, palette.wrong].map(GridCell::filled);
        Self { shades: std::array::from_fn(|step| std::array::from_fn(|glow| cell(step, glow))), unreached, win, wrong }
    }

    #[inline]
    fn of(&self, board: Board, LayerProgress { share, lately }: LayerProgress, is_invented: bool) -> GridCell {
        match share {
            0.0 => self.unreached,
            _ if is_invented => self.wrong,
            _ if board.wins() => self.win,
            _ => self.shades[(share * SHADES as f32) as usize][(glow(lately) * GLOWS as f32) as usize],
        }
    }
}

/// Breadth-first search does only a little of each layer at a time, and that must show too.
fn glow(lately: f32) -> f32 {
    (lately * 6.0).clamp(0.0, 1.0)
}

fn boards(ui: &mut Ui, scene: Scene) {
    let (progress, palette, figures) = (ui.figures.progress_of_layers(), ui.palette, ui.figures);
    let (centre, in_view) = (scene.viewport.content.center(), scene.viewport.room.expand(scene.pitch));
    let points = scene.disc.dots.iter().map(|&(board, place)| (board, centre + place * scene.pitch));
    let shown: Vec<_> = points
        .filter(|&(_, point)| in_view.contains(point))
        .filter_map(|(board, point)| Some((board, point, progress(board)?)))
        .collect();
    if scene.pitch * ui.scale >= ROOM_FOR_CARD {
        let cards = shown.iter().map(|&(board, point, _)| (board, Rect::from_center_size(point, CARD * scene.pitch)));
        return layer_cards::draw(ui, &cards.collect::<Vec<_>>());
    }
    // Each keeps its dot's shade as a rim.
    let side = Vec2::splat(scene.pitch * BOARD_SIDE);
    for &(board, point, LayerProgress { share, lately }) in shown.iter().filter(|(.., progress)| progress.share > 0.0) {
        let colour = match board.wins() {
            _ if figures.is_invented(board) => palette.wrong,
            true => palette.win,
            false => shade(palette, share, glow(lately)),
        };
        ui.fill(Rect::from_center_size(point, side), side.x * 0.14, colour);
    }
    for &(board, point, progress) in &shown {
        let tone = if progress.share == 0.0 {
            Tone::Ahead
        } else if figures.is_invented(board) {
            Tone::False
        } else {
            Tone::True
        };
        board::toned(ui, Rect::from_center_size(point, side * 0.9), board, tone);
    }
}

/// In the slot at the top, where there is room.
fn number_rings(ui: &mut Ui, scene: Scene) {
    let (style, mut taken) = (ui.quiet_style(Font::Strong, text::SMALL), f32::MIN);
    if scene.disc.slot * scene.pitch < space::SMALL || ui.figures.are_hidden() {
        return;
    }
    let panel = std::mem::replace(&mut ui.panel, "rulers");
    for (marks, ring) in scene.disc.rings.iter().enumerate().skip(1).rev() {
        let at = scene.viewport.content.center() - vec2(0.0, ring.center() * scene.pitch);
        let is_clear = at.y > taken && ring.center() * scene.pitch > text::SMALL && ring.span() > 0.0;
        if is_clear && scene.viewport.room.shrink(space::MEDIUM).contains(at) {
            taken = ui.text(at, Align2::CENTER_CENTER, &marks.to_string(), style).center().y + text::SMALL;
        }
    }
    ui.panel = panel;
}

/// The selected route, the moves of the selected and the hovered layer, and Bessie beside hers.
fn markers(ui: &mut Ui, scene: Scene, hovered: Option<Board>) {
    let (focus, palette) = (ui.stage.watch().focus(), ui.palette);
    let mut route: Vec<_> =
        focus.route().unwrap_or_default().iter().filter_map(|state| scene.point(state.board)).collect();
    route.dedup();
    let reach = (scene.pitch * 0.56).max(space::SMALL);
    for (width, colour) in [(line::THICK * 2.6, palette.panel), (line::THICK, palette.text)] {
        route.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, colour));
    }
    route.iter().for_each(|&point| ring(ui, point, reach, palette.text));
    for board in hovered.into_iter().chain(focus.layer().filter(|_| route.is_empty())) {
        for way in ui.figures.ways(board) {
            if let (Some(from), Some(to)) = (scene.point(way.from), scene.point(way.to)) {
                let along = (to - from).normalized() * reach;
                ui.line(from + along, to - along, line::THIN, palette.mark(way.play.mark));
                layer_moves::letter(ui, from.lerp(to, if way.from == board { 0.8 } else { 0.2 }), way.play.mark);
            }
        }
        scene.point(board).into_iter().for_each(|point| ring(ui, point, reach, palette.text));
    }
    if let Some(point) = layer_cards::current(ui).and_then(|board| scene.point(board)) {
        let side = (scene.viewport.room.size().min_elem() * 0.07).clamp(size::ICON, size::ROW);
        // On the inner side, where there is always room.
        let inwards = (scene.viewport.room.center() - point).normalized();
        let way = if inwards == Vec2::ZERO { Vec2::UP } else { inwards };
        ring(ui, point, reach, palette.text);
        ui.sprite(Rect::from_center_size(point + way * (reach + side * 0.55), Vec2::splat(side)), Sprite::Bessie);
    }
}

/// It has an edge, to stand out from any dots.
fn ring(ui: &mut Ui, centre: Pos2, reach: f32, colour: Colour) {
    let (rect, edge) = (Rect::from_center_size(centre, Vec2::splat(reach * 2.0)), ui.palette.panel);
    ui.stroke(rect.expand(line::THIN), reach + line::THIN, line::THICK + line::THIN * 2.0, edge);
    ui.stroke(rect, reach, line::THICK, colour);
}

fn name(ui: &mut Ui, scene: Scene, board: Board) {
    let (room, palette) = (scene.viewport.room, ui.palette);
    let side = (room.size().min_elem() * CORNER_SHARE).max(size::CONTROL);
    let corner = Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(side), room.shrink(space::SMALL));
    ui.card(corner.expand(space::TINY), radius::CONTROL, palette.faint, palette.panel);
    board::small(ui, corner, board);
    let rows = board.rows().map(|row| row.replace('.', "·")).join(" / ");
    ui.tooltip_below(room, format!("{rows}  ·  {}", layer_moves::counts(board, &ui.figures.ways(board))));
}

fn respond(ui: &mut Ui, viewport: Viewport) {
    let (stage, lane) = (ui.stage.clone(), ui.lane.index);
    let on_enter = match stage.watch().focus().layer() {
        Some(_) => Action::Activate,
        None => WatchAction::ShowLayer(ui.pose.state.board).into(),
    };
    ui.offer(Hotspot::area(Role::Picture, "The layers", viewport.room, on_enter, move |gesture| {
        let figures = stage.lanes().nth(lane)?.figures();
        let (Motion::Click, Arrangement::Disc(Some(disc))) = (gesture.motion, figures.layers()) else {
            return viewport.respond(gesture);
        };
        let board = board_at(disc, &viewport, gesture.at).filter(|&board| figures.reveals_layer(board));
        Some(board.map_or(Action::Dismiss, |board| WatchAction::ShowLayer(board).into()))
    }));
    viewport::way_back_out(ui, &viewport);
}

//! The disc: a round picture of a large level, with a dot for each layer. As the user zooms in, each dot becomes its
//! board, and then a card with the board and its copy of the maze.

use emath::{Align, Align2, Pos2, Rect, Vec2, lerp, pos2, vec2};

use super::{
    board::{self, Tone},
    layer_cards, layer_moves,
};
use crate::{
    puzzle::Board,
    stage::{Action, Arrangement, CameraKind, Disc, LayerProgress, WatchAction},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Colour, Font, GridCell, Sprite},
        layout::{REST, Share::Fixed, rows, square_in},
        movement::Whereabouts,
        palette::Palette,
        panel::Panel,
        style::{line, radius, size, space, text},
        widgets::{
            legend::{self, Entry, Swatch},
            viewport::{self, Viewport},
        },
    },
};

/// The minimum spacing of the chart's dots, in pixels, at which each dot is replaced by the board that it stands for.
const ROOM_FOR_BOARD: f32 = 24.0;
/// The minimum spacing of the chart's dots, in pixels, at which each dot is replaced by a card that shows its board and
/// a thumbnail of the maze.
const ROOM_FOR_CARD: f32 = 110.0;
/// The size of a board drawn in place of a chart's dot, as a fraction of the dot spacing. It is small enough that
/// neighbours never overlap.
const BOARD_SIDE: f32 = 0.68;
/// The width and height of a card drawn in place of a chart's dot, as fractions of the dot spacing. They are small
/// enough that neighbours never overlap.
const CARD: Vec2 = vec2(0.88, 0.43);
/// The number of steps in the colour scale that shows what fraction of a board's states the search has visited.
const SHADES: usize = 12;
/// The shade of a dot whose board has only just been reached, from 0 for an unreached dot to 1 for a searched one.
const FIRST_SHADE: f32 = 0.35;
/// The number of brightness steps in the glow that marks a board whose states the search has just visited.
const GLOWS: usize = 8;
/// The size of the preview of the hovered board, as a fraction of the chart's shorter side.
const CORNER_SHARE: f32 = 0.13;

/// The disc chart, which has one dot for each reachable board, with its position and scale on screen.
#[derive(Clone, Copy)]
struct PlacedDisc<'a> {
    disc: &'a Disc,
    viewport: Viewport,
    /// The distance between neighbouring dots, in layout units.
    pitch: f32,
}

impl PlacedDisc<'_> {
    /// Returns the screen position of the dot that stands for `board`, or `None` if the chart has no such dot.
    fn point(&self, board: Board) -> Option<Pos2> {
        Some(self.viewport.content.center() + self.disc.place(board)? * self.pitch)
    }
}

/// Returns the board whose dot lies under `point` on screen, if there is one.
fn board_at(disc: &Disc, viewport: &Viewport, point: Pos2) -> Option<Board> {
    disc.at((viewport.part_at(point) - pos2(0.5, 0.5)) * disc.radius * 2.0)
}

/// The panel beside the maze that shows the disc chart, which has one dot for each reachable board, with a heading and
/// a legend.
pub static PANEL: Panel = Panel::picture("disc", beside_maze);
/// The panel that shows the disc chart, which has one dot for each reachable board, in place of the maze. It also shows
/// the warning banner of a deliberately buggy search.
pub static ALONE: Panel = Panel::picture("disc", alone);

fn beside_maze(ui: &mut Ui, panel: Rect) {
    let mut room = above_legend(ui, panel.shrink(space::SMALL));
    let note = ui.lane.distance().map(|distance| format!("distance {distance}")).unwrap_or_default();
    let below = ui.heading(panel, "Every board", &note);
    // Until it is zoomed in on, the disc leaves its corners free, so it can reach up beside the heading.
    let is_zoomed = ui.stage.display().camera(CameraKind::Layers).zoom > 1.0;
    room.min.y = if is_zoomed { below.top() } else { room.top() + space::LARGE };
    if let Arrangement::Disc(disc) = ui.results.layers() {
        picture(ui, room, disc);
    }
}

fn alone(ui: &mut Ui, panel: Rect) {
    let mut room = legend::mistake_banner(ui, panel.shrink(space::SMALL));
    if room.height() > room.width() + size::ICON {
        room = above_legend(ui, room);
    }
    if let Arrangement::Disc(disc) = ui.results.layers() {
        picture(ui, room, disc);
    }
}

/// Draws the chart's colour legend at the bottom of `room`, and returns the rectangle that is left above it.
fn above_legend(ui: &mut Ui, room: Rect) -> Rect {
    let [above, strip] = rows(room, [REST, Fixed(size::SMALL_CONTROL)], 0.0);
    legend::aligned(ui, strip, Align::Center, &legend_entries(ui));
    above
}

/// Returns the legend entries for the colours of the disc chart, which has one dot for each reachable board.
pub fn legend_entries(ui: &Ui) -> Vec<Entry> {
    let palette = ui.palette;
    let shades = [("now", shade(palette, 1.0, 1.0)), ("searched", shade(palette, 1.0, 0.0)), ("a win", palette.win)];
    let mut entries = Vec::from(shades.map(|(meaning, colour)| (meaning, Swatch::Filled(colour))));
    if ui.lane.rules().is_mistake() && !ui.results.are_hidden() {
        entries.push(("invented", Swatch::Filled(palette.wrong)));
    }
    entries.push(("rings count letters", Swatch::Rings));
    entries
}

/// Draws the disc chart, which has one dot for each reachable board, with no heading or legend. If `disc` is `None`, it
/// draws a message that the chart is being prepared.
pub fn picture(ui: &mut Ui, room: Rect, disc: Option<&Disc>) {
    let Some(disc) = disc else {
        let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(room.width(), 3).centred();
        ui.text(room.center(), Align2::CENTER_CENTER, "Putting the boards in order…", style);
        return;
    };
    let viewport =
        Viewport::new(ui, CameraKind::Layers, room, square_in(room.shrink(space::TINY)).size().max(Vec2::ZERO));
    let placed = PlacedDisc { disc, viewport, pitch: viewport.content.width() / (disc.radius * 2.0) };
    ui.landmarks.boards.push(Whereabouts::Disc { centre: viewport.content.center(), pitch: placed.pitch });
    let pointed =
        ui.pointer.filter(|&pointer| room.contains(pointer)).and_then(|pointer| board_at(disc, &viewport, pointer));
    let hovered = pointed.filter(|&board| ui.results.reveals_layer(board));
    let outer = ui.clip_to(room);
    if placed.pitch * ui.scale < ROOM_FOR_BOARD {
        dots(ui, disc, viewport.content.center(), placed.pitch, |_| 1.0);
    } else {
        boards(ui, placed);
    }
    number_rings(ui, placed);
    markers(ui, placed, hovered);
    ui.restore_clip(outer);
    if let Some(board) = hovered {
        describe_hovered(ui, placed, board);
    }
    offer_hotspot(ui, viewport);
}

/// Returns the colour of the dot that stands for a board. `share` is the fraction of that board's states that have been
/// visited, and `glow` is the brightness of the dot's highlight, from 0 to 1.
fn shade(palette: &Palette, share: f32, glow: f32) -> Colour {
    palette.raised.mix(palette.searched, lerp(FIRST_SHADE..=1.0, share)).mix(palette.glow, glow)
}

/// A look-up table of every colour that a dot in the chart of reachable boards can have.
#[derive(Clone)]
struct Colours {
    shades: [[GridCell; GLOWS + 1]; SHADES + 1],
    unreached: GridCell,
    win: GridCell,
    wrong: GridCell,
}

impl Colours {
    /// Works out the colours, mixed with the panel's so that they have only `strength` of their own, from 0 to 1.
    fn new(palette: &Palette, strength: f32) -> Self {
        let filled = |colour| GridCell::filled(palette.panel.mix(colour, strength));
        let cell =
            |step: usize, glow: usize| filled(shade(palette, step as f32 / SHADES as f32, glow as f32 / GLOWS as f32));
        let [unreached, win, wrong] = [palette.raised, palette.win, palette.wrong].map(filled);
        Self { shades: std::array::from_fn(|step| std::array::from_fn(|glow| cell(step, glow))), unreached, win, wrong }
    }

    #[inline]
    fn of(&self, board: Board, LayerProgress { share, lately }: LayerProgress, is_invented: bool) -> GridCell {
        match share {
            0.0 => self.unreached,
            _ if is_invented => self.wrong,
            _ if board.wins() => self.win,
            _ => {
                self.shades[usize::from((share * SHADES as f32) as u8)]
                    [usize::from((glow(lately) * GLOWS as f32) as u8)]
            }
        }
    }
}

/// Returns how brightly a board's dot glows, from 0 to 1, given the fraction of its states that were visited recently.
/// Small fractions are amplified, because breadth-first search visits only a few of each board's states at a time.
fn glow(lately: f32) -> f32 {
    (lately * 6.0).clamp(0.0, 1.0)
}

/// Draws each visible dot of the zoomed-in chart as the board that it stands for. At a higher zoom, each is a card that
/// also has a thumbnail of the maze.
fn boards(ui: &mut Ui, placed: PlacedDisc) {
    let (progress, palette, results) = (ui.results.progress_of_layers(), ui.palette, ui.results);
    let (centre, in_view) = (placed.viewport.content.center(), placed.viewport.room.expand(placed.pitch));
    let points = placed.disc.dots.iter().map(|&(board, place)| (board, centre + place * placed.pitch));
    let shown: Vec<_> = points
        .filter(|&(_, point)| in_view.contains(point))
        .filter_map(|(board, point)| Some((board, point, progress.of(board)?)))
        .collect();
    if placed.pitch * ui.scale >= ROOM_FOR_CARD {
        let cards = shown.iter().map(|&(board, point, _)| (board, Rect::from_center_size(point, CARD * placed.pitch)));
        return layer_cards::draw(ui, &cards.collect::<Vec<_>>());
    }
    // Each board keeps its dot's colour as a rim.
    let side = Vec2::splat(placed.pitch * BOARD_SIDE);
    for &(board, point, LayerProgress { share, lately }) in shown.iter().filter(|(.., progress)| progress.share > 0.0) {
        let colour = match board.wins() {
            _ if results.is_invented(board) => palette.wrong,
            true => palette.win,
            false => shade(palette, share, glow(lately)),
        };
        ui.fill(Rect::from_center_size(point, side), side.x * 0.14, colour);
    }
    for &(board, point, progress) in &shown {
        let tone = if progress.share == 0.0 {
            Tone::NotReached
        } else if results.is_invented(board) {
            Tone::Invented
        } else {
            Tone::Normal
        };
        board::draw_with_tone(ui, Rect::from_center_size(point, side * 0.9), board, tone);
    }
}

/// Labels each ring of dots in the chart with the number of filled squares that its boards have. Labels that do not fit
/// are left out.
fn number_rings(ui: &mut Ui, placed: PlacedDisc) {
    let (style, mut taken) = (ui.quiet_style(Font::Strong, text::SMALL), f32::MIN);
    if placed.disc.slot * placed.pitch < space::SMALL || ui.results.are_hidden() {
        return;
    }
    let panel = std::mem::replace(&mut ui.panel, "rulers");
    for (marks, ring) in placed.disc.rings.iter().enumerate().skip(1).rev() {
        let at = placed.viewport.content.center() - vec2(0.0, ring.center() * placed.pitch);
        let is_clear = at.y > taken && ring.center() * placed.pitch > text::SMALL && ring.span() > 0.0;
        if is_clear && placed.viewport.room.shrink(space::MEDIUM).contains(at) {
            taken = ui.text(at, Align2::CENTER_CENTER, &marks.to_string(), style).center().y + text::SMALL;
        }
    }
    ui.panel = panel;
}

/// Draws the highlights on the chart that has a dot for each board: a line through the selected route's boards, lines
/// for the transitions into and out of the selected and hovered boards, and the cow icon at the current board.
fn markers(ui: &mut Ui, placed: PlacedDisc, hovered: Option<Board>) {
    let (focus, palette) = (ui.stage.watch().focus(), ui.palette);
    let mut route: Vec<_> =
        focus.route().unwrap_or_default().iter().filter_map(|state| placed.point(state.board)).collect();
    route.dedup();
    let reach = (placed.pitch * 0.56).max(space::SMALL);
    for (width, colour) in [(line::THICK * 2.6, palette.panel), (line::THICK, palette.text)] {
        route.windows(2).for_each(|pair| ui.line(pair[0], pair[1], width, colour));
    }
    route.iter().for_each(|&point| ring(ui, point, reach, palette.text));
    let selected = if route.is_empty() { focus.layer() } else { None };
    for board in [hovered, selected].into_iter().flatten() {
        for way in ui.results.ways(board) {
            if let (Some(from), Some(to)) = (placed.point(way.from), placed.point(way.to)) {
                let along = (to - from).normalized() * reach;
                ui.line(from + along, to - along, line::THIN, palette.mark(way.play.mark));
                layer_moves::letter(ui, from.lerp(to, if way.from == board { 0.8 } else { 0.2 }), way.play.mark);
            }
        }
        if let Some(point) = placed.point(board) {
            ring(ui, point, reach, palette.text);
        }
    }
    if let Some(point) = layer_cards::current(ui).and_then(|board| placed.point(board)) {
        let side = (placed.viewport.room.size().min_elem() * 0.07).clamp(size::ICON, size::ROW);
        // Bessie goes on the side towards the centre, where there is always room.
        let inwards = (placed.viewport.room.center() - point).normalized();
        let way = if inwards == Vec2::ZERO { Vec2::UP } else { inwards };
        ring(ui, point, reach, palette.text);
        ui.sprite(Rect::from_center_size(point + way * (reach + side * 0.55), Vec2::splat(side)), Sprite::Bessie);
    }
}

/// Draws a circle of radius `reach`, with an edge in the panel's colour so that it stands out from the dots.
fn ring(ui: &mut Ui, centre: Pos2, reach: f32, colour: Colour) {
    let (rect, edge) = (Rect::from_center_size(centre, Vec2::splat(reach * 2.0)), ui.palette.panel);
    ui.stroke(rect.expand(line::THIN), reach + line::THIN, line::THICK + line::THIN * 2.0, edge);
    ui.stroke(rect, reach, line::THICK, colour);
}

/// Draws a preview of the hovered `board` in a corner of the chart, and a tooltip that says how many transitions lead
/// into and out of it.
fn describe_hovered(ui: &mut Ui, placed: PlacedDisc, board: Board) {
    let (room, palette) = (placed.viewport.room, ui.palette);
    let side = (room.size().min_elem() * CORNER_SHARE).max(size::CONTROL);
    let corner = Align2::LEFT_BOTTOM.align_size_within_rect(Vec2::splat(side), room.shrink(space::SMALL));
    ui.card(corner.expand(space::TINY), radius::CONTROL, palette.faint, palette.panel);
    board::small(ui, corner, board);
    let rows = board.rows().map(|row| row.replace('.', "·")).join(" / ");
    ui.tooltip_below(room, format!("{rows}  ·  {}", layer_moves::counts(board, &ui.results.ways(board))));
}

/// Registers the input handler for the chart of boards: a click selects a dot's board, and other gestures pan and zoom.
fn offer_hotspot(ui: &mut Ui, viewport: Viewport) {
    let (stage, lane) = (ui.stage.clone(), ui.lane.index);
    let on_enter = match stage.watch().focus().layer() {
        Some(_) => Action::Activate,
        None => WatchAction::ShowLayer(ui.pose.state.board).into(),
    };
    ui.offer(Hotspot::area(Role::Picture, "The copies of the maze", viewport.room, on_enter, move |gesture| {
        let results = stage.lanes().nth(lane)?.results();
        let (Motion::Click, Arrangement::Disc(Some(disc))) = (gesture.motion, results.layers()) else {
            return viewport.respond(gesture);
        };
        let board = board_at(disc, &viewport, gesture.at).filter(|&board| results.reveals_layer(board));
        Some(board.map_or(Action::Dismiss, |board| WatchAction::ShowLayer(board).into()))
    }));
    viewport::zoom_to_fit_button(ui, &viewport);
}

/// Draws the disc's dots, `pitch` apart round `centre`. `strength` says how far the ring of boards with a given number of
/// letters stands out from the panel, from 0 to 1.
pub fn dots(ui: &mut Ui, disc: &Disc, centre: Pos2, pitch: f32, strength: impl Fn(usize) -> f32) {
    if ui.is_hidden() {
        return;
    }
    let (progress, results, palette) = (ui.results.progress_of_layers(), ui.results, ui.palette);
    let (may_invent, whole) = (ui.lane.rules().is_mistake(), Colours::new(palette, 1.0));
    let of_ring = |letters| match strength(letters) {
        ..=0.0 => None,
        1.0.. => Some(whole.clone()),
        strength => Some(Colours::new(palette, strength)),
    };
    let rings: Vec<_> = (0..disc.rings.len()).map(of_ring).collect();
    let look = |board: Board| {
        let colours = rings[board.marks()].as_ref()?;
        Some(colours.of(board, progress.of(board)?, may_invent && results.is_invented(board)))
    };
    ui.dots(disc, centre, pitch, |board| look(board).unwrap_or_default());
}

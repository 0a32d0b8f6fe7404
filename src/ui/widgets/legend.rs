//! What the colours of the maze mean, and the banners above it.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    puzzle::Board,
    solver::Algorithm,
    stage::{Action, WatchAction, words},
    ui::{
        Ui,
        canvas::{Colour, Font, Grid, Icon, Style},
        layout::{REST, Share::Fixed, columns, rows},
        panels::{board, layer_moves, maze::Shading},
        style::{line, radius, size, space, text},
        widgets::{Look, tiles::Ramp},
    },
};

const SWATCH: f32 = text::BODY;
/// A narrower banner has its button under it.
const ROOM_FOR_BUTTON: f32 = 560.0;
/// The side of a layer's board in its banner.
const BANNER_BOARD: f32 = 104.0;

pub fn draw(ui: &mut Ui, strip: Rect, shading: &Shading) {
    let palette = ui.palette;
    let waiting = if ui.lane.algorithm() == Algorithm::Dfs { "on the stack" } else { "in the queue" };
    let items = match shading {
        Shading::Plain => return,
        Shading::Region(_) => vec![("flooded once", palette.flooded, false), ("an exit", palette.text, true)],
        Shading::Heat(boards, top) => return heat(ui, strip, boards.iter().copied().fold(1, u16::max), *top),
        Shading::Layer(_) => {
            vec![("visited with this board", palette.visited, false), (waiting, palette.waiting, true)]
        }
        Shading::Reach => vec![("out of reach", palette.chosen, false)],
    };
    swatches(ui, strip, &items);
}

/// A meaning, its colour, and whether that is an outline.
pub type Swatch = (&'static str, Colour, bool);

/// As many of them as fit, in the middle of a strip.
pub fn centred(ui: &mut Ui, strip: Rect, mut items: &[Swatch]) {
    let style = ui.quiet_style(Font::Regular, text::SMALL);
    while let [fewer @ .., _] = items {
        let width =
            items.iter().map(|item| SWATCH + space::SMALL + ui.measure(item.0, style).x + space::WIDE).sum::<f32>()
                - space::WIDE;
        if width < strip.width() {
            return swatches(ui, strip.with_min_x(strip.center().x - width / 2.0), items);
        }
        items = fewer;
    }
}

pub fn swatches(ui: &mut Ui, mut strip: Rect, items: &[Swatch]) {
    for &(meaning, colour, is_outline) in items {
        let swatch = Rect::from_center_size(strip.left_center() + vec2(SWATCH / 2.0, 0.0), Vec2::splat(SWATCH));
        if is_outline {
            ui.stroke(swatch, radius::SMALL, line::THICK, colour);
        } else {
            ui.fill(swatch, radius::SMALL, colour);
        }
        let style = ui.quiet_style(Font::Regular, text::SMALL).within(strip.width() - SWATCH - space::SMALL);
        strip.min.x =
            ui.fitted(swatch.right_center() + vec2(space::SMALL, 0.0), Align2::LEFT_CENTER, meaning, style).right()
                + space::WIDE;
    }
}

/// It ends at the hottest cell, which may be short of the top of the scale.
fn heat(ui: &mut Ui, strip: Rect, most: u16, top: u16) {
    const STEPS: usize = 24;
    const STEP_WIDTH: f32 = 6.0;
    let style = ui.quiet_style(Font::Regular, text::SMALL).tabular();
    let words = ui.text(strip.left_center(), Align2::LEFT_CENTER, "Boards per cell:  1", style);
    let origin = pos2(words.right() + space::SMALL, strip.center().y - space::LARGE / 2.0);
    let bar = Grid {
        origin,
        pitch: vec2(STEP_WIDTH, space::LARGE),
        columns: STEPS,
        rows: 1,
        gap: 0.0,
        radius: 0.0,
        outline: (0.0, style.colour),
    };
    let (ramp, hottest) = (Ramp::heat(ui.palette), f32::from(most - 1) / f32::from(top - 1));
    ui.grid(&bar, |_, step| (ramp.at(step as f32 / (STEPS - 1) as f32 * hottest), None));
    ui.text(
        bar.rect().right_center() + vec2(space::SMALL, 0.0),
        Align2::LEFT_CENTER,
        &words::grouped(most.into()),
        style,
    );
}

/// Says that the search on show is wrong, if it is. Gives the room below.
pub fn mistake_banner(ui: &mut Ui, room: Rect) -> Rect {
    let (rules, palette) = (ui.lane.rules(), ui.palette);
    if !rules.is_mistake() {
        return room;
    }
    let [banner, mut below] = rows(room, [Fixed(size::CONTROL), REST], space::SMALL);
    ui.fill(banner, radius::CONTROL, palette.wrong_fill);
    let [icon, mut words] = columns(banner.shrink(space::TINY), [Fixed(size::CONTROL), REST], 0.0);
    ui.icon(icon.center(), size::ICON, Icon::Warning, palette.wrong);
    if ui.interactive && !ui.is_compact() {
        let button = ("First wrong step", WatchAction::SeekDeparture.into(), Look::Raised);
        if room.width() >= ROOM_FOR_BUTTON {
            words = ui.button_at_end(words, button);
        } else {
            let strip;
            [strip, below] = rows(below, [Fixed(size::SMALL_CONTROL), REST], space::TINY);
            ui.even_row(strip, 0.0, vec![button]);
        }
    }
    let (sentence, style) = (format!("Wrong: {}", rules.habit()), Style::new(Font::Strong, text::LARGE, palette.wrong));
    let least = Style { size: ui.least_text(0.0), ..style.within(words.width()) };
    if ui.is_cut(&sentence, least) {
        ui.text(words.left_center(), Align2::LEFT_CENTER, &sentence, least.wrapped(words.width(), 2));
    } else {
        ui.label(words, Align2::LEFT_CENTER, &sentence, style);
    }
    below
}

/// Says which layer the maze is showing. Gives the room below.
pub fn layer_banner(ui: &mut Ui, room: Rect, board: Board) -> Rect {
    let side = Fixed(if ui.is_compact() { size::LARGE_CONTROL } else { BANNER_BOARD });
    let [banner, below] = rows(room, [side, REST], space::MEDIUM);
    let [place, mut words] = columns(banner, [side, REST], space::LARGE);
    board::small(ui, place, board);
    if ui.interactive {
        let top = words.with_max_y(words.top() + ui.target(size::SMALL_CONTROL));
        words.max.x = ui.icon_at_end(top, "Close the layer", Icon::Close, Action::Dismiss, Look::Flat).right();
    }
    let [above, beneath] = rows(words, [REST; 2], space::TINY);
    let (title, detail) = (ui.text_style(Font::Strong, text::LARGE), ui.quiet_style(Font::Regular, text::BODY));
    ui.label(above, Align2::LEFT_BOTTOM, "The layer of this board", title);
    let ways = layer_moves::counts(board, &ui.figures.ways(board));
    ui.label(beneath, Align2::LEFT_TOP, &ways, detail);
    below
}

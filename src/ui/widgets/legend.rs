//! The legend that explains the maze's colours, and the banners above the maze.

use emath::{Align, Align2, Rect, Vec2, pos2, vec2};

use crate::{
    puzzle::Board,
    solver::Frontier,
    stage::{self, Action, WatchAction, words},
    ui::{
        Ui,
        canvas::{Colour, Font, Grid, Icon, Style},
        layout::{REST, Share::Fixed, columns, rows},
        panels::{board, herd, layer_moves, maze::Shading},
        style::{line, radius, size, space, text},
        widgets::{Look, tiles::Ramp},
    },
};

const SWATCH: f32 = text::BODY;
/// The minimum width at which the warning banner for a deliberately buggy search has its button inside it, in layout
/// units. A narrower banner has the button below it.
const ROOM_FOR_BUTTON: f32 = 560.0;

pub fn draw(ui: &mut Ui, strip: Rect, shading: &Shading) {
    let palette = ui.palette;
    let waiting = if ui.lane.algorithm().info().frontier == Frontier::Stack { "on the stack" } else { "in the queue" };
    let items = match shading {
        Shading::Plain | Shading::Region(_) => return,
        Shading::Heat(boards, top) => return heat(ui, strip, boards.iter().copied().fold(1, u16::max), *top),
        Shading::Layer(_) => {
            vec![
                ("visited with this board", Swatch::Filled(palette.visited)),
                (waiting, Swatch::Outline(palette.waiting)),
            ]
        }
        Shading::Story(_) => {
            let extra = ui.lane.moment().and_then(|moment| match moment.beat().look {
                stage::Look::Steps => ui.lane.herd().map(|_| ("number of cows", Swatch::Badge)),
                stage::Look::Wave => Some(("many cows", Swatch::Filled(palette.hot))),
                stage::Look::Totals => Some(("with many boards", Swatch::Filled(palette.hot))),
            });
            let always = [("wall", Swatch::Filled(palette.hay)), ("visited", Swatch::Filled(palette.visited))];
            always.into_iter().chain(extra).collect()
        }
        Shading::Reach => vec![("out of reach", Swatch::Filled(palette.faint))],
    };
    swatches(ui, strip, &items);
}

/// One entry of a legend: its text, and the sample that stands beside it.
pub type Entry = (&'static str, Swatch);

/// A sample of something that a picture draws.
#[derive(Clone, Copy)]
pub enum Swatch {
    Filled(Colour),
    Outline(Colour),
    /// The badge that counts the cows on a cell.
    Badge,
    /// The rings of the disc.
    Rings,
}

/// Draws as many of a legend's `entries` as fit in `strip`, aligned in it by `align`.
pub fn aligned(ui: &mut Ui, strip: Rect, align: Align, mut entries: &[Entry]) {
    let style = ui.quiet_style(Font::Regular, text::SMALL);
    while let [fewer @ .., _] = entries {
        let widths = entries.iter().map(|entry| SWATCH + space::SMALL + ui.measure(entry.0, style).x + space::WIDE);
        let width = widths.sum::<f32>() - space::WIDE;
        if width < strip.width() {
            // The gap after the last entry keeps rounding from cutting its text.
            let range = align.align_size_within_range(width, strip.x_range());
            return swatches(ui, strip.with_min_x(range.min).with_max_x(range.max + space::WIDE), entries);
        }
        entries = fewer;
    }
}

/// Draws all of a legend's `entries` from the left of `strip`. Text that does not fit is made smaller.
pub fn swatches(ui: &mut Ui, mut strip: Rect, entries: &[Entry]) {
    let style = ui.quiet_style(Font::Regular, text::SMALL);
    for &(meaning, swatch) in entries {
        let rect = Rect::from_center_size(strip.left_center() + vec2(SWATCH / 2.0, 0.0), Vec2::splat(SWATCH));
        match swatch {
            Swatch::Filled(colour) => ui.fill(rect, radius::SMALL, colour),
            Swatch::Outline(colour) => ui.stroke(rect, radius::SMALL, line::THICK, colour),
            Swatch::Badge => herd::badge(ui, Align2::CENTER_CENTER, rect.center(), text::LARGE, 2),
            Swatch::Rings => {
                for ring in [rect, rect.shrink(SWATCH / 4.0)] {
                    ui.stroke(ring, ring.width() / 2.0, line::THIN, style.colour);
                }
            }
        }
        let style = style.within(strip.width() - SWATCH - space::SMALL);
        strip.min.x =
            ui.fitted(rect.right_center() + vec2(space::SMALL, 0.0), Align2::LEFT_CENTER, meaning, style).right()
                + space::WIDE;
    }
}

/// Draws the heat map's colour scale. The bar ends at `most`, the value of the hottest cell, which may be less than
/// `top`, the value of the hottest colour.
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

/// Draws a warning banner at the top of `room` if the search that is shown is deliberately buggy. Returns the rectangle
/// that is left.
pub fn mistake_banner(ui: &mut Ui, room: Rect) -> Rect {
    let (rules, palette) = (ui.lane.rules(), ui.palette);
    if !rules.is_mistake() {
        return room;
    }
    let [banner, mut below] = rows(room, [Fixed(size::CONTROL), REST], space::SMALL);
    ui.fill(banner, radius::CONTROL, palette.wrong_fill);
    let [icon, mut words] = columns(banner.shrink(space::TINY), [Fixed(size::CONTROL), REST], 0.0);
    ui.icon(icon.center(), size::ICON, Icon::Warning, palette.wrong);
    if ui.interactive && ui.style.panel.has_tools {
        let button = ("First wrong step", WatchAction::SeekFirstWrongStep.into(), Look::Raised);
        if room.width() >= ROOM_FOR_BUTTON {
            words = ui.button_at_end(words, button);
        } else {
            let strip;
            [strip, below] = rows(below, [Fixed(size::SMALL_CONTROL), REST], space::TINY);
            ui.even_row(strip, 0.0, vec![button]);
        }
    }
    let (sentence, style) =
        (format!("Wrong: {}", rules.description()), Style::new(Font::Strong, text::LARGE, palette.wrong));
    let least = Style { size: ui.least_text(0.0), ..style.within(words.width()) };
    if ui.is_cut(&sentence, least) {
        ui.text(words.left_center(), Align2::LEFT_CENTER, &sentence, least.wrapped(words.width(), 2));
    } else {
        ui.label(words, Align2::LEFT_CENTER, &sentence, style);
    }
    below
}

/// Draws a banner at the top of `room` to say that the maze shows only the search's states with `board`, which are
/// called its layer. Returns the rectangle that is left.
pub fn layer_banner(ui: &mut Ui, room: Rect, board: Board) -> Rect {
    let side = Fixed(ui.style.panel.banner_board);
    let [banner, below] = rows(room, [side, REST], space::MEDIUM);
    let [place, mut words] = columns(banner, [side, REST], space::LARGE);
    board::small(ui, place, board);
    if ui.interactive {
        let top = words.with_max_y(words.top() + ui.target(size::SMALL_CONTROL));
        words.max.x = ui.icon_at_end(top, "Close the copy", Icon::Close, Action::Dismiss, Look::Flat).right();
    }
    let has_number = ui.interactive && words.height() >= text::line(text::BODY) * 3.0;
    let [above, beneath, last] = rows(words, [REST, REST, if has_number { REST } else { Fixed(0.0) }], 0.0);
    let (title, detail) = (ui.text_style(Font::Strong, text::LARGE), ui.quiet_style(Font::Regular, text::BODY));
    ui.label(above, Align2::LEFT_BOTTOM, "This board’s copy", title);
    let ways = layer_moves::counts(board, &ui.results.ways(board));
    if has_number {
        ui.label(last, Align2::LEFT_TOP, &words::in_base_three(board), detail);
    }
    // A banner with room for two lines gives the second to the number, since the moves are drawn in the picture.
    let (number, smallest) = (words::in_base_three(board), Style { size: ui.least_text(0.0), ..detail });
    let fits = ui.measure(&number, smallest).x <= beneath.width();
    let second = if ui.interactive && !has_number && fits { number } else { ways };
    ui.label(beneath, Align2::LEFT_TOP, &second, detail);
    below
}

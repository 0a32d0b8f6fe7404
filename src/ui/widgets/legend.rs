//! What the colours of the maze mean, and the banners above it.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    puzzle::Board,
    solver::Algorithm,
    stage::{Action, WatchAction, words},
    ui::{
        Ui,
        canvas::{Colour, Font, Grid, Icon, Style},
        panels::{board, layer_moves, maze::Shading},
        widgets::{Look, tiles::Ramp},
    },
};

const TEXT: f32 = 20.0;
const SWATCH: f32 = 22.0;

pub fn draw(ui: &mut Ui, strip: Rect, shading: &Shading) {
    let palette = ui.palette;
    let waiting = if ui.lane.algorithm() == Algorithm::Dfs { "on the stack" } else { "in the queue" };
    let items = match shading {
        Shading::Plain => return,
        Shading::Heat(_, most) => return heat(ui, strip, usize::from(*most)),
        Shading::Layer(_) => {
            vec![("visited with this board", palette.visited, false), (waiting, palette.waiting, true)]
        }
        Shading::Reach => vec![("out of reach", palette.chosen, false)],
    };
    swatches(ui, strip, &items);
}

/// Each item is a meaning, its colour, and whether that is an outline.
pub fn swatches(ui: &mut Ui, mut strip: Rect, items: &[(&str, Colour, bool)]) {
    for &(meaning, colour, is_outline) in items {
        let swatch = Rect::from_center_size(strip.left_center() + vec2(SWATCH / 2.0, 0.0), Vec2::splat(SWATCH));
        if is_outline {
            ui.stroke(swatch, 5.0, 2.5, colour);
        } else {
            ui.fill(swatch, 5.0, colour);
        }
        let style = ui.quiet_style(Font::Regular, TEXT).within(strip.width() - SWATCH - 9.0);
        strip.min.x =
            ui.fitted(swatch.right_center() + vec2(9.0, 0.0), Align2::LEFT_CENTER, meaning, style).right() + 24.0;
    }
}

fn heat(ui: &mut Ui, strip: Rect, most: usize) {
    const STEPS: usize = 24;
    let style = ui.quiet_style(Font::Regular, TEXT).tabular();
    let words = ui.text(strip.left_center(), Align2::LEFT_CENTER, "Boards per cell:  1", style);
    let origin = pos2(words.right() + 10.0, strip.center().y - 8.0);
    let bar = Grid {
        origin,
        pitch: vec2(6.0, 16.0),
        columns: STEPS,
        rows: 1,
        gap: 0.0,
        radius: 0.0,
        outline: (0.0, style.colour),
    };
    let ramp = Ramp::heat(ui.palette);
    ui.grid(&bar, |_, step| (ramp.at(step as f32 / (STEPS - 1) as f32), None));
    ui.text(bar.rect().right_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, &words::grouped(most), style);
}

/// Says that the search on show is wrong, if it is. Gives the room below.
pub fn mistake_banner(ui: &mut Ui, room: Rect) -> Rect {
    let (rules, palette) = (ui.lane.rules(), ui.palette);
    if !rules.is_mistake() {
        return room;
    }
    let mut banner = room.with_max_y(room.top() + 48.0);
    ui.fill(banner, 10.0, palette.wrong_fill);
    ui.icon(banner.left_center() + vec2(28.0, 0.0), 28.0, Icon::Warning, palette.wrong);
    // Only the first lane can stand between two visits.
    if ui.interactive && ui.lane.index == 0 {
        banner.max.x = ui
            .button_row(
                banner.shrink(5.0),
                Align2::RIGHT_CENTER,
                0.0,
                vec![("First wrong step", Action::Watch(WatchAction::SeekDeparture), Look::Raised)],
            )
            .left();
    }
    let style = Style::new(Font::Strong, 23.0, palette.wrong).within(banner.width() - 62.0);
    ui.fitted(banner.left_center() + vec2(52.0, 0.0), Align2::LEFT_CENTER, &format!("Wrong: {}", rules.habit()), style);
    room.with_min_y(banner.bottom() + 10.0)
}

/// Says which layer the maze is showing. Gives the room below.
pub fn layer_banner(ui: &mut Ui, room: Rect, board: Board) -> Rect {
    let mut banner = room.with_max_y(room.top() + 104.0);
    let drawn = board::small(ui, banner.with_max_x(banner.left() + banner.height()), board);
    if ui.interactive {
        ui.icon_button(
            "Close the layer",
            banner.right_top() + vec2(-22.0, 22.0),
            44.0,
            Icon::Close,
            Action::Dismiss,
            Look::Flat,
        );
        banner.max.x -= 48.0;
    }
    let (left, width) = (drawn.right() + 18.0, banner.right() - drawn.right() - 18.0);
    let (title, detail) =
        (ui.text_style(Font::Strong, 25.0).within(width), ui.quiet_style(Font::Regular, 21.0).within(width));
    ui.fitted(pos2(left, banner.center().y - 16.0), Align2::LEFT_CENTER, "The layer of this board", title);
    let ways = ui.figures.ways(board);
    ui.fitted(pos2(left, banner.center().y + 17.0), Align2::LEFT_CENTER, &layer_moves::counts(board, &ways), detail);
    room.with_min_y(banner.bottom() + 12.0)
}

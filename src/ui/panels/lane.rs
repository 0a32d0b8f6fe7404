//! One of several lanes: its search, its picture, its count, its board, and its queue or stack.

use emath::{Align2, Rect, pos2, vec2};

use super::{board, gallery, layers, maze};
use crate::{
    puzzle::{Rules, Step},
    solver::Algorithm,
    stage::{Overlay, ViewAction, WatchAction, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, columns, rows},
        style::{size, space, text},
        widgets::Look,
    },
};

/// A compact layout's lane that is wider than this many heights has its words beside its picture.
const SIDE_BY_SIDE: f32 = 0.95;
/// What the words then need, and the most of the width that the picture takes.
const LEAST_WORDS: f32 = 176.0;
const PICTURE_SHARE: f32 = 0.62;
/// In the wide layout, what lies under the name has to be this wide for that.
const BOARD_BESIDE: f32 = 1.25;
const ROOM_FOR_BUTTON: f32 = 440.0;
const FOOT: f32 = 104.0;
const LEAST_BOARD: f32 = 44.0;
const LARGEST_BOARD: f32 = 220.0;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let inner = panel.shrink(if ui.is_compact() { space::TINY } else { space::MEDIUM });
    let heading = Fixed(if ui.is_compact() { size::FINGER } else { size::TALL_ROW - space::SMALL });
    let [title, picture, figures] = if ui.is_compact() && inner.aspect_ratio() > SIDE_BY_SIDE {
        let side = inner.height().min(inner.width() * PICTURE_SHARE).min(inner.width() - LEAST_WORDS);
        let [picture, words] = columns(inner, [Fixed(side), REST], space::TINY);
        let [title, figures] = rows(words, [heading, REST], 0.0);
        [title, picture, figures]
    } else if let [title, rest] = rows(inner, [heading, REST], space::TINY)
        && rest.aspect_ratio() > BOARD_BESIDE
        && !ui.is_compact()
    {
        let [picture, figures] =
            columns(rest, [Fixed(rest.height().min(rest.width() * PICTURE_SHARE)), REST], space::SMALL);
        let height = FOOT + figures.width().min(LARGEST_BOARD + space::WIDE);
        [title, picture, Align2::LEFT_CENTER.align_size_within_rect(vec2(figures.width(), height), figures)]
    } else {
        rows(inner, [heading, REST, Fixed(FOOT)], space::TINY)
    };
    name(ui, title);
    if ui.stage.shows_layers() || ui.stage.is_large() {
        layers::bare(ui, picture);
    } else {
        maze::bare(ui, picture);
    }
    tally(ui, figures.shrink2(vec2(space::MEDIUM, 0.0)));
}

fn name(ui: &mut Ui, mut strip: Rect) {
    let (lane, palette, is_compact) = (ui.lane, ui.palette, ui.is_compact());
    if lane.rules().is_mistake() && ui.interactive && !is_compact && strip.width() > ROOM_FOR_BUTTON {
        let top = strip.with_max_y(strip.top() + size::SMALL_CONTROL);
        ui.button_at_end(top, ("First wrong step", WatchAction::SeekDeparture.into(), Look::Raised));
    }
    let (title_size, size) = if is_compact { (text::BODY, text::SMALL) } else { (text::TITLE, text::BODY) };
    let (title, style) = (lane.algorithm().title(), ui.text_style(Font::Bold, title_size));
    let (left, middle) = (strip.left() + space::MEDIUM, strip.lerp_inside([0.0, 0.56]).y);
    let room = strip.right() - left;
    strip.max.x = strip.right().min(left + ui.measure(title, style).x + size::SMALL_CONTROL);
    if ui.interactive {
        let rect = if is_compact { strip } else { strip.with_max_y(middle) };
        let menu = ViewAction::ToggleOverlay(Overlay::Searches(lane.index));
        ui.button_base(
            Hotspot::button(&format!("Lane {}: {title}", lane.index + 1), rect, menu).known_as("search"),
            Look::Flat,
        );
    }
    let named = ui.text(pos2(left, middle), Align2::LEFT_BOTTOM, title, style);
    if ui.interactive {
        ui.icon(named.right_center() + vec2(space::LARGE, 0.0), text::SMALL, Icon::Chevron(Step::South), palette.quiet);
    }
    let (long, short) = match (lane.rules(), lane.algorithm()) {
        (Rules::Correct, Algorithm::Dfs) => ("dives deep, then sweeps round", "dives deep"),
        (Rules::Correct, Algorithm::Bfs) => ("fewest steps first, so everywhere at once", "fewest steps"),
        (Rules::Correct, Algorithm::Flood) => ("fewest marks first, so ring by ring", "fewest marks"),
        (Rules::CellsOnly, _) => ("Wrong: remembering only the cell", "Wrong: cells only"),
        (Rules::NoStop, _) => ("Wrong: walking on after a win", "Wrong: no stop"),
        (Rules::Overwrite, _) => ("Wrong: overwriting filled squares", "Wrong: overwrites"),
    };
    let style = if lane.rules().is_mistake() {
        Style::new(Font::Strong, size, palette.wrong)
    } else {
        ui.quiet_style(Font::Regular, size)
    };
    let long = if ui.stage.is_large() { long } else { long.split(", ").next().unwrap_or(long) };
    let words = if ui.measure(long, style).x <= room { long } else { short };
    ui.text(pos2(left, middle), Align2::LEFT_TOP, words, style);
}

fn tally(ui: &mut Ui, room: Rect) {
    let (lane, waiting) = (ui.lane, words::grouped(ui.lane.waiting()));
    let state = match lane.algorithm() {
        _ if lane.is_done() => "finished".to_owned(),
        _ if lane.is_at_cut() => "out of memory".to_owned(),
        Algorithm::Dfs => format!("stack: {waiting}"),
        Algorithm::Bfs | Algorithm::Flood => format!("queue: {waiting}"),
    };
    let (count, size) = if ui.is_compact() { (size::SMALL_CONTROL, text::SMALL) } else { (text::FIGURE, text::BODY) };
    let (height, style) = (count + space::TINY + text::line(size), ui.quiet_style(Font::Regular, size).tabular());
    let [words, place] = if room.height() >= height + LEAST_BOARD + space::MEDIUM {
        let [words, below] = rows(room, [Fixed(height), REST], space::SMALL);
        let side = (below.size().min_elem() - space::SMALL).min(LARGEST_BOARD);
        [words, Rect::from_min_size(below.min, vec2(side, side))]
    } else {
        columns(room, [REST, Fixed(room.height().min(room.width() - LEAST_WORDS))], space::SMALL)
    };
    let [figure, below] = rows(words, [Fixed(count), Fixed(text::line(size))], space::TINY);
    gallery::count(ui, figure, (!ui.is_compact()).then_some("win"));
    let longer = lane.distance().map(|distance| format!("{state} · distance {}", words::grouped(distance)));
    let longer =
        longer.or_else(|| (lane.is_done() && !ui.stage.lead().is_done()).then(|| "finished, and waiting".to_owned()));
    let state = longer.filter(|longer| ui.measure(longer, style).x <= below.width()).unwrap_or(state);
    ui.label(below, Align2::LEFT_CENTER, &state, style);
    if place.size().min_elem() >= LEAST_BOARD {
        board::small(ui, place, ui.pose.state.board);
    }
}

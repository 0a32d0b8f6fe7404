//! The panel for one of several searches side by side: its name, picture, count, board, and queue or stack size.

use emath::{Align2, Rect, pos2, vec2};

use super::{board, gallery, maze};
use crate::{
    puzzle::{Rules, Step},
    solver::Frontier,
    stage::{DisplayAction, Overlay, WatchAction, words},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Icon, Style},
        layout::{REST, Share::Fixed, WideLane, columns, rows},
        panel::Panel,
        style::{size, space, text},
        views::layers,
        widgets::Look,
    },
};

/// On a small screen, the aspect ratio above which the panel of one compared search puts all its text beside its
/// picture.
const ASPECT_FOR_ALL_BESIDE: f32 = 0.95;
/// The minimum width reserved for text beside the picture or board in the panel of one compared search, in layout
/// units.
const LEAST_TEXT_WIDTH: f32 = 176.0;
/// The maximum fraction of a compared search's panel width that its picture takes when there is text beside it.
const PICTURE_SHARE: f32 = 0.62;
/// On a wide screen, a compared search's number of wins goes beside its picture, not below it, if the aspect ratio of
/// the area under its heading exceeds this.
const ASPECT_FOR_COUNT_BESIDE: f32 = 1.25;
/// The width that a compared search's heading needs to hold the "First wrong step" button, in layout units.
const ROOM_FOR_BUTTON: f32 = 440.0;
/// The height of the row that shows a compared search's number of wins and its status, in layout units.
const TALLY_HEIGHT: f32 = 104.0;
/// The minimum size of the current board in a compared search's panel, in layout units. A smaller one is not drawn.
pub const LEAST_BOARD: f32 = 44.0;
const LARGEST_BOARD: f32 = 220.0;

/// The panel for one of several searches compared side by side. It shows the search's name, a picture of its progress,
/// its number of wins and its current board.
pub static PANEL: Panel = Panel::picture("lane", draw).read_aloud();

/// Divides a lane's panel into rectangles for its heading, its picture and its numbers.
pub fn parts(ui: &Ui, panel: Rect) -> [Rect; 3] {
    let style = ui.style.lane;
    let (inner, heading) = (panel.shrink(style.padding), Fixed(style.heading_height));
    if style.when_wide == WideLane::AllBeside && inner.aspect_ratio() > ASPECT_FOR_ALL_BESIDE {
        let side = inner.height().min(inner.width() * PICTURE_SHARE).min(inner.width() - LEAST_TEXT_WIDTH);
        let [picture, words] = columns(inner, [Fixed(side), REST], space::TINY);
        let [title, figures] = rows(words, [heading, REST], 0.0);
        [title, picture, figures]
    } else if let [title, rest] = rows(inner, [heading, REST], space::TINY)
        && rest.aspect_ratio() > ASPECT_FOR_COUNT_BESIDE
        && style.when_wide == WideLane::CountBeside
    {
        let [picture, figures] =
            columns(rest, [Fixed(rest.height().min(rest.width() * PICTURE_SHARE)), REST], space::SMALL);
        let height = TALLY_HEIGHT + figures.width().min(LARGEST_BOARD + space::WIDE);
        [title, picture, Align2::LEFT_CENTER.align_size_within_rect(vec2(figures.width(), height), figures)]
    } else {
        rows(inner, [heading, REST, Fixed(TALLY_HEIGHT)], space::TINY)
    }
}

fn draw(ui: &mut Ui, panel: Rect) {
    let [title, picture, figures] = parts(ui, panel);
    name(ui, title);
    if ui.stage.shows_layers() || ui.stage.is_large() {
        layers::picture::draw_picture_only(ui, picture);
    } else {
        maze::draw_picture_only(ui, picture);
    }
    tally(ui, figures.shrink2(vec2(space::MEDIUM, 0.0)));
}

/// Draws the heading of one compared search: its name, which opens a menu, above a line that describes the algorithm or
/// its deliberate bug.
fn name(ui: &mut Ui, strip: Rect) {
    let (lane, palette) = (ui.lane, ui.palette);
    if lane.rules().is_mistake() && ui.interactive && ui.style.panel.has_tools && strip.width() > ROOM_FOR_BUTTON {
        let top = strip.with_max_y(strip.top() + size::SMALL_CONTROL);
        // With only one mistake on show the button does just what the key does, and so its tooltip can name the key.
        let is_only_mistake = ui.stage.lanes().filter(|lane| lane.rules().is_mistake()).count() == 1;
        let action = if is_only_mistake {
            WatchAction::SeekFirstWrongStep
        } else {
            WatchAction::SeekFirstWrongStepOf(lane.index)
        };
        ui.button_at_end(top, ("First wrong step", action.into(), Look::Raised));
    }
    let (below, size) = (title(ui, strip, lane.algorithm().title(), lane.index), ui.style.text.detail);
    let (long, short) = match lane.rules() {
        Rules::Correct => (lane.algorithm().info().lane_subtitle, lane.algorithm().info().short_lane_subtitle),
        Rules::CellsOnly => ("Wrong: remembering only the cell", "Wrong: cells only"),
        Rules::NoStop => ("Wrong: walking on after a win", "Wrong: no stop"),
        Rules::Overwrite => ("Wrong: overwriting filled squares", "Wrong: overwrites"),
    };
    let style = if lane.rules().is_mistake() {
        Style::new(Font::Strong, size, palette.wrong)
    } else {
        ui.quiet_style(Font::Regular, size)
    };
    let long = if ui.stage.is_large() { long } else { long.split(", ").next().unwrap_or(long) };
    let words = if ui.measure(long, style).x <= below.width() { long } else { short };
    ui.text(below.left_top(), Align2::LEFT_TOP, words, style);
}

/// Draws a lane's count of wins, its status, such as the size of its queue, and its current board if that fits.
fn tally(ui: &mut Ui, room: Rect) {
    let (lane, waiting) = (ui.lane, words::grouped(ui.lane.waiting()));
    let state = match lane.algorithm().info().frontier {
        _ if lane.is_done() => "finished".to_owned(),
        _ if lane.is_at_cut() => "out of memory".to_owned(),
        Frontier::Stack => format!("stack: {waiting}"),
        Frontier::Queue => format!("queue: {waiting}"),
    };
    let longer = lane.distance().map(|distance| format!("{state} · distance {}", words::grouped(distance)));
    let longer = longer
        .or_else(|| (lane.is_done() && !ui.stage.primary_lane().is_done()).then(|| "finished, and waiting".to_owned()));
    let statuses = match ui.stage.watch().fast_count_lane() {
        Some(_) => work_done(lane.cursor.position.get(), lane.is_done()),
        None => [longer.unwrap_or_else(|| state.clone()), state],
    };
    let [figure, place] = status(ui, room, statuses);
    gallery::count(ui, figure, ui.style.lane.count_noun);
    if place.size().min_elem() >= LEAST_BOARD && lane.follows_one_cow() {
        board::small(ui, place, ui.pose.state.board);
    }
}

/// Returns a long and a short status for a lane in a race, which has walked `cells` cells.
pub fn work_done(cells: usize, is_done: bool) -> [String; 2] {
    let cells = words::counted(cells, "cell");
    [if is_done { format!("finished after {cells}") } else { format!("{cells} walked") }, cells]
}

/// Writes a lane's status in `room`, in its `long` form if that fits. Returns the rectangles that are left for the count
/// of wins and for a board.
pub fn status(ui: &mut Ui, room: Rect, [long, short]: [String; 2]) -> [Rect; 2] {
    let (count, size) = (ui.style.lane.count_size, ui.style.text.detail);
    let (height, style) = (count + space::TINY + text::line(size), ui.quiet_style(Font::Regular, size).tabular());
    let [words, place] = if room.height() >= height + LEAST_BOARD + space::MEDIUM {
        let [words, below] = rows(room, [Fixed(height), REST], space::SMALL);
        let side = (below.size().min_elem() - space::SMALL).min(LARGEST_BOARD);
        [words, Rect::from_min_size(below.min, vec2(side, side))]
    } else {
        columns(room, [REST, Fixed(room.height().min(room.width() - LEAST_TEXT_WIDTH))], space::SMALL)
    };
    let [figure, below] = rows(words, [Fixed(count), Fixed(text::line(size))], space::TINY);
    let status = if ui.measure(&long, style).x <= below.width() { long } else { short };
    ui.label(below, Align2::LEFT_CENTER, &status, style);
    [figure, place]
}

/// Draws a lane's `title` at the top of `strip`, as a button that opens the menu of the lane with this index. Returns the
/// rectangle that is left under it.
pub fn title(ui: &mut Ui, mut strip: Rect, title: &str, index: usize) -> Rect {
    let style = ui.text_style(Font::Bold, ui.style.lane.title_size);
    let (left, middle) = (strip.left() + space::MEDIUM, strip.lerp_inside([0.0, 0.56]).y);
    let below = Rect::from_min_max(pos2(left, middle), strip.max);
    strip.max.x = strip.right().min(left + ui.measure(title, style).x + size::SMALL_CONTROL);
    if ui.interactive {
        let rect = if ui.style.lane.has_tall_button { strip } else { strip.with_max_y(middle) };
        let menu = DisplayAction::ToggleOverlay(Overlay::Searches(index));
        ui.button_base(
            Hotspot::button(&format!("Lane {}: {title}", index + 1), rect, menu).with_id(("search", index)),
            Look::Flat,
        );
    }
    let named = ui.text(pos2(left, middle), Align2::LEFT_BOTTOM, title, style);
    if ui.interactive {
        let colour = ui.palette.quiet;
        ui.icon(named.right_center() + vec2(space::LARGE, 0.0), text::SMALL, Icon::Chevron(Step::South), colour);
    }
    below
}

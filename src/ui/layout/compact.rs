//! The compact layouts, for phones, tablets and narrow windows: the maze, with a column of panels under or beside it.

use emath::Rect;

use super::{
    REST, Shape,
    Share::{self, Fixed, Parts},
    columns, lanes_in, listed, rows, split, table,
};
use crate::{
    stage::{Mode, PanelName, Stage},
    ui::{
        panel::{Panel, Placement},
        panels::{
            board, caption, code,
            compact::{bars, commands, score},
            offers, queue, slide, summary, visits,
        },
        style::{size, space, text},
        views::layout_of,
    },
};

const GAP: f32 = space::SMALL;
/// The minimum width of the column of panels beside the maze, in layout units.
const LEAST_COLUMN: f32 = 456.0;
/// The height that is reserved for the maze before optional panels get any space, in layout units.
const LEAST_MAZE: f32 = 330.0;
/// The height of the row that shows the current board and the number of winning boards, as a fraction of its width.
const SCORE_SHARE: f32 = 0.27;
/// The minimum height of the row that shows the current board and the number of winning boards, in layout units.
const MIN_SCORE_HEIGHT: f32 = 128.0;
/// The maximum height of the row that shows the current board and the number of winning boards, in layout units.
const MAX_SCORE_HEIGHT: f32 = 210.0;
/// The height of the score row when space is short and it shows only the number of winning boards, in layout units.
const COUNT_ONLY_HEIGHT: f32 = 92.0;
/// The maximum size of the current board's panel, as a fraction of the width of the row that it shares with the score.
const BOARD_SHARE: f32 = 0.4;
/// The score row's ratio of height to width above which the current board goes above the number of winning boards, and
/// not beside it.
const STACKED_FROM: f32 = 0.8;
/// The minimum aspect ratio (height over width) that the maze's panel is sized for, however wide the maze is.
const MIN_MAZE_TALLNESS: f32 = 0.6;
/// The maximum aspect ratio (height over width) that the maze's panel is sized for, however tall the maze is.
const MAX_MAZE_TALLNESS: f32 = 1.2;
/// The estimated width of a character, as a multiple of the font size. It includes some slack for line breaks.
const CHARACTER_WIDTH: f32 = 0.6;

/// A row of panels side by side, and their minimum height.
struct Row(Vec<&'static Panel>, f32);

/// The panels that a view shows on a phone, a tablet or a narrow window.
#[derive(Clone, Copy)]
pub struct CompactPlan {
    pub picture: &'static Panel,
    pub sideways: Sideways,
    /// The small square panel to the left of the number of winning boards. It usually shows the current board.
    pub beside_count: &'static Panel,
    /// An extra panel and its minimum height. It goes above the panels of the search's queue and pseudocode, and is the
    /// last to be dropped when space is short.
    pub first_row: Option<(&'static Panel, f32)>,
    /// An extra panel and its minimum height. It goes below the search's queue, and above the number of winning boards.
    pub last_row: Option<(&'static Panel, f32)>,
    /// An extra panel and its least height, which is shown only if that takes nothing from the picture.
    pub if_room: Option<(&'static Panel, f32)>,
}

/// How much of the screen's width a view's main picture takes on a phone or a tablet that is held sideways.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sideways {
    /// The main picture takes the width that its aspect ratio needs, beside a column of the other panels.
    Fitted,
    /// The column of other panels gets its minimum width, and the main picture takes the rest.
    Widest,
    /// The picture takes the whole width, and the other panels are left out.
    Alone,
}

impl CompactPlan {
    /// Returns the default choice of panels for a small screen: `picture` as the main one, and the current board beside
    /// the number of winning boards.
    pub fn of(picture: &'static Panel) -> Self {
        Self {
            picture,
            sideways: Sideways::Fitted,
            beside_count: &board::PANEL,
            first_row: None,
            last_row: None,
            if_room: None,
        }
    }

    /// Returns the panel with the view's main picture, or `None` if the current step of a talk hides it.
    fn shown_picture(&self, stage: &Stage) -> Option<&'static Panel> {
        stage.panels().has(PanelName::Maze).then_some(self.picture)
    }

    /// Returns the aspect ratio (height over width) that the main picture's panel should have.
    fn tallness(&self, stage: &Stage) -> f32 {
        let of_maze = stage.maze().rows() as f32 / stage.maze().columns() as f32;
        if self.picture.has_maze_shape() { of_maze.clamp(MIN_MAZE_TALLNESS, MAX_MAZE_TALLNESS) } else { 1.0 }
    }
}

/// Returns the places of the panels, and the area that notices and errors may lie over.
pub(super) fn layout(stage: &Stage, screen: Rect, shape: Shape) -> (Vec<Placement>, Rect) {
    let (room, plan) = (screen.shrink(space::MEDIUM), layout_of(stage.view_on_show()).compact_plan(stage));
    let is_alone = shape == Shape::OnItsSide && plan.sideways == Sideways::Alone && plan.shown_picture(stage).is_some();
    let placements = if stage.slide().is_some() {
        let caption = Fixed(if stage.has_caption() { caption_height(stage, room) } else { 0.0 });
        let [slide, caption, controls] = rows(room, [REST, caption, Fixed(size::FINGER)], GAP);
        let all = [slide::PANEL.at(slide), caption::PANEL.at(caption), bars::TALK_CONTROLS.at(controls)];
        all.into_iter().filter(|placement| placement.rect.height() > 0.0).collect()
    } else if stage.is_comparing() || is_alone {
        full_width(stage, room, shape, plan)
    } else if shape == Shape::Upright {
        upright(stage, room, plan)
    } else {
        on_its_side(stage, room, plan)
    };
    // Messages keep clear of the bars, and as far as they can of the maze.
    let bar = placements
        .iter()
        .find(|placement| [&commands::PANEL, &bars::TALK_CONTROLS].contains(&placement.panel))
        .map_or(room, |bar| bar.rect);
    let top = room.top() + if stage.beat().is_some() { 0.0 } else { size::FINGER };
    (
        placements,
        Rect::from_x_y_ranges(bar.left().min(room.right() - LEAST_COLUMN)..=room.right(), top..=bar.top().max(top)),
    )
}

fn upright(stage: &Stage, room: Rect, plan: CompactPlan) -> Vec<Placement> {
    let (main, tallness) = (plan.shown_picture(stage), plan.tallness(stage));
    let (mut above, below) = fixed_rows(stage, room);
    let free = room.height() - height_of(&above) - height_of(&below);
    let mut panels = panel_rows(stage, room, plan);
    drop_rows_to_fit(&mut panels, free - if main.is_some() { LEAST_MAZE } else { 0.0 });
    let whole = room.width() * tallness + size::SMALL_CONTROL;
    let spare = free - height_of(&panels) - whole - GAP;
    if let Some((panel, _)) = plan.if_room.filter(|&(_, least)| spare >= least) {
        panels.insert(0, Row(vec![panel], spare));
    }
    let left = (free - height_of(&panels)).max(0.0);
    let wanted = if panels.is_empty() { left } else { whole };
    above.extend(main.map(|main| Row(vec![main], wanted.min(left))));
    place(room, above, panels, below)
}

fn on_its_side(stage: &Stage, room: Rect, plan: CompactPlan) -> Vec<Placement> {
    let (main, tallness) = (plan.shown_picture(stage), plan.tallness(stage));
    let most = room.width() - LEAST_COLUMN - space::MEDIUM;
    let width =
        if main.is_some() && plan.sideways == Sideways::Fitted { (room.height() / tallness).min(most) } else { most };
    let [left, column] = columns(room, [Fixed(width), REST], space::MEDIUM);
    let (above, mut below) = fixed_rows(stage, column);
    let mut panels = panel_rows(stage, column, plan);
    let main = main.map(|main| vec![main]).or_else(|| (!panels.is_empty()).then(|| panels.remove(0).0));
    let free = column.height() - height_of(&above) - height_of(&below);
    drop_rows_to_fit(&mut panels, free);
    // The count alone can be lower than its usual height, and the caption is worth more than that.
    let is_count_alone = matches!(&panels[..], [only] if only.0.contains(&&score::PANEL));
    let needed = if is_count_alone { height_of(&panels).min(MIN_SCORE_HEIGHT + GAP) } else { height_of(&panels) };
    if needed > free + GAP && stage.beat().is_none() {
        below.retain(|row| row.0 != [&caption::PANEL]);
    }
    let mut placements = place(column, above, panels, below);
    // The picture goes after the header in the list, so that Tab reaches it in that order.
    let at = usize::from(stage.beat().is_none());
    placements.splice(at..at, across(&main.unwrap_or_default(), left));
    placements
}

/// Lays out the main picture, or the panels of several searches that are being compared, across the whole width. On a
/// sideways screen, the title, the tabs, the caption and the buttons share one strip above it and another below.
fn full_width(stage: &Stage, room: Rect, shape: Shape, plan: CompactPlan) -> Vec<Placement> {
    let (finger, lanes) = (Fixed(size::FINGER), stage.lane_count());
    let caption = Fixed(caption_height(stage, room));
    let middle = |body: Rect| match shape {
        _ if !stage.is_comparing() => vec![plan.picture.at(body)],
        Shape::Upright => lanes_in(stage, table(body, 1, lanes, GAP)),
        _ => lanes_in(stage, table(body, lanes, 1, GAP)),
    };
    if stage.beat().is_some() {
        let [body, caption, controls] = if shape == Shape::Upright {
            rows(room, [REST, caption, finger], GAP)
        } else {
            let [body, bottom] = rows(room, [REST, caption], GAP);
            let [caption, controls] = columns(bottom, [REST, Fixed(LEAST_COLUMN)], GAP);
            [body, caption, controls.with_min_y(controls.bottom() - size::FINGER)]
        };
        return [middle(body), vec![caption::PANEL.at(caption), bars::TALK_CONTROLS.at(controls)]].concat();
    }
    let [title, body, caption, commands, tabs] = if shape == Shape::Upright {
        rows(room, [finger, REST, caption, finger, finger], GAP)
    } else {
        let [top, body, bottom] = rows(room, [finger, REST, caption], GAP);
        let ([title, tabs], [caption, commands]) =
            (columns(top, [Fixed(LEAST_COLUMN), REST], GAP), columns(bottom, [Fixed(LEAST_COLUMN), REST], GAP));
        [title, body, caption, commands.with_min_y(commands.bottom() - size::FINGER), tabs]
    };
    let [body, strip] = rows(body, [REST, Fixed((size::FINGER + GAP) * stage.offering())], 0.0);
    let offers =
        (stage.offering() > 0.0).then(|| offers::PANEL.at(strip.with_min_y(strip.top() + GAP * stage.offering())));
    let below =
        [offers, Some(caption::PANEL.at(caption)), Some(commands::PANEL.at(commands)), Some(bars::TABS.at(tabs))];
    let below = below.into_iter().flatten().collect();
    [vec![bars::TITLE.at(title)], middle(body), below].concat()
}

/// Returns the rows of fixed height, such as the title and the caption: first those above the panels, and then those
/// below.
fn fixed_rows(stage: &Stage, column: Rect) -> (Vec<Row>, Vec<Row>) {
    let (row, caption) =
        (|panel| Row(vec![panel], size::FINGER), Row(vec![&caption::PANEL], caption_height(stage, column)));
    if stage.beat().is_some() {
        let timeline =
            stage.panels().has(PanelName::Timeline).then(|| Row(vec![&commands::PANEL], size::SMALL_CONTROL));
        return (
            Vec::new(),
            [Some(caption), timeline, Some(row(&bars::TALK_CONTROLS))].into_iter().flatten().collect(),
        );
    }
    // The list of an inspected cell's visits takes the caption's room, so that tapping a cell does not move the maze.
    let mut below = if stage.watch().focus().inspection().is_none() { vec![caption] } else { Vec::new() };
    below.extend((stage.offering() > 0.0).then(|| Row(vec![&offers::PANEL], size::FINGER * stage.offering())));
    below.extend(stage.has_play_offers().then(|| row(&commands::PLAY_OFFERS)));
    below.extend([&commands::PANEL, &bars::TABS].map(row));
    (vec![row(&bars::TITLE)], below)
}

/// Returns the height to reserve for the caption. During a talk it is the same for all of the talk's steps.
fn caption_height(stage: &Stage, column: Rect) -> f32 {
    let Some(place) = stage.presenting().place().filter(|place| place.is_on_script) else {
        return text::line(text::SMALL * 3.0 * stage.display().text_scale().max(1.0)).ceil() + 1.0;
    };
    let lines = |caption: &str, size: f32| -> f32 {
        caption
            .lines()
            .map(|line| (line.chars().count() as f32 * size * CHARACTER_WIDTH / column.width()).ceil().max(1.0))
            .sum()
    };
    let height = |size: f32| {
        place.talk.beats.iter().map(|beat| lines(&beat.caption, size)).fold(2.0, f32::max) * text::line(size)
    };
    height(text::HEADING).min(column.height() / 5.0).max(height(text::SMALL).min(column.height() / 2.0)).ceil() + 1.0
}

/// Returns the rows of optional panels, with the most important first.
fn panel_rows(stage: &Stage, column: Rect, plan: CompactPlan) -> Vec<Row> {
    let (panels, focus, on_script) = (stage.panels(), stage.watch().focus(), stage.beat().is_some());
    let score_height = (column.width() * SCORE_SHARE).clamp(MIN_SCORE_HEIGHT, MAX_SCORE_HEIGHT);
    if focus.inspection().is_some() {
        return vec![Row(vec![&visits::PANEL], score_height + GAP + caption_height(stage, column))];
    }
    let shows = |panel| {
        if on_script {
            panels.has(panel)
        } else {
            stage.mode() == Mode::Watch && stage.display().detail() == Some(panel) && stage.can_show(panel)
        }
    };
    let details = [
        (PanelName::Code, &code::PANEL, if stage.listing().is_some() { 220.0 } else { 180.0 }),
        (PanelName::Summary, &summary::PANEL, 136.0),
        (PanelName::Queue, &queue::PANEL, 168.0),
    ];
    let details = details.into_iter().filter(|&(name, ..)| shows(name)).map(|(_, panel, height)| (panel, height));
    let mut rows: Vec<_> = plan
        .first_row
        .into_iter()
        .chain(details)
        .chain(plan.last_row)
        .map(|(panel, height)| Row(vec![panel], height))
        .collect();
    let score = if on_script {
        listed(stage, &[(PanelName::Board, &board::PANEL), (PanelName::Gallery, &score::PANEL)])
    } else {
        vec![plan.beside_count, &score::PANEL]
    };
    if !score.is_empty() {
        rows.push(Row(score, score_height));
    }
    rows
}

/// Returns the total height of `rows`, with a gap after each.
fn height_of(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.1 + GAP).sum()
}

/// Drops rows from the end until they fit in `height`, but always keeps the first. Before the score row is dropped, it
/// is shortened to show only the number of winning boards.
fn drop_rows_to_fit(rows: &mut Vec<Row>, height: f32) {
    while let [_, .., last] = &rows[..]
        && height_of(rows) > height
    {
        let is_shortened = last.0.contains(&&score::PANEL) && last.1 > COUNT_ONLY_HEIGHT;
        rows.pop();
        if is_shortened {
            rows.push(Row(vec![&score::PANEL], COUNT_ONLY_HEIGHT));
        }
    }
}

/// Stacks the rows in `room`. Those `above` and `below` have fixed heights, and `panels` share the rest. If there are
/// no `panels`, the caption takes the rest.
fn place(room: Rect, above: Vec<Row>, panels: Vec<Row>, below: Vec<Row>) -> Vec<Placement> {
    let fixed = |row: &Row| if panels.is_empty() && row.0 == [&caption::PANEL] { REST } else { Fixed(row.1) };
    let shares: Vec<Share> =
        above.iter().map(fixed).chain(panels.iter().map(|row| Parts(row.1))).chain(below.iter().map(fixed)).collect();
    let rows = above.iter().chain(&panels).chain(&below).zip(split(room.y_range(), &shares, GAP));
    rows.flat_map(|(row, down)| across(&row.0, Rect::from_x_y_ranges(room.x_range(), down))).collect()
}

/// Places one or two panels in the rectangle `room`. The first of two gets only the space that a square 3×3 board
/// needs, and the second gets the rest.
fn across(panels: &[&'static Panel], room: Rect) -> Vec<Placement> {
    let side = room.height().min(room.width() * BOARD_SHARE);
    let places = match panels {
        [_, _] if room.height() > room.width() * STACKED_FROM => rows(room, [Fixed(side), REST], GAP),
        [_, _] => columns(room, [Fixed(side), REST], GAP),
        _ => [room; 2],
    };
    panels.iter().zip(places).map(|(panel, rect)| panel.at(rect)).collect()
}

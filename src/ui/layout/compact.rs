//! Phones, tablets and narrow windows: the maze, and under or beside it a column of whatever else fits.

use emath::Rect;

use super::{
    Layout, Part, REST, Shape,
    Share::{self, Fixed, Parts},
    columns, rows, split, table,
};
use crate::{
    stage::{Focus, Mode, Panel, Stage, View},
    ui::style::{size, space, text},
};

const GAP: f32 = space::SMALL;
/// The column holds in this width, and the maze gives up no more than leaves it this height.
const LEAST_COLUMN: f32 = 456.0;
const LEAST_MAZE: f32 = 330.0;
/// The row of Bessie's board and the count is this part of its width high, within these bounds.
const SCORE_SHARE: f32 = 0.27;
const SCORE_HEIGHTS: (f32, f32) = (128.0, 210.0);
const COUNT_ALONE: f32 = 92.0;
/// The most of that row's width that the board takes.
const BOARD_SHARE: f32 = 0.4;
/// From this many widths high, the board stands above the count.
const STACKED_FROM: f32 = 0.8;
/// The least and the most that the maze's shape counts for, as its height in widths.
const MAZE_SHAPES: (f32, f32) = (0.6, 1.2);
/// A character's usual width, in font sizes, with some to spare for where lines break.
const CHARACTER: f32 = 0.6;

/// Panels side by side, and the least height that they hold in.
struct Row(Vec<Part>, f32);

pub(super) fn layout(stage: &Stage, screen: Rect, shape: Shape) -> Layout {
    let room = screen.shrink(space::MEDIUM);
    let main = match (stage.shows_layers(), stage.watch().focus().layer()) {
        (true, Some(_)) if stage.beat().is_none() => Part::Maze,
        (true, _) => Part::Layers,
        (false, None) if shows_disc(stage) => Part::Disc,
        (false, _) => Part::main(stage.view_on_show()),
    };
    let tallness = stage.maze().rows() as f32 / stage.maze().columns() as f32;
    let tallness =
        if !matches!(main, Part::Maze | Part::Region) { 1.0 } else { tallness.clamp(MAZE_SHAPES.0, MAZE_SHAPES.1) };
    let main = stage.panels().has(Panel::Maze).then_some(main);
    let parts = if stage.slide().is_some() {
        let caption = Fixed(if stage.has_caption() { caption_height(stage, room) } else { 0.0 });
        let places = rows(room, [REST, caption, Fixed(size::FINGER)], GAP);
        [Part::Slide, Part::Caption, Part::TalkControls]
            .into_iter()
            .zip(places)
            .filter(|(_, rect)| rect.height() > 0.0)
            .collect()
    } else if stage.is_comparing() || (main == Some(Part::Route) && shape == Shape::OnItsSide) {
        banded(stage, room, shape)
    } else if shape == Shape::Upright {
        upright(stage, room, main, tallness)
    } else {
        on_its_side(stage, room, main, tallness)
    };
    // Messages keep clear of the bars, and as far as they can of the maze.
    let bar = parts
        .iter()
        .find(|(part, _)| matches!(part, Part::Commands | Part::TalkControls))
        .map_or(room, |&(_, bar)| bar);
    let top = room.top() + if stage.beat().is_some() { 0.0 } else { size::FINGER };
    Layout {
        parts,
        body: Rect::from_x_y_ranges(
            bar.left().min(room.right() - LEAST_COLUMN)..=room.right(),
            top..=bar.top().max(top),
        ),
    }
}

/// It has the maze's place, until there is something in the maze to look at closely.
fn shows_disc(stage: &Stage) -> bool {
    stage.shows_disc() && matches!(stage.watch().focus(), Focus::Nothing)
}

fn upright(stage: &Stage, room: Rect, main: Option<Part>, tallness: f32) -> Vec<(Part, Rect)> {
    let (mut above, below) = fixed_rows(stage, room);
    let free = room.height() - height_of(&above) - height_of(&below);
    let mut panels = panel_rows(stage, room);
    keep_within(&mut panels, free - if main.is_some() { LEAST_MAZE } else { 0.0 });
    let left = (free - height_of(&panels)).max(0.0);
    let wanted = if panels.is_empty() { left } else { room.width() * tallness + size::SMALL_CONTROL };
    above.extend(main.map(|main| Row(vec![main], wanted.min(left))));
    place(room, above, panels, below)
}

fn on_its_side(stage: &Stage, room: Rect, main: Option<Part>, tallness: f32) -> Vec<(Part, Rect)> {
    let most = room.width() - LEAST_COLUMN - space::MEDIUM;
    let width = if main.is_some_and(|main| main != Part::Layers) { (room.height() / tallness).min(most) } else { most };
    let [left, column] = columns(room, [Fixed(width), REST], space::MEDIUM);
    let (above, mut below) = fixed_rows(stage, column);
    let mut panels = panel_rows(stage, column);
    let main = main.map(|main| vec![main]).or_else(|| (!panels.is_empty()).then(|| panels.remove(0).0));
    let free = column.height() - height_of(&above) - height_of(&below);
    keep_within(&mut panels, free);
    if height_of(&panels) > free + GAP && stage.beat().is_none() {
        below.retain(|row| row.0 != [Part::Caption]);
    }
    let mut parts = place(column, above, panels, below);
    // After the header, for Tab.
    let at = usize::from(stage.beat().is_none());
    parts.splice(at..at, across(&main.unwrap_or_default(), left));
    parts
}

/// For what needs the whole width, which on its side has a band of bars above it and another below.
fn banded(stage: &Stage, room: Rect, shape: Shape) -> Vec<(Part, Rect)> {
    let (finger, lanes) = (Fixed(size::FINGER), stage.lanes().len());
    let caption = Fixed(caption_height(stage, room));
    let middle = |body: Rect| {
        let parts = (0..).map(|index| if stage.is_comparing() { Part::Lane(index) } else { Part::Route });
        parts.zip(if shape == Shape::Upright { table(body, 1, lanes, GAP) } else { table(body, lanes, 1, GAP) })
    };
    if stage.beat().is_some() {
        let [body, caption, controls] = if shape == Shape::Upright {
            rows(room, [REST, caption, finger], GAP)
        } else {
            let [body, bottom] = rows(room, [REST, caption], GAP);
            let [caption, controls] = columns(bottom, [REST, Fixed(LEAST_COLUMN)], GAP);
            [body, caption, controls.with_min_y(controls.bottom() - size::FINGER)]
        };
        return middle(body).chain([(Part::Caption, caption), (Part::TalkControls, controls)]).collect();
    }
    let [title, body, caption, commands, tabs] = if shape == Shape::Upright {
        rows(room, [finger, REST, caption, finger, finger], GAP)
    } else {
        let [top, body, bottom] = rows(room, [finger, REST, caption], GAP);
        let ([title, tabs], [caption, commands]) =
            (columns(top, [Fixed(LEAST_COLUMN), REST], GAP), columns(bottom, [Fixed(LEAST_COLUMN), REST], GAP));
        [title, body, caption, commands.with_min_y(commands.bottom() - size::FINGER), tabs]
    };
    [(Part::TitleBar, title)]
        .into_iter()
        .chain(middle(body))
        .chain([(Part::Caption, caption), (Part::Commands, commands), (Part::Tabs, tabs)])
        .collect()
}

/// Those above the panels, and those below.
fn fixed_rows(stage: &Stage, column: Rect) -> (Vec<Row>, Vec<Row>) {
    let (row, caption) =
        (|part| Row(vec![part], size::FINGER), Row(vec![Part::Caption], caption_height(stage, column)));
    if stage.beat().is_some() {
        let timeline = stage.panels().has(Panel::Timeline).then(|| Row(vec![Part::Commands], size::SMALL_CONTROL));
        return (Vec::new(), [Some(caption), timeline, Some(row(Part::TalkControls))].into_iter().flatten().collect());
    }
    // The visits take the caption's room, so that a tap does not move the maze.
    let caption = stage.watch().focus().inspection().is_none().then_some(caption);
    (vec![row(Part::TitleBar)], caption.into_iter().chain([Part::Commands, Part::Tabs].map(row)).collect())
}

/// A talk's is the same for every beat.
fn caption_height(stage: &Stage, column: Rect) -> f32 {
    let Some(place) = stage.presenting().place().filter(|place| place.is_on_script) else {
        return text::line(text::SMALL * 3.0 * stage.view().text_scale().max(1.0)).ceil() + 1.0;
    };
    let lines = |caption: &str, size: f32| -> f32 {
        caption
            .lines()
            .map(|line| (line.chars().count() as f32 * size * CHARACTER / column.width()).ceil().max(1.0))
            .sum()
    };
    let height = |size: f32| {
        place.talk.beats.iter().map(|beat| lines(&beat.caption, size)).fold(2.0, f32::max) * text::line(size)
    };
    height(text::HEADING).min(column.height() / 5.0).max(height(text::SMALL).min(column.height() / 2.0)).ceil() + 1.0
}

/// The most wanted first.
fn panel_rows(stage: &Stage, column: Rect) -> Vec<Row> {
    let (panels, focus, on_script) = (stage.panels(), stage.watch().focus(), stage.beat().is_some());
    let score_height = (column.width() * SCORE_SHARE).clamp(SCORE_HEIGHTS.0, SCORE_HEIGHTS.1);
    if focus.inspection().is_some() {
        return vec![Row(vec![Part::Visits], score_height + GAP + caption_height(stage, column))];
    }
    let shows = |panel| {
        if on_script {
            panels.has(panel)
        } else {
            stage.mode() == Mode::Watch && stage.view().detail() == Some(panel) && stage.can_show(panel)
        }
    };
    let is_counting = stage.view_on_show() == View::FastCount;
    let details = [
        (on_script && stage.shows_layers() && focus.layer().is_some(), Part::Maze, 300.0),
        (shows(Panel::Code), Part::Code, 180.0),
        (shows(Panel::Summary), Part::Summary, 136.0),
        (shows(Panel::Queue), Part::Queue, 168.0),
        (is_counting, Part::Alike, 104.0),
    ];
    let score = match stage.mode() {
        _ if on_script => [(Panel::Board, Part::Board), (Panel::Gallery, Part::Score)]
            .into_iter()
            .filter_map(|(panel, part)| panels.has(panel).then_some(part))
            .collect(),
        Mode::Edit => vec![Part::QuickBrushes, Part::Score],
        _ if is_counting => vec![Part::Patterns, Part::Score],
        _ if shows_disc(stage) => vec![Part::SmallMaze, Part::Score],
        Mode::Watch | Mode::Play => vec![Part::Board, Part::Score],
    };
    let details =
        details.into_iter().filter(|&(is_shown, ..)| is_shown).map(|(_, part, height)| Row(vec![part], height));
    details.chain((!score.is_empty()).then_some(Row(score, score_height))).collect()
}

/// With a gap after each.
fn height_of(rows: &[Row]) -> f32 {
    rows.iter().map(|row| row.1 + GAP).sum()
}

/// The first always stays, and the count does without its boards before it goes.
fn keep_within(rows: &mut Vec<Row>, height: f32) {
    while let [_, .., last] = &rows[..]
        && height_of(rows) > height
    {
        let is_shortened = last.0.contains(&Part::Score) && last.1 > COUNT_ALONE;
        rows.pop();
        rows.extend(is_shortened.then(|| Row(vec![Part::Score], COUNT_ALONE)));
    }
}

/// The panels share what the others leave. With none, the caption has it.
fn place(room: Rect, above: Vec<Row>, panels: Vec<Row>, below: Vec<Row>) -> Vec<(Part, Rect)> {
    let fixed = |row: &Row| if panels.is_empty() && row.0 == [Part::Caption] { REST } else { Fixed(row.1) };
    let shares: Vec<Share> =
        above.iter().map(fixed).chain(panels.iter().map(|row| Parts(row.1))).chain(below.iter().map(fixed)).collect();
    let rows = above.iter().chain(&panels).chain(&below).zip(split(room.y_range(), &shares, GAP));
    rows.flat_map(|(row, down)| across(&row.0, Rect::from_x_y_ranges(room.x_range(), down))).collect()
}

/// Of two, the first is square.
fn across(parts: &[Part], room: Rect) -> Vec<(Part, Rect)> {
    let side = room.height().min(room.width() * BOARD_SHARE);
    let places = match parts {
        [_, _] if room.height() > room.width() * STACKED_FROM => rows(room, [Fixed(side), REST], GAP),
        [_, _] => columns(room, [Fixed(side), REST], GAP),
        _ => [room; 2],
    };
    parts.iter().copied().zip(places).collect()
}

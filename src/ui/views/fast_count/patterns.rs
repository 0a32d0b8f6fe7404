//! The panel that shows every pattern of the fast count, in rows by the number of filled squares.

use emath::{Align2, Rect, Vec2, pos2, vec2};

use crate::{
    puzzle::Square,
    solver::{Pattern, Position},
    stage::{FastCountState, Phase, Target, Transport},
    ui::{
        Hotspot, Motion, Role, Ui,
        canvas::{Colour, Font, Grid, GridCell},
        layout::{REST, Share::Fixed, columns},
        movement::Whereabouts,
        panel::Panel,
        panels::layer_moves,
        style::{line, space, text},
    },
};

/// The width in grid cells of one 3×3 diagram of filled squares: three for the squares, and one for the gap after it.
const CELLS: usize = 4;
/// The maximum size of one square in a 3×3 diagram of filled squares, in layout units.
const LARGEST_CELL: f32 = 19.0;
/// The minimum size of a square in the 3×3 diagrams, in layout units, at which lines are drawn between the diagrams.
/// With smaller squares the lines would only tangle.
const ROOM_FOR_LINES: f32 = 7.0;
/// The gap between rows of 3×3 diagrams when lines join them, in squares. It is wide enough to give the lines a slope.
const GAP_FOR_LINES: f32 = 2.4;
/// The sizes of a square, in pixels, that are tried when the diagrams do not fit even with a pixel for each square. Each
/// pattern is then a dot, three or two pixels from the next.
const CELLS_OF_DOTS: [f32; 2] = [0.75, 0.5];

/// A pattern of filled squares to draw, and when the fast counting algorithm processes it.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pattern: Pattern,
    /// The 1-based number of the algorithm's step that processes this pattern of filled squares. It is `None` for a
    /// future step while those are hidden so as not to give away the answer.
    step: Option<usize>,
}

/// The panel that shows every pattern of filled squares that the fast counting algorithm reaches, with the current one
/// outlined.
pub static PANEL: Panel = Panel::card("patterns", draw).placing_boards();

fn draw(ui: &mut Ui, panel: Rect) {
    let Some(counting) = FastCountState::on(ui.stage) else {
        return;
    };
    let room = if ui.style.panel.titles_pictures {
        ui.heading(panel, "Patterns, by filled squares", "")
    } else {
        panel.shrink(ui.style.panel.picture_padding)
    };
    let Some((places, cell)) = picture(ui, room, panel.shrink(space::LARGE), counting) else {
        return;
    };
    pass_on(ui, &places, counting, cell);
    // While the answer is hidden, no pattern is on show until the count begins.
    if !places.is_empty() {
        let rects = places.iter().map(|&(entry, rect)| (entry.pattern, rect));
        ui.landmarks.boards.push(Whereabouts::Patterns(rects.collect()));
    }
    ui.offer(Hotspot::area(Role::Picture, "The patterns", panel, Transport::Toggle, move |gesture| {
        let step = places.iter().find(|(_, rect)| rect.expand(cell / 2.0).contains(gesture.at))?.0.step?;
        (gesture.motion == Motion::Click).then(|| Transport::Seek(Target::Position(Position::new(step))).into())
    }));
}

/// Draws the patterns in `room`, with the number of each row where that lies within `labelled`. Returns the rectangle of
/// each pattern and the side of one of its squares, or `None` if they do not fit.
pub(super) fn picture(
    ui: &mut Ui,
    room: Rect,
    labelled: Rect,
    counting: FastCountState,
) -> Option<(Vec<(Entry, Rect)>, f32)> {
    let [numbers, room] = columns(room, [Fixed(space::WIDE), REST], 0.0);
    let by_squares = by_squares(counting);
    let lines_at = |cell: f32| {
        let across = ((room.width() / cell) as usize / CELLS).max(1);
        (across, by_squares.iter().map(|row| row.len().div_ceil(across)).sum::<usize>())
    };
    let largest_with = |gap: f32| {
        let pixels = (1..=(LARGEST_CELL * ui.scale) as usize).rev().map(|pixels| pixels as f32);
        let mut cells = pixels.chain(CELLS_OF_DOTS).map(|pixels| pixels / ui.scale);
        Some((cells.find(|&cell| (lines_at(cell).1 as f32 * (3.0 + gap) - gap) * cell <= room.height())?, gap))
    };
    let (cell, gap) =
        largest_with(GAP_FOR_LINES).filter(|&(cell, _)| cell >= ROOM_FOR_LINES).or_else(|| largest_with(1.0))?;
    let ((across, lines), pitch, down) = (lines_at(cell), cell * CELLS as f32, cell * (3.0 + gap));
    let height = |lines: usize| lines as f32 * down - gap * cell;
    let (mut top, mut places, mut taken) = (room.center().y - height(lines) / 2.0, Vec::new(), f32::MIN);
    for (squares, row) in by_squares.iter().enumerate().filter(|(_, row)| !row.is_empty()) {
        let (style, middle) =
            (ui.quiet_style(Font::Strong, text::SMALL), top + height(row.len().div_ceil(across)) / 2.0);
        if middle >= taken && labelled.y_range().contains(middle) {
            taken = ui.text(pos2(numbers.left(), middle), Align2::LEFT_CENTER, &squares.to_string(), style).center().y
                + text::SMALL;
        }
        for entries in row.chunks(row.len().div_ceil(row.len().div_ceil(across))) {
            let left = room.center().x - (entries.len() as f32 * pitch - cell) / 2.0;
            let place =
                |index: usize| Rect::from_min_size(pos2(left + index as f32 * pitch, top), Vec2::splat(pitch - cell));
            places.extend(entries.iter().enumerate().map(|(index, &entry)| (entry, place(index))));
            draw_patterns(ui, place(0), entries, counting);
            top += down;
        }
    }
    Some((places, cell))
}

/// Returns the patterns of filled squares that can be reached from the current one by placing one more letter. It is
/// empty until the animation reaches the phase that shows them.
fn targets(counting: FastCountState) -> Vec<Pattern> {
    let step = if counting.progress(Phase::PassOn) > 0.0 { counting.step() } else { None };
    step.iter()
        .flat_map(|step| step.flood.iter().flat_map(|flood| &flood.exits).map(|play| step.pattern.with(play.square)))
        .collect()
}

/// Returns the patterns of filled squares to draw, grouped by how many squares are filled, from 0 to 9.
fn by_squares(counting: FastCountState) -> [Vec<Entry>; 10] {
    let known = (1..).zip(counting.so_far.iter().chain(counting.ahead));
    let mut entries: Vec<_> = known.map(|(step, of)| Entry { pattern: of.pattern, step: Some(step) }).collect();
    // While the answer is hidden, a later pattern shows once boards have been passed to it.
    if counting.ahead.is_empty() {
        for step in counting.so_far {
            let exits = step.flood.iter().flat_map(|flood| &flood.exits);
            entries.extend(exits.map(|play| Entry { pattern: step.pattern.with(play.square), step: None }));
        }
        entries.sort_by_key(|entry| entry.pattern);
        entries.dedup_by_key(|entry| entry.pattern);
    }
    let mut rows: [Vec<Entry>; 10] = Default::default();
    entries.into_iter().for_each(|entry| rows[entry.pattern.squares()].push(entry));
    rows
}

/// Draws a row of 3×3 diagrams of filled squares, one for each entry. `first` is the rectangle of the leftmost.
fn draw_patterns(ui: &mut Ui, first: Rect, entries: &[Entry], counting: FastCountState) {
    let (palette, now, cell) = (ui.palette, counting.so_far.len() + usize::from(counting.is_done), first.width() / 3.0);
    let gap = if cell * ui.scale >= 5.0 { 1.0 / ui.scale } else { 0.0 };
    let (columns, outline) = (entries.len() * CELLS, (0.0, Colour::WHITE));
    let grid = Grid { origin: first.min, pitch: vec2(cell, cell), columns, rows: 3, gap, radius: gap * 2.0, outline };
    let [empty, done, current, ahead] =
        [palette.raised, palette.lit, palette.text, palette.faint].map(GridCell::filled);
    let filled = |entry: Entry| match entry.step {
        Some(step) if step == now => current,
        Some(step) if step < now => done,
        _ => ahead,
    };
    if cell * ui.scale < 0.9 {
        let (pitch, gap) = (Vec2::splat(cell * CELLS as f32), 1.0 / ui.scale);
        let dots = Grid { pitch, columns: entries.len(), rows: 1, gap, ..grid };
        return ui.grid(&dots, |_, column| (filled(entries[column]), None));
    }
    ui.grid(&grid, |row, column| {
        let entry = entries[column / CELLS];
        let fill = match Square::new(row, column % CELLS) {
            None => GridCell::default(),
            Some(square) if entry.pattern.has(square) => filled(entry),
            Some(_) => empty,
        };
        (fill, None)
    });
}

/// Outlines the diagram of the current pattern of filled squares, and those that placing one more letter leads to. If
/// the diagrams are large enough, it also draws a line for each such placement.
fn pass_on(ui: &mut Ui, places: &[(Entry, Rect)], counting: FastCountState, cell: f32) {
    let place = |pattern: Pattern| {
        places.iter().find(|(entry, _)| entry.pattern == pattern).map(|&(_, rect)| rect.expand(cell * 0.45))
    };
    let Some((step, from)) = counting.step().and_then(|step| Some((step, place(step.pattern)?))) else {
        return;
    };
    let (palette, progress) = (ui.palette, counting.progress(Phase::PassOn));
    for to in targets(counting).into_iter().filter_map(place) {
        ui.stroke(to, cell * 0.5, line::THIN, palette.quiet);
    }
    for play in step.flood.iter().flat_map(|flood| &flood.exits) {
        if progress > 0.0
            && cell >= ROOM_FOR_LINES
            && let Some(to) = place(step.pattern.with(play.square))
        {
            // An M and an O on one square lead to the same pattern, side by side.
            let aside = vec2((play.mark as usize as f32 - 0.5) * cell * 1.4, 0.0);
            let (start, end) = (from.center_bottom() + aside, to.center_top() + aside);
            ui.line(start, start.lerp(end, progress), line::THIN, palette.mark(play.mark));
            layer_moves::letter(ui, start.lerp(end, progress * 0.7), play.mark);
        }
    }
    ui.stroke(from, cell * 0.5, line::THICK, palette.text);
}

//! Draws the herd of breadth-first search: a cow for each state at one distance from the start, all stepping together.

use emath::{Align2, Pos2, Rect, Vec2, easing, remap_clamp, vec2};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{board, walker};
use crate::{
    puzzle::{Board, Cell, State},
    stage::{Herd, words},
    ui::{
        Ui,
        canvas::{Font, Grid, Style},
        style::{line, text},
        widgets::tiles::cell_rect,
    },
};

/// The most cows that are drawn on one cell. A badge counts them all.
const MOST_STACKED: usize = 3;
/// The distance between the cows on one cell, as a fraction of a cow's side.
const STACK_GAP: f32 = 0.13;
/// The diameter of the badge that counts a cell's cows, as a fraction of a cell's side.
const BADGE_SIDE: f32 = 0.3;
/// The least side of a cell that has room for a badge, in layout units.
const ROOM_FOR_BADGE: f32 = 56.0;
/// The side of the small board that a lone cow carries, as a fraction of a cell's side.
const CARRIED_SIDE: f32 = 0.38;
/// The least side of a cell on which a lone cow is shown carrying her board, in layout units.
const ROOM_FOR_BOARD: f32 = 96.0;
/// The fraction of a step, at each end of it, in which badges and carried boards fade.
const FADING_SHARE: f32 = 0.25;

/// The cows of one herd, grouped by the cell that they stand on.
#[derive(Default)]
struct Stacks {
    /// Each cow's place in the stack on her cell, counted from the front.
    depths: FxHashMap<State, usize>,
    /// The number of cows on each cell that has any, and the board of the one in front.
    cells: Vec<(Cell, usize, Board)>,
}

impl Stacks {
    /// Groups `herd` by cell. The cow in the state `picked` stands in front on hers.
    fn new(herd: Herd, picked: Option<State>) -> Self {
        let mut states: Vec<_> = herd.cows().map(|cow| cow.state).collect();
        states.sort_by_key(|&state| (state.cell.row, state.cell.column, Some(state) != picked));
        let mut stacks = Self::default();
        for stack in states.chunk_by(|a, b| a.cell == b.cell) {
            stacks.depths.extend(stack.iter().enumerate().map(|(depth, &state)| (state, depth.min(MOST_STACKED - 1))));
            stacks.cells.push((stack[0].cell, stack.len(), stack[0].board));
        }
        stacks
    }

    fn depth(&self, state: State) -> usize {
        self.depths.get(&state).copied().unwrap_or(0)
    }
}

/// Returns the square that a cow covers at `depth` in the stack on `cell`.
fn place(ui: &Ui, grid: &Grid, cell: Cell, depth: usize) -> Rect {
    let rect = walker::cow_on(ui, grid, ui.stage.maze(), cell);
    rect.translate(vec2(-(depth as f32), -(depth as f32) * 0.3) * STACK_GAP * rect.width())
}

/// Draws `herd` on `grid`, with a ring round the one cow that is followed, if there is one.
pub fn draw(ui: &mut Ui, grid: &Grid, herd: Herd) {
    let (pose, part) = (ui.pose.clone(), easing::sin_in_out(herd.progress));
    let picked = ui.lane.follows_one_cow().then_some(pose.state);
    let before = herd.before().filter(|_| part < 1.0);
    let (now, earlier) =
        (Stacks::new(herd, picked), before.map(|before| Stacks::new(before, picked.and(pose.trail.get(1).copied()))));
    let earlier = earlier.unwrap_or_default();

    // A cow who has nowhere new to go, or who has won, fades where she stands.
    let parents: FxHashSet<_> = herd.cows().filter_map(|cow| cow.origin).collect();
    let mut drawn = FxHashSet::default();
    ui.faded(1.0 - part * 1.6, |ui| {
        for state in
            before.into_iter().flat_map(Herd::cows).map(|cow| cow.state).filter(|state| !parents.contains(state))
        {
            if drawn.insert((state.cell, earlier.depth(state))) {
                walker::cow(ui, place(ui, grid, state.cell, earlier.depth(state)));
            }
        }
    });
    let mut steps: Vec<_> = (herd.cows())
        .map(|cow| {
            let from =
                cow.origin.filter(|_| part < 1.0).map_or((cow.state.cell, 0), |from| (from.cell, earlier.depth(from)));
            (Some(cow.state) == picked, now.depth(cow.state), cow.state.cell, from)
        })
        .collect();
    steps.sort_by_key(|&(is_picked, depth, to, (from, from_depth))| {
        (is_picked, MOST_STACKED - depth, to.row, to.column, from.row, from.column, from_depth)
    });
    steps.dedup();
    for (is_picked, depth, to, (from, from_depth)) in steps {
        let mut rect = place(ui, grid, from, from_depth).lerp_towards(&place(ui, grid, to, depth), part);
        if is_picked {
            rect = rect.translate(walker::lean(&pose, grid));
            if herd.size() > 1 {
                ring(ui, rect);
            }
        }
        walker::cow(ui, rect);
    }
    ui.faded(remap_clamp(herd.progress, 0.0..=FADING_SHARE, 1.0..=0.0), |ui| corners(ui, grid, &earlier));
    ui.faded(remap_clamp(herd.progress, 1.0 - FADING_SHARE..=1.0, 0.0..=1.0), |ui| corners(ui, grid, &now));
    walker::tried_cell(ui, grid, &pose);
}

/// Draws a ring behind the cow in `rect`, to pick her out.
fn ring(ui: &mut Ui, rect: Rect) {
    let (radius, palette) = (rect.width() * 0.52, ui.palette);
    ui.disc(rect.center(), radius + (radius * 0.13).max(line::THICK), palette.text);
    ui.disc(rect.center(), radius, palette.panel);
}

/// Draws in the corner of each cell the number of its cows, or the board of a cow who is alone there.
fn corners(ui: &mut Ui, grid: &Grid, stacks: &Stacks) {
    let (palette, pitch) = (ui.palette, grid.pitch.x);
    for &(cell, cows, carried) in &stacks.cells {
        let corner = cell_rect(grid, cell).right_top();
        if cows > 1 && pitch >= ROOM_FOR_BADGE {
            badge(ui, Align2::RIGHT_TOP, corner, (pitch * BADGE_SIDE).clamp(text::LARGE, text::FIGURE), cows);
        } else if cows == 1
            && pitch >= ROOM_FOR_BOARD
            && ui.lane.moment().is_some()
            && ui.results.reveals_layer(carried)
        {
            let rect =
                Align2::RIGHT_TOP.anchor_size(corner + vec2(0.07, -0.07) * pitch, Vec2::splat(pitch * CARRIED_SIDE));
            ui.card(rect, rect.width() * 0.1, palette.faint, palette.panel);
            board::small(ui, rect.shrink(line::THIN), carried);
        }
    }
}

/// Draws a badge that is `side` high and shows the number of `cows`, with its `anchor` at the point `at`.
pub fn badge(ui: &mut Ui, anchor: Align2, at: Pos2, side: f32, cows: usize) {
    // Like the numbers of the rows, a badge may be covered, and a screen reader leaves it out.
    let (panel, palette) = (std::mem::replace(&mut ui.panel, "rulers"), ui.palette);
    let style = Style::new(Font::Bold, ui.least_text((side * 0.33).round() * 2.0), palette.background);
    let number = words::grouped(cows);
    let rect = anchor.anchor_size(at, vec2(side.max(ui.measure(&number, style).x + side * 0.4), side));
    ui.fill(rect, side / 2.0, palette.text);
    ui.text(rect.center(), Align2::CENTER_CENTER, &number, style);
    ui.panel = panel;
}

//! Draws the boards and the copies of the maze on their way from one picture to another.

use std::cmp::Reverse;

use emath::{Align2, Pos2, Rect, Vec2, easing, lerp, pos2, remap_clamp, vec2};

use super::{Spot, Whereabouts};
use crate::{
    puzzle::{Board, State},
    solver::Pattern,
    stage::{Arrangement, Disc},
    ui::{
        Ui,
        layout::square_in,
        panels::{board, disc},
        style::{line, space},
        widgets::tiles,
    },
};

/// The number of copies in each column, when a maze with too many boards to show parts into a few of its copies.
const SPREAD_COLUMNS: [usize; 4] = [1, 3, 5, 8];
/// The fraction of the way from the maze to the disc at which the copies have parted, and at which they begin to shrink.
const SPREAD: (f32, f32) = (0.42, 0.56);
/// The most dots that are seen falling into their patterns. Each is a shape of its own, which the disc's dots are not.
const MOST_FALLING: usize = 2_400;
/// The fraction of a movement by which the last boards set out later than the first.
const STAGGER: f32 = 0.45;
/// The least side of a copy of the maze or of a board that is drawn as more than a dot, in pixels.
const LEAST_DETAILED: f32 = 9.0;
/// The side of the board on the corner of a copy, as a fraction of the copy's side.
const CORNER_BOARD: f32 = 0.36;

impl Spot {
    /// Returns the spot of a copy of the maze in `rect`, whose board has yet to grow from its corner.
    fn of_maze(rect: Rect) -> Self {
        Self { maze: rect, board: Rect::from_pos(rect.right_bottom()) }
    }

    /// Returns the spot of a board in `rect` that has no copy of the maze.
    fn of_board(rect: Rect) -> Self {
        Self { maze: Rect::from_pos(rect.center()), board: rect }
    }

    fn towards(self, other: Self, part: f32) -> Self {
        let part = easing::sin_in_out(part);
        Self { maze: self.maze.lerp_towards(&other.maze, part), board: self.board.lerp_towards(&other.board, part) }
    }
}

/// Returns how far a board with `letters` letters is along its way, when the whole movement is `part` done. Boards with
/// more letters set out later, and those with `most_letters` arrive last.
fn staggered(part: f32, letters: usize, most_letters: usize) -> f32 {
    let delay = STAGGER * letters as f32 / most_letters.max(1) as f32;
    remap_clamp(part, delay..=delay + 1.0 - STAGGER, 0.0..=1.0)
}

/// Draws the boards `part` of the way from where `first` has them to where `second` has them. `second` is at least as far
/// along the way from the maze to the patterns. `body` is the area of the panels.
pub(super) fn draw(ui: &mut Ui, first: &Whereabouts, second: &Whereabouts, part: f32, body: Rect) {
    use Whereabouts::{Copies, Maze, Patterns};
    let disc = if let Arrangement::Disc(disc) = ui.results.layers() { disc } else { None };
    ui.is_zooming = true;
    match (first, second, disc) {
        (&Maze(from), &Maze(to), _) => copy(ui, None, Spot::of_maze(from).towards(Spot::of_maze(to), part)),
        (&Maze(maze), Copies(copies), _) => part_from(ui, maze, copies, part),
        (&Maze(maze), &Whereabouts::Disc { centre, pitch }, Some(disc)) => {
            let room =
                Rect::from_center_size(centre, Vec2::splat(disc.radius * pitch * 2.0)).union(maze).intersect(body);
            let copies = spread(ui, disc, room);
            if part < SPREAD.1 {
                part_from(ui, maze, &copies, (part / SPREAD.0).min(1.0));
            } else {
                let (part, most) = (remap_clamp(part, SPREAD.1..=1.0, 0.0..=1.0), disc.rings.len() - 1);
                disc::dots(ui, disc, centre, pitch, |letters| staggered(part * 1.25 - 0.25, letters, most));
                let dot = |board| Some(Spot::of_maze(Rect::from_pos(centre + disc.place(board)? * pitch)));
                travel(ui, &copies, dot, (part * 1.4).min(1.0));
            }
        }
        (&Maze(maze), Patterns(patterns), _) => {
            let stride = patterns.len().div_ceil(SPREAD_COLUMNS.iter().sum::<usize>() * 2);
            let board_with = |pattern: Pattern| ui.results.first_board_with(pattern);
            let copies = patterns
                .iter()
                .step_by(stride.max(1))
                .filter_map(|&(pattern, rect)| Some((board_with(pattern)?, Spot::of_board(rect))));
            part_from(ui, maze, &copies.collect::<Vec<_>>(), part);
        }
        (Copies(from), Copies(to), _) => {
            travel(ui, from, |board| to.iter().find(|&&(other, _)| other == board).map(|&(_, spot)| spot), part)
        }
        (Copies(from), &Whereabouts::Disc { centre, pitch }, Some(disc)) => {
            disc::dots(ui, disc, centre, pitch, |_| part);
            travel(ui, from, |board| Some(Spot::of_maze(Rect::from_pos(centre + disc.place(board)? * pitch))), part);
        }
        (Copies(from), Patterns(patterns), _) => {
            travel(ui, from, |board| pattern_of(patterns, board).map(Spot::of_board), part)
        }
        (&Whereabouts::Disc { centre, pitch }, &Whereabouts::Disc { centre: to, pitch: to_pitch }, Some(disc)) => {
            let part = easing::sin_in_out(part);
            disc::dots(ui, disc, centre.lerp(to, part), lerp(pitch..=to_pitch, part), |_| 1.0);
        }
        (&Whereabouts::Disc { centre, pitch }, Patterns(patterns), Some(disc)) => {
            fall(ui, disc, centre, pitch, patterns, part)
        }
        // The other pairs are out of order, or their disc has yet to be laid out. The pictures then just fade.
        _ => {}
    }
    ui.is_zooming = false;
}

fn pattern_of(patterns: &[(Pattern, Rect)], board: Board) -> Option<Rect> {
    patterns.iter().find(|&&(pattern, _)| pattern == Pattern::of(board)).map(|&(_, rect)| rect)
}

fn most_letters(copies: &[(Board, Spot)]) -> usize {
    copies.iter().map(|(board, _)| board.marks()).max().unwrap_or(0)
}

/// Draws the maze parting into `copies`. The maze shrinks to the first of them, and the others slide out from under it.
fn part_from(ui: &mut Ui, maze: Rect, copies: &[(Board, Spot)], part: f32) {
    let (Some(&(first, spot)), most) = (copies.iter().min_by_key(|(board, _)| board.marks()), most_letters(copies))
    else {
        return;
    };
    let source = Spot::of_maze(maze).towards(spot, (part * 1.5).min(1.0));
    for &(board, spot) in copies.iter().rev().filter(|&&(board, _)| board != first) {
        let part = staggered(part, board.marks(), most);
        if part > 0.0 {
            copy(ui, Some(board), source.towards(spot, part));
        }
    }
    copy(ui, Some(first), source);
}

/// Draws each of `copies` on its way to its `target`. One that has none fades where it is.
fn travel(ui: &mut Ui, copies: &[(Board, Spot)], target: impl Fn(Board) -> Option<Spot>, part: f32) {
    let most = most_letters(copies);
    for &(board, spot) in copies {
        match target(board) {
            Some(target) => copy(ui, Some(board), spot.towards(target, staggered(part, board.marks(), most))),
            None => ui.faded(1.0 - part * 4.0, |ui| copy(ui, Some(board), spot)),
        }
    }
}

/// Draws one copy of the maze and its board, each in as much detail as its size allows. With no board, it is the maze
/// alone.
fn copy(ui: &mut Ui, board: Option<Board>, spot: Spot) {
    let (palette, maze, visited) = (ui.palette, ui.stage.maze(), ui.results.visited());
    let is_detailed = |rect: Rect| rect.size().min_elem() * ui.scale >= LEAST_DETAILED;
    let (has_maze, has_board) = (is_detailed(spot.maze), is_detailed(spot.board));
    if has_maze {
        let shape = vec2(maze.columns() as f32, maze.rows() as f32);
        let rect = Rect::from_center_size(spot.maze.center(), shape * (spot.maze.size() / shape).min_elem());
        // The backing keeps copies that overlap apart. Under a copy that is fading, it would make the maze blink.
        if ui.opacity >= 1.0 {
            ui.fill(rect.expand(line::THIN), line::THIN, palette.panel);
        }
        tiles::thumbnail(ui, rect, maze, Some(&|cell| board.is_some_and(|board| visited(State { cell, board }))));
    }
    match board {
        Some(board) if has_board => {
            ui.fill(square_in(spot.board).expand(line::THIN), space::TINY, palette.panel);
            board::small(ui, spot.board, board);
        }
        _ if has_maze => {}
        _ => ui.disc(
            spot.maze.center(),
            (spot.maze.width().max(spot.board.width()) / 2.0).max(line::THIN),
            palette.searched,
        ),
    }
}

/// Returns a few of the disc's boards, laid out in `room` in columns of smaller and smaller copies by their number of
/// letters. They are the ones that have been searched most.
fn spread(ui: &Ui, disc: &Disc, room: Rect) -> Vec<(Board, Spot)> {
    let progress = ui.results.progress_of_layers();
    let mut boards: Vec<_> = (disc.dots.iter())
        .take_while(|(board, _)| board.marks() < SPREAD_COLUMNS.len())
        .filter_map(|&(board, _)| Some((board, progress.of(board)?.share)))
        .filter(|(board, _)| !board.wins())
        .collect();
    // Shares are rounded, so that the choice holds still while a search goes on.
    boards.sort_by_key(|&(_, share)| Reverse((share * 4.0).ceil() as u8));
    let sides = SPREAD_COLUMNS.map(|count| (room.height() / count as f32 * 0.86).min(room.height() * 0.5));
    let scale = (room.width() / (sides.iter().sum::<f32>() * 1.2)).min(1.0);
    let gap = (room.width() - sides.iter().sum::<f32>() * scale) / SPREAD_COLUMNS.len() as f32;
    let (mut left, mut copies) = (room.left() + gap / 3.0, Vec::new());
    for (letters, (count, side)) in SPREAD_COLUMNS.into_iter().zip(sides.map(|side| side * scale)).enumerate() {
        let column: Vec<_> = boards.iter().filter(|(board, _)| board.marks() == letters).take(count).collect();
        for (index, &&(board, _)) in column.iter().enumerate() {
            let y = lerp(room.y_range(), (index as f32 + 0.5) / column.len() as f32);
            let maze = Rect::from_center_size(pos2(left + side / 2.0, y), Vec2::splat(side));
            let corner = maze.right_bottom() + vec2(side * 0.14, side * 0.02);
            copies.push((
                board,
                Spot { maze, board: Align2::RIGHT_BOTTOM.anchor_size(corner, Vec2::splat(side * CORNER_BOARD)) },
            ));
        }
        left += side + gap;
    }
    copies
}

/// Draws the disc's dots falling together into `patterns`, ring by ring.
fn fall(ui: &mut Ui, disc: &Disc, centre: Pos2, pitch: f32, patterns: &[(Pattern, Rect)], part: f32) {
    let (palette, most) = (ui.palette, disc.rings.len() - 1);
    disc::dots(ui, disc, centre, pitch, |letters| 1.0 - staggered(part, letters, most) * 5.0);
    let mut targets = vec![None; Pattern::COUNT];
    patterns.iter().for_each(|&(pattern, rect)| targets[pattern.index()] = Some(rect));
    // The inner rings have few dots, so all of those fall.
    let stride = disc.dots.len().div_ceil(MOST_FALLING);
    for (index, &(board, place)) in disc.dots.iter().enumerate() {
        let part = easing::sin_in_out(staggered(part, board.marks(), most));
        if (index < Pattern::COUNT || index.is_multiple_of(stride))
            && part > 0.0
            && ui.results.reveals_layer(board)
            && let Some(target) = targets[Pattern::of(board).index()]
        {
            let colour = if board.wins() { palette.win } else { palette.searched }.mix(palette.lit, part);
            let radius = lerp(pitch * 0.6..=target.width() * 0.4, part * part);
            ui.disc((centre + place * pitch).lerp(target.center(), part), radius, colour);
        }
    }
}

//! "Why not this board?": any board, and its route or the reason that it has none.

use emath::{Align2, Rect, Vec2, vec2};

use super::sheet;
use crate::{
    puzzle::{Board, Square},
    solver::Verdict,
    stage::{Action, ViewAction, WatchAction, WhyNotEdit},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, columns, rows},
        panels::board,
        style::{size, space, text},
        widgets::Look,
    },
};

/// In the wide layout it stands beside the maze, and in a compact one under it.
const ROOM: Vec2 = vec2(600.0, 640.0);
const COMPACT_ROOM: Vec2 = vec2(456.0, 330.0);
const BOARD_SIDES: (f32, f32) = (270.0, 200.0);

pub fn draw(ui: &mut Ui, board: Board, verdict: &Verdict, blocker: Option<Board>) {
    let [_, room] = sheet(ui, "Why not this board?", if ui.is_compact() { COMPACT_ROOM } else { ROOM });
    let [room, strip] = rows(room, [REST, Fixed(ui.target(size::ROW))], space::SMALL);
    let side = Fixed(if ui.is_compact() { BOARD_SIDES.1 } else { BOARD_SIDES.0 });
    let [top, below] = rows(room, [side, REST], space::MEDIUM);
    let [place, beside] = columns(top, [side, REST], space::LARGE);
    squares(ui, place, board);
    let how = if ui.stage.host().is_touch() {
        "Tap the squares to change them."
    } else {
        "Click the squares, or type M, O and . row by row."
    };
    let (words, aside, size) =
        if ui.is_compact() { (beside, below, text::SMALL) } else { (below, beside, text::HEADING) };
    let style = ui.quiet_style(Font::Regular, size.min(text::BODY)).wrapped(aside.width(), 3);
    ui.text(aside.left_center(), Align2::LEFT_CENTER, how, style);
    explain(ui, words, size, verdict, blocker);
    let replayed = match verdict {
        Verdict::Reached(_) => Some(("Replay the route", board)),
        _ => blocker.map(|blocker| ("Replay that win", blocker)),
    };
    let replay =
        replayed.map(|(label, board)| (label, Action::from(WatchAction::Select(board)).chosen(), Look::Primary));
    ui.controls.choices.extend(replay.iter().map(|(_, action, _)| action.clone()));
    let clear = ("Clear", ViewAction::EditWhyNot(WhyNotEdit::Clear).into(), Look::Raised);
    ui.button_row(strip, Align2::LEFT_CENTER, space::SMALL, replay.into_iter().chain([clear]).collect());
}

fn explain(ui: &mut Ui, room: Rect, size: f32, verdict: &Verdict, blocker: Option<Board>) {
    let colour = if matches!(verdict, Verdict::Reached(_)) { ui.palette.win } else { ui.palette.text };
    let sentence = blocker
        .map_or_else(|| verdict.sentence(), |_| "On the way there Bessie wins with this board, and stops:".to_owned());
    let style = Style::new(Font::Strong, size, colour).wrapped(room.width(), 8);
    let rest = room.with_min_y(ui.text(room.left_top(), Align2::LEFT_TOP, &sentence, style).bottom() + space::MEDIUM);
    if let Verdict::Reached(route) = verdict {
        let size = size.min(text::LARGE);
        let style =
            ui.text_style(Font::Mono, size).wrapped(rest.width(), ((rest.height() / text::line(size)) as usize).max(1));
        ui.text(rest.left_top(), Align2::LEFT_TOP, &route.to_string(), style);
    } else if let Some(blocker) = blocker {
        board::small(ui, rest.with_max_x(rest.left() + rest.height()), blocker);
    }
}

fn squares(ui: &mut Ui, place: Rect, board: Board) {
    let palette = ui.palette;
    let grid = board::toned(ui, place, board, board::Tone::True);
    for square in Square::all() {
        let rect = board::square_rect(&grid, square);
        if ui.is_hovered(rect) {
            ui.ring(rect, grid.radius, palette.faint);
        }
        let name = format!(
            "{}: {}",
            square.name(),
            board.get(square).map_or("empty".to_owned(), |mark| mark.letter().to_string())
        );
        let cycle = ViewAction::EditWhyNot(WhyNotEdit::Cycle(square));
        ui.offer(Hotspot::button(&name, rect, cycle).known_as(square).with_choice(square.index()));
    }
}

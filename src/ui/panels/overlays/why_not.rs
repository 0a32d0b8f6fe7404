//! The "Why not this board?" overlay. The user enters any board, and sees its route or the reason that it has none.

use emath::{Align2, Rect};

use super::sheet;
use crate::{
    puzzle::{Board, Square},
    solver::Verdict,
    stage::{Action, DisplayAction, WatchAction, WhyNotEdit},
    ui::{
        Hotspot, Ui,
        canvas::{Font, Style},
        layout::{REST, Share::Fixed, WhyNotStyle, columns, rows},
        panels::board,
        style::{size, space, text},
        widgets::Look,
    },
};

/// Draws the "Why not this board?" overlay, which explains whether `board` can be reached. `blocker` is a winning board
/// that ends the game on the way to it, if there is one.
pub fn draw(ui: &mut Ui, board: Board, verdict: &Verdict, blocker: Option<Board>) {
    let WhyNotStyle { room, board_side, has_verdict_beside } = ui.style.sheet.why_not;
    let [_, room] = sheet(ui, "Why not this board?", room);
    let [room, strip] = rows(room, [REST, Fixed(ui.target(size::ROW))], space::SMALL);
    let side = Fixed(board_side);
    let [top, below] = rows(room, [side, REST], space::MEDIUM);
    let [place, beside] = columns(top, [side, REST], space::LARGE);
    squares(ui, place, board);
    let how = if ui.stage.host().is_touch() {
        "Tap the squares to change them."
    } else {
        "Click the squares, or type M, O and . row by row."
    };
    let (words, aside) = if has_verdict_beside { (beside, below) } else { (below, beside) };
    let size = ui.style.text.statement;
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
    let clear = ("Clear", DisplayAction::EditWhyNot(WhyNotEdit::Clear).into(), Look::Raised);
    ui.button_row(strip, Align2::LEFT_CENTER, space::SMALL, replay.into_iter().chain([clear]).collect());
}

/// Draws a sentence that says whether the board that the user asked about can be reached. Under it goes the route
/// there, or else `blocker`, a winning board that ends the game first.
fn explain(ui: &mut Ui, room: Rect, size: f32, verdict: &Verdict, blocker: Option<Board>) {
    let colour = if matches!(verdict, Verdict::Reached(_)) { ui.palette.win } else { ui.palette.text };
    let sentence = if blocker.is_some() {
        "On the way there Bessie wins with this board, and stops:".to_owned()
    } else {
        verdict.sentence()
    };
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

/// Draws `board` with each square as a button that changes its letter.
fn squares(ui: &mut Ui, place: Rect, board: Board) {
    let palette = ui.palette;
    let grid = board::draw_with_tone(ui, place, board, board::Tone::Normal);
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
        let cycle = DisplayAction::EditWhyNot(WhyNotEdit::Cycle(square));
        ui.offer(Hotspot::button(&name, rect, cycle).with_id(square).with_choice(square.index()));
    }
}

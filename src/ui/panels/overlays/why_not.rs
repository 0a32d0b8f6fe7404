//! "Why not this board?": any board, and its route or the reason that it has none.

use emath::{Align2, Vec2, vec2};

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

const ROOM: Vec2 = vec2(1020.0, 390.0);

pub fn draw(ui: &mut Ui, board: Board, verdict: &Verdict) {
    let palette = ui.palette;
    let [_, room] = sheet(ui, "Why not this board?", ROOM);
    let [left, right] = columns(room, [Fixed(room.height()), REST], space::HUGE);
    let grid = board::toned(ui, left, board, board::Tone::True);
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

    let [right, strip] = rows(right, [REST, Fixed(size::ROW)], 0.0);
    let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(right.width(), 2);
    let top = ui
        .text(right.left_top(), Align2::LEFT_TOP, "Click the squares, or type M, O and . row by row.", style)
        .bottom()
        + space::WIDE;
    let style = Style::new(
        Font::Strong,
        text::HEADING,
        if matches!(verdict, Verdict::Reached(_)) { palette.win } else { palette.text },
    )
    .wrapped(right.width(), 5);
    let said = ui.text(right.with_min_y(top).left_top(), Align2::LEFT_TOP, &verdict.sentence(), style);

    let mut buttons = vec![("Clear", Action::View(ViewAction::EditWhyNot(WhyNotEdit::Clear)), Look::Raised)];
    if let Verdict::Reached(route) = verdict {
        let style = ui.text_style(Font::Mono, text::LARGE).wrapped(right.width(), 4);
        ui.text(said.left_bottom() + vec2(0.0, space::MEDIUM), Align2::LEFT_TOP, &route.to_string(), style);
        let replay = Action::Watch(WatchAction::Select(board)).chosen();
        ui.controls.choices.push(replay.clone());
        buttons.insert(0, ("Replay the route", replay, Look::Primary));
    }
    ui.button_row(strip, Align2::LEFT_CENTER, space::SMALL, buttons);
}

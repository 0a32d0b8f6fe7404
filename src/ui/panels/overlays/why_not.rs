//! "Why not this board?": any board, and its route or the reason that it has none.

use emath::{Align2, Vec2, vec2};

use super::{most_room, sheet};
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
/// The most of that width that the board takes.
const BOARD_SHARE: f32 = 0.39;
/// In less width than this, the board stands above the words.
const LEAST_WIDTH: f32 = 760.0;
const STACKED_ROOM: Vec2 = vec2(LEAST_WIDTH, 560.0);
const STACKED_BOARD: f32 = 240.0;

pub fn draw(ui: &mut Ui, board: Board, verdict: &Verdict) {
    let palette = ui.palette;
    let is_stacked = most_room(ui).x < LEAST_WIDTH;
    let [_, room] = sheet(ui, "Why not this board?", if is_stacked { STACKED_ROOM } else { ROOM });
    let [left, right] = if is_stacked {
        rows(room, [Fixed(STACKED_BOARD), REST], space::LARGE)
    } else {
        columns(room, [Fixed(room.height().min(room.width() * BOARD_SHARE)), REST], space::HUGE)
    };
    let (verdict_size, route_size, route_lines) =
        if ui.is_compact() { (text::BODY, text::SMALL, 3) } else { (text::HEADING, text::LARGE, 4) };
    let how = if ui.stage.host().is_touch() {
        "Tap the squares."
    } else {
        "Click the squares, or type M, O and . row by row."
    };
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

    let [right, strip] = rows(right, [REST, Fixed(ui.target(size::ROW))], 0.0);
    let style = ui.quiet_style(Font::Regular, text::BODY).wrapped(right.width(), 2);
    let top = ui.text(right.left_top(), Align2::LEFT_TOP, how, style).bottom() + space::WIDE;
    let style = Style::new(
        Font::Strong,
        verdict_size,
        if matches!(verdict, Verdict::Reached(_)) { palette.win } else { palette.text },
    )
    .wrapped(right.width(), 5);
    let said = ui.text(right.with_min_y(top).left_top(), Align2::LEFT_TOP, &verdict.sentence(), style);

    let mut buttons = vec![("Clear", Action::View(ViewAction::EditWhyNot(WhyNotEdit::Clear)), Look::Raised)];
    if let Verdict::Reached(route) = verdict {
        let style = ui.text_style(Font::Mono, route_size).wrapped(right.width(), route_lines);
        ui.text(said.left_bottom() + vec2(0.0, space::MEDIUM), Align2::LEFT_TOP, &route.to_string(), style);
        let replay = Action::Watch(WatchAction::Select(board)).chosen();
        ui.controls.choices.push(replay.clone());
        buttons.insert(0, ("Replay the route", replay, Look::Primary));
    }
    ui.button_row(strip, Align2::LEFT_CENTER, space::SMALL, buttons);
}

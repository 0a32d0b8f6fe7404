//! The boards that share the pattern on show; and at the end, the floods beside a search's states.

use emath::{Align2, Rect, Vec2, easing, vec2};

use crate::{
    puzzle::{Square, Step},
    solver::{Pattern, PatternStep},
    stage::{Counting, Phase, words},
    ui::{
        Ui,
        canvas::{Font, GridCell, Icon, Style},
        layout::{REST, Share::Fixed, columns, rows},
        panels::board::{self, Tone},
        style::{space, text},
    },
};

/// At least this many boards are shown, if there are as many.
const LEAST_SHOWN: f32 = 4.0;
/// A board's pitch, and the arrow's room, in sides.
const PITCH: f32 = 1.16;
const ARROW: f32 = 0.3;

pub fn draw(ui: &mut Ui, panel: Rect) {
    let Some(counting) = ui.figures.counting() else {
        return;
    };
    match counting.step() {
        Some(step) => boards(ui, panel, step, counting),
        None if counting.is_done => ending(ui, panel, counting),
        None => {
            let style = ui.quiet_style(Font::Regular, text::LARGE).wrapped(panel.width() - space::HUGE, 3).centred();
            ui.text(
                panel.center(),
                Align2::CENTER_CENTER,
                "A pattern is which squares are filled, whatever their letters.",
                style,
            );
        }
    }
}

fn boards(ui: &mut Ui, panel: Rect, step: &PatternStep, counting: Counting) {
    let (wins, walking) = (step.wins.len(), step.walking.len());
    let title = match walking {
        0 => "Every board here wins".to_owned(),
        1 => "1 board walks on".to_owned(),
        _ => format!("{} boards walk alike", words::grouped(walking)),
    };
    let room = ui.heading(panel, &title, "One pattern");
    let side_in = |lines: f32| {
        (room.height() / (lines * PITCH - PITCH + 1.0)).min(room.width() / (LEAST_SHOWN / lines * PITCH + ARROW + 1.0))
    };
    let lines = if side_in(2.0) > side_in(1.0) * PITCH { 2 } else { 1 };
    let side = side_in(lines as f32);
    let has_line = room.height() - side * (1.0 + (lines - 1) as f32 * PITCH) >= text::line(text::SMALL);
    let [room, below] = rows(room, [REST, Fixed(if has_line { text::line(text::SMALL) } else { 0.0 })], 0.0);
    let [row, arrow, pattern] = columns(room, [REST, Fixed(side * ARROW), Fixed(side)], 0.0);
    let places = (row.width() / (side * PITCH) + 0.01) as usize * lines;
    // The wins stand at the far end, until they have gone to the gallery.
    let staying = if counting.progress(Phase::KeepWins) < 1.0 || walking == 0 { wins } else { 0 };
    let wins_shown = staying.min(places.saturating_sub(walking).max(1));
    let shown: Vec<_> = step.wins[wins - wins_shown..]
        .iter()
        .chain(step.walking.iter().take(places.saturating_sub(wins_shown)))
        .collect();
    let gathered = easing::cubic_out(counting.progress(Phase::Gather));
    let outer = ui.clip_to(row);
    for (index, &&board) in shown.iter().enumerate() {
        // They come from afar, and close up towards their pattern.
        let (from_end, lines) = (shown.len() - 1 - index, lines.min(shown.len()));
        let up = ((from_end % lines) as f32 - (lines - 1) as f32 / 2.0) * PITCH;
        let back = (from_end / lines + 1) as f32 * PITCH * (1.0 + (1.0 - gathered) * 1.5) - PITCH / 2.0;
        let rect = Rect::from_center_size(row.right_center() - vec2(back, up) * side, Vec2::splat(side));
        let grid = board::toned(ui, rect, board, Tone::True);
        ui.landmarks.board = board.wins().then_some(grid).or(ui.landmarks.board);
    }
    ui.restore_clip(outer);
    let colour = ui.palette.text;
    ui.icon(arrow.center(), (side * ARROW).round(), Icon::Chevron(Step::East), colour);
    glyph(ui, pattern, step.pattern);
    let more = Some(staying + walking - shown.len())
        .filter(|&more| more > 0)
        .map(|more| format!("and {} more", words::grouped(more)));
    let kept = (wins > staying && !ui.figures.are_hidden()).then(|| format!("{} kept", words::counted(wins, "win")));
    if has_line {
        let style = ui.quiet_style(Font::Regular, text::SMALL);
        ui.label(
            below.with_max_x(row.right()),
            Align2::RIGHT_CENTER,
            &more.into_iter().chain(kept).collect::<Vec<_>>().join(" · "),
            style,
        );
    }
}

fn glyph(ui: &mut Ui, room: Rect, pattern: Pattern) {
    let (grid, [empty, filled]) =
        (ui.fit_grid(room, 3, 3, 0.08), [ui.palette.raised, ui.palette.text].map(GridCell::filled));
    ui.grid(&grid, |row, column| {
        (if Square::new(row, column).is_some_and(|square| pattern.has(square)) { filled } else { empty }, None)
    });
}

fn ending(ui: &mut Ui, panel: Rect, counting: Counting) {
    let states = ui.figures.true_states().map_or("?".to_owned(), words::grouped);
    let figures = [
        (words::grouped(counting.floods()), "floods done", ui.palette.win),
        (states, "states for a search", ui.palette.text),
    ];
    let largest = ui
        .text_style(Font::Bold, (panel.height() * 0.4).min(text::LARGE_FIGURE))
        .within(panel.width() / 2.0 - space::WIDE);
    let style = ui.shrunk(&figures[1].0, largest, text::SMALL);
    for ((figure, meaning, colour), half) in
        figures.into_iter().zip(columns(panel.shrink(space::MEDIUM), [REST; 2], space::MEDIUM))
    {
        let [above, below] = rows(half, [Fixed(half.height() * 0.66), REST], 0.0);

        ui.text(above.center_bottom(), Align2::CENTER_BOTTOM, &figure, Style { colour, ..style });
        let style = ui.quiet_style(Font::Regular, text::LARGE);
        ui.label(below, Align2::CENTER_TOP, meaning, style);
    }
}

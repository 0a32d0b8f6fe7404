//! The panel that shows statistics about the whole search.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    puzzle::Board,
    solver::Frontier,
    stage::words::{counted, grouped},
    ui::{
        Ui,
        canvas::Font,
        layout::{REST, Share::Fixed, rows, table},
        panel::Panel,
        style::{space, text},
    },
};

/// The limits on a statistic's font size: `x` is a fraction of its row's width, and `y` of the row's height.
const FIGURE_SHARES: Vec2 = vec2(0.085, 0.37);
/// The font size of the explanation under a statistic, as a fraction of the statistic's font size.
const MEANING_SHARE: f32 = 0.62;

/// The panel that shows the whole search's totals: states, boards, wins, and the peak size of the queue or stack.
pub static PANEL: Panel = Panel::card("summary", draw).read_aloud().with_height_share(440.0);

fn draw(ui: &mut Ui, panel: Rect) {
    let is_brief = panel.height() < ui.style.panel.brief_summary_below;
    let room = if is_brief { panel.shrink(space::MEDIUM) } else { ui.heading(panel, "The whole search", "") };
    let Some(summary) = ui.results.summary() else {
        let style = ui.quiet_style(Font::Regular, text::LARGE);
        let why = if ui.results.are_hidden() { "The answer is hidden." } else { "Still recording…" };
        ui.text(room.center(), Align2::CENTER_CENTER, why, style);
        return;
    };
    let cells = ui.stage.maze().area();
    let largest = if ui.lane.algorithm().info().frontier == Frontier::Stack {
        "on the stack at its deepest"
    } else {
        "in the queue at its longest"
    };
    let figures = [
        (
            counted(summary.states, "state"),
            format!("visited, of {} cells × {} boards", grouped(cells), grouped(Board::COUNT)),
        ),
        (counted(summary.layers, "board"), "reached, each with its copy of the maze".to_owned()),
        (counted(summary.winning_states, "winning state"), format!("on {}", counted(summary.wins, "winning board"))),
        (counted(summary.most_waiting, "state"), largest.to_owned()),
    ];
    for ((figure, meaning), row) in figures.iter().zip(table(room, 1, figures.len(), 0.0)) {
        if is_brief {
            let (bold, quiet) = (ui.text_style(Font::Bold, text::SMALL), ui.quiet_style(Font::Regular, text::SMALL));
            let rest = row.with_min_x(ui.label(row, Align2::LEFT_CENTER, figure, bold).right() + space::SMALL);
            ui.label(rest, Align2::LEFT_CENTER, meaning.split(',').next().unwrap_or_default(), quiet);
            continue;
        }
        let size = (row.size() * FIGURE_SHARES).min_elem().min(text::FIGURE);
        let small = (size * MEANING_SHARE).max(text::SMALL);
        let [_, above, below, _] = rows(row, [REST, Fixed(text::line(size)), Fixed(text::line(small)), REST], 0.0);
        let styles = (ui.text_style(Font::Bold, size), ui.quiet_style(Font::Regular, small));
        ui.label(above, Align2::LEFT_BOTTOM, figure, styles.0);
        ui.label(below, Align2::LEFT_TOP, meaning, styles.1);
    }
}

//! The fast count as one of several lanes side by side, where it races a search.

use emath::{Align2, Rect, vec2};

use super::{alike, patterns, region};
use crate::{
    puzzle::Rules,
    ui::{
        Ui,
        canvas::Font,
        panel::Panel,
        panels::{
            gallery, lane,
            maze::{self, Shading},
        },
        style::space,
    },
};

/// The most cells of a maze on which the floods are shown. A race on a larger one is so fast that they would flash, so
/// the lane shows the patterns that have been dealt with instead.
const MOST_CELLS_FLOODED: usize = 150;

/// The panel that shows the fast count beside a search: its floods or its patterns, its count, and its work so far.
pub static PANEL: Panel = Panel::picture("lane", draw).read_aloud();

fn draw(ui: &mut Ui, panel: Rect) {
    let ([title, picture, figures], maze) = (lane::parts(ui, panel), ui.stage.maze());
    let (counting, tally) = ui.results.fast_count_lane();
    let below = lane::title(ui, title, "Fast count", ui.stage.lanes().len());
    let style = ui.quiet_style(Font::Regular, ui.style.text.detail);
    ui.label(below, Align2::LEFT_TOP, "a flood a pattern", style);

    let shows_floods = !ui.stage.is_large() && maze.area() <= MOST_CELLS_FLOODED;
    if shows_floods && !counting.is_done {
        let (grid, viewport) = maze::place(ui, picture);
        let (step, outer) = (counting.step(), ui.clip_to(viewport.room));
        let is_spent = |cell| region::is_spent(maze, step, cell);
        maze::cells(ui, &grid, maze, &Shading::Region(region::flooded(maze, counting)), &is_spent);
        ui.restore_clip(outer);
    } else {
        patterns::picture(ui, picture.shrink(space::SMALL), picture.shrink(space::MEDIUM), counting);
    }
    let work = lane::work_done(counting.cells_walked(), counting.is_done);
    let [figure, place] = lane::status(ui, figures.shrink2(vec2(space::MEDIUM, 0.0)), work);
    gallery::write_tally(ui, figure, ui.style.lane.count_noun, tally, Rules::Correct);
    if let Some(step) = counting.step()
        && shows_floods
        && place.size().min_elem() >= lane::LEAST_BOARD
    {
        alike::draw_pattern(ui, place, step.pattern);
    }
}

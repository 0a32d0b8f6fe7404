//! The parts of the picture. A panel is a function that draws the stage and keeps nothing between frames.

pub mod board;
mod brushes;
pub mod caption;
mod code;
mod compact;
mod counting;
mod disc;
pub mod flights;
mod footer;
mod gallery;
mod header;
pub mod job;
mod lane;
mod layer_cards;
pub mod layer_moves;
mod layers;
pub mod maze;
pub mod messages;
pub mod overlays;
mod queue;
mod route;
pub mod slide;
mod summary;
pub mod talk_bar;
mod tools;
mod visits;
mod walker;

use emath::Rect;

use super::{Ui, layout::Part};
use crate::ui::style::radius;

pub fn draw(ui: &mut Ui, part: Part, rect: Rect) {
    let (name, draw): (_, fn(&mut Ui, Rect)) = match part {
        Part::Header => ("header", header::draw),
        Part::Maze => ("maze", maze::draw),
        Part::Layers => ("layers", layers::draw),
        Part::Disc => ("disc", disc::draw),
        Part::SmallMaze => ("maze", compact::score::small_maze),
        Part::Slide => ("slide", slide::draw),
        Part::Route => ("route", route::draw),
        Part::Region => ("maze", counting::region::draw),
        Part::Alike => ("alike", counting::alike::draw),
        Part::Patterns => ("patterns", counting::patterns::draw),
        Part::Lane(_) => ("lane", lane::draw),
        Part::Board => ("board", board::draw),
        Part::Queue => ("queue", queue::draw),
        Part::Code => ("code", code::draw),
        Part::Summary => ("summary", summary::draw),
        Part::Visits => ("visits", visits::draw),
        Part::Brushes => ("brushes", brushes::draw),
        Part::Walk => ("walk", tools::walk),
        Part::Gallery => ("gallery", gallery::draw),
        Part::Caption => ("caption", caption::draw),
        Part::Footer => ("footer", footer::draw),
        Part::TitleBar => ("header", compact::bars::title),
        Part::Score => ("gallery", compact::score::draw),
        Part::QuickBrushes => ("brushes", brushes::quick),
        Part::Commands => ("footer", compact::commands::draw),
        Part::Tabs => ("tabs", compact::bars::tabs),
        Part::TalkControls => ("talk", compact::bars::talk),
    };
    ui.begin_panel(name);
    ui.turn_to(if let Part::Lane(index) = part { index } else { ui.stage.lead().index });
    if !matches!(part, Part::Header | Part::Caption | Part::TitleBar | Part::Commands | Part::Tabs | Part::TalkControls)
    {
        let colour = ui.palette.panel;
        ui.fill(rect, radius::PANEL, colour);
    }
    draw(ui, rect);
}

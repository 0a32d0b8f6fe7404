//! Dims all that the spotlight is not on, and lets an author aim it with clicks.

use emath::Rect;

use super::{
    ControlId, Hotspot, Motion, Role, Ui,
    canvas::{Grid, GridCell},
    panel::Placement,
    style::{line, radius},
    widgets::tiles::cell_rect,
};
use crate::{
    puzzle::Cell,
    stage::{Area, DirectAction, Lit, PanelName},
};

/// The opacity of the veil over whatever is dimmed.
const VEIL: f32 = 0.72;

fn lights_cells(spotlight: &[Lit]) -> bool {
    spotlight.iter().any(|lit| matches!(lit, Lit::Cells(_)))
}

/// Draws one panel, and dims it or its cells as the spotlight has it.
pub(super) fn draw_panel(ui: &mut Ui, placement: Placement) {
    let earlier = ui.landmarks.maze.take();
    placement.draw(ui);
    let own = ui.landmarks.maze;
    ui.landmarks.maze = own.or(earlier);
    let (Some(name), directing) = (placement.panel.name_in_talk(), ui.stage.directing()) else {
        return;
    };
    let is_lit =
        |spotlight: &[Lit]| spotlight.contains(&Lit::Panel(name)) || (own.is_some() && lights_cells(spotlight));
    let dimming = directing.dimming(|spotlight| !spotlight.is_empty() && !is_lit(spotlight));
    if dimming > 0.0 {
        let veil = ui.palette.background.with_opacity(VEIL * dimming);
        ui.fill(placement.rect, radius::PANEL, veil);
    }
    if let Some((grid, room)) = own {
        cells(ui, &grid, room);
    }
    if directing.is_aiming() {
        offer_to_light(ui, placement.rect, name, own);
    }
}

/// Dims the cells of the maze on `grid` that the spotlight is not on, and rings those that it is on.
fn cells(ui: &mut Ui, grid: &Grid, room: Rect) {
    let (directing, palette) = (ui.stage.directing(), ui.palette);
    let ((before, part), now) = (directing.fading_spotlight(), directing.spotlight());
    if !lights_cells(before) && !lights_cells(now) {
        return;
    }
    let dims = |spotlight: &[Lit], cell: Cell| {
        let is_on =
            |lit: &Lit| matches!(lit, Lit::Cells(area) if area.contains(cell)) || *lit == Lit::Panel(PanelName::Maze);
        lights_cells(spotlight) && !spotlight.iter().any(is_on)
    };
    let (outer, veil) = (ui.clip_to(room), Grid { gap: 0.0, radius: 0.0, ..*grid });
    for (which, opacity) in [([true, true], 1.0), ([true, false], 1.0 - part), ([false, true], part)] {
        let look = |row, column| {
            let is_veiled = [before, now].map(|spotlight| dims(spotlight, Cell::at(row, column))) == which;
            (if is_veiled { GridCell::filled(palette.panel) } else { GridCell::default() }, None)
        };
        if opacity > 0.0 {
            ui.faded(VEIL * opacity, |ui| ui.grid(&veil, look));
        }
    }
    ui.restore_clip(outer);
    let width = (grid.pitch.x * 0.05).max(line::THICK);
    let outer = ui.clip_to(room.expand(width));
    for lit in before.iter().filter(|lit| !now.contains(lit)).chain(now) {
        if let &Lit::Cells(area) = lit {
            let rect = cell_rect(grid, area.first).union(cell_rect(grid, area.last())).expand(width);
            let colour = palette.text.with_opacity(directing.dimming(|spotlight| spotlight.contains(lit)));
            ui.stroke(rect, grid.radius + width, width, colour);
        }
    }
    ui.restore_clip(outer);
}

/// Makes a click in `rect` light the panel `name`, or the cell of `maze` that it is on.
fn offer_to_light(ui: &mut Ui, rect: Rect, name: PanelName, maze: Option<(Grid, Rect)>) {
    let colour = ui.palette.waiting;
    ui.stroke(rect, radius::PANEL, line::THIN, colour);
    let on_enter = if maze.is_some() { Lit::Cells(Area::of(ui.pose.state.cell)) } else { Lit::Panel(name) };
    let label = format!("Spotlight: {name:?}");
    let mut hotspot = Hotspot::area(Role::Picture, &label, rect, DirectAction::ToggleLit(on_enter), move |gesture| {
        let cell = maze.filter(|(_, room)| room.contains(gesture.at)).and_then(|(grid, _)| grid.cell_at(gesture.at));
        let lit = cell.map_or(Lit::Panel(name), |(row, column)| Lit::Cells(Area::of(Cell::at(row, column))));
        (gesture.motion == Motion::Click).then(|| DirectAction::ToggleLit(lit).into())
    });
    // A view can have two pictures, which share their name.
    hotspot.id = ControlId::of((hotspot.id, ui.panels_begun));
    ui.offer(hotspot);
}

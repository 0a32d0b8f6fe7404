//! The movement from one view to another, in which the viewer sees what becomes of what: a maze parts into its copies,
//! the copies shrink to dots, and the dots fall together into patterns.
//!
//! Each picture says where it has put the boards. The old picture fades out, the boards travel to their places in the new
//! one, and that fades in. The movement is the same whether a story makes it or the viewer changes the view.

mod travellers;

use std::ops::RangeInclusive;

use emath::{Pos2, Rect, easing, remap_clamp};

use super::{Ui, layout::Layout, panel::Placement};
use crate::{puzzle::Board, solver::Pattern, stage::Stage};

/// The fraction of a movement, at each end of it, in which a picture fades out or in.
const FADING_SHARE: f32 = 0.14;
/// The part of a movement in which the new view fades in, when the boards have left its main picture for a side panel.
const FADING_IN_EARLY: RangeInclusive<f32> = 0.62..=0.8;

/// Where a picture shows one board: its copy of the maze, and the board itself. Either may have no size.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub maze: Rect,
    pub board: Rect,
}

/// Where one picture has put the boards.
#[derive(Clone)]
pub enum Whereabouts {
    /// Every board is in the one maze, which covers this rectangle.
    Maze(Rect),
    /// Each of these boards has a place of its own.
    Copies(Vec<(Board, Spot)>),
    /// Each board is a dot of the disc, whose dots are `pitch` apart.
    Disc { centre: Pos2, pitch: f32 },
    /// Each board is at the rectangle of its pattern of filled squares.
    Patterns(Vec<(Pattern, Rect)>),
}

impl Whereabouts {
    /// Returns how far the picture is along the way from the maze, through its copies, to the patterns.
    fn rank(&self) -> u8 {
        match self {
            Self::Maze(_) => 0,
            Self::Copies(_) => 1,
            Self::Disc { .. } => 2,
            Self::Patterns(_) => 3,
        }
    }
}

/// A change of view that is under way.
pub struct Movement {
    /// The stage as it was in the old view.
    pub before: Stage,
    /// How far the movement has got, from 0 to 1.
    pub progress: f32,
}

/// Draws the panels part of the way through `movement`. `layout` is that of the new view, which `ui` is for.
pub fn draw(ui: &mut Ui, layout: &Layout, movement: &Movement) {
    let (Movement { before, progress }, after) = (movement, ui.stage);
    let (old, shape) = (Layout::new(before, ui.screen, layout.shape, layout.solo), layout.shape);
    let within = |from: f32, to: f32| remap_clamp(*progress, from..=to, 0.0..=1.0);
    let (fading_out, fading_in) = (1.0 - within(0.0, FADING_SHARE), within(1.0 - FADING_SHARE, 1.0));
    let sliding = easing::sin_in_out(within(FADING_SHARE / 2.0, 0.45));

    // A panel that both views have slides to its new place. The cards of the pictures slide too, and the others fade.
    let (old_pictures, new_pictures) = (pictures(&old), pictures(layout));
    let is_shared = |placement: &Placement, with: &Layout| {
        !placement.panel.is_picture() && with.placements.iter().any(|other| other.panel == placement.panel)
    };
    for placement in old.placements.iter().filter(|old| !old.panel.is_picture() && !is_shared(old, layout)) {
        ui.faded(1.0 - sliding, |ui| placement.draw_card(ui));
    }
    for placement in layout.placements.iter().filter(|new| !new.panel.is_picture() && !is_shared(new, &old)) {
        ui.faded(sliding, |ui| placement.draw_card(ui));
    }
    for (from, to) in pairs(&old_pictures, &new_pictures) {
        Placement { rect: from.rect.lerp_towards(&to.rect, sliding), ..*to }.draw_card(ui);
    }

    let is_interactive = ui.interactive;
    let mut old_ui = Ui { interactive: is_interactive, solo: ui.solo, ..Ui::new(ui.canvas, before, ui.screen, shape) };
    let first_label = old_ui.labels.len();
    for placement in old.placements.iter().filter(|old| !is_shared(old, layout)) {
        draw_content(&mut old_ui, placement, fading_out);
    }
    old_ui.labels.truncate(first_label);
    let from = foremost(std::mem::take(&mut old_ui.landmarks.boards), old.body);

    let (aside, others): (Vec<&Placement>, _) =
        layout.placements.iter().partition(|new| new.panel.places_boards() && !new.panel.is_picture());
    aside.into_iter().for_each(|placement| draw_content(ui, placement, fading_in));
    let goes_aside = !ui.landmarks.boards.is_empty();
    let fading_in = if goes_aside { remap_clamp(*progress, FADING_IN_EARLY, 0.0..=1.0) } else { fading_in };
    for placement in others {
        match old.placements.iter().find(|old| old.panel == placement.panel) {
            Some(was) if !placement.panel.is_picture() => {
                Placement { rect: was.rect.lerp_towards(&placement.rect, sliding), ..*placement }.draw(ui)
            }
            _ => draw_content(ui, placement, fading_in),
        }
    }
    let to = foremost(std::mem::take(&mut ui.landmarks.boards), layout.body);

    // The travelling disc is the same picture as the one at rest, and would look pale if one faded over the other.
    let fade = |end: &Whereabouts, opacity: f32| if matches!(end, Whereabouts::Disc { .. }) { 1.0 } else { opacity };
    let (arriving, leaving) = (within(0.0, FADING_SHARE / 2.0), 1.0 - within(1.0 - FADING_SHARE / 2.0, 1.0));
    let room = old_pictures.iter().chain(&new_pictures).map(|picture| picture.rect).fold(layout.body, Rect::union);
    let outer = ui.clip_to(room);
    let travelled = within(FADING_SHARE * 0.75, 1.0 - FADING_SHARE);
    for (index, (from, to)) in pairs(&from, &to).enumerate() {
        // A movement back is the movement there, played in reverse. It is drawn from the view that has each board apart.
        let is_back = from.rank() > to.rank();
        let (first, second, part) = if is_back { (to, from, 1.0 - travelled) } else { (from, to, travelled) };
        let is_of_before = matches!(to, Whereabouts::Maze(_) | Whereabouts::Patterns(_));
        let mut ui = Ui::new(ui.canvas, if is_of_before { before } else { after }, ui.screen, shape);
        ui.select_lane(index);
        let opacity = fade(from, arriving).min(fade(to, leaving));
        ui.faded(opacity, |ui| travellers::draw(ui, first, second, part, room));
    }
    ui.restore_clip(outer);
}

fn pictures(layout: &Layout) -> Vec<Placement> {
    layout.placements.iter().copied().filter(|placement| placement.panel.is_picture()).collect()
}

/// Pairs each item of the longer list with one of the shorter, so that one picture can become several lanes.
fn pairs<'a, T>(from: &'a [T], to: &'a [T]) -> impl Iterator<Item = (&'a T, &'a T)> {
    from.iter().cycle().zip(to.iter().cycle()).take(from.len().max(to.len()))
}

/// Keeps, of the pictures of one view, those that are furthest along the way from the maze to the patterns. A view
/// that shows no boards, such as the route when there is none, gathers them at a point in the middle of `body`.
fn foremost(mut all: Vec<Whereabouts>, body: Rect) -> Vec<Whereabouts> {
    let Some(furthest) = all.iter().map(Whereabouts::rank).max() else {
        return vec![Whereabouts::Maze(Rect::from_pos(body.center()))];
    };
    all.retain(|whereabouts| whereabouts.rank() == furthest);
    all
}

/// Draws what is on a panel's card at `opacity`. At 0 a panel that places boards still runs, unseen, to say where.
fn draw_content(ui: &mut Ui, placement: &Placement, opacity: f32) {
    if opacity > 0.0 {
        return ui.faded(opacity, |ui| placement.draw_content(ui));
    } else if !placement.panel.places_boards() {
        return;
    }
    let (outer, controls) = (ui.clip_to_nothing(), ui.controls.hotspots.len());
    let pointer = ui.pointer.take();
    placement.draw_content(ui);
    ui.pointer = pointer;
    ui.controls.hotspots.truncate(controls);
    ui.restore_clip(outer);
}

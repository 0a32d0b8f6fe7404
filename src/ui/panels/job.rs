//! The progress cards that appear while a background job is taking a while.

use emath::{Align2, Rect, Vec2, vec2};

use crate::{
    stage::JobAction,
    ui::{
        Hotspot, Ui,
        canvas::Font,
        layout::{REST, Share::Fixed, rows},
        style::{radius, size, space, text},
        widgets::Look,
    },
};

const WIDTH: f32 = 640.0;

/// Draws the progress card of a slow background job, if there is one, at the top of `room`. Returns the space below it.
pub fn draw(ui: &mut Ui, room: Rect) -> Rect {
    // The audience of a talk should not see background work.
    if ui.stage.beat().is_some() {
        return room;
    }
    let Some(job) = ui.stage.jobs().on_show() else {
        return room;
    };
    ui.begin_panel("job");
    let palette = ui.palette;
    let size = vec2(WIDTH, ui.target(size::ROW) + space::MEDIUM + size::TRACK) + Vec2::splat(space::WIDE * 2.0);
    let size = vec2(size.x.min(room.width()), size.y);
    let card = Align2::CENTER_TOP.align_size_within_rect(size, room.shrink(space::LARGE));
    ui.card(card, radius::PANEL, palette.faint, palette.panel);
    ui.offer(Hotspot::backdrop("job", card, |_| None));
    let [mut words, track] = rows(card.shrink(space::WIDE), [REST, Fixed(size::TRACK)], space::MEDIUM);
    if job.request.can_be_cancelled() {
        words = ui.button_at_end(words, ("Cancel", JobAction::Cancel(job.id).into(), Look::Raised));
    }
    let title = format!("{}…", job.request.title().unwrap_or_default());
    let style = ui.text_style(Font::Strong, text::LARGE).within(words.width());
    ui.text(words.left_center(), Align2::LEFT_BOTTOM, &title, style);
    bar(ui, track, job.progress.as_ref().map_or(0.0, |progress| progress.done as f32 / progress.total.max(1) as f32));
    if let Some(progress) = &job.progress {
        let style = ui.quiet_style(Font::Regular, text::BODY).tabular();
        ui.label(words, Align2::LEFT_BOTTOM, &progress.text, style);
    }
    room.with_min_y(card.bottom())
}

/// Draws a "Searching" progress card while a presentation waits for a search that was too large to run in advance.
pub fn of_beat(ui: &mut Ui, room: Rect) {
    let Some(part) = ui.stage.beat_progress() else {
        return;
    };
    ui.begin_panel("job");
    let palette = ui.palette;
    let size = vec2((WIDTH / 2.0).min(room.width()), size::LARGE_CONTROL + size::TRACK);
    let card = Align2::CENTER_TOP.align_size_within_rect(size, room.shrink(space::LARGE));
    ui.card(card, radius::PANEL, palette.faint, palette.panel);
    let [words, track] = rows(card.shrink(space::MEDIUM), [REST, Fixed(size::TRACK)], space::TINY);
    let style = ui.text_style(Font::Strong, text::LARGE).tabular();
    ui.label(words, Align2::CENTER_CENTER, &format!("Searching: {}%", (part * 100.0) as u8), style);
    bar(ui, track, part);
}

/// Draws a progress bar in `track`, filled to the fraction `part`.
fn bar(ui: &mut Ui, track: Rect, part: f32) {
    let palette = ui.palette;
    ui.fill(track, size::TRACK, palette.chosen);
    ui.fill(track.split_left_right_at_fraction(part.min(1.0)).0, size::TRACK, palette.waiting);
}

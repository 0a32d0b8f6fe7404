//! A job that is taking a while, and how far it has got.

use emath::{Align2, Rect, pos2, vec2};

use super::messages;
use crate::{
    stage::JobAction,
    ui::{
        Hotspot, Ui,
        canvas::Font,
        widgets::{Look, PANEL_RADIUS},
    },
};

/// At the top of some room. Gives the room below.
pub fn draw(ui: &mut Ui, room: Rect) -> Rect {
    // An audience should not see it.
    let Some(job) = ui.stage.jobs().on_show().filter(|_| ui.stage.beat().is_none()) else {
        return room;
    };
    ui.begin_panel("job");
    let palette = ui.palette;
    let card = Align2::CENTER_TOP.anchor_size(room.center_top() + vec2(0.0, 16.0), vec2(760.0, 124.0));
    messages::card(ui, card, PANEL_RADIUS, palette.faint, palette.panel);
    ui.offer(Hotspot::backdrop("job", card, |_| None));
    let inner = card.shrink(20.0);
    let mut words = inner;
    if job.request.can_be_cancelled() {
        let cancel = vec![("Cancel", JobAction::Cancel(job.id).into(), Look::Raised)];
        words.max.x =
            ui.button_row(inner.with_max_y(inner.top() + 52.0), Align2::RIGHT_CENTER, 0.0, cancel).left() - 16.0;
    }
    let title = format!("{}…", job.request.title().unwrap_or_default());
    let style = ui.text_style(Font::Strong, 24.0).within(words.width());
    let below = ui.text(inner.left_top(), Align2::LEFT_TOP, &title, style).bottom();
    let track = inner.with_min_y(inner.bottom() - 8.0);
    ui.fill(track, 4.0, palette.chosen);
    if let Some(progress) = &job.progress {
        let style = ui.quiet_style(Font::Regular, 21.0).tabular().within(words.width());
        ui.fitted(pos2(inner.left(), below), Align2::LEFT_TOP, &progress.text, style);
        let part = progress.done as f32 / progress.total.max(1) as f32;
        ui.fill(track.split_left_right_at_fraction(part.min(1.0)).0, 4.0, palette.waiting);
    }
    room.with_min_y(card.bottom())
}

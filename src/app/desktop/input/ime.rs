//! The input method, for accents by dead key and for CJK. It is on only while a form is open, since it would
//! swallow the other keys.

use bevy::prelude::*;

use crate::{
    app::{CurrentStage, WindowCanvas, WindowInput},
    stage::{TextEdit, ViewAction},
    ui::Role,
};

pub(super) fn read(event: &Ime) -> Option<ViewAction> {
    Some(ViewAction::Type(match event {
        Ime::Preedit { value, .. } => TextEdit::Compose(value.clone()),
        Ime::Commit { value, .. } => TextEdit::Insert(value.clone()),
        Ime::Enabled { .. } | Ime::Disabled { .. } => return None,
    }))
}

pub(super) fn follow_field(current: Res<CurrentStage>, windows: Query<(&mut Window, &WindowCanvas, &WindowInput)>) {
    for (mut window, canvas, input) in windows {
        let field = input.focused(current.stage()).filter(|hotspot| matches!(hotspot.role, Role::TextField(_)));
        // Its list of candidates opens under the field.
        let corner = field.map(|field| field.rect.left_bottom() * canvas.scale / window.scale_factor());
        let position = corner.map_or(window.ime_position, |corner| Vec2::new(corner.x, corner.y));
        if (window.ime_enabled, window.ime_position) != (field.is_some(), position) {
            (window.ime_enabled, window.ime_position) = (field.is_some(), position);
        }
    }
}

//! Connects the system's input method, which composes accents from dead keys and CJK text. It is on only while a text
//! field has the focus, because it would swallow the keys of shortcuts.

use bevy::prelude::*;

use crate::{
    app::{CurrentStage, WindowCanvas, WindowInput},
    stage::{DisplayAction, TextEdit},
    ui::Role,
};

pub(super) fn read(event: &Ime) -> Option<DisplayAction> {
    Some(DisplayAction::Type(match event {
        Ime::Preedit { value, .. } => TextEdit::Compose(value.clone()),
        Ime::Commit { value, .. } => TextEdit::Insert(value.clone()),
        Ime::Enabled { .. } | Ime::Disabled { .. } => return None,
    }))
}

pub(super) fn enable_for_focused_field(
    current: Res<CurrentStage>,
    windows: Query<(&mut Window, &WindowCanvas, &WindowInput)>,
) {
    for (mut window, canvas, input) in windows {
        let field = input.focused(current.stage()).filter(|hotspot| matches!(hotspot.role, Role::TextField(_)));
        // The input method opens its list of candidates at this point, under the field. Bevy hands it to winit as it is,
        // so it is in the system's own units, and not in those of the scale factor that the app overrides.
        let corner = field.map(|field| field.rect.left_bottom() * canvas.scale / window.resolution.base_scale_factor());
        let position = corner.map_or(window.ime_position, |corner| Vec2::new(corner.x, corner.y));
        if (window.ime_enabled, window.ime_position) != (field.is_some(), position) {
            (window.ime_enabled, window.ime_position) = (field.is_some(), position);
        }
    }
}

//! Each window's icon. macOS has none for a window.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::ui::canvas::window_icon;

/// In pixels: enough for a task switcher.
const SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

/// Only the main thread can name a window.
fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        let icon = window_icon(SIDE).and_then(|pixels| Icon::from_rgba(pixels, SIDE, SIDE).ok());
        WINIT_WINDOWS.with_borrow(|all| all.get_window(created.window).map(|window| window.set_window_icon(icon)));
    }
}

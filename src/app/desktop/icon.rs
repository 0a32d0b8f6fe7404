//! Sets each window's icon. That has no effect on macOS, where windows have no icons.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::ui::canvas::window_icon;

/// The icon's width and height in pixels, which is enough for a task switcher.
const SIDE: u32 = 128;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

/// Sets the icon of each new window. It runs on the main thread, because only that thread can reach winit's windows.
fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        let icon = window_icon(SIDE).and_then(|pixels| Icon::from_rgba(pixels, SIDE, SIDE).ok());
        WINIT_WINDOWS.with_borrow(|all| all.get_window(created.window).map(|window| window.set_window_icon(icon)));
    }
}

//! Sets each window's icon. On macOS, where windows have no icons, it keeps them from becoming tabs of each other.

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
        WINIT_WINDOWS.with_borrow(|all| {
            let Some(window) = all.get_window(created.window) else {
                return;
            };
            window.set_window_icon(icon);
            // In full screen, macOS opens a new window as a tab of any that has the same identifier.
            #[cfg(target_os = "macos")]
            winit::platform::macos::WindowExtMacOS::set_tabbing_identifier(&**window, &created.window.to_string());
        });
    }
}

//! Tells winit when a monitor is plugged in or unplugged on X11.
//!
//! winit 0.30 caches its list of monitors. It subscribes to the events that would refresh the list, but Xlib drops
//! them. It also refreshes the list when the display's `RESOURCE_MANAGER` property changes, so this module sends it
//! that event.

use std::{
    error::Error,
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    window::{PrimaryWindow, RawHandleWrapper},
};
use winit::raw_window_handle::RawWindowHandle;
use x11rb::{
    connection::Connection,
    protocol::{
        randr::{ConnectionExt as _, NotifyMask},
        xproto::{AtomEnum, ConnectionExt as _, EventMask, PROPERTY_NOTIFY_EVENT, PropertyNotifyEvent},
    },
    rust_connection::RustConnection,
};

use super::jobs::ActionSender;

/// How long to wait for all the events of one change of monitors to arrive. The same wait then lets winit handle the
/// event that this module sends it.
const SETTLE_TIME: Duration = Duration::from_millis(200);

/// The X11 id of the main window. It changes when the main window and the presenter's window swap roles.
#[derive(Resource, Clone, Default)]
struct MainWindowId(Arc<AtomicU32>);

pub fn plugin(app: &mut App) {
    let (window, actions) = (MainWindowId::default(), app.world().resource::<ActionSender>().clone());
    app.insert_resource(window.clone()).add_systems(Update, store_window_id);
    // If listening fails, the app goes on with the monitors that it found at the start.
    thread::spawn(move || drop(listen(&window, &actions)));
}

fn store_window_id(handle: Single<&RawHandleWrapper, With<PrimaryWindow>>, window: Res<MainWindowId>) {
    if let RawWindowHandle::Xlib(handle) = handle.get_window_handle() {
        window.0.store(handle.window as u32, Relaxed);
    }
}

/// Waits for changes of monitors for as long as the app runs, and after each makes winit list them again.
fn listen(window: &MainWindowId, actions: &ActionSender) -> Result<(), Box<dyn Error>> {
    let (display, screen) = RustConnection::connect(None)?;
    display.randr_query_version(1, 2)?.reply()?;
    display
        .randr_select_input(display.setup().roots[screen].root, NotifyMask::SCREEN_CHANGE | NotifyMask::CRTC_CHANGE)?
        .check()?;
    loop {
        display.wait_for_event()?;
        thread::sleep(SETTLE_TIME);
        while display.poll_for_event()?.is_some() {}
        let (window, atom) = (window.0.load(Relaxed), AtomEnum::RESOURCE_MANAGER.into());
        let event = PropertyNotifyEvent { response_type: PROPERTY_NOTIFY_EVENT, window, atom, ..default() };
        // An event with no mask goes only to the window's owner. X11 would take id 0 as the window under the pointer.
        if window != 0 && display.send_event(false, window, EventMask::NO_EVENT, event)?.check().is_ok() {
            thread::sleep(SETTLE_TIME);
            actions.wake();
        }
    }
}

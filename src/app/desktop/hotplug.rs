//! Tells winit when a monitor comes or goes on X11.
//!
//! winit 0.30 keeps a list of the monitors, and asks for the events that would renew it, but Xlib drops those.
//! It also renews the list when told that the display's resources have changed, so this tells it that.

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

/// One change comes as several events, and winit too needs a moment.
const SETTLING: Duration = Duration::from_millis(200);

/// The X11 id of the main window, which changes when the screens are swapped.
#[derive(Resource, Clone, Default)]
struct MainWindow(Arc<AtomicU32>);

pub fn plugin(app: &mut App) {
    let (window, actions) = (MainWindow::default(), app.world().resource::<ActionSender>().clone());
    app.insert_resource(window.clone()).add_systems(Update, follow_window);
    // If this fails, the monitors are those that there were at the start.
    thread::spawn(move || drop(listen(&window, &actions)));
}

fn follow_window(handle: Single<&RawHandleWrapper, With<PrimaryWindow>>, window: Res<MainWindow>) {
    if let RawWindowHandle::Xlib(handle) = handle.get_window_handle() {
        window.0.store(handle.window as u32, Relaxed);
    }
}

fn listen(window: &MainWindow, actions: &ActionSender) -> Result<(), Box<dyn Error>> {
    let (display, screen) = RustConnection::connect(None)?;
    display.randr_query_version(1, 2)?.reply()?;
    display
        .randr_select_input(display.setup().roots[screen].root, NotifyMask::SCREEN_CHANGE | NotifyMask::CRTC_CHANGE)?
        .check()?;
    loop {
        display.wait_for_event()?;
        thread::sleep(SETTLING);
        while display.poll_for_event()?.is_some() {}
        let (window, atom) = (window.0.load(Relaxed), AtomEnum::RESOURCE_MANAGER.into());
        let event = PropertyNotifyEvent { response_type: PROPERTY_NOTIFY_EVENT, window, atom, ..default() };
        // With no mask it goes to the window's owner alone. To X11, window 0 means the one under the pointer.
        if window != 0 && display.send_event(false, window, EventMask::NO_EVENT, event)?.check().is_ok() {
            thread::sleep(SETTLING);
            actions.wake();
        }
    }
}

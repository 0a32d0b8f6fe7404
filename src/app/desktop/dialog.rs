//! Shows the system's file dialog, and tells a cancelled dialog from one that could not be shown.

use rfd::FileDialog;

use crate::stage::DialogAnswer;

/// Shows `dialog` by calling `pick`, such as [`FileDialog::pick_file`], and blocks until the dialog is closed.
pub(super) fn show<T>(dialog: FileDialog, pick: impl FnOnce(FileDialog) -> Option<T>) -> DialogAnswer<T> {
    match pick(dialog) {
        Some(chosen) => DialogAnswer::Chosen(chosen),
        // rfd returns `None` both for a cancelled dialog and for a failure, so the system is asked which it was.
        None if system_has_dialog() => DialogAnswer::NoChoice,
        None => DialogAnswer::Unavailable,
    }
}

/// Returns true, because Windows and macOS have a file dialog built in.
#[cfg(not(all(unix, not(target_vendor = "apple"))))]
fn system_has_dialog() -> bool {
    true
}

#[cfg(all(unix, not(target_vendor = "apple")))]
use freedesktop::system_has_dialog;

#[cfg(all(unix, not(target_vendor = "apple")))]
mod freedesktop {
    use std::{process::Command, time::Duration};

    use crate::app::desktop::startup_checks::can_load;

    /// How long the desktop portal may take to answer before it is taken to be missing.
    const PORTAL_TIMEOUT: Duration = Duration::from_secs(5);

    /// Returns whether either of rfd's ways to show a dialog is there: the desktop portal, which rfd reaches through
    /// libdbus, or else the program zenity.
    pub fn system_has_dialog() -> bool {
        (can_load("libdbus-1.so.3") && ask_portal_for_file_chooser().is_ok()) || zenity_runs()
    }

    /// Reads the version of the portal's file chooser. That fails if there is no session bus or no portal, or if the
    /// portal has no file chooser.
    fn ask_portal_for_file_chooser() -> zbus::Result<zbus::Message> {
        let bus = zbus::blocking::connection::Builder::session()?.method_timeout(PORTAL_TIMEOUT).build()?;
        bus.call_method(
            Some("org.freedesktop.portal.Desktop"),
            "/org/freedesktop/portal/desktop",
            Some("org.freedesktop.DBus.Properties"),
            "Get",
            &("org.freedesktop.portal.FileChooser", "version"),
        )
    }

    fn zenity_runs() -> bool {
        Command::new("zenity").arg("--version").output().is_ok_and(|output| output.status.success())
    }
}

//! Checks for what the window and the renderer need before Bevy starts, because Bevy panics when it is missing.

use crate::memory;

/// The memory that the renderer needs whatever the picture's size, in bytes. It is a little over what Mesa's software
/// driver and Bevy were seen to take. With less, they abort.
const RENDERER_BYTES: usize = 400_000_000;
const BYTES_PER_PIXEL: usize = 32;

/// Checks that there is a GPU adapter, and enough memory to draw pictures of `size` pixels. The error says what is
/// missing, and how to get it. Call this before starting any thread, because it may set an environment variable.
pub fn graphics(size: [u32; 2]) -> Result<(), String> {
    check_memory(size)?;
    check_adapter()
}

fn check_memory([width, height]: [u32; 2]) -> Result<(), String> {
    let needed = RENDERER_BYTES + width as usize * height as usize * BYTES_PER_PIXEL;
    match memory::address_space_left() {
        Some(left) if left < needed => Err(format!(
            "there is not enough memory to draw {width}×{height}\nRaise `ulimit -v` by at least {} MB.",
            (needed - left).div_ceil(1_000_000)
        )),
        _ => Ok(()),
    }
}

fn check_adapter() -> Result<(), String> {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // With no desktop session, Mesa's device chooser prints "error" lines about Wayland and then works.
        // SAFETY: no other thread is running yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    super::adapter::choose()
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub fn display() -> Result<(), String> {
    Ok(())
}

#[cfg(all(unix, not(target_vendor = "apple")))]
pub(super) use x11::can_load;
#[cfg(all(unix, not(target_vendor = "apple")))]
pub use x11::display;

#[cfg(all(unix, not(target_vendor = "apple")))]
mod x11 {
    use libloading::Library;
    use x11rb::xcb_ffi::XCBConnection;

    /// The libraries that winit loads at run time, each with the Debian package that has it.
    const LIBRARIES: [(&str, &str); 6] = [
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];
    const NO_DISPLAY_ADVICE: &str =
        "Run it on a desktop (Wayland needs XWayland), or with no display use `export` or `solve`.";

    /// Checks that a window can be opened. The error says what is missing, and how to get it.
    pub fn display() -> Result<(), String> {
        let Some(name) = std::env::var_os("DISPLAY").filter(|name| !name.is_empty()) else {
            return Err(format!("there is no display: DISPLAY is not set\n{NO_DISPLAY_ADVICE}"));
        };
        let (files, packages): (Vec<_>, Vec<_>) = LIBRARIES.into_iter().filter(|(file, _)| !can_load(file)).unzip();
        if !files.is_empty() {
            return Err(format!(
                "a system library is missing: {}\nOn Debian or Ubuntu: sudo apt install {}",
                files.join(", "),
                packages.join(" ")
            ));
        }
        // Xlib, which winit uses, also connects through libxcb, so the two accept the same displays.
        match XCBConnection::connect(None) {
            Ok(_) => Ok(()),
            Err(_) => Err(format!("cannot connect to the display {}\n{NO_DISPLAY_ADVICE}", name.display())),
        }
    }

    /// Returns whether the shared library `file` can be loaded. Only the dynamic loader knows where it looks, so this
    /// loads the library. winit makes no such check that names the file: it panics if xkbcommon is missing.
    pub fn can_load(file: &'static str) -> bool {
        // SAFETY: callers name only system libraries that winit or rfd loads in the same way.
        unsafe { Library::new(file) }.is_ok()
    }
}

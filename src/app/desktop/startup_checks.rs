//! What the window and the renderer need, checked first, because Bevy panics when it is missing.

use crate::memory;

/// In bytes, a little over what Mesa's software driver and Bevy were seen to take. With less, they abort.
const RENDERER_BYTES: usize = 400_000_000;
const BYTES_A_PIXEL: usize = 32;

/// Says what is missing for pictures of this size, and how to get it. Call it before starting any thread.
pub fn graphics(size: [u32; 2]) -> Result<(), String> {
    room_to_draw(size)?;
    adapter()
}

fn room_to_draw([width, height]: [u32; 2]) -> Result<(), String> {
    let needed = RENDERER_BYTES + width as usize * height as usize * BYTES_A_PIXEL;
    match memory::left_under_cap() {
        Some(left) if left < needed => Err(format!(
            "there is not enough memory to draw {width}×{height}\nRaise `ulimit -v` by at least {} MB.",
            (needed - left).div_ceil(1_000_000)
        )),
        _ => Ok(()),
    }
}

fn adapter() -> Result<(), String> {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // With no desktop session, Mesa's device chooser prints "error" lines about Wayland and then works.
        // SAFETY: no other thread is running yet.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
    let backends = wgpu::Backends::from_env().unwrap_or(wgpu::Backends::all());
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    if !bevy::tasks::block_on(instance.enumerate_adapters(backends)).is_empty() {
        return Ok(());
    }
    Err("no GPU adapter was found\n\
         Install your graphics card's Vulkan driver, or Mesa's, which also works with no GPU.\n\
         On Debian or Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1"
        .to_owned())
}

#[cfg(not(all(unix, not(target_vendor = "apple"))))]
pub fn display() -> Result<(), String> {
    Ok(())
}

#[cfg(all(unix, not(target_vendor = "apple")))]
pub use x11::display;

#[cfg(all(unix, not(target_vendor = "apple")))]
mod x11 {
    use std::ffi::{c_char, c_int, c_void};

    use libloading::Library;

    /// What winit loads at run time, and the Debian package that has it.
    const LIBRARIES: [(&str, &str); 6] = [
        ("libX11.so.6", "libx11-6"),
        ("libX11-xcb.so.1", "libx11-xcb1"),
        ("libXcursor.so.1", "libxcursor1"),
        ("libXi.so.6", "libxi6"),
        ("libxkbcommon.so.0", "libxkbcommon0"),
        ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    ];
    const WITHOUT: &str = "Run it on a desktop (Wayland needs XWayland), or with no display use `export` or `solve`.";

    /// Says what is missing and how to get it.
    pub fn display() -> Result<(), String> {
        let Some(name) = std::env::var_os("DISPLAY").filter(|name| !name.is_empty()) else {
            return Err(format!("there is no display: DISPLAY is not set\n{WITHOUT}"));
        };
        // SAFETY: these are the system libraries that winit is about to load in the same way.
        let loaded = LIBRARIES.map(|(file, _)| unsafe { Library::new(file) });
        let missing = LIBRARIES.iter().zip(&loaded).filter(|(_, library)| library.is_err());
        let (files, packages): (Vec<_>, Vec<_>) = missing.map(|(&names, _)| names).unzip();
        match &loaded[0] {
            Ok(xlib) if files.is_empty() && can_connect(xlib) => Ok(()),
            _ if files.is_empty() => Err(format!("cannot connect to the display {}\n{WITHOUT}", name.display())),
            _ => Err(format!(
                "a system library is missing: {}\nOn Debian or Ubuntu: sudo apt install {}",
                files.join(", "),
                packages.join(" ")
            )),
        }
    }

    fn can_connect(xlib: &Library) -> bool {
        // SAFETY: the signatures are Xlib's, and a null name means the display in DISPLAY.
        unsafe {
            let Ok(open) = xlib.get::<unsafe extern "C" fn(*const c_char) -> *mut c_void>(b"XOpenDisplay") else {
                return false;
            };
            let Ok(close) = xlib.get::<unsafe extern "C" fn(*mut c_void) -> c_int>(b"XCloseDisplay") else {
                return false;
            };
            let connection = open(std::ptr::null());
            !connection.is_null() && close(connection) == 0
        }
    }
}

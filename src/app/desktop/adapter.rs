//! Chooses the graphics adapter: the best one that can really make a device and build the app's shader.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::OnceLock,
};

use bevy::{
    render::settings::{RenderCreation, WgpuSettings},
    tasks::block_on,
};
use wgpu::{Adapter, AdapterInfo, DeviceType};

use crate::app::Painter;

const NO_ADAPTER: &str = "no GPU adapter was found\n\
                          Install your graphics card's Vulkan driver, or Mesa's, which also works with no GPU.\n\
                          On Debian or Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1";

/// The adapter that has been chosen. Only its description is kept, so that its driver's memory is given back.
static CHOSEN: OnceLock<AdapterInfo> = OnceLock::new();

fn adapters() -> Vec<Adapter> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    block_on(instance.enumerate_adapters(wgpu::Backends::from_env().unwrap_or(wgpu::Backends::all())))
}

/// Chooses the adapter that the rest of this run uses. The error says what is missing, or why each one has failed.
pub(super) fn choose() -> Result<(), String> {
    let mut adapters = adapters();
    let wanted = std::env::var("WGPU_ADAPTER_NAME").unwrap_or_default().to_lowercase();
    adapters.sort_by_cached_key(|adapter| {
        let AdapterInfo { name, device_type, .. } = adapter.get_info();
        let kinds = [DeviceType::DiscreteGpu, DeviceType::IntegratedGpu, DeviceType::VirtualGpu, DeviceType::Other];
        (
            !name.to_lowercase().contains(&wanted),
            kinds.iter().position(|&kind| kind == device_type).unwrap_or(kinds.len()),
        )
    });
    let chosen = match &adapters[..] {
        [] => return Err(NO_ADAPTER.to_owned()),
        // A trial would only delay the start, since there is nothing to fall back on.
        [only] => only,
        _ => first_that_works(&adapters, |adapter| {
            let AdapterInfo { name, backend, .. } = adapter.get_info();
            (format!("{name} ({backend})"), move || Painter::on(adapter)?.check_shader())
        })?,
    };
    CHOSEN.get_or_init(|| chosen.get_info());
    Ok(())
}

/// Returns the first of `candidates` whose trial neither fails nor panics. `trial_of` gives a candidate's name and trial.
pub fn first_that_works<'a, T, F: FnOnce() -> Result<(), String>>(
    candidates: &'a [T],
    trial_of: impl Fn(&'a T) -> (String, F),
) -> Result<&'a T, String> {
    let mut failures = "no graphics adapter works".to_owned();
    for candidate in candidates {
        let (name, trial) = trial_of(candidate);
        match panic::catch_unwind(AssertUnwindSafe(trial)).unwrap_or_else(|_| Err("its driver has failed".to_owned())) {
            Ok(()) => return Ok(candidate),
            Err(why) => failures += &format!("\n{name}: {}", why.split_whitespace().collect::<Vec<_>>().join(" ")),
        }
    }
    Err(failures + "\nUpdate your graphics card's driver.")
}

/// Returns the chosen adapter, for drawing without Bevy's renderer.
pub(super) fn chosen() -> Result<Adapter, String> {
    let is_chosen = |adapter: &Adapter| CHOSEN.get().is_none_or(|chosen| *chosen == adapter.get_info());
    adapters().into_iter().find(is_chosen).ok_or_else(|| NO_ADAPTER.to_owned())
}

/// Returns the settings with which Bevy's renderer takes the chosen adapter.
pub(super) fn render_creation() -> RenderCreation {
    let settings = CHOSEN.get().map(|chosen| WgpuSettings {
        backends: Some(chosen.backend.into()),
        adapter_name: Some(chosen.name.clone()),
        ..WgpuSettings::default()
    });
    settings.unwrap_or_default().into()
}

//! Exports pictures and films of a stage. It runs the same systems as the window does, but opens no window.

mod film;
mod gif_encoder;
mod mp4_encoder;
mod talk_film;

use std::{
    io,
    path::Path,
    sync::{
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
};

use bevy::{app::PluginsState, prelude::*, winit::WinitPlugin};

pub use {
    film::{Film, FilmFormat},
    talk_film::save_talk_film,
};

use super::{
    launch::Launch,
    render::{self, ShotRequests},
    startup_checks, system_fonts,
};
use crate::{
    app::{CurrentStage, WindowCanvas, WindowRole, painter::shot::Screenshot},
    file_system,
    level::Diagnostic,
    stage::{Action, PanelName, Stage},
    ui::Frame,
};

const NO_PICTURE: &str = "error: the GPU gave back no picture";

/// Whether the user has pressed Ctrl+C, or the process has been asked to end.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// A Bevy app with no window, which renders the app's picture off screen. Its errors are messages ready to print.
pub struct Exporter {
    app: App,
    launch: Launch,
    canvas: Entity,
    size: [u32; 2],
}

impl Exporter {
    /// Starts a renderer for pictures of `size` pixels. If `solo` names a panel, that panel fills the picture. From
    /// then on Ctrl+C stops the export at the next frame, so that no half-written file is left behind.
    pub fn new(stage: &Stage, size: [u32; 2], solo: Option<PanelName>) -> Result<Self, String> {
        startup_checks::graphics(size).map_err(|missing| format!("error: {missing}"))?;
        ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed)).map_err(|error| format!("error: {error}"))?;
        let launch = Launch::begin("error: the renderer could not be started");
        let mut app = launch.catch_panic(|| build(stage))?.ok_or(NO_PICTURE)?;
        let canvas = app.world_mut().spawn(WindowRole::Export(Frame { size, solo, density: None })).id();
        Ok(Self { app, launch, canvas, size })
    }

    /// Draws the app state `stage`, and returns the pixels. It first runs that state's searches to completion, so that
    /// the picture never depends on timing.
    fn capture(&mut self, stage: &Stage) -> Result<Screenshot, String> {
        while !stage.watch().is_complete() && !INTERRUPTED.load(Relaxed) {
            stage.watch().lanes().iter().for_each(|lane| lane.work());
        }
        if INTERRUPTED.load(Relaxed) {
            return Err("error: interrupted".to_owned());
        }
        if let Some(why) = stage.out_of_memory_error() {
            return Err(format!("error: {why}"));
        }
        let (sender, receiver) = mpsc::channel();
        let world = self.app.world_mut();
        world.resource_mut::<ShotRequests>().request(self.canvas, move |shot| drop(sender.send(shot)));
        let mut current = CurrentStage::new(stage.clone());
        // A tick completes a seek that was waiting for the recording. Seeking again would leave a talk's script.
        if stage.watch().playback().seeking.is_some() || stage.beat().is_some() {
            current.send(Action::Tick(0.0));
        }
        world.insert_resource(current);
        self.launch.catch_panic(|| self.app.update())?.ok_or(NO_PICTURE)?;
        self.launch.set_outcome(Ok(()));
        if let Some(mut canvas) = self.app.world_mut().get_mut::<WindowCanvas>(self.canvas)
            && canvas.wants_fonts()
        {
            canvas.add_fonts(&system_fonts::list());
            return self.capture(stage);
        }
        receiver.try_recv().map_err(|_| NO_PICTURE.to_owned())
    }

    pub fn save_png(&mut self, stage: &Stage, path: &Path) -> Result<(), String> {
        write_png(&self.capture(stage)?, path).map_err(|error| error.to_string())
    }
}

fn build(stage: &Stage) -> App {
    let mut app = App::new();
    app.add_plugins(super::bevy_plugins(None).disable::<WinitPlugin>());
    crate::app::add_painting(&mut app, stage.clone());
    app.add_plugins(render::plugin);
    while app.plugins_state() == PluginsState::Adding {
        bevy::tasks::tick_global_task_pools_on_main_thread();
    }
    app.finish();
    app.cleanup();
    app
}

pub(super) fn write_png(shot: &Screenshot, path: &Path) -> Result<(), Diagnostic> {
    let encode = || -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, shot.size[0], shot.size[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_source_srgb(png::SrgbRenderingIntent::Perceptual);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&shot.rgb())?;
        writer.finish()?;
        Ok(bytes)
    };
    encode()
        .and_then(|bytes| file_system::write_atomically(path, &bytes))
        .map_err(|error| file_system::failure(path, "write it", &error))
}

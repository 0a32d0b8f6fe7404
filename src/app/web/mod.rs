//! The parts of the app that only a browser has. The page in `web/` drives the app: it sends events, asks for frames
//! and for slices of background work, and carries out the commands that the app returns.

mod address;
mod events;
mod host;
mod jobs;
mod keyboard;
mod messages;
mod report;
mod storage;
mod surface;
mod talk;
mod uploads;

use bevy::{prelude::*, time::TimePlugin};
use bevy_window::Window;
use wasm_bindgen::prelude::*;

use super::{WindowCanvas, WindowRole};
use crate::{
    stage::{Pace, Scene, Stage},
    ui::canvas::Canvas,
};
use messages::Event;
use surface::Surface;
use uploads::Uploads;

/// The whole app, as the object that the page's JavaScript calls.
#[wasm_bindgen]
pub struct WebApp {
    app: App,
    window: Entity,
    surface: Option<Surface>,
}

#[wasm_bindgen]
impl WebApp {
    #[wasm_bindgen(constructor)]
    pub fn new(page: host::PageHost) -> Self {
        host::install(page);
        let mut app = App::new();
        app.add_plugins(TimePlugin);
        super::add_interaction(&mut app, Stage::showing_at(Pace::Guided, Scene::opening()));
        app.add_plugins((
            report::plugin,
            address::plugin,
            jobs::plugin,
            storage::plugin,
            talk::plugin,
            uploads::plugin,
        ));
        let window = app.world_mut().spawn((Window::default(), WindowRole::Main)).id();
        app.finish();
        app.cleanup();
        Self { app, window, surface: None }
    }

    /// Makes the app draw on `surface` from now on. The page calls this at the start, and after losing its WebGL
    /// context.
    #[wasm_bindgen(js_name = drawOn)]
    pub fn draw_on(&mut self, surface: Surface) {
        let mut canvas = Canvas::within(surface.longest_side());
        canvas.set_fallback_renderer(host::letter);
        **self.app.world_mut().get_mut::<WindowCanvas>(self.window).expect("a window has a canvas") = canvas;
        // The old surface is leaked, because dropping it would wait for a WebGL context that has been lost.
        std::mem::forget(self.surface.replace(surface));
    }

    /// Handles an [`Event`], given as JSON, and returns whether the app used it.
    pub fn handle(&mut self, event: &str) -> Result<bool, JsError> {
        let event: Event = serde_json::from_str(event)?;
        Ok(events::handle(self.app.world_mut(), self.window, event))
    }

    /// Receives a file that the user has picked or dropped. The next `uploaded` event opens the files received so far.
    pub fn upload(&mut self, path: String, bytes: Vec<u8>) {
        self.app.world_mut().resource_mut::<Uploads>().receive(path.into(), bytes);
    }

    /// Runs one frame of the app without drawing it, and returns a [`messages::Report`] as JSON.
    pub fn update(&mut self) -> Result<String, JsError> {
        self.app.update();
        Ok(serde_json::to_string(&report::take(self.app.world_mut(), self.window))?)
    }

    /// Draws the latest picture, and returns whether it did. An unchanged picture is skipped unless `even_if_unchanged`
    /// is set, which a screenshot needs because a browser can read a canvas only just after it is drawn.
    pub fn draw(&mut self, even_if_unchanged: bool) -> Result<bool, JsError> {
        let canvas = self.app.world_mut().get_mut::<WindowCanvas>(self.window);
        let Some((surface, mut canvas)) = self.surface.as_mut().zip(canvas) else {
            return Ok(false);
        };
        let has_drawn = surface.show(&mut canvas, even_if_unchanged);
        surface.error().map_or(Ok(has_drawn), |error| Err(JsError::new(error)))
    }

    /// Runs background jobs for about `milliseconds`, and returns whether the page should then call `update`.
    pub fn work(&mut self, milliseconds: u32) -> bool {
        jobs::work(self.app.world_mut(), std::time::Duration::from_millis(milliseconds.into()))
    }
}

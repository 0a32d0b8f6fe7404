//! All that only a browser has. The page in `web/` drives the app: it sends what happens, asks for frames and
//! for slices of work, and carries out what the app reports.

mod address;
mod events;
mod host;
mod jobs;
mod keyboard;
mod messages;
mod report;
mod storage;
mod surface;
mod uploads;

use bevy::{prelude::*, time::TimePlugin};
use wasm_bindgen::prelude::*;

use super::{WindowCanvas, WindowRole};
use crate::{
    stage::{SAMPLE, Stage},
    ui::canvas::Canvas,
};
use messages::Event;
use surface::Surface;
use uploads::Uploads;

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
        super::add_interaction(&mut app, Stage::built_in(SAMPLE).expect("the sample is built in"));
        app.add_plugins((report::plugin, address::plugin, jobs::plugin, storage::plugin, uploads::plugin));
        let window = app.world_mut().spawn((Window::default(), WindowRole::Main)).id();
        app.finish();
        app.cleanup();
        Self { app, window, surface: None }
    }

    /// Draws on this surface from now on: the first, or one in place of a lost one.
    #[wasm_bindgen(js_name = drawOn)]
    pub fn draw_on(&mut self, surface: Surface) {
        let mut canvas = Canvas::within(surface.longest_side());
        canvas.set_letterer(host::letter);
        **self.app.world_mut().get_mut::<WindowCanvas>(self.window).expect("a window has a canvas") = canvas;
        // Letting go of a lost context would wait for it.
        std::mem::forget(self.surface.replace(surface));
    }

    /// Takes an [`Event`] as JSON, and says whether the app has a use for it.
    pub fn handle(&mut self, event: &str) -> Result<bool, JsError> {
        let event: Event = serde_json::from_str(event)?;
        Ok(events::handle(self.app.world_mut(), self.window, event))
    }

    /// One of the files that the next `uploaded` event is about.
    pub fn upload(&mut self, path: String, bytes: Vec<u8>) {
        self.app.world_mut().resource_mut::<Uploads>().receive(path.into(), bytes);
    }

    /// Brings the picture up to date without drawing it, and gives a [`messages::Report`] as JSON.
    pub fn update(&mut self) -> Result<String, JsError> {
        self.app.update();
        Ok(serde_json::to_string(&report::take(self.app.world_mut(), self.window))?)
    }

    /// Says whether it has, since it skips the picture that is on show. A browser can read a canvas back only just
    /// after it is drawn.
    pub fn draw(&mut self, even_if_unchanged: bool) -> bool {
        let canvas = self.app.world_mut().get_mut::<WindowCanvas>(self.window);
        self.surface
            .as_mut()
            .zip(canvas)
            .is_some_and(|(surface, mut canvas)| surface.show(&mut canvas, even_if_unchanged))
    }

    /// Works on the jobs for about this long, and says whether that calls for an update.
    pub fn work(&mut self, milliseconds: u32) -> bool {
        jobs::work(self.app.world_mut(), std::time::Duration::from_millis(milliseconds.into()))
    }
}

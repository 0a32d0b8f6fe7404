//! Lists the system's fonts in the background, once a window has text in a script that the embedded fonts lack.

use std::sync::{Arc, OnceLock};

use bevy::{prelude::*, tasks::IoTaskPool};

use crate::{
    app::{
        Phase, WindowCanvas,
        desktop::jobs::{self, ActionSender},
    },
    job::Job,
    ui::canvas::Fonts,
};

/// The system's fonts. The value is `None` until listing has begun, and the `OnceLock` is empty until it has ended.
#[derive(Resource, Default)]
struct SystemFonts(Option<Arc<OnceLock<Fonts>>>);

pub fn plugin(app: &mut App) {
    app.init_resource::<SystemFonts>()
        .add_systems(Update, (add_to_canvases.in_set(Phase::Results), start_listing.in_set(Phase::Follow)));
}

pub(super) fn list() -> Fonts {
    let mut fonts = Fonts::new();
    fonts.load_system_fonts();
    fonts
}

fn start_listing(canvases: Query<&WindowCanvas>, actions: Res<ActionSender>, mut fonts: ResMut<SystemFonts>) {
    if fonts.0.is_none() && canvases.iter().any(|canvas| canvas.wants_fonts()) {
        let (slot, actions) = (fonts.0.insert(Arc::default()).clone(), actions.clone());
        let task = IoTaskPool::get().spawn(async move {
            let listed = jobs::run(Job::once(list), drop).await;
            slot.get_or_init(|| listed);
            actions.wake();
        });
        task.detach();
    }
}

fn add_to_canvases(canvases: Query<&mut WindowCanvas>, fonts: Res<SystemFonts>) {
    if let Some(fonts) = fonts.0.as_deref().and_then(OnceLock::get) {
        canvases.into_iter().for_each(|mut canvas| canvas.add_fonts(fonts));
    }
}

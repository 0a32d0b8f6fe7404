//! Performs the effects that actions ask of the desktop: copying, screenshots, full screen, swapping screens and
//! quitting.

use bevy::{
    prelude::*,
    tasks::IoTaskPool,
    window::{MonitorSelection, WindowMode},
};

use super::{export, screens};
use crate::{
    app::{
        CurrentStage, Phase,
        desktop::{
            jobs::{self, ActionSender},
            render::ShotRequests,
        },
        painter::shot::Screenshot,
    },
    file_system,
    job::Job,
    stage::{DisplayAction, Effect, Notice},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, perform_effects.in_set(Phase::Effects));
}

fn perform_effects(
    mut current: ResMut<CurrentStage>,
    actions: Res<ActionSender>,
    mut shots: ResMut<ShotRequests>,
    mut windows: Query<&mut Window>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
    // The clipboard is kept open, because on X11 the copied text is lost when it closes.
    mut clipboard: Local<Option<arboard::Clipboard>>,
) {
    for (effect, window) in current.take_effects() {
        match (effect, window) {
            (Effect::Copy(text, what), _) => current.send(DisplayAction::Notify(copy(&mut clipboard, text, what))),
            (Effect::Screenshot, Some(window)) => {
                let actions = actions.clone();
                shots.request(window, move |shot| {
                    let work = async move { actions.send(jobs::run(screenshot_job(shot), drop).await) };
                    IoTaskPool::get().spawn(work).detach();
                });
            }
            (Effect::ToggleFullScreen, Some(window)) => {
                if let Ok(window) = windows.get_mut(window) {
                    toggle_full_screen(window);
                }
            }
            (Effect::Screenshot | Effect::ToggleFullScreen, None) => {}
            (Effect::SwapScreens, _) => commands.queue(screens::swap),
            // Only the page has a control that asks for this.
            (Effect::DownloadTalkPage, _) => {}
            (Effect::Quit, _) => drop(exit.write(AppExit::Success)),
        }
    }
}

fn toggle_full_screen(mut window: Mut<Window>) {
    window.mode = match window.mode {
        WindowMode::Windowed => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        _ => WindowMode::Windowed,
    };
}

/// Copies `text` to the clipboard, and returns the notice to show. `what` is the notice's name for the text.
fn copy(clipboard: &mut Option<arboard::Clipboard>, text: String, what: &str) -> Notice {
    let copied = clipboard
        .take()
        .map_or_else(arboard::Clipboard::new, Ok)
        .and_then(|opened| clipboard.insert(opened).set_text(text));
    copied.map_or_else(
        |error| Notice::warning(format!("Cannot copy: {error}")),
        |()| Notice::info(format!("Copied {what}.")),
    )
}

/// Returns a job that saves `shot` as a PNG in the working folder, under a name that is not taken.
fn screenshot_job(shot: Screenshot) -> Job<DisplayAction> {
    Job::once(move || {
        let mut names = (1_u32..).map(|number| file_system::absolute(format!("maze-tac-toe-{number}.png").as_ref()));
        let path = names.find(|path| !path.exists()).unwrap_or_default();
        match export::write_png(&shot, &path) {
            Ok(()) => DisplayAction::Notify(Notice::info(format!("Saved {}.", path.display()))),
            Err(error) => DisplayAction::SetProblem(Some(error.to_string())),
        }
    })
}

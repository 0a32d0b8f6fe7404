//! Does what actions ask of the desktop at once: copying, screenshots, full screen and quitting.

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
        painter::shot::Shot,
    },
    files,
    job::Job,
    stage::{Effect, Notice, ViewAction},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, perform.in_set(Phase::Effects));
}

fn perform(
    mut current: ResMut<CurrentStage>,
    actions: Res<ActionSender>,
    mut shots: ResMut<ShotRequests>,
    mut windows: Query<&mut Window>,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
    // On X11 what was copied lasts only as long as this.
    mut clipboard: Local<Option<arboard::Clipboard>>,
) {
    for (effect, window) in current.take_effects() {
        match (effect, window) {
            (Effect::Copy(text, what), _) => current.send(ViewAction::Notify(copy(&mut clipboard, text, what))),
            (Effect::Screenshot, Some(window)) => {
                let actions = actions.clone();
                shots.ask(window, move |shot| {
                    let work = async move { actions.send(jobs::run(saving_screenshot(shot), drop).await) };
                    IoTaskPool::get().spawn(work).detach();
                });
            }
            (Effect::ToggleFullScreen, Some(window)) => {
                windows.get_mut(window).into_iter().for_each(toggle_full_screen)
            }
            (Effect::Screenshot | Effect::ToggleFullScreen, None) => {}
            (Effect::SwapScreens, _) => commands.queue(screens::swap),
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

/// In the working folder, under a name that is not taken.
fn saving_screenshot(shot: Shot) -> Job<ViewAction> {
    Job::once(move || {
        let mut names = (1_u32..).map(|number| files::absolute(format!("maze-tac-toe-{number}.png").as_ref()));
        let path = names.find(|path| !path.exists()).unwrap_or_default();
        match export::write_png(&shot, &path) {
            Ok(()) => ViewAction::Notify(Notice::info(format!("Saved {}.", path.display()))),
            Err(error) => ViewAction::SetProblem(Some(error.to_string())),
        }
    })
}

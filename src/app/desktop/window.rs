//! Opens the main window, runs the app in it, and keeps the windows' titles up to date.

use std::time::Duration;

use bevy::{
    ecs::schedule::SingleThreadedExecutor,
    prelude::*,
    window::{Monitor, PresentMode, PrimaryWindow},
    winit::{UpdateMode, WinitSettings},
};

use super::{
    awake, clock, frame_report, icon,
    launch::Launch,
    notes, progress, screen_reader,
    screens::{self, Screen},
    settings, startup_checks,
};
use crate::{
    app::{CurrentStage, Phase, WindowRole},
    file_system::{ProgressFile, Recovery, SettingsFile},
    stage::{Action, Arrival, Stage},
};

#[derive(Default)]
pub struct WindowOptions {
    /// The window's width and height in pixels, or `None` to fit it to the monitor.
    pub size: Option<[u32; 2]>,
    pub screen: Screen,
    /// How the user opened the app, which decides how the puzzle's rules are introduced. `None` skips the introduction.
    pub arrival: Option<Arrival>,
    /// If this is set, the app measures its frames for this many seconds, prints a report and quits.
    pub frame_report: Option<u32>,
}

const DEFAULT_SIZE: [u32; 2] = [1280, 720];

type MainWindow<'w, 's> = Single<'w, 's, &'static mut Window, With<PrimaryWindow>>;

/// Runs the app until its window is closed.
///
/// # Errors
/// Fails if the window cannot be opened, with a message that says what is missing and how to get it. Also fails if the
/// app ends abnormally.
pub fn open_window(stage: Stage, options: WindowOptions) -> Result<(), String> {
    startup_checks::display()?;
    startup_checks::graphics(options.size.unwrap_or(DEFAULT_SIZE))?;

    let launch = Launch::begin("the window could not be opened");
    let exit = launch.catch_panic(|| build(stage, options, launch.clone()).run())?;
    if exit.is_some_and(|exit| exit.is_success()) {
        Ok(())
    } else {
        Err("the window closed unexpectedly; any unsaved edits will be offered at the next start".to_owned())
    }
}

fn build(stage: Stage, options: WindowOptions, launch: Launch) -> App {
    let window = Window {
        present_mode: if options.frame_report.is_some() { PresentMode::AutoNoVsync } else { PresentMode::AutoVsync },
        visible: false,
        ..screens::new_window(stage.window_title(), options.size.unwrap_or(DEFAULT_SIZE))
    };
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    let mut app = App::new();
    app.add_plugins(super::bevy_plugins(Some(window)));
    super::add_interaction(&mut app, stage, Recovery::usual_folder());
    settings::plugin(&mut app, SettingsFile::usual());
    progress::plugin(&mut app, ProgressFile::usual());
    let world = app.world_mut();
    world.resource_mut::<CurrentStage>().send(options.frame_report.map_or(Action::Recall, |_| Action::Nothing));
    world.resource_mut::<CurrentStage>().send(options.arrival.map_or(Action::Nothing, Action::Greet));
    let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).expect("the engine has a window");
    world.entity_mut(window).insert(WindowRole::Main);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(options.screen)
        .insert_resource(launch)
        .add_plugins((notes::plugin, screen_reader::plugin, clock::plugin, awake::plugin, icon::plugin))
        .add_systems(
            Startup,
            (screens::fit_to_monitor.run_if(move || options.size.is_none()), show_main_window).chain(),
        )
        .add_systems(Update, (report_successful_launch, update_titles).after(Phase::Follow));
    #[cfg(target_os = "linux")]
    app.add_plugins(super::hotplug::plugin);
    if let Some(seconds) = options.frame_report {
        frame_report::plugin(&mut app, seconds);
    }
    keep_frames_on_one_thread(&mut app);
    app
}

/// Runs every schedule on one thread. Handing a system to another thread takes longer than running it, and the jobs
/// that record searches need the other cores.
fn keep_frames_on_one_thread(app: &mut App) {
    for part in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in part.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

/// Makes the main window visible, or fails the launch if the monitor that was asked for does not exist.
fn show_main_window(
    mut window: MainWindow,
    screen: Res<Screen>,
    monitors: Query<&Monitor>,
    launch: Res<Launch>,
    mut exit: MessageWriter<AppExit>,
) {
    match *screen {
        Screen::Full(Some(index)) if index >= monitors.count() => {
            launch.set_outcome(Err(format!(
                "there is no monitor {}: this machine has {}",
                index + 1,
                monitors.count()
            )));
            exit.write(AppExit::error());
        }
        _ => window.visible = true,
    }
}

/// Records that the app has started. It does so in the second update, by when the first frame has been drawn.
fn report_successful_launch(launch: Res<Launch>, mut has_run: Local<bool>) {
    if std::mem::replace(&mut has_run, true) {
        launch.set_outcome(Ok(()));
    }
}

fn update_titles(current: Res<CurrentStage>, windows: Query<(&mut Window, &WindowRole)>) {
    for (window, &role) in windows {
        window
            .map_unchanged(|window| &mut window.title)
            .set_if_neq(screens::title(current.stage().window_title(), role));
    }
}

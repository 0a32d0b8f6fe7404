//! Tests the presenter's window and the choice of monitors, in the app with no display. Bevy entities stand in for the
//! monitors.

use std::sync::Arc;

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, WindowMode},
};
use maze_tac_toe::{
    app::{CurrentStage, WindowRole},
    stage::{Stage, TalkAction},
};

use crate::support::{driver::Driver, headless::Headless, read_beats};

fn giving_talk() -> Headless {
    let talk = read_beats(r#"(caption: "One", notes: "First"), (caption: "Two", notes: "Second"), (caption: "Three")"#);
    Headless::new(Stage::giving(Arc::new(talk.unwrap()), 0))
}

/// Adds a simulated 1920×1080 monitor whose left edge is at `left` pixels. The monitor at 0 is the primary one.
fn plug_in(app: &mut Headless, left: i32) -> Entity {
    let monitor = Monitor {
        name: None,
        physical_height: 1080,
        physical_width: 1920,
        physical_position: IVec2::new(left, 0),
        refresh_rate_millihertz: None,
        scale_factor: 1.0,
        video_modes: Vec::new(),
    };
    let mut monitor = app.app.world_mut().spawn(monitor);
    if left == 0 {
        monitor.insert(PrimaryMonitor);
    }
    let monitor = monitor.id();
    app.app.update();
    monitor
}

fn window(app: &mut Headless, role: WindowRole) -> Option<(Entity, Window)> {
    let world = app.app.world_mut();
    let mut windows = world.query::<(Entity, &Window, &WindowRole)>();
    windows.iter(world).find(|(.., other)| **other == role).map(|(entity, window, _)| (entity, window.clone()))
}

/// Returns the modes of the main window and the presenter's window, in that order, with `None` for one that is not
/// open.
fn modes(app: &mut Headless) -> [Option<WindowMode>; 2] {
    [WindowRole::Main, WindowRole::Presenter].map(|role| window(app, role).map(|(_, window)| window.mode))
}

fn fullscreen_on(monitor: Entity) -> Option<WindowMode> {
    Some(WindowMode::BorderlessFullscreen(MonitorSelection::Entity(monitor)))
}

#[test]
fn with_two_monitors_the_audience_gets_the_second_and_a_key_swaps_them() {
    let mut app = giving_talk();
    let [laptop, projector] = [0, 1920].map(|left| plug_in(&mut app, left));
    assert_eq!(modes(&mut app), [fullscreen_on(projector), fullscreen_on(laptop)]);
    let (audience, speaker) = (app.window, window(&mut app, WindowRole::Presenter).unwrap().0);
    app.turn_to(speaker)
        .shows("notes", "First")
        .keys("PageDown")
        .turn_to(audience)
        .shows("caption", "Two")
        .lacks("notes");

    // Only the presenter's window shows the list of beats, whichever window has the keyboard's focus.
    app.keys("o")
        .lacks("overlay")
        .turn_to(speaker)
        .says("overlay", "Three")
        .turn_to(audience)
        .keys("Right Enter")
        .shows("caption", "Three");
    app.keys("s").says("speaker", "Beat 3 of 3").turn_to(speaker).lacks("speaker");
    assert_eq!(modes(&mut app), [fullscreen_on(laptop), fullscreen_on(projector)]);

    assert!(!app.turn_to(audience).close_window().turn_to(speaker).shows("caption", "Three").has_quit());
    assert_eq!(modes(&mut app), [fullscreen_on(laptop), None]);
    assert!(app.close_window().has_quit());
}

#[test]
fn the_talk_goes_on_when_its_monitor_is_unplugged_and_returns_to_it() {
    let mut app = giving_talk();
    let ([laptop, projector], audience) = ([0, 1920].map(|left| plug_in(&mut app, left)), app.window);
    app.app.world_mut().entity_mut(audience).insert(OnMonitor(projector));
    app.keys("PageDown").app.world_mut().despawn(projector);
    app.keys("PageDown").shows("caption", "Three");
    assert_eq!(modes(&mut app), [fullscreen_on(laptop), None]);
    let projector = plug_in(&mut app, 1920);
    assert_eq!(modes(&mut app), [fullscreen_on(projector), fullscreen_on(laptop)]);
}

#[test]
fn on_one_monitor_the_presenter_opens_on_request_and_covers_nothing() {
    let mut app = giving_talk();
    plug_in(&mut app, 0);
    assert!(matches!(modes(&mut app), [Some(WindowMode::BorderlessFullscreen(_)), None]));
    assert_eq!(modes(app.keys("n")), [Some(WindowMode::Windowed); 2]);
    assert!(matches!(modes(app.keys("n")), [Some(WindowMode::BorderlessFullscreen(_)), None]));
}

#[test]
fn a_window_never_gets_its_mode_and_its_place_in_one_frame() {
    let mut app = giving_talk();
    plug_in(&mut app, 0);
    plug_in(&mut app, 1920);
    let before = window(&mut app, WindowRole::Main).unwrap().1;
    app.app.world_mut().resource_mut::<CurrentStage>().send(TalkAction::Leave);
    let [first, second] = [(); 2].map(|()| {
        app.app.update();
        window(&mut app, WindowRole::Main).unwrap().1
    });
    assert_eq!(
        (first.mode, first.position, first.resolution),
        (WindowMode::Windowed, before.position, before.resolution)
    );
    assert_eq!(second.position, WindowPosition::At(IVec2::new(144, 81)));
    assert!(window(&mut app, WindowRole::Presenter).is_none());
}

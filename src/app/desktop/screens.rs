//! Decides which monitor each window is on, as talks begin and end and as monitors are plugged in and unplugged.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, RequestRedraw, WindowMode, WindowResolution},
};

use crate::{
    app::{CurrentStage, Phase, WindowRole},
    stage::SpeakerAction,
};

/// The fraction of its monitor's width or height that a new window takes.
const SHARE_OF_MONITOR: f32 = 0.85;
/// The fraction of the monitor's width or height that the presenter's window takes when it shares a monitor with the
/// main window.
const PRESENTER_SHARE_OF_MONITOR: f32 = 0.6;

/// Where a talk is shown.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The talk stays in an ordinary window.
    Window,
    /// The talk fills the monitor with this index, counted from 0. With `None` it fills one that is not the primary
    /// monitor, if there is one.
    Full(Option<usize>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Full(None)
    }
}

/// The changes that are still to be made to a window's mode, size and position. Some systems leave full screen if a
/// size or a position is set in the same frame, so those wait until the mode is set.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct PendingPlacement {
    mode: Option<WindowMode>,
    /// The monitor to centre the window on, and the fraction of that monitor to take.
    fit: Option<(Entity, f32)>,
}

/// The monitors, and how the current talk uses them.
#[derive(Resource, Default)]
struct Screens {
    /// The monitors, in the order that they were found.
    known: Vec<Entity>,
    /// The audience's monitor and the speaker's, in that order. It is `None` unless a talk is being given on two.
    pair: Option<[Entity; 2]>,
    was_talking: bool,
    had_presenter: bool,
    /// Whether the presenter's window opened only because there are two monitors. If so, it closes when one is
    /// unplugged.
    presenter_is_automatic: bool,
}

type Monitors<'w, 's> = Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Screens>()
        .register_required_components::<WindowRole, PendingPlacement>()
        .add_observer(detach_from_monitor)
        .add_systems(
            Update,
            (assign_monitors, open_or_close_presenter, apply_placements).chain().in_set(Phase::Windows),
        );
}

/// Removes Bevy's link from a window to its monitor, because Bevy would despawn the window along with the monitor.
fn detach_from_monitor(inserted: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(inserted.entity).try_remove::<OnMonitor>();
}

pub(super) fn new_window(title: String, [width, height]: [u32; 2]) -> Window {
    // The picture scales with the window, so the desktop's scale factor has nothing to add.
    let resolution = WindowResolution::new(width, height).with_scale_factor_override(1.0);
    Window { title, name: Some("maze-tac-toe".to_owned()), resolution, ..default() }
}

/// Sizes the main window to suit the primary monitor. It runs at start-up if the user has not given a size.
pub(super) fn fit_to_monitor(window: Single<&mut PendingPlacement, With<PrimaryWindow>>, monitors: Monitors) {
    window.into_inner().fit = primary(&monitors).map(|monitor| (monitor, SHARE_OF_MONITOR));
}

fn primary(monitors: &Monitors) -> Option<Entity> {
    let marked = monitors.iter().find(|&(.., is_primary)| is_primary);
    marked.or_else(|| monitors.iter().min_by_key(|(entity, ..)| entity.index())).map(|(entity, ..)| entity)
}

/// Swaps what the main window and the presenter's window show. They change roles and stay where they are, so the window
/// manager plays no part.
pub(super) fn swap(world: &mut World) {
    let windows: Vec<_> =
        world.query::<(Entity, &WindowRole)>().iter(world).map(|(window, &role)| (window, role)).collect();
    if windows.iter().all(|&(_, role)| role != WindowRole::Presenter) {
        return;
    }
    if let Some(pair) = &mut world.resource_mut::<Screens>().pair {
        pair.reverse();
    }
    for (window, role) in windows {
        match role {
            WindowRole::Main => world.entity_mut(window).remove::<PrimaryWindow>().insert(WindowRole::Presenter),
            _ => world.entity_mut(window).insert((PrimaryWindow, WindowRole::Main)),
        };
    }
}

impl Screens {
    /// Returns the audience's monitor and the speaker's, or `None` if there are fewer than two. Unless `screen` names
    /// the audience's, the primary monitor is taken to be the speaker's laptop, and another to be the projector.
    fn choose_pair(&self, screen: Screen, primary: Option<Entity>) -> Option<[Entity; 2]> {
        let other_than = |one: Option<Entity>| self.known.iter().copied().find(|&monitor| Some(monitor) != one);
        let named = if let Screen::Full(Some(index)) = screen { self.known.get(index).copied() } else { None };
        let audience = named.or_else(|| other_than(primary))?;
        Some([audience, primary.filter(|&primary| primary != audience).or_else(|| other_than(Some(audience)))?])
    }
}

/// Chooses each window's monitor and mode when a talk begins or ends, or when the monitors change.
fn assign_monitors(
    mut current: ResMut<CurrentStage>,
    mut screens: ResMut<Screens>,
    screen: Res<Screen>,
    monitors: Monitors,
    windows: Query<(&WindowRole, &mut PendingPlacement)>,
) {
    let before = screens.known.clone();
    screens.known.retain(|&monitor| monitors.contains(monitor));
    let mut found: Vec<_> = monitors.iter().map(|(monitor, ..)| monitor).filter(|new| !before.contains(new)).collect();
    found.sort_by_key(|monitor| monitor.index());
    screens.known.extend(found);

    let (is_talking, primary) = (current.stage().presenting().place().is_some(), primary(&monitors));
    let was_talking = std::mem::replace(&mut screens.was_talking, is_talking);
    let had_pair = screens.pair;
    let kept = had_pair.filter(|pair| pair.iter().all(|monitor| screens.known.contains(monitor)));
    screens.pair = if is_talking { kept.or_else(|| screens.choose_pair(*screen, primary)) } else { None };
    let has_presenter = current.stage().presenting().has_presenter();
    match (had_pair, screens.pair) {
        (None, Some(_)) if !has_presenter => {
            screens.presenter_is_automatic = true;
            current.send(SpeakerAction::ShowPresenter(true));
        }
        (Some(_), None) if screens.presenter_is_automatic => current.send(SpeakerAction::ShowPresenter(false)),
        _ => screens.presenter_is_automatic &= has_presenter,
    }

    let has_presenter = current.stage().presenting().has_presenter();
    let is_same = std::mem::replace(&mut screens.had_presenter, has_presenter) == has_presenter;
    if was_talking == is_talking && had_pair == screens.pair && (is_same || screens.pair.is_some()) {
        return;
    }
    for (role, mut pending) in windows {
        pending.mode = Some(mode(*screen, &screens, *role, primary));
        // The window that was on the projector comes back to the speaker's monitor.
        if had_pair.is_some() && screens.pair.is_none() {
            pending.fit = primary.map(|monitor| (monitor, SHARE_OF_MONITOR));
        }
    }
}

/// Returns whether the window with `role` should be full screen, and on which monitor.
fn mode(screen: Screen, screens: &Screens, role: WindowRole, primary: Option<Entity>) -> WindowMode {
    let monitor = match screens.pair {
        _ if screen == Screen::Window || !screens.was_talking => return WindowMode::Windowed,
        Some(pair) => Some(pair[usize::from(role == WindowRole::Presenter)]),
        // Two windows on one monitor stay windowed, so that neither covers the other.
        None if screens.had_presenter => return WindowMode::Windowed,
        None => primary,
    };
    WindowMode::BorderlessFullscreen(monitor.map_or(MonitorSelection::Current, MonitorSelection::Entity))
}

fn open_or_close_presenter(
    current: Res<CurrentStage>,
    screens: Res<Screens>,
    screen: Res<Screen>,
    monitors: Monitors,
    windows: Query<(Entity, &WindowRole)>,
    mut commands: Commands,
) {
    let presenter = windows.iter().find(|(_, role)| **role == WindowRole::Presenter);
    match (presenter, current.stage().presenting().has_presenter()) {
        (Some((window, _)), false) => commands.entity(window).despawn(),
        (None, true) => {
            let mut window = new_window(title(current.stage().window_title(), WindowRole::Presenter), [1280, 720]);
            window.mode = mode(*screen, &screens, WindowRole::Presenter, None);
            let own = screens.pair.map(|[_, speakers]| speakers);
            let share = if own.is_some() { SHARE_OF_MONITOR } else { PRESENTER_SHARE_OF_MONITOR };
            if let Some(Ok((_, monitor, _))) = own.or(primary(&monitors)).map(|monitor| monitors.get(monitor)) {
                fit(&mut window, monitor, share);
            }
            commands.spawn((window, WindowRole::Presenter));
        }
        _ => {}
    }
}

pub(super) fn title(stage_title: String, role: WindowRole) -> String {
    if role == WindowRole::Presenter { format!("Presenter: {stage_title}") } else { stage_title }
}

/// Centres `window` on `monitor`, within the fraction `share` of each side, and with a shape between 4:3 and 16:9.
fn fit(window: &mut Window, monitor: &Monitor, share: f32) {
    let limit = monitor.physical_size().as_vec2() * share;
    let size = limit.min(Vec2::new(limit.y * 16.0 / 9.0, limit.x * 0.75)).as_uvec2();
    window.resolution.set_physical_resolution(size.x, size.y);
    window.position = WindowPosition::At(monitor.physical_position + (monitor.physical_size() - size).as_ivec2() / 2);
}

fn apply_placements(
    windows: Query<(&mut Window, &mut PendingPlacement)>,
    monitors: Monitors,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (mut window, mut pending) in windows {
        if let Some(mode) = pending.mode.take().filter(|&mode| mode != window.mode) {
            window.mode = mode;
            redraw.write(RequestRedraw);
        } else if window.mode == WindowMode::Windowed
            && let Some((monitor, share)) = pending.fit.take()
            && let Ok((_, monitor, _)) = monitors.get(monitor)
        {
            fit(&mut window, monitor, share);
        }
    }
}

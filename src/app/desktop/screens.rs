//! Which monitor each window is on, as talks begin and end and as monitors come and go.

use bevy::{
    prelude::*,
    window::{Monitor, OnMonitor, PrimaryMonitor, PrimaryWindow, RequestRedraw, WindowMode, WindowResolution},
};

use crate::{
    app::{CurrentStage, Phase, WindowRole},
    stage::SpeakerAction,
};

/// The part of its monitor that a new window takes.
const SHARE_OF_MONITOR: f32 = 0.85;
/// The same for a presenter's window that has to share the monitor.
const PRESENTERS_SHARE: f32 = 0.6;

/// Where a talk is shown.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    Window,
    /// On this monitor, counted from 0. With none, it is the one that is not the primary.
    Full(Option<usize>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Full(None)
    }
}

/// What is still to be done to a window. Some systems undo full screen if it comes in one frame with a size or
/// a position, so those wait.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Placing {
    mode: Option<WindowMode>,
    /// A monitor, and the part of it to take.
    fit: Option<(Entity, f32)>,
}

#[derive(Resource, Default)]
struct Screens {
    /// The monitors, in the order that they were found.
    known: Vec<Entity>,
    /// The room's and the speaker's, during a talk that has two.
    pair: Option<[Entity; 2]>,
    was_talking: bool,
    had_presenter: bool,
    /// Whether the presenter's window came of there being two monitors, and so goes with the second.
    is_unasked: bool,
}

type Monitors<'w, 's> = Query<'w, 's, (Entity, &'static Monitor, Has<PrimaryMonitor>)>;

pub fn plugin(app: &mut App) {
    app.init_resource::<Screen>()
        .init_resource::<Screens>()
        .register_required_components::<WindowRole, Placing>()
        .add_observer(outlive_monitor)
        .add_systems(Update, (follow_monitors, follow_presenter, place).chain().in_set(Phase::Windows));
}

/// Bevy would despawn the window along with its monitor.
fn outlive_monitor(inserted: On<Insert, OnMonitor>, mut commands: Commands) {
    commands.entity(inserted.entity).try_remove::<OnMonitor>();
}

pub(super) fn new_window(title: String, [width, height]: [u32; 2]) -> Window {
    // The picture scales with the window, so the desktop's scale factor has nothing to add.
    let resolution = WindowResolution::new(width, height).with_scale_factor_override(1.0);
    Window { title, name: Some("maze-tac-toe".to_owned()), resolution, ..default() }
}

/// For a window that has been given no size.
pub(super) fn fit_to_monitor(window: Single<&mut Placing, With<PrimaryWindow>>, monitors: Monitors) {
    window.into_inner().fit = primary(&monitors).map(|monitor| (monitor, SHARE_OF_MONITOR));
}

fn primary(monitors: &Monitors) -> Option<Entity> {
    let marked = monitors.iter().find(|&(.., is_primary)| is_primary);
    marked.or_else(|| monitors.iter().min_by_key(|(entity, ..)| entity.index())).map(|(entity, ..)| entity)
}

/// The windows change roles and stay where they are, which needs nothing of the desktop.
pub(super) fn swap(world: &mut World) {
    let windows: Vec<_> =
        world.query::<(Entity, &WindowRole)>().iter(world).map(|(window, &role)| (window, role)).collect();
    if windows.iter().all(|&(_, role)| role != WindowRole::Presenter) {
        return;
    }
    world.resource_mut::<Screens>().pair.iter_mut().for_each(|pair| pair.reverse());
    for (window, role) in windows {
        match role {
            WindowRole::Main => world.entity_mut(window).remove::<PrimaryWindow>().insert(WindowRole::Presenter),
            _ => world.entity_mut(window).insert((PrimaryWindow, WindowRole::Main)),
        };
    }
}

impl Screens {
    /// The speaker's laptop is the primary monitor, and the projector the other.
    fn choose_pair(&self, screen: Screen, primary: Option<Entity>) -> Option<[Entity; 2]> {
        let other_than = |one: Option<Entity>| self.known.iter().copied().find(|&monitor| Some(monitor) != one);
        let named = if let Screen::Full(Some(index)) = screen { self.known.get(index).copied() } else { None };
        let room = named.or_else(|| other_than(primary))?;
        Some([room, primary.filter(|&primary| primary != room).or_else(|| other_than(Some(room)))?])
    }
}

fn follow_monitors(
    mut current: ResMut<CurrentStage>,
    mut screens: ResMut<Screens>,
    screen: Res<Screen>,
    monitors: Monitors,
    windows: Query<(&WindowRole, &mut Placing)>,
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
    screens.pair = kept.or_else(|| screens.choose_pair(*screen, primary)).filter(|_| is_talking);
    let has_presenter = current.stage().presenting().has_presenter();
    match (had_pair, screens.pair) {
        (None, Some(_)) if !has_presenter => {
            screens.is_unasked = true;
            current.send(SpeakerAction::ShowPresenter(true));
        }
        (Some(_), None) if screens.is_unasked => current.send(SpeakerAction::ShowPresenter(false)),
        _ => screens.is_unasked &= has_presenter,
    }

    let has_presenter = current.stage().presenting().has_presenter();
    let is_same = std::mem::replace(&mut screens.had_presenter, has_presenter) == has_presenter;
    if was_talking == is_talking && had_pair == screens.pair && (is_same || screens.pair.is_some()) {
        return;
    }
    for (role, mut placing) in windows {
        placing.mode = Some(mode(*screen, &screens, *role, primary));
        // What was the projector's window comes back to the speaker.
        if had_pair.is_some() && screens.pair.is_none() {
            placing.fit = primary.map(|monitor| (monitor, SHARE_OF_MONITOR));
        }
    }
}

fn mode(screen: Screen, screens: &Screens, role: WindowRole, primary: Option<Entity>) -> WindowMode {
    let monitor = match screens.pair {
        _ if screen == Screen::Window || !screens.was_talking => return WindowMode::Windowed,
        Some(pair) => Some(pair[usize::from(role == WindowRole::Presenter)]),
        // On one monitor, neither should cover the other.
        None if screens.had_presenter => return WindowMode::Windowed,
        None => primary,
    };
    WindowMode::BorderlessFullscreen(monitor.map_or(MonitorSelection::Current, MonitorSelection::Entity))
}

fn follow_presenter(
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
            let share = if own.is_some() { SHARE_OF_MONITOR } else { PRESENTERS_SHARE };
            if let Some(Ok((_, monitor, _))) = own.or(primary(&monitors)).map(|monitor| monitors.get(monitor)) {
                fit(&mut window, monitor, share);
            }
            commands.spawn((window, WindowRole::Presenter));
        }
        _ => {}
    }
}

pub(super) fn title(of_stage: String, role: WindowRole) -> String {
    if role == WindowRole::Presenter { format!("Presenter: {of_stage}") } else { of_stage }
}

fn fit(window: &mut Window, monitor: &Monitor, share: f32) {
    let room = monitor.physical_size().as_vec2() * share;
    let size = room.min(Vec2::new(room.y * 16.0 / 9.0, room.x * 0.75)).as_uvec2();
    window.resolution.set_physical_resolution(size.x, size.y);
    window.position = WindowPosition::At(monitor.physical_position + (monitor.physical_size() - size).as_ivec2() / 2);
}

fn place(windows: Query<(&mut Window, &mut Placing)>, monitors: Monitors, mut redraw: MessageWriter<RequestRedraw>) {
    for (mut window, mut placing) in windows {
        if let Some(mode) = placing.mode.take().filter(|&mode| mode != window.mode) {
            window.mode = mode;
            redraw.write(RequestRedraw);
        } else if window.mode == WindowMode::Windowed
            && let Some((monitor, share)) = placing.fit.take()
            && let Ok((_, monitor, _)) = monitors.get(monitor)
        {
            fit(&mut window, monitor, share);
        }
    }
}

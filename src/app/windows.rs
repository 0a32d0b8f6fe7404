//! Each window has a canvas, an input and a role, and is painted anew from the stage each frame.

use bevy::{
    prelude::*,
    window::{CursorIcon, CursorOptions, RequestRedraw, SystemCursorIcon},
};

use super::{CurrentStage, Phase};
use crate::{
    stage::Stage,
    ui::{self, Frame, canvas::Canvas, input::Input},
};

/// What a picture is for.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(WindowCanvas, WindowInput)]
pub enum WindowRole {
    /// The app ends when it is closed.
    Main,
    /// Beside it during a talk, for the speaker.
    Presenter,
    /// A picture with no window.
    Export(Frame),
}

#[derive(Component, Default, Deref, DerefMut)]
pub struct WindowCanvas(Canvas);

/// The window's pointer and keys, and the controls of its last picture.
#[derive(Component, Default, Deref, DerefMut)]
pub struct WindowInput(Input);

/// On a window that is minimised or wholly covered, and so is not drawn.
#[derive(Component)]
pub struct Hidden;

pub(super) type Painted<'w, 's> = Query<
    'w,
    's,
    (&'static WindowRole, Option<&'static Window>, &'static mut WindowCanvas, &'static mut WindowInput, Has<Hidden>),
>;

impl WindowRole {
    pub(super) fn frame(self, window: Option<&Window>) -> Frame {
        match self {
            Self::Export(frame) => frame,
            Self::Main | Self::Presenter => Frame {
                size: window.map(Window::physical_size).unwrap_or_default().to_array(),
                solo: None,
                density: window.map(|window| window.resolution.base_scale_factor()),
            },
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_message::<RequestRedraw>().add_systems(
        Update,
        (tick.in_set(Phase::Time), paint.in_set(Phase::Paint), (follow_pointer, stay_awake).in_set(Phase::Follow)),
    );
}

fn tick(time: Res<Time<Real>>, inputs: Query<&mut WindowInput>) {
    inputs.into_iter().for_each(|mut input| input.tick(time.delta_secs()));
}

fn paint(current: Res<CurrentStage>, mut windows: Painted) {
    paint_all(current.stage(), &mut windows);
}

pub(super) fn paint_all(stage: &Stage, windows: &mut Painted) {
    let room =
        windows.iter().find(|(role, ..)| **role == WindowRole::Main).map(|(role, window, ..)| role.frame(window));
    for (role, window, mut canvas, mut input, _) in windows.iter_mut().filter(|(.., is_hidden)| !is_hidden) {
        let frame = role.frame(window);
        match role {
            WindowRole::Presenter => ui::paint_presenter(stage, frame, room.unwrap_or(frame), &mut canvas, &mut input),
            _ => ui::paint(stage, frame, &mut canvas, &mut input),
        }
    }
}

fn follow_pointer(
    current: Res<CurrentStage>,
    windows: Query<(Entity, &WindowInput, &mut CursorOptions, Option<&CursorIcon>)>,
    mut commands: Commands,
) {
    for (window, input, options, shown) in windows {
        options.map_unchanged(|options| &mut options.visible).set_if_neq(input.shows_cursor(current.stage()));

        let icon = CursorIcon::System(if input.is_on_button() {
            SystemCursorIcon::Pointer
        } else {
            SystemCursorIcon::Default
        });
        if shown != Some(&icon) {
            commands.entity(window).try_insert(icon);
        }
    }
}

/// The app sleeps unless a picture that can be seen is about to change.
fn stay_awake(
    current: Res<CurrentStage>,
    inputs: Query<&WindowInput, Without<Hidden>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if current.has_effects()
        || inputs.iter().any(|input| current.stage().is_moving() || input.is_waiting(current.stage()))
    {
        redraw.write(RequestRedraw);
    }
}

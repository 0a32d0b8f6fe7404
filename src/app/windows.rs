//! Each window has a canvas, an input and a role, and is painted anew from the stage each frame.

use bevy::{
    prelude::*,
    window::{CursorIcon, CursorOptions, RequestRedraw, SystemCursorIcon},
};

use super::{CurrentStage, Phase};
use crate::ui::{self, Frame, canvas::Canvas, input::Input};

/// What a picture is for.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(WindowCanvas, WindowInput)]
pub enum WindowRole {
    /// The app ends when it is closed.
    Main,
    /// Another window on the same stage.
    Extra,
    /// A picture with no window.
    Export(Frame),
}

#[derive(Component, Default, Deref, DerefMut)]
pub struct WindowCanvas(Canvas);

/// The window's pointer and keys, and the controls of its last picture.
#[derive(Component, Default, Deref, DerefMut)]
pub struct WindowInput(Input);

impl WindowRole {
    pub(super) fn frame(self, window: Option<&Window>) -> Frame {
        match self {
            Self::Export(frame) => frame,
            Self::Main | Self::Extra => Frame {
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

fn paint(
    current: Res<CurrentStage>,
    windows: Query<(&WindowRole, Option<&Window>, &mut WindowCanvas, &mut WindowInput)>,
) {
    for (role, window, mut canvas, mut input) in windows {
        ui::paint(current.stage(), role.frame(window), &mut canvas, &mut input);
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

/// The app sleeps unless a picture is about to change.
fn stay_awake(current: Res<CurrentStage>, inputs: Query<&WindowInput>, mut redraw: MessageWriter<RequestRedraw>) {
    if current.needs_a_frame() || inputs.iter().any(|input| input.is_waiting(current.stage())) {
        redraw.write(RequestRedraw);
    }
}

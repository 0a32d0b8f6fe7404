//! The components that every window has (a role, a canvas and input state), and the system that paints the stage on
//! each window's canvas in every frame.

use bevy::prelude::*;
use bevy_window::{CursorIcon, CursorOptions, RequestRedraw, SystemCursorIcon, Window};

use super::{CurrentStage, Phase};
use crate::{
    stage::Stage,
    ui::{self, Frame, canvas::Canvas, input::Input},
};

/// What a window, or a canvas with no window, is used for. The role decides what is painted there.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(WindowCanvas, WindowInput)]
pub enum WindowRole {
    /// The window that shows the level or the talk. Closing it ends the app.
    Main,
    /// The second window during a talk, which shows the speaker the notes and a preview of the talk's next step.
    Presenter,
    /// A canvas with no window, which is painted at the given size and saved to a file.
    Export(Frame),
}

/// The canvas that holds a window's latest picture.
#[derive(Component, Default, Deref, DerefMut)]
pub struct WindowCanvas(Canvas);

/// The state of a window's pointer and keyboard focus, and the controls in its latest picture.
#[derive(Component, Default, Deref, DerefMut)]
pub struct WindowInput(Input);

/// Marks a window that is minimised or wholly covered, and so is not drawn.
#[derive(Component)]
pub struct Hidden;

/// A query for every canvas, with what is needed to paint it. The last part says whether its window is hidden.
pub(super) type PaintedWindows<'w, 's> = Query<
    'w,
    's,
    (&'static WindowRole, Option<&'static Window>, &'static mut WindowCanvas, &'static mut WindowInput, Has<Hidden>),
>;

impl WindowRole {
    /// Returns the size and pixel density to paint at: the window's, or for an export those that it was given.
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
        (
            tick_inputs.in_set(Phase::Time),
            paint.in_set(Phase::Paint),
            (update_cursor, request_frame_if_moving).in_set(Phase::Follow),
        ),
    );
}

fn tick_inputs(time: Res<Time<Real>>, inputs: Query<&mut WindowInput>) {
    inputs.into_iter().for_each(|mut input| input.tick(time.delta_secs()));
}

fn paint(current: Res<CurrentStage>, mut windows: PaintedWindows) {
    paint_all(current.stage(), &mut windows);
}

/// Paints the app state `stage` on the canvas of every window that is not hidden.
pub(super) fn paint_all(stage: &Stage, windows: &mut PaintedWindows) {
    let main_frame =
        windows.iter().find(|(role, ..)| **role == WindowRole::Main).map(|(role, window, ..)| role.frame(window));
    for (role, window, mut canvas, mut input, _) in windows.iter_mut().filter(|(.., is_hidden)| !is_hidden) {
        let frame = role.frame(window);
        match role {
            WindowRole::Presenter => {
                ui::paint_presenter(stage, frame, main_frame.unwrap_or(frame), &mut canvas, &mut input)
            }
            _ => ui::paint(stage, frame, &mut canvas, &mut input),
        }
    }
}

fn update_cursor(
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

/// Asks for another frame if a visible picture is about to change, or an effect is waiting. Otherwise the app sleeps.
fn request_frame_if_moving(
    current: Res<CurrentStage>,
    inputs: Query<&WindowInput, Without<Hidden>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if current.has_effects()
        || inputs.iter().any(|input| current.stage().is_moving() || input.is_animating(current.stage()))
    {
        redraw.write(RequestRedraw);
    }
}

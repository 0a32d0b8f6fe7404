//! Runs the Bevy app with no display and no GPU. Tests send it window events, and its jobs run on Bevy's task pools.

use std::{path::Path, time::Duration};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
    time::TimeUpdateStrategy,
    window::{FileDragAndDrop, WindowCloseRequested, WindowEvent, WindowResolution},
    winit::RawWinitWindowEvent,
};
use maze_tac_toe::{
    app::{CurrentStage, WindowCanvas, WindowInput, WindowRole, desktop},
    stage::Stage,
    ui::{
        canvas::Canvas,
        input::{self, Input, InputEvent, KeyPress},
    },
};
use tempfile::TempDir;
use winit::{keyboard::ModifiersState, window::WindowId};

use super::driver::{Driver, has_labels, has_phrase};

/// The desktop app, running with no display and no GPU. It runs a frame only when a test updates it.
pub struct Headless {
    pub app: App,
    /// The window that receives the test's input, and whose text the test reads.
    pub window: Entity,
    /// The temporary folder for unsaved edits, which is deleted on drop. It is `None` if the test gave its own folder.
    _edits: Option<TempDir>,
}

impl Headless {
    pub fn new(stage: Stage) -> Self {
        let edits = tempfile::tempdir().unwrap();
        let app = Self::keeping_edits_in(edits.path(), stage);
        Self { _edits: Some(edits), ..app }
    }

    /// Starts the app on `stage`, with `folder` as the place where it keeps unsaved edits and looks for earlier ones.
    pub fn keeping_edits_in(folder: &Path, stage: Stage) -> Self {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins).insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        desktop::add_interaction(&mut app, stage, folder.to_owned());
        let window = app.world_mut().spawn((Window::default(), WindowRole::Main)).id();
        let mut this = Self { app, window, _edits: None };
        this.resize([1920, 1080]);
        this
    }

    /// Makes `window` the one that later calls send input to and read text from.
    pub fn turn_to(&mut self, window: Entity) -> &mut Self {
        self.window = window;
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.write(WindowCloseRequested { window: self.window })
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution = WindowResolution::new(width, height);
        self.app.update();
        self
    }

    /// Drags the file or folder at `path` onto the window, and drops it.
    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.write(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.to_owned() })
    }

    /// Runs frames until `holds` returns true, to wait for a background job. Panics after about a minute.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> &mut Self {
        let held = super::eventually(|| {
            self.app.update();
            holds(self)
        });
        assert!(held, "it never came to that: {:?}", self.labels().iter().map(|label| &label.text).collect::<Vec<_>>());
        self
    }

    /// Runs frames until `panel` draws `labels`, which are whole labels that are joined by ` | `. Panics on a timeout.
    #[track_caller]
    pub fn comes_to_show(&mut self, panel: &str, labels: &str) -> &mut Self {
        self.until(|app| has_labels(&app.text(panel), labels))
    }

    /// Runs frames until the text of `panel` contains `phrase` as whole words. Panics on a timeout.
    #[track_caller]
    pub fn comes_to_say(&mut self, panel: &str, phrase: &str) -> &mut Self {
        self.until(|app| has_phrase(&app.text(panel), phrase))
    }

    /// Sends a window event to the app, and runs one frame.
    pub fn write(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self.app.update();
        self
    }

    /// Tells the app that exactly these modifier keys are held down, from the next frame on.
    pub fn hold(&mut self, modifiers: ModifiersState) -> &mut Self {
        let event = winit::event::WindowEvent::ModifiersChanged(modifiers.into());
        self.app.world_mut().write_message(RawWinitWindowEvent { window_id: WindowId::dummy(), event });
        self
    }

    /// Presses or releases a key, as `state` says. `key_code` is the physical key, and `logical_key` is what it means
    /// in the keyboard's layout.
    pub fn key_goes(&mut self, state: ButtonState, key_code: KeyCode, logical_key: Key) -> &mut Self {
        let text = match &logical_key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        self.write(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window })
    }

    fn press_key(&mut self, KeyPress { key, modifiers, .. }: KeyPress) -> &mut Self {
        let mut held = ModifiersState::empty();
        held.set(ModifiersState::CONTROL, modifiers.ctrl);
        held.set(ModifiersState::SHIFT, modifiers.shift);
        let unknown_code = KeyCode::Unidentified(NativeKeyCode::Unidentified);
        self.hold(held).key_goes(ButtonState::Pressed, unknown_code, bevy_key(key)).hold(ModifiersState::empty())
    }
}

/// Converts one of the interface's keys to Bevy's logical key. Only the keys that tests press are covered.
fn bevy_key(key: input::Key) -> Key {
    match key {
        input::Key::Character { text, .. } => Key::Character(text.into()),
        input::Key::Space => Key::Space,
        input::Key::Enter => Key::Enter,
        input::Key::Tab => Key::Tab,
        input::Key::Escape => Key::Escape,
        input::Key::Backspace => Key::Backspace,
        input::Key::Delete => Key::Delete,
        input::Key::Home => Key::Home,
        input::Key::End => Key::End,
        input::Key::Right => Key::ArrowRight,
        input::Key::PageDown => Key::PageDown,
        input::Key::Function(2) => Key::F2,
        input::Key::Function(5) => Key::F5,
        input::Key::Function(10) => Key::F10,
        other => panic!("no test has pressed {other:?} in the app before"),
    }
}

impl Driver for Headless {
    fn stage(&self) -> &Stage {
        self.app.world().resource::<CurrentStage>().stage()
    }

    fn canvas(&self) -> &Canvas {
        self.app.world().get::<WindowCanvas>(self.window).unwrap()
    }

    fn input(&self) -> &Input {
        self.app.world().get::<WindowInput>(self.window).unwrap()
    }

    fn send(&mut self, event: InputEvent) -> &mut Self {
        let window = self.window;
        let button = |state| MouseButtonInput { button: MouseButton::Left, state, window };
        match event {
            InputEvent::Key(press) => self.press_key(press),
            InputEvent::PointerMoved(at) => {
                self.write(CursorMoved { window, position: Vec2::new(at.x, at.y), delta: None })
            }
            InputEvent::PointerLeft => self.write(CursorLeft { window }),
            InputEvent::Pressed(_) => self.write(button(ButtonState::Pressed)),
            InputEvent::Released => self.write(button(ButtonState::Released)),
            InputEvent::Focus(_) | InputEvent::Activate(_) => panic!("the app gets these as ActionRequests"),
            InputEvent::Touch(input::Touch { finger: id, phase, at }) => {
                let phase =
                    [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended, TouchPhase::Canceled][phase as usize];
                self.write(TouchInput { phase, position: Vec2::new(at.x, at.y), window, force: None, id })
            }
            InputEvent::Pinch(factor) => self.write(bevy::input::gestures::PinchGesture(factor.ln())),
            InputEvent::Wheel(y) => {
                self.write(MouseWheel { unit: MouseScrollUnit::Line, x: 0.0, y, window, phase: TouchPhase::Moved })
            }
        }
    }
}

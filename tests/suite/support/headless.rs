//! The app with no window and no GPU: it takes the window's events, and its panels' text can be read.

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
};
use emath::{Pos2, Rect};
use maze_tac_toe::{
    app::{self, CurrentStage, WindowCanvas, WindowInput, WindowRole},
    stage::Stage,
    ui::{
        canvas::{Canvas, Label},
        input::Input,
    },
};
use tempfile::TempDir;

pub struct Headless {
    app: App,
    /// The one that is driven and read.
    pub window: Entity,
    _edits: Option<TempDir>,
}

impl Headless {
    pub fn new(stage: Stage) -> Self {
        let edits = tempfile::tempdir().unwrap();
        let app = Self::keeping_edits_in(edits.path(), stage);
        Self { _edits: Some(edits), ..app }
    }

    pub fn keeping_edits_in(folder: &Path, stage: Stage) -> Self {
        let mut app = App::new();
        app.add_plugins(MinimalPlugins).insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        let window = app.world_mut().spawn((Window::default(), WindowRole::Main)).id();
        app::add_interaction(&mut app, stage, folder.to_owned());
        let mut this = Self { app, window, _edits: None };
        this.resize([1920, 1080]);
        this
    }

    pub fn open_window(&mut self, size: [u32; 2]) -> Entity {
        self.window = self.app.world_mut().spawn((Window::default(), WindowRole::Extra)).id();
        self.resize(size).window
    }

    pub fn turn_to(&mut self, window: Entity) -> &mut Self {
        self.window = window;
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.send(WindowCloseRequested { window: self.window })
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }

    pub fn resize(&mut self, [width, height]: [u32; 2]) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution = WindowResolution::new(width, height);
        self.app.update();
        self
    }

    pub fn wait(&mut self, seconds: f32) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(100)));
        (0..(seconds * 10.0) as usize).for_each(|_| self.app.update());
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        self
    }

    fn send(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self.app.update();
        self
    }

    fn key_event(&mut self, name: &str, state: ButtonState) {
        let (logical_key, key_code) = match name {
            "Ctrl" => (Key::Control, KeyCode::ControlLeft),
            "Shift" => (Key::Shift, KeyCode::ShiftLeft),
            _ => {
                let named = [
                    Key::Space,
                    Key::Enter,
                    Key::Escape,
                    Key::Tab,
                    Key::Home,
                    Key::End,
                    Key::PageUp,
                    Key::PageDown,
                    Key::Backspace,
                    Key::F2,
                    Key::F5,
                    Key::F10,
                    Key::ArrowUp,
                    Key::ArrowDown,
                    Key::ArrowLeft,
                    Key::ArrowRight,
                ];
                let key = named.into_iter().find(|key| format!("{key:?}").trim_start_matches("Arrow") == name);
                assert!(key.is_some() || name.chars().count() == 1, "unknown key {name}");
                (key.unwrap_or(Key::Character(name.into())), KeyCode::Unidentified(NativeKeyCode::Unidentified))
            }
        };
        let text = matches!(logical_key, Key::Character(_)).then(|| name.into());
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    /// Chords between spaces: `Space Ctrl-s`.
    pub fn keys(&mut self, chords: &str) -> &mut Self {
        for chord in chords.split(' ') {
            chord.split('-').for_each(|key| self.key_event(key, ButtonState::Pressed));
            chord.rsplit('-').for_each(|key| self.key_event(key, ButtonState::Released));
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.key_event(&letter.to_string(), ButtonState::Pressed));
        self
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.to_owned() })
    }

    pub fn point(&mut self, at: Pos2) -> &mut Self {
        self.send(CursorMoved { window: self.window, position: Vec2::new(at.x, at.y), delta: None })
    }

    pub fn button(&mut self, state: ButtonState) -> &mut Self {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window })
    }

    pub fn wheel(&mut self, at: Pos2, notches: f32) -> &mut Self {
        let window = self.window;
        self.point(at).send(MouseWheel {
            unit: MouseScrollUnit::Line,
            x: 0.0,
            y: notches,
            window,
            phase: TouchPhase::Moved,
        })
    }

    pub fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.point(at).button(ButtonState::Pressed).button(ButtonState::Released)
    }

    pub fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(self.hotspot(name).center())
    }

    pub fn canvas(&self) -> &Canvas {
        self.app.world().get::<WindowCanvas>(self.window).unwrap()
    }

    pub fn input(&self) -> &Input {
        self.app.world().get::<WindowInput>(self.window).unwrap()
    }

    pub fn stage(&self) -> &Stage {
        self.app.world().resource::<CurrentStage>().stage()
    }

    /// In pixels.
    pub fn hotspot(&self, name: &str) -> Rect {
        let hotspot = self.input().controls().hotspots.iter().rfind(|hotspot| hotspot.name == name);
        hotspot.unwrap_or_else(|| panic!("nothing called {name} can be clicked")).rect * self.canvas().scale
    }

    /// The middle of a cell of a square maze, counted from 1.
    pub fn cell(&self, row: u8, column: u8) -> Pos2 {
        let (room, cells) = (self.hotspot("maze"), self.stage().maze().rows() as f32);
        let square = Rect::from_center_size(room.center(), emath::Vec2::splat(room.size().min_elem()));
        square.lerp_inside([(f32::from(column) - 0.5) / cells, (f32::from(row) - 0.5) / cells])
    }

    pub fn labels(&self) -> &[Label] {
        &self.canvas().labels
    }

    /// All the text of a panel, with bars between the pieces.
    pub fn text(&self, panel: &str) -> String {
        self.labels()
            .iter()
            .filter(|label| label.panel == panel)
            .map(|label| &*label.text)
            .collect::<Vec<_>>()
            .join(" | ")
    }

    #[track_caller]
    pub fn shows(&mut self, panel: &str, text: &str) -> &mut Self {
        assert!(self.text(panel).contains(text), "the {panel} shows “{}”, not “{text}”", self.text(panel));
        self
    }

    /// For what another thread brings about.
    #[track_caller]
    pub fn comes_to_show(&mut self, panel: &str, text: &str) -> &mut Self {
        super::eventually(|| {
            self.app.update();
            self.text(panel).contains(text)
        });
        self.shows(panel, text)
    }
}

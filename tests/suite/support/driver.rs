//! The `Driver` trait, by which tests press keys, click, and read the text on screen, with or without Bevy.

use emath::{Pos2, Rect};
use maze_tac_toe::{
    stage::Stage,
    ui::{
        Button,
        canvas::{Canvas, Label},
        input::{Input, InputEvent, Key, KeyPress, Modifiers, Touch, TouchPhase},
    },
};

/// The name of every panel that draws text in the main window. The test in `ui/random_actions.rs` checks this list
/// against what is really drawn.
pub const PANELS: [&str; 29] = [
    "alike", "board", "brushes", "caption", "code", "disc", "footer", "gallery", "header", "job", "lane", "layers",
    "map", "maze", "notice", "offers", "overlay", "patterns", "problem", "queue", "route", "rulers", "slide",
    "summary", "tabs", "talk", "tooltip", "visits", "walk",
];
/// The names of the panels that only the presenter's window has.
pub const PRESENTER_PANELS: [&str; 3] = ["next", "notes", "speaker"];

/// Returns the event for pressing the key `name`, which is a named key such as `Space`, a function key such as `F5`, or
/// one character.
fn key_event(name: &str, modifiers: Modifiers) -> InputEvent {
    let named = Key::NAMED.into_iter().find(|(_, other)| *other == name).map(|(key, _)| key);
    let key = named.or_else(|| Some(Key::Function(name.strip_prefix('F')?.parse().ok()?)));
    assert!(key.is_some() || name.chars().count() == 1, "unknown key {name}");
    let text = if key == Some(Key::Space) { Some(" ".to_owned()) } else { key.is_none().then(|| name.to_owned()) };
    let key = key.unwrap_or(Key::Character { text: name.to_owned(), place: None });
    InputEvent::Key(KeyPress { key, modifiers, text, is_repeat: false })
}

/// Returns the event for a key press that is written like `Space`, `Ctrl-s` or `Ctrl-Shift-s`.
pub fn chord(chord: &str) -> InputEvent {
    let modifiers = Modifiers { ctrl: chord.contains("Ctrl-"), shift: chord.contains("Shift-"), alt: false };
    key_event(chord.trim_start_matches("Ctrl-").trim_start_matches("Shift-"), modifiers)
}

/// Returns whether `text` contains `phrase` as whole words and whole numbers. So `8` is not found in `18`, `8,000` or
/// `1,8`.
pub fn has_phrase(text: &str, phrase: &str) -> bool {
    fn continues_word(mut beside: impl Iterator<Item = char>) -> bool {
        match beside.next() {
            Some(',') => beside.next().is_some_and(|letter| letter.is_ascii_digit()),
            letter => letter.is_some_and(char::is_alphanumeric),
        }
    }
    text.match_indices(phrase)
        .any(|(at, _)| !continues_word(text[..at].chars().rev()) && !continues_word(text[at + phrase.len()..].chars()))
}

/// Returns whether the labels in `some` occur in `all`, each whole and one after another. Both are lists of labels that
/// are joined by ` | `.
pub fn has_labels(all: &str, some: &str) -> bool {
    format!(" | {all} | ").contains(&format!(" | {some} | "))
}

/// A running app that a test can use as a person would. The methods that send input or assert return `self`, so that
/// calls can be chained. Positions are in pixels.
pub trait Driver {
    fn stage(&self) -> &Stage;
    fn canvas(&self) -> &Canvas;
    fn input(&self) -> &Input;
    /// Delivers one input event to the app, and repaints.
    fn send(&mut self, event: InputEvent) -> &mut Self;

    /// Presses each key in `chords`, a list with spaces between the keys, such as `e Right Ctrl-s`.
    fn keys(&mut self, chords: &str) -> &mut Self {
        chords.split(' ').fold(self, |this, keys| this.send(chord(keys)))
    }

    /// Types `text`, with one key press for each character.
    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |this, letter| this.send(key_event(&letter.to_string(), Modifiers::default())))
    }

    /// Moves the mouse pointer to `at`, in pixels.
    fn point(&mut self, at: Pos2) -> &mut Self {
        self.send(InputEvent::PointerMoved(at))
    }

    /// Presses the primary mouse button where the pointer is, and holds it down.
    fn press(&mut self) -> &mut Self {
        self.send(InputEvent::Pressed(Button::Primary))
    }

    /// Releases the mouse button.
    fn release(&mut self) -> &mut Self {
        self.send(InputEvent::Released)
    }

    /// Moves the mouse pointer to `at`, and turns the wheel by `notches`. A positive number scrolls up or zooms in.
    fn wheel(&mut self, at: Pos2, notches: f32) -> &mut Self {
        self.point(at).send(InputEvent::Wheel(notches))
    }

    fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.point(at).press().release()
    }

    /// Clicks the centre of the control called `name`. Panics if there is none.
    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(self.hotspot(name).center())
    }

    /// Makes a touch gesture with all of `fingers` at once. Each finger goes down at its first point, moves to its
    /// second in a few steps, and lifts.
    fn touch(&mut self, fingers: &[[Pos2; 2]]) -> &mut Self {
        use TouchPhase::{Began, Ended, Moved};
        for (phase, part) in [(Began, 0.0), (Moved, 0.1), (Moved, 0.5), (Moved, 1.0), (Ended, 1.0)] {
            for (finger, [from, to]) in (0..).zip(fingers) {
                self.send(InputEvent::Touch(Touch { finger, phase, at: from.lerp(*to, part) }));
            }
        }
        self
    }

    fn tap_at(&mut self, at: Pos2) -> &mut Self {
        self.touch(&[[at; 2]])
    }

    /// Taps the centre of the control called `name` with one finger. Panics if there is none.
    #[track_caller]
    fn tap(&mut self, name: &str) -> &mut Self {
        self.tap_at(self.hotspot(name).center())
    }

    /// Returns the rectangle, in pixels, of the last-drawn control called `name`. Panics if there is none.
    #[track_caller]
    fn hotspot(&self, name: &str) -> Rect {
        let Some(hotspot) = self.input().controls().hotspots.iter().rfind(|hotspot| hotspot.name == name) else {
            panic!("nothing called {name} can be clicked");
        };
        hotspot.rect * self.canvas().scale
    }

    /// Returns the pixel at the centre of the maze cell at `row` and `column`, counted from 1. The maze must be square
    /// and not zoomed.
    fn cell(&self, row: u8, column: u8) -> Pos2 {
        let (room, cells) = (self.hotspot("The maze"), self.stage().maze().rows() as f32);
        let square = Rect::from_center_size(room.center(), emath::Vec2::splat(room.size().min_elem()));
        square.lerp_inside([(f32::from(column) - 0.5) / cells, (f32::from(row) - 0.5) / cells])
    }

    /// Returns every piece of text that was drawn in the last frame.
    fn labels(&self) -> &[Label] {
        &self.canvas().labels
    }

    /// Returns all the text that `panel` drew, with ` | ` between its labels. Panics if the app has no panel of that
    /// name.
    #[track_caller]
    fn text(&self, panel: &str) -> String {
        // A misspelt name would match no label, and so would pass for a panel that is not on show.
        assert!(PANELS.contains(&panel) || PRESENTER_PANELS.contains(&panel), "no panel is called {panel}");
        let labels = self.labels().iter().filter(|label| label.panel == panel);
        labels.map(|label| &*label.text).collect::<Vec<_>>().join(" | ")
    }

    /// Asserts that `panel` drew `labels`, which are one or more whole, consecutive labels that are joined by ` | `.
    #[track_caller]
    fn shows(&mut self, panel: &str, labels: &str) -> &mut Self {
        assert!(has_labels(&self.text(panel), labels), "the {panel} shows “{}”, not “{labels}”", self.text(panel));
        self
    }

    /// Asserts that the text of `panel` contains `phrase` as whole words. The phrase may be part of a label.
    #[track_caller]
    fn says(&mut self, panel: &str, phrase: &str) -> &mut Self {
        assert!(has_phrase(&self.text(panel), phrase), "the {panel} says “{}”, not “{phrase}”", self.text(panel));
        self
    }

    /// Asserts that `panel` drew no text, as when it is not on show.
    #[track_caller]
    fn lacks(&mut self, panel: &str) -> &mut Self {
        assert_eq!(self.text(panel), "", "in the {panel}");
        self
    }
}

#[test]
fn a_number_is_not_found_inside_another() {
    for text in ["18", "81", "8,000", "1,8", "7 | of 18"] {
        assert!(!has_labels(text, "8") && !has_phrase(text, "8"), "{text}");
    }
    assert!(!has_labels("7 | of 8", "8") && !has_labels("18 | of 8", "8 | of 8"));
    assert!(has_labels("Boards | 8 | of 8", "8 | of 8") && has_phrase("It is 8, not 18.", "8"));
}

#[test]
#[should_panic = "no panel is called galery"]
fn a_misspelt_panel_is_not_taken_for_one_that_is_hidden() {
    super::session::Session::new(super::staged("sample", [])).lacks("galery");
}

#[test]
fn the_presenters_window_draws_each_of_its_panels() {
    let mut app = super::session::Session::new(Stage::giving(maze_tac_toe::talk::built_in().finish().into(), 1));
    app.painted.audience_frame = Some(app.painted.frame);
    app.wait(0.1);
    assert!(PRESENTER_PANELS.iter().all(|panel| !app.text(panel).is_empty()));
}

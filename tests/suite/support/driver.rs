//! Keys, clicks and what the panels say, with or without Bevy.

use emath::{Pos2, Rect};
use maze_tac_toe::{
    stage::Stage,
    ui::{
        Button,
        canvas::{Canvas, Label},
        input::{Input, InputEvent, Key, KeyPress, Modifiers, Touch, TouchPhase},
    },
};

fn press(name: &str, modifiers: Modifiers) -> InputEvent {
    let named = Key::NAMED.into_iter().find(|(_, other)| *other == name).map(|(key, _)| key);
    let key = named.or_else(|| Some(Key::Function(name.strip_prefix('F')?.parse().ok()?)));
    assert!(key.is_some() || name.chars().count() == 1, "unknown key {name}");
    let text = if key == Some(Key::Space) { Some(" ".to_owned()) } else { key.is_none().then(|| name.to_owned()) };
    let key = key.unwrap_or(Key::Character { text: name.to_owned(), place: None });
    InputEvent::Key(KeyPress { key, modifiers, text, is_repeat: false })
}

/// Such as `Space` or `Ctrl-s`.
pub fn chord(chord: &str) -> InputEvent {
    let modifiers = Modifiers { ctrl: chord.contains("Ctrl-"), shift: chord.contains("Shift-"), alt: false };
    press(chord.trim_start_matches("Ctrl-").trim_start_matches("Shift-"), modifiers)
}

/// Whether a phrase is in a text as whole words and whole numbers: 8 is not in 18, in 8,000 or in 1,8.
pub fn has_phrase(text: &str, phrase: &str) -> bool {
    fn runs_on(mut beside: impl Iterator<Item = char>) -> bool {
        match beside.next() {
            Some(',') => beside.next().is_some_and(|letter| letter.is_ascii_digit()),
            letter => letter.is_some_and(char::is_alphanumeric),
        }
    }
    text.match_indices(phrase)
        .any(|(at, _)| !runs_on(text[..at].chars().rev()) && !runs_on(text[at + phrase.len()..].chars()))
}

/// Whether some labels, with bars between them, are among others: each whole, and one after another.
pub fn has_labels(all: &str, some: &str) -> bool {
    format!(" | {all} | ").contains(&format!(" | {some} | "))
}

pub trait Driver {
    fn stage(&self) -> &Stage;
    fn canvas(&self) -> &Canvas;
    fn input(&self) -> &Input;
    fn send(&mut self, event: InputEvent) -> &mut Self;

    /// Chords between spaces.
    fn keys(&mut self, chords: &str) -> &mut Self {
        chords.split(' ').fold(self, |this, keys| this.send(chord(keys)))
    }

    fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().fold(self, |this, letter| this.send(press(&letter.to_string(), Modifiers::default())))
    }

    fn point(&mut self, at: Pos2) -> &mut Self {
        self.send(InputEvent::PointerMoved(at))
    }

    fn press(&mut self) -> &mut Self {
        self.send(InputEvent::Pressed(Button::Primary))
    }

    fn release(&mut self) -> &mut Self {
        self.send(InputEvent::Released)
    }

    fn wheel(&mut self, at: Pos2, notches: f32) -> &mut Self {
        self.point(at).send(InputEvent::Wheel(notches))
    }

    fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.point(at).press().release()
    }

    #[track_caller]
    fn click(&mut self, name: &str) -> &mut Self {
        self.click_at(self.hotspot(name).center())
    }

    /// Each finger goes down at its first point, moves to its second in a few steps, and lifts.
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

    #[track_caller]
    fn tap(&mut self, name: &str) -> &mut Self {
        self.tap_at(self.hotspot(name).center())
    }

    /// In pixels.
    #[track_caller]
    fn hotspot(&self, name: &str) -> Rect {
        let Some(hotspot) = self.input().controls().hotspots.iter().rfind(|hotspot| hotspot.name == name) else {
            panic!("nothing called {name} can be clicked");
        };
        hotspot.rect * self.canvas().scale
    }

    /// The middle of a cell of a square maze, counted from 1.
    fn cell(&self, row: u8, column: u8) -> Pos2 {
        let (room, cells) = (self.hotspot("The maze"), self.stage().maze().rows() as f32);
        let square = Rect::from_center_size(room.center(), emath::Vec2::splat(room.size().min_elem()));
        square.lerp_inside([(f32::from(column) - 0.5) / cells, (f32::from(row) - 0.5) / cells])
    }

    fn labels(&self) -> &[Label] {
        &self.canvas().labels
    }

    /// All the labels of a panel, with bars between them.
    fn text(&self, panel: &str) -> String {
        let labels = self.labels().iter().filter(|label| label.panel == panel);
        labels.map(|label| &*label.text).collect::<Vec<_>>().join(" | ")
    }

    /// Whole labels, with bars between them.
    #[track_caller]
    fn shows(&mut self, panel: &str, labels: &str) -> &mut Self {
        assert!(has_labels(&self.text(panel), labels), "the {panel} shows “{}”, not “{labels}”", self.text(panel));
        self
    }

    /// A part of a sentence.
    #[track_caller]
    fn says(&mut self, panel: &str, phrase: &str) -> &mut Self {
        assert!(has_phrase(&self.text(panel), phrase), "the {panel} says “{}”, not “{phrase}”", self.text(panel));
        self
    }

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

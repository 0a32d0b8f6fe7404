//! Speaker notes, in the terminal that started the talk.

use std::{
    io::{self, IsTerminal, Write},
    sync::{Arc, mpsc},
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use crate::{
    app::{CurrentStage, Phase},
    stage::{Place, Talk},
};

const WIDTH: usize = 76;
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// The notes of each beat as it comes, and `None` when the talk is left.
#[derive(Resource)]
struct NotesPrinter(mpsc::Sender<Option<String>>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // A thread of its own keeps the clock running while the window sleeps, and a stuck terminal from stopping the talk.
    thread::spawn(move || print_notes(&receiver));
    app.insert_resource(NotesPrinter(sender)).add_systems(Update, follow_beat.in_set(Phase::Follow));
}

fn follow_beat(current: Res<CurrentStage>, printer: Res<NotesPrinter>, mut shown: Local<Option<(Arc<Talk>, usize)>>) {
    let place = current.stage().presenting().place();
    if place.map(|place| (Arc::as_ptr(&place.talk), place.beat))
        != shown.as_ref().map(|(talk, beat)| (Arc::as_ptr(talk), *beat))
    {
        *shown = place.map(|place| (place.talk.clone(), place.beat));
        // The thread ends if the terminal has gone.
        let _ = printer.0.send(place.map(page));
    }
}

fn page(place: &Place) -> String {
    let (beats, beat) = (&place.talk.beats, place.beat);
    let next =
        beats.get(beat + 1).map_or("This is the last beat.".to_owned(), |next| format!("Next: {}", next.caption));
    let paragraphs =
        [&format!("Beat {} of {}: {}", beat + 1, beats.len(), beats[beat].caption), &beats[beat].notes, &next];
    paragraphs.into_iter().filter(|text| !text.is_empty()).map(|text| wrapped(text) + "\n").collect()
}

/// A talk's text is only text: its control characters never reach the terminal.
fn wrapped(text: &str) -> String {
    let mut lines = String::new();
    for paragraph in text.lines() {
        let mut length = 0;
        for word in paragraph
            .split(|letter: char| letter.is_whitespace() || letter.is_control())
            .filter(|word| !word.is_empty())
        {
            if length > 0 {
                length = if length + 1 + word.chars().count() > WIDTH { 0 } else { length + 1 };
                lines.push(if length == 0 { '\n' } else { ' ' });
            }
            lines += word;
            length += word.chars().count();
        }
        lines.push('\n');
    }
    lines
}

fn print_notes(pages: &mpsc::Receiver<Option<String>>) -> io::Result<()> {
    let (mut out, mut began) = (io::stdout(), None);
    let is_terminal = out.is_terminal();
    let clock =
        |began: Instant| format!("Time: {}:{:02}", began.elapsed().as_secs() / 60, began.elapsed().as_secs() % 60);
    loop {
        match (pages.recv_timeout(Duration::from_secs(1)), began) {
            (Ok(Some(page)), _) if is_terminal => {
                write!(out, "{CLEAR_SCREEN}{page}{}", clock(*began.get_or_insert_with(Instant::now)))?
            }
            (Ok(Some(page)), _) => writeln!(out, "{page}{}\n", clock(*began.get_or_insert_with(Instant::now)))?,
            (Ok(None), _) => {
                began = None;
                writeln!(out)?;
            }
            (Err(mpsc::RecvTimeoutError::Timeout), Some(began)) if is_terminal => write!(out, "\r{}", clock(began))?,
            (Err(mpsc::RecvTimeoutError::Timeout), _) => {}
            (Err(mpsc::RecvTimeoutError::Disconnected), _) => return Ok(()),
        }
        out.flush()?;
    }
}

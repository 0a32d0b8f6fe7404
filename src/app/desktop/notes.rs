//! Speaker notes, in the terminal that started the talk.

use std::{
    io::{self, Write},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use console::Term;

use crate::{
    app::{CurrentStage, Phase},
    stage::{Notes, words},
};

const WIDTH: usize = 76;

enum Message {
    Page(String),
    /// What the timer says, and whether it is running.
    Timer(Duration, bool),
    Left,
}

#[derive(Resource)]
struct NotesPrinter(mpsc::Sender<Message>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // A thread of its own keeps the clock running while the window sleeps, and a stuck terminal from stopping the talk.
    thread::spawn(move || print_notes(&receiver));
    app.insert_resource(NotesPrinter(sender)).add_systems(Update, follow_beat.in_set(Phase::Follow));
}

fn follow_beat(
    current: Res<CurrentStage>,
    printer: Res<NotesPrinter>,
    mut shown: Local<Option<String>>,
    mut timer: Local<(Duration, bool)>,
) {
    // The thread ends if the terminal has gone.
    let (stage, send) = (current.stage(), |message| drop(printer.0.send(message)));
    let speaker = stage.presenting().speaker();
    let (counted, was_timing) = std::mem::replace(&mut *timer, (speaker.elapsed(), speaker.is_timing()));
    let page = stage.notes().map(|notes| page(&notes, speaker.may_sleep()));
    if page != *shown || timer.0 < counted || timer.1 != was_timing {
        send(Message::Timer(timer.0, timer.1));
    }
    if page != *shown {
        send(page.clone().map_or(Message::Left, Message::Page));
        *shown = page;
    }
}

fn page(Notes { place, summary, notes, next, .. }: &Notes, may_sleep: bool) -> String {
    let next = next.as_ref().map_or("This is the last beat.".to_owned(), |next| format!("Next: {next}"));
    let paragraphs: [&str; 4] =
        [&format!("{place}: {summary}"), notes, &next, if may_sleep { Notes::MAY_SLEEP } else { "" }];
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

fn print_notes(messages: &mpsc::Receiver<Message>) -> io::Result<()> {
    let (mut out, mut is_talking) = (Term::stdout(), false);
    let (mut counted, mut since) = (Duration::ZERO, None);
    loop {
        let page = match messages.recv_timeout(Duration::from_secs(1)) {
            Ok(Message::Page(page)) => Some(page),
            Ok(Message::Timer(time, is_running)) => {
                (counted, since) = (time, is_running.then(Instant::now));
                None
            }
            Ok(Message::Left) => {
                is_talking = false;
                writeln!(out)?;
                None
            }
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
        };
        is_talking |= page.is_some();
        let time = words::timed(counted + since.as_ref().map_or(Duration::ZERO, Instant::elapsed));
        // The library knows each terminal's way to clear, and a Windows console may take no escape codes.
        match (page, out.is_term()) {
            (Some(page), true) => out.clear_screen().and_then(|()| write!(out, "{page}Time: {time}"))?,
            (Some(page), false) => writeln!(out, "{page}Time: {time}\n")?,
            (None, true) if is_talking => out.clear_line().and_then(|()| write!(out, "Time: {time}"))?,
            (None, _) => {}
        }
        out.flush()?;
    }
}

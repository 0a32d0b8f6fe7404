//! Prints the speaker's notes in the terminal that started the talk.

use std::{
    io::{self, Write},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use console::Term;
use textwrap::WordSplitter;

use crate::{
    app::{CurrentStage, Phase},
    stage::{Notes, words},
};

/// The width that the speaker's notes are wrapped to, in terminal columns.
const WIDTH: usize = 76;

/// A message to the thread that prints the speaker's notes in the terminal.
enum Message {
    /// The speaker's notes to print when the talk moves to another step.
    Page(String),
    /// The time on the speaker's timer, and whether the timer is running.
    Timer(Duration, bool),
    TalkEnded,
}

#[derive(Resource)]
struct NotesPrinter(mpsc::Sender<Message>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = mpsc::channel();
    // A thread of its own keeps the clock running while the window sleeps, and a stuck terminal from stopping the talk.
    thread::spawn(move || print_notes(&receiver));
    app.insert_resource(NotesPrinter(sender)).add_systems(Update, send_notes.in_set(Phase::Follow));
}

fn send_notes(
    current: Res<CurrentStage>,
    printer: Res<NotesPrinter>,
    mut shown: Local<Option<String>>,
    mut timer: Local<(Duration, bool)>,
) {
    // A failed send is ignored, because the printing thread ends if the terminal has closed.
    let (stage, send) = (current.stage(), |message| drop(printer.0.send(message)));
    let speaker = stage.presenting().speaker();
    let (counted, was_timing) = std::mem::replace(&mut *timer, (speaker.elapsed(), speaker.is_timing()));
    let page = stage.notes().map(|notes| page(&notes, speaker.may_sleep()));
    if page != *shown || timer.0 < counted || timer.1 != was_timing {
        send(Message::Timer(timer.0, timer.1));
    }
    if page != *shown {
        send(page.clone().map_or(Message::TalkEnded, Message::Page));
        *shown = page;
    }
}

/// Returns the speaker's notes for one step of a talk, formatted for the terminal. `may_sleep` adds a warning that the
/// display may go to sleep.
fn page(Notes { place, summary, notes, next, .. }: &Notes, may_sleep: bool) -> String {
    let next = next.as_ref().map_or("This is the last beat.".to_owned(), |next| format!("Next: {next}"));
    let paragraphs: [&str; 4] =
        [&format!("{place}: {summary}"), notes, &next, if may_sleep { Notes::MAY_SLEEP } else { "" }];
    paragraphs.into_iter().filter(|text| !text.is_empty()).map(|text| wrapped(text) + "\n").collect()
}

/// Wraps each line of `text` to [`WIDTH`], and ends it with a newline. Runs of white space and control characters
/// become one space, so that a talk cannot send escape codes to the terminal.
fn wrapped(text: &str) -> String {
    // A link or a hyphenated word stays whole, so that it can be copied.
    let options = textwrap::Options::new(WIDTH).break_words(false).word_splitter(WordSplitter::NoHyphenation);
    let wrap_line = |line: &str| {
        let printable = line.replace(char::is_control, " ");
        textwrap::fill(&printable.split_whitespace().collect::<Vec<_>>().join(" "), &options) + "\n"
    };
    text.lines().map(wrap_line).collect()
}

/// Prints the speaker's notes for each step of a talk as they arrive, and updates the timer under them every second.
/// Returns when the app or the terminal closes.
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
            Ok(Message::TalkEnded) => {
                is_talking = false;
                writeln!(out)?;
                None
            }
            Err(mpsc::RecvTimeoutError::Timeout) => None,
            Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(()),
        };
        is_talking |= page.is_some();
        let time = words::timed(counted + since.as_ref().map_or(Duration::ZERO, Instant::elapsed));
        // The console crate clears the screen, because a Windows console may not accept escape codes.
        match (page, out.is_term()) {
            (Some(page), true) => out.clear_screen().and_then(|()| write!(out, "{page}Time: {time}"))?,
            (Some(page), false) => writeln!(out, "{page}Time: {time}\n")?,
            (None, true) if is_talking => out.clear_line().and_then(|()| write!(out, "Time: {time}"))?,
            (None, _) => {}
        }
        out.flush()?;
    }
}

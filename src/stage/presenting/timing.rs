//! How long a talk's beats take: to give, against a target time, and to watch as a film.

use std::time::Duration;

use super::{Beat, Slide, Talk};
use crate::stage::{Tracks, words};

/// The number of words that a speaker says in a second.
const SPOKEN_WORDS: f32 = 2.5;
/// The time for which a beat stands still in a film once it has moved, in seconds. It also covers the camera's glide.
const LOOKING_SECONDS: f32 = 1.5;
/// The time that a film gives to a picture or a QR code, in seconds.
const PICTURE_SECONDS: f32 = 5.0;
/// The time by which a speaker may be early or late and still be on time, in seconds.
const LEEWAY_SECONDS: f32 = 10.0;

impl Beat {
    /// Returns the time that it takes to read the beat's caption and its slide, in seconds.
    fn reading_seconds(&self) -> f32 {
        let slide = match self.slide.as_deref() {
            None => 0.0,
            Some(Slide::Title { title, subtitle }) => words::reading_seconds(&format!("{title} {subtitle}")),
            Some(Slide::Text { title, lines }) => words::reading_seconds(&format!("{title} {}", lines.join(" "))),
            Some(Slide::Code { file, lines, .. }) => words::reading_seconds(file.text(lines.clone())),
            Some(Slide::Picture(_) | Slide::Link) => PICTURE_SECONDS,
        };
        slide + words::reading_seconds(&self.caption)
    }

    /// Returns the time that the beat takes in a film, in seconds. A story's beat has its own time to look.
    pub fn film_seconds(&self) -> f32 {
        let looking = if matches!(self.action, super::BeatAction::Tell(_)) { 0.0 } else { LOOKING_SECONDS };
        self.moving_seconds.max(self.reading_seconds()) + looking
    }

    /// Returns an estimate of the time that it takes to give the beat and to say its notes, in seconds.
    pub(crate) fn seconds_to_give(&self) -> f32 {
        self.film_seconds() + self.notes.split_whitespace().count() as f32 / SPOKEN_WORDS
    }
}

impl Talk {
    /// Says whether a speaker who is on the beat with this index after `elapsed` is ahead, behind or on time. Returns
    /// `None` if the talk has no target time. That time is shared among the beats by how much they have to say.
    pub fn lateness(&self, beat: usize, elapsed: Duration) -> Option<String> {
        let scale = self.minutes? * 60.0 / self.beats.last()?.spoken_seconds;
        let begins = beat.checked_sub(1).map_or(0.0, |before| self.beats[before].spoken_seconds * scale);
        let (early, late) =
            (begins - elapsed.as_secs_f32(), elapsed.as_secs_f32() - self.beats[beat].spoken_seconds * scale);
        Some(match words::timed(Duration::from_secs_f32(early.max(late).max(0.0))) {
            time if early >= LEEWAY_SECONDS => format!("{time} ahead"),
            time if late >= LEEWAY_SECONDS => format!("{time} behind"),
            _ => "on time".to_owned(),
        })
    }

    /// Returns the text for a film of the beats from the index `first` on. `seconds` is how long each lasts there.
    pub fn tracks(&self, first: usize, seconds: impl Fn(&Beat) -> f32) -> Tracks {
        let (mut tracks, mut now) = (Tracks { title: Some(self.title.clone()), ..Tracks::default() }, 0.0_f64);
        for (index, beat) in self.beats.iter().enumerate().skip(first) {
            let start = now as f32;
            now += f64::from(seconds(beat));
            let text = if beat.caption.is_empty() { beat.summary() } else { beat.caption.clone() };
            tracks.captions.push((start..now as f32, text));
            if index == first || beat.begins_chapter(Some(&self.beats[index - 1])) {
                tracks.chapters.push((start..start, beat.chapter.as_deref().unwrap_or(&self.title).to_owned()));
            }
            tracks.chapters.last_mut().into_iter().for_each(|(times, _)| times.end = now as f32);
        }
        tracks
    }
}

//! Exports a whole talk as an MP4, in which each beat stands for long enough to read.

use std::{io, path::Path};

use super::{Exporter, FilmFormat, film::Encoder, mp4_encoder::Mp4Encoder};
use crate::{
    file_system::{self, Replacement},
    stage::{Action, Beat, Stage, TalkAction},
};

const FRAMES_PER_SECOND: f32 = FilmFormat::Mp4.frames_per_second() as f32;

fn frames_of(beat: &Beat) -> usize {
    (beat.film_seconds() * FRAMES_PER_SECOND).ceil() as usize
}

/// Films the talk that `stage` is giving, from its current beat on, and calls `on_beat` after each beat. After any
/// failure the file at `path` is as it was before.
pub fn save_talk_film(
    mut stage: Stage,
    exporter: &mut Exporter,
    path: &Path,
    mut on_beat: impl FnMut(),
) -> Result<(), String> {
    let (talk, first) = stage.presenting().place().map(|place| (place.talk.clone(), place.beat)).expect("it is a talk");
    let failed = |error: io::Error| file_system::failure(path, "write it", &error).to_string();
    let replacement = Replacement::of(path).map_err(failed)?;
    let tracks = talk.tracks(first, |beat| frames_of(beat) as f32 / FRAMES_PER_SECOND);
    let mut encoder = Box::new(Mp4Encoder::new(replacement.file.path(), exporter.size, Some(&tracks))?);
    for beat in &talk.beats[first..] {
        let mut left = frames_of(beat);
        while left > 0 {
            // Capturing records the beat's searches, and the tick then completes any seek that was waiting for them.
            let shot = exporter.capture(&stage)?;
            stage.apply(Action::Tick(0.0));
            let frames = if stage.is_moving() { 1 } else { left };
            encoder.add(&shot, frames).map_err(failed)?;
            left -= frames;
            stage.apply(Action::Tick(1.0 / FRAMES_PER_SECOND));
        }
        stage.apply(TalkAction::Finish);
        stage.apply(TalkAction::Next);
        on_beat();
    }
    encoder.finish().and_then(|()| replacement.commit()).map_err(failed)
}

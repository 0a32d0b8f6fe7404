//! Exports a film. The search is played with a fixed time step, and each frame is encoded as it is drawn.

use std::{io, path::Path};

use super::{Exporter, gif_encoder::GifEncoder, mp4_encoder::Mp4Encoder};
use crate::{
    app::painter::shot::Screenshot,
    file_system::{self, Replacement},
    solver::Position,
    stage::{Action, Detail, Speed, Stage, Story, StoryAction, Stretch, Target, Tracks, Transport},
};

/// How long an exported film stays on its last picture, in seconds, unless the film is short.
const HOLD_SECONDS: f32 = 2.5;
/// The maximum fraction of a film's requested length that may be spent paused on its last picture.
const LARGEST_HOLD_FRACTION: f32 = 0.25;
/// The number of pictures, spread along the search, from which a GIF's colours are chosen.
const PALETTE_SAMPLES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FilmFormat {
    Gif,
    Mp4,
}

impl FilmFormat {
    pub(super) const fn frames_per_second(self) -> u16 {
        match self {
            // A GIF counts in hundredths of a second.
            Self::Gif => 20,
            Self::Mp4 => 30,
        }
    }
}

pub(super) trait Encoder {
    /// Adds the picture `shot` to the film, to be shown for `frames` frames.
    fn add(&mut self, shot: &Screenshot, frames: usize) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<()>;
}

/// What a film plays, and where it ends.
enum Plot {
    /// States go by at an even speed, as far as this place.
    Steady(Target),
    /// This story is told. It is the stage's own, or the first beats of it.
    Guided(Story),
}

pub struct Film {
    stage: Stage,
    plot: Plot,
    format: FilmFormat,
    moving_frames: usize,
    held_frames: usize,
}

fn last_position(stage: &Stage, end: Target) -> usize {
    match end {
        Target::Start => 1,
        Target::Position(position) => position.get(),
        _ => stage.timeline().length,
    }
}

/// Returns the playback speed for a film, and the seconds that playback takes to reach `end`. The speed is chosen so
/// that this takes `seconds`, or is the default if that is `None`.
fn timing(stage: &Stage, end: Target, seconds: Option<f32>) -> (Speed, f32) {
    if !stage.shows_search() {
        let (steps, usual) =
            stage.watch().playing().stepper().map_or((0, 1.0), |stepper| (stepper.steps_to(end), stepper.per_second()));
        let seconds = seconds.unwrap_or(steps.max(1) as f32 / usual);
        return (Speed { detail: Detail::Glide, per_second: steps.max(1) as f32 / seconds }, seconds);
    }
    let trace = stage.watch().lanes()[stage.primary_lane().index].trace();
    let stretch = Stretch {
        trace,
        from: trace.cursor_at(Position::FIRST),
        to: last_position(stage, end),
        to_end: end == Target::End,
    };
    let speed = seconds.map_or(stage.watch().playback().speed, |seconds| Speed::to_take(seconds, &stretch));
    (speed, seconds.unwrap_or_else(|| speed.seconds_for(&stretch)))
}

impl Film {
    /// Plans a film from the start of the search to `end`. It lasts `seconds`, or plays at the usual speed if that is
    /// `None`.
    pub fn new(mut stage: Stage, end: Target, seconds: Option<f32>, format: FilmFormat) -> Self {
        let hold = seconds.map_or(HOLD_SECONDS, |seconds| HOLD_SECONDS.min(seconds * LARGEST_HOLD_FRACTION));
        let (speed, playing) = timing(&stage, end, seconds.map(|seconds| seconds - hold));
        stage.apply(Transport::PlayTo(
            if end == Target::Start && stage.shows_search() { Target::Position(Position::FIRST) } else { end },
            speed,
        ));
        let frames = |seconds: f32| ((seconds * f32::from(format.frames_per_second())).round() as usize).max(1);
        Self {
            stage,
            plot: Plot::Steady(end),
            format,
            moving_frames: frames(playing),
            held_frames: frames(playing + hold).saturating_sub(frames(playing)).max(1),
        }
    }

    /// Plans a film of `story`, which must be the one that `stage` is telling, or the first beats of it.
    pub fn of_story(mut stage: Stage, story: Story, format: FilmFormat) -> Self {
        stage.apply(StoryAction::Seek(0.0));
        let frames = |seconds: f32| (seconds * f32::from(format.frames_per_second())).ceil() as usize;
        let (moving_frames, held_frames) = (frames(story.seconds()), frames(HOLD_SECONDS / 2.0));
        Self { stage, plot: Plot::Guided(story), format, moving_frames, held_frames }
    }

    /// Returns the number of pictures to draw. The last one counts once, however long the film pauses on it.
    pub fn frames(&self) -> usize {
        self.moving_frames + 1
    }

    /// Draws and encodes the film into `path`, and calls `on_frame` after each picture. After any failure the file is
    /// as it was before.
    pub fn save(mut self, exporter: &mut Exporter, path: &Path, mut on_frame: impl FnMut()) -> Result<(), String> {
        let failed = |error: io::Error| file_system::failure(path, "write it", &error).to_string();
        let replacement = Replacement::of(path).map_err(failed)?;
        let mut encoder: Box<dyn Encoder> = match self.format {
            FilmFormat::Mp4 => {
                Box::new(Mp4Encoder::new(replacement.file.path(), exporter.size, self.tracks().as_ref())?)
            }
            FilmFormat::Gif => Box::new(
                GifEncoder::new(replacement.file.reopen().map_err(failed)?, &self.palette_samples(exporter)?)
                    .map_err(failed)?,
            ),
        };
        let frame_seconds = 1.0 / f32::from(self.format.frames_per_second());
        for frame in 1..=self.moving_frames {
            encoder.add(&exporter.capture(&self.stage)?, 1).map_err(failed)?;
            match self.plot {
                Plot::Steady(_) => self.stage.apply(Action::Tick(frame_seconds)),
                // Seeking keeps the pictures in step with the subtitles, which adding up small times would not.
                Plot::Guided(_) => self.stage.apply(StoryAction::Seek(frame as f32 * frame_seconds)),
            };
            on_frame();
        }
        encoder.add(&exporter.capture(&self.paused_after(1, 1))?, self.held_frames).map_err(failed)?;
        on_frame();
        encoder.finish().and_then(|()| replacement.commit()).map_err(failed)
    }

    fn tracks(&self) -> Option<Tracks> {
        if let Plot::Guided(story) = &self.plot { Some(story.tracks()) } else { None }
    }

    /// Returns the stage, paused `part` out of `parts` of the way through the film.
    fn paused_after(&self, part: usize, parts: usize) -> Stage {
        let mut stage = self.stage.clone();
        stage.apply(Transport::Pause);
        match &self.plot {
            Plot::Guided(story) => stage.apply(StoryAction::Seek(story.seconds() * part as f32 / parts as f32)),
            &Plot::Steady(end) if part == parts => stage.apply(Transport::Seek(end)),
            &Plot::Steady(end) => {
                let position = Position::new(last_position(&self.stage, end) * part / parts);
                stage.apply(Transport::Seek(Target::Position(position)))
            }
        };
        stage
    }

    fn palette_samples(&self, exporter: &mut Exporter) -> Result<Vec<Screenshot>, String> {
        (1..=PALETTE_SAMPLES).map(|sample| exporter.capture(&self.paused_after(sample, PALETTE_SAMPLES))).collect()
    }
}

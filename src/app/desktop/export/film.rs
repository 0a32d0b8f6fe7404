//! A search played with a fixed time step, each frame handed to an encoder as it is drawn.

use std::{io, path::Path};

use super::{Exporter, gif_encoder::GifEncoder, mp4_encoder::Mp4Encoder};
use crate::{
    app::painter::shot::Shot,
    files::{self, Replacement},
    solver::Position,
    stage::{Action, Pace, Speed, Stage, Stretch, Target, Transport},
};

/// The final hold takes this many seconds, or in a short film this part of it.
const HOLD: (f32, f32) = (2.5, 0.25);
/// How many moments of the search a GIF's colours are chosen from.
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
    fn add(&mut self, shot: &Shot, frames: usize) -> io::Result<()>;
    fn finish(self: Box<Self>) -> io::Result<()>;
}

pub struct Film {
    stage: Stage,
    end: Target,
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

/// The speed that comes to `end` in this many seconds, or else the usual one; and the seconds that it takes.
fn timing(stage: &Stage, end: Target, seconds: Option<f32>) -> (Speed, f32) {
    if !stage.shows_search() {
        let (steps, usual) = stage.stepper().map_or((0, 1.0), |stepper| (stepper.steps_to(end), stepper.per_second()));
        let seconds = seconds.unwrap_or(steps.max(1) as f32 / usual);
        return (Speed { pace: Pace::Glide, per_second: steps.max(1) as f32 / seconds }, seconds);
    }
    let trace = stage.watch().lanes()[stage.lead().index].trace();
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
    /// From the start of the search to `end`, in this many seconds, or else at its usual speed.
    pub fn new(mut stage: Stage, end: Target, seconds: Option<f32>, format: FilmFormat) -> Self {
        let hold = seconds.map_or(HOLD.0, |seconds| HOLD.0.min(seconds * HOLD.1));
        let (speed, playing) = timing(&stage, end, seconds.map(|seconds| seconds - hold));
        stage.apply(Transport::PlayTo(
            if end == Target::Start && stage.shows_search() { Target::Position(Position::FIRST) } else { end },
            speed,
        ));
        let frames = |seconds: f32| ((seconds * f32::from(format.frames_per_second())).round() as usize).max(1);
        Self {
            stage,
            end,
            format,
            moving_frames: frames(playing),
            held_frames: frames(playing + hold).saturating_sub(frames(playing)).max(1),
        }
    }

    pub fn frames(&self) -> usize {
        self.moving_frames + 1
    }

    /// On any failure the file is as it was before.
    pub fn save(mut self, exporter: &mut Exporter, path: &Path, mut on_frame: impl FnMut()) -> Result<(), String> {
        let failed = |error: io::Error| files::failure(path, "write it", &error).to_string();
        let replacement = Replacement::of(path).map_err(failed)?;
        let mut encoder: Box<dyn Encoder> = match self.format {
            FilmFormat::Mp4 => Box::new(Mp4Encoder::new(replacement.file.path(), exporter.size)?),
            FilmFormat::Gif => Box::new(
                GifEncoder::new(replacement.file.reopen().map_err(failed)?, &self.samples(exporter)?)
                    .map_err(failed)?,
            ),
        };
        for _ in 0..self.moving_frames {
            encoder.add(&exporter.shoot(&self.stage)?, 1).map_err(failed)?;
            self.stage.apply(Action::Tick(1.0 / f32::from(self.format.frames_per_second())));
            on_frame();
        }
        encoder.add(&exporter.shoot(&self.at(self.end))?, self.held_frames).map_err(failed)?;
        on_frame();
        encoder.finish().and_then(|()| replacement.commit()).map_err(failed)
    }

    fn at(&self, target: Target) -> Stage {
        let mut stage = self.stage.clone();
        stage.apply(Transport::Pause);
        stage.apply(Transport::Seek(target));
        stage
    }

    fn samples(&self, exporter: &mut Exporter) -> Result<Vec<Shot>, String> {
        let last = last_position(&self.stage, self.end);
        let along = (1..PALETTE_SAMPLES).map(|sample| Target::Position(Position::new(last * sample / PALETTE_SAMPLES)));
        along.chain([self.end]).map(|target| exporter.shoot(&self.at(target))).collect()
    }
}

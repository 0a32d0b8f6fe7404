//! How a speaker directs the room's eye: the cameras, the spotlight and the code on show.

mod aim;
mod listing;

use emath::{easing, lerp};

pub use {
    aim::{Aim, Area},
    listing::{Code, Language, Listing, Marker, ModelSolution},
};

use crate::{
    puzzle::Board,
    stage::{Camera, CameraKind, PanelName, Search, Target, View},
};

/// The time for which the camera glides from one beat to the next, in seconds.
const GLIDE_SECONDS: f32 = 1.2;
/// The time for which one beat's spotlight fades into the next one's, in seconds.
const FADE_SECONDS: f32 = 0.5;
/// The most things that a spotlight can be on.
pub const MOST_LIT: usize = 100;

/// Something that the spotlight is on. Everything else is dimmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lit {
    Cells(Area),
    Panel(PanelName),
}

/// The part of a scene that tells the room where to look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Direction {
    /// The aim of the camera on the main picture.
    pub camera: Aim,
    /// The aim of the camera on the disc, when that stands beside the maze.
    pub disc_camera: Aim,
    pub spotlight: Vec<Lit>,
    pub code: Code,
}

#[derive(Clone, Debug, PartialEq)]
pub enum DirectAction {
    /// Begins or ends aiming the spotlight, during which a click lights a cell or a panel.
    ToggleAiming,
    /// Puts the spotlight on this, or takes it off.
    ToggleLit(Lit),
    /// Marks the place on show as the start of a stretch of play, which the next beat to be added ends.
    MarkStretch,
    ShowCode(Code),
}

/// The place at which a stretch of play begins, with what was playing there.
#[derive(Clone, PartialEq)]
pub(super) struct StretchStart {
    pub(super) at: Target,
    pub(super) played: Played,
}

/// What decides the meaning of a place: the searches, and the view and its board if that has steps of its own.
pub(super) type Played = (Vec<Search>, Option<(View, Option<Board>)>);

/// The cameras and the spotlight that a beat is gliding away from.
#[derive(Clone)]
pub(super) struct Glide {
    pub(super) cameras: [(CameraKind, Camera); 2],
    spotlight: Vec<Lit>,
    seconds: f32,
}

/// The spotlight and the code on show, and what the author of a talk has marked for the next beat.
#[derive(Clone, Default)]
pub struct Directing {
    spotlight: Vec<Lit>,
    is_aiming: bool,
    code: Code,
    stretch_start: Option<StretchStart>,
    glide: Option<Glide>,
}

impl Directing {
    pub fn spotlight(&self) -> &[Lit] {
        &self.spotlight
    }

    pub fn is_aiming(&self) -> bool {
        self.is_aiming
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    /// Returns the spotlight that is fading out, and how far the present one has faded in, from 0 to 1.
    pub fn fading_spotlight(&self) -> (&[Lit], f32) {
        self.glide.as_ref().map_or((&[], 1.0), |glide| (&glide.spotlight, (glide.seconds / FADE_SECONDS).min(1.0)))
    }

    /// Returns how strongly something is dimmed, from 0 to 1. `is_dimmed` says whether a given spotlight dims it.
    pub fn dimming(&self, is_dimmed: impl Fn(&[Lit]) -> bool) -> f32 {
        let (before, part) = self.fading_spotlight();
        lerp(f32::from(is_dimmed(before))..=f32::from(is_dimmed(&self.spotlight)), part)
    }

    pub(super) fn show(&mut self, Direction { spotlight, code, .. }: &Direction) {
        (self.spotlight, self.code) = (spotlight.clone(), code.clone());
    }

    pub(super) fn show_code(&mut self, code: Code) {
        self.code = code;
    }

    /// Forgets all that was about the maze on show, which is everything but the choice of code.
    pub(super) fn start_afresh(&mut self) {
        *self = Self { code: std::mem::take(&mut self.code), ..Self::default() };
    }

    pub(super) fn toggle_aiming(&mut self) {
        self.is_aiming ^= true;
    }

    pub(super) fn toggle_lit(&mut self, lit: Lit) {
        if self.spotlight.extract_if(.., |other| *other == lit).count() == 0 && self.spotlight.len() < MOST_LIT {
            self.spotlight.push(lit);
        }
    }

    /// Ends aiming, or else puts the spotlight out. Returns whether there was either to do.
    pub(super) fn dismiss(&mut self) -> bool {
        std::mem::take(&mut self.is_aiming) || !std::mem::take(&mut self.spotlight).is_empty()
    }

    pub(super) fn mark_stretch(&mut self, start: StretchStart) {
        self.stretch_start = Some(start);
    }

    /// Returns the place that has been marked as the start of a stretch of play, if that was in what is `played` now.
    pub(super) fn stretch_start(&self, played: &Played) -> Option<Target> {
        self.stretch_start.as_ref().filter(|start| start.played == *played).map(|start| start.at)
    }

    /// Returns a glide away from `cameras` and from the spotlight on show.
    pub(super) fn glide_from(&self, cameras: [(CameraKind, Camera); 2]) -> Glide {
        Glide { cameras, spotlight: self.spotlight.clone(), seconds: 0.0 }
    }

    pub(super) fn set_glide(&mut self, glide: Option<Glide>) {
        self.glide = glide;
    }

    /// Returns the camera of this kind on its way to `target`, or `target` itself if no glide is under way.
    pub(super) fn gliding(&self, kind: CameraKind, target: Camera) -> Camera {
        let Some(Glide { cameras, seconds, .. }) = &self.glide else {
            return target;
        };
        let from = cameras.iter().find(|(other, _)| *other == kind).map_or(target, |&(_, camera)| camera);
        from.towards(target, easing::sin_in_out(seconds / GLIDE_SECONDS))
    }

    pub(super) fn is_moving(&self) -> bool {
        self.glide.is_some()
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.glide.take_if(|glide| {
            glide.seconds += seconds;
            glide.seconds >= GLIDE_SECONDS
        });
    }
}

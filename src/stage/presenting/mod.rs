//! The place in a talk.

mod ahead;
mod new_beat;
mod notes;
mod slide;
mod speaker;
mod talk;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

pub use {
    new_beat::NewBeat,
    notes::Notes,
    slide::{Slide, SlideFile},
    speaker::{Clock, Speaker, SpeakerAction},
    talk::{Beat, BeatAction, BeatLevel, Talk, TalkLevel},
};

use emath::Pos2;

use super::{Game, Lane, Layers, Mode, View, watch::Bookmark};
use crate::level::Diagnostic;
use ahead::Ahead;

/// The pointer goes this many seconds after it stops.
pub const POINTING_SECONDS: f32 = 3.0;
/// More than the beats of any talk.
const MOST_TYPED: usize = 999_999;

#[derive(Clone, Debug, PartialEq)]
pub enum TalkAction {
    /// Begins at a beat, counted from 0.
    Begin(Arc<Talk>, usize),
    /// A talk's file, or a level that it names, has changed.
    Reloaded(PathBuf, Result<Arc<Talk>, Diagnostic>),
    Next,
    Back,
    /// To the start of a beat, counted from 0.
    JumpTo(usize),
    /// One more of the number of a beat.
    Digit(u8),
    /// Goes to the beat whose number has been typed, or else on.
    Enter,
    /// Takes back a digit, or else goes back.
    Backspace,
    /// At a place in the picture, from 0 to 1 across and down.
    Point(Pos2),
    /// Jumps to the end of the beat.
    Finish,
    /// Returns to the beat, or with no talk under way asks for one.
    Resume,
    ToggleBlank,
    Leave,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub talk: Arc<Talk>,
    /// Counted from 0.
    pub beat: usize,
    pub is_on_script: bool,
    pub is_blank: bool,
    /// The number of a beat, counted from 1, as far as it has been typed.
    pub typed: Option<usize>,
    /// Where the speaker is pointing, and for how many seconds more that shows.
    pointer: Option<(Pos2, f32)>,
}

impl Place {
    fn new(talk: Arc<Talk>, beat: usize) -> Self {
        Self {
            beat: beat.min(talk.beats.len() - 1),
            talk,
            is_on_script: true,
            is_blank: false,
            typed: None,
            pointer: None,
        }
    }
    pub fn pointer(&self) -> Option<Pos2> {
        self.pointer.filter(|_| self.is_on_script).map(|(at, _)| at)
    }

    /// Counted from 0, if the talk has such a beat.
    pub fn typed_beat(&self) -> Option<usize> {
        self.typed?.checked_sub(1).filter(|&beat| beat < self.talk.beats.len())
    }
}

/// What was on the stage before a talk, to return to after it. The document itself is held by its own part.
#[derive(Clone)]
pub(super) struct Before {
    pub(super) bookmark: Bookmark,
    pub(super) game: Game,
    pub(super) mode: Mode,
    pub(super) view: View,
    pub(super) hides_answer: bool,
}

/// What the rest of the stage has to show after a [`TalkAction`].
pub(super) enum Showing {
    /// With the file of the last one, if it had one.
    NeedsTalk(Option<PathBuf>),
    BeatStart,
    BeatEnd,
    /// The beat as it stands, with nothing over it.
    SameBeat,
    Left(Box<Before>),
}

#[derive(Clone, Default)]
pub struct Presenting {
    place: Option<Place>,
    before: Option<Box<Before>>,
    last_file: Option<PathBuf>,
    speaker: Speaker,
    ahead: Ahead,
    /// While the answer is hidden, the layers reached by the end of the beat: they get all the room.
    reached: Arc<OnceLock<Layers>>,
}

impl Presenting {
    /// There is none unless a talk is under way.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub(super) fn beat(&self) -> Option<&Beat> {
        self.place().filter(|place| place.is_on_script).map(|place| &place.talk.beats[place.beat])
    }

    pub fn speaker(&self) -> &Speaker {
        &self.speaker
    }

    /// Whether there should be a presenter's window.
    pub fn has_presenter(&self) -> bool {
        self.place.is_some() && self.speaker.wants_presenter()
    }

    /// At the beat after this one, with as much of its search as has been recorded, and with no eye on later ones.
    pub(super) fn preview(&self, on_show: &[Arc<Lane>]) -> Option<(Self, Vec<Arc<Lane>>)> {
        let Place { talk, beat, .. } = self.place()?;
        let lanes = self.ahead.lanes_of(talk, talk.beats.get(beat + 1)?, on_show);
        Some((Self { place: Some(Place::new(talk.clone(), beat + 1)), ..Self::default() }, lanes))
    }

    pub(super) fn tell_speaker(&mut self, action: SpeakerAction) {
        self.speaker.apply(action);
    }

    pub(super) fn reached(&self) -> &OnceLock<Layers> {
        &self.reached
    }

    /// Gives the beat's lanes, and turns to its neighbours'.
    pub(super) fn take_lanes(&mut self, on_show: &[Arc<Lane>]) -> Vec<Arc<Lane>> {
        let Some(Place { talk, beat, .. }) = &self.place else {
            return on_show.to_vec();
        };
        let lanes = self.ahead.lanes_of(talk, &talk.beats[*beat], on_show);
        Lane::share_budget(&lanes);
        self.ahead.follow(talk, *beat, &lanes, on_show);
        self.reached = Arc::default();
        lanes
    }

    pub(super) fn lane_to_prepare(&self, on_show: &[Arc<Lane>]) -> Option<&Arc<Lane>> {
        self.ahead.to_record(on_show)
    }

    /// What the lanes of other beats take.
    pub fn bytes_ahead(&self) -> usize {
        self.ahead.bytes()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.place().is_some_and(|place| place.pointer.is_some())
    }

    /// Says whether a number was being typed.
    pub(super) fn stop_typing(&mut self) -> bool {
        self.place.as_mut().and_then(|place| place.typed.take()).is_some()
    }

    pub(super) fn tick(&mut self, seconds: f32, on_show: &[Arc<Lane>]) {
        if let Some(Place { pointer, .. }) = &mut self.place {
            *pointer = pointer.map(|(at, left)| (at, left - seconds)).filter(|&(_, left)| left > 0.0);
        }
        self.ahead.keep_within_budget(on_show);
    }

    /// Of the talk that was last given or added to.
    pub(super) fn last_file(&self) -> Option<&Path> {
        self.last_file.as_deref()
    }

    pub(super) fn note_file(&mut self, file: PathBuf) {
        self.last_file = Some(file);
    }

    pub(super) fn is_giving(&self, file: &Path) -> bool {
        self.place().is_some_and(|place| place.talk.file.as_deref() == Some(file))
    }

    pub(super) fn remember(&mut self, before: Before) {
        self.before = Some(Box::new(before));
    }

    /// `in_motion` is whether the beat has yet to come to its end.
    pub(super) fn apply(&mut self, action: TalkAction, in_motion: bool) -> Option<Showing> {
        if let TalkAction::Begin(talk, beat) = action {
            self.last_file.clone_from(&talk.file);
            if self.place.replace(Place::new(talk, beat)).is_none() {
                self.speaker.start_timer();
            }
            return Some(Showing::BeatStart);
        }
        let Some(place) = &mut self.place else {
            return (action == TalkAction::Resume).then(|| Showing::NeedsTalk(self.last_file.clone()));
        };
        let (beat, showing) = match action {
            TalkAction::Leave => {
                (self.place, self.ahead) = Default::default();
                return self.before.take().map(Showing::Left);
            }
            TalkAction::Reloaded(file, Ok(talk)) if place.talk.file.as_ref() == Some(&file) && talk != place.talk => {
                (place.beat, place.talk) = (place.beat.min(talk.beats.len() - 1), talk);
                return place.is_on_script.then_some(Showing::BeatEnd);
            }
            TalkAction::Reloaded(..) | TalkAction::Begin(..) => return None,
            TalkAction::ToggleBlank => {
                place.is_blank ^= true;
                return None;
            }
            TalkAction::Point(at) => {
                place.pointer = Some((at, POINTING_SECONDS));
                return None;
            }
            TalkAction::Digit(digit) => {
                place.typed =
                    Some(place.typed.unwrap_or(0) * 10 + usize::from(digit)).filter(|&typed| typed <= MOST_TYPED);
                return None;
            }
            TalkAction::Backspace if let Some(typed) = place.typed => {
                place.typed = (typed >= 10).then_some(typed / 10);
                return None;
            }
            TalkAction::Enter if place.typed.is_some() => {
                let beat = place.typed_beat();
                place.typed = None;
                (beat?, Showing::BeatStart)
            }
            TalkAction::Enter => return self.apply(TalkAction::Next, in_motion),
            TalkAction::Backspace => return self.apply(TalkAction::Back, in_motion),
            TalkAction::JumpTo(beat) => (beat.min(place.talk.beats.len() - 1), Showing::BeatStart),
            TalkAction::Next | TalkAction::Back | TalkAction::Resume if place.is_blank => {
                place.is_blank = false;
                return None;
            }
            TalkAction::Next if (place.is_on_script && in_motion) || place.beat + 1 == place.talk.beats.len() => {
                (place.beat, Showing::BeatEnd)
            }
            TalkAction::Next => (place.beat + 1, Showing::BeatStart),
            TalkAction::Back => (place.beat.saturating_sub(1), Showing::BeatEnd),
            TalkAction::Resume if place.is_on_script => (place.beat, Showing::SameBeat),
            TalkAction::Resume | TalkAction::Finish => (place.beat, Showing::BeatEnd),
        };
        (place.beat, place.is_on_script, place.is_blank) = (beat, true, false);
        (place.typed, place.pointer) = (None, None);
        self.speaker.apply(SpeakerAction::ScrollNotes(0));
        Some(showing)
    }

    /// Says whether the talk was on its script until now.
    pub(super) fn leave_script(&mut self) -> bool {
        let place = self.place.as_mut().filter(|place| place.is_on_script);
        place.map(|place| (place.is_on_script, place.is_blank, place.typed) = (false, false, None)).is_some()
    }
}

//! The state of a talk that is being given, and the actions that move through its beats.

mod editing;
mod new_beat;
mod notes;
mod prefetch;
mod slide;
mod speaker;
mod talk;
mod timing;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

pub use {
    editing::{BeatCommand, BeatEdit, TalkEdit},
    new_beat::{MOST_EVENTS, NewBeat},
    notes::Notes,
    slide::{Slide, SlideFile},
    speaker::{Clock, Speaker, SpeakerAction},
    talk::{Beat, BeatAction, BeatLevel, Talk, TalkLevel, TalkSources},
};

use emath::Pos2;

use super::{Game, Lane, Layers, watch::Bookmark};
use crate::{level::Diagnostic, stage::Scene};
use {editing::Editing, prefetch::PrefetchedLanes};

/// The time for which the speaker's pointer stays visible after it stops moving, in seconds.
pub const POINTING_SECONDS: f32 = 3.0;
/// The maximum step number that the speaker can type to jump within a talk, which is more than any talk has.
const LARGEST_TYPED_NUMBER: usize = 999_999;

#[derive(Clone, Debug, PartialEq)]
pub enum TalkAction {
    /// Begins the talk at the step with this index, counted from 0.
    Begin(Arc<Talk>, usize),
    /// Reports that the talk at this path has been read again, because its file or a level that it names has changed.
    Reloaded(PathBuf, Result<Arc<Talk>, Diagnostic>),
    Next,
    Back,
    /// Jumps to the start of the talk's step with this index, counted from 0.
    JumpTo(usize),
    /// Adds a digit to the number that the speaker is typing to jump to a step of the talk.
    Digit(u8),
    /// Jumps to the talk's step whose number has been typed. If no number has been typed, acts as `Next`.
    Enter,
    /// Deletes the last digit of the typed step number. If no number has been typed, acts as `Back`.
    Backspace,
    /// Shows the speaker's pointer at this place, from 0 to 1 across and down the picture.
    Point(Pos2),
    /// Skips to the end of the animation of the talk's current step.
    Finish,
    /// Returns to the talk's current step after the speaker has left it to explore the app. If no talk is under way,
    /// asks for one to open.
    Resume,
    /// Leaves the script to show this scene, as the speaker had done before a page was reloaded.
    Explore(Box<Scene>),
    Edit(BeatCommand),
    ToggleBlank,
    Leave,
}

/// The talk that is being given, and the speaker's place in it.
#[derive(Clone, Debug)]
pub struct Place {
    pub talk: Arc<Talk>,
    /// The index of the current beat, which is one step of the talk, counted from 0.
    pub beat: usize,
    /// Whether the app shows the talk's current step as it was written. It is false while the speaker explores freely.
    pub is_on_script: bool,
    /// Whether the speaker has blanked the screen.
    pub is_blank: bool,
    /// The number that the speaker has typed so far to jump to a step of the talk, counted from 1.
    pub typed: Option<usize>,
    /// The place that the speaker is pointing at, and the seconds for which the pointer will stay visible.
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
        if self.is_on_script { self.pointer.map(|(at, _)| at) } else { None }
    }

    /// Returns the index, counted from 0, of the talk's step whose number has been typed, or `None` if there is no such
    /// step.
    pub fn typed_beat(&self) -> Option<usize> {
        self.typed?.checked_sub(1).filter(|&beat| beat < self.talk.beats.len())
    }
}

/// The state of the app before a talk began, which is restored when the talk ends. The document that was open is kept
/// separately, in `Documents`.
#[derive(Clone)]
pub(super) struct StageBeforeTalk {
    pub(super) scene: Scene<()>,
    pub(super) bookmark: Bookmark,
    pub(super) game: Game,
}

/// The change that the rest of the app state must make after a [`TalkAction`].
pub(super) enum TalkChange {
    /// No talk is under way, so one must be opened. The path is the previous talk's file, if it had one.
    NeedsTalk(Option<PathBuf>),
    /// The next beat begins, and the camera glides to it.
    NextBeat,
    BeatStart,
    BeatEnd,
    /// The talk stays on its current step, and any open menu or dialog is closed.
    SameBeat,
    /// The talk has ended, and this earlier state must be restored.
    Left(Box<StageBeforeTalk>),
}

#[derive(Clone, Default)]
pub struct Presenting {
    place: Option<Place>,
    before: Option<Box<StageBeforeTalk>>,
    last_file: Option<PathBuf>,
    speaker: Speaker,
    editing: Editing,
    prefetch: PrefetchedLanes,
    /// The chart layout of just the boards that the search reaches by the end of the talk's current step. It is used
    /// while the answer is hidden, so that those boards fill the picture.
    reached: Arc<OnceLock<Layers>>,
}

impl Presenting {
    /// Returns the talk that is being given and the place in it, or `None` if no talk is under way.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    pub(super) fn beat(&self) -> Option<&Beat> {
        self.place().filter(|place| place.is_on_script).map(|place| &place.talk.beats[place.beat])
    }

    /// Returns the beat that comes before the one on show, if one does.
    pub(super) fn beat_before(&self) -> Option<&Beat> {
        let place = self.place().filter(|place| place.is_on_script)?;
        place.talk.beats.get(place.beat.checked_sub(1)?)
    }

    /// Makes the beat with this index the current one, in a talk that is about to be replaced by an edited one.
    pub(super) fn set_beat(&mut self, index: usize) {
        self.place.iter_mut().for_each(|place| place.beat = index);
    }

    /// Returns whether the overview of beats edits them, which needs a talk that has a file.
    pub fn is_editing(&self) -> bool {
        self.editing.is_on && self.place().is_some_and(|place| place.talk.file.is_some())
    }

    pub fn can_undo(&self) -> bool {
        self.place().is_some_and(|place| self.editing.undoing(&place.talk.sources.text).is_some())
    }

    pub(super) fn editing_mut(&mut self) -> &mut Editing {
        &mut self.editing
    }

    pub fn speaker(&self) -> &Speaker {
        &self.speaker
    }

    /// Returns whether the presenter's window should be open.
    pub fn has_presenter(&self) -> bool {
        self.place.is_some() && self.speaker.wants_presenter()
    }

    /// Returns the presentation state and the searches for a preview of the talk's next step, or `None` on the last
    /// step. The searches hold whatever has been recorded so far, and the preview prefetches nothing for later steps.
    pub(super) fn preview(&self, on_show: &[Arc<Lane>]) -> Option<(Self, Vec<Arc<Lane>>)> {
        let Place { talk, beat, .. } = self.place()?;
        let lanes = self.prefetch.lanes_of(talk, talk.beats.get(beat + 1)?, on_show);
        Some((Self { place: Some(Place::new(talk.clone(), beat + 1)), ..Self::default() }, lanes))
    }

    pub(super) fn tell_speaker(&mut self, action: SpeakerAction) {
        self.speaker.apply(action);
    }

    pub(super) fn reached(&self) -> &OnceLock<Layers> {
        &self.reached
    }

    /// Returns the searches for the talk's current step, reusing any of `on_show` that fit, and starts to prefetch the
    /// searches of the steps around it.
    pub(super) fn take_lanes(&mut self, on_show: &[Arc<Lane>]) -> Vec<Arc<Lane>> {
        let Some(Place { talk, beat, .. }) = &self.place else {
            return on_show.to_vec();
        };
        let lanes = self.prefetch.lanes_of(talk, &talk.beats[*beat], on_show);
        Lane::share_budget(&lanes);
        self.prefetch.follow(talk, *beat, &lanes, on_show);
        self.reached = Arc::default();
        lanes
    }

    pub(super) fn lane_to_prepare(&self, on_show: &[Arc<Lane>]) -> Option<&Arc<Lane>> {
        self.prefetch.to_record(on_show)
    }

    /// Returns the memory used by the searches that have been recorded in advance for other steps of the talk, in
    /// bytes.
    pub fn prefetched_bytes(&self) -> usize {
        self.prefetch.bytes()
    }

    pub(super) fn is_moving(&self) -> bool {
        self.place().is_some_and(|place| place.pointer.is_some())
    }

    /// Discards the step number that the speaker was typing, and returns whether there was one.
    pub(super) fn stop_typing(&mut self) -> bool {
        self.place.as_mut().and_then(|place| place.typed.take()).is_some()
    }

    pub(super) fn tick(&mut self, seconds: f32, on_show: &[Arc<Lane>]) {
        if let Some(Place { pointer, .. }) = &mut self.place {
            *pointer = pointer.map(|(at, left)| (at, left - seconds)).filter(|&(_, left)| left > 0.0);
        }
        self.prefetch.keep_within_budget(on_show);
    }

    /// Returns the file of the talk that was most recently presented or added to.
    pub(super) fn last_file(&self) -> Option<&Path> {
        self.last_file.as_deref()
    }

    pub(super) fn note_file(&mut self, file: PathBuf) {
        self.last_file = Some(file);
    }

    pub(super) fn is_giving(&self, file: &Path) -> bool {
        self.place().is_some_and(|place| place.talk.file.as_deref() == Some(file))
    }

    pub(super) fn remember(&mut self, before: StageBeforeTalk) {
        self.before = Some(Box::new(before));
    }

    /// Applies `action`, and returns the change that the rest of the app state must make, if any. `in_motion` is
    /// whether the talk's current step is still animating.
    pub(super) fn apply(&mut self, action: TalkAction, in_motion: bool) -> Option<TalkChange> {
        if let TalkAction::Begin(talk, beat) = action {
            self.last_file.clone_from(&talk.file);
            if self.place.replace(Place::new(talk, beat)).is_none() {
                self.speaker.start_timer();
            }
            return Some(TalkChange::BeatStart);
        }
        let Some(place) = &mut self.place else {
            return (action == TalkAction::Resume).then(|| TalkChange::NeedsTalk(self.last_file.clone()));
        };
        let (beat, showing) = match action {
            TalkAction::Leave => {
                (self.place, self.prefetch) = Default::default();
                return self.before.take().map(TalkChange::Left);
            }
            TalkAction::Reloaded(file, Ok(talk)) if place.talk.file.as_ref() == Some(&file) => {
                let has_changed = talk != place.talk;
                (place.beat, place.talk) = (place.beat.min(talk.beats.len() - 1), talk);
                return (has_changed && place.is_on_script).then_some(TalkChange::BeatEnd);
            }
            TalkAction::Reloaded(..) | TalkAction::Begin(..) | TalkAction::Explore(_) | TalkAction::Edit(_) => {
                return None;
            }
            TalkAction::ToggleBlank => {
                place.is_blank ^= true;
                return None;
            }
            TalkAction::Point(at) => {
                place.pointer = Some((at, POINTING_SECONDS));
                return None;
            }
            TalkAction::Digit(digit) => {
                place.typed = Some(place.typed.unwrap_or(0) * 10 + usize::from(digit))
                    .filter(|&typed| typed <= LARGEST_TYPED_NUMBER);
                return None;
            }
            TalkAction::Backspace if let Some(typed) = place.typed => {
                place.typed = (typed >= 10).then_some(typed / 10);
                return None;
            }
            TalkAction::Enter if place.typed.is_some() => {
                let beat = place.typed_beat();
                place.typed = None;
                (beat?, TalkChange::BeatStart)
            }
            TalkAction::Enter => return self.apply(TalkAction::Next, in_motion),
            TalkAction::Backspace => return self.apply(TalkAction::Back, in_motion),
            TalkAction::JumpTo(beat) => (beat.min(place.talk.beats.len() - 1), TalkChange::BeatStart),
            TalkAction::Next | TalkAction::Back | TalkAction::Resume if place.is_blank => {
                place.is_blank = false;
                return None;
            }
            TalkAction::Next if (place.is_on_script && in_motion) || place.beat + 1 == place.talk.beats.len() => {
                (place.beat, TalkChange::BeatEnd)
            }
            TalkAction::Next => (place.beat + 1, TalkChange::NextBeat),
            TalkAction::Back => (place.beat.saturating_sub(1), TalkChange::BeatEnd),
            TalkAction::Resume if place.is_on_script => (place.beat, TalkChange::SameBeat),
            TalkAction::Resume | TalkAction::Finish => (place.beat, TalkChange::BeatEnd),
        };
        (place.beat, place.is_on_script, place.is_blank) = (beat, true, false);
        (place.typed, place.pointer) = (None, None);
        self.speaker.apply(SpeakerAction::ScrollNotes(0));
        Some(showing)
    }

    /// Records that the speaker has left the talk to explore the app freely. Returns whether a step of the talk was
    /// displayed until now.
    pub(super) fn leave_script(&mut self) -> bool {
        let Some(place) = self.place.as_mut().filter(|place| place.is_on_script) else {
            return false;
        };
        (place.is_on_script, place.is_blank, place.typed) = (false, false, None);
        true
    }
}

//! The player of stories: which story is being told, how far it has got, and whether the viewer is following it.

use std::sync::Arc;

use super::{Moment, Script, Story};
use crate::{
    puzzle::Board,
    stage::{Lane, View},
};

/// How near to the end of an unfinished story the viewer must be for it to be written again at once, in seconds.
const NEAR_END_SECONDS: f32 = 1.0;
/// The time for which the story's offers of what to do next slide in at its end, in seconds.
const OFFERING_SECONDS: f32 = 0.4;

/// The way that a search is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// As a story, with chapters and captions at a reading pace.
    Guided,
    /// State after state at an even speed.
    Steady,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StoryAction {
    /// Takes up the story from the place on show, or leaves it. The choice also holds for the levels opened later.
    SetPace(Pace),
    /// Takes up the story if the viewer has left it, and otherwise leaves it.
    TogglePace,
    /// Goes to this time in the story, in seconds.
    Seek(f32),
    /// Ends stories without the buttons that offer what to do next, as a film must.
    OfferNothing,
}

/// All that a story is written from. When any of it changes, the story is written again.
#[derive(Clone)]
pub(in crate::stage) struct StorySubject {
    pub(in crate::stage) lanes: Vec<Arc<Lane>>,
    pub(in crate::stage) fast_count_lane: Option<usize>,
    /// The view that the viewer has chosen. The story may show others on its way.
    pub(in crate::stage) view: View,
    pub(in crate::stage) board: Option<Board>,
    pub(in crate::stage) hides_answer: bool,
}

impl StorySubject {
    fn has_lanes_of(&self, other: &Self) -> bool {
        self.lanes.iter().map(Arc::as_ptr).eq(other.lanes.iter().map(Arc::as_ptr))
            && self.fast_count_lane == other.fast_count_lane
    }

    fn is_same_story_as(&self, other: &Self) -> bool {
        self.has_lanes_of(other) && (self.view, self.board) == (other.view, other.board)
    }

    /// Writes as much of the story as the recorded searches allow. Returns `None` if the view has no story.
    fn write(&self) -> Option<Story> {
        let mut script = Script::new(&self.lanes, self.view);
        (script.fast_count_lane, script.board) = (self.fast_count_lane, self.board);
        script.hides_answer = self.hides_answer;
        let is_whole = self.view.model().story()?(&mut script).is_some();
        Some(script.into_story(is_whole))
    }

    /// Returns the number of states that have been recorded, in all lanes together.
    fn recorded(&self) -> usize {
        self.lanes.iter().map(|lane| lane.trace().states()).sum()
    }
}

/// A story, with what it was written from.
struct Written {
    subject: StorySubject,
    story: Story,
    /// The number of states that had been recorded when the story was written.
    recorded: usize,
}

/// The player of stories.
#[derive(Clone)]
pub struct Guide {
    /// The pace for a scene that names none.
    usual_pace: Pace,
    /// The pace at which a newly opened level begins.
    chosen_pace: Pace,
    /// Whether the viewer is following the story. Stepping or changing the speed leaves it.
    is_followed: bool,
    written: Option<Arc<Written>>,
    seconds: f32,
    /// The index of the beat that is on show at `seconds`.
    index: usize,
    is_playing: bool,
    /// The place that the story is to go to as soon as it has been written that far.
    wanted_place: Option<f64>,
    /// Whether the viewer has zoomed or panned, so that the story leaves the camera alone.
    is_camera_taken: bool,
    /// Whether the camera on the maze is where the story last put it.
    is_holding_camera: bool,
    has_offers: bool,
    /// Whether the story is made of a talk's beats, and so is never written again.
    is_scripted: bool,
}

impl Default for Guide {
    fn default() -> Self {
        Self {
            usual_pace: Pace::Steady,
            chosen_pace: Pace::Steady,
            is_followed: false,
            written: None,
            seconds: 0.0,
            index: 0,
            is_playing: true,
            wanted_place: None,
            is_camera_taken: false,
            is_holding_camera: false,
            has_offers: true,
            is_scripted: false,
        }
    }
}

impl Guide {
    /// Returns whether the story moves on by itself as time passes.
    pub fn is_playing(&self) -> bool {
        self.is_playing && !self.is_done()
    }

    /// Returns whether the story has been told to its end.
    pub fn is_done(&self) -> bool {
        self.story().is_some_and(|story| story.is_whole && self.seconds >= story.seconds())
    }

    /// Returns whether the story, and not the viewer, moves the camera on the maze.
    pub fn has_camera(&self) -> bool {
        !self.is_camera_taken
    }

    /// Returns how far the buttons that offer what to do next have slid in, from 0 to 1.
    pub(in crate::stage) fn offering(&self) -> f32 {
        match self.story() {
            Some(story) if story.is_whole && self.has_offers && !self.is_scripted => {
                (1.0 - (story.seconds() - self.seconds) / OFFERING_SECONDS).clamp(0.0, 1.0)
            }
            _ => 0.0,
        }
    }

    pub(in crate::stage) fn is_followed(&self) -> bool {
        self.is_followed
    }

    pub(in crate::stage) fn usual_pace(&self) -> Pace {
        self.usual_pace
    }

    fn story(&self) -> Option<&Story> {
        self.written.as_ref().map(|written| &written.story)
    }

    /// Returns the story at the current time, if the viewer is following it and it is the story of `view`.
    pub(in crate::stage) fn moment(&self, view: View) -> Option<Moment<'_>> {
        let written = self.written.as_ref().filter(|written| self.is_followed && written.subject.view == view)?;
        Some(Moment { story: &written.story, seconds: self.seconds, index: self.index })
    }

    pub(in crate::stage) fn set_usual_pace(&mut self, pace: Pace) {
        self.usual_pace = pace;
    }

    pub(in crate::stage) fn choose_pace(&mut self, pace: Pace) {
        self.chosen_pace = pace;
    }

    pub(in crate::stage) fn offer_nothing(&mut self) {
        self.has_offers = false;
    }

    pub(in crate::stage) fn is_holding_camera(&self) -> bool {
        self.is_holding_camera
    }

    pub(in crate::stage) fn hold_camera(&mut self, is_holding: bool) {
        self.is_holding_camera = is_holding;
    }

    pub(in crate::stage) fn take_camera(&mut self) {
        self.is_camera_taken = true;
    }

    /// Forgets the story, so that a newly opened maze begins from its start at the chosen pace.
    pub(in crate::stage) fn restart(&mut self) {
        let Self { usual_pace, chosen_pace, is_holding_camera, has_offers, .. } = *self;
        *self = Self {
            usual_pace,
            chosen_pace,
            is_holding_camera,
            has_offers,
            is_followed: chosen_pace == Pace::Guided,
            ..Self::default()
        };
    }

    /// Leaves the story. It is forgotten, since it would keep its searches in memory.
    pub(in crate::stage) fn leave(&mut self) {
        (self.is_followed, self.is_scripted, self.written, self.wanted_place) = (false, false, None, None);
    }

    pub(in crate::stage) fn is_scripted(&self) -> bool {
        self.is_scripted
    }

    /// Plays the last beat of `story`, which is made of a talk's beats, or shows its end if `at_end` is true.
    pub(in crate::stage) fn play_last_beat(&mut self, story: Story, subject: StorySubject, at_end: bool) {
        let times = story.beats[story.beats.len() - 1].seconds.clone();
        (self.is_followed, self.is_scripted, self.is_playing, self.is_camera_taken) = (true, true, true, false);
        self.written = Some(Arc::new(Written { subject, story, recorded: 0 }));
        self.set_time(if at_end { times.end } else { times.start.next_up() });
    }

    /// Takes up the story at `place`, and plays it.
    pub(in crate::stage) fn take_up(&mut self, place: f64) {
        (self.is_followed, self.is_playing, self.is_camera_taken) = (true, true, false);
        self.wanted_place = Some(place);
    }

    pub(in crate::stage) fn pause(&mut self) {
        self.is_playing = false;
    }

    /// Plays or pauses. At the end it plays again from the start.
    pub(in crate::stage) fn toggle(&mut self) {
        if self.is_done() {
            self.seek(0.0);
            (self.is_playing, self.is_camera_taken) = (true, false);
        } else {
            self.is_playing ^= true;
        }
    }

    /// Goes to the end of the next beat, or from the last beat to the first.
    pub(in crate::stage) fn next_beat(&mut self) {
        let next = self.story().and_then(|story| story.beats.get(self.index + 1)).map(|beat| beat.seconds.end);
        self.seek(next.unwrap_or(if self.is_done() { 0.0 } else { self.seconds }));
    }

    /// Stops at the end of the beat on show, where nothing is moving.
    pub(in crate::stage) fn hold_still(&mut self) {
        self.seconds = self.story().map_or(0.0, |story| story.beats[self.index].seconds.end);
        self.is_playing = false;
    }

    pub(in crate::stage) fn seek(&mut self, seconds: f32) {
        self.is_playing = self.is_playing();
        self.wanted_place = None;
        self.set_time(seconds);
    }

    /// Goes to where the story first gets to `place`, as soon as it has been written that far. An infinite place is the
    /// end of the story.
    pub(in crate::stage) fn seek_place(&mut self, place: f64) {
        self.is_playing = self.is_playing();
        self.wanted_place = Some(place);
    }

    fn set_time(&mut self, seconds: f32) {
        if let Some(written) = &self.written {
            self.seconds = seconds.clamp(0.0, written.story.seconds());
            self.index = written.story.beat_at(self.seconds);
        }
    }

    pub(in crate::stage) fn tick(&mut self, seconds: f32) {
        if self.is_playing && self.wanted_place.is_none() {
            self.set_time(self.seconds + seconds);
        }
    }

    /// Makes the story be that of `subject`, with as many beats as its recordings now allow. `place` is where its
    /// search or its steps stand. Returns whether this is another story than before.
    pub(in crate::stage) fn follow(&mut self, subject: StorySubject, place: f64) -> bool {
        let old = self.written.clone();
        let is_new = old.as_ref().is_some_and(|old| !old.subject.is_same_story_as(&subject));
        if is_new || old.as_ref().is_none_or(|old| self.is_out_of_date(old, &subject)) {
            let was_moving_on = self.is_playing || self.is_done();
            let recorded = subject.recorded();
            let Some(story) = subject.write() else {
                self.written = None;
                return is_new;
            };
            match &old {
                Some(old) if is_new => {
                    // The story of another search begins afresh, unless the viewer has paused to look at a place.
                    let begins_afresh = was_moving_on && !old.subject.has_lanes_of(&subject);
                    self.wanted_place = Some(if begins_afresh { 0.0 } else { place });
                    (self.is_playing, self.is_camera_taken) = (was_moving_on, false);
                }
                // The last beat is told again with the answer. The offers go meanwhile, so that none of them takes the
                // place of the button that has just been pressed.
                Some(old) if self.is_done() && old.subject.hides_answer && !subject.hides_answer => {
                    self.seconds = story.beats[story.beats.len() - 1].seconds.start.next_up();
                    self.is_playing = true;
                }
                // Hiding or revealing the answer may have changed the beats up to now.
                Some(old)
                    if story.beats.get(self.index).map(|beat| &beat.seconds)
                        != Some(&old.story.beats[self.index].seconds) =>
                {
                    self.wanted_place = Some(if self.is_done() { f64::INFINITY } else { place });
                }
                _ => {}
            }
            self.written = Some(Arc::new(Written { subject, story, recorded }));
            self.set_time(self.seconds);
        }
        self.go_to_wanted_place();
        is_new
    }

    /// Returns whether the story `old` should be written again for `subject`, which has the same lanes and view.
    fn is_out_of_date(&self, old: &Written, subject: &StorySubject) -> bool {
        // Writing a story takes a little time, so it is not done for every slice of recording.
        let is_needed = self.wanted_place.is_some() || self.seconds > old.story.seconds() - NEAR_END_SECONDS;
        let has_much_more =
            subject.recorded() >= old.recorded * 2 || subject.lanes.iter().all(|lane| lane.is_complete());
        old.subject.hides_answer != subject.hides_answer || (!old.story.is_whole && (is_needed || has_much_more))
    }

    fn go_to_wanted_place(&mut self) {
        if let Some((place, story)) = self.wanted_place.zip(self.story()) {
            let (time, is_whole) = (story.time_at(place), story.is_whole);
            self.set_time(time.unwrap_or(f32::INFINITY));
            self.wanted_place.take_if(|_| time.is_some() || is_whole);
        }
    }
}

//! Joins the story to the rest of the stage: it moves the search and the camera, and gives way to the viewer.

use crate::stage::{
    Action, Camera, CameraKind, Look, Mode, Overlay, Pace, Stage, StoryAction, Target, Transport, View, WatchAction,
    scene::place_in_view, story::StorySubject,
};

impl Stage {
    pub(super) fn apply_to_story(&mut self, action: StoryAction) {
        match action {
            StoryAction::SetPace(Pace::Guided) => {
                self.set_mode(Mode::Watch);
                self.guide.choose_pace(Pace::Guided);
                if self.display.view().shows_search() {
                    self.watch.clear_focus();
                }
                self.follow_view();
                if self.moment().is_none() {
                    self.take_up_story();
                }
            }
            StoryAction::SetPace(Pace::Steady) => {
                self.guide.choose_pace(Pace::Steady);
                self.play_on_without_story();
            }
            StoryAction::TogglePace => {
                let other = if self.moment().is_some() { Pace::Steady } else { Pace::Guided };
                self.apply_to_story(StoryAction::SetPace(other));
            }
            StoryAction::Seek(seconds) => {
                self.watch.follow_wins();
                self.guide.seek(seconds);
            }
            StoryAction::OfferNothing => self.guide.offer_nothing(),
        }
    }

    /// Plays the story from the place that the search, or the view's own steps, stand at.
    pub(super) fn take_up_story(&mut self) {
        self.guide.take_up(self.place_for_story());
    }

    /// Returns the place on show as a story measures it, which is in visited states or in the view's own steps.
    fn place_for_story(&self) -> f64 {
        match (place_in_view(self), self.watch.playing().stepper()) {
            (Target::Start, _) => 0.0,
            (Target::Position(position), _) => position.get() as f64,
            (_, Some(stepper)) if !self.display.view().shows_search() => stepper.length() as f64,
            _ => self.primary_lane().length() as f64 + 1.0,
        }
    }

    /// Takes the story to where its search, or the view's own steps, get to `target`.
    pub(super) fn seek_in_story(&mut self, target: Target) {
        self.guide.seek_place(match target {
            Target::Start => 0.0,
            Target::Position(position) => position.get() as f64,
            Target::Cursor(cursor) => cursor.position.get() as f64,
            Target::End => f64::INFINITY,
        });
    }

    /// Carries out a playback control while a story is on show. A control that works state by state, or changes the
    /// speed, leaves the story.
    pub(super) fn control_story(&mut self, transport: Transport) {
        self.watch.follow_wins();
        match transport {
            Transport::Toggle if self.host.reduces_motion() => self.guide.next_beat(),
            Transport::Toggle => self.guide.toggle(),
            Transport::Pause => self.guide.pause(),
            Transport::Seek(target) => self.seek_in_story(target),
            Transport::Faster | Transport::Slower => {
                self.play_on_without_story();
                self.control(transport);
            }
            _ => {
                self.leave_story();
                self.control(transport);
            }
        }
    }

    /// Lets `action` pause the story, leave it or take its camera, where the action needs that.
    pub(super) fn interrupt_story_for(&mut self, action: &Action) {
        use Transport::{EventBack, EventForward, StateBack, StateForward};
        use WatchAction::{Inspect, SeekFirstWrongStep, SeekFirstWrongStepOf, SeekVisit, Select, ShowLayer};
        if let Action::Watch(WatchAction::Transport(StateBack | StateForward | EventBack | EventForward)) = action
            && self.mode == Mode::Watch
        {
            // Stepping is explained by the queue and the pseudocode.
            self.display.prefer_map(false);
        }
        let is_borrowing_view = self.view_on_show().shows_search() && !self.display.view().shows_search();
        match action {
            _ if self.moment().is_none() => {}
            Action::Camera(_) => self.guide.take_camera(),
            Action::Watch(SeekFirstWrongStep | SeekFirstWrongStepOf(_)) if self.watch.mistake().is_none() => {}
            Action::Watch(SeekFirstWrongStep | SeekFirstWrongStepOf(_) | SeekVisit(_) | ShowLayer(_)) => {
                self.leave_story()
            }
            Action::SelectBy(_) if self.watch.focus().cell().is_some() => self.leave_story(),
            Action::Watch(Select(_)) | Action::SelectBy(_) | Action::Activate if is_borrowing_view => {
                self.leave_story()
            }
            Action::ToggleInspection if self.shows_layers() => self.leave_story(),
            Action::Watch(Inspect(_)) | Action::ToggleInspection if self.view_on_show() == View::Maze => {
                self.guide.pause()
            }
            _ => {}
        }
    }

    /// Leaves the story, with the search paused where the story had got to.
    pub(super) fn leave_story(&mut self) {
        if self.moment().is_some() && self.display.view().shows_search() {
            self.display.show(self.view_on_show());
        }
        self.guide.leave();
        self.follow_view();
    }

    /// Leaves the story, and plays on at a steady speed if the story was playing.
    fn play_on_without_story(&mut self) {
        let was_playing = self.moment().is_some() && self.guide.is_playing();
        self.leave_story();
        if was_playing && !self.timeline().is_playing && !self.timeline().is_done {
            self.control(Transport::Toggle);
        }
    }

    /// Leaves the story if it has moved on from `view`, which the viewer has just asked to see.
    pub(super) fn leave_story_unless_it_shows(&mut self, view: View) {
        if !view.shows_search() {
            return;
        }
        self.follow_view();
        self.follow_story();
        if self.view_on_show() != view {
            self.play_on_without_story();
            self.display.show(view);
        }
    }

    pub(super) fn story_subject(&self) -> StorySubject {
        StorySubject {
            lanes: self.watch.lanes().to_vec(),
            fast_count_lane: self.watch.fast_count_lane(),
            view: self.display.view(),
            board: if self.display.view().leads_to_board() { self.watch.focus().selected() } else { None },
            hides_answer: self.display.keeps_answer_hidden(),
        }
    }

    /// Keeps the story that of the level, the lanes and the view on show, and makes the stage show its moment. Many
    /// actions change what the story is about, and time and the recording change how far it has got.
    pub(super) fn follow_story(&mut self) {
        let had_camera = self.guide.is_holding_camera();
        if self.guide.is_followed() && self.has_story() {
            if !self.guide.is_scripted() && self.guide.follow(self.story_subject(), self.place_for_story()) {
                self.display.stop_withholding_answer();
            }
            if self.host.reduces_motion() {
                self.guide.hold_still();
            }
            self.follow_view();
            self.show_moment();
        }
        // A game, an edit, a replay or steady play needs the whole maze, and not the part that the story was looking at.
        let has_camera = self.moment().is_some() && self.guide.has_camera();
        if had_camera && !has_camera && self.guide.has_camera() && self.beat().is_none() {
            self.display.fit(CameraKind::Maze);
        }
        self.guide.hold_camera(has_camera);
    }

    /// Moves the search, or the view's own steps, and the camera to the story's moment.
    fn show_moment(&mut self) {
        let Some(moment) = self.moment() else {
            return;
        };
        // Whoever is asked for a guess needs to see the whole maze.
        let is_guessing = matches!(self.display.overlay(), Some(Overlay::Guess | Overlay::Rules(_)));
        let camera = if is_guessing { Camera::default() } else { moment.camera() };
        let lane = moment.lane_of_event();
        if self.display.view().shows_search() {
            self.watch.follow_lane(lane);
            self.watch.hold_search_at(self.primary_lane().cursor);
            self.display.prefer_map(true);
        } else {
            let is_rushed = moment.beat().look != Look::Steps;
            self.watch.hold_steps_at(if is_rushed { moment.sampled_place().floor() } else { moment.place() } as f32);
        }
        if self.guide.has_camera() {
            self.display.set_camera(CameraKind::Maze, camera);
        }
    }

    /// Returns the stage as it was before its story began to change the view, and how far that change has got, from 0 to
    /// 1. Returns `None` unless a story is changing the view.
    pub fn change_of_view(&self) -> Option<(Self, f32)> {
        let moment = self.moment()?;
        let (progress, start) = (moment.change_of_view()?, moment.beat().seconds.start);
        let mut before = self.clone();
        before.guide.seek(start);
        if let Some(earlier) = self.presenting.beat_before() {
            before.display.choose_panels(earlier.scene.panels);
        }
        before.follow_view();
        before.show_moment();
        Some((before, progress))
    }
}

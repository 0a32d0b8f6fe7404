//! Applies a talk's actions. Showing a beat sets every part of the stage, and leaving the talk restores them.

use std::sync::Arc;

use crate::stage::{
    Action, Aim, Beat, BeatAction, Camera, CameraKind, Code, Direction, DisplayAction, DocumentAction, FormKind,
    JobRequest, Lane, Mode, Notice, Origin, Overlay, Scene, Solution, Stage, Story, Subject, Talk, TalkAction, Telling,
    Transport, WatchAction,
    presenting::{StageBeforeTalk, TalkChange},
};

/// The most earlier beats that a told beat is played after, which is as many as a story has.
const MOST_TOLD_TOGETHER: usize = 24;

/// The way in which a beat comes on show.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    /// It plays from its start, and the camera and the spotlight glide from those on show.
    Gliding,
    /// It plays from its start, after a cut.
    AtStart,
    AtEnd,
}

impl Stage {
    pub(super) fn apply_to_talk(&mut self, action: TalkAction) {
        if let TalkAction::Reloaded(file, talk) = &action
            && self.presenting.is_giving(file)
        {
            self.display.set_problem(talk.as_ref().err().map(ToString::to_string));
        }
        if self.presenting.place().is_none() && matches!(action, TalkAction::Begin(..)) {
            self.documents.hold_open_one();
            let direction = Direction { code: self.directing.code().clone(), ..Direction::default() };
            self.presenting.remember(StageBeforeTalk {
                bookmark: self.watch.bookmark(),
                game: self.game.clone(),
                // The theme that the speaker chooses during the talk stays after it.
                scene: Scene { theme: None, direction: Some(Arc::new(direction)), ..Scene::read(self, ()) },
            });
        }
        if let TalkAction::Explore(scene) = &action
            && let Subject::Level(level, origin) = &scene.subject
            && self.presenting.leave_script()
        {
            let was_open = self.document().id();
            self.documents.show(level.clone(), origin.clone());
            return self.show_scene(scene, was_open);
        }
        let in_motion = if self.guide.is_scripted() { self.guide.is_playing() } else { self.watch.is_under_way() };
        match self.presenting.apply(action, in_motion) {
            Some(TalkChange::NeedsTalk(file)) => {
                self.start(file.map_or(JobRequest::GiveBuiltInTalk(0), JobRequest::Open))
            }
            Some(TalkChange::NextBeat) => self.set_beat(Entry::Gliding),
            Some(TalkChange::BeatStart) => self.set_beat(Entry::AtStart),
            Some(TalkChange::BeatEnd) => self.set_beat(Entry::AtEnd),
            Some(TalkChange::SameBeat) => self.display.close(),
            Some(TalkChange::Left(before)) => self.restore(*before),
            None => {}
        }
    }

    /// Starts the presentation `talk` at the slide with index `beat`. If the index is past the end, as a link's may be,
    /// the last slide is shown with a warning.
    pub(super) fn begin_talk(&mut self, talk: Arc<Talk>, beat: usize) {
        let beats = talk.beats.len();
        self.apply_to_talk(TalkAction::Begin(talk, beat));
        let lacks = || Notice::warning(format!("The talk has {beats} beats, so this is its last."));
        self.notify((beat >= beats).then(lacks));
    }

    /// Returns a copy of the app's state that shows the end of the presentation's next slide, for the presenter's
    /// window. The copy shares the recorded searches. Returns `None` if there is no slide to preview.
    pub fn preview(&self) -> Option<Self> {
        let (presenting, lanes) = self.presenting.preview(self.watch.lanes())?;
        let mut stage = Self { presenting, ..self.clone() };
        stage.display.set_problem(None);
        stage.show_beat(lanes, Entry::AtEnd);
        Some(stage)
    }

    /// Returns whether `self` is still an up-to-date preview of `other`'s next slide, as made by [`Stage::preview`],
    /// and so can be reused.
    pub fn is_preview_of(&self, other: &Self) -> bool {
        let (Some(next), Some(now)) = (self.presenting.place(), other.presenting.place()) else {
            return false;
        };
        let looks = |stage: &Self| (stage.display.theme(), stage.display.text_scale());
        Arc::ptr_eq(&next.talk, &now.talk)
            && next.beat == now.beat + 1
            && looks(self) == looks(other)
            && self.host == other.host
    }

    fn set_beat(&mut self, entry: Entry) {
        let lanes = self.presenting.take_lanes(self.watch.lanes());
        self.show_beat(lanes, entry);
    }

    /// Shows the talk's current beat, using the recorded searches in `lanes`.
    fn show_beat(&mut self, lanes: Vec<Arc<Lane>>, entry: Entry) {
        let Some((talk, index)) = self.presenting.place().map(|place| (place.talk.clone(), place.beat)) else {
            return;
        };
        let beat = &talk.beats[index];
        let (level, was_open) = (&beat.scene.subject, self.document().id());
        let (at_end, cameras) = (
            entry == Entry::AtEnd,
            [CameraKind::Maze, CameraKind::Layers].map(|kind| (kind, self.display.camera(kind))),
        );
        let follows_picture = self.presenting.beat_before().is_some_and(|before| before.slide.is_none());
        let glides = entry == Entry::Gliding && follows_picture && !self.host.reduces_motion();
        let glide = (glides && *self.maze() == talk.level(level).maze).then(|| self.directing.glide_from(cameras));
        self.watch.show_lanes(lanes);
        self.directing.show_code(Code::Pseudocode);
        self.documents.open_afresh(talk.level(level), Origin::Scratch(talk.title_of(level).to_owned()));
        self.show_scene(&beat.scene, was_open);
        self.guide.leave();
        self.directing.set_glide(glide.clone());
        self.display.put_away();
        self.display.set_notice(None);
        if beat.scene.view.shows_search() {
            self.watch.set_speed(beat.speed);
        }
        match beat.action {
            BeatAction::PlayFrom(start) if !at_end => {
                self.control(Transport::Seek(start));
                self.control(Transport::PlayTo(beat.end(), beat.speed));
            }
            BeatAction::Hold | BeatAction::PlayFrom(_) => {}
            BeatAction::Walk { ref states, seconds } => self.watch.show_walk(states.clone(), seconds, at_end),
            BeatAction::Inspect(cell) => self.apply_to_watch(WatchAction::Inspect(cell)),
            BeatAction::Layer(board) => self.apply_to_watch(WatchAction::ShowLayer(board)),
            BeatAction::Tell(_) => {
                // The talk's first beat opens as a story does, on the whole maze.
                let from = glide.map(|glide| glide.cameras[0].1).or((index == 0).then(Camera::default));
                self.tell(&talk.beats[..=index], from, at_end);
            }
            BeatAction::Change(cell) => {
                let before = talk.level(&level.before_last_change());
                self.editor.show_change(Arc::new(Solution::new(&before)), cell);
            }
        }
        if beat.ends_at_first_wrong_step
            && let Some(lane) = self.watch.mistaken_lane()
        {
            self.watch.await_first_wrong_step(lane);
        }
    }

    /// Plays the last of `beats` as a beat of a story, after the told beats that it carries on from. The camera moves
    /// from `camera_before`, or is in place from the start if that is `None`.
    fn tell(&mut self, beats: &[Beat], camera_before: Option<Camera>, at_end: bool) {
        let mut told: Vec<(&Telling, Camera)> = Vec::new();
        for beat in beats.iter().rev().take(MOST_TOLD_TOGETHER) {
            let BeatAction::Tell(telling) = &beat.action else { break };
            let aim = beat.scene.direction.as_ref().map_or(&Aim::Fit, |direction| &direction.camera);
            told.insert(0, (telling, aim.camera(self, CameraKind::Maze)));
            if !telling.carries_on {
                break;
            }
        }
        let from = camera_before.unwrap_or(told[told.len() - 1].1);
        told.iter_mut().nth_back(1).into_iter().for_each(|(_, camera)| *camera = from);
        self.guide.play_last_beat(Story::told(&told, from), self.story_subject(), at_end);
    }

    /// Restores the level, the view and the game that were showing before the presentation began.
    fn restore(&mut self, StageBeforeTalk { mut scene, bookmark, game }: StageBeforeTalk) {
        let was_open = self.document().id();
        self.documents.return_to_held();
        if !bookmark.is_for(self.maze()) {
            (scene.board, scene.at) = (None, None);
        }
        self.show_scene(&scene, was_open);
        self.watch.return_to(&bookmark);
        if self.guide.is_followed() && scene.at.is_none() {
            self.take_up_story();
        }
        self.game = game;
        self.display.make_way();
    }

    /// Lets the speaker explore freely, by no longer showing the presentation's slide as it was written, if `action`
    /// would change what that slide shows.
    pub(super) fn leave_script_for(&mut self, action: &Action) {
        let keeps_script = match action {
            Action::Display(DisplayAction::ToggleOverlay(overlay)) => {
                matches!(overlay, Overlay::Help | Overlay::Keys | Overlay::Beats)
            }
            Action::Display(action) => !matches!(action, DisplayAction::OpenOverlay(_)),
            Action::Document(action) => {
                matches!(
                    action,
                    DocumentAction::Reloaded(..)
                        | DocumentAction::Recovered(_)
                        | DocumentAction::Copy
                        | DocumentAction::SaveAs
                )
            }
            Action::Tick(_)
            | Action::Talk(_)
            | Action::Speaker(_)
            | Action::Job(_)
            | Action::Host(_)
            | Action::Choose(_)
            | Action::Recall
            | Action::Share
            | Action::OpenForm(FormKind::SiteAddress)
            | Action::Submit
            | Action::Dismiss
            | Action::Nothing
            | Action::Request(_) => true,
            _ => false,
        };
        // A beat's walk can be scrubbed like any replay.
        let keeps_walk = matches!(action, Action::SetMode(Mode::Watch) | Action::Watch(WatchAction::Transport(_)));
        if !keeps_script && self.presenting.leave_script() {
            self.display.choose_panels(None);
            self.leave_story();
            // A question is answered on the whole picture, unless the beat is to be the start of another.
            if !matches!(action, Action::Direct(_) | Action::OpenForm(FormKind::AddBeat)) {
                self.directing.start_afresh();
            }
            self.watch.stop_awaiting_first_wrong_step();
            if !keeps_walk {
                self.watch.stop_replay();
            }
        }
    }
}

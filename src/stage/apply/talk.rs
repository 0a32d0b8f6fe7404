//! A beat sets every part of the stage, and leaving the talk sets them back.

use std::sync::Arc;

use crate::stage::{
    Action, BeatAction, DocumentAction, FormKind, JobRequest, Lane, Mode, Notice, Origin, Overlay, Solution, Stage,
    Talk, TalkAction, Transport, View, ViewAction, WatchAction,
    presenting::{Before, Showing},
};

impl Stage {
    pub(super) fn apply_to_talk(&mut self, action: TalkAction) {
        if let TalkAction::Reloaded(file, talk) = &action
            && self.presenting.is_giving(file)
        {
            self.view.set_problem(talk.as_ref().err().map(ToString::to_string));
        }
        if self.presenting.place().is_none() && matches!(action, TalkAction::Begin(..)) {
            self.documents.hold_open_one();
            self.presenting.remember(Before {
                bookmark: self.watch.bookmark(),
                game: self.game.clone(),
                mode: self.mode,
                view: self.view.current(),
                hides_answer: self.view.hides_answer(),
            });
        }
        match self.presenting.apply(action, self.watch.is_under_way()) {
            Some(Showing::NeedsTalk(file)) => self.start(file.map_or(JobRequest::GiveBuiltInTalk(0), JobRequest::Open)),
            Some(Showing::BeatStart) => self.set_beat(false),
            Some(Showing::BeatEnd) => self.set_beat(true),
            Some(Showing::SameBeat) => self.view.close(),
            Some(Showing::Left(before)) => self.restore(*before),
            None => {}
        }
    }

    /// A link may name a beat that the talk does not have.
    pub(super) fn begin_talk(&mut self, talk: Arc<Talk>, beat: usize) {
        let beats = talk.beats.len();
        self.apply_to_talk(TalkAction::Begin(talk, beat));
        let lacks = || Notice::warning(format!("The talk has {beats} beats, so this is its last."));
        self.notify((beat >= beats).then(lacks));
    }

    /// The end of the next beat, for the speaker. It shares this stage's recordings.
    pub fn preview(&self) -> Option<Self> {
        let (presenting, lanes) = self.presenting.preview(self.watch.lanes())?;
        let mut stage = Self { presenting, ..self.clone() };
        stage.view.set_problem(None);
        stage.show_beat(lanes, true);
        Some(stage)
    }

    /// Whether another stage's [`Stage::preview`] would be no different.
    pub fn is_preview_of(&self, other: &Self) -> bool {
        let (Some(next), Some(now)) = (self.presenting.place(), other.presenting.place()) else {
            return false;
        };
        let looks = |stage: &Self| (stage.view.theme(), stage.view.text_scale());
        Arc::ptr_eq(&next.talk, &now.talk)
            && next.beat == now.beat + 1
            && looks(self) == looks(other)
            && self.host == other.host
    }

    fn set_beat(&mut self, at_end: bool) {
        let lanes = self.presenting.take_lanes(self.watch.lanes());
        self.show_beat(lanes, at_end);
    }

    fn show_beat(&mut self, lanes: Vec<Arc<Lane>>, at_end: bool) {
        let Some((talk, index)) = self.presenting.place().map(|place| (place.talk.clone(), place.beat)) else {
            return;
        };
        let beat = talk.beats[index].clone();
        self.watch.show_lanes(lanes);
        let open = self.document().id();
        self.documents.open_afresh(talk.level(&beat.level), Origin::Scratch(talk.title_of(&beat.level).to_owned()));
        self.start_on_document(open, &beat.searches);
        self.set_mode(if matches!(beat.action, BeatAction::Change(_)) { Mode::Edit } else { Mode::Watch });
        self.view.show(beat.view);
        self.view.hide_answer(beat.hides_answer);
        self.view.put_away();
        self.view.set_notice(None);
        if let Some(board) = beat.board.filter(|_| beat.view == View::Route) {
            self.apply_to_watch(WatchAction::Select(board));
        }
        self.follow_view();
        if beat.view.shows_search() {
            self.watch.hold_at(beat.end, beat.speed);
        } else {
            self.control(Transport::Pause);
            self.control(Transport::Seek(beat.end));
        }
        match beat.action {
            BeatAction::PlayFrom(start) if !at_end => {
                self.control(Transport::Seek(start));
                self.control(Transport::PlayTo(beat.end, beat.speed));
            }
            BeatAction::Hold | BeatAction::PlayFrom(_) => {}
            BeatAction::Walk { states, seconds } => self.watch.show_walk(states, seconds, at_end),
            BeatAction::Inspect(cell) => self.apply_to_watch(WatchAction::Inspect(cell)),
            BeatAction::Layer(board) => self.apply_to_watch(WatchAction::ShowLayer(board)),
            BeatAction::Change(cell) => {
                let before = talk.level(&beat.level.before_last_change());
                self.editor.show_change(Arc::new(Solution::new(&before)), cell);
            }
        }
    }

    /// The first wrong step is an event of one lane, which is known only once that is recorded.
    pub(super) fn settle_beat(&mut self) {
        if self.beat().is_some_and(|beat| beat.ends_at_departure) && !self.watch.is_under_way() {
            self.watch.hold_at_departure();
        }
    }

    fn restore(&mut self, before: Before) {
        let open = self.document().id();
        self.documents.return_to_held();
        self.follow_document(open);
        self.watch.return_to(&before.bookmark);
        self.game = before.game;
        self.set_mode(before.mode);
        self.view.show(before.view);
        self.view.hide_answer(before.hides_answer);
        self.view.make_way();
    }

    /// Anything that changes what the beat shows takes the talk off its script.
    pub(super) fn leave_script_for(&mut self, action: &Action) {
        let keeps_script = match action {
            Action::View(ViewAction::ToggleOverlay(overlay)) => matches!(overlay, Overlay::Help | Overlay::Beats),
            Action::View(action) => !matches!(action, ViewAction::OpenOverlay(_)),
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
            | Action::OpenForm(FormKind::Page)
            | Action::Submit
            | Action::Dismiss
            | Action::Nothing
            | Action::Request(_) => true,
            _ => false,
        };
        // A beat's walk can be scrubbed like any replay.
        let keeps_walk = matches!(action, Action::SetMode(Mode::Watch) | Action::Watch(WatchAction::Transport(_)));
        if !keeps_script && self.presenting.leave_script() && !keeps_walk {
            self.watch.stop_replay();
        }
    }
}

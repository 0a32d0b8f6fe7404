//! Routes each action to its part, and holds the rules that span parts.

mod documents;
mod jobs;
mod my_boards;
mod pointing;
mod scene;
mod settings;
mod talk;

use super::{
    Action, Arrival, Edit, Effect, Form, FormKind, Introduction, LevelCard, Mode, Notice, Overlay, Play, Sharing, Sort,
    Stage, TalkAction, Transport, View, ViewAction, WatchAction,
};
use crate::puzzle::Board;

impl Stage {
    /// Changes the stage, and says what is left for the app to do.
    pub fn apply(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let action = action.into();
        self.leave_script_for(&action);
        let eases = matches!(action, Action::Tick(_) | Action::Talk(TalkAction::Point(_)) | Action::Speaker(_));
        let effect = self.route(action);
        self.follow_view();
        self.settle_beat();
        self.follow_aim();
        if self.mode == Mode::Play {
            self.game.follow(self.watch.solution());
        }
        // An audience should not see a question.
        if self.beat().is_none() {
            self.view.show_waiting();
        }
        self.read_wanted_cards();
        self.keep_latest_win_in_view(eases);
        effect
    }

    fn route(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Document(action) => return self.apply_to_documents(action),
            Action::Watch(action) => self.apply_to_watch(action),
            Action::Play(play) => self.play(play),
            Action::Edit(edit) => self.edit(edit),
            Action::View(action) => self.apply_to_view(action),
            Action::Camera(action) => self.move_camera(action),
            Action::Talk(action) => self.apply_to_talk(action),
            Action::Speaker(action) => self.presenting.tell_speaker(action),
            Action::Job(action) => return self.apply_to_jobs(action),

            Action::Host(action) => {
                let was_reduced = self.host.reduces_motion();
                self.host.apply(action);
                if !was_reduced && self.beat().is_none() {
                    self.hold_still_if_asked();
                }
            }
            Action::Tick(seconds) => self.tick(seconds),
            Action::Show(scene) => self.show_scene(*scene),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetView(view) => {
                self.watch.set_searches(&self.watch.searches()[..1]);
                self.set_view(view);
            }
            Action::Compare => {
                self.watch.set_searches(&self.watch.worth_comparing());
                self.watch.clear_focus();
                self.set_view(View::Maze);
            }
            Action::ToggleView => {
                self.set_view(if self.view_on_show() == View::Maze { View::Layers } else { View::Maze })
            }
            Action::TogglePanels => self.toggle_panels(),
            Action::SelectBy(by) => self.select_by(by),
            Action::Activate => self.activate(),
            Action::ToggleInspection => self.toggle_inspection(),
            Action::MoveCursor(step) => self.move_cursor(step),
            Action::AskWhyNot => {
                let board = self.watch.focus().selected().unwrap_or(Board::EMPTY);
                self.view.open(Overlay::why_not(self.maze(), board));
            }
            Action::AskForMyBoards => self.ask_for_my_boards(),
            Action::AimAt(rules) => {
                self.set_mode(Mode::Edit);
                self.watch.choose_mistake(rules);
            }
            Action::Recall => self.recall(),
            Action::Greet(arrival) => self.greet(arrival),
            Action::Introduce => {
                self.view.open(Overlay::Introduction(Introduction::new(false, self.host.reduces_motion())))
            }
            Action::NextLevel => {
                return self.next_level().map(LevelCard::opening).and_then(|action| self.apply(action));
            }
            Action::WatchTheSearch => {
                self.set_mode(Mode::Watch);
                if !self.timeline().is_playing {
                    self.control(Transport::Toggle);
                }
            }
            Action::Share => {
                let plays = self.mode != Mode::Watch || self.beat().is_some();
                let sharing = Sharing { plays, is_challenge: self.view.hides_answer() };
                self.apply_to_view(ViewAction::ToggleOverlay(Overlay::Share(sharing)));
            }
            Action::OpenForm(FormKind::AddBeat) => {
                self.view.open(Overlay::Form(Form::for_beat(self.as_beat(), self.document(), None)))
            }
            Action::AskWhatToPrint => self.view.open(Overlay::Dialog(self.what_to_print())),
            Action::OpenForm(kind) => self.view.open(Overlay::Form(Form::new(kind, self.document()))),
            Action::Submit => return self.view.submit().and_then(|action| self.apply(action)),
            Action::Choose(action) => {
                self.view.close();
                return self.apply(*action);
            }
            Action::Dismiss => self.dismiss(),
            Action::Request(Effect::Quit) => return self.quit(),
            Action::Request(effect) => return Some(effect),
            Action::Nothing => {}
        }
        None
    }

    fn notify(&mut self, notice: Option<Notice>) {
        if notice.is_some() {
            self.view.set_notice(notice);
        }
    }

    fn tick(&mut self, seconds: f32) {
        self.watch.tick(seconds, self.search_runs());
        self.view.tick(seconds);
        self.presenting.tick(seconds, self.watch.lanes());
        let notice = self.watch.news_of_cut();
        self.notify(notice);
        self.jobs.tick(seconds);
        if self.mode == Mode::Play {
            self.game.tick(seconds);
        }
    }

    fn greet(&mut self, arrival: Arrival) {
        if self.host.introduce() {
            let introduction = Introduction::new(true, self.host.reduces_motion());
            self.view.open(match arrival {
                Arrival::WithNoLevel => Overlay::Introduction(introduction),
                Arrival::ByLink => Overlay::Rules(introduction.win().board),
            });
        }
    }

    fn follow_view(&mut self) {
        if self.watch.follow_view(self.view_on_show()) && self.host.reduces_motion() {
            self.control(Transport::Pause);
        }
    }

    /// The editor counts the first mistake among the lanes.
    fn follow_aim(&mut self) {
        let is_editing = self.mode == Mode::Edit && self.beat().is_none();
        self.editor.aim_at(self.watch.mistake().filter(|_| is_editing), self.watch.solution());
        let occupation = self.occupation();
        self.jobs.count(self.editor.aim().filter(|aim| aim.count().is_none()), occupation);
    }

    fn control(&mut self, transport: Transport) {
        let wins_at = self.figures().patterns_with_wins();
        self.watch.control(transport, self.view_on_show().shows_search(), &wins_at);
    }

    fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.watch.reset_focus_and_gallery();
            self.editor.end_stroke();
        }
    }

    fn set_view(&mut self, view: View) {
        self.set_mode(Mode::Watch);
        if self.view.current() == View::Route && view != View::Route {
            self.watch.stop_replay();
        }
        self.view.show(view);
        if self.watch.focus().cell().is_some() {
            self.watch.clear_focus();
        }
    }

    fn toggle_panels(&mut self) {
        self.view.toggle_panels(self.view_on_show(), self.is_large());
        // A selected layer's maze has the gallery's place.
        if self.shows_layers() && self.watch.focus().layer().is_some() {
            self.watch.clear_focus();
        }
    }

    fn apply_to_watch(&mut self, action: WatchAction) {
        if action.needs_watch_mode() {
            self.set_mode(Mode::Watch);
        }
        match action {
            WatchAction::Transport(transport) => return self.control(transport),
            WatchAction::Inspect(_) => self.view.show(View::Maze),
            WatchAction::Select(_) if self.view_on_show() == View::FastCount => self.view.show(View::Route),
            _ if action.needs_watch_mode() && !self.shows_search() => self.set_view(View::Maze),
            _ => {}
        }
        let selects = matches!(action, WatchAction::Select(_));
        let notice = self.watch.apply(action, self.lead().rules(), self.shows_search());
        self.notify(notice);
        if selects {
            self.explain_invented();
        }
    }

    fn play(&mut self, play: Play) {
        self.set_mode(Mode::Play);
        self.watch.resume_following();
        self.game.follow(self.watch.solution());
        let notice = self.game.apply(play);
        self.notify(notice);
        self.bring_cell_into_view(self.game.state().cell);
    }

    fn edit(&mut self, edit: Edit) {
        self.set_mode(Mode::Edit);
        // It may be the one that says that the file has changed.
        if edit == Edit::Revert {
            self.view.set_notice(None);
        }
        let open = self.document().id();
        let notice = self.editor.apply(edit, &mut self.documents, self.watch.solution());
        self.follow_document(open);
        self.notify(notice);
    }

    fn apply_to_view(&mut self, action: ViewAction) {
        let lists = [Overlay::Levels, Overlay::Beats];
        let was_open = lists.each_ref().map(|list| self.view.overlay() == Some(list));
        self.change_view(action);
        // A list opens on what is on show.
        match (self.view.overlay(), was_open) {
            (Some(Overlay::Levels), [false, _]) => {
                let card = self.cards().iter().position(|card| card.origin == *self.document().origin());
                self.view.highlight(card.unwrap_or(0));
            }
            (Some(Overlay::Beats), [_, false]) => {
                self.view.highlight(self.presenting.place().map_or(0, |place| place.beat))
            }
            _ => {}
        }
    }

    fn dismiss(&mut self) {
        if self.presenting.stop_typing() || self.view.dismiss() || self.beat().is_some() {
            return;
        }
        if let Some(job) = self.jobs.on_show().filter(|job| job.request.can_be_cancelled()) {
            self.jobs.cancel(job.id);
        } else {
            self.view.set_notice(None);
            if self.view_on_show() != View::Route {
                self.watch.clear_focus();
            }
            self.game.hide_hint();
            self.editor.end_stroke();
        }
    }

    fn keep_latest_win_in_view(&mut self, eases: bool) {
        let gallery = self.watch.gallery();
        let found = match self.mode {
            _ if gallery.sort != Sort::Discovery
                || gallery.filter.is_some()
                || self.figures().my_boards().is_some() =>
            {
                0
            }
            Mode::Watch if self.view.current() == View::Route => 0,
            Mode::Watch if self.view.current() == View::FastCount => self.figures().tally().found.unwrap_or(0),
            Mode::Watch => self.watch.lead().trace().wins_until(self.watch.playback().glimpse.position),
            Mode::Play => self.game.found().len(),
            Mode::Edit => 0,
        };
        self.watch.follow_win(found.saturating_sub(1), eases);
    }
}

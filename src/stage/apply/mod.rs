//! Routes each action to the parts of the stage that it changes. No code outside this folder changes a `Stage`.

mod beat_edits;
mod direction;
mod documents;
mod guess;
mod jobs;
mod my_boards;
mod pointing;
mod progress;
mod results;
mod rules;
mod scene;
mod sets;
mod settings;
mod sharing;
mod story;
mod talk;

use super::{
    Action, DisplayAction, Edit, Effect, Form, FormKind, Introduction, LevelCard, Mode, Notice, Overlay, Play, Stage,
    TalkAction, Transport, View, WatchAction,
};
use crate::{
    puzzle::Board,
    stage::{Focus, NewBeat, Playing, jobs::which_pdf},
};

impl Stage {
    /// Applies `action` to the app's state. Returns any side effect that the caller must perform, such as quitting.
    pub fn apply(&mut self, action: impl Into<Action>) -> Option<Effect> {
        let action = action.into();
        if action.is_deliberate() {
            self.display.drop_read_notice();
        }
        self.leave_script_for(&action);
        self.interrupt_story_for(&action);
        let eases = matches!(action, Action::Tick(_) | Action::Talk(TalkAction::Point(_)) | Action::Speaker(_));
        let effect = self.route(action);
        self.keep_rules(eases);
        effect
    }

    /// Passes `action` to the code that handles it, and returns any side effect that the caller must perform.
    fn route(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Document(action) => return self.apply_to_documents(action),
            Action::Watch(action) => self.apply_to_watch(action),
            Action::Story(action) => self.apply_to_story(action),
            Action::Play(play) => self.play(play),
            Action::Edit(edit) => self.edit(edit),
            Action::Display(action) => self.apply_to_display(action),
            Action::Camera(action) => self.move_camera(action),
            Action::Direct(action) => self.direct(action),
            Action::Talk(TalkAction::Edit(command)) => self.edit_beats(command),
            Action::Talk(action) => self.apply_to_talk(action),
            Action::Speaker(action) => self.presenting.tell_speaker(action),
            Action::Set(action) => self.apply_to_sets(action),
            Action::Progress(action) => self.apply_to_progress(action),
            Action::Job(action) => return self.apply_to_jobs(action),

            Action::Host(action) => {
                let was_reduced = self.host.reduces_motion();
                self.host.apply(action);
                if !was_reduced && self.beat().is_none() {
                    self.pause_if_motion_is_reduced();
                }
            }
            Action::Tick(seconds) => self.tick(seconds),
            Action::Show(scene) => self.open_scene(*scene),
            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetView(view) => self.switch_to_view(view),
            Action::Compare => {
                self.watch.begin_comparing();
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
                self.display.open(Overlay::why_not(self.maze(), board));
            }
            Action::AskForMyBoards => self.ask_for_my_boards(),
            Action::ChooseMistakeToCatch(rules) => {
                self.set_mode(Mode::Edit);
                self.watch.choose_mistake(rules);
            }
            Action::Recall => self.recall(),
            Action::Greet(arrival) => self.greet(arrival),
            Action::Introduce => {
                self.display.open(Overlay::Introduction(Introduction::new(self.host.reduces_motion())))
            }
            Action::NextLevel if !self.may_go_on() => {}
            Action::NextLevel if self.open_set().is_some() => self.go_on_in_set(),
            Action::NextLevel => return self.next_card().map(LevelCard::opening).and_then(|action| self.apply(action)),
            Action::WatchTheSearch => {
                self.set_mode(Mode::Watch);
                self.follow_view();
                self.follow_story();
                // With reduced motion a story waits for its button, and that would skip its first caption.
                let waits = self.host.reduces_motion() && self.moment().is_some();
                if !self.timeline().is_playing && !waits {
                    self.control(Transport::Toggle);
                }
            }
            Action::Share => self.toggle_share(),
            Action::HandOut(sharing, form) => self.hand_out(sharing, form),
            Action::OpenForm(FormKind::NameSet) => {
                self.display.open(Overlay::Form(Form::for_set(&self.own_set(), self.documents.open())))
            }
            Action::OpenForm(FormKind::AddBeat) => {
                // The picture stands still, so that the author can go on from the beat that has been added.
                if self.beat().is_none() {
                    self.control(Transport::Pause);
                }
                self.display.open(Overlay::Form(Form::for_beat(NewBeat::on(self), self.document(), None)))
            }
            Action::AskWhichPdf => self.display.open(Overlay::Dialog(which_pdf(self))),
            Action::OpenForm(kind) => self.display.open(Overlay::Form(Form::new(kind, self.document()))),
            Action::Submit => return self.display.submit().and_then(|action| self.apply(action)),
            Action::Choose(action) => {
                self.display.close();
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
            self.display.set_notice(notice);
        }
    }

    fn tick(&mut self, seconds: f32) {
        if self.story_runs() {
            self.guide.tick(seconds);
        }
        self.watch.tick(seconds, self.search_runs());
        let was_comparing = self.watch.awaits_first_wrong_step();
        let notice = self.watch.go_to_awaited_first_wrong_step();
        // The notice that says that the searches are being compared is no longer true.
        if was_comparing && !self.watch.awaits_first_wrong_step() {
            self.display.set_notice(None);
        }
        self.notify(notice);
        self.display.tick(seconds);
        self.directing.tick(seconds);
        self.presenting.tick(seconds, self.watch.lanes());
        let notice = self.watch.take_out_of_memory_notice();
        self.notify(notice);
        self.jobs.tick(seconds);
        if self.mode == Mode::Play {
            self.game.tick(seconds);
        }
    }

    /// Sends a playback control, such as pause or seek, to whatever is playing.
    fn control(&mut self, transport: Transport) {
        if self.moment().is_some() {
            return self.control_story(transport);
        }
        let marks = self.results().steps_with_wins();
        self.watch.control(transport, &marks);
    }

    fn set_mode(&mut self, mode: Mode) {
        if std::mem::replace(&mut self.mode, mode) != mode {
            self.watch.reset_focus_and_gallery();
            self.editor.end_stroke();
        }
    }

    /// Switches to `view` and stops comparing searches side by side. The menu of views and its keyboard shortcuts use
    /// this.
    fn switch_to_view(&mut self, view: View) {
        let selected = self.watch.focus().selected();
        self.watch.stop_comparing();
        self.set_view(view);
        // Changing mode or dropping lanes clears the selection, but this view needs it to know which board to lead to.
        if let Some(board) = selected
            && view.leads_to_board()
            && self.watch.focus().selected().is_none()
        {
            self.watch.play(Focus::Route { board, route: None }, Playing::Search);
        }
    }

    /// Switches to Watch mode and shows `view`, keeping any searches that are being compared. It also deselects any
    /// inspected maze cell.
    fn set_view(&mut self, view: View) {
        self.set_mode(Mode::Watch);
        self.show_view(view);
        if self.watch.focus().cell().is_some() {
            self.watch.clear_focus();
        }
        self.leave_story_unless_it_shows(view);
    }

    /// Changes the view, but not the mode (Watch, Play or Edit). If the old view had its own animation in place of the
    /// search's playback, that animation stops.
    fn show_view(&mut self, view: View) {
        if view != self.display.view() && !self.display.view().shows_search() {
            self.watch.return_to_search();
        }
        self.display.show(view);
    }

    fn toggle_panels(&mut self) {
        if let Some(group) = self.view_on_show().model().side_panels(self) {
            self.display.toggle_panels(group);
        }
        // A selected layer is drawn where the gallery goes, so the layer is deselected to make room.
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
            WatchAction::Inspect(_) => self.show_view(View::Maze),
            WatchAction::Select(_) if !self.view_on_show().shows_search() => self.show_view(View::Route),
            WatchAction::SeekFirstWrongStep | WatchAction::SeekFirstWrongStepOf(_)
                if self.watch.mistake().is_some() =>
            {
                // The wrong step is an event of the search, so the search has to be on show.
                self.set_mode(Mode::Watch);
                if !self.shows_search() {
                    self.set_view(View::Maze);
                }
            }
            _ if action.needs_watch_mode() && !self.shows_search() => self.set_view(View::Maze),
            _ => {}
        }
        let selects = matches!(action, WatchAction::Select(_));
        let notice = self.watch.apply(action, self.primary_lane().rules());
        self.notify(notice);
        if selects {
            self.explain_invented();
        }
    }

    fn play(&mut self, play: Play) {
        self.set_mode(Mode::Play);
        self.watch.resume_following();
        self.prepare_game();
        let notice = self.game.apply(play);
        self.notify(notice);
        self.bring_cell_into_view(self.game.state().cell);
    }

    fn edit(&mut self, edit: Edit) {
        self.set_mode(Mode::Edit);
        self.watch.stop_replay();
        // The notice may be the one that says that the file has changed, which reverting settles.
        if edit == Edit::Revert {
            self.display.set_notice(None);
        }
        let open = self.document().id();
        let notice = self.editor.apply(edit, &mut self.documents, self.watch.solution());
        self.sync_with_document(open);
        self.notify(notice);
    }

    fn apply_to_display(&mut self, mut action: DisplayAction) {
        // While a set is open, the picker begins with its levels alone.
        if action == DisplayAction::ToggleOverlay(Overlay::Levels)
            && self.open_set().is_some()
            && self.display.overlay() != Some(&Overlay::Levels)
        {
            action = DisplayAction::ToggleOverlay(Overlay::SetLevels);
        }
        let before = self.display.overlay().map(std::mem::discriminant);
        let (toggles_answer, edits_guess) =
            (action == DisplayAction::ToggleAnswer, matches!(action, DisplayAction::EditGuess(_)));
        if toggles_answer && self.display.keeps_answer_hidden() {
            self.record_reveal();
        }
        self.change_display(action);
        if edits_guess {
            self.record_guess();
        }
        // Hiding the answer also hides a board that was selected without having been found.
        if toggles_answer && self.watch.focus().selected().is_some_and(|board| !self.results().may_show_win(board)) {
            self.watch.clear_focus();
        }
        // A list that has just opened highlights the current level or beat.
        match self.display.overlay().filter(|&overlay| Some(std::mem::discriminant(overlay)) != before) {
            Some(Overlay::SetLevels) => self.display.highlight(self.open_set().map_or(0, |open| open.index)),
            Some(Overlay::Levels) => {
                let card = self.cards().iter().position(|card| card.origin == *self.document().origin());
                self.display.highlight(card.unwrap_or(0));
            }
            Some(Overlay::Beats) => {
                self.presenting.editing_mut().is_on = false;
                self.display.highlight(self.presenting.place().map_or(0, |place| place.beat))
            }
            _ => {}
        }
    }

    /// Dismisses the first of these that exists: typed input, a menu or dialog, the spotlight, a background job, or the
    /// message and the selection. While a presentation's slide is showing, only the first two are dismissed.
    fn dismiss(&mut self) {
        if self.presenting.stop_typing() || self.display.dismiss() || self.beat().is_some() {
            return;
        } else if self.directing.dismiss() {
            return self.display.set_notice(None);
        }
        if let Some(job) = self.jobs.on_show().filter(|job| job.request.can_be_cancelled()) {
            self.jobs.cancel(job.id);
        } else {
            self.display.set_notice(None);
            if self.view_on_show().shows_search() {
                self.watch.clear_focus();
            }
            self.game.hide_hint();
            self.editor.end_stroke();
        }
    }
}

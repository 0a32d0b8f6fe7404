//! The invariants between the stage's parts, which are restored after every action.
//!
//! Many different actions can break each of them, so they are restored here and no action has to remember them.
//! Anything that can be worked out when it is read, such as the caption or the panels on show, is not stored and needs
//! no invariant.

use crate::stage::{JobRequest, Mode, Overlay, Sort, Stage, Start, Transport};

impl Stage {
    /// Restores every invariant between the parts of the app's state. If `eases` is true, the gallery of winning boards
    /// may scroll smoothly to its new position. Otherwise it jumps there.
    pub(super) fn keep_rules(&mut self, eases: bool) {
        // These change what is on show. The story needs the view's own steps, and the answer waits for the story.
        self.follow_view();
        self.follow_story();
        self.reveal_answer_when_due();
        self.go_to_beats_event();
        self.keep_game_on_open_maze();
        self.keep_progress();
        self.ask_waiting_question();
        // These three only follow what is on show, so they come last.
        self.aim_beats_cameras();
        self.request_background_jobs();
        self.keep_latest_win_in_view(eases);
    }

    /// Switches playback to the animation that the current view shows, so that the playback controls never act on a
    /// hidden one.
    pub(super) fn follow_view(&mut self) {
        let Some(steps) = self.view_on_show().steps() else {
            if self.watch.replay().is_none() {
                self.watch.return_to_search();
            }
            return;
        };
        if let Some(Start { focus, playing, notice }) = steps.start(self) {
            self.watch.play(focus, playing);
            self.notify(notice);
            if self.host.reduces_motion() {
                self.control(Transport::Pause);
            }
        }
    }

    /// Restarts the game if Play mode is showing a different maze from the game's. Other modes leave the game alone, so
    /// that an edit which is undone does not lose the boards that were found.
    fn keep_game_on_open_maze(&mut self) {
        if self.mode == Mode::Play {
            self.prepare_game();
        }
    }

    /// Opens the next queued dialog once no other dialog or form is open. It waits while a presentation's slide is
    /// showing, so that the audience does not see it.
    fn ask_waiting_question(&mut self) {
        if self.beat().is_none() {
            self.display.show_waiting();
        }
    }

    /// Starts the two kinds of job that the user does not ask for: counting the winning boards that a deliberately
    /// buggy search finds in the edited maze, and reading the levels that the picker or Play mode is about to offer.
    fn request_background_jobs(&mut self) {
        let mistake = if self.mode == Mode::Edit && self.beat().is_none() { self.watch.mistake() } else { None };
        self.editor.count_mistake(mistake, self.watch.solution());
        let user_context = self.user_context();
        self.jobs.count(self.editor.mistake_counter().filter(|counter| counter.count().is_none()), user_context);

        let unread = match (self.display.overlay(), self.mode) {
            _ if self.jobs.is_reading_cards() => return,
            (Some(Overlay::Levels | Overlay::Picking), _) => self.documents.unread_near(self.display.highlighted()),
            (_, Mode::Play) => self.documents.unread_next(),
            _ => return,
        };
        if !unread.is_empty() {
            self.start(JobRequest::ReadCards(unread));
        }
    }

    /// Scrolls the gallery to the latest winning board, so that the viewer sees it arrive. The scroll position is
    /// stored, and not derived, because it is animated.
    fn keep_latest_win_in_view(&mut self, eases: bool) {
        let (gallery, results) = (self.watch.gallery(), self.results());
        let is_in_order_found = gallery.sort == Sort::Discovery
            && gallery.filter.is_none()
            && results.my_boards().is_none()
            && !results.lists_all();
        if is_in_order_found && let Some(moment) = self.primary_lane().moment() {
            return self.watch.follow_with_scroll(self.primary_lane().gallery_scroll(moment));
        }
        let found = match self.mode {
            _ if !is_in_order_found => 0,
            // A large level's boards would go by too fast to see.
            _ if self.moment().is_some() && self.is_large() => 0,
            Mode::Play => self.game.found().len(),
            _ if self.shows_search() => {
                self.watch.primary_lane().trace().wins_until(self.watch.playback().drawn_cursor.position)
            }
            _ => results.tally().found.unwrap_or(0),
        };
        self.watch.scroll_to_win(found.saturating_sub(1), eases && self.moment().is_none());
    }
}

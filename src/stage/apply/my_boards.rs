//! The "My boards" feature, which checks the boards that the user's own program found against the true answer.

use std::sync::Arc;

use crate::stage::{Action, Choice, Dialog, JobRequest, Mode, MyBoards, Notice, Overlay, Stage, View, WatchAction};

impl Stage {
    pub(super) fn ask_for_my_boards(&mut self) {
        let body = "Have your program print the winning boards that it finds in this maze, one a line or drawn 3×3. \
                    The gallery then marks those that it misses, and those that it invents.";
        let mut choices =
            vec![Choice::new("Paste them", JobRequest::Paste), Choice::new("Open a file…", JobRequest::AskWhatToOpen)];
        if self.watch.my_boards().is_some() {
            choices.push(Choice::new("Put these away", WatchAction::SetMyBoards(None)));
        }
        choices.push(Choice::new("Cancel", Action::Nothing));
        self.display.open(Overlay::Dialog(Dialog { title: "My boards".to_owned(), body: body.to_owned(), choices }));
    }

    /// Switches to the maze view, and compares `mine`, the winning boards that the user's own program found, with the
    /// correct ones. If the puzzle's answer is hidden, it stays hidden.
    pub(super) fn show_my_boards(&mut self, mine: Arc<MyBoards>) {
        self.display.make_way();
        self.display.set_problem(None);
        self.apply(Action::SetMode(Mode::Watch));
        self.watch.set_searches(&self.watch.searches_without_mistakes()[..1]);
        self.watch.set_fast_count_lane(None);
        self.watch.clear_focus();
        self.set_view(View::Maze);
        self.apply(WatchAction::SetMyBoards(Some(mine)));
        let hidden = Notice::info("Your boards will be marked once the answer is revealed.");
        self.notify(self.display.hides_answer().then_some(hidden));
    }

    /// Opens the "Why not this board?" dialog if the selected board is one that the user's own program reported, but is
    /// not a winning board of this maze.
    pub(super) fn explain_invented(&mut self) {
        let is_invented = |board: &_| self.watch.solution().wins.binary_search(board).is_err();
        if let Some(board) = self.results().my_boards().and(self.watch.focus().selected()).filter(is_invented) {
            self.watch.stop_replay();
            self.display.set_notice(None);
            self.display.open(Overlay::why_not(self.maze(), board));
        }
    }
}

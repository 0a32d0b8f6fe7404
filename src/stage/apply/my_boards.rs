//! Marking the boards that someone's program has found.

use std::sync::Arc;

use crate::stage::{Action, Choice, Dialog, JobRequest, Mode, MyBoards, Notice, Overlay, Stage, View, WatchAction};

impl Stage {
    pub(super) fn ask_for_my_boards(&mut self) {
        let body = "Have your program print the winning boards that it finds in this maze, one a line or drawn 3×3. \
                    The gallery then marks those that it misses, and those that it invents.";
        let mut choices =
            vec![Choice::new("Paste them", JobRequest::Paste), Choice::new("Open a file…", JobRequest::AskWhatToOpen)];
        choices.extend(self.watch.my_boards().map(|_| Choice::new("Put these away", WatchAction::SetMyBoards(None))));
        choices.push(Choice::new("Cancel", Action::Nothing));
        self.view.open(Overlay::Dialog(Dialog { title: "My boards".to_owned(), body: body.to_owned(), choices }));
    }

    /// Goes to where the gallery marks them. It does not reveal a hidden answer.
    pub(super) fn show_my_boards(&mut self, mine: Arc<MyBoards>) {
        self.view.make_way();
        self.view.set_problem(None);
        self.apply(Action::SetMode(Mode::Watch));
        self.watch.set_searches(&self.watch.searches_without_mistakes()[..1]);
        self.watch.clear_focus();
        self.set_view(View::Maze);
        self.apply(WatchAction::SetMyBoards(Some(mine)));
        let hidden = Notice::info("Your boards will be marked once the answer is revealed.");
        self.notify(self.view.hides_answer().then_some(hidden));
    }

    /// An invented board has no route to play, so it gets its "why not".
    pub(super) fn explain_invented(&mut self) {
        let is_invented = |board: &_| self.watch.solution().wins.binary_search(board).is_err();
        if let Some(board) = self.figures().my_boards().and(self.watch.focus().selected()).filter(is_invented) {
            self.watch.stop_replay();
            self.view.set_notice(None);
            self.view.open(Overlay::why_not(self.maze(), board));
        }
    }
}

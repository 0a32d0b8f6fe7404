//! Showing a scene sets every part that it speaks of.

use crate::stage::{JobRequest, Notice, Scene, Stage, Subject, TalkAction, Transport, View, WatchAction, lacks_route};

impl Stage {
    pub(super) fn show_scene(&mut self, scene: Scene) {
        self.view.choose_theme(scene.theme.or(self.view.chosen_theme()));
        self.view.make_way();
        let (level, origin) = match scene.subject {
            Subject::Level(level, origin) => (level, origin),
            Subject::Talk(beat) => return self.show_built_in_beat(beat),
        };
        self.apply_to_talk(TalkAction::Leave);
        let open = self.document().id();
        self.documents.show(level, origin);
        let lanes = if scene.view.shows_search() { &scene.searches[..] } else { &scene.searches[..1] };
        self.start_on_document(open, lanes);
        self.set_mode(scene.mode);
        self.view.show(scene.view);
        self.view.hide_answer(scene.hides_answer);
        if let Some(board) = scene.board.filter(|_| self.view_on_show() == View::Route) {
            match lacks_route(self.maze(), board) {
                Some(why) => self.notify(Some(Notice::warning(why))),
                None => self.apply_to_watch(WatchAction::Select(board)),
            }
        }
        self.follow_view();
        if let Some(target) = scene.at {
            self.control(Transport::Pause);
            self.control(Transport::Seek(target));
        }
    }

    fn show_built_in_beat(&mut self, beat: usize) {
        match self.presenting.place().filter(|place| place.talk.file.is_none()) {
            Some(place) => self.begin_talk(place.talk.clone(), beat),
            None => self.start(JobRequest::GiveBuiltInTalk(beat)),
        }
    }
}

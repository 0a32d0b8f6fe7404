//! Applies a scene to the stage, setting every part that the scene describes.

use crate::stage::{
    DocumentId, JobRequest, Notice, Origin, Pace, Recent, Scene, Stage, Subject, TalkAction, Transport, WatchAction,
    why_no_route,
};

impl Stage {
    /// Opens the level or the slide presentation that `scene` names, with the view and the playback position that it
    /// specifies. Links and command-line flags use this.
    pub(super) fn open_scene(&mut self, scene: Scene) {
        self.display.make_way();
        match &scene.subject {
            Subject::Level(level, origin) => {
                self.apply_to_talk(TalkAction::Leave);
                let was_open = self.document().id();
                // A link names no file, so a browser's recent files are what tells a reloaded one from a shared maze.
                let holds_level = |recent: &&Recent| recent.level.as_ref() == Some(level);
                let recent = self.host.settings().recent.iter().find(holds_level);
                let origin = recent.map_or_else(|| origin.clone(), |recent| Origin::File(recent.path.clone()));
                self.documents.show(level.clone(), origin);
                self.show_scene(&scene, was_open);
            }
            Subject::Set(set, index) => {
                self.apply_to_talk(TalkAction::Leave);
                let was_open = self.document().id();
                let hides_answer = self.open_level_of(set.clone(), *index, scene.hides_answer);
                self.show_scene(&Scene { hides_answer, ..scene.clone() }, was_open);
            }
            &Subject::Talk(beat) => {
                self.display.choose_theme(scene.theme.or(self.display.chosen_theme()));
                match self.presenting.place().filter(|place| place.talk.file.is_none()) {
                    Some(place) => self.begin_talk(place.talk.clone(), beat),
                    None => self.start(JobRequest::GiveBuiltInTalk(beat)),
                }
            }
        }
    }

    /// Applies the view, searches, panels and playback position in `scene`, whose level the caller has already opened.
    /// `was_open` is the document that was open before. `Scene::read` does the reverse.
    pub(super) fn show_scene<S>(&mut self, scene: &Scene<S>, was_open: DocumentId) {
        // Naming every field makes the compiler ask for any new one to be shown.
        let Scene {
            subject: _,
            ref searches,
            fast_count_lane,
            view,
            mode,
            board,
            panels,
            at,
            pace,
            theme,
            hides_answer,
            ref direction,
        } = *scene;
        self.guide.choose_pace(pace.unwrap_or(self.guide.usual_pace()));
        self.display.prefer_map(false);
        self.start_on_document(was_open, if view.shows_search() { searches } else { &searches[..1] });
        self.watch.set_fast_count_lane(if view.shows_search() { fast_count_lane } else { None });
        self.set_mode(mode);
        self.show_view(view);
        self.display.choose_panels(panels);
        self.display.choose_theme(theme.or(self.display.chosen_theme()));
        self.display.hide_answer(hides_answer);
        direction.iter().for_each(|direction| self.directing.show(direction));
        if let Some(board) = board
            && self.view_on_show().leads_to_board()
        {
            match why_no_route(self.maze(), board) {
                Some(why) => self.notify(Some(Notice::warning(why))),
                None => self.apply_to_watch(WatchAction::Select(board)),
            }
        }
        self.follow_view();
        if let Some(target) = at {
            self.control(Transport::Pause);
            self.control(Transport::Seek(target));
            if pace == Some(Pace::Guided) {
                self.guide.pause();
                self.seek_in_story(target);
            } else {
                self.guide.leave();
            }
        }
    }
}

//! Aims the cameras of a talk's beats, and lets an author aim the spotlight and mark a stretch of play.

use crate::{
    solver::Event,
    stage::{
        Aim, CameraKind, Code, DirectAction, Mode, Notice, PanelName, SidePanels, Stage, Target, Transport, View,
        direction::{Played, StretchStart},
        scene::place_in_view,
    },
};

impl Stage {
    pub(super) fn direct(&mut self, action: DirectAction) {
        match action {
            DirectAction::ToggleAiming => {
                self.directing.toggle_aiming();
                self.display.set_notice(None);
                if self.directing.is_aiming() {
                    self.control(Transport::Pause);
                    self.notify(Some(Notice::info("Click cells and panels to light them. Esc ends that.")));
                }
            }
            DirectAction::ToggleLit(lit) => self.directing.toggle_lit(lit),
            DirectAction::MarkStretch => {
                self.set_mode(Mode::Watch);
                self.leave_story();
                self.control(Transport::Pause);
                self.directing.mark_stretch(StretchStart { at: place_in_view(self), played: self.played() });
                self.notify(Some(Notice::info("A stretch of play starts here. Go on to its end, and add the beat.")));
            }
            DirectAction::ShowCode(code) => self.show_code(code),
        }
    }

    /// Chooses what the code panel shows, and brings that panel up.
    fn show_code(&mut self, code: Code) {
        self.leave_story();
        self.switch_to_view(View::Maze);
        self.display.prefer_map(false);
        let (group, is_wanted) =
            if self.is_large() { (SidePanels::Disc, false) } else { (SidePanels::QueueAndCode, true) };
        if self.display.shows(group) != is_wanted {
            self.display.toggle_panels(group);
        }
        self.display.show_detail(PanelName::Code);
        let lacks_model =
            matches!(code, Code::Model(language) if language.solution(self.watch.searches()[0]).is_none());
        self.notify(
            lacks_model
                .then(|| Notice::info("Real code is for depth-first and breadth-first search, with no mistake.")),
        );
        self.directing.show_code(code);
    }

    pub(in crate::stage) fn played(&self) -> Played {
        let view = self.display.view();
        let board = if view.leads_to_board() { self.watch.focus().selected() } else { None };
        (self.watch.searches(), (!view.shows_search()).then_some((view, board)))
    }

    /// Keeps the cameras on what the beat on show aims them at. Bessie moves, and the disc is laid out only once it has
    /// been recorded, so this cannot be done once for the beat.
    pub(super) fn aim_beats_cameras(&mut self) {
        let Some(beat) = self.beat().filter(|_| self.moment().is_none()) else {
            return;
        };
        let direction = beat.scene.direction.as_deref();
        let cameras = [CameraKind::Maze, CameraKind::Layers].map(|kind| {
            let aim = match (direction, kind) {
                (Some(direction), _) if kind == self.camera_in_use() => &direction.camera,
                (Some(direction), CameraKind::Layers) => &direction.disc_camera,
                _ => &Aim::Fit,
            };
            (kind, self.directing.gliding(kind, aim.camera(self, kind)))
        });
        cameras.into_iter().for_each(|(kind, camera)| self.display.set_camera(kind, camera));
    }

    /// Goes on to the single event that the beat on show ends on, once its search has got to the visit before that.
    pub(super) fn go_to_beats_event(&mut self) {
        let (Some(beat), playback) = (self.beat(), self.watch.playback()) else {
            return;
        };
        if beat.events > 0
            && !self.watch.is_under_way()
            && playback.seeking.is_none()
            && playback.cursor.event == Event::Visit
        {
            let event = self.watch.primary_lane().trace().events_from(playback.cursor).nth(beat.events);
            if let Some(cursor) = event {
                self.control(Transport::Seek(Target::Cursor(cursor)));
            }
        }
    }
}

//! The one place where actions are told apart.

use std::{mem, sync::Arc};

use super::{Action, Effect, Lane, Mode, Notice, Overlay, Playback, Solution, Stage, Target, Theme, Transport, View};
use crate::{
    level::Format,
    puzzle::{Maze, Rules},
    solver::{Algorithm, Departure},
};

const TEXT_SCALES: std::ops::RangeInclusive<f32> = 0.75..=1.75;
const TEXT_NOTCH: f32 = 0.125;

impl Stage {
    /// Changes the stage, and says what is left for the app to do.
    pub fn apply(&mut self, action: Action) -> Option<Effect> {
        self.leave_script_for(&action);
        let eases = matches!(action, Action::Tick(_));
        let effect = self.dispatch(action);
        self.follow_latest_win(eases);
        effect
    }

    fn dispatch(&mut self, action: Action) -> Option<Effect> {
        match action {
            Action::Tick(seconds) => self.tick(seconds),
            Action::Transport(transport) => self.transport(transport),
            Action::SetAlgorithm(algorithm) => self.set_algorithm(algorithm),
            Action::NextAlgorithm => {
                let mut later = Algorithm::ALL.into_iter().skip(self.trace().algorithm() as usize + 1);
                self.set_algorithm(later.find(|next| next.runs_under(self.trace().rules())).unwrap_or_default());
            }
            Action::SetRules(rules) => {
                let algorithm = Some(self.trace().algorithm()).filter(|algorithm| algorithm.runs_under(rules));
                self.watch(algorithm.unwrap_or_default(), rules);
            }
            Action::SeekDeparture => self.seek_departure(),

            Action::SetMode(mode) => self.set_mode(mode),
            Action::SetView(view) => self.set_view(view),
            Action::ToggleView => self.set_view(if self.shows_layers() { View::Maze } else { View::Layers }),
            Action::TogglePanels if self.shows_layers() => {
                self.shows_side_gallery ^= true;
                self.layer = None;
            }
            Action::TogglePanels => self.shows_workings ^= true,
            Action::ToggleAnswer => self.hides_answer ^= true,
            Action::SetTheme(theme) => self.theme = theme,
            Action::ToggleTheme => self.theme = if self.theme == Theme::Dark { Theme::Light } else { Theme::Dark },
            Action::ScaleText(notches) => {
                self.text_scale =
                    (self.text_scale + f32::from(notches) * TEXT_NOTCH).clamp(*TEXT_SCALES.start(), *TEXT_SCALES.end());
            }
            Action::SetCamera(view, camera) => self.set_camera(view, camera),
            Action::Zoom(factor) => self.zoom(factor),
            Action::ZoomToFit => self.zoom(0.0),
            Action::Pan(step) => self.pan(step),

            Action::Select(board) => self.select(board),
            Action::SelectBy(by) if self.inspection.is_some() => self.seek_visit_by(by),
            Action::SelectBy(by) => self.select_by(by),
            Action::Activate if self.shows_layers() && self.layer.is_some() => self.view = View::Maze,
            Action::Activate => self.select_by(0),
            Action::ScrollGallery { from, to } => self.gallery.scroll_by_hand(from, to),
            Action::Filter(line) => self.gallery.arrange(line, self.gallery.sort),
            Action::SortBy(sort) => self.gallery.arrange(self.gallery.filter, sort),
            Action::ToggleSort => self.gallery.arrange(self.gallery.filter, self.gallery.sort.other()),

            Action::Inspect(cell) => self.inspect(cell),
            Action::ToggleInspection => self.toggle_inspection(),
            Action::MoveCursor(step) => self.move_cursor(step),
            Action::ScrollVisits { from, to } => self.inspection.as_mut()?.scroll.ease(from, to),
            Action::SeekVisit(position) => self.seek_visit(position),
            Action::ShowLayer(board) => self.show_layer(board),
            Action::AskWhyNot => self.ask(),
            Action::EditWhyNot(inquiry) => self.inquire(inquiry),

            Action::Play(play) => self.play(play),
            Action::Edit(edit) => self.edit(edit),
            Action::Talk(talk) => return self.talk(talk),

            Action::Open(level, origin) => self.open(level, origin),
            Action::SetFolder(folder) => self.folder = folder,
            Action::Reloaded(path, level) => self.reloaded(&path, level),
            Action::Saved(id, path, level) => self.saved(id, path, level),
            Action::Recovered(documents) => self.recovered(documents),
            Action::OpenDraft(id) => self.open_draft(id),
            Action::Discard(ids) => self.drafts.retain(|draft| !ids.contains(&draft.id)),
            Action::Save => {
                let path = self.document.origin.path();
                return Some(
                    path.map_or(Effect::AskWhereToSave, |path| Effect::Save {
                        path: path.to_owned(),
                        confirmed: false,
                    }),
                );
            }
            Action::Copy => return Some(Effect::Copy(self.document.level.write(Format::Text))),

            Action::ToggleOverlay(overlay)
                if self.overlay.as_ref().map(mem::discriminant) == Some(mem::discriminant(&overlay)) =>
            {
                self.overlay = None
            }
            Action::OpenOverlay(overlay) | Action::ToggleOverlay(overlay) => self.open_overlay(overlay),
            Action::OpenForm(kind) => self.open_form(kind),
            Action::Focus(index) => self.focus = index,
            Action::Choose(action) => {
                self.overlay = None;
                return self.apply(*action);
            }
            Action::Type(edit) => self.type_in_form(edit),
            Action::Submit => return self.submit_form(),
            Action::Dismiss => self.dismiss(),
            Action::Notify(notice) => self.notice = Some(notice),
            Action::SetProblem(problem) => self.problem = problem,
            Action::Request(effect) => return Some(effect),
            Action::Nothing => {}
        }
        None
    }

    fn tick(&mut self, seconds: f32) {
        match self.mode {
            Mode::Watch if !self.holds_playback() => self.playback.tick(&self.search, seconds),
            Mode::Play => self.game.tick(seconds),
            Mode::Watch | Mode::Edit => {}
        }
        self.replay = self.replay.take().and_then(|replay| replay.after(seconds));
        self.notice = self.notice.take().and_then(|notice| notice.after(seconds));
        self.gallery.scroll.tick(seconds);
        if let Some(inspection) = &mut self.inspection {
            inspection.scroll.tick(seconds);
        }
    }

    pub(super) fn transport(&mut self, transport: Transport) {
        if !matches!(transport, Transport::Faster | Transport::Slower) {
            self.replay = None;
            self.gallery.follows = true;
            if let Some(inspection) = &mut self.inspection {
                inspection.horizon = None;
            }
        }
        self.playback.apply(&self.search, transport);
    }

    fn set_algorithm(&mut self, algorithm: Algorithm) {
        let rules = self.trace().rules();
        if algorithm.runs_under(rules) {
            self.watch(algorithm, rules);
        } else {
            self.notice = Some(Notice::info("The flood needs the correct rules, so the mistake is off."));
            self.watch(algorithm, Rules::Correct);
        }
    }

    /// Plays a search of the same maze from its start.
    pub(super) fn watch(&mut self, algorithm: Algorithm, rules: Rules) {
        self.set_mode(Mode::Watch);
        if (algorithm, rules) != (self.trace().algorithm(), self.trace().rules()) {
            let solution = self.search.solution.clone();
            let chosen_speed = self.playback.chosen_speed();
            self.set_search(Arc::new(Lane::new(solution, algorithm, rules)));
            self.playback.keep_speed(chosen_speed);
        }
    }

    /// Starts a search afresh, and drops all that pointed into the last one.
    pub(super) fn set_search(&mut self, search: Arc<Lane>) {
        self.playback = Playback::new(&search);
        self.search = search;
        self.replay = None;
        self.layer = None;
        self.inspection = None;
        self.gallery.deselect();
        self.gallery.follows = true;
    }

    /// Shows another maze, with the same search and rules.
    pub(super) fn set_maze(&mut self, maze: &Maze) {
        if maze != self.maze() {
            let solution = Arc::new(Solution::new(maze));
            self.editor.keep_cursor_in(maze);
            self.layers_camera = Default::default();
            self.set_search(Arc::new(Lane::new(solution, self.trace().algorithm(), self.trace().rules())));
            self.follow_maze_in_game();
        }
    }

    pub(super) fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.mode = mode;
            self.replay = None;
            self.layer = None;
            self.inspection = None;
            self.gallery = Default::default();
            self.editor.end_stroke();
            self.follow_maze_in_game();
        }
    }

    fn set_view(&mut self, view: View) {
        self.set_mode(Mode::Watch);
        self.view = view;
        self.inspection = None;
    }

    fn seek_departure(&mut self) {
        let notice = match self.search.departure() {
            _ if !self.rules().is_mistake() => "Choose a mistake first.",
            None => "Still comparing the two searches. Try again in a moment.",
            Some(Departure::Never) => "On this maze the mistake never departs from the right search.",
            Some(Departure::At(cursor)) => {
                self.transport(Transport::Pause);
                return self.transport(Transport::Seek(Target::Cursor(cursor)));
            }
        };
        self.notice = Some(Notice::info(notice));
    }

    pub(super) fn open_overlay(&mut self, overlay: Overlay) {
        self.focus = match overlay {
            Overlay::Levels => self.shelf().iter().position(|item| item.origin == self.document.origin).unwrap_or(0),
            _ => 0,
        };
        self.overlay = Some(overlay);
    }

    fn dismiss(&mut self) {
        if self.overlay.take().is_some() || self.problem.take().is_some() || self.cue().is_some() {
            return;
        }
        self.notice = None;
        self.replay = None;
        self.layer = None;
        self.inspection = None;
        self.gallery.deselect();
        self.game.hint = None;
        self.editor.typed.clear();
    }
}

//! How the stage is shown: the view and its cameras, the theme, the text size, the panels and the overlays.

mod camera;
mod form;
mod introduction;
mod overlay;
mod panels;
mod why_not;

use std::{collections::VecDeque, mem};

pub use {
    camera::{Camera, CameraAction},
    form::{Form, FormKind, TextEdit, TextField},
    introduction::{Arrival, Introduction},
    overlay::{Choice, Dialog, Notice, Overlay},
    panels::{Panel, Panels},
    why_not::WhyNotEdit,
};

use super::{Action, Sharing};
use crate::puzzle::Maze;

/// In notches.
const TEXT_SIZES: (i8, i8) = (-2, 6);
const TEXT_NOTCH: f32 = 0.125;
/// How long a sheet takes to slide up.
const OPENING_SECONDS: f32 = 0.18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
pub enum View {
    #[default]
    Maze,
    Layers,
    Route,
    FastCount,
}

impl View {
    /// Whether it is of the lanes, and so can show several.
    pub fn shows_search(self) -> bool {
        matches!(self, Self::Maze | Self::Layers)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ViewAction {
    ToggleAnswer,
    ToggleHeat,
    SetTheme(Theme),
    /// The one to use unless another has been chosen.
    SetSystemTheme(Theme),
    ToggleTheme,
    /// Changes the text size by this many notches.
    ScaleText(i8),
    /// The one of the queue, the code and the summary that a small screen shows.
    SetDetail(Option<Panel>),
    OpenOverlay(Overlay),
    /// Closes the overlay if it is of this kind, and otherwise opens it.
    ToggleOverlay(Overlay),
    Highlight(usize),
    Type(TextEdit),
    EditWhyNot(WhyNotEdit),
    SetSharing(Sharing),
    Notify(Notice),
    SetProblem(Option<String>),
}

#[derive(Clone)]
pub struct ViewState {
    current: View,
    maze_camera: Camera,
    layers_camera: Camera,
    shows_queue_and_code: bool,
    /// On a large level, in their place.
    shows_disc: bool,
    prefers_heat: bool,
    shows_gallery_beside_layers: bool,
    detail: Option<Panel>,
    hides_answer: bool,
    /// With none, it is the system's.
    chosen_theme: Option<Theme>,
    system_theme: Theme,
    text_size: i8,
    overlay: Option<Overlay>,
    /// How far it has opened, from 0 to 1.
    opening: f32,
    /// The overlay to return to from that one.
    beneath: Option<Overlay>,
    /// Questions and forms whose turn has not come, the next one first.
    waiting: VecDeque<Overlay>,
    highlighted: usize,
    notice: Option<Notice>,
    problem: Option<String>,
}

impl Default for ViewState {
    fn default() -> Self {
        Self {
            current: View::default(),
            maze_camera: Camera::default(),
            layers_camera: Camera::default(),
            shows_queue_and_code: true,
            shows_disc: true,
            prefers_heat: false,
            shows_gallery_beside_layers: false,
            detail: None,
            hides_answer: false,
            chosen_theme: None,
            system_theme: Theme::default(),
            text_size: 0,
            overlay: None,
            opening: 1.0,
            beneath: None,
            waiting: VecDeque::new(),
            highlighted: 0,
            notice: None,
            problem: None,
        }
    }
}

impl ViewState {
    pub fn current(&self) -> View {
        self.current
    }

    pub fn camera(&self, view: View) -> Camera {
        match view {
            View::Layers => self.layers_camera,
            _ => self.maze_camera,
        }
    }

    pub fn theme(&self) -> Theme {
        self.chosen_theme.unwrap_or(self.system_theme)
    }

    pub(super) fn chosen_theme(&self) -> Option<Theme> {
        self.chosen_theme
    }

    pub(super) fn choose_theme(&mut self, theme: Option<Theme>) {
        self.chosen_theme = theme;
    }

    pub fn text_scale(&self) -> f32 {
        1.0 + f32::from(self.text_size) * TEXT_NOTCH
    }

    pub(super) fn text_size(&self) -> i8 {
        self.text_size
    }

    pub(super) fn set_text_size(&mut self, notches: i8) {
        self.text_size = notches.clamp(TEXT_SIZES.0, TEXT_SIZES.1);
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub(super) fn prefers_heat(&self) -> bool {
        self.prefers_heat
    }

    pub fn opening(&self) -> f32 {
        self.opening
    }

    pub fn detail(&self) -> Option<Panel> {
        self.detail
    }

    /// The overlay's choice, field or square that the arrow keys have come to.
    pub fn highlighted(&self) -> usize {
        self.highlighted
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Why a file could not be read. It stays until it is mended or dismissed.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub(super) fn hides_answer(&self) -> bool {
        self.hides_answer
    }

    /// The open form, and those that are waiting.
    pub(super) fn forms(&self) -> impl Iterator<Item = &Form> {
        self.overlay.iter().chain(&self.waiting).filter_map(|overlay| match overlay {
            Overlay::Form(form) => Some(form),
            _ => None,
        })
    }

    /// Those of Watch.
    pub(super) fn panels(&self, has_summary: bool, is_large: bool) -> Panels {
        use Panel::{Board, Code, Disc, Gallery, Maze, Patterns, Queue, Summary, Timeline};
        Panels::of(match self.current {
            View::FastCount => &[Maze, Patterns, Code, Gallery, Timeline],
            View::Layers | View::Route if self.shows_gallery_beside_layers => &[Maze, Gallery, Timeline],
            View::Layers | View::Route => &[Maze, Timeline],
            View::Maze if is_large && self.shows_disc && has_summary => &[Maze, Disc, Summary, Gallery, Timeline],
            View::Maze if is_large && self.shows_disc => &[Maze, Disc, Board, Gallery, Timeline],
            View::Maze if !self.shows_queue_and_code && !is_large => &[Maze, Board, Gallery, Timeline],
            View::Maze if has_summary => &[Maze, Board, Summary, Gallery, Timeline],
            View::Maze => &[Maze, Board, Queue, Code, Gallery, Timeline],
        })
    }

    pub(super) fn is_moving(&self) -> bool {
        self.notice.is_some()
            || self.opening < 1.0
            || matches!(&self.overlay, Some(Overlay::Introduction(introduction)) if introduction.is_moving())
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.opening = (self.opening + seconds / OPENING_SECONDS).min(1.0);
        self.notice = self.notice.take().and_then(|notice| notice.after(seconds));
        if let Some(Overlay::Introduction(introduction)) = &mut self.overlay
            && introduction.tick(seconds)
        {
            self.close();
        }
    }

    pub(super) fn apply(&mut self, action: ViewAction, maze: &Maze) {
        match action {
            ViewAction::ToggleAnswer => self.hides_answer ^= true,
            ViewAction::ToggleHeat => self.prefers_heat ^= true,
            ViewAction::SetTheme(theme) => self.chosen_theme = Some(theme),
            ViewAction::SetSystemTheme(theme) => self.system_theme = theme,
            ViewAction::ToggleTheme => {
                let other = if self.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
                self.chosen_theme = Some(other).filter(|&theme| theme != self.system_theme);
            }
            ViewAction::ScaleText(notches) => self.set_text_size(self.text_size.saturating_add(notches)),
            ViewAction::ToggleOverlay(overlay)
                if self.overlay().map(mem::discriminant) == Some(mem::discriminant(&overlay)) =>
            {
                self.close()
            }
            ViewAction::OpenOverlay(overlay) | ViewAction::ToggleOverlay(overlay) => self.open(overlay),
            ViewAction::Highlight(index) => {
                // Someone who is choosing should not be hurried.
                if let Some(Overlay::Introduction(introduction)) = &mut self.overlay {
                    introduction.stay();
                }
                self.highlight(index);
            }
            ViewAction::Type(edit) => {
                if let Some(Overlay::Form(form)) = &mut self.overlay {
                    form.type_in(self.highlighted, edit);
                }
            }
            ViewAction::EditWhyNot(edit) => {
                if let Some(Overlay::WhyNot(board, ..)) = self.overlay {
                    let (board, square) = edit.apply(board, self.highlighted);
                    self.open(Overlay::why_not(maze, board));
                    self.highlight(square);
                }
            }
            ViewAction::SetSharing(sharing) => {
                if let Some(Overlay::Share(shown)) = &mut self.overlay {
                    *shown = sharing;
                }
            }
            ViewAction::SetDetail(detail) => self.detail = detail,
            ViewAction::Notify(notice) => self.notice = Some(notice),
            ViewAction::SetProblem(problem) => self.problem = problem,
        }
    }

    pub(super) fn show(&mut self, view: View) {
        self.current = view;
    }

    pub(super) fn hide_answer(&mut self, hides: bool) {
        self.hides_answer = hides;
    }

    pub(super) fn toggle_panels(&mut self, view: View, is_large: bool) {
        match view {
            View::Maze if is_large => self.shows_disc ^= true,
            View::Maze => self.shows_queue_and_code ^= true,
            View::Layers | View::Route => self.shows_gallery_beside_layers ^= true,
            View::FastCount => {}
        }
    }

    pub(super) fn set_camera(&mut self, view: View, camera: Camera) {
        match view {
            View::Layers => self.layers_camera = camera,
            _ => self.maze_camera = camera,
        }
    }

    pub(super) fn fit(&mut self, view: View) {
        self.set_camera(view, Camera::default());
    }

    /// Drops what was about the last document.
    pub(super) fn start_afresh(&mut self) {
        (self.maze_camera, self.layers_camera, self.notice, self.problem) = Default::default();
    }

    pub(super) fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    pub(super) fn set_problem(&mut self, problem: Option<String>) {
        self.problem = problem;
    }

    /// It waits its turn behind one that needs an answer.
    pub(super) fn open(&mut self, overlay: Overlay) {
        if self.overlay().is_some_and(Overlay::needs_answer) {
            self.waiting.push_back(overlay);
        } else {
            if self.overlay.is_none() {
                self.opening = 0.0;
                // It would lie over what it has just pointed to.
                self.notice.take_if(|notice| !notice.is_warning);
            }
            self.beneath = self.overlay.take().filter(|open| open.waits_for(&overlay));
            (self.overlay, self.highlighted) = (Some(overlay), 0);
        }
    }

    /// A question that a job has come back with. [`ViewState::show_waiting`] puts it.
    pub(super) fn ask(&mut self, question: Dialog) {
        self.waiting.push_back(Overlay::Dialog(question));
    }

    pub(super) fn show_waiting(&mut self) {
        if !self.overlay().is_some_and(Overlay::needs_answer)
            && let Some(next) = self.waiting.pop_front()
        {
            self.open(next);
        }
    }

    /// Closes an overlay that needs no answer.
    pub(super) fn make_way(&mut self) {
        self.beneath = None;
        self.overlay.take_if(|overlay| !overlay.needs_answer());
    }

    /// Closes any overlay. One that needs an answer comes back later.
    pub(super) fn put_away(&mut self) {
        self.beneath = None;
        if let Some(overlay) = self.overlay.take().filter(Overlay::needs_answer) {
            self.waiting.push_front(overlay);
        }
    }

    pub(super) fn highlight(&mut self, index: usize) {
        self.highlighted = index;
    }

    pub(super) fn close(&mut self) {
        self.overlay = self.beneath.take();
        if self.overlay.is_some() {
            self.highlighted = 0;
        }
    }

    /// Closes the overlay, or else the error, and says whether there was either.
    pub(super) fn dismiss(&mut self) -> bool {
        let was_open = self.overlay.is_some();
        self.close();
        was_open || self.problem.take().is_some()
    }

    /// Closes the form and gives what it asks for, unless it is filled in wrongly.
    pub(super) fn submit(&mut self) -> Option<Action> {
        let Some(Overlay::Form(form)) = &mut self.overlay else {
            return None;
        };
        form.submit().inspect(|_| self.close())
    }
}

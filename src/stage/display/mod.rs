//! How the stage is shown: the view and its cameras, the theme, the text size, the panels and the overlays.

mod camera;
mod form;
mod guess;
mod introduction;
mod overlay;
mod overlay_queue;
mod panels;
mod why_not;

use std::{collections::VecDeque, mem};

pub use {
    camera::{Camera, CameraAction, CameraKind},
    form::{Form, FormKind, TextEdit, TextField},
    guess::GuessEdit,
    introduction::{Arrival, Introduction},
    overlay::{Choice, CommandGroup, Dialog, Notice, Overlay},
    panels::{PanelName, PanelSet, SidePanels},
    why_not::WhyNotEdit,
};

use super::Sharing;
use crate::{puzzle::Maze, stage::View};

/// The minimum and maximum text size, in steps of `TEXT_NOTCH` from the default size.
const TEXT_SIZE_LIMITS: (i8, i8) = (-2, 6);
/// The fraction of the default text size that one step of enlarging the text adds.
const TEXT_NOTCH: f32 = 0.125;
/// The time that an overlay takes to slide open, in seconds.
const OPENING_SECONDS: f32 = 0.18;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

/// Whether the number of winning boards may be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Secrecy {
    Shown,
    /// The answer is hidden until a first visit's story comes to it.
    Withheld,
    /// The answer is hidden until the viewer asks for it.
    Hidden,
}

/// A change to the display settings, such as the theme, or to the open menus, dialogs and messages.
#[derive(Clone, Debug, PartialEq)]
pub enum DisplayAction {
    ToggleAnswer,
    ToggleHeat,
    SetTheme(Theme),
    /// Reports the system's theme, which is used unless the user has chosen another.
    SetSystemTheme(Theme),
    ToggleTheme,
    /// Changes the text size by this many steps. A negative number makes text smaller.
    ScaleText(i8),
    /// Chooses which one panel a small screen shows: the search's queue, its pseudocode or its totals. `None` shows
    /// none of them.
    SetDetail(Option<PanelName>),
    OpenOverlay(Overlay),
    /// Closes the open overlay if it is of the same kind as this one, and otherwise opens this one.
    ToggleOverlay(Overlay),
    /// Moves the keyboard's highlight to the choice, field or board square with this index in the open menu or dialog.
    Highlight(usize),
    /// Edits the highlighted field of the open form.
    Type(TextEdit),
    EditWhyNot(WhyNotEdit),
    /// Asks for a guess at the number of winning boards: in the introduction if that is open, and otherwise on a card.
    AskForGuess,
    EditGuess(GuessEdit),
    SetSharing(Sharing),
    Notify(Notice),
    /// Shows an error message that stays on screen, or removes it if given `None`.
    SetProblem(Option<String>),
}

/// The display settings, such as the view, the zoom and the theme, and the open menus, dialogs and messages.
#[derive(Clone)]
pub struct DisplayState {
    view: View,
    maze_camera: Camera,
    layers_camera: Camera,
    shows_queue_and_code: bool,
    /// Whether a large level shows the disc chart, which has one dot for each reachable board, in place of the queue
    /// and pseudocode panels.
    shows_disc: bool,
    /// Whether the maze is drawn as a heat map while the disc chart of reachable boards is beside it.
    prefers_heat: bool,
    shows_gallery_beside_layers: bool,
    /// The one panel that a small screen shows, if any: the search's queue, its pseudocode or its totals.
    detail: Option<PanelName>,
    /// The panels that a presentation's slide asks for. `None` means the current view's default panels.
    chosen_panels: Option<PanelSet>,
    answer: Secrecy,
    /// The viewer's guess at the number of winning boards, if they have made one.
    guess: Option<usize>,
    /// Whether the map of the boards reached so far takes the place of the queue and the pseudocode.
    prefers_map: bool,
    /// The theme that the user has chosen. `None` means that the system's theme is used.
    chosen_theme: Option<Theme>,
    system_theme: Theme,
    /// The text size, in steps of `TEXT_NOTCH` from the default size.
    text_size: i8,
    overlay: Option<Overlay>,
    /// How far the overlay has slid open, from 0 to 1.
    opening: f32,
    /// The overlay that reopens when the open one closes.
    overlay_beneath: Option<Overlay>,
    /// The overlays that are queued to open later, with the next one at the front.
    waiting_overlays: VecDeque<Overlay>,
    highlighted: usize,
    notice: Option<Notice>,
    problem: Option<String>,
}

impl Default for DisplayState {
    fn default() -> Self {
        Self {
            view: View::default(),
            maze_camera: Camera::default(),
            layers_camera: Camera::default(),
            shows_queue_and_code: true,
            shows_disc: true,
            prefers_heat: false,
            shows_gallery_beside_layers: false,
            detail: None,
            chosen_panels: None,
            answer: Secrecy::Shown,
            guess: None,
            prefers_map: false,
            chosen_theme: None,
            system_theme: Theme::default(),
            text_size: 0,
            overlay: None,
            opening: 1.0,
            overlay_beneath: None,
            waiting_overlays: VecDeque::new(),
            highlighted: 0,
            notice: None,
            problem: None,
        }
    }
}

impl DisplayState {
    pub fn view(&self) -> View {
        self.view
    }

    pub fn camera(&self, kind: CameraKind) -> Camera {
        match kind {
            CameraKind::Layers => self.layers_camera,
            CameraKind::Maze => self.maze_camera,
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

    pub(super) fn chosen_panels(&self) -> Option<PanelSet> {
        self.chosen_panels
    }

    pub(super) fn choose_panels(&mut self, panels: Option<PanelSet>) {
        self.chosen_panels = panels;
    }

    pub fn text_scale(&self) -> f32 {
        1.0 + f32::from(self.text_size) * TEXT_NOTCH
    }

    pub(super) fn text_size(&self) -> i8 {
        self.text_size
    }

    pub(super) fn set_text_size(&mut self, notches: i8) {
        self.text_size = notches.clamp(TEXT_SIZE_LIMITS.0, TEXT_SIZE_LIMITS.1);
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub(super) fn prefers_heat(&self) -> bool {
        self.prefers_heat
    }

    /// Returns how far the overlay has slid open, from 0 to 1.
    pub fn opening(&self) -> f32 {
        self.opening
    }

    /// Returns the one panel that a small screen shows, if any: the search's queue, its pseudocode or its totals.
    pub fn detail(&self) -> Option<PanelName> {
        self.detail
    }

    pub(super) fn show_detail(&mut self, panel: PanelName) {
        self.detail = Some(panel);
    }

    /// Returns the index of the open overlay's choice, field or square that has the keyboard's highlight.
    pub fn highlighted(&self) -> usize {
        self.highlighted
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    /// Returns the message that says why a file could not be read. It stays until the file is fixed or the message is
    /// dismissed.
    pub fn problem(&self) -> Option<&str> {
        self.problem.as_deref()
    }

    pub(super) fn hides_answer(&self) -> bool {
        self.answer != Secrecy::Shown
    }

    /// Returns whether the answer is hidden until the viewer asks for it, and not just until a story has reached it.
    pub(super) fn keeps_answer_hidden(&self) -> bool {
        self.answer == Secrecy::Hidden
    }

    /// Hides the answer until the story reaches it, unless it is hidden already.
    pub(super) fn withhold_answer(&mut self) {
        if self.answer == Secrecy::Shown {
            self.answer = Secrecy::Withheld;
        }
    }

    pub(super) fn stop_withholding_answer(&mut self) {
        self.hide_answer(self.keeps_answer_hidden());
    }

    /// Returns the viewer's guess at the number of winning boards, if they have made one.
    pub fn guess(&self) -> Option<usize> {
        self.guess
    }

    pub(super) fn set_guess(&mut self, guess: Option<usize>) {
        self.guess = guess;
    }

    /// Forgets the guess, and any wait to reveal the answer, because they were for another maze.
    pub(super) fn forget_guess(&mut self) {
        self.guess = None;
        self.stop_withholding_answer();
    }

    /// Returns whether the map of the boards reached so far is wanted beside the maze.
    pub(super) fn prefers_map(&self) -> bool {
        self.prefers_map && self.shows_queue_and_code
    }

    pub(super) fn prefer_map(&mut self, prefers: bool) {
        self.prefers_map = prefers;
    }

    /// Returns the open form, if there is one, and the forms that are queued to open later.
    pub(super) fn forms(&self) -> impl Iterator<Item = &Form> {
        self.overlay.iter().chain(&self.waiting_overlays).filter_map(|overlay| match overlay {
            Overlay::Form(form) => Some(form),
            _ => None,
        })
    }

    /// Returns whether a group of side panels is switched on.
    pub(super) fn shows(&self, group: SidePanels) -> bool {
        match group {
            SidePanels::QueueAndCode => self.shows_queue_and_code,
            SidePanels::Disc => self.shows_disc,
            SidePanels::Gallery => self.shows_gallery_beside_layers,
        }
    }

    /// Returns the set of the main picture's panel and the timeline, plus the gallery of winning boards if it is
    /// switched on.
    pub(super) fn picture_and_gallery(&self) -> PanelSet {
        use PanelName::{Gallery, Maze, Timeline};
        PanelSet::of(if self.shows(SidePanels::Gallery) { &[Maze, Gallery, Timeline] } else { &[Maze, Timeline] })
    }

    pub(super) fn is_moving(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| !notice.has_been_read())
            || self.opening < 1.0
            || matches!(&self.overlay, Some(Overlay::Introduction(introduction)) if introduction.is_moving())
    }

    pub(super) fn tick(&mut self, seconds: f32) {
        self.opening = (self.opening + seconds / OPENING_SECONDS).min(1.0);
        self.notice.iter_mut().for_each(|notice| notice.tick(seconds));
        if let Some(Overlay::Introduction(introduction)) = &mut self.overlay {
            introduction.tick(seconds);
        }
    }

    pub(super) fn apply(&mut self, action: DisplayAction, maze: &Maze) {
        match action {
            DisplayAction::ToggleAnswer => self.hide_answer(!self.hides_answer()),
            DisplayAction::AskForGuess => match &mut self.overlay {
                Some(Overlay::Introduction(introduction)) => introduction.ask_for_guess(),
                _ => self.open(Overlay::Guess),
            },
            DisplayAction::EditGuess(edit) => self.guess = edit.apply(self.guess),
            DisplayAction::ToggleHeat => self.prefers_heat ^= true,
            DisplayAction::SetTheme(theme) => self.chosen_theme = Some(theme),
            DisplayAction::SetSystemTheme(theme) => self.system_theme = theme,
            DisplayAction::ToggleTheme => {
                let other = if self.theme() == Theme::Dark { Theme::Light } else { Theme::Dark };
                self.chosen_theme = if other == self.system_theme { None } else { Some(other) };
            }
            DisplayAction::ScaleText(notches) => self.set_text_size(self.text_size.saturating_add(notches)),
            DisplayAction::ToggleOverlay(overlay)
                if self.overlay().map(mem::discriminant) == Some(mem::discriminant(&overlay)) =>
            {
                self.close()
            }
            DisplayAction::OpenOverlay(overlay) | DisplayAction::ToggleOverlay(overlay) => self.open(overlay),
            DisplayAction::Highlight(index) => self.highlight(index),
            DisplayAction::Type(edit) => {
                if let Some(Overlay::Form(form)) = &mut self.overlay {
                    form.type_in(self.highlighted, edit);
                }
            }
            DisplayAction::EditWhyNot(edit) => {
                if let Some(Overlay::WhyNot(board, ..)) = self.overlay {
                    let (board, square) = edit.apply(board, self.highlighted);
                    self.open(Overlay::why_not(maze, board));
                    self.highlight(square);
                }
            }
            DisplayAction::SetSharing(sharing) => {
                if let Some(Overlay::Share(shown)) = &mut self.overlay {
                    *shown = sharing;
                }
            }
            DisplayAction::SetDetail(detail) => self.detail = detail,
            DisplayAction::Notify(notice) => self.notice = Some(notice),
            DisplayAction::SetProblem(problem) => self.problem = problem,
        }
    }

    pub(super) fn show(&mut self, view: View) {
        self.view = view;
    }

    pub(super) fn hide_answer(&mut self, hides: bool) {
        self.answer = if hides { Secrecy::Hidden } else { Secrecy::Shown };
    }

    pub(super) fn toggle_panels(&mut self, group: SidePanels) {
        match group {
            SidePanels::QueueAndCode => self.shows_queue_and_code ^= true,
            SidePanels::Disc => self.shows_disc ^= true,
            SidePanels::Gallery => self.shows_gallery_beside_layers ^= true,
        }
    }

    pub(super) fn set_camera(&mut self, kind: CameraKind, camera: Camera) {
        match kind {
            CameraKind::Layers => self.layers_camera = camera,
            CameraKind::Maze => self.maze_camera = camera,
        }
    }

    pub(super) fn fit(&mut self, kind: CameraKind) {
        self.set_camera(kind, Camera::default());
    }

    /// Resets the cameras and removes the messages, which were about the level that was open before.
    pub(super) fn start_afresh(&mut self) {
        (self.maze_camera, self.layers_camera, self.notice, self.problem) = Default::default();
        self.forget_guess();
    }

    pub(super) fn set_notice(&mut self, notice: Option<Notice>) {
        self.notice = notice;
    }

    /// Removes the notice if there has been time to read it.
    pub(super) fn drop_read_notice(&mut self) {
        self.notice.take_if(|notice| notice.has_been_read());
    }

    pub(super) fn set_problem(&mut self, problem: Option<String>) {
        self.problem = problem;
    }
}

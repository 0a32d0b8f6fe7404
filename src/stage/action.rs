//! Everything that can happen to a stage. Keys, clicks, talks, export and time all send these.

use super::{
    Arrival, CameraAction, DirectAction, DisplayAction, DocumentAction, Edit, FormKind, Handout, HostAction, JobAction,
    JobRequest, Mode, Play, ProgressAction, Scene, SetAction, Sharing, SpeakerAction, StoryAction, TalkAction,
    Transport, View, WatchAction,
};
use crate::puzzle::{Rules, Step};

/// One change to the app's state, caused by a key press, a click or the passing of time.
/// [`Stage::apply`](super::Stage::apply) carries it out.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Document(DocumentAction),
    Watch(WatchAction),
    Story(StoryAction),
    Play(Play),
    Edit(Edit),
    Display(DisplayAction),
    Camera(CameraAction),
    Direct(DirectAction),
    Talk(TalkAction),
    Speaker(SpeakerAction),
    Set(SetAction),
    Progress(ProgressAction),
    Job(JobAction),
    Host(HostAction),

    // The actions below involve more than one part of the stage.
    /// Advances playback and animations by this many seconds.
    Tick(f32),
    /// Opens the level or the slide presentation that this `Scene` names, with the view and the playback position that
    /// it specifies.
    Show(Box<Scene>),
    SetMode(Mode),
    /// Switches to this view, and goes back to showing one search if several were being compared.
    SetView(View),
    /// Shows several searches side by side in the maze view.
    Compare,
    /// Switches between the maze view and the layers view, which draws a copy of the maze for each reachable board.
    /// Searches that are being compared stay side by side.
    ToggleView,
    /// Shows or hides the current view's optional side panels.
    TogglePanels,
    /// Moves the selection this many places along the gallery of winning boards; a negative number goes back. If a maze
    /// cell is being inspected, it goes to the search's next or previous visit to that cell instead.
    SelectBy(isize),
    /// Replays the route to the selected winning board, or opens the maze view on the board that is selected in the
    /// layers view.
    Activate,
    /// Selects the search's current maze cell, or its current board in the layers view, to show details about it. If
    /// one is already being inspected, this stops inspecting it.
    ToggleInspection,
    /// Handles an arrow key, by moving the selection in the maze, the layers view or the editor one place in this
    /// direction.
    MoveCursor(Step),
    /// Opens the "Why not this board?" dialog, which explains whether the maze can produce a board.
    AskWhyNot,
    /// Opens the dialog that takes the boards found by the user's own program, to check them against the answer.
    AskForMyBoards,
    /// Switches to Edit mode, and chooses deliberately buggy rules. The editor shows how many winning boards they find
    /// beside the correct number. `Rules::Correct` turns the comparison off.
    ChooseMistakeToCatch(Rules),
    /// Applies the saved settings: the theme, the text size and the recent files. An export does not send this.
    Recall,
    /// Shows the puzzle's rules to a first-time user. It does nothing if they have been shown before.
    Greet(Arrival),
    /// Opens the introduction to the puzzle, even if it has been shown before.
    Introduce,
    /// Switches to Watch mode, and starts playback if it is paused.
    WatchTheSearch,
    /// Opens the next level, or a set's result, which Play mode offers once the open level is over.
    NextLevel,
    /// Opens or closes the Share dialog.
    Share,
    /// Saves what Share would link to, as a file or as a page.
    HandOut(Sharing, Handout),
    OpenForm(FormKind),
    /// Opens the dialog that asks which kind of PDF to export.
    AskWhichPdf,
    /// Submits the form that is open.
    Submit,
    /// Closes the open menu or dialog, and then applies the enclosed action.
    Choose(Box<Action>),
    /// Closes the topmost menu or dialog. If none is open, it cancels the background job whose progress is shown, or
    /// else clears the temporary message and the selection.
    Dismiss,
    /// Asks the platform code for a side effect, such as copying to the clipboard.
    Request(Effect),
    /// Does nothing. A dialog's Cancel button sends this.
    Nothing,
}

/// A side effect on the window or the clipboard, which the platform code performs because `Stage` does no I/O. Slower
/// work is a [`JobRequest`] instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Copies the first string to the clipboard. The second names it in the confirmation, such as "the link".
    Copy(String, &'static str),
    Screenshot,
    ToggleFullScreen,
    /// Swaps the screens of the audience's window and the presenter's window.
    SwapScreens,
    /// Downloads the talk that is being given as one page that runs from disk. Only a browser can.
    DownloadTalkPage,
    Quit,
}

impl Action {
    /// Returns whether the user has done this on purpose. Time, the system and background jobs send the other actions.
    pub(super) fn is_deliberate(&self) -> bool {
        !matches!(
            self,
            Self::Tick(_)
                | Self::Speaker(_)
                | Self::Host(_)
                | Self::Progress(ProgressAction::Merge(_))
                | Self::Job(JobAction::Progress(..) | JobAction::Finished(..))
                | Self::Talk(TalkAction::Point(_) | TalkAction::Reloaded(..))
                | Self::Document(DocumentAction::Reloaded(..))
                | Self::Display(DisplayAction::SetSystemTheme(_))
        )
    }

    /// Wraps this action so that it first closes the open menu or dialog.
    pub fn chosen(self) -> Self {
        Self::Choose(Box::new(self))
    }

    /// Wraps this action so that it first closes the open menu or dialog, but only if `is_in_overlay` is true.
    pub fn chosen_if(self, is_in_overlay: bool) -> Self {
        if is_in_overlay { self.chosen() } else { self }
    }
}

macro_rules! action_from {
    ($($part:ty => $variant:ident),* $(,)?) => {$(
        impl From<$part> for Action {
            fn from(action: $part) -> Self {
                Self::$variant(action)
            }
        }
    )*};
}

action_from! {
    DocumentAction => Document,
    WatchAction => Watch,
    StoryAction => Story,
    Play => Play,
    Edit => Edit,
    DisplayAction => Display,
    CameraAction => Camera,
    DirectAction => Direct,
    TalkAction => Talk,
    SpeakerAction => Speaker,
    SetAction => Set,
    ProgressAction => Progress,
    JobAction => Job,
    HostAction => Host,
    Effect => Request,
}

impl From<Transport> for Action {
    fn from(transport: Transport) -> Self {
        Self::Watch(WatchAction::Transport(transport))
    }
}

impl From<Scene> for Action {
    fn from(scene: Scene) -> Self {
        Self::Show(Box::new(scene))
    }
}

impl From<JobRequest> for Action {
    fn from(request: JobRequest) -> Self {
        Self::Job(JobAction::Start(request))
    }
}

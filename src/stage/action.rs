//! Everything that can happen to a stage. Keys, clicks, talks, export and time all send these.

use super::{
    Arrival, CameraAction, DocumentAction, Edit, FormKind, HostAction, JobAction, JobRequest, Mode, Play, Scene,
    SpeakerAction, TalkAction, Transport, View, ViewAction, WatchAction,
};
use crate::puzzle::{Rules, Step};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Document(DocumentAction),
    Watch(WatchAction),
    Play(Play),
    Edit(Edit),
    View(ViewAction),
    Camera(CameraAction),
    Talk(TalkAction),
    Speaker(SpeakerAction),
    Job(JobAction),
    Host(HostAction),

    // The rest need more than one part.
    /// This many seconds have passed.
    Tick(f32),
    Show(Box<Scene>),
    SetMode(Mode),
    /// With one lane.
    SetView(View),
    Compare,
    /// Between the maze and the layers, in every lane.
    ToggleView,
    /// Shows or hides the occasional panels of the view.
    TogglePanels,
    /// Selects the gallery board, or the inspected cell's visit, this far along.
    SelectBy(isize),
    /// Replays the selected board, or shows the selected layer in the maze view.
    Activate,
    /// Inspects Bessie's cell or layer, or stops inspecting.
    ToggleInspection,
    /// Moves the inspected cell, the selected layer or the editor's cursor.
    MoveCursor(Step),
    /// Opens "Why not this board?".
    AskWhyNot,
    AskForMyBoards,
    /// Chooses a mistake, or none, and stays in Edit.
    AimAt(Rules),
    /// Takes up what the settings remember. An export does not.
    Recall,
    /// Shows the rules, unless they have been shown before.
    Greet(Arrival),
    Introduce,
    /// Goes to Watch, and plays the search if it is paused.
    WatchTheSearch,
    /// Takes up what Play offers once every board has been found.
    NextLevel,
    /// Opens or closes Share.
    Share,
    OpenForm(FormKind),
    AskWhatToPrint,
    Submit,
    /// Closes the overlay and does something.
    Choose(Box<Action>),
    /// Closes or deselects the topmost thing.
    Dismiss,
    Request(Effect),
    /// The choice of leaving things as they are.
    Nothing,
}

/// What a stage cannot do itself, since it touches no window or clipboard. Slower work is a [`JobRequest`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// With what to call it, such as "the link".
    Copy(String, &'static str),
    Screenshot,
    ToggleFullScreen,
    /// The room's picture and the presenter's change places.
    SwapScreens,
    Quit,
}

impl Action {
    /// This action as an overlay's choice.
    pub fn chosen(self) -> Self {
        Self::Choose(Box::new(self))
    }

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
    Play => Play,
    Edit => Edit,
    ViewAction => View,
    CameraAction => Camera,
    TalkAction => Talk,
    SpeakerAction => Speaker,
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

//! The traits that a view implements for the stage. A view only reads the stage, and never changes it.

use crate::{
    puzzle::Board,
    stage::{
        Focus, Notice, PanelSet, Playing, Pose, Pseudocode, Script, SidePanels, Solution, Stage, Unit, WatchAction,
    },
};

/// A view's behaviour, apart from how it is drawn.
///
/// With only the required methods, a view animates the search. One that plays something else returns its [`Steps`].
pub(crate) trait ViewModel {
    /// Returns the view's name as menus and buttons show it.
    fn title(&self) -> &'static str;

    /// Returns one short sentence on what the view shows, for the menu of views and for `--help`.
    fn description(&self) -> &'static str;

    /// Returns the panels to show, unless a talk has chosen others. [`PanelName::Maze`](crate::stage::PanelName::Maze)
    /// stands for the view's main picture.
    fn panels(&self, stage: &Stage) -> PanelSet;

    /// Returns the sentence under the picture.
    fn caption(&self, stage: &Stage) -> String;

    /// Returns the group of panels that "Show or hide side panels" acts on in this view, if there is one.
    fn side_panels(&self, _stage: &Stage) -> Option<SidePanels> {
        None
    }

    /// Returns the action that shows details of the walking character's current cell or board, or `None` if the view
    /// has nothing more to inspect.
    fn inspection(&self, _stage: &Stage) -> Option<WatchAction> {
        None
    }

    /// Returns the pseudocode to show in place of the search's, if the view has its own.
    fn pseudocode(&self, _stage: &Stage) -> Option<Pseudocode> {
        None
    }

    /// Returns the function that writes this view's story, if it has one. A view with none always plays at a steady pace.
    fn story(&self) -> Option<fn(&mut Script) -> Option<()>> {
        None
    }

    /// Returns the steps that the view plays in place of the search, if it has its own.
    fn steps(&self) -> Option<&dyn Steps> {
        None
    }
}

/// The playback of a view that plays its own steps in place of the search, such as the steps of a route. Steps are
/// counted from 1.
///
/// The methods that take a [`Solution`] are also called while a talk is compiled, when there is no stage.
pub(crate) trait Steps {
    /// Returns what the timeline calls a step.
    fn unit(&self) -> Unit;

    /// Returns the number of steps, not counting a final summing-up step. `board` is the winning board that the view
    /// leads to, if one is named.
    fn length(&self, solution: &Solution, board: Option<Board>) -> usize;

    /// Returns what has to begin playing, or `None` if the right thing is playing already.
    /// The stage asks after every action while the view is on show.
    fn start(&self, stage: &Stage) -> Option<Start>;

    /// Returns whether one more step follows the last, in which the view sums up.
    fn has_ending(&self) -> bool {
        false
    }

    /// Returns whether the view is about one winning board, which a link, a talk or `--board` may name.
    fn leads_to_board(&self) -> bool {
        false
    }

    /// Returns the object that reports which winning boards the steps find. With `None`, the gallery lists every
    /// winning board from the start.
    fn wins(&self) -> Option<&dyn StepWins> {
        None
    }

    /// Returns how to draw the walking character, the board and any flying boards when no replay is playing. With
    /// `None`, the character stands on the start cell.
    fn pose(&self, _stage: &Stage) -> Option<Pose> {
        None
    }

    /// Returns the value at `step` of the placeholder `{name}` in a talk's caption, or `None` if this view does not
    /// define that placeholder.
    fn placeholder(&self, _name: &str, _solution: &Solution, _board: Option<Board>, _step: usize) -> Option<usize> {
        None
    }
}

/// The winning boards that a view finds as its steps go by.
pub(crate) trait StepWins {
    /// Returns how many winning boards each step finds, in the order of the steps.
    fn per_step(&self, solution: &Solution) -> Vec<usize>;

    /// Returns the winning boards that have been added to the gallery by the current playback position.
    fn so_far(&self, stage: &Stage) -> Vec<Board>;

    /// Returns the steps that find a win, for the timeline to mark. Those ahead are left out if the answer is hidden.
    fn marks(&self, stage: &Stage) -> Vec<usize>;
}

/// The playback that a view starts, and the selection that goes with it.
pub(crate) struct Start {
    pub(in crate::stage) focus: Focus,
    pub(in crate::stage) playing: Playing,
    /// A notice for the viewer, if what begins to play is not what they would expect.
    pub(in crate::stage) notice: Option<Notice>,
}

//! The list of views that the user chooses from, by menu or by key.

use crate::stage::{Action, View};

/// The name that is shown in place of a view's name while several searches are side by side.
pub const COMPARE: &str = "Compare";

/// An entry in the menu of views.
pub struct ViewChoice {
    /// The keyboard key that switches to this view.
    pub key: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub action: Action,
}

/// Returns a menu entry for every view and one for comparing searches, sorted by their shortcut keys.
pub fn view_choices() -> Vec<ViewChoice> {
    let choice = |view: View| ViewChoice {
        key: view.key(),
        title: view.title(),
        description: view.description(),
        action: Action::SetView(view),
    };
    let compare = ViewChoice {
        key: "3",
        title: COMPARE,
        description: "Searches or mistakes, side by side.",
        action: Action::Compare,
    };
    let mut choices: Vec<_> = View::all().map(choice).chain([compare]).collect();
    choices.sort_by_key(|choice| choice.key);
    choices
}

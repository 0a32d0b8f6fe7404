//! Describes a picture for a screen reader: its controls, and the text that is not on a button.

use emath::Rect;
use rustc_hash::FxHashMap;

use super::{ControlId, Role, canvas::Canvas, input::Input};
use crate::stage::Stage;

/// The names of the pop-up elements whose text is passed to screen readers. Panels in the layout opt in with
/// `Panel::read_aloud` instead.
const FLOATING_READ_ALOUD: [&str; 4] = ["talk", "problem", "job", "notice"];
/// The names of the elements that are drawn above an open menu or dialog, and so are still passed to screen readers.
const ABOVE_OVERLAY: [&str; 2] = ["notice", "job"];

/// One control or piece of text, as a screen reader gets it.
#[derive(Clone, Debug, PartialEq)]
pub struct OutlineItem {
    pub id: ControlId,
    pub role: Role,
    pub name: String,
    /// The item's bounds, in pixels.
    pub rect: Rect,
    pub is_enabled: bool,
    pub has_focus: bool,
    /// Whether a screen reader should speak the text as soon as it changes.
    pub is_announced: bool,
}

/// Lists the contents of a window's latest picture for a screen reader: first the text, and then the controls in Tab
/// order.
pub fn outline(stage: &Stage, canvas: &Canvas, input: &Input) -> Vec<OutlineItem> {
    let (controls, focus) = (input.controls().in_tab_order(), input.focused(stage).map(|hotspot| hotspot.id));
    let is_read = |panel: &str| match stage.display().overlay() {
        Some(_) => panel == "overlay" || ABOVE_OVERLAY.contains(&panel),
        None => FLOATING_READ_ALOUD.contains(&panel) || input.controls().panels_read_aloud.contains(&panel),
    };
    let is_on_button = |rect: Rect| {
        controls.iter().any(|hotspot| {
            hotspot.is_button() && !hotspot.has_readable_text && hotspot.rect.contains(rect.center() / canvas.scale)
        })
    };
    // The gallery draws a question mark for each board that is not yet found, and these are not worth reading out.
    let has_words = |text: &str| text != "?";
    // A panel's labels need not follow one another, and each needs an id of its own.
    let mut counts = FxHashMap::<&str, usize>::default();
    let labels = canvas
        .labels
        .iter()
        .filter(|label| is_read(label.panel) && has_words(&label.text) && !is_on_button(label.rect));
    let labels = labels.map(|label| (*counts.entry(label.panel).and_modify(|count| *count += 1).or_default(), label));
    let words = labels.map(|(index, label)| OutlineItem {
        id: ControlId::of((label.panel, index)),
        role: Role::Text,
        name: label.text.clone(),
        rect: label.rect,
        is_enabled: true,
        has_focus: false,
        is_announced: matches!(label.panel, "notice" | "problem" | "caption"),
    });
    let controls = controls.iter().map(|hotspot| OutlineItem {
        id: hotspot.id,
        role: hotspot.role.clone(),
        name: hotspot.name.clone(),
        rect: hotspot.rect * canvas.scale,
        is_enabled: hotspot.action.is_some(),
        has_focus: focus == Some(hotspot.id),
        is_announced: false,
    });
    words.chain(controls).collect()
}

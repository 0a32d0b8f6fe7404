//! A picture as a screen reader needs it: its controls, and the words that stand on none.

use emath::Rect;
use rustc_hash::FxHashMap;

use super::{ControlId, Role, canvas::Canvas, input::Input};
use crate::stage::Stage;

/// The panels whose words are worth reading out: the rest label pictures.
const READ: [&str; 14] = [
    "header", "layers", "slide", "route", "alike", "talk", "gallery", "lane", "summary", "walk", "caption", "problem",
    "job", "notice",
];
/// Those that an overlay does not cover.
const ON_TOP: [&str; 2] = ["notice", "job"];

#[derive(Clone, Debug, PartialEq)]
pub struct OutlineItem {
    pub id: ControlId,
    pub role: Role,
    pub name: String,
    /// In pixels.
    pub rect: Rect,
    pub is_enabled: bool,
    pub has_focus: bool,
    pub is_announced: bool,
}

/// Of a window's last picture: the words first, and then the controls in the order of Tab.
pub fn outline(stage: &Stage, canvas: &Canvas, input: &Input) -> Vec<OutlineItem> {
    let (controls, focus) = (input.controls().in_tab_order(), input.focused(stage).map(|hotspot| hotspot.id));
    let is_read = |panel: &str| match stage.view().overlay() {
        Some(_) => panel == "overlay" || ON_TOP.contains(&panel),
        None => READ.contains(&panel),
    };
    let is_on_button = |rect: Rect| {
        controls.iter().any(|hotspot| {
            hotspot.is_button() && !hotspot.is_read_through && hotspot.rect.contains(rect.center() / canvas.scale)
        })
    };
    // The gallery has a question mark for each board to come.
    let has_words = |text: &str| text != "?";
    // A panel's labels need not follow one another, and each needs an id of its own.
    let mut counts = FxHashMap::<&str, usize>::default();
    let labels = canvas
        .labels
        .iter()
        .filter(|label| is_read(label.panel) && has_words(&label.text) && !is_on_button(label.rect));
    let labels = labels.map(|label| (*counts.entry(label.panel).and_modify(|count| *count += 1).or_default(), label));
    // While a search plays, its captions come faster than they can be spoken.
    let is_caption_steady = stage.beat().is_some() || !stage.shows_search() || !stage.watch().playback().playing;
    let words = labels.map(|(index, label)| OutlineItem {
        id: ControlId::of((label.panel, index)),
        role: Role::Text,
        name: label.text.clone(),
        rect: label.rect,
        is_enabled: true,
        has_focus: false,
        is_announced: matches!(label.panel, "notice" | "problem") || (label.panel == "caption" && is_caption_steady),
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

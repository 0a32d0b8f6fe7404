//! The keyboard focus: the control that Tab has reached, and that Enter presses.
//!
//! Among an overlay's choices, the stage's highlighted choice is the focus, so Tab and the arrow keys move one ring.

use crate::{
    stage::{Action, DisplayAction, Stage},
    ui::{ControlId, Controls, Hotspot},
};

#[derive(Default)]
pub(super) struct KeyboardFocus {
    /// The focused control in the main panels. It is kept while a menu or a dialog is open, so that the focus can
    /// return to it.
    in_panels: Option<ControlId>,
    in_overlay: Option<ControlId>,
}

impl KeyboardFocus {
    /// Returns the id of the focused control. Returns `None` if there is none, or if the focus is on a choice in a menu
    /// or a dialog.
    pub(super) fn id(&self, stage: &Stage) -> Option<ControlId> {
        if stage.display().overlay().is_some() { self.in_overlay } else { self.in_panels }
    }

    pub(super) fn hotspot<'a>(&self, stage: &Stage, controls: &'a Controls) -> Option<&'a Hotspot> {
        let has_it = |hotspot: &&Hotspot| match self.id(stage) {
            Some(id) => hotspot.id == id,
            None => hotspot.choice == Some(stage.display().highlighted()),
        };
        controls.hotspots.iter().find(has_it)
    }

    pub(super) fn clear(&mut self, stage: &Stage) {
        self.set(None, stage);
    }

    fn set(&mut self, id: Option<ControlId>, stage: &Stage) {
        *(if stage.display().overlay().is_some() { &mut self.in_overlay } else { &mut self.in_panels }) = id;
    }

    /// Drops the focus if its control is no longer among `controls`.
    pub(super) fn clear_if_gone(&mut self, controls: &Controls) {
        for focus in [&mut self.in_panels, &mut self.in_overlay] {
            focus.take_if(|&mut id| controls.hotspots.iter().all(|hotspot| hotspot.id != id));
        }
    }

    /// Moves the focus to `hotspot`. If that is a choice in a menu or a dialog, returns the action that highlights it.
    pub(super) fn move_to(&mut self, hotspot: &Hotspot, stage: &Stage) -> Option<Action> {
        self.set(hotspot.choice.is_none().then_some(hotspot.id), stage);
        Some(DisplayAction::Highlight(hotspot.choice?).into())
    }

    /// Moves the focus to the next enabled control, or the previous one, wrapping round at the end. If that is a choice
    /// in a menu or a dialog, returns the action that highlights it.
    pub(super) fn tab(&mut self, backwards: bool, stage: &Stage, controls: &Controls) -> Option<Action> {
        let mut order = controls.in_tab_order();
        if backwards {
            order.reverse();
        }
        let now = self.hotspot(stage, controls).and_then(|now| order.iter().position(|hotspot| hotspot.id == now.id));
        order.rotate_left(now.map_or(0, |now| now + 1));
        self.move_to(order.into_iter().find(|hotspot| hotspot.action.is_some())?, stage)
    }
}

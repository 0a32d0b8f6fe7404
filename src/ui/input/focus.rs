//! The control that Tab has come to, and that Enter presses.
//!
//! Among an overlay's choices the stage's highlight is the focus, so that Tab and the arrows move one ring.

use crate::{
    stage::{Action, Stage, ViewAction},
    ui::{ControlId, Controls, Hotspot},
};

#[derive(Default)]
pub(super) struct KeyboardFocus {
    /// It is kept while an overlay is open, to come back to.
    in_panels: Option<ControlId>,
    in_overlay: Option<ControlId>,
}

impl KeyboardFocus {
    /// The control that has it, unless that is one of an overlay's choices.
    pub(super) fn id(&self, stage: &Stage) -> Option<ControlId> {
        if stage.view().overlay().is_some() { self.in_overlay } else { self.in_panels }
    }

    pub(super) fn hotspot<'a>(&self, stage: &Stage, controls: &'a Controls) -> Option<&'a Hotspot> {
        let has_it = |hotspot: &&Hotspot| match self.id(stage) {
            Some(id) => hotspot.id == id,
            None => hotspot.choice == Some(stage.view().highlighted()),
        };
        controls.hotspots.iter().find(has_it)
    }

    pub(super) fn clear(&mut self, stage: &Stage) {
        self.set(None, stage);
    }

    fn set(&mut self, id: Option<ControlId>, stage: &Stage) {
        *(if stage.view().overlay().is_some() { &mut self.in_overlay } else { &mut self.in_panels }) = id;
    }

    /// A control that has left the picture loses it.
    pub(super) fn keep_within(&mut self, controls: &Controls) {
        for focus in [&mut self.in_panels, &mut self.in_overlay] {
            focus.take_if(|&mut id| controls.hotspots.iter().all(|hotspot| hotspot.id != id));
        }
    }

    pub(super) fn move_to(&mut self, hotspot: &Hotspot, stage: &Stage) -> Option<Action> {
        self.set(hotspot.choice.is_none().then_some(hotspot.id), stage);
        Some(ViewAction::Highlight(hotspot.choice?).into())
    }

    /// To the next control that can be used, round and round.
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

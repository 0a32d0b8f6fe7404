//! The layers view: the search as one copy of the maze for each board.

use super::search;
use crate::stage::{PanelName, PanelSet, Script, SidePanels, Stage, View, ViewModel, WatchAction, story};

pub(super) struct LayersView;

impl ViewModel for LayersView {
    fn title(&self) -> &'static str {
        "Copies"
    }

    fn description(&self) -> &'static str {
        "One copy of the maze for each board."
    }

    fn panels(&self, stage: &Stage) -> PanelSet {
        // A story that has come here from another view keeps the gallery that it had there.
        if stage.display.view() == View::Layers {
            stage.display.picture_and_gallery()
        } else {
            PanelSet::of(&[PanelName::Maze, PanelName::Gallery, PanelName::Timeline])
        }
    }

    fn story(&self) -> Option<fn(&mut Script) -> Option<()>> {
        Some(story::tell_search)
    }

    fn caption(&self, stage: &Stage) -> String {
        let playback = stage.watch.playback();
        let overview = if stage.is_large()
            && let Some(sentence) = search::disc_caption(stage)
        {
            Some(sentence)
        } else if !playback.is_readable() {
            Some("One copy of the maze for each board. A move leads one way, to another copy.".to_owned())
        } else {
            None
        };
        search::caption(stage, overview)
    }

    fn side_panels(&self, _stage: &Stage) -> Option<SidePanels> {
        Some(SidePanels::Gallery)
    }

    fn inspection(&self, stage: &Stage) -> Option<WatchAction> {
        stage.watch.focus().layer().is_none().then(|| WatchAction::ShowLayer(stage.primary_lane().pose().state.board))
    }
}

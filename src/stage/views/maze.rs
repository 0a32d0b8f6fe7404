//! The maze view: Bessie searching the maze, beside her board, the queue and the pseudocode.

use super::search;
use crate::stage::{PanelName, PanelSet, Script, SidePanels, Stage, ViewModel, WatchAction, story};

pub(super) struct MazeView;

impl ViewModel for MazeView {
    fn title(&self) -> &'static str {
        "Maze"
    }

    fn description(&self) -> &'static str {
        "Bessie at work, beside what she has found."
    }

    fn panels(&self, stage: &Stage) -> PanelSet {
        use PanelName::{Board, Code, Disc, Gallery, Maze, Queue, Summary, Timeline};
        let has_summary = stage.watch.playback().is_done() && !stage.display.hides_answer();
        PanelSet::of(match (stage.is_large(), stage.display.shows(side_panels(stage))) {
            _ if stage.moment().is_some() || stage.shows_map() => &[Maze, Board, Gallery, Timeline],
            (true, true) if has_summary => &[Maze, Disc, Summary, Gallery, Timeline],
            (true, true) => &[Maze, Disc, Board, Gallery, Timeline],
            (false, false) => &[Maze, Board, Gallery, Timeline],
            _ if has_summary => &[Maze, Board, Summary, Gallery, Timeline],
            _ => &[Maze, Board, Queue, Code, Gallery, Timeline],
        })
    }

    fn story(&self) -> Option<fn(&mut Script) -> Option<()>> {
        Some(story::tell_search)
    }

    fn caption(&self, stage: &Stage) -> String {
        search::caption(stage, if stage.shows_disc() { search::disc_caption(stage) } else { None })
    }

    fn side_panels(&self, stage: &Stage) -> Option<SidePanels> {
        Some(side_panels(stage))
    }

    fn inspection(&self, stage: &Stage) -> Option<WatchAction> {
        stage.watch.focus().cell().is_none().then(|| WatchAction::Inspect(stage.primary_lane().pose().state.cell))
    }
}

fn side_panels(stage: &Stage) -> SidePanels {
    if stage.is_large() { SidePanels::Disc } else { SidePanels::QueueAndCode }
}

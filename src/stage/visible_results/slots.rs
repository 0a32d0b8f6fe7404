//! Works out which boards the gallery shows, and how each is labelled.

use super::VisibleResults;
use crate::{
    puzzle::Board,
    stage::{Mode, MyBoards, Sort},
};

/// A label that says how a board in the gallery differs from the true answer, or from the answer before an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Note {
    Gained,
    Lost,
    Invented,
    Missed,
}

/// One place in the gallery of winning boards. A slot with no board stands for a win that has yet to be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub board: Option<Board>,
    pub note: Option<Note>,
}

fn slot(board: Board, note: Option<Note>) -> Slot {
    Slot { board: Some(board), note }
}

impl VisibleResults<'_> {
    /// Returns the entries of the gallery of winning boards, filtered and sorted as the user has chosen.
    pub fn slots(self) -> Vec<Slot> {
        let (lane, mode, gallery) = (self.lane, self.lane.stage.mode, self.lane.stage.watch.gallery());
        let mut slots = self.found_slots();
        slots.retain(|slot| slot.board.is_some_and(|board| gallery.admits(board)));
        if gallery.sort == Sort::Steps && mode != Mode::Edit {
            slots.sort_by_cached_key(|slot| slot.board.and_then(|board| self.steps(board)).unwrap_or(usize::MAX));
        }
        if self.my_boards().is_some() {
            slots.sort_by_key(|slot| (slot.note != Some(Note::Missed), slot.note.is_none()));
            return slots;
        }
        let Some(wins) = self.wins() else {
            return slots;
        };
        let wins = wins.iter().copied().filter(|&board| gallery.admits(board));
        if lane.rules().is_mistake() {
            let missed = wins.filter(|&board| lane.is_done() && !lane.has_reached(board));
            slots.extend(missed.map(|board| slot(board, Some(Note::Missed))));
        } else if mode != Mode::Edit {
            slots.resize(wins.count(), Slot { board: None, note: None });
        }
        slots
    }

    /// Returns the sentence that stands in for the gallery's boards when [`VisibleResults::slots`] has none.
    pub fn why_gallery_is_empty(self) -> &'static str {
        let gallery = self.lane.stage.watch.gallery();
        match self.wins() {
            None if self.hides_found => "The answer is hidden.",
            Some([]) => "No walk in this maze wins, so the gallery stays empty.",
            Some(wins) if !wins.iter().any(|&board| gallery.admits(board)) => "No board wins on that line.",
            _ => "None so far.",
        }
    }

    fn found_slots(self) -> Vec<Slot> {
        let lane = self.lane;
        match lane.stage.mode {
            _ if self.hides_found => Vec::new(),
            _ if let Some(MyBoards { boards: mine, .. }) = self.my_boards() => {
                let wins = &lane.solution().wins;
                let invented = mine.iter().filter(|board| wins.binary_search(board).is_err());
                let true_ones =
                    wins.iter().map(|board| slot(*board, mine.binary_search(board).is_err().then_some(Note::Missed)));
                true_ones.chain(invented.map(|&board| slot(board, Some(Note::Invented)))).collect()
            }
            Mode::Watch if let Some(wins) = self.step_wins() => {
                wins.so_far(lane.stage).into_iter().map(|board| slot(board, None)).collect()
            }
            Mode::Watch if self.lists_all() => lane.solution().wins.iter().map(|&board| slot(board, None)).collect(),
            Mode::Watch => {
                let found = lane.trace().wins().into_iter().take_while(|win| win.position <= lane.cursor.position);
                let found = found.map(|win| slot(win.board, self.is_invented(win.board).then_some(Note::Invented)));
                let beyond = if self.counts_on() { &lane.solution().wins[..] } else { &[] };
                found
                    .chain(beyond.iter().filter(|&&board| !lane.has_reached(board)).map(|&board| slot(board, None)))
                    .collect()
            }
            Mode::Play => lane.stage.game.found().iter().map(|&board| slot(board, None)).collect(),
            Mode::Edit => {
                let (gained, lost) = self.gained_and_lost().unwrap_or_default();
                let kept = lane.solution().wins.iter().filter(|board| gained.binary_search(board).is_err());
                let noted = |note| move |&board: &Board| slot(board, note);
                let changed =
                    gained.iter().map(noted(Some(Note::Gained))).chain(lost.iter().map(noted(Some(Note::Lost))));
                changed.chain(kept.map(noted(None))).collect()
            }
        }
    }
}

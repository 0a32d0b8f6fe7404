//! Seeking to a lane's first wrong step, where its mistaken search first differs from the correct one. That place is
//! known only once enough of the lane has been recorded.

use crate::{
    solver::FirstWrongStep,
    stage::{Notice, Target, Transport, Watch},
};

impl Watch {
    /// Seeks to where a deliberately buggy search first differs from the correct one, in the first displayed search
    /// that does differ. If playback is there already, it moves on to the next such search. Returns any notice for the
    /// user.
    pub(super) fn seek_next_first_wrong_step(&mut self) -> Option<Notice> {
        let (count, first) = (self.lanes.len(), if self.is_at_first_wrong_step() { self.primary_index + 1 } else { 0 });
        let mut in_turn = (first..first + count).map(|index| index % count);
        let may_go_wrong = |&index: &usize| self.lanes[index].first_wrong_step() != Some(FirstWrongStep::Never);
        match in_turn.find(may_go_wrong).or(self.mistaken_lane()) {
            Some(lane) => self.seek_first_wrong_step(lane),
            None => Some(Notice::info("Choose a mistake first.")),
        }
    }

    /// Seeks to where the displayed search with index `lane` first differs from the correct search, and takes the
    /// others to the same position. Returns a notice if it never differs, or that is not yet known.
    pub(super) fn seek_first_wrong_step(&mut self, lane: usize) -> Option<Notice> {
        if self.lanes.get(lane)?.first_wrong_step() == Some(FirstWrongStep::Never) {
            return Some(self.why_no_first_wrong_step(lane));
        }
        self.transport(Transport::Pause);
        let notice = self.await_first_wrong_step(lane);
        notice.or(self.awaited_first_wrong_step.map(|_| Notice::info("Comparing the two searches…")))
    }

    fn why_no_first_wrong_step(&self, lane: usize) -> Notice {
        Notice::info(match self.lanes[lane].first_wrong_step() {
            Some(_) => "On this maze the mistake never departs from the right search.",
            None => "The two searches agree as far as there was memory to compare them.",
        })
    }

    /// Schedules a seek to the first step at which the search with index `lane` differs from the correct search. The
    /// seek happens once that step is known and nothing is playing, which may be at once, and any playback control
    /// cancels it. Returns a notice if it is known already that there is no such step.
    pub(in crate::stage) fn await_first_wrong_step(&mut self, lane: usize) -> Option<Notice> {
        self.awaited_first_wrong_step = Some(lane);
        self.go_to_awaited_first_wrong_step()
    }

    pub(in crate::stage) fn awaits_first_wrong_step(&self) -> bool {
        self.awaited_first_wrong_step.is_some()
    }

    pub(in crate::stage) fn stop_awaiting_first_wrong_step(&mut self) {
        self.awaited_first_wrong_step = None;
    }

    /// Seeks to the step that [`Watch::await_first_wrong_step`] is waiting for, if it is now known and nothing is
    /// playing. Returns a notice if there turns out to be no such step.
    pub(in crate::stage) fn go_to_awaited_first_wrong_step(&mut self) -> Option<Notice> {
        let index = self.awaited_first_wrong_step?;
        let (lane, first_wrong_step) = (&self.lanes[index], self.lanes[index].first_wrong_step());
        if self.is_under_way() || (first_wrong_step.is_none() && !lane.is_cut()) {
            return None;
        }
        self.awaited_first_wrong_step = None;
        let Some(FirstWrongStep::At(cursor)) = first_wrong_step else {
            return Some(self.why_no_first_wrong_step(index));
        };
        // The wrong step is an event of that lane alone, so the timeline follows that lane.
        self.primary_index = index;
        self.playback.hold_at(lane, Target::Cursor(cursor));
        None
    }

    /// Returns whether playback is at the first step where the search on the timeline differs from the correct search.
    pub(in crate::stage) fn is_at_first_wrong_step(&self) -> bool {
        self.primary_lane().first_wrong_step() == Some(FirstWrongStep::At(self.playback.cursor))
    }
}

//! Lanes side by side, and the one that sets their pace.

use std::sync::Arc;

use super::{Lane, Search, Target, Watch};
use crate::{
    puzzle::Rules,
    solver::{Algorithm, Departure},
    stage::Notice,
};

pub const MOST_LANES: usize = 3;

/// A change to one lane. What cannot go with it gives way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneChange {
    Algorithm(Algorithm),
    Rules(Rules),
}

impl Watch {
    pub fn searches(&self) -> Vec<Search> {
        self.lanes.iter().map(|lane| lane.search()).collect()
    }

    /// What Compare begins with: a mistake beside the right search, or else every search.
    pub fn worth_comparing(&self) -> Vec<Search> {
        match self.searches()[..] {
            [only] if only.rules.is_mistake() => vec![Search { rules: Rules::Correct, ..only }, only],
            [_] => Algorithm::ALL.map(|algorithm| Search { algorithm, rules: Rules::Correct }).into(),
            _ => self.searches(),
        }
    }

    /// Two lanes with a third that is like neither, or three without their last.
    pub fn with_other_count_of_lanes(&self) -> Vec<Search> {
        let mut searches = self.searches();
        let mut others = Algorithm::ALL.into_iter().map(|algorithm| Search { algorithm, rules: Rules::Correct });
        searches.extend(others.find(|other| !searches.contains(other)));
        searches.truncate(if self.lanes.len() < MOST_LANES { MOST_LANES } else { MOST_LANES - 1 });
        searches
    }

    /// The searches on show, with none making a mistake and so none twice.
    pub(in crate::stage) fn searches_without_mistakes(&self) -> Vec<Search> {
        let mut searches = Vec::new();
        for search in self.searches().into_iter().map(|search| Search { rules: Rules::Correct, ..search }) {
            if !searches.contains(&search) {
                searches.push(search);
            }
        }
        searches
    }

    /// The first lane's that makes one.
    pub fn mistake(&self) -> Option<Search> {
        Some(self.lanes[self.mistaken_lane()?].search())
    }

    fn mistaken_lane(&self) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.search().rules.is_mistake())
    }

    /// It takes the place of the first mistake, or else goes to the last lane.
    pub(in crate::stage) fn choose_mistake(&mut self, rules: Rules) {
        if rules.is_mistake() {
            let index = self.mistaken_lane();
            self.change_lane(index.unwrap_or(self.lanes.len() - 1), LaneChange::Rules(rules));
        } else {
            self.set_searches(&self.searches_without_mistakes());
        }
    }

    pub(super) fn change_lane(&mut self, index: usize, change: LaneChange) -> Option<Notice> {
        let mut searches = self.searches();
        let (search, mut notice) = (searches.get_mut(index)?, None);
        *search = match change {
            LaneChange::Algorithm(algorithm) if !algorithm.runs_under(search.rules) => {
                notice = Some(Notice::info("The flood needs the correct rules, so the mistake is off."));
                Search { algorithm, rules: Rules::Correct }
            }
            LaneChange::Algorithm(algorithm) => Search { algorithm, ..*search },
            LaneChange::Rules(rules) => {
                let algorithm = Some(search.algorithm).filter(|algorithm| algorithm.runs_under(rules));
                Search { algorithm: algorithm.unwrap_or_default(), rules }
            }
        };
        self.set_searches(&searches);
        notice
    }

    /// The position stays, and what is recorded is used again.
    pub(in crate::stage) fn set_searches(&mut self, searches: &[Search]) {
        if searches.is_empty() || searches == self.searches() {
            return;
        }
        let lane = |&search: &Search| {
            let recorded =
                self.lanes.iter().find(|lane| lane.search() == search && lane.suits(searches.len())).cloned();
            recorded.unwrap_or_else(|| Arc::new(Lane::among(searches.len(), self.solution().clone(), search)))
        };
        self.lanes = searches.iter().map(lane).collect();
        Lane::share_budget(&self.lanes);
        self.pace_by(self.longest());
        self.gallery.follows = true;
        // What a mistake has invented goes with it.
        if self
            .focus
            .layer()
            .or(self.focus.selected())
            .is_some_and(|board| !self.solution().answer.reaches_board(board))
        {
            self.clear_focus();
        }
    }

    /// The first of the longest.
    fn longest(&self) -> usize {
        (0..self.lanes.len()).rev().max_by_key(|&index| self.lanes[index].length()).unwrap_or(0)
    }

    fn pace_by(&mut self, index: usize) {
        self.pacer = index;
        self.playback.carry_over(&self.lanes[index]);
    }

    /// So that a lane that has finished waits for the others. A mistake's length is known only as it is recorded.
    pub(super) fn pace_by_longest(&mut self) {
        if self.lanes[self.longest()].length() > self.lead().length() {
            self.pace_by(self.longest());
        }
    }

    /// The first lane that makes a mistake goes to where it parts from the right search, and the others with it.
    pub(super) fn seek_departure(&mut self, is_watching: bool) -> Option<Notice> {
        let Some(index) = self.mistaken_lane().filter(|_| is_watching) else {
            return Some(Notice::info("Choose a mistake first."));
        };
        Some(Notice::info(match self.lanes[index].departure() {
            None if self.lanes[index].is_cut() => "The two searches agree as far as there was memory to compare them.",
            None => "Still comparing the two searches. Try again in a moment.",
            Some(Departure::Never) => "On this maze the mistake never departs from the right search.",
            Some(Departure::At(_)) => {
                self.resume_following();
                self.hold_at_departure();
                return None;
            }
        }))
    }

    pub(in crate::stage) fn is_at_departure(&self) -> bool {
        self.lead().departure() == Some(Departure::At(self.playback.cursor))
    }

    pub(in crate::stage) fn hold_at_departure(&mut self) {
        if let Some(index) = self.mistaken_lane()
            && let Some(Departure::At(cursor)) = self.lanes[index].departure()
        {
            self.pacer = index;
            self.playback.hold_at(&self.lanes[index], Target::Cursor(cursor));
        }
    }
}

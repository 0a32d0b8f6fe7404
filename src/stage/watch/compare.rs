//! Comparing searches side by side: which search each lane runs, and which lane the timeline follows.

use std::sync::Arc;

use crate::{
    puzzle::Rules,
    solver::Algorithm,
    stage::{Lane, Notice, Search, Watch, words::capitalised},
};

/// The most searches that can be shown side by side.
pub const MOST_LANES: usize = 3;

/// A change to the algorithm or the rules of one displayed search. If the new value cannot be combined with the
/// search's other setting, that setting goes back to its default.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneChange {
    Algorithm(Algorithm),
    Rules(Rules),
    /// Puts the fast count in the lane. If it is the only lane with a search, the fast count goes beside it instead.
    FastCount,
}

impl Watch {
    pub fn searches(&self) -> Vec<Search> {
        self.lanes.iter().map(|lane| lane.search()).collect()
    }

    /// Returns the place among the side-by-side lanes at which the fast count races the searches, if it does. Actions
    /// and menus refer to that lane by the index after the last search's.
    pub fn fast_count_lane(&self) -> Option<usize> {
        self.fast_count_lane
    }

    /// Puts the fast count at `place` among the lanes if there is room for it, or takes it away.
    pub(in crate::stage) fn set_fast_count_lane(&mut self, place: Option<usize>) {
        let searches = self.lanes.len();
        self.fast_count_lane = if searches < MOST_LANES { place.map(|place| place.min(searches)) } else { None };
    }

    /// Puts the fast count in place of the search with this index, or beside it if it is the only one.
    fn race_fast_count(&mut self, index: usize) {
        let mut searches = self.searches();
        if let [_] = searches[..] {
            return self.set_fast_count_lane(self.fast_count_lane.or(Some(1)));
        }
        searches.remove(index);
        self.set_searches(&searches);
        self.set_fast_count_lane(Some(index));
    }

    /// Puts the search that `change` names in the fast count's lane. If another lane has that search, the lane goes.
    fn replace_fast_count(&mut self, change: LaneChange) {
        let search = match change {
            LaneChange::Algorithm(algorithm) => Search { algorithm, rules: Rules::Correct },
            LaneChange::Rules(rules) if rules.is_mistake() => Search { algorithm: Algorithm::default(), rules },
            LaneChange::Rules(_) | LaneChange::FastCount => return,
        };
        let mut searches = self.searches();
        if let Some(place) = self.fast_count_lane.take()
            && !searches.contains(&search)
        {
            searches.insert(place, search);
            self.set_searches(&searches);
        }
    }

    /// Goes from showing one search to several side by side. If there are several already, they stay as they are.
    pub(in crate::stage) fn begin_comparing(&mut self) {
        if self.fast_count_lane.is_some() {
            return;
        }
        if let [only] = self.searches()[..] {
            self.search_before_comparing = Some(only);
        }
        self.set_searches(&self.searches_to_compare());
    }

    /// Goes back to showing one search. The one that is kept is the first with a deliberate bug, or else the one that
    /// was watched before comparing, or else the first.
    pub(in crate::stage) fn stop_comparing(&mut self) {
        self.fast_count_lane = None;
        let searches = self.searches();
        let earlier = self.search_before_comparing.filter(|search| searches.contains(search));
        self.set_searches(&[self.mistake().or(earlier).unwrap_or(searches[0])]);
    }

    /// Returns the searches that a comparison begins with: a deliberately buggy search beside its correct version, or
    /// else the first three algorithms. If several searches are displayed already, it returns those.
    fn searches_to_compare(&self) -> Vec<Search> {
        match self.searches()[..] {
            [only] if only.rules.is_mistake() => vec![Search { rules: Rules::Correct, ..only }, only],
            [_] => Algorithm::ALL
                .into_iter()
                .take(MOST_LANES)
                .map(|algorithm| Search { algorithm, rules: Rules::Correct })
                .collect(),
            _ => self.searches(),
        }
    }

    /// Returns the searches to show when toggling between two and three side by side. Two gain a different third
    /// search, and three lose their last.
    pub fn with_other_count_of_lanes(&self) -> Vec<Search> {
        let mut searches = self.searches();
        let mut others = Algorithm::ALL.into_iter().map(|algorithm| Search { algorithm, rules: Rules::Correct });
        searches.extend(others.find(|other| !searches.contains(other)));
        let most = MOST_LANES - usize::from(self.fast_count_lane.is_some());
        searches.truncate(if self.lanes.len() < most { most } else { most - 1 });
        searches
    }

    /// Returns the displayed searches with every deliberate bug turned off, and without the duplicates that this makes.
    pub(in crate::stage) fn searches_without_mistakes(&self) -> Vec<Search> {
        let mut searches = Vec::new();
        for search in self.searches().into_iter().map(|search| Search { rules: Rules::Correct, ..search }) {
            if !searches.contains(&search) {
                searches.push(search);
            }
        }
        searches
    }

    /// Returns the first displayed search that has deliberately buggy rules, or `None` if all are correct.
    pub fn mistake(&self) -> Option<Search> {
        Some(self.lanes[self.mistaken_lane()?].search())
    }

    pub(in crate::stage) fn mistaken_lane(&self) -> Option<usize> {
        self.lanes.iter().position(|lane| lane.search().rules.is_mistake())
    }

    /// Gives the deliberately buggy `rules` to the first displayed search that has a bug already, or else to the last
    /// search. `Rules::Correct` turns off the bug in every search.
    pub(in crate::stage) fn choose_mistake(&mut self, rules: Rules) {
        if rules.is_mistake() {
            let index = self.mistaken_lane();
            self.change_lane(index.unwrap_or(self.lanes.len() - 1), LaneChange::Rules(rules));
        } else {
            self.set_searches(&self.searches_without_mistakes());
        }
    }

    /// Changes the displayed search at `index`. If the result duplicates another search, the two swap places. If that
    /// swap would hand a deliberate bug to the other one, the search at `index` is removed instead.
    pub(super) fn change_lane(&mut self, index: usize, change: LaneChange) -> Option<Notice> {
        let mut searches = self.searches();
        if index == searches.len() {
            self.replace_fast_count(change);
            return None;
        }
        let (old, mut notice) = (*searches.get(index)?, None);
        let new = match change {
            LaneChange::FastCount => {
                self.race_fast_count(index);
                return None;
            }
            LaneChange::Algorithm(algorithm) if !algorithm.runs_under(old.rules) => {
                let name = capitalised(algorithm.info().name_in_sentence);
                notice = Some(Notice::info(format!("{name} needs the correct rules, so the mistake is off.")));
                Search { algorithm, rules: Rules::Correct }
            }
            LaneChange::Algorithm(algorithm) => Search { algorithm, ..old },
            LaneChange::Rules(rules) if old.algorithm.runs_under(rules) => Search { rules, ..old },
            LaneChange::Rules(rules) => Search { algorithm: Algorithm::default(), rules },
        };
        match searches.iter().position(|&other| other == new) {
            None => searches[index] = new,
            Some(_) if old.rules.is_mistake() && !new.rules.is_mistake() => {
                searches.remove(index);
                notice = notice
                    .or(Some(Notice::info("Without its mistake that lane was the same as another, so it has gone.")));
            }
            Some(_) if old == new => {}
            Some(twin) => searches.swap(index, twin),
        }
        self.set_searches(&searches);
        notice
    }

    /// Replaces the displayed searches with `searches`. The playback position is kept, and searches that are already
    /// recorded are reused. An empty list changes nothing.
    pub(in crate::stage) fn set_searches(&mut self, searches: &[Search]) {
        if searches.is_empty() || searches == self.searches() {
            return;
        }
        let lane = |&search: &Search| {
            let recorded = self
                .lanes
                .iter()
                .find(|lane| lane.search() == search && lane.fits_shared_budget(searches.len()))
                .cloned();
            recorded
                .unwrap_or_else(|| Arc::new(Lane::with_shared_budget(searches.len(), self.solution().clone(), search)))
        };
        self.lanes = searches.iter().map(lane).collect();
        self.set_fast_count_lane(self.fast_count_lane);
        Lane::share_budget(&self.lanes);
        self.set_primary(self.longest());
        self.stop_awaiting_first_wrong_step();
        self.gallery.follows = true;
        // A selected board that only a mistake reaches may no longer be in any lane, so it is deselected.
        if self
            .focus
            .layer()
            .or(self.focus.selected())
            .is_some_and(|board| !self.solution().answer.reaches_board(board))
        {
            self.clear_focus();
        }
    }

    /// Returns the index of the displayed search with the most states, or of the first such search if there is a tie.
    fn longest(&self) -> usize {
        (0..self.lanes.len()).rev().max_by_key(|&index| self.lanes[index].length()).unwrap_or(0)
    }

    fn set_primary(&mut self, index: usize) {
        self.primary_index = index;
        self.playback.switch_lane(&self.lanes[index]);
    }

    /// Makes the timeline follow the longest displayed search, so that playback goes on until all have finished. This
    /// is checked repeatedly, since a deliberately buggy search's length is known only as it is recorded.
    pub(super) fn make_longest_primary(&mut self) {
        if self.lanes[self.longest()].length() > self.primary_lane().length() {
            self.set_primary(self.longest());
        }
    }
}

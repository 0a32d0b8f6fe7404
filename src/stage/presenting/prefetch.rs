//! The lanes of the beats round the one on show, recorded before they are wanted.

use std::sync::Arc;

use super::{Beat, Talk};
use crate::{
    level::Level,
    memory,
    stage::{Lane, Search, Solution},
};

/// The most bytes that they may take.
const BUDGET: usize = 300_000_000;
/// From the beat on show, in the order of their turns.
const NEIGHBOURS: [isize; 5] = [1, -1, 2, -2, 3];

/// The most wanted first. None of them is on show.
#[derive(Clone, Default)]
pub(super) struct Ahead(Vec<Arc<Lane>>);

fn bytes<'a>(lanes: impl IntoIterator<Item = &'a Arc<Lane>>) -> usize {
    lanes.into_iter().map(|lane| lane.trace().bytes()).sum()
}

/// They share the app's budget with the lanes on show.
fn budget(on_show: &[Arc<Lane>]) -> usize {
    memory::budget().saturating_sub(bytes(on_show)).min(BUDGET)
}

/// Those that are not among `known` are added to it.
fn lanes_for(known: &mut Vec<Arc<Lane>>, level: &Arc<Level>, searches: &[Search]) -> Vec<Arc<Lane>> {
    let lane = |&search: &Search| {
        let on_maze = || known.iter().filter(|lane| *lane.solution().maze() == level.maze);
        if let Some(lane) = on_maze().find(|lane| lane.search() == search && lane.suits(searches.len())) {
            return lane.clone();
        }
        let solution = on_maze().next().map_or_else(|| Arc::new(Solution::new(level)), |lane| lane.solution().clone());
        known.push(Arc::new(Lane::among(searches.len(), solution, search)));
        known[known.len() - 1].clone()
    };
    searches.iter().map(lane).collect()
}

impl Ahead {
    /// A beat's lanes, as far as they have been recorded.
    pub(super) fn lanes_of(&self, talk: &Talk, beat: &Beat, on_show: &[Arc<Lane>]) -> Vec<Arc<Lane>> {
        lanes_for(&mut [on_show, &self.0].concat(), &talk.level(&beat.level), &beat.searches)
    }

    /// Turns to the neighbours of a beat that has these lanes. Those that were on show may be among them.
    pub(super) fn follow(&mut self, talk: &Talk, beat: usize, lanes: &[Arc<Lane>], were_on_show: &[Arc<Lane>]) {
        let mut known = [lanes, were_on_show, &std::mem::take(&mut self.0)].concat();
        let neighbours = NEIGHBOURS.into_iter().filter_map(|by| talk.beats.get(beat.checked_add_signed(by)?));
        for beat in neighbours.filter(|beat| beat.shows_search()) {
            for lane in lanes_for(&mut known, &talk.level(&beat.level), &beat.searches) {
                if !lanes.iter().chain(&self.0).any(|other| Arc::ptr_eq(other, &lane)) {
                    self.0.push(lane);
                }
            }
        }
        self.keep_within_budget(lanes);
    }

    /// The less wanted give way as the more wanted grow. One that has only just passed the budget stays as it is.
    pub(super) fn keep_within_budget(&mut self, on_show: &[Arc<Lane>]) {
        if self.0.is_empty() {
            return;
        }
        let mut left = budget(on_show);
        let allowance = left / 8;
        self.0.retain(|lane| {
            let bytes = lane.trace().bytes();
            let stays = left > 0 && bytes <= left + allowance;
            left = left.saturating_sub(if stays { bytes } else { 0 });
            stays
        });
    }

    /// What is on show comes first.
    pub(super) fn to_record(&self, on_show: &[Arc<Lane>]) -> Option<&Arc<Lane>> {
        let next = self.0.iter().position(|lane| !lane.is_complete())?;
        (on_show.iter().all(|lane| lane.is_complete()) && bytes(&self.0[..=next]) < budget(on_show))
            .then(|| &self.0[next])
    }

    pub(super) fn bytes(&self) -> usize {
        bytes(&self.0)
    }
}

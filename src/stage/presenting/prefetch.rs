//! Records the searches of the beats around the current one in advance, so that they are ready when they are needed.

use std::sync::Arc;

use super::{Beat, Talk};
use crate::{
    level::Level,
    memory,
    stage::{Lane, Search, Solution},
};

/// The maximum memory for searches that are recorded in advance for a talk, in bytes.
const MAX_BYTES: usize = 300_000_000;
/// The steps of a talk whose searches are recorded in advance, as offsets from the current step, in order of priority.
const NEIGHBOURS: [isize; 5] = [1, -1, 2, -2, 3];

/// The searches that are recorded in advance for nearby steps of a talk, with the most urgent first. None of them is
/// displayed.
#[derive(Clone, Default)]
pub(super) struct PrefetchedLanes(Vec<Arc<Lane>>);

fn bytes<'a>(lanes: impl IntoIterator<Item = &'a Arc<Lane>>) -> usize {
    lanes.into_iter().map(|lane| lane.trace().bytes()).sum()
}

/// Returns the memory that prefetched searches may use, in bytes. They share the app's budget with the displayed
/// searches, `on_show`.
fn budget(on_show: &[Arc<Lane>]) -> usize {
    memory::budget().saturating_sub(bytes(on_show)).min(MAX_BYTES)
}

/// Returns a lane, which is a recording of a search, for each of `searches` on `level`. A suitable lane in `known` is
/// reused, and any new lane is added to `known`.
fn lanes_for(known: &mut Vec<Arc<Lane>>, level: &Arc<Level>, searches: &[Search]) -> Vec<Arc<Lane>> {
    let lane = |&search: &Search| {
        let on_maze = || known.iter().filter(|lane| *lane.solution().maze() == level.maze);
        if let Some(lane) = on_maze().find(|lane| lane.search() == search && lane.fits_shared_budget(searches.len())) {
            return lane.clone();
        }
        let solution = on_maze().next().map_or_else(|| Arc::new(Solution::new(level)), |lane| lane.solution().clone());
        known.push(Arc::new(Lane::with_shared_budget(searches.len(), solution, search)));
        known[known.len() - 1].clone()
    };
    searches.iter().map(lane).collect()
}

impl PrefetchedLanes {
    /// Returns the searches that `beat`, a step of `talk`, needs, reusing those that are prefetched or `on_show`. Their
    /// recordings may be unfinished.
    pub(super) fn lanes_of(&self, talk: &Talk, beat: &Beat, on_show: &[Arc<Lane>]) -> Vec<Arc<Lane>> {
        lanes_for(&mut [on_show, &self.0].concat(), &talk.level(&beat.scene.subject), &beat.scene.searches)
    }

    /// Replaces the prefetched searches with those of the talk's steps around the index `beat`. `lanes` holds that
    /// step's own searches, and those in `were_on_show` are reused where they fit.
    pub(super) fn follow(&mut self, talk: &Talk, beat: usize, lanes: &[Arc<Lane>], were_on_show: &[Arc<Lane>]) {
        let mut known = [lanes, were_on_show, &std::mem::take(&mut self.0)].concat();
        let neighbours = NEIGHBOURS.into_iter().filter_map(|by| talk.beats.get(beat.checked_add_signed(by)?));
        for beat in neighbours.filter(|beat| beat.shows_search()) {
            for lane in lanes_for(&mut known, &talk.level(&beat.scene.subject), &beat.scene.searches) {
                if !lanes.iter().chain(&self.0).any(|other| Arc::ptr_eq(other, &lane)) {
                    self.0.push(lane);
                }
            }
        }
        self.keep_within_budget(lanes);
    }

    /// Drops the less urgent prefetched searches when the more urgent ones have used up the memory budget. A search
    /// that exceeds the budget only slightly is kept.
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

    /// Returns the prefetched search to record next. Returns `None` if all are finished, if the memory budget is used
    /// up, or if a search in `on_show` is still being recorded.
    pub(super) fn to_record(&self, on_show: &[Arc<Lane>]) -> Option<&Arc<Lane>> {
        let next = self.0.iter().position(|lane| !lane.is_complete())?;
        (on_show.iter().all(|lane| lane.is_complete()) && bytes(&self.0[..=next]) < budget(on_show))
            .then(|| &self.0[next])
    }

    pub(super) fn bytes(&self) -> usize {
        bytes(&self.0)
    }
}

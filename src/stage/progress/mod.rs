//! What the player has done in each maze, which lasts from one run to the next.
//!
//! Several tabs or windows share the stored progress. So it only ever changes by merging, in which the order and any
//! repetition make no difference, and each of them can merge what the others have stored at any time.

mod record;

use std::{cmp::Reverse, collections::BTreeMap, hash::Hasher, sync::Arc};

use serde::{Deserialize, Serialize};

pub use record::{Dated, Ending, LevelRecord};

use crate::puzzle::{Maze, Tile};

#[derive(Clone, Debug, PartialEq)]
pub enum ProgressAction {
    /// Adds the progress that an earlier run, or another tab or window, has stored.
    Merge(PlayerProgress),
    /// Says "I have them all". If that is so, the answer is shown.
    Claim,
    /// Gives up the open level of a set, and goes on.
    Skip,
    AskToClear,
    Clear(Vec<MazeKey>),
}

/// The identity of a maze, which is a hash of its cells. It is stored, so the way that it is computed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MazeKey(u64);

impl MazeKey {
    pub fn of(maze: &Maze) -> Self {
        let mut hasher = fnv::FnvHasher::default();
        hasher.write(&[maze.rows() as u8, maze.columns() as u8]);
        maze.tile_rows().flatten().for_each(|&tile| hasher.write(&[Tile::code(tile)]));
        Self(hasher.finish())
    }
}

/// A record for each maze that the player has done something in. It is cheap to clone and to compare with its clone.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerProgress(Arc<BTreeMap<MazeKey, Arc<LevelRecord>>>);

impl PlayerProgress {
    /// The number of mazes that are remembered.
    pub const MOST_MAZES: usize = 500;
    /// The total number of boards and steps that are remembered, which keeps the stored text under 2 MiB.
    pub const MOST_ITEMS: usize = 150_000;
    /// The number of steps of one walk that are remembered.
    pub const LONGEST_WALK: usize = 10_000;

    pub fn new(records: impl IntoIterator<Item = (MazeKey, LevelRecord)>) -> Self {
        let mut this = Self(Arc::new(records.into_iter().map(|(key, record)| (key, Arc::new(record))).collect()));
        this.keep_within_limits();
        this
    }

    pub fn records(&self) -> impl Iterator<Item = (MazeKey, &LevelRecord)> {
        self.0.iter().map(|(&key, record)| (key, &**record))
    }

    pub fn get(&self, key: MazeKey) -> Option<&Arc<LevelRecord>> {
        self.0.get(&key)
    }

    /// Returns how the player has finished the maze, or `None` if they have not.
    pub fn ending(&self, key: MazeKey) -> Option<Ending> {
        self.get(key)?.ending()
    }

    /// Adds all that `other` knows.
    pub fn merge(&mut self, other: &Self) {
        for (&key, theirs) in other.0.iter() {
            let merged = self.get(key).map_or_else(|| theirs.clone(), |ours| Arc::new(ours.merged(theirs)));
            if self.get(key) != Some(&merged) {
                Arc::make_mut(&mut self.0).insert(key, merged);
            }
        }
        self.keep_within_limits();
    }

    /// Calls `change` with the maze's record, and with a time that is later than that of every change known so far.
    pub(super) fn update(&mut self, key: MazeKey, change: impl FnOnce(&mut LevelRecord, u64)) {
        let now = self.0.values().map(|record| record.changed).max().unwrap_or(0).saturating_add(1);
        let record = Arc::make_mut(Arc::make_mut(&mut self.0).entry(key).or_default());
        change(record, now);
        record.changed = now;
        self.keep_within_limits();
    }

    /// Forgets what has been done in these mazes. An empty record stays, so that another tab forgets it too.
    pub(super) fn clear(&mut self, keys: &[MazeKey]) {
        for &key in keys {
            self.update(key, |record, _| {
                *record = LevelRecord { clearings: record.clearings.saturating_add(1), ..LevelRecord::default() }
            });
        }
    }

    /// Forgets the mazes that were played longest ago, until the rest are within the limits.
    fn keep_within_limits(&mut self) {
        let mut latest_first: Vec<_> = self.0.iter().collect();
        latest_first.sort_by_key(|(_, record)| Reverse(record.changed));
        let (mut items, mut forgotten) = (0, Vec::new());
        for (index, (&key, record)) in latest_first.into_iter().enumerate() {
            items += record.found.len() + record.walk.value.len();
            if index >= Self::MOST_MAZES || items > Self::MOST_ITEMS {
                forgotten.push(key);
            }
        }
        for key in forgotten {
            Arc::make_mut(&mut self.0).remove(&key);
        }
    }
}

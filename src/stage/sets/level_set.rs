//! A set, which is an ordered list of levels with a title.

use std::sync::{Arc, LazyLock, OnceLock};

use crate::{
    level::Level,
    stage::{LevelCard, MazeKey, Origin, words},
};

#[derive(Debug)]
pub struct LevelSet {
    title: String,
    levels: Vec<Arc<Level>>,
    keys: Vec<MazeKey>,
    /// The set as `link` packs it, for an ordinary link and for a challenge. Packing can take longer than a frame.
    pub(crate) packed: [OnceLock<String>; 2],
}

impl LevelSet {
    pub const MOST_LEVELS: usize = 100;
    /// The name by which commands and links refer to [`LevelSet::built_in`].
    pub const BUILT_IN: &str = "built-in";

    /// Creates a set. Only the one that the user is making may be empty, and none may have more than the limit.
    pub fn new(title: String, levels: Vec<Arc<Level>>) -> Self {
        let keys = levels.iter().map(|level| MazeKey::of(&level.maze)).collect();
        Self { title, levels, keys, packed: Default::default() }
    }

    /// Returns the set of the built-in levels, in the order that the picker shows them.
    pub fn built_in() -> &'static Arc<Self> {
        static SET: LazyLock<Arc<LevelSet>> = LazyLock::new(|| {
            let levels = LevelCard::built_in().iter().filter_map(LevelCard::level).cloned().collect();
            Arc::new(LevelSet::new("The built-in levels".to_owned(), levels))
        });
        &SET
    }

    /// Returns the title that the set was given, which may be empty.
    pub fn name(&self) -> &str {
        &self.title
    }

    /// Returns the title to show, which is never empty.
    pub fn title(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("A set of levels")
    }

    pub fn levels(&self) -> &[Arc<Level>] {
        &self.levels
    }

    pub fn keys(&self) -> &[MazeKey] {
        &self.keys
    }

    /// Returns where the level at `index` counts as coming from.
    pub fn origin(&self, index: usize) -> Origin {
        let built_in = LevelCard::built_in().iter().find(|card| card.level() == Some(&self.levels[index]));
        built_in.map_or_else(|| Origin::Scratch(format!("Level {}", index + 1)), |card| card.origin.clone())
    }

    pub fn level_title(&self, index: usize) -> String {
        self.origin(index).title(Some(&self.levels[index]))
    }

    /// Returns a picker's card for each level. The levels are not counted, so that a large set opens at once.
    pub fn cards(&self) -> Vec<LevelCard> {
        let card = |(index, level): (usize, &Arc<Level>)| LevelCard {
            content: Some(Ok(level.clone())),
            ..LevelCard::unread(self.origin(index))
        };
        self.levels.iter().enumerate().map(card).collect()
    }

    /// Returns a name for the set's file, without an ending.
    pub(in crate::stage) fn file_stem(&self) -> String {
        words::file_stem(&self.title, "set")
    }
}

impl PartialEq for LevelSet {
    fn eq(&self, other: &Self) -> bool {
        (&self.title, &self.levels) == (&other.title, &other.levels)
    }
}

impl Eq for LevelSet {}

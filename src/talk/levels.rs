//! The levels of a talk that is being compiled. Each is read and kept once, and solved only if a beat asks.

use std::{
    collections::{BTreeMap, HashMap},
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

use super::{TalkFiles, format::is_link};
use crate::{
    level::{self, Diagnostic, Level, Problem},
    link,
    puzzle::{Cell, Maze, MazeError, Tile},
    stage::{BeatLevel, SAMPLE, Solution, Subject, TalkLevel, words},
};

/// The number of solved mazes that are cached, which is enough for a talk that goes back and forth between a few.
const SOLUTIONS_KEPT: usize = 8;
/// The maximum total number of cells in the mazes that a talk gives as links. The file's size is no limit on this,
/// because a link of a few dozen characters can hold the largest maze.
const MOST_LINKED_CELLS: usize = 5_000_000;

pub(super) struct Levels {
    /// The built-in sample level, followed by every level that the talk has named so far.
    pub(super) all: Vec<TalkLevel>,
    /// Every edit to a maze tile that the talk has made so far, in order.
    pub(super) changes: Vec<(Cell, Tile)>,
    /// The index in `all` for each level name that the talk has used.
    by_name: HashMap<String, usize>,
    /// The levels by the hash of their mazes, so that a file that is named in several ways is held only once.
    by_maze: HashMap<u64, Arc<Level>>,
    linked_cells: usize,
    pub(super) current: Arc<Level>,
    /// The level as it was before the last change of a tile.
    pub(super) before: Arc<Level>,
    /// The cached solutions, the most recently used first.
    solutions: Vec<Arc<Solution>>,
}

pub(super) fn hash_of(value: &(impl Hash + ?Sized)) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Levels {
    pub(super) fn new() -> Self {
        let level = Arc::new(level::built_in(SAMPLE).expect("the sample is built in"));
        let (changes, by_name, by_maze, linked_cells, solutions) = Default::default();
        let all = vec![TalkLevel { title: SAMPLE.to_owned(), level: level.clone() }];
        Self { all, changes, by_name, by_maze, linked_cells, current: level.clone(), before: level, solutions }
    }

    pub(super) fn maze(&self) -> &Maze {
        &self.current.maze
    }

    /// Returns each level that the talk has named other than by a link, by that name.
    pub(super) fn named(&self) -> BTreeMap<String, Arc<Level>> {
        let named = self.by_name.iter().filter(|(name, _)| !is_link(name));
        named.map(|(name, &index)| (name.clone(), self.all[index].level.clone())).collect()
    }

    /// Makes the level called `name` the current one, without any earlier changes. Reads it if the name is new.
    pub(super) fn switch_to(&mut self, name: &str, files: &dyn TalkFiles) -> Result<BeatLevel, Problem> {
        if !self.by_name.contains_key(name) {
            let named = self.read(name, files)?;
            self.by_name.insert(name.to_owned(), self.all.len());
            self.all.push(named);
        }
        let (index, unchanged) = (self.by_name[name], self.changes.len());
        self.current = self.all[index].level.clone();
        Ok(BeatLevel { index, changes: unchanged..unchanged })
    }

    fn read(&mut self, name: &str, files: &dyn TalkFiles) -> Result<TalkLevel, Problem> {
        let cannot_use = |name: &str, error: Diagnostic| {
            Problem::new(format!("cannot use {name}: {}", error.message())).help(error.as_help())
        };
        let (title, level) = if is_link(name) {
            let Subject::Level(level, origin) =
                link::read(name).map_err(|error| cannot_use("this link", error))?.scene.subject
            else {
                return Err(Problem::new("this link is to the talk or a set, not to a level"));
            };
            self.linked_cells += level.maze.area();
            if self.linked_cells > MOST_LINKED_CELLS {
                let most = words::grouped(MOST_LINKED_CELLS);
                return Err(Problem::new(format!("a talk's links can hold {most} cells in all"))
                    .help("put this level in a file"));
            }
            (origin.title(None), level)
        } else {
            let level = files.level(name).map_err(|error| cannot_use(&format!("the level `{name}`"), error))?;
            (words::file_name(name.as_ref()), Arc::new(level))
        };
        let known = self.by_maze.entry(hash_of(&level.maze)).or_insert_with(|| level.clone());
        let level = if *known == level { known.clone() } else { level };
        Ok(TalkLevel { title, level })
    }

    /// Puts `tile` in `cell` of the current level, and records the edit in `of`, which is how a step of the talk refers
    /// to that level.
    pub(super) fn change(&mut self, of: &mut BeatLevel, cell: Cell, tile: Tile) -> Result<(), MazeError> {
        self.before = self.current.clone();
        Arc::make_mut(&mut self.current).maze.set(cell, tile)?;
        self.changes.push((cell, tile));
        of.changes.end = self.changes.len();
        Ok(())
    }

    pub(super) fn solution(&mut self) -> Arc<Solution> {
        self.solve(&self.current.clone())
    }

    /// Returns the solution of the level as it was before the last change of a tile.
    pub(super) fn solution_before(&mut self) -> Arc<Solution> {
        self.solve(&self.before.clone())
    }

    fn solve(&mut self, level: &Arc<Level>) -> Arc<Solution> {
        let known = self.solutions.extract_if(.., |solution| *solution.maze() == level.maze).next();
        self.solutions.truncate(SOLUTIONS_KEPT - 1);
        self.solutions.insert(0, known.unwrap_or_else(|| Arc::new(Solution::new(level))));
        self.solutions[0].clone()
    }
}

//! The levels of a talk that is being compiled. Each is read and kept once, and solved only if a beat asks.

use std::{
    collections::HashMap,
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

/// Enough for a talk that goes back and forth between a few mazes.
const SOLUTIONS_KEPT: usize = 8;
/// A link of a few dozen characters can hold the largest maze.
const MOST_LINKED_CELLS: usize = 5_000_000;

pub(super) struct Levels {
    pub(super) all: Vec<TalkLevel>,
    pub(super) changes: Vec<(Cell, Tile)>,
    by_name: HashMap<String, usize>,
    /// One file can go by many names.
    by_maze: HashMap<u64, Arc<Level>>,
    linked_cells: usize,
    pub(super) current: Arc<Level>,
    /// The current one before its last change.
    pub(super) before: Arc<Level>,
    /// The latest first.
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

    pub(super) fn turn_to(&mut self, name: &str, files: &dyn TalkFiles) -> Result<BeatLevel, Problem> {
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
            Problem::new(format!("cannot use {name}: {}", error.message())).help(error.to_string())
        };
        let (title, level) = if is_link(name) {
            let Subject::Level(level, origin) =
                link::read(name).map_err(|error| cannot_use("this link", error))?.scene.subject
            else {
                return Err(Problem::new("this link is to the talk, not to a level"));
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

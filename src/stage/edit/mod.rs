//! Edit: changing the maze, with the answer following every change.

mod aim;
mod resize;

use std::sync::Arc;

pub use aim::Aim;

use super::{Document, Documents, Notice, Origin, Revision, Search, Solution};
use crate::{
    level::Level,
    puzzle::{Cell, Maze, Step, Tile},
    solver,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Brush(Tile),
    /// Begins a stroke with the brush. On a cell that already has the brush's tile, it erases.
    Press(Cell),
    /// Begins a stroke that erases.
    PressToErase(Cell),
    /// Goes on with the stroke.
    Drag(Cell),
    /// Puts a tile under the cursor; with none, the brush's.
    Put(Option<Tile>),
    /// A character of a cell, typed at the cursor.
    Type(char),
    /// One row or column more (south, east) or fewer (north, west).
    Resize(Step),
    Undo,
    Redo,
    /// Returns to the level as it was opened, or as its file now is. This too can be undone.
    Revert,
    NewLevel,
}

#[derive(Clone)]
struct Stroke {
    tile: Tile,
    last: Cell,
    /// The document as the stroke last left it, once it has changed anything and so has its step in the history.
    revision: Option<Revision>,
}

#[derive(Clone)]
pub struct Editor {
    brush: Tile,
    cursor: Cell,
    typed: String,
    stroke: Option<Stroke>,
    before: Option<Arc<Solution>>,
    aim: Option<Arc<Aim>>,
}

impl Editor {
    pub(super) fn new(maze: &Maze) -> Self {
        Self { brush: Tile::Wall, cursor: maze.start(), typed: String::new(), stroke: None, before: None, aim: None }
    }

    pub fn brush(&self) -> Tile {
        self.brush
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn aim(&self) -> Option<&Arc<Aim>> {
        self.aim.as_ref()
    }

    /// At a mistake on a maze, or at none.
    pub(super) fn aim_at(&mut self, mistake: Option<Search>, solution: &Arc<Solution>) {
        let old = self.aim.take();
        self.aim = mistake.map(|search| {
            old.filter(|aim| aim.is_for(solution, search))
                .unwrap_or_else(|| Arc::new(Aim::new(solution.clone(), search)))
        });
    }

    /// The start of a move that is being typed, such as `M1`.
    pub(super) fn typed(&self) -> &str {
        &self.typed
    }

    /// The maze before the latest change.
    pub(super) fn before(&self) -> Option<&Solution> {
        self.before.as_deref()
    }

    /// What pressing on a cell would put there.
    pub fn tile_for(&self, maze: &Maze, cell: Cell) -> Tile {
        if maze.tile(cell) == self.brush && self.brush != Tile::Start { Tile::Floor } else { self.brush }
    }

    /// What the count would be after pressing on a cell, if that would change the cell.
    pub(super) fn preview(&self, maze: &Maze, cell: Cell) -> Option<usize> {
        let mut changed = maze.clone();
        changed.set(cell, self.tile_for(maze, cell)).ok()?;
        (changed != *maze).then(|| solver::count(&changed).count())
    }

    pub(super) fn end_stroke(&mut self) {
        self.stroke = None;
        self.typed.clear();
    }

    pub(super) fn move_cursor(&mut self, maze: &Maze, step: Step) {
        self.end_stroke();
        self.cursor = Some(self.cursor.towards(step)).filter(|&cell| maze.contains(cell)).unwrap_or(self.cursor);
    }

    /// The document's maze has changed from `before`, by whatever means.
    pub(super) fn follow(&mut self, document: &Document, before: Arc<Solution>) {
        if self.stroke.as_ref().is_none_or(|stroke| stroke.revision != Some(document.revision())) {
            (self.stroke, self.before) = (None, Some(before));
        }
        self.keep_cursor_in(&document.level().maze);
    }

    /// Shows a change of one cell that has been made already.
    pub(super) fn show_change(&mut self, before: Arc<Solution>, cell: Cell) {
        (self.before, self.cursor) = (Some(before), cell);
    }

    fn keep_cursor_in(&mut self, maze: &Maze) {
        self.cursor = Cell::at(
            usize::from(self.cursor.row).min(maze.rows() - 1),
            usize::from(self.cursor.column).min(maze.columns() - 1),
        );
    }

    /// Takes a typed character, and gives the tile that it completes.
    fn type_letter(&mut self, letter: char) -> Option<Tile> {
        let letter = letter.to_ascii_uppercase();
        match (letter, &self.typed.chars().collect::<Vec<_>>()[..]) {
            ('M' | 'O', _) => self.typed = letter.into(),
            ('1'..='3', [_]) => self.typed.push(letter),
            ('1'..='3', &[mark, row]) => return Tile::parse([mark, row, letter]),
            _ => return Tile::parse([letter; 3]),
        }
        None
    }

    /// `solution` is that of the open document's maze.
    pub(super) fn apply(&mut self, edit: Edit, documents: &mut Documents, solution: &Arc<Solution>) -> Option<Notice> {
        if !matches!(edit, Edit::Drag(_) | Edit::Type(_)) {
            self.end_stroke();
        }
        let (document, maze) = (documents.open_mut(), solution.maze());
        match edit {
            Edit::Brush(tile) => self.brush = tile,
            Edit::Press(cell) => return self.begin_stroke(cell, self.tile_for(maze, cell), document, solution),
            Edit::PressToErase(cell) => return self.begin_stroke(cell, Tile::Floor, document, solution),
            Edit::Drag(cell) => {
                let stroke = self.stroke.take_if(|stroke| matches!(stroke.tile, Tile::Wall | Tile::Floor))?;
                self.paint(stroke, cell, document, solution);
            }
            Edit::Put(tile) => {
                let tile = tile.unwrap_or(self.tile_for(maze, self.cursor));
                return self.begin_stroke(self.cursor, tile, document, solution);
            }
            Edit::Type(letter) => {
                let tile = self.type_letter(letter)?;
                return self.apply(Edit::Put(Some(tile)), documents, solution);
            }
            Edit::Resize(step) => match resize::resized(maze, step) {
                Ok(maze) => document.replace(with_maze(document, maze)),
                Err(why) => return Some(Notice::info(why)),
            },
            Edit::Undo => document.undo(),
            Edit::Redo => document.redo(),
            Edit::Revert => document.revert(),
            Edit::NewLevel => {
                documents
                    .open_afresh(Arc::new(Level::new(resize::empty_room())), Origin::Scratch("New level".to_owned()));
            }
        }
        None
    }

    fn begin_stroke(
        &mut self,
        cell: Cell,
        tile: Tile,
        document: &mut Document,
        solution: &Arc<Solution>,
    ) -> Option<Notice> {
        let maze = solution.maze();
        if maze.contains(cell) {
            self.paint(Stroke { tile, last: cell, revision: None }, cell, document, solution);
        }
        (cell == maze.start() && tile != Tile::Start)
            .then(|| Notice::info("A maze needs its start. Move the start first."))
    }

    fn paint(&mut self, mut stroke: Stroke, to: Cell, document: &mut Document, solution: &Arc<Solution>) {
        let mut maze = solution.maze().clone();
        for cell in line(stroke.last, to) {
            // A stroke passes over the start and the outside, and leaves them be.
            let _ = maze.set(cell, stroke.tile);
        }
        if maze != *solution.maze() {
            let level = with_maze(document, maze);
            if stroke.revision.is_some() {
                document.amend(level);
            } else {
                document.replace(level);
                self.before = Some(solution.clone());
            }
            stroke.revision = Some(document.revision());
        }
        (self.cursor, self.stroke) = (to, Some(Stroke { last: to, ..stroke }));
        self.keep_cursor_in(solution.maze());
    }
}

fn with_maze(document: &Document, maze: Maze) -> Arc<Level> {
    Arc::new(Level { maze, ..Level::clone(document.level()) })
}

/// Every cell from one to another, since a quick drag skips some.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    std::iter::successors(Some(from), move |&cell| {
        let (down, right) = (i16::from(to.row) - i16::from(cell.row), i16::from(to.column) - i16::from(cell.column));
        Some(cell.towards(match (down, right) {
            (0, 0) => return None,
            (1.., _) if down > right.abs() => Step::South,
            (..0, _) if -down > right.abs() => Step::North,
            (_, 1..) => Step::East,
            _ => Step::West,
        }))
    })
}

//! Edit mode, in which the user changes the maze and sees the answer after every change.

mod caption;
mod mistake_counter;
mod resize;

use std::sync::Arc;

pub(super) use caption::caption;
pub use mistake_counter::MistakeCounter;

use super::{Document, Documents, Notice, Origin, Revision, Search, Solution};
use crate::{
    level::Level,
    puzzle::{Cell, Maze, Step, Tile},
    solver,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Brush(Tile),
    /// Begins a stroke that paints with the brush. If the cell already has the brush's tile, the stroke erases instead.
    Press(Cell),
    /// Begins a stroke that erases.
    PressToErase(Cell),
    /// Extends the current stroke to this cell.
    Drag(Cell),
    /// Extends the current stroke to this cell at the edge of the picture, because the pointer has left it there.
    DragOut(Cell),
    /// Puts this tile on the maze cell under the cursor. `None` paints with the current brush, as a click does.
    Put(Option<Tile>),
    /// Types one character of a tile's text, such as `#` or `M13`, for the cell under the cursor.
    Type(char),
    /// Adds a row (`South`) or a column (`East`) to the maze, or removes a row (`North`) or a column (`West`).
    Resize(Step),
    Undo,
    Redo,
    /// Restores the level as it was opened, or as its file now is. Reverting can itself be undone.
    Revert,
    NewLevel,
}

/// One press and drag that paints cells. The whole stroke is one step of the undo history.
#[derive(Clone)]
struct Stroke {
    tile: Tile,
    /// The cell that the stroke has got to, or `None` while the pointer is outside the maze.
    last: Option<Cell>,
    /// The document's revision after the stroke's latest change. It is `None` until the stroke has changed something,
    /// and so has its step in the undo history.
    revision: Option<Revision>,
}

#[derive(Clone)]
pub struct Editor {
    brush: Tile,
    cursor: Cell,
    typed: String,
    stroke: Option<Stroke>,
    before: Option<Arc<Solution>>,
    mistake_counter: Option<Arc<MistakeCounter>>,
}

impl Editor {
    pub(super) fn new(maze: &Maze) -> Self {
        Self {
            brush: Tile::Wall,
            cursor: maze.start(),
            typed: String::new(),
            stroke: None,
            before: None,
            mistake_counter: None,
        }
    }

    pub fn brush(&self) -> Tile {
        self.brush
    }

    pub fn cursor(&self) -> Cell {
        self.cursor
    }

    pub fn mistake_counter(&self) -> Option<&Arc<MistakeCounter>> {
        self.mistake_counter.as_ref()
    }

    /// Starts counting the winning boards that the deliberately buggy search `mistake` finds in `solution`'s maze, or
    /// stops if given `None`. An existing count for the same search and maze is reused.
    pub(super) fn count_mistake(&mut self, mistake: Option<Search>, solution: &Arc<Solution>) {
        let old = self.mistake_counter.take();
        self.mistake_counter = mistake.map(|search| {
            old.filter(|mistake_counter| mistake_counter.is_for(solution, search))
                .unwrap_or_else(|| Arc::new(MistakeCounter::new(solution.clone(), search)))
        });
    }

    /// Returns the text that has been typed so far for a move tile, such as `M1` on the way to `M13`.
    pub(super) fn typed(&self) -> &str {
        &self.typed
    }

    /// Returns the solved maze as it was before the latest edit, or `None` if there has been no edit.
    pub(super) fn before(&self) -> Option<&Solution> {
        self.before.as_deref()
    }

    /// Returns the tile that clicking on `cell` with the current brush would put there.
    pub fn tile_for(&self, maze: &Maze, cell: Cell) -> Tile {
        if maze.tile(cell) == self.brush && self.brush != Tile::Start { Tile::Floor } else { self.brush }
    }

    /// Returns the number of winning boards that `maze` would have after a click on `cell` with the current brush, or
    /// `None` if the click would change nothing.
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
        let next = self.cursor.towards(step);
        if maze.contains(next) {
            self.cursor = next;
        }
    }

    /// Updates the editor after the document's maze has changed from `before`, whether by an edit, an undo or a reload.
    pub(super) fn follow(&mut self, document: &Document, before: Arc<Solution>) {
        if self.stroke.as_ref().is_none_or(|stroke| stroke.revision != Some(document.revision())) {
            (self.stroke, self.before) = (None, Some(before));
        }
        self.keep_cursor_in(&document.level().maze);
    }

    /// Presents a change that has already been made to `cell` as the latest edit. `before` is the maze without that
    /// change.
    pub(super) fn show_change(&mut self, before: Arc<Solution>, cell: Cell) {
        (self.before, self.cursor) = (Some(before), cell);
    }

    fn keep_cursor_in(&mut self, maze: &Maze) {
        self.cursor = Cell::at(
            usize::from(self.cursor.row).min(maze.rows() - 1),
            usize::from(self.cursor.column).min(maze.columns() - 1),
        );
    }

    /// Takes one typed character, and returns the tile that it completes, if any.
    fn type_character(&mut self, letter: char) -> Option<Tile> {
        let letter = letter.to_ascii_uppercase();
        match (letter, &self.typed.chars().collect::<Vec<_>>()[..]) {
            ('M' | 'O', _) => self.typed = letter.into(),
            ('1'..='3', [_]) => self.typed.push(letter),
            ('1'..='3', &[mark, row]) => return Tile::parse([mark, row, letter]),
            _ => return Tile::parse([letter; 3]),
        }
        None
    }

    /// Applies `edit` to the open document, and returns a notice if the edit is refused. `solution` must be that of the
    /// open document's maze.
    pub(super) fn apply(&mut self, edit: Edit, documents: &mut Documents, solution: &Arc<Solution>) -> Option<Notice> {
        if !matches!(edit, Edit::Drag(_) | Edit::DragOut(_) | Edit::Type(_)) {
            self.end_stroke();
        }
        let (document, maze) = (documents.open_mut(), solution.maze());
        match edit {
            Edit::Brush(tile) => self.brush = tile,
            Edit::Press(cell) => return self.begin_stroke(cell, self.tile_for(maze, cell), document, solution),
            Edit::PressToErase(cell) => return self.begin_stroke(cell, Tile::Floor, document, solution),
            Edit::Drag(cell) | Edit::DragOut(cell) => {
                let is_outside = matches!(edit, Edit::DragOut(_));
                let paints = |stroke: &mut Stroke| {
                    matches!(stroke.tile, Tile::Wall | Tile::Floor) && (stroke.last.is_some() || !is_outside)
                };
                let stroke = self.stroke.take_if(paints)?;
                self.paint(stroke, cell, document, solution);
                self.stroke.as_mut().filter(|_| is_outside)?.last = None;
            }
            Edit::Put(tile) => {
                let tile = tile.unwrap_or(self.tile_for(maze, self.cursor));
                return self.begin_stroke(self.cursor, tile, document, solution);
            }
            Edit::Type(letter) => {
                let tile = self.type_character(letter)?;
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
            self.paint(Stroke { tile, last: Some(cell), revision: None }, cell, document, solution);
        }
        (cell == maze.start() && tile != Tile::Start)
            .then(|| Notice::info("A maze needs its start. Move the start first."))
    }

    fn paint(&mut self, mut stroke: Stroke, to: Cell, document: &mut Document, solution: &Arc<Solution>) {
        let mut maze = solution.maze().clone();
        for cell in cells_between(stroke.last.unwrap_or(to), to) {
            // The error is ignored because a stroke may cross the start or leave the maze, and changes nothing there.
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
        (self.cursor, self.stroke) = (to, Some(Stroke { last: Some(to), ..stroke }));
        self.keep_cursor_in(solution.maze());
    }
}

fn with_maze(document: &Document, maze: Maze) -> Arc<Level> {
    Arc::new(Level { maze, ..Level::clone(document.level()) })
}

/// Returns a connected path of cells from `from` to `to`, including both. It fills in the cells that a quick drag
/// skips.
fn cells_between(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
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

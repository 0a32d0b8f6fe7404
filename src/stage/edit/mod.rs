//! Edit: changing the maze, with the answer following every change.

use std::sync::Arc;

use crate::{
    level::Level,
    puzzle::{Board, Cell, Maze, Step, Tile},
    solver,
    stage::{Mode, Notice, Origin, Solution, Stage},
};

/// The editor shrinks no side below this.
const SMALLEST_SIDE: usize = 3;
const NEW_LEVEL_SIDE: usize = 7;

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
    Describe {
        name: String,
        description: String,
    },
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
    /// Whether it has changed anything, and so has its step in the history.
    recorded: bool,
}

#[derive(Clone)]
pub struct Editor {
    pub brush: Tile,
    pub cursor: Cell,
    /// The start of a move that is being typed, such as `M1`.
    pub typed: String,
    stroke: Option<Stroke>,
    /// The maze before the latest change.
    pub(in crate::stage) before: Option<Arc<Solution>>,
}

impl Editor {
    pub(in crate::stage) fn new(maze: &Maze) -> Self {
        Self { brush: Tile::Wall, cursor: maze.start(), typed: String::new(), stroke: None, before: None }
    }

    /// The winning boards that the latest change gained and lost, each in order.
    pub fn difference(&self, now: &Solution) -> (Vec<Board>, Vec<Board>) {
        self.before
            .as_deref()
            .map_or_else(Default::default, |before| (now.wins_not_in(before), before.wins_not_in(now)))
    }

    /// What pressing on a cell would put there.
    pub fn tile_for(&self, maze: &Maze, cell: Cell) -> Tile {
        if maze.tile(cell) == self.brush && self.brush != Tile::Start { Tile::Floor } else { self.brush }
    }

    /// What the count would be after pressing on a cell, if that would change the cell.
    pub fn preview(&self, maze: &Maze, cell: Cell) -> Option<usize> {
        let mut changed = maze.clone();
        changed.set(cell, self.tile_for(maze, cell)).ok()?;
        (changed != *maze).then(|| solver::count(&changed).count())
    }

    pub(in crate::stage) fn end_stroke(&mut self) {
        self.stroke = None;
        self.typed.clear();
    }

    pub(in crate::stage) fn move_cursor(&mut self, maze: &Maze, step: Step) -> Cell {
        self.end_stroke();
        self.cursor = Some(self.cursor.towards(step)).filter(|&cell| maze.contains(cell)).unwrap_or(self.cursor);
        self.cursor
    }

    pub(in crate::stage) fn keep_cursor_in(&mut self, maze: &Maze) {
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
}

impl Stage {
    pub(in crate::stage) fn edit(&mut self, edit: Edit) {
        self.set_mode(Mode::Edit);
        if !matches!(edit, Edit::Drag(_) | Edit::Type(_)) {
            self.editor.end_stroke();
        }
        match edit {
            Edit::Brush(tile) => self.editor.brush = tile,
            Edit::Press(cell) => self.begin_stroke(cell, self.editor.tile_for(self.maze(), cell)),
            Edit::PressToErase(cell) => self.begin_stroke(cell, Tile::Floor),
            Edit::Drag(cell)
                if self
                    .editor
                    .stroke
                    .as_ref()
                    .is_some_and(|stroke| matches!(stroke.tile, Tile::Wall | Tile::Floor)) =>
            {
                self.paint_to(cell)
            }
            Edit::Drag(_) => {}
            Edit::Put(tile) => self.begin_stroke(
                self.editor.cursor,
                tile.unwrap_or(self.editor.tile_for(self.maze(), self.editor.cursor)),
            ),
            Edit::Type(letter) => {
                if let Some(tile) = self.editor.type_letter(letter) {
                    self.edit(Edit::Put(Some(tile)));
                }
            }
            Edit::Resize(step) => match resized(self.maze(), step) {
                Ok(maze) => self.change(|level| level.maze = maze),
                Err(why) => self.notice = Some(Notice::info(why)),
            },
            Edit::Describe { name, description } => {
                self.change(|level| (level.name, level.description) = (name, description))
            }
            Edit::Undo => self.show_change(|stage| stage.document.undo()),
            Edit::Redo => self.show_change(|stage| stage.document.redo()),
            Edit::Revert => {
                self.notice = None;
                self.show_change(|stage| stage.document.revert());
            }
            Edit::NewLevel => self.open(Arc::new(Level::new(empty_room())), Origin::Scratch("New level".to_owned())),
        }
    }

    fn begin_stroke(&mut self, cell: Cell, tile: Tile) {
        if !self.maze().contains(cell) {
            return;
        }
        if cell == self.maze().start() && tile != Tile::Start {
            self.notice = Some(Notice::info("A maze needs its start. Move the start first."));
        }
        self.editor.stroke = Some(Stroke { tile, last: cell, recorded: false });
        self.paint_to(cell);
    }

    /// Paints every cell from the stroke's last to this one, since a quick drag skips some.
    fn paint_to(&mut self, to: Cell) {
        let Some(mut stroke) = self.editor.stroke.take() else {
            return;
        };
        let mut maze = self.maze().clone();
        let mut cell = stroke.last;
        loop {
            // A stroke passes over the start and the outside, and leaves them be.
            let _ = maze.set(cell, stroke.tile);
            let (down, right) =
                (i16::from(to.row) - i16::from(cell.row), i16::from(to.column) - i16::from(cell.column));
            cell = cell.towards(match (down, right) {
                (0, 0) => break,
                _ if down.abs() > right.abs() => {
                    if down > 0 {
                        Step::South
                    } else {
                        Step::North
                    }
                }
                _ => {
                    if right > 0 {
                        Step::East
                    } else {
                        Step::West
                    }
                }
            });
        }
        if maze != *self.maze() {
            if std::mem::replace(&mut stroke.recorded, true) {
                self.set_maze(&maze);
                Arc::make_mut(&mut self.document.level).maze = maze;
            } else {
                self.change(|level| level.maze = maze);
            }
        }
        self.editor.cursor = to;
        self.editor.keep_cursor_in(&self.search.solution.maze);
        self.editor.stroke = Some(Stroke { last: to, ..stroke });
    }

    /// Changes the level as one step of the history.
    fn change(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = Level::clone(&self.document.level);
        change(&mut level);
        self.show_change(|stage| stage.document.replace(Arc::new(level)));
    }

    /// Does something to the document, and has the stage follow its maze.
    pub(in crate::stage) fn show_change(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        let level = self.document.level.clone();
        if level.maze != *self.maze() {
            self.editor.stroke = None;
            self.editor.before = Some(self.search.solution.clone());
            self.set_maze(&level.maze);
        }
    }
}

fn empty_room() -> Maze {
    let inside = 1..NEW_LEVEL_SIDE - 1;
    let tile = |row, column| if inside.contains(&row) && inside.contains(&column) { Tile::Floor } else { Tile::Wall };
    let mut rows: Vec<Vec<_>> =
        (0..NEW_LEVEL_SIDE).map(|row| (0..NEW_LEVEL_SIDE).map(|column| tile(row, column)).collect()).collect();
    rows[1][1] = Tile::Start;
    Maze::new(&rows).expect("a square with one start is a maze")
}

/// The maze with a row or column more or fewer. A wall along that edge stays the edge.
fn resized(maze: &Maze, step: Step) -> Result<Maze, String> {
    let transposed = |lines: &[Vec<Tile>]| {
        (0..lines[0].len()).map(|index| lines.iter().map(|line| line[index]).collect()).collect::<Vec<Vec<_>>>()
    };
    let by_rows = matches!(step, Step::North | Step::South);
    let mut lines: Vec<_> = maze.tile_rows().map(<[Tile]>::to_vec).collect();
    if !by_rows {
        lines = transposed(&lines);
    }
    let is_walled = lines[lines.len() - 1].iter().all(|&tile| tile == Tile::Wall);
    let end = lines.len() - usize::from(is_walled);
    if matches!(step, Step::South | Step::East) {
        let (beside, last) = (&lines[end - 1], lines[0].len() - 1);
        let tile =
            |index| if (index == 0 || index == last) && beside[index] == Tile::Wall { Tile::Wall } else { Tile::Floor };
        lines.insert(end, (0..=last).map(tile).collect());
    } else if lines.len() <= SMALLEST_SIDE {
        return Err("The maze is as small as it gets.".to_owned());
    } else if lines.remove(end - 1).contains(&Tile::Start) {
        return Err("That would remove the start. Move the start first.".to_owned());
    }
    Maze::new(&if by_rows { lines } else { transposed(&lines) })
        .map_err(|_| format!("A maze has at most {} rows and columns.", Maze::MAX_SIDE))
}

//! Plans: mazes drawn one character a cell, with walls, perhaps a start, and no moves.

use super::{Diagnostic, Problem, diagnostic::Span, grid, source::Source};
use crate::puzzle::{Cell, Maze, Step, Tile};

const WALLS: &str = "#@%1XT*█";
const STARTS: &str = "SBP";
/// What stands between the cells of a table or an array.
const SEPARATORS: &str = " \t,;[]{}\"'";
/// The start, and three moves.
const LEAST_FLOOR: usize = 4;

/// It is a rectangle within a maze's limits, and has room for a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// With no start of its own, it has one for now in its largest room.
    maze: Maze,
    has_start: bool,
}

/// A line that is not blank.
struct Row<'a> {
    text: &'a str,
    span: Span,
}

impl Row<'_> {
    /// A title, a size or a key, and no row of cells.
    fn is_prose(&self, widest_wall: usize) -> bool {
        let (text, width) = (self.text.trim(), self.text.chars().count());
        if width == widest_wall && text.starts_with(is_wall) && text.ends_with(is_wall) {
            return false;
        }
        let is_word = |word: &str| {
            let mut others = word.chars().filter(|&letter| !is_wall(letter) && !STARTS.contains(letter));
            word.chars().count() >= 3 && others.next().is_some_and(|first| others.any(|other| other != first))
        };
        let numbers: Vec<_> = text.split([' ', 'x', '×']).filter(|number| !number.is_empty()).collect();
        let is_size =
            numbers.len() <= 2 && numbers.iter().all(|number| number.len() <= 3 && number.parse::<u16>().is_ok());
        text.split(|letter: char| !letter.is_alphabetic()).any(is_word)
            || text.starts_with("```")
            || text.chars().all(|letter| "[]{};".contains(letter))
            || (is_size && width != widest_wall)
    }
}

fn is_wall(letter: char) -> bool {
    WALLS.contains(letter)
}

/// The lines between any header and any footer.
fn body(text: &str) -> (Vec<Row<'_>>, usize) {
    let lines = text.split('\n').map(str::trim_end).filter(|line| !line.is_empty());
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut rows: Vec<_> =
        lines.map(|line| Row { text: line, span: offset(line)..offset(line) + line.len() }).collect();
    let most_walls = rows.iter().max_by_key(|row| row.text.matches(is_wall).count());
    let widest_wall = most_walls.map_or(0, |row| row.text.chars().count());
    rows.truncate(rows.iter().rposition(|row| !row.is_prose(widest_wall)).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| row.is_prose(widest_wall)).count());
    (rows, widest_wall)
}

/// Each row's characters, less a margin or separators that all the rows have.
fn cells(rows: &[Row]) -> Vec<Vec<char>> {
    let fields = |row: &Row| -> Option<Vec<char>> {
        let fields = row.text.split(|letter| SEPARATORS.contains(letter)).filter(|field| !field.is_empty());
        fields.map(|field| field.parse().ok()).collect()
    };
    let table = rows.iter().map(fields).collect::<Option<Vec<_>>>();
    if let Some(table) = table.filter(|table| table.iter().all(|row| row.len() > 1 && row.len() == table[0].len())) {
        return table;
    }
    let quoted = |row: &Row| Some(row.text.split(['"', '\'']).nth(1)?.chars().collect());
    rows.iter().map(quoted).collect::<Option<_>>().unwrap_or_else(|| {
        let margin = rows.iter().map(|row| row.text.chars().take_while(|letter| letter.is_whitespace()).count()).min();
        rows.iter().map(|row| row.text.chars().skip(margin.unwrap_or(0)).collect()).collect()
    })
}

/// Whether some text that is no level is meant as a plan, sound or not.
pub(super) fn is_meant(text: &str) -> bool {
    let (rows, widest_wall) = body(text);
    let is_of_level = |three: &[char]| {
        Tile::parse([three[0], three[1], three[2]]).is_some_and(|tile| !matches!(tile, Tile::Wall | Tile::Floor))
    };
    let cells = cells(&rows);
    let is_in_threes = cells.iter().all(|row| row.chunks(3).all(|cell| cell == ['#'; 3] || cell == ['.'; 3]));
    rows.len() >= 3
        && !is_in_threes
        && rows.iter().all(|row| !row.is_prose(widest_wall))
        && cells.iter().all(|row| row.len() >= 3 && !row.windows(3).any(is_of_level))
        && rows.iter().filter(|row| row.text.contains(is_wall)).count() * 2 > rows.len()
}

fn parse(text: &str) -> Result<Plan, Problem> {
    let (rows, widest_wall) = body(text);
    if !rows.iter().any(|row| row.text.contains(is_wall)) {
        let signs: Vec<_> = WALLS.chars().map(|sign| format!("`{sign}`")).collect();
        return Err(
            Problem::new("no plan was found: there are no walls").help(format!("a wall is one of {}", signs.join(" ")))
        );
    }
    if let Some(row) = rows.iter().find(|row| row.is_prose(widest_wall)) {
        let problem = Problem::new("this line is inside the plan, but is not a row of it");
        return Err(problem.at(row.span.clone()).help("a file holds one plan, and any header stands above it"));
    }
    let cells = cells(&rows);
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    if rows.len().max(width) > Maze::MAX_SIDE {
        return Err(grid::over_the_limit(&format!("this plan has {} rows and {width} columns", rows.len())));
    }
    // An editor drops the spaces at the end of a line.
    let has_blank_floor = cells.iter().flatten().any(|letter| letter.is_whitespace());
    if let Some(short) = cells.iter().position(|row| row.len() < width).filter(|_| !has_blank_floor) {
        let problem = Problem::new(format!("this row has {} cells, but the longest has {width}", cells[short].len()));
        return Err(problem.at(rows[short].span.clone()).help("every row needs the same number of cells"));
    }
    let mut starts = rows
        .iter()
        .flat_map(|row| row.text.match_indices(|letter| STARTS.contains(letter)).map(|(at, _)| row.span.start + at));
    let has_start = starts.next().is_some();
    if let Some(second) = starts.next() {
        return Err(Problem::new("this is a second start")
            .at(second..second + 1)
            .help("`S`, `B` and `P` each mark the start"));
    }
    let tile = |letter: Option<&char>| match letter {
        Some(&letter) if is_wall(letter) => Tile::Wall,
        Some(&letter) if STARTS.contains(letter) => Tile::Start,
        _ => Tile::Floor,
    };
    let tiles = cells.iter().map(|row| (0..width).map(|column| tile(row.get(column))).collect()).collect();
    let maze = with_start(tiles, has_start).filter(|maze| room(maze, maze.start()).len() >= LEAST_FLOOR);
    maze.map(|maze| Plan { maze, has_start }).ok_or_else(|| {
        Problem::new("this plan has no room for a win")
            .help("that takes a start, and three cells of floor that can be reached from it")
    })
}

fn with_start(mut tiles: Vec<Vec<Tile>>, has_start: bool) -> Option<Maze> {
    if has_start {
        return Maze::new(&tiles).ok();
    }
    *tiles.iter_mut().flatten().find(|tile| **tile == Tile::Floor)? = Tile::Start;
    let mut maze = Maze::new(&tiles).ok()?;
    let (mut is_known, mut largest) = (vec![false; maze.area()], Vec::new());
    for cell in maze.cells() {
        if maze.tile(cell) != Tile::Wall && !is_known[maze.index(cell)] {
            let room = room(&maze, cell);
            room.iter().for_each(|&cell| is_known[maze.index(cell)] = true);
            largest = std::cmp::max_by_key(room, largest, Vec::len);
        }
    }
    maze.set(*largest.first()?, Tile::Start).ok().map(|()| maze)
}

/// The cells that can be reached from one, which comes first.
fn room(maze: &Maze, from: Cell) -> Vec<Cell> {
    let (mut cells, mut is_met, mut done) = (vec![from], vec![false; maze.area()], 0);
    is_met[maze.index(from)] = true;
    while let Some(&cell) = cells.get(done) {
        let open = Step::ALL.into_iter().map(|step| cell.towards(step)).filter(|&next| maze.tile(next) != Tile::Wall);
        cells.extend(open.filter(|&next| !std::mem::replace(&mut is_met[maze.index(next)], true)));
        done += 1;
    }
    cells
}

impl Plan {
    /// # Errors
    /// If this reading makes no sense of it.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        let source = Source::decode(bytes, name)?;
        if super::read(bytes, name).is_ok() {
            return Err(source
                .error(Problem::new("this is a level already").help("a plan has one character a cell, and no moves")));
        }
        parse(&source.text).map_err(|problem| source.error(problem))
    }

    /// The same, if the bytes look like one.
    pub(crate) fn read_if_meant(bytes: &[u8], name: &str) -> Option<Result<Self, Diagnostic>> {
        is_meant(&Source::decode(bytes, name).ok()?.text).then(|| Self::read(bytes, name))
    }

    /// Its walls, with a start.
    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    pub(crate) fn has_start(&self) -> bool {
        self.has_start
    }

    /// What can be reached from the start, which comes first.
    pub(crate) fn room(&self) -> Vec<Cell> {
        room(&self.maze, self.maze.start())
    }
}

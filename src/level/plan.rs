//! Reads plans: mazes that are drawn with one character for each cell, and have walls, perhaps a start, and no moves.

use super::{Diagnostic, Problem, diagnostic::Span, grid, source::Source};
use crate::puzzle::{Cell, Maze, Step, Tile};

const WALLS: &str = "#@%1XT*█";
const STARTS: &str = "SBP";
/// The characters that may separate the cells of a maze's floor plan when the plan is written as a table or as an array
/// in source code.
const SEPARATORS: &str = " \t,;[]{}\"'";
/// The characters that end each field of a spreadsheet or a Markdown table, in which an empty field is floor.
const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// The fewest connected open cells in which a win is possible: the start, and three cells that each write a letter on
/// the board.
const MIN_OPEN_CELLS: usize = 4;

/// A floor plan: the walls of a maze, without move tiles such as `M11`, read from a drawing with one character for each
/// cell. It is always within a maze's size limits, and has enough connected floor for a win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The walls, the floor and the start. If the drawing has no start, a provisional one is put in its largest open
    /// area.
    maze: Maze,
    /// Whether the drawing itself marks a start.
    has_start: bool,
}

/// One non-blank line of a text file that draws a maze's floor plan.
struct Row<'a> {
    text: &'a str,
    span: Span,
}

impl Row<'_> {
    /// Returns whether the line is a title, a size, a legend or other text, and not a row of cells. `wall_row_width` is
    /// the length of the file's line with the most walls.
    fn is_prose(&self, wall_row_width: usize) -> bool {
        let (text, width) = (self.text.trim(), self.text.chars().count());
        if width == wall_row_width && text.starts_with(is_wall) && text.ends_with(is_wall) {
            return false;
        }
        let is_word = |word: &str| {
            let mut others = word.chars().filter(|&character| !is_wall(character) && !STARTS.contains(character));
            word.chars().count() >= 3 && others.next().is_some_and(|first| others.any(|other| other != first))
        };
        let numbers: Vec<_> = text.split([' ', 'x', '×']).filter(|number| !number.is_empty()).collect();
        let is_size =
            numbers.len() <= 2 && numbers.iter().all(|number| number.len() <= 3 && number.parse::<u16>().is_ok());
        text.split(|character: char| !character.is_alphabetic()).any(is_word)
            || text.starts_with("```")
            || text.chars().all(|character| "[]{};".contains(character))
            || (is_size && width != wall_row_width)
    }

    /// Returns whether the line, which is above or below a plan, is not part of it. A title may be too short to have a
    /// whole word.
    fn is_header_or_footer(&self, wall_row_width: usize) -> bool {
        let title = self.text.strip_prefix("# ").filter(|rest| !rest.starts_with(' ')).unwrap_or(self.text);
        let is_other_letter =
            |letter: char| letter.is_alphabetic() && !is_wall(letter) && !STARTS.contains(letter.to_ascii_uppercase());
        let is_short_title = title.contains(is_other_letter)
            && !title.starts_with(is_wall)
            && !title.contains(|sign: char| is_wall(sign) && !sign.is_alphanumeric())
            && self.text.chars().count() != wall_row_width;
        is_short_title || self.is_prose(wall_row_width)
    }
}

fn is_wall(character: char) -> bool {
    WALLS.contains(character)
}

/// Returns the lines of a drawn floor plan without any header or footer, and the length of the line that has the most
/// walls.
fn body(text: &str) -> (Vec<Row<'_>>, usize) {
    let is_table_rule =
        |line: &str| line.contains('|') && line.contains("--") && line.chars().all(|sign| "|-: ".contains(sign));
    let lines = text.split('\n').map(|line| line.trim_start_matches('>').trim_end());
    let lines = lines.filter(|line| !line.is_empty() && !is_table_rule(line));
    let offset = |line: &str| line.as_ptr().addr() - text.as_ptr().addr();
    let mut rows: Vec<_> =
        lines.map(|line| Row { text: line, span: offset(line)..offset(line) + line.len() }).collect();
    let most_walls = rows.iter().max_by_key(|row| row.text.matches(is_wall).count());
    let wall_row_width = most_walls.map_or(0, |row| row.text.chars().count());
    rows.truncate(rows.iter().rposition(|row| !row.is_header_or_footer(wall_row_width)).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().take_while(|row| row.is_header_or_footer(wall_row_width)).count());
    (rows, wall_row_width)
}

/// Returns the cells of a spreadsheet or a Markdown table, with a space for each empty field. Returns `None` unless every
/// row has `delimiter`, and at most one character in each field.
fn delimited(rows: &[Row], delimiter: char) -> Option<Vec<Vec<char>>> {
    let cell = |field: &str| match field.trim_matches([' ', '"']) {
        "" => Some(' '),
        sign => sign.parse().ok(),
    };
    let cells = |row: &Row| row.text.contains(delimiter).then(|| row.text.split(delimiter).map(cell).collect())?;
    let table: Vec<Vec<char>> = rows.iter().map(cells).collect::<Option<_>>()?;
    // The columns at either side that are empty throughout come from a table's frame, or from a delimiter after each cell.
    let left = table.iter().filter_map(|row| row.iter().position(|&sign| sign != ' ')).min()?;
    let right = table.iter().filter_map(|row| row.iter().rposition(|&sign| sign != ' ')).max()?;
    Some(table.into_iter().map(|row| row.into_iter().take(right + 1).skip(left).collect()).collect())
}

/// Returns one character for each cell of each row, after removing any margin, quotes or separators that all the rows
/// share.
fn cells(rows: &[Row]) -> Vec<Vec<char>> {
    if let Some(table) = DELIMITERS.into_iter().find_map(|delimiter| delimited(rows, delimiter)) {
        return table;
    }
    let margin = rows.iter().map(|row| row.text.chars().take_while(|sign| sign.is_whitespace()).count()).min();
    let drawn: Vec<Vec<char>> = rows.iter().map(|row| row.text.chars().skip(margin.unwrap_or(0)).collect()).collect();
    if drawn.iter().all(|row| row.iter().skip(1).step_by(2).all(|&sign| sign == ' ')) {
        return drawn.into_iter().map(|row| row.into_iter().step_by(2).collect()).collect();
    }
    let fields = |row: &Row| -> Option<Vec<char>> {
        let fields = row.text.split(|character| SEPARATORS.contains(character)).filter(|field| !field.is_empty());
        fields.map(|field| field.parse().ok()).collect()
    };
    let table = rows.iter().map(fields).collect::<Option<Vec<_>>>();
    if let Some(table) = table.filter(|table| table.iter().all(|row| row.len() > 1 && row.len() == table[0].len())) {
        return table;
    }
    let quoted = |row: &Row| Some(row.text.split(['"', '\'']).nth(1)?.chars().collect());
    rows.iter().map(quoted).collect::<Option<_>>().unwrap_or(drawn)
}

/// Returns the characters that mark the start in `cells`. A small letter does if there is no capital, unless there are
/// so many of it that it stands for floor.
fn start_signs(cells: &[Vec<char>]) -> String {
    let uses = |sign: char| cells.iter().flatten().filter(|&&cell| cell == sign).count();
    if STARTS.chars().any(|sign| uses(sign) > 0) {
        return STARTS.to_owned();
    }
    STARTS.to_lowercase().chars().filter(|&sign| uses(sign) < MIN_OPEN_CELLS).collect()
}

/// Returns whether `text`, which could not be read as a level, looks like a floor plan: a drawing of walls with one
/// character for each cell. The plan need not be valid.
pub(super) fn looks_like_plan(text: &str) -> bool {
    let (rows, wall_row_width) = body(text);
    let is_level_tile = |three: &[char]| {
        Tile::parse([three[0], three[1], three[2]]).is_some_and(|tile| !matches!(tile, Tile::Wall | Tile::Floor))
    };
    let cells = cells(&rows);
    let is_in_threes = cells.iter().all(|row| row.chunks(3).all(|cell| cell == ['#'; 3] || cell == ['.'; 3]));
    rows.len() >= 3
        && !is_in_threes
        && rows.iter().all(|row| !row.is_prose(wall_row_width))
        && cells.iter().all(|row| row.len() >= 3 && !row.windows(3).any(is_level_tile))
        && rows.iter().filter(|row| row.text.contains(is_wall)).count() * 2 > rows.len()
}

fn parse(text: &str) -> Result<Plan, Problem> {
    let (rows, wall_row_width) = body(text);
    if !rows.iter().any(|row| row.text.contains(is_wall)) {
        let signs: Vec<_> = WALLS.chars().map(|sign| format!("`{sign}`")).collect();
        return Err(
            Problem::new("no plan was found: there are no walls").help(format!("a wall is one of {}", signs.join(" ")))
        );
    }
    if let Some(row) = rows.iter().find(|row| row.is_prose(wall_row_width)) {
        let problem = Problem::new("this line is inside the plan, but is not a row of it");
        return Err(problem.at(row.span.clone()).help("a file holds one plan, and any header stands above it"));
    }
    let cells = cells(&rows);
    let width = cells.iter().map(Vec::len).max().unwrap_or(0);
    if rows.len().max(width) > Maze::MAX_SIDE {
        return Err(grid::over_the_limit(&format!("this plan has {} rows and {width} columns", rows.len())));
    }
    // Editors trim the spaces at the end of a line, so a short row is allowed if spaces stand for floor.
    let has_blank_floor = cells.iter().flatten().any(|character| character.is_whitespace());
    if !has_blank_floor && let Some(short) = cells.iter().position(|row| row.len() < width) {
        let problem = Problem::new(format!("this row has {} cells, but the longest has {width}", cells[short].len()));
        return Err(problem.at(rows[short].span.clone()).help("every row needs the same number of cells"));
    }
    let start_signs = start_signs(&cells);
    let mut starts = rows.iter().flat_map(|row| {
        row.text.match_indices(|character| start_signs.contains(character)).map(|(at, _)| row.span.start + at)
    });
    let has_start = starts.next().is_some();
    if let Some(second) = starts.next() {
        return Err(Problem::new("this is a second start")
            .at(second..second + 1)
            .help("`S`, `B` and `P` each mark the start"));
    }
    let tile = |character: Option<&char>| match character {
        Some(&character) if is_wall(character) => Tile::Wall,
        Some(&character) if start_signs.contains(character) => Tile::Start,
        _ => Tile::Floor,
    };
    let tiles = cells.iter().map(|row| (0..width).map(|column| tile(row.get(column))).collect()).collect();
    let maze = with_start(tiles, has_start).filter(|maze| reachable_cells(maze, maze.start()).len() >= MIN_OPEN_CELLS);
    maze.map(|maze| Plan { maze, has_start }).ok_or_else(|| {
        Problem::new("this plan has no room for a win")
            .help("that takes a start, and three cells of floor that can be reached from it")
    })
}

/// Makes a maze from `tiles`. If they have no start, one is put in the largest connected area of floor. Returns `None`
/// if the tiles cannot be a maze.
fn with_start(mut tiles: Vec<Vec<Tile>>, has_start: bool) -> Option<Maze> {
    if has_start {
        return Maze::new(&tiles).ok();
    }
    *tiles.iter_mut().flatten().find(|tile| **tile == Tile::Floor)? = Tile::Start;
    let mut maze = Maze::new(&tiles).ok()?;
    let (mut is_known, mut largest) = (vec![false; maze.area()], Vec::new());
    for cell in maze.cells() {
        if maze.tile(cell) != Tile::Wall && !is_known[maze.index(cell)] {
            let reachable_cells = reachable_cells(&maze, cell);
            reachable_cells.iter().for_each(|&cell| is_known[maze.index(cell)] = true);
            largest = std::cmp::max_by_key(reachable_cells, largest, Vec::len);
        }
    }
    maze.set(*largest.first()?, Tile::Start).ok().map(|()| maze)
}

/// Returns the cells that can be reached from `from` without crossing a wall, starting with `from` itself.
fn reachable_cells(maze: &Maze, from: Cell) -> Vec<Cell> {
    let (mut cells, mut is_seen, mut done) = (vec![from], vec![false; maze.area()], 0);
    is_seen[maze.index(from)] = true;
    while let Some(&cell) = cells.get(done) {
        let open = Step::ALL.into_iter().map(|step| cell.towards(step)).filter(|&next| maze.tile(next) != Tile::Wall);
        cells.extend(open.filter(|&next| !std::mem::replace(&mut is_seen[maze.index(next)], true)));
        done += 1;
    }
    cells
}

impl Plan {
    /// Parses a floor plan, which is a drawing of a maze's walls, from a file's bytes. `name` is the file's name in
    /// messages.
    ///
    /// # Errors
    /// Fails if the bytes are not a valid plan, or are already a level.
    pub fn read(bytes: &[u8], name: &str) -> Result<Self, Diagnostic> {
        let source = Source::decode(bytes, name)?;
        if super::read(bytes, name).is_ok() {
            return Err(source
                .error(Problem::new("this is a level already").help("a plan has one character a cell, and no moves")));
        }
        parse(&source.text).map_err(|problem| source.error(problem))
    }

    /// Parses a drawing of a maze's walls as [`Plan::read`] does, or returns `None` if the bytes do not look like such
    /// a drawing at all.
    pub(crate) fn read_if_meant(bytes: &[u8], name: &str) -> Option<Result<Self, Diagnostic>> {
        looks_like_plan(&Source::decode(bytes, name).ok()?.text).then(|| Self::read(bytes, name))
    }

    /// Returns the drawn floor plan as a maze that has walls, floor and a start cell, but no move tiles such as `M11`.
    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Returns whether the drawing marked a start cell. If it did not, [`Plan::maze`] has a start that was chosen
    /// automatically.
    pub(crate) fn has_start(&self) -> bool {
        self.has_start
    }

    /// Returns the cells that can be reached from the start, beginning with the start itself.
    pub(crate) fn reachable_cells(&self) -> Vec<Cell> {
        reachable_cells(&self.maze, self.maze.start())
    }
}

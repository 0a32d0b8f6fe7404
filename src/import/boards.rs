//! Parses the list of boards that someone's program has printed, either one on each line or drawn 3×3.

use std::{collections::BTreeSet, ops::Range};

use crate::{
    level::{self, Diagnostic, Problem, source::Source},
    puzzle::{Board, Mark, Square},
    stage::MyBoards,
};

/// The characters that programs print for an empty square of a 3×3 board.
const EMPTY_SIGNS: &str = "._-*?#0xX~+·•□";
const SEPARATORS: &str = " \t,;|/[](){}\"'`";
/// The words that programs print for an empty square of a 3×3 board. The longer ones come first.
const EMPTY_WORDS: [&str; 7] = [r"\u0000", r"\x00", "None", "null", "nil", "''", "\"\""];
/// The characters that an editor's autocorrection puts in place of a run of hyphens, whose length is then unknown.
const DASHES: &str = "–—―−";
const SQUARES: usize = 9;
const HELP: &str = "a board is nine squares on a line or three rows of three, each M, O, or a sign such as `.` or `_`";

/// The characters on one line of text that stand for squares of a 3×3 board, with clues to the line's layout.
struct Row {
    span: Range<usize>,
    squares: Vec<char>,
    /// Whether the line has nine squares written with no separator, which make a whole 3×3 board.
    has_whole_boards: bool,
    /// Whether the line has a tab or a run of spaces inside it, which suggests boards side by side.
    has_gaps: bool,
    /// Whether the line is a divider: only `-` and `+`, and more of them than a board's row has squares.
    is_divider: bool,
    /// The first character that cannot stand for a board's square, in a word that otherwise looks like a whole 3×3
    /// board.
    stray: Option<char>,
}

fn mark(letter: char) -> Option<Mark> {
    Mark::ALL.into_iter().find(|mark| mark.letter() == letter.to_ascii_uppercase())
}

fn is_square(letter: char) -> bool {
    mark(letter).is_some() || EMPTY_SIGNS.contains(letter)
}

fn has_mark(squares: &[char]) -> bool {
    squares.iter().any(|&letter| mark(letter).is_some())
}

fn is_blank_or_marks(text: &str) -> bool {
    text.chars().all(|letter| letter == ' ' || mark(letter).is_some())
}

/// Returns `line` with a dot for each empty square that is written as a word, or as a space within quotes or bars.
fn with_dots(line: &str) -> String {
    let line = EMPTY_WORDS.iter().fold(line.replace('…', "..."), |line, word| line.replace(word, "."));
    let line = ["'", "\""].into_iter().fold(line, |line, quote| {
        let is_squares = |at: usize, text: &str| at % 2 == 1 && is_blank_or_marks(text);
        let part =
            |(at, text): (usize, &str)| if is_squares(at, text) { text.replace(' ', ".") } else { text.to_owned() };
        line.split(quote).enumerate().map(part).collect::<Vec<_>>().join(quote)
    });
    let fields: Vec<_> = line.split('|').collect();
    let inner = match fields.len() {
        3 => &fields[..],
        5 => &fields[1..4],
        _ => return line,
    };
    inner.iter().map(|field| if field.trim().is_empty() { "." } else { field }).collect::<Vec<_>>().join("|")
}

/// Returns a spreadsheet's row of three or nine squares with a dot for each empty field, or `None` if `line` is no such
/// row. A label may come before nine squares.
fn with_empty_fields_as_dots(line: &str) -> Option<String> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&delimiter| line.contains(delimiter))?;
    let fields: Vec<_> = line.split(delimiter).map(|field| field.trim_matches([' ', '"'])).collect();
    let squares = if fields.len() == SQUARES + 1 && !is_blank_or_marks(fields[0]) { &fields[1..] } else { &fields };
    let is_row = [3, SQUARES].contains(&squares.len())
        && squares.iter().all(|field| field.len() <= 1 && is_blank_or_marks(field))
        && (squares.len() == 3 || squares.iter().any(|field| !field.is_empty()));
    is_row.then(|| squares.iter().map(|&field| if field.is_empty() { "." } else { field }).collect())
}

/// Returns `line` with a dot for each space or empty field that stands for an empty square. This is for a list of
/// boards that has no other symbol for an empty square.
fn with_blanks_as_dots(line: &str) -> String {
    let is_spaced = line.chars().skip(1).step_by(2).all(|letter| letter == ' ');
    match line.len() {
        _ if let Some(squares) = with_empty_fields_as_dots(line) => squares,
        _ if !is_blank_or_marks(line) => line.to_owned(),
        3 | SQUARES => line.replace(' ', "."),
        5 | 6 if is_spaced => line.chars().step_by(2).collect::<String>().replace(' ', "."),
        _ => line.to_owned(),
    }
}

/// Finds the characters on one line that stand for a board's squares. Labels and numbers are skipped, as is any short
/// run of such characters among other words.
fn row(line: &str, span: Range<usize>) -> Row {
    let is_squares = |word: &&str| word.chars().all(is_square);
    let spaced = line.replace(':', ": ").replace('=', "= ");
    let words: Vec<_> = spaced.split(|letter| SEPARATORS.contains(letter)).filter(|word| !word.is_empty()).collect();
    let (is_whole, length) =
        (|word: &&str| word.chars().count() == SQUARES, |run: &[&str]| run.concat().chars().count());
    let has_whole_boards = words.iter().any(|word| is_squares(word) && is_whole(word));
    let runs: Vec<_> = words.split(|word| !is_squares(word)).collect();
    let is_short = |run: &[&str]| runs.len() > 1 && length(run) <= 3 && (run.len() < 3 || length(run) < 3);
    let kept = runs.iter().filter(|run| !is_short(run)).flat_map(|run| run.iter());
    let squares =
        kept.filter(|word| !has_whole_boards || word.chars().count() > 3).flat_map(|word| word.chars()).collect();
    let is_divider = line.trim().len() > 3 && line.trim().chars().all(|letter| "-+".contains(letter));
    let is_autocorrected = |word: &str| {
        word.contains(['M', 'O']) && word.chars().all(|letter| is_square(letter) || DASHES.contains(letter))
    };
    let near_board =
        |word: &&&str| is_autocorrected(word) || is_whole(word) && word.matches(is_square).count() >= SQUARES - 2;
    let stray = words.iter().filter(near_board).find_map(|word| word.chars().find(|&letter| !is_square(letter)));
    Row {
        span,
        squares,
        has_whole_boards,
        is_divider,
        stray,
        has_gaps: line.trim().contains("  ") || line.trim().contains('\t'),
    }
}

/// Finds the characters that stand for a board's squares on each line of `text`, after passing the line through
/// `prepare`.
fn rows(text: &str, prepare: impl Fn(&str) -> String) -> Vec<Row> {
    let mut start = 0;
    let lines = text.split('\n').map(|line| {
        start += line.len() + 1;
        row(&prepare(line), start - line.len() - 1..start - 1)
    });
    lines.collect()
}

/// Returns the character that `rows` most often use for an empty square, if any. A line that has only other symbols,
/// and no M or O, is a divider between boards.
fn empty_sign(rows: &[Row]) -> Option<char> {
    let marked =
        rows.iter().any(|row| has_mark(&row.squares) && row.squares.iter().any(|&letter| mark(letter).is_none()));
    let board_rows = rows.iter().filter(|row| if marked { has_mark(&row.squares) } else { row.squares.len() == 3 });
    let uses = |sign: char| board_rows.clone().flat_map(|row| &row.squares).filter(|&&letter| letter == sign).count();
    EMPTY_SIGNS.chars().rev().max_by_key(|&sign| uses(sign)).filter(|&sign| uses(sign) > 0)
}

fn board<'a>(squares: impl IntoIterator<Item = &'a char>) -> Board {
    Square::all().zip(squares).fold(Board::EMPTY, |board, (square, &letter)| board.with(square, mark(letter)))
}

/// Reads the boards in `block`, a run of consecutive lines that all have the same number of squares.
fn boards(block: &[Row]) -> Result<Vec<Board>, Problem> {
    let width = block[0].squares.len();
    let in_lines = width
        .is_multiple_of(SQUARES)
        .then(|| block.iter().flat_map(|row| row.squares.chunks(SQUARES).map(board)).collect());
    let is_drawn = width.is_multiple_of(3) && block.len().is_multiple_of(3) && !block[0].has_whole_boards;
    let drawn = is_drawn.then(|| {
        let beside = |rows: &[Row], left: usize| board(rows.iter().flat_map(|row| &row.squares[left..left + 3]));
        block.chunks(3).flat_map(|rows| (0..width).step_by(3).map(move |left| beside(rows, left))).collect()
    });
    // A spreadsheet's blank row between two drawn boards looks just like a board's empty row.
    let is_parted = width == 3
        && block.len() > 3
        && block.chunks(4).all(|rows| rows.len() >= 3 && !rows[3..].iter().any(|row| has_mark(&row.squares)));
    let parted =
        is_parted.then(|| block.chunks(4).map(|rows| board(rows[..3].iter().flat_map(|row| &row.squares))).collect());
    // Three lines of nine can be read either way, but a program lists what it takes for wins.
    let readings: [Option<Vec<Board>>; 3] =
        if block[0].has_gaps { [parted, in_lines, drawn] } else { [parted, drawn, in_lines] };
    readings.into_iter().flatten().max_by_key(|boards| boards.iter().filter(|board| board.wins()).count()).ok_or_else(
        || {
            let (cause, at) = if width == 3 {
                ("this board does not have three rows".to_owned(), block.len() / 3 * 3)
            } else {
                (format!("this line has {width} squares, which make no whole board"), 0)
            };
            Problem::new(cause).at(block[at].span.clone()).help(HELP)
        },
    )
}

/// Parses a list of boards, or returns `None` if nothing in `text` looks like a board.
fn parse(text: &str) -> Option<Result<MyBoards, Problem>> {
    let mut lines = rows(text, with_dots);
    if empty_sign(&lines).is_none() {
        lines = rows(text, with_blanks_as_dots);
    }
    let sign = empty_sign(&lines);
    for line in lines.iter_mut().filter(|line| !has_mark(&line.squares)) {
        if line.squares.iter().any(|&letter| Some(letter) != sign) {
            line.squares.clear();
        }
    }
    lines.retain(|line| !line.is_divider);
    let blocks = lines.chunk_by(|a, b| a.squares.len() == b.squares.len());
    let blocks: Vec<_> = blocks.filter(|block| block.iter().any(|row| has_mark(&row.squares))).collect();
    blocks.iter().any(|block| block.len() * block[0].squares.len() >= SQUARES - 3).then(|| {
        if let Some((stray, line)) = lines.iter().find_map(|line| Some((line.stray?, line))) {
            return Err(Problem::new(format!("`{}` is not a square", stray.escape_debug()))
                .at(line.span.clone())
                .help(HELP));
        }
        let listed = blocks.iter().map(|block| boards(block)).collect::<Result<Vec<_>, _>>()?.concat();
        let boards: BTreeSet<_> = listed.iter().copied().collect();
        Ok(MyBoards { repeats: listed.len() - boards.len(), boards: boards.into_iter().collect() })
    })
}

/// Parses a list of 3×3 boards. Returns `None` if `bytes` look like a maze, or do not look like a list of boards.
pub(super) fn read_if_meant(bytes: &[u8], name: &str) -> Option<Result<MyBoards, Diagnostic>> {
    let (is_maze, boards) = read_any(bytes, name).ok()?;
    if is_maze { None } else { boards }
}

/// Decodes a file, and returns whether it has a maze's start or one of its rows, together with the list of boards parsed
/// from it. The list is `None` if nothing looks like a board.
fn read_any(bytes: &[u8], name: &str) -> Result<(bool, Option<Result<MyBoards, Diagnostic>>), Diagnostic> {
    // A square that was never written is a zero byte in C and in Java.
    let is_utf16 = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
    let is_text = bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace() || !byte.is_ascii_control());
    let bytes: Vec<_> = bytes.iter().map(|&byte| if byte == 0 && is_text && !is_utf16 { b'.' } else { byte }).collect();
    let source = Source::decode(&bytes, name)?;
    let boards = parse(&source.text).map(|boards| boards.map_err(|problem| source.error(problem)));
    Ok((source.text.to_uppercase().contains("BBB") || level::has_maze_row(&source.text), boards))
}

/// Reads a list of boards that someone's program has printed. `name` is the file's name in messages.
pub fn read(bytes: &[u8], name: &str) -> Result<MyBoards, Diagnostic> {
    read_any(bytes, name)?.1.unwrap_or_else(|| Err(Problem::new("no boards were found").help(HELP).in_file(name)))
}

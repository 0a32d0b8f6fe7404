//! The boards that someone's program has found, however it prints them: one a line, or drawn 3×3.

use std::{collections::BTreeSet, ops::Range};

use crate::{
    level::{Diagnostic, Problem, source::Source},
    puzzle::{Board, Mark, Square},
    stage::MyBoards,
};

const EMPTY_SIGNS: &str = "._-*?#0xX~+·•□";
const SEPARATORS: &str = " \t,;|/[](){}\"'`";
/// How programs print a square that holds nothing. The longer come first.
const EMPTY_WORDS: [&str; 7] = [r"\u0000", r"\x00", "None", "null", "nil", "''", "\"\""];
const SQUARES: usize = 9;
const HOW: &str = "a board is nine squares on a line or three rows of three, each M, O, or a sign such as `.` or `_`";

/// The squares of one line of text.
struct Row {
    span: Range<usize>,
    squares: Vec<char>,
    has_whole_boards: bool,
    /// Wide gaps suggest boards side by side.
    has_gaps: bool,
    /// Whether it is only dashes, and more than a row has.
    is_rule: bool,
    /// The one character that keeps a word from being a board.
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

/// With a dot for each empty square that is a word, or is a space within quotes or bars.
fn with_dots(line: &str) -> String {
    let line = EMPTY_WORDS.iter().fold(line.to_owned(), |line, word| line.replace(word, "."));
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

/// For a list with no other sign for an empty square.
fn with_spaces_as_dots(line: &str) -> String {
    let is_spaced = line.chars().skip(1).step_by(2).all(|letter| letter == ' ');
    match line.len() {
        _ if !is_blank_or_marks(line) => line.to_owned(),
        3 | SQUARES => line.replace(' ', "."),
        5 | 6 if is_spaced => line.chars().step_by(2).collect::<String>().replace(' ', "."),
        _ => line.to_owned(),
    }
}

/// Labels and numbers are passed over, and with them anything short that stands among words.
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
    let is_rule = line.trim().len() > 3 && line.trim().chars().all(|letter| "-+".contains(letter));
    let near_board = |word: &&&str| is_whole(word) && word.matches(is_square).count() >= SQUARES - 2;
    let stray = words.iter().filter(near_board).find_map(|word| word.chars().find(|&letter| !is_square(letter)));
    Row {
        span,
        squares,
        has_whole_boards,
        is_rule,
        stray,
        has_gaps: line.trim().contains("  ") || line.trim().contains('\t'),
    }
}

fn rows(text: &str, prepare: impl Fn(&str) -> String) -> Vec<Row> {
    let mut start = 0;
    let lines = text.split('\n').map(|line| {
        start += line.len() + 1;
        row(&prepare(line), start - line.len() - 1..start - 1)
    });
    lines.collect()
}

/// The sign for an empty square. Others, on a line with no marks, are a rule between boards.
fn usual_sign(rows: &[Row]) -> Option<char> {
    let marked =
        rows.iter().any(|row| has_mark(&row.squares) && row.squares.iter().any(|&letter| mark(letter).is_none()));
    let telling = rows.iter().filter(|row| if marked { has_mark(&row.squares) } else { row.squares.len() == 3 });
    let uses = |sign: char| telling.clone().flat_map(|row| &row.squares).filter(|&&letter| letter == sign).count();
    EMPTY_SIGNS.chars().rev().max_by_key(|&sign| uses(sign)).filter(|&sign| uses(sign) > 0)
}

fn board<'a>(squares: impl IntoIterator<Item = &'a char>) -> Board {
    Square::all().zip(squares).fold(Board::EMPTY, |board, (square, &letter)| board.with(square, mark(letter)))
}

/// Of some lines that follow each other, and are equally long.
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
    // Three lines of nine can be read either way, but a program lists what it takes for wins.
    let readings: [Option<Vec<Board>>; 2] = if block[0].has_gaps { [in_lines, drawn] } else { [drawn, in_lines] };
    readings.into_iter().flatten().max_by_key(|boards| boards.iter().filter(|board| board.wins()).count()).ok_or_else(
        || {
            let (cause, at) = if width == 3 {
                ("this board does not have three rows".to_owned(), block.len() / 3 * 3)
            } else {
                (format!("this line has {width} squares, which make no whole board"), 0)
            };
            Problem::new(cause).at(block[at].span.clone()).help(HOW)
        },
    )
}

/// None, if nothing in the text is like a board.
fn parse(text: &str) -> Option<Result<MyBoards, Problem>> {
    let mut lines = rows(text, with_dots);
    if usual_sign(&lines).is_none() {
        lines = rows(text, with_spaces_as_dots);
    }
    let sign = usual_sign(&lines);
    for line in lines.iter_mut().filter(|line| !has_mark(&line.squares)) {
        if line.squares.iter().any(|&letter| Some(letter) != sign) {
            line.squares.clear();
        }
    }
    lines.retain(|line| !line.is_rule);
    let blocks = lines.chunk_by(|a, b| a.squares.len() == b.squares.len());
    let blocks: Vec<_> = blocks.filter(|block| block.iter().any(|row| has_mark(&row.squares))).collect();
    blocks.iter().any(|block| block.len() * block[0].squares.len() >= SQUARES - 3).then(|| {
        if let Some((stray, line)) = lines.iter().find_map(|line| Some((line.stray?, line))) {
            return Err(Problem::new(format!("`{}` is not a square", stray.escape_debug()))
                .at(line.span.clone())
                .help(HOW));
        }
        let listed = blocks.iter().map(|block| boards(block)).collect::<Result<Vec<_>, _>>()?.concat();
        let boards: BTreeSet<_> = listed.iter().copied().collect();
        Ok(MyBoards { repeats: listed.len() - boards.len(), boards: boards.into_iter().collect() })
    })
}

/// None, if the bytes do not look like a list of boards.
pub(super) fn read_if_meant(bytes: &[u8], name: &str) -> Option<Result<MyBoards, Diagnostic>> {
    read_any(bytes, name).ok().filter(|(is_maze, _)| !is_maze)?.1
}

/// With whether it has a maze's start.
fn read_any(bytes: &[u8], name: &str) -> Result<(bool, Option<Result<MyBoards, Diagnostic>>), Diagnostic> {
    // A square that was never written is a zero byte in C and in Java.
    let is_wide = bytes.starts_with(&[0xFF, 0xFE]) || bytes.starts_with(&[0xFE, 0xFF]);
    let is_text = bytes.iter().all(|&byte| byte == 0 || byte.is_ascii_whitespace() || !byte.is_ascii_control());
    let bytes: Vec<_> = bytes.iter().map(|&byte| if byte == 0 && is_text && !is_wide { b'.' } else { byte }).collect();
    let source = Source::decode(&bytes, name)?;
    let boards = parse(&source.text).map(|boards| boards.map_err(|problem| source.error(problem)));
    Ok((source.text.to_uppercase().contains("BBB"), boards))
}

pub fn read(bytes: &[u8], name: &str) -> Result<MyBoards, Diagnostic> {
    read_any(bytes, name)?.1.unwrap_or_else(|| Err(Problem::new("no boards were found").help(HOW).in_file(name)))
}

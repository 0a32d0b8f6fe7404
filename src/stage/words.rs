//! Formats numbers, times, lists and names for people to read.

use std::{path::Path, time::Duration};

use crate::puzzle::{Board, Mark, Square};

/// Formats `number` with commas between the thousands, such as "6,996".
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// Formats `number` in a few characters, such as "950", "30k" or "2.7M".
pub fn rounded(number: usize) -> String {
    let (unit, suffix) = match number {
        0..1000 => return number.to_string(),
        1000..999_500 => (1e3, "k"),
        _ => (1e6, "M"),
    };
    let value = number as f64 / unit;
    let digits = if value < 9.95 { format!("{value:.1}") } else { format!("{value:.0}") };
    format!("{}{suffix}", digits.trim_end_matches(".0"))
}

/// Formats `number` followed by `noun` in the singular or the plural, such as "1 step" or "5 steps".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {}", grouped(number), for_count(number, noun))
}

/// Returns `noun` unchanged if `number` is 1, and otherwise with an "s" added.
pub fn for_count(number: usize, noun: &str) -> String {
    format!("{noun}{}", if number == 1 { "" } else { "s" })
}

/// Joins `items` into an English list, such as "a", "a and b" or "a, b and c".
pub fn listed<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Formats `time` as a stopwatch shows it, such as "0:07", "12:30" or "1:02:03".
pub fn timed(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// Turns a lower-case error message into a sentence, with a capital letter and a full stop.
pub fn sentence(text: &str) -> String {
    format!("{}.", capitalised(text))
}

/// Returns the time that `text` must stand on screen to be read, in seconds: a third of a second for each word, and at
/// least two seconds.
pub fn reading_seconds(text: &str) -> f32 {
    (text.split_whitespace().count() as f32 / 3.0).max(2.0)
}

/// Returns the digit for `square` in a board's number in base 3: 0 if it is empty, 1 for M and 2 for O.
pub fn digit(board: Board, square: Square) -> usize {
    match board.get(square) {
        None => 0,
        Some(Mark::M) => 1,
        Some(Mark::O) => 2,
    }
}

/// Writes `board` as solutions store it, which is as a number with one digit in base 3 for each square, row by row. An
/// example is "000 000 221 in base 3 is 25".
pub fn in_base_three(board: Board) -> String {
    let digits: Vec<_> = Square::all().map(|square| digit(board, square)).collect();
    let rows: Vec<String> = digits.chunks(3).map(|row| row.iter().map(usize::to_string).collect()).collect();
    format!("{} in base 3 is {}", rows.join(" "), grouped(digits.iter().fold(0, |number, digit| number * 3 + digit)))
}

/// Refers to every one of `number` things called `noun`, as in "the one level", "both levels" or "all 5 levels".
pub fn all_of(number: usize, noun: &str) -> String {
    match number {
        1 => format!("the one {noun}"),
        2 => format!("both {noun}s"),
        _ => format!("all {}", counted(number, noun)),
    }
}

/// Returns the first words of `title`, joined by hyphens, as the name of a file. Returns `fallback` if it has none.
pub fn file_stem(title: &str, fallback: &str) -> String {
    let title = title.to_lowercase();
    let words: Vec<_> =
        title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
    if words.is_empty() { fallback.to_owned() } else { words.join("-") }
}

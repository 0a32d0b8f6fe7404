//! Numbers and names as people read them.

use std::{path::Path, time::Duration};

/// With thousands separated: 6,996.
pub fn grouped(number: usize) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// In few characters: 950, 30k, 2.7M.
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

/// "1 step", "5 steps".
pub fn counted(number: usize, noun: &str) -> String {
    format!("{} {}", grouped(number), for_count(number, noun))
}

/// "step", "steps".
pub fn for_count(number: usize, noun: &str) -> String {
    format!("{noun}{}", if number == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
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

/// "0:07", "12:30", "1:02:03".
pub fn timed(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}

/// A cause, as a compiler would give it, as a sentence.
pub fn sentence(text: &str) -> String {
    format!("{}.", capitalised(text))
}

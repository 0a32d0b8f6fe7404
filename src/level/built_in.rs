//! The levels in `levels/`, embedded in the program.

use std::sync::LazyLock;

use serde::Deserialize;

use super::Level;

macro_rules! embedded {
    ($($file:literal),* $(,)?) => {
        [$(($file, include_str!(concat!("../../levels/", $file)))),*]
    };
}

/// The file name and the contents of each built-in level. The picker has its own order.
const FILES: &[(&str, &str)] = &embedded![
    "first-steps.ron",
    "sample.txt",
    "no-win.ron",
    "blocked.ron",
    "walk-back.txt",
    "spent-squares.ron",
    "crossroads.ron",
    "labyrinth.ron",
    "stampede.txt",
    "prairie.txt",
];

/// The name, description and expected number of winning boards of a built-in level whose file is in the text format,
/// which cannot hold them. The entries are in `levels/.index.ron`.
#[derive(Deserialize)]
struct IndexEntry {
    file: String,
    name: String,
    description: String,
    expected: usize,
}

static INDEX: LazyLock<Vec<IndexEntry>> =
    LazyLock::new(|| ron::from_str(include_str!("../../levels/.index.ron")).expect("the index of levels is tested"));

fn name_of(file: &str) -> &str {
    file.split_once('.').map_or(file, |(name, _)| name)
}

/// Returns the names of the built-in levels, which [`built_in`] accepts.
pub fn built_in_names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(file, _)| name_of(file))
}

/// Returns the built-in level called `name`, such as `sample`, or `None` if there is no such level.
pub fn built_in(name: &str) -> Option<Level> {
    let (file, text) = FILES.iter().find(|(file, _)| name_of(file) == name)?;
    let level = super::read(text.as_bytes(), file).expect("the built-in levels are tested").level;
    Some(match INDEX.iter().find(|entry| entry.file == *file) {
        Some(entry) => Level {
            name: entry.name.clone(),
            description: entry.description.clone(),
            expected: Some(entry.expected),
            ..level
        },
        None => level,
    })
}

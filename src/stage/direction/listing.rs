//! Real code that is shown in place of the pseudocode, with the lines that each step of the search runs.

use std::{
    ops::Range,
    sync::{Arc, LazyLock},
};

use crate::{
    level::Problem,
    puzzle::Rules,
    solver::Algorithm,
    stage::{Search, words},
};

/// The most lines that may lie from a file's first marker to its last.
const MOST_LINES: usize = 200;
/// The most characters that are kept of a line, which is more than any panel shows.
const LONGEST_LINE: usize = 200;
const TAB: &str = "    ";

/// A step of a search, which a comment such as `// @seen` ties to a line of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Start,
    Next,
    Win,
    Neighbour,
    Play,
    Seen,
    /// Depth-first search backs up. A file without this marker lights its `Next` line instead.
    Back,
}

impl Marker {
    const NAMES: [(&str, Self); 7] = [
        ("start", Self::Start),
        ("next", Self::Next),
        ("win", Self::Win),
        ("neighbour", Self::Neighbour),
        ("play", Self::Play),
        ("seen", Self::Seen),
        ("back", Self::Back),
    ];

    fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase().replace("neighbor", "neighbour");
        Self::NAMES.into_iter().find_map(|(known, marker)| (known == name).then_some(marker))
    }
}

/// A language in which the app has model solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Language {
    Cpp,
    Java,
    Python,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Cpp, Self::Java, Self::Python];

    pub fn title(self) -> &'static str {
        match self {
            Self::Cpp => "C++",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }

    /// Returns the model solution that runs `search`, or `None` if there is none, as for a search with a mistake.
    pub fn solution(self, search: Search) -> Option<&'static ModelSolution> {
        let is_it = |model: &&ModelSolution| (model.language, model.algorithm) == (self, search.algorithm);
        MODEL_SOLUTIONS.iter().find(is_it).filter(|_| search.rules == Rules::Correct)
    }
}

/// A whole program that solves the puzzle, and that ships with the app.
pub struct ModelSolution {
    language: Language,
    algorithm: Algorithm,
    pub text: &'static str,
    pub listing: Listing,
}

static MODEL_SOLUTIONS: LazyLock<[ModelSolution; 6]> = LazyLock::new(|| {
    macro_rules! model {
        ($language:ident, $algorithm:ident, $name:literal) => {{
            let text = include_str!(concat!("../../../assets/solutions/", $name));
            let listing = Listing::parse($name, text).unwrap_or_else(|_| unreachable!("the solutions are tested"));
            ModelSolution { language: Language::$language, algorithm: Algorithm::$algorithm, text, listing }
        }};
    }
    [
        model!(Cpp, Dfs, "dfs.cpp"),
        model!(Cpp, Bfs, "bfs.cpp"),
        model!(Java, Dfs, "Dfs.java"),
        model!(Java, Bfs, "Bfs.java"),
        model!(Python, Dfs, "dfs.py"),
        model!(Python, Bfs, "bfs.py"),
    ]
});

/// What the code panel shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Code {
    #[default]
    Pseudocode,
    /// The model solution of the search on show. A search that has none gets the pseudocode.
    Model(Language),
    /// A speaker's own file.
    File(Arc<Listing>),
}

/// The part of a source file that runs the search: from its first marker to its last, or all of it if it has none.
#[derive(Debug, PartialEq)]
pub struct Listing {
    /// The file's path from the talk's folder, or a model solution's name.
    pub path: String,
    /// The lines, without their markers and the indent that they share.
    pub lines: Vec<String>,
    /// Each marker, with the index in `lines` of the line that it is on.
    markers: Vec<(usize, Marker)>,
}

/// Splits `line` into its code and the markers that end it. An error has the place in the line of an unknown marker.
fn without_markers(line: &str) -> Result<(&str, Vec<Marker>), Range<usize>> {
    let whole = line.trim_end();
    let (mut rest, mut names) = (whole.strip_suffix("*/").unwrap_or(whole).trim_end(), Vec::new());
    while let Some((before, name)) = rest.rsplit_once('@')
        && !name.is_empty()
        && name.chars().all(char::is_alphanumeric)
        && before.ends_with([' ', '\t', '/', '#', '*'])
    {
        names.push((before.len()..rest.len(), Marker::named(name)));
        rest = before.trim_end();
    }
    let bare = ["//", "/*", "#"].into_iter().find_map(|opener| rest.strip_suffix(opener));
    let markers: Option<Vec<_>> = names.iter().map(|&(_, marker)| marker).collect();
    match (bare, markers) {
        _ if names.is_empty() => Ok((whole, Vec::new())),
        (Some(code), Some(markers)) => Ok((code.trim_end(), markers)),
        (Some(_), None) => Err(names.into_iter().find(|(_, marker)| marker.is_none()).unwrap_or_default().0),
        (None, Some(markers)) if !whole.ends_with("*/") && (rest.contains("//") || rest.contains('#')) => {
            Ok((rest, markers))
        }
        // A comment may end on a person's handle, and code on an annotation.
        (None, _) => Ok((whole, Vec::new())),
    }
}

impl Listing {
    /// Reads the source file `text`. A problem's place is in that text.
    pub(crate) fn parse(path: &str, text: &str) -> Result<Self, Problem> {
        let (mut lines, mut markers, mut start) = (Vec::new(), Vec::new(), 0);
        for (index, line) in text.split_inclusive('\n').enumerate() {
            let (code, found) = without_markers(line).map_err(|place| {
                let known = words::listed(Marker::NAMES.map(|(name, _)| format!("`@{name}`")));
                Problem::new(format!("`{}` is not a marker", &line[place.clone()]))
                    .at(start + place.start..start + place.end)
                    .help(format!("the markers are {known}"))
            })?;
            lines.push(code);
            markers.extend(found.into_iter().map(|marker| (index, marker)));
            start += line.len();
        }
        let mut span = markers.first().zip(markers.last()).map_or(0..lines.len(), |(first, last)| first.0..last.0 + 1);
        // The braces that close the blocks after the last marker are shown too.
        let indent_of = |line: &str| line.len() - line.trim_start().len();
        let closes = |line: &&&str| line.trim() == "}" && indent_of(line) >= indent_of(lines[span.start]);
        span.end += lines[span.end..].iter().take_while(closes).count();
        if span.is_empty() || span.len() > MOST_LINES {
            let help = "what is shown runs from the first marker, such as `// @start`, to the last";
            return Err(Problem::new(format!("the code panel shows from 1 to {MOST_LINES} lines")).help(help));
        }
        markers.iter_mut().for_each(|(index, _)| *index -= span.start);
        let expanded = |line: &&str| line.chars().take(LONGEST_LINE).collect::<String>().replace('\t', TAB);
        let mut lines: Vec<_> = lines[span].iter().map(expanded).collect();
        let indent = lines.iter().filter_map(|line| line.find(|letter| letter != ' ')).min().unwrap_or(0);
        lines.iter_mut().for_each(|line| drop(line.drain(..indent.min(line.len()))));
        Ok(Self { path: path.to_owned(), lines, markers })
    }

    /// Returns the indices in [`Self::lines`] of the lines that run the step `marker`.
    pub fn lines_of(&self, marker: Marker) -> Vec<usize> {
        let lines: Vec<_> = self.markers.iter().filter(|(_, other)| *other == marker).map(|&(line, _)| line).collect();
        if lines.is_empty() && marker == Marker::Back { self.lines_of(Marker::Next) } else { lines }
    }
}

//! Chooses the format that a level is saved in, and says what that format loses.

use std::path::Path;

use crate::{
    level::{Diagnostic, Format, Level, MAX_BYTES, Problem},
    set, solver,
    stage::{Scene, Subject, words},
};

/// Returns the format to save `path` in: RON if its name ends in `.ron`, and otherwise text.
pub fn format_for(path: &Path) -> Format {
    if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ron")) { Format::Ron } else { Format::Text }
}

/// Returns `level` as a file in `format` would hold it, and a sentence for the user if anything would be lost.
pub fn kept_by(format: Format, level: &Level) -> (Level, Option<String>) {
    if format == Format::Ron {
        return (Level { expected: Some(solver::count(&level.maze).count()), ..level.clone() }, None);
    }
    let held = [
        ("name", !level.name.is_empty()),
        ("description", !level.description.is_empty()),
        ("expected count", level.expected.is_some()),
    ];
    let lost = words::listed(held.into_iter().filter_map(|(what, is_held)| is_held.then_some(what)));
    let concern = (!lost.is_empty()).then(|| format!("Text cannot carry the level’s {lost}; a .ron file can."));
    (Level::new(level.maze.clone()), concern)
}

/// Returns the text of `level` in `format`, or an error about `path` if it would be too large to open again.
pub fn write(level: &Level, format: Format, path: &Path) -> Result<String, Diagnostic> {
    let text = level.write(format);
    if text.len() > MAX_BYTES {
        return Err(Problem::new(
            "cannot save it: it would be larger than the limit of 1 MiB, and could not be opened again",
        )
        .help("shorten the level's name or description")
        .in_file(&path.display().to_string()));
    }
    Ok(text)
}

/// Returns the text of the RON file that hands out the level or the set of `scene`, or an error about `path`.
pub fn handout(scene: &Scene, path: &Path) -> Result<String, Diagnostic> {
    let refuse = |why: String| Problem::new(why).in_file(&path.display().to_string());
    match &scene.subject {
        Subject::Level(level, _) => {
            let (mut level, _) = kept_by(Format::Ron, level);
            level.expected.take_if(|_| scene.hides_answer);
            write(&level, Format::Ron, path)
        }
        Subject::Set(levels, _) => set::write(levels, scene.hides_answer).map_err(refuse),
        Subject::Talk(_) => Err(refuse("a talk has no file of levels".to_owned())),
    }
}

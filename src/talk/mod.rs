//! Talks: RON files, checked whole and compiled to a [`Talk`].

mod compile;
mod format;
mod placeholders;

use crate::{
    level::{self, Diagnostic, Level, Problem, ron_source::RonSource, source::Source},
    stage::Talk,
};

const VERSION: u32 = 1;

/// Whether a file's content is a talk rather than a level.
pub fn is_talk(bytes: &[u8]) -> bool {
    Source::decode(bytes, "").is_ok_and(|source| {
        let ron = RonSource::new(&source.text);
        ron.opens_with(&["title", "beats"]) || ron.opens_with(&["version"]) && ron.root().field("beats").is_some()
    })
}

/// Reads a talk, and solves and checks every beat. `find_level` gets what a beat's `level` says.
pub fn read(
    bytes: &[u8],
    name: &str,
    find_level: &dyn Fn(&str) -> Result<Level, Diagnostic>,
) -> Result<Talk, Diagnostic> {
    let source = Source::decode(bytes, name)?;
    let ron = RonSource::new(&source.text);
    let file: format::TalkFile = ron.parse("talk", VERSION).map_err(|problem| source.error(problem))?;
    let list = ron.root().field("beats");
    let mut places = list.into_iter().flat_map(|list| list.items());
    if file.beats.is_empty() {
        return Err(source.error(Problem::new("a talk needs at least one beat").at(list.and_then(|list| list.span()))));
    }

    let mut compiler = compile::Compiler::new(find_level);
    let mut beats = Vec::new();
    for written in file.beats {
        let place = places.next();
        beats.push(compiler.compile(written).map_err(|fault| {
            let span = place.and_then(|place| place.field(fault.field).unwrap_or(place).span());
            source.error(fault.problem.at(span))
        })?);
    }
    Ok(Talk { title: file.title.unwrap_or_else(|| name.to_owned()), beats })
}

/// The talk that `present` gives by default.
pub fn built_in() -> Talk {
    let find_level =
        |name: &str| level::built_in(name).ok_or_else(|| Problem::new("no such built-in level").in_file(name));
    read(include_bytes!("../../assets/talks/maze-tac-toe.ron"), "the built-in talk", &find_level)
        .expect("the built-in talk is tested")
}

//! Talks: RON files, checked whole and compiled to a [`Talk`].

mod actions;
mod append;
mod compile;
mod format;
mod levels;
mod placeholders;
mod places;
mod slides;
mod steps;
mod words;
mod write;

use std::mem;

pub use {
    append::{Appended, append},
    write::level_with_no_file,
};

use crate::{
    job::{Job, Progress, Slice},
    level::{self, Diagnostic, Level, Problem, ron_source::RonSource, source::Source},
    stage::Beat,
    stage::Talk,
};
use compile::{Compiler, Halt};
use format::{TalkFile, WrittenBeat};

const VERSION: u32 = 2;
/// Finding the place of each takes a pass over the file.
pub const MOST_WARNINGS: usize = 20;
pub const MOST_PICTURE_BYTES: usize = 16 << 20;

/// Whether a file's content is a talk rather than a level.
pub fn is_talk(bytes: &[u8]) -> bool {
    Source::decode(bytes, "").is_ok_and(|source| {
        let ron = RonSource::new(&source.text);
        ron.opens_with(&["title", "beats"]) || ron.opens_with(&["version"]) && ron.root().field("beats").is_some()
    })
}

/// Gets what a talk names.
pub trait TalkFiles: Send {
    /// A file's, or else a built-in one.
    fn level(&self, name: &str) -> Result<Level, Diagnostic>;

    /// A slide's file, which lies in the talk's folder or below it. One byte past the limit is enough.
    fn bytes(&self, path: &str, limit: usize) -> Result<Vec<u8>, Diagnostic>;
}

struct BuiltIn;

impl TalkFiles for BuiltIn {
    fn level(&self, name: &str) -> Result<Level, Diagnostic> {
        level::built_in(name).map_or_else(|| Ok(level::read(&self.bytes(name, 0)?, name)?.level), Ok)
    }

    fn bytes(&self, path: &str, _: usize) -> Result<Vec<u8>, Diagnostic> {
        match path {
            "fast-count.pseudo" => Ok(include_bytes!("../../assets/talks/fast-count.pseudo").into()),
            "forks.ron" => Ok(include_bytes!("../../assets/talks/forks.ron").into()),
            _ => Err(Problem::new("no such built-in file").in_file(path)),
        }
    }
}

/// Reads a talk, and solves and checks every beat.
pub fn read(bytes: Vec<u8>, name: String, files: Box<dyn TalkFiles>) -> Job<Result<Talk, Diagnostic>> {
    Job::once(move || Compiling::new(&bytes, name, files)).then(|mut compiling| {
        Job::new(move || match &mut compiling {
            Ok(compiling) => compiling.work(),
            Err(error) => Slice::Finished(Err(error.clone())),
        })
    })
}

/// The talk that `present` gives by default.
pub fn built_in() -> Job<Talk> {
    read(
        include_bytes!("../../assets/talks/maze-tac-toe.ron").into(),
        "the built-in talk".to_owned(),
        Box::new(BuiltIn),
    )
    .map(|talk| talk.expect("the built-in talk is tested"))
}

struct Compiling {
    source: Source,
    title: String,
    written: Vec<WrittenBeat>,
    compiler: Compiler,
    beats: Vec<Beat>,
    warnings: Vec<Diagnostic>,
}

impl Compiling {
    fn new(bytes: &[u8], name: String, files: Box<dyn TalkFiles>) -> Result<Self, Diagnostic> {
        let source = Source::decode(bytes, &name)?;
        let ron = RonSource::new(&source.text);
        let file: TalkFile = ron.parse("talk", VERSION).map_err(|problem| source.error(problem))?;
        if file.beats.is_empty() {
            let list = ron.root().field("beats").and_then(|list| list.span());
            return Err(source.error(Problem::new("a talk needs at least one beat").at(list)));
        }
        let newer = file.beats.iter().enumerate().find_map(|(index, beat)| Some((index, beat.newer_field()?)));
        if let (Some(1), Some((beat, field))) = (file.version, newer) {
            let problem = Problem::new("version 1 does not have this").help(format!("write `version: {VERSION}`"));
            return Err(place(&source, beat, field, problem));
        }
        let (title, compiler) = (file.title.unwrap_or(name), Compiler::new(files));
        Ok(Self { source, title, written: file.beats, compiler, beats: Vec::new(), warnings: Vec::new() })
    }

    fn work(&mut self) -> Slice<Result<Talk, Diagnostic>> {
        let (done, total) = (self.beats.len(), self.written.len());
        match self.written.get(done).map(|written| self.compiler.compile(written)) {
            Some(Ok((beat, warning))) => {
                self.beats.push(beat);
                let warning = warning.filter(|_| self.warnings.len() < MOST_WARNINGS);
                self.warnings
                    .extend(warning.map(|(field, problem)| place(&self.source, done, field, problem).into_warning()));
            }
            Some(Err(Halt::Recording)) => {}
            Some(Err(Halt::Fault { field, problem })) => {
                return Slice::Finished(Err(place(&self.source, done, field, problem)));
            }
            None => {
                let (title, beats) = (mem::take(&mut self.title), mem::take(&mut self.beats));
                let (levels, warnings) = (&mut self.compiler.levels, mem::take(&mut self.warnings));
                let (levels, changes) = (mem::take(&mut levels.all), mem::take(&mut levels.changes));
                return Slice::Finished(Ok(Talk { title, beats, levels, changes, warnings, file: None }));
            }
        }
        Slice::Unfinished(Progress { done, total, text: format!("Beat {} of {total}", done + 1) })
    }
}

/// What could be seen only once the talk in some bytes had been compiled, at a field of one of its beats.
pub fn remark(bytes: &[u8], name: &str, beat: usize, field: &str, message: String) -> Diagnostic {
    Source::decode(bytes, name).map_or_else(|error| error, |source| place(&source, beat, field, Problem::new(message)))
}

/// Puts a problem at a field of a beat.
fn place(source: &Source, beat: usize, field: &str, problem: Problem) -> Diagnostic {
    let ron = RonSource::new(&source.text);
    let written = ron.root().field("beats").and_then(|list| list.items().nth(beat));
    source.error(problem.at(written.and_then(|written| written.field(field).unwrap_or(written).span())))
}

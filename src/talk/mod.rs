//! Talks: RON files, checked whole and compiled to a [`Talk`].

mod compile;
mod format;
mod placeholders;
mod words;

use std::mem;

use crate::{
    job::{Job, Progress, Slice},
    level::{self, Diagnostic, Level, Problem, ron_source::RonSource, source::Source},
    stage::Beat,
    stage::Talk,
};
use compile::{Compiler, Halt};
use format::{TalkFile, WrittenBeat};

const VERSION: u32 = 1;
/// Finding the place of each takes a pass over the file.
const MOST_WARNINGS: usize = 20;

/// Whether a file's content is a talk rather than a level.
pub fn is_talk(bytes: &[u8]) -> bool {
    Source::decode(bytes, "").is_ok_and(|source| {
        let ron = RonSource::new(&source.text);
        ron.opens_with(&["title", "beats"]) || ron.opens_with(&["version"]) && ron.root().field("beats").is_some()
    })
}

/// Gets what a beat's `level` says.
pub type FindLevel = dyn Fn(&str) -> Result<Level, Diagnostic> + Send;

/// Reads a talk, and solves and checks every beat.
pub fn read(bytes: Vec<u8>, name: String, find_level: Box<FindLevel>) -> Job<Result<Talk, Diagnostic>> {
    Job::once(move || Compiling::new(&bytes, name, find_level)).then(|mut compiling| {
        Job::new(move || match &mut compiling {
            Ok(compiling) => compiling.work(),
            Err(error) => Slice::Finished(Err(error.clone())),
        })
    })
}

/// The talk that `present` gives by default.
pub fn built_in() -> Job<Talk> {
    let find_level =
        |name: &str| level::built_in(name).ok_or_else(|| Problem::new("no such built-in level").in_file(name));
    read(
        include_bytes!("../../assets/talks/maze-tac-toe.ron").into(),
        "the built-in talk".to_owned(),
        Box::new(find_level),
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
    fn new(bytes: &[u8], name: String, find_level: Box<FindLevel>) -> Result<Self, Diagnostic> {
        let source = Source::decode(bytes, &name)?;
        let ron = RonSource::new(&source.text);
        let file: TalkFile = ron.parse("talk", VERSION).map_err(|problem| source.error(problem))?;
        if file.beats.is_empty() {
            let list = ron.root().field("beats").and_then(|list| list.span());
            return Err(source.error(Problem::new("a talk needs at least one beat").at(list)));
        }
        let (title, compiler) = (file.title.unwrap_or(name), Compiler::new(find_level));
        Ok(Self { source, title, written: file.beats, compiler, beats: Vec::new(), warnings: Vec::new() })
    }

    fn work(&mut self) -> Slice<Result<Talk, Diagnostic>> {
        let (done, total) = (self.beats.len(), self.written.len());
        match self.written.get(done).map(|written| self.compiler.compile(written)) {
            Some(Ok((beat, warning))) => {
                self.beats.push(beat);
                let warning = warning.filter(|_| self.warnings.len() < MOST_WARNINGS);
                self.warnings.extend(warning.map(|problem| self.place(done, "caption", problem).into_warning()));
            }
            Some(Err(Halt::Recording)) => {}
            Some(Err(Halt::Fault { field, problem })) => return Slice::Finished(Err(self.place(done, field, problem))),
            None => {
                let (title, beats) = (mem::take(&mut self.title), mem::take(&mut self.beats));
                return Slice::Finished(Ok(Talk { title, beats, warnings: mem::take(&mut self.warnings), file: None }));
            }
        }
        Slice::Unfinished(Progress { done, total, text: format!("Beat {} of {total}", done + 1) })
    }

    /// Puts a problem at a field of a beat.
    fn place(&self, beat: usize, field: &str, problem: Problem) -> Diagnostic {
        let ron = RonSource::new(&self.source.text);
        let written = ron.root().field("beats").and_then(|list| list.items().nth(beat));
        self.source.error(problem.at(written.and_then(|written| written.field(field).unwrap_or(written).span())))
    }
}

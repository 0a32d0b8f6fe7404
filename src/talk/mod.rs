//! Reads a talk's RON file, checks all of it, and compiles it to a [`Talk`].

mod actions;
mod append;
mod bundle;
mod compile;
mod direction;
mod edit;
mod format;
mod levels;
mod placeholders;
mod places;
mod slides;
mod splice;
mod steps;
mod telling;
mod words;
mod write;

use std::{mem, sync::Arc};

pub use {
    append::{Appended, Misfit, append},
    bundle::Bundle,
    edit::edit,
    write::{draft, level_with_no_file},
};

use crate::{
    job::{Job, Progress, Slice},
    level::{self, Diagnostic, Level, Problem, ron_source::RonSource, source::Source},
    stage::{Beat, Talk, TalkSources},
};
use compile::{Compiler, Halt};
use format::{TalkFile, WrittenBeat};

/// The newest version of the talk format, which this program reads and writes.
const VERSION: u32 = 3;
/// The longest target time of a talk, in minutes.
const MOST_MINUTES: f32 = 600.0;
/// The maximum number of warnings reported for one talk. Finding the line of each takes a pass over the file.
pub const MOST_WARNINGS: usize = 20;
pub const MOST_PICTURE_BYTES: usize = 16 << 20;

/// Returns whether a file's content is a talk rather than a level.
pub fn is_talk(bytes: &[u8]) -> bool {
    Source::decode(bytes, "").is_ok_and(|source| {
        let ron = RonSource::new(&source.text);
        let has = |field| ron.root().field(field).is_some();
        // A set may begin with a title too.
        ron.opens_with(&["title", "minutes", "beats"]) && !has("levels")
            || ron.opens_with(&["version", "title", "minutes", "beats"]) && has("beats")
    })
}

/// A source of the levels and slide files that a talk refers to by name.
pub trait TalkFiles: Send {
    /// Reads the level in the file `name`, or the built-in level of that name if there is no such file.
    fn level(&self, name: &str) -> Result<Level, Diagnostic>;

    /// Reads a slide's file, which lies in the talk's folder or below it. Reading may stop one byte past `limit`, which
    /// is enough for the caller to refuse the file.
    fn bytes(&self, path: &str, limit: usize) -> Result<Vec<u8>, Diagnostic>;
}

/// The files of the built-in talk, which are compiled into the program.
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

/// Returns a job that parses the talk in `bytes`, and compiles and checks each of its steps. `name` is the file's name
/// in messages.
pub fn read(bytes: Vec<u8>, name: String, files: Box<dyn TalkFiles>) -> Job<Result<Talk, Diagnostic>> {
    Job::once(move || Compilation::new(&bytes, name, files)).then(|mut compilation| {
        Job::new(move || match &mut compilation {
            Ok(compilation) => compilation.work(),
            Err(error) => Slice::Finished(Err(error.clone())),
        })
    })
}

/// Returns a job that compiles the built-in talk, which `present` gives by default.
pub fn built_in() -> Job<Talk> {
    read(
        include_bytes!("../../assets/talks/maze-tac-toe.ron").into(),
        "the built-in talk".to_owned(),
        Box::new(BuiltIn),
    )
    .map(|talk| talk.expect("the built-in talk is tested"))
}

/// A talk that has been parsed, and is being compiled one step at a time.
struct Compilation {
    source: Source,
    text: Arc<[u8]>,
    title: String,
    minutes: Option<f32>,
    written: Vec<WrittenBeat>,
    compiler: Compiler,
    beats: Vec<Beat>,
    warnings: Vec<Diagnostic>,
}

impl Compilation {
    fn new(bytes: &[u8], name: String, files: Box<dyn TalkFiles>) -> Result<Self, Diagnostic> {
        let source = Source::decode(bytes, &name)?;
        let ron = RonSource::new(&source.text);
        let file: TalkFile = ron.parse("talk", VERSION).map_err(|problem| source.error(problem))?;
        if file.beats.is_empty() {
            let list = ron.root().field("beats").and_then(|list| list.span());
            return Err(source.error(Problem::new("a talk needs at least one beat").at(list)));
        }
        let version = file.version.unwrap_or(VERSION);
        let lacking = |needed| {
            Problem::new(format!("version {version} does not have this")).help(format!("write `version: {needed}`"))
        };
        if let Some(minutes) = file.minutes {
            let place = ron.root().field("minutes").and_then(|minutes| minutes.span());
            if version < 3 {
                return Err(source.error(lacking(3).at(place)));
            } else if !(0.1..=MOST_MINUTES).contains(&minutes) {
                return Err(source.error(Problem::new(format!("`minutes` is from 0.1 to {MOST_MINUTES}")).at(place)));
            }
        }
        let mut needs = file.beats.iter().enumerate().filter_map(|(index, beat)| Some((index, beat.version_needed()?)));
        if let Some((beat, (needed, field))) = needs.find(|&(_, (needed, _))| needed > version) {
            return Err(diagnostic_at(&source, beat, field, lacking(needed)));
        }
        let (title, minutes, compiler) = (file.title.unwrap_or(name), file.minutes, Compiler::new(files));
        let (text, beats, warnings) = (bytes.into(), Vec::with_capacity(file.beats.len()), Vec::new());
        Ok(Self { source, text, title, minutes, written: file.beats, compiler, beats, warnings })
    }

    /// Compiles the talk's next step, or runs the search that the step needs a little further. Returns the finished
    /// talk after the last step.
    fn work(&mut self) -> Slice<Result<Talk, Diagnostic>> {
        let (done, total) = (self.beats.len(), self.written.len());
        match self.written.get(done).map(|written| self.compiler.compile(written)) {
            Some(Ok((beat, warning))) => {
                self.beats.push(beat);
                if let Some((field, problem)) = warning
                    && self.warnings.len() < MOST_WARNINGS
                {
                    self.warnings.push(diagnostic_at(&self.source, done, field, problem).into_warning());
                }
            }
            Some(Err(Halt::Recording)) => {}
            Some(Err(Halt::Fault { field, problem })) => {
                return Slice::Finished(Err(diagnostic_at(&self.source, done, field, problem)));
            }
            None => {
                let (title, beats) = (mem::take(&mut self.title), mem::take(&mut self.beats));
                let (levels, warnings) = (&mut self.compiler.levels, mem::take(&mut self.warnings));
                let files = self.compiler.slide_files.contents();
                let (minutes, sources) =
                    (self.minutes, TalkSources { text: self.text.clone(), levels: levels.named(), files });
                let (levels, changes) = (mem::take(&mut levels.all), mem::take(&mut levels.changes));
                return Slice::Finished(Ok(Talk {
                    title,
                    beats,
                    levels,
                    changes,
                    warnings,
                    file: None,
                    minutes,
                    sources,
                }));
            }
        }
        Slice::Unfinished(Progress { done, total, text: format!("Beat {} of {total}", done + 1) })
    }
}

/// Returns an error with `message` that points at `field` of the step at index `beat` in the talk file `bytes`. This is
/// for problems that are found only after the talk has been compiled.
pub fn error_at_beat(bytes: &[u8], name: &str, beat: usize, field: &str, message: String) -> Diagnostic {
    Source::decode(bytes, name)
        .map_or_else(|error| error, |source| diagnostic_at(&source, beat, field, Problem::new(message)))
}

/// Returns `problem` as an error that points at `field` of the talk's step at index `beat`, or at the whole step if it
/// lacks that field.
fn diagnostic_at(source: &Source, beat: usize, field: &str, problem: Problem) -> Diagnostic {
    let ron = RonSource::new(&source.text);
    let written = ron.root().field("beats").and_then(|list| list.items().nth(beat));
    source.error(problem.at(written.and_then(|written| written.field(field).unwrap_or(written).span())))
}

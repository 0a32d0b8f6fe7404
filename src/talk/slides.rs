//! Compiles a beat's slide, and reads the pictures and source files that a talk names.

use std::{
    collections::{BTreeMap, HashMap},
    path::{Component, Path},
    sync::Arc,
};

use super::{
    MOST_PICTURE_BYTES,
    compile::{Compiler, Halt, fault},
    format::WrittenSlide,
};
use crate::{
    level::{Diagnostic, MAX_BYTES, Problem, source::Source},
    stage::{Listing, Slide, SlideFile, words},
};

const MOST_LINES: usize = 40;
/// The maximum length of a title or a line of text on a slide, in characters.
const LONGEST_LINE: usize = 300;
/// The maximum total size of the files that a talk's slides use, in bytes.
const MOST_BYTES: usize = 128 << 20;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Code,
    Picture,
}

/// The files that a talk's slides have named so far, cached so that each is read once.
#[derive(Default)]
pub(super) struct SlideFiles {
    by_path: HashMap<(String, Kind), SlideFile>,
    listings: HashMap<String, Arc<Listing>>,
    bytes: usize,
}

impl SlideFiles {
    /// Returns the bytes of each file by its path.
    pub(super) fn contents(&self) -> BTreeMap<String, Arc<[u8]>> {
        self.by_path.iter().map(|((path, _), file)| (path.clone(), file.bytes.clone())).collect()
    }
}

impl Compiler {
    pub(super) fn slide(&mut self, written: &WrittenSlide) -> Result<Slide, Halt> {
        Ok(match written {
            WrittenSlide::Title { title, subtitle } => {
                Slide::Title { title: self.line(title)?, subtitle: self.line(subtitle)? }
            }
            WrittenSlide::Text { lines, .. } if lines.len() > MOST_LINES => {
                return Err(fault("slide", format!("a slide has room for {MOST_LINES} lines")));
            }
            WrittenSlide::Text { title, lines } => Slide::Text {
                title: self.line(title)?,
                lines: lines.iter().map(|line| self.line(line)).collect::<Result<_, _>>()?,
            },
            WrittenSlide::Code { path, from, to } => {
                code(self.file(path, Kind::Code, "slide")?, from.unwrap_or(1), *to)?
            }
            WrittenSlide::Picture { path } => Slide::Picture(self.file(path, Kind::Picture, "slide")?),
            WrittenSlide::Link => Slide::Link,
        })
    }

    /// Fills in the placeholders of one line of a slide, and checks its length.
    fn line(&mut self, text: &str) -> Result<String, Halt> {
        let line = self.fill_placeholders(text, "slide")?;
        if line.chars().count() > LONGEST_LINE {
            return Err(fault("slide", format!("a line of a slide has room for {LONGEST_LINE} characters")));
        }
        Ok(line)
    }

    /// Reads the source file at `path` for the code panel.
    pub(super) fn listing(&mut self, path: &str) -> Result<Arc<Listing>, Halt> {
        if let Some(listing) = self.slide_files.listings.get(path) {
            return Ok(listing.clone());
        }
        let file = self.file(path, Kind::Code, "code")?;
        let listing = Source::decode(&file.bytes, path)
            .and_then(|source| Listing::parse(path, &source.text).map_err(|problem| source.error(problem)))
            .map_err(|error| {
                let problem = Problem::new(format!("cannot use `{path}`: {}", error.message())).help(error.as_help());
                Halt::Fault { field: "code", problem }
            })?;
        Ok(self.slide_files.listings.entry(path.to_owned()).or_insert(Arc::new(listing)).clone())
    }

    fn file(&mut self, path: &str, kind: Kind, field: &'static str) -> Result<SlideFile, Halt> {
        let key = (path.to_owned(), kind);
        if let Some(file) = self.slide_files.by_path.get(&key) {
            return Ok(file.clone());
        }
        let file = self.read(path, kind).map_err(|why| fault(field, format!("cannot use `{path}`: {why}")))?;
        self.slide_files.bytes += file.bytes.len();
        if self.slide_files.bytes > MOST_BYTES {
            return Err(fault(field, format!("the files of a talk's slides may take {} MiB", MOST_BYTES >> 20)));
        }
        Ok(self.slide_files.by_path.entry(key).or_insert(file).clone())
    }

    fn read(&self, path: &str, kind: Kind) -> Result<SlideFile, String> {
        if !Path::new(path).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            return Err("a slide's file lies in the talk's folder or below it".to_owned());
        }
        let (name, why) = (words::file_name(path.as_ref()), |error: Diagnostic| error.message().to_owned());
        if kind == Kind::Code {
            let source = Source::decode(&self.files.bytes(path, MAX_BYTES).map_err(why)?, path).map_err(why)?;
            return Ok(SlideFile::new(name, source.text.into_bytes()));
        }
        let file = SlideFile::new(name, self.files.bytes(path, MOST_PICTURE_BYTES).map_err(why)?);
        if file.bytes.len() > MOST_PICTURE_BYTES {
            return Err(format!("this is larger than the limit of {} MiB", MOST_PICTURE_BYTES >> 20));
        }
        file.decoder()?;
        Ok(file)
    }
}

/// Returns a slide of the lines `from` to `to` of `file`, counted from 1 and inclusive. `None` means the last line.
fn code(file: SlideFile, from: usize, to: Option<usize>) -> Result<Slide, Halt> {
    let lines = || file.bytes.split_inclusive(|&byte| byte == b'\n');
    let to = to.unwrap_or_else(|| lines().count());
    if from == 0 || from > to || lines().nth(to - 1).is_none() {
        let has = words::counted(lines().count(), "line");
        return Err(fault("slide", format!("there are no lines {from} to {to}: {} has {has}", file.name)));
    } else if to - from >= MOST_LINES {
        return Err(fault(
            "slide",
            format!("a slide has room for {MOST_LINES} lines; choose some with `from` and `to`"),
        ));
    }
    let [start, end] = [from - 1, to].map(|count| lines().take(count).map(<[u8]>::len).sum());
    Ok(Slide::Code { file, lines: start..end, from })
}

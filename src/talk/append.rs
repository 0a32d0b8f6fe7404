//! Adding a beat to a talk's file, and leaving every other byte of it as it was.

use std::path::Path;

use super::{TalkFiles, VERSION, format::TalkFile, write};
use crate::{
    level::{Diagnostic, MAX_BYTES, Problem, ron_source::RonSource, source::Source},
    stage::NewBeat,
};

const INDENT: &str = "        ";

pub struct Appended {
    pub bytes: Vec<u8>,
    pub beats: usize,
    /// Whether its version had to go up.
    pub is_newer: bool,
}

/// A way between bytes and text that loses nothing, unlike a reader's.
#[derive(Clone, Copy, PartialEq)]
enum Coding {
    Utf8,
    Utf16 {
        is_big_endian: bool,
    },
    /// A character a byte. Whatever the code page, ASCII is safe to add.
    Bytes,
}

impl Coding {
    fn decode(bytes: &[u8]) -> Option<(Self, String)> {
        Some(match (bytes, str::from_utf8(bytes)) {
            ([first @ 0xFE, 0xFF, ..] | [first @ 0xFF, 0xFE, ..], _) => {
                let (is_big_endian, (pairs, [])) = (*first == 0xFE, bytes.as_chunks()) else {
                    return None;
                };
                let unit = if is_big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
                let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()?;
                (Self::Utf16 { is_big_endian }, text)
            }
            (_, Ok(text)) => (Self::Utf8, text.to_owned()),
            (_, Err(_)) => (Self::Bytes, bytes.iter().copied().map(char::from).collect()),
        })
    }

    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Utf16 { is_big_endian: true } => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf16 { is_big_endian: false } => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Bytes => text.chars().map(|letter| letter as u8).collect(),
        }
    }
}

fn parse(bytes: &[u8], name: &str) -> Result<TalkFile, Diagnostic> {
    let source = Source::decode(bytes, name)?;
    RonSource::new(&source.text).parse("talk", VERSION).map_err(|problem| source.error(problem))
}

/// `old` is what the file holds, if it is there. `level` is what the beat is to call its level.
pub fn append(
    old: Option<&[u8]>,
    beat: &NewBeat,
    level: &str,
    files: Box<dyn TalkFiles>,
) -> Result<Appended, Diagnostic> {
    let name = beat.file.display().to_string();
    let refusal = |why: String| Problem::new(why).in_file(&name);
    let written = write::beat(beat, level);
    let alone = format!("(beats: [{written}])").into_bytes();
    let needs_newer = parse(&alone, &name)?.beats[0].newer_field().is_some();
    super::read(alone, name.clone(), files).finish()?;

    let empty = new_talk(&beat.file);
    let old = old.filter(|old| !old.trim_ascii().is_empty()).unwrap_or(empty.as_bytes());
    if !super::is_talk(old) {
        return Err(refusal("that file is not a talk; give another name".to_owned()));
    }
    let before = parse(old, &name).map_err(|error| {
        let place = error.line_and_column().map(|(line, _)| format!(" on line {line}")).unwrap_or_default();
        refusal(format!("that talk has an error{place}: {}", error.message()))
    })?;
    let is_newer = needs_newer && before.version.is_some_and(|version| version < VERSION);
    let bytes = Coding::decode(old).and_then(|(coding, text)| {
        let escaped =
            |letter: char| if letter.is_ascii() { letter.into() } else { letter.escape_unicode().to_string() };
        let written = if coding == Coding::Bytes { written.chars().map(escaped).collect() } else { written };
        Some(coding.encode(&with_beat(text, &written, is_newer)?))
    });
    match bytes {
        Some(bytes) if bytes.len() > MAX_BYTES => {
            Err(refusal(format!("that talk would pass the limit of {} MiB", MAX_BYTES >> 20)))
        }
        Some(bytes) if parse(&bytes, &name).is_ok_and(|after| after.beats.len() == before.beats.len() + 1) => {
            Ok(Appended { bytes, beats: before.beats.len() + 1, is_newer })
        }
        _ => Err(refusal("the end of that talk's beats cannot be found; save it as UTF-8".to_owned())),
    }
}

fn new_talk(file: &Path) -> String {
    let title = write::quoted(&file.file_stem().unwrap_or_default().to_string_lossy());
    format!("(\n    version: {VERSION},\n    title: {title},\n    beats: [\n    ],\n)\n")
}

/// It goes after any comments at the end of the list.
fn with_beat(mut text: String, beat: &str, is_newer: bool) -> Option<String> {
    let body = text.trim_start_matches('\u{FEFF}');
    let (ron, offset) = (RonSource::new(body), text.len() - body.len());
    let (list, version) = (ron.root().field("beats")?, ron.root().field("version").and_then(|value| value.number()));
    let (close, lacks_comma) = (list.span()?.end - 1 + offset, list.lacks_last_comma().map(|at| at + offset));
    let line_start = text[..close].rfind('\n').map(|end| end + 1).filter(|&start| text[start..close].trim().is_empty());
    let lines: String = beat.lines().map(|line| format!("{INDENT}{line}\n")).collect();
    let lines = format!("{}{},\n", if line_start.is_some() { "" } else { "\n" }, lines.trim_end());
    let lines = if text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines };

    let at = line_start.unwrap_or(close);
    let mut edits: Vec<_> =
        lacks_comma.map(|at| (at..at, ",".to_owned())).into_iter().chain([(at..at, lines)]).collect();
    edits
        .extend(version.filter(|_| is_newer).map(|span| (span.start + offset..span.end + offset, VERSION.to_string())));
    edits.sort_by_key(|(span, _)| span.start);
    edits.into_iter().rev().for_each(|(span, new)| text.replace_range(span, &new));
    Some(text)
}

//! Adds a beat to a talk's file, and keeps the rest of the file byte for byte.

use super::{TalkFiles, VERSION, format::TalkFile, splice::spliced, write};
use crate::{
    level::{Diagnostic, MAX_BYTES, Problem, ron_source::RonSource, source::Source},
    stage::{Beat, NewBeat},
};

/// A function that says why a beat would not be readable on a screen, or returns `None` if it would be.
pub type Misfit = fn(&Beat) -> Option<String>;

/// A talk's file after a beat, which is one step of the talk, has been appended to it.
pub struct Appended {
    pub bytes: Vec<u8>,
    /// The number of steps that the talk now has.
    pub beats: usize,
    /// The `version` that the file was raised to, if the appended beat uses a newer feature.
    pub raised_version: Option<u32>,
}

fn parse(bytes: &[u8], name: &str) -> Result<TalkFile, Diagnostic> {
    let source = Source::decode(bytes, name)?;
    RonSource::new(&source.text).parse("talk", VERSION).map_err(|problem| source.error(problem))
}

/// Checks `beat`, a new step of a talk, and returns the talk file `old` with it appended. Starts a new talk if `old` is
/// `None` or blank. `level` is the text for the step's `level` field.
pub fn append(
    old: Option<&[u8]>,
    beat: &NewBeat,
    level: &str,
    files: Box<dyn TalkFiles>,
    misfit: Misfit,
) -> Result<Appended, Diagnostic> {
    let name = beat.file.display().to_string();
    let refusal = |why: String| Problem::new(why).in_file(&name);
    let beat_to_add = write::written_beat(beat, level);
    let (needed, written) = (beat_to_add.version_needed().map(|(version, _)| version), write::to_ron(&beat_to_add));
    let one_beat_talk = format!("(beats: [{written}])").into_bytes();
    if let Some(why) = misfit(&super::read(one_beat_talk, name.clone(), files).finish()?.beats[0]) {
        return Err(refusal(why));
    }

    let empty = write::talk(&beat.file.file_stem().unwrap_or_default().to_string_lossy(), "");
    let old = old.filter(|old| !old.trim_ascii().is_empty()).unwrap_or(empty.as_bytes());
    if !super::is_talk(old) {
        return Err(refusal("that file is not a talk; give another name".to_owned()));
    }
    let before = parse(old, &name).map_err(|error| {
        let place = error.line_and_column().map(|(line, _)| format!(" on line {line}")).unwrap_or_default();
        refusal(format!("that talk has an error{place}: {}", error.message()))
    })?;
    let raised_version = needed.filter(|&needed| before.version.is_some_and(|version| version < needed));
    let bytes = spliced(old, &written, |text, beat| with_beat(text, beat, raised_version));
    match bytes {
        Some(bytes) if bytes.len() > MAX_BYTES => {
            Err(refusal(format!("that talk would pass the limit of {} MiB", MAX_BYTES >> 20)))
        }
        Some(bytes) if parse(&bytes, &name).is_ok_and(|after| after.beats.len() == before.beats.len() + 1) => {
            Ok(Appended { bytes, beats: before.beats.len() + 1, raised_version })
        }
        _ => Err(refusal("the end of that talk's beats cannot be found; save it as UTF-8".to_owned())),
    }
}

/// Returns the talk `text` with `beat`, the RON text of a new step, at the end of its `beats` list, after any comments
/// there. Returns `None` if the list cannot be found. Also raises the talk's version to `raised_version`.
fn with_beat(mut text: String, beat: &str, raised_version: Option<u32>) -> Option<String> {
    let ron = RonSource::new(&text);
    let (list, version) = (ron.root().field("beats")?, ron.root().field("version").and_then(|value| value.number()));
    let (close, lacks_comma) = (list.span()?.end - 1, list.lacks_last_comma());
    let line_start = text[..close].rfind('\n').map(|end| end + 1).filter(|&start| text[start..close].trim().is_empty());
    let lines = format!("{}{}", if line_start.is_some() { "" } else { "\n" }, write::as_item(beat));
    let lines = if text.contains("\r\n") { lines.replace('\n', "\r\n") } else { lines };

    let at = line_start.unwrap_or(close);
    let mut edits = Vec::new();
    if let Some(comma) = lacks_comma {
        edits.push((comma..comma, ",".to_owned()));
    }
    edits.push((at..at, lines));
    if let Some((raised, span)) = raised_version.zip(version) {
        edits.push((span, raised.to_string()));
    }
    edits.sort_by_key(|(span, _)| span.start);
    edits.into_iter().rev().for_each(|(span, new)| text.replace_range(span, &new));
    Some(text)
}

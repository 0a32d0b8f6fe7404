//! Moves, duplicates, deletes and recaptions the beats of a talk's file. Its comments and its other beats are kept.

use std::ops::Range;

use super::{TalkFiles, splice::spliced, write};
use crate::{
    level::{Diagnostic, Problem, ron_source::RonSource},
    stage::{BeatEdit, Talk, TalkEdit},
};

/// Returns the talk that the file `now` holds after `request`. Its sources have the bytes to save. It is an error if
/// the file is not the one that the request was made for, or if the changed talk does not compile.
pub fn edit(now: &[u8], request: &TalkEdit, files: Box<dyn TalkFiles>) -> Result<Talk, Diagnostic> {
    let name = request.file.display().to_string();
    let refusal = |why| Problem::new(why).in_file(&name);
    let bytes = match &request.edit {
        BeatEdit::Reread => Some(now.to_vec()),
        _ if *request.text != *now => return Err(refusal("its file has changed since it was read")),
        BeatEdit::Restore(earlier) => Some(earlier.to_vec()),
        &BeatEdit::Move(from, to) => spliced(now, "", |text, _| swapped(with_last_comma(text)?, from.min(to))),
        &BeatEdit::Duplicate(index) => spliced(now, "", |text, _| duplicated(with_last_comma(text)?, index)),
        &BeatEdit::Delete(index) => spliced(now, "", |text, _| deleted(with_last_comma(text)?, index)),
        BeatEdit::Recaption(index, caption) => {
            spliced(now, &write::quoted(caption), |text, new| recaptioned(text, *index, new))
        }
    };
    let bytes = bytes.ok_or_else(|| refusal("that beat cannot be found in the file; save it as UTF-8"))?;
    Ok(Talk { file: Some(request.file.clone()), ..super::read(bytes, name.clone(), files).finish()? })
}

fn with_last_comma(mut text: String) -> Option<String> {
    if let Some(end) = RonSource::new(&text).root().field("beats")?.lacks_last_comma() {
        text.insert(end, ',');
    }
    Some(text)
}

/// Where one beat lies in a talk's text.
struct Place {
    /// The beat, from its opening bracket to its closing one.
    beat: Range<usize>,
    comma: usize,
    /// The beat with its comma, the comments above it, and the rest of its last line if that holds no other beat.
    whole: Range<usize>,
}

/// Returns the place of the beat with this index in `text`, in which every beat has a comma after it.
fn place(text: &str, index: usize) -> Option<Place> {
    let ron = RonSource::new(text);
    let list = ron.root().field("beats")?;
    let marks = list.separators();
    let end_of = |mark: usize| {
        let rest = text[mark + 1..].split_inclusive('\n').next().unwrap_or_default();
        let is_bare =
            RonSource::new(rest).root().span().is_none() && rest.matches("/*").count() == rest.matches("*/").count();
        mark + 1 + if is_bare { rest.len() } else { 0 }
    };
    let comma = *marks.get(index + 1)?;
    Some(Place { beat: list.items().nth(index)?.span()?, comma, whole: end_of(marks[index])..end_of(comma) })
}

fn swapped(text: String, first: usize) -> Option<String> {
    let (first, second) = (place(&text, first)?.whole, place(&text, first + 1)?.whole);
    Some([&text[..first.start], &text[second.clone()], &text[first], &text[second.end..]].concat())
}

/// Returns the start of the line that `at` is on, or `at` itself if anything but an indent comes before it there.
fn with_indent(text: &str, at: usize) -> usize {
    let before = text[..at].trim_end_matches(|letter: char| letter.is_whitespace() && letter != '\n');
    if before.ends_with('\n') { before.len() } else { at }
}

fn duplicated(mut text: String, index: usize) -> Option<String> {
    let Place { beat, whole, .. } = place(&text, index)?;
    let line_end = ["\r\n", "\n"].into_iter().find(|&end| text[whole.clone()].ends_with(end)).unwrap_or_default();
    let copy = format!("{},{line_end}", &text[with_indent(&text, beat.start)..beat.end]);
    text.insert_str(whole.end, &copy);
    Some(text)
}

fn deleted(mut text: String, index: usize) -> Option<String> {
    let Place { beat, comma, whole } = place(&text, index)?;
    let (between, after) = (text[beat.end..comma].to_owned(), &text[comma + 1..whole.end]);
    if between.trim().is_empty()
        && after.trim().is_empty()
        && !after.is_empty()
        && with_indent(&text, beat.start) < beat.start
    {
        text.replace_range(with_indent(&text, beat.start)..whole.end, "");
    } else {
        text.replace_range(beat.start..comma + 1, &between);
    }
    Some(text)
}

/// Returns `text` with `caption`, a RON string, as the caption of the beat with this index.
fn recaptioned(mut text: String, index: usize, caption: &str) -> Option<String> {
    let ron = RonSource::new(&text);
    let beat = ron.root().field("beats")?.items().nth(index)?;
    let (span, new) = match (beat.field("caption"), beat.items().last().and_then(|field| field.span())) {
        (Some(old), _) => (old.span()?, caption.to_owned()),
        (None, Some(last)) => {
            let indent = &text[with_indent(&text, last.start)..last.start];
            let line_end = if text.contains("\r\n") { "\r\n" } else { "\n" };
            let gap = if indent.is_empty() { " ".to_owned() } else { format!("{line_end}{indent}") };
            (last.end..last.end, format!(",{gap}caption: {caption}"))
        }
        (None, None) => (beat.span()?.end - 1..beat.span()?.end - 1, format!("caption: {caption}")),
    };
    text.replace_range(span, &new);
    Some(text)
}

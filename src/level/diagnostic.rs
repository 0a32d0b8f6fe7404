//! Errors and warnings that read like a compiler's.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// Bytes of a source's text.
pub(crate) type Span = Range<usize>;

/// What is wrong, before it is known which file it is wrong in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Problem {
    message: String,
    span: Option<Span>,
    help: Option<String>,
}

impl Problem {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), span: None, help: None }
    }

    pub(crate) fn at(self, span: impl Into<Option<Span>>) -> Self {
        Self { span: span.into(), ..self }
    }

    pub(crate) fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    /// An error about a whole file.
    pub(crate) fn in_file(self, file: &str) -> Diagnostic {
        self.at(None).in_text(file, "")
    }

    pub(super) fn in_text(self, file: &str, text: &str) -> Diagnostic {
        let place = self.span.map(|span| {
            let start = text.floor_char_boundary(span.start);
            let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
            let line_end = text[start..].find('\n').map_or(text.len(), |newline| start + newline);
            let end = text.ceil_char_boundary(span.end).clamp(start, line_end);
            Place {
                line: text[..start].matches('\n').count() + 1,
                text: text[line_start..line_end].to_owned(),
                marked: start - line_start..end - line_start,
            }
        });
        Diagnostic(Box::new(Details {
            is_warning: false,
            file: file.to_owned(),
            message: brief(self.message),
            help: self.help.map(brief),
            discreet_message: None,
            place,
        }))
    }
}

/// A message may quote a word of any length, so a long one loses its middle.
fn brief(message: String) -> String {
    const KEPT: usize = 400;
    if message.len() <= KEPT * 2 {
        return message;
    }
    let (start, end) = (message.floor_char_boundary(KEPT), message.ceil_char_boundary(message.len() - KEPT));
    format!("{}…{}", &message[..start], &message[end..])
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    line: usize,
    text: String,
    marked: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    is_warning: bool,
    file: String,
    message: String,
    help: Option<String>,
    /// The message for when the answer is hidden, if the usual one gives it away.
    discreet_message: Option<String>,
    place: Option<Place>,
}

/// An error or warning about a file.
///
/// It prints as `FILE:LINE:COLUMN`, the line with the place marked, the cause and the likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

impl Diagnostic {
    /// The cause, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The place, counted from 1 and in characters, if the cause has one.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.line, place.text[..place.marked.start].chars().count() + 1))
    }

    pub(crate) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    pub(crate) fn or_discreetly(mut self, message: &str) -> Self {
        self.0.discreet_message = Some(message.to_owned());
        self
    }

    /// With no figure that gives the answer away.
    pub(crate) fn discreet(mut self) -> Self {
        self.0.message = self.0.discreet_message.take().unwrap_or(self.0.message);
        self
    }

    pub(crate) fn into_warning(mut self) -> Self {
        self.0.is_warning = true;
        self
    }
}

/// Longer lines are shown only around the marked place.
const WIDTH: usize = 96;

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { is_warning, file, message, help, place, .. } = &*self.0;
        let level = if *is_warning { Level::WARNING } else { Level::ERROR };
        let (file, message, help) = (printable(file), printable(message), help.as_deref().map(printable));
        let title = if place.is_some() { message.clone() } else { format!("{file}: {message}") };
        let snippet = place.as_ref().map(|place| {
            // The renderer shortens a long line only where it is ASCII.
            let end = place.text.ceil_char_boundary(place.marked.start + WIDTH * 4);
            Snippet::source(&place.text[..end])
                .line_start(place.line)
                .path(&file)
                .annotation(AnnotationKind::Primary.span(place.marked.start..place.marked.end.min(end)))
        });
        let report = Group::with_title(level.primary_title(title))
            .elements(snippet)
            .elements(help.as_ref().map(|help| Level::HELP.message(help)));
        // The renderer has pictures only for ASCII's controls, and to spell the others out would move the mark.
        let rendered = Renderer::plain().term_width(WIDTH).render(&[report]);
        f.write_str(&rendered.replace(|letter| letter != '\n' && steers(letter), "\u{FFFD}"))
    }
}

impl std::error::Error for Diagnostic {}

/// Whether it would move a terminal's cursor, or turn the line round.
fn steers(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Outside text for a terminal: whatever would steer it is spelt out.
pub(crate) fn printable(text: &str) -> String {
    let shown = |letter: char| if steers(letter) { letter.escape_default().collect() } else { letter.to_string() };
    text.chars().map(shown).collect()
}

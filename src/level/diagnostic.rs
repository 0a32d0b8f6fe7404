//! Errors and warnings about a file, which print like a compiler's: with the place marked, the cause and a likely fix.

use std::{fmt, ops::Range};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// A range of byte offsets in a file's decoded text.
pub(crate) type Span = Range<usize>;

/// An error message, with an optional source location and hint, that is not yet tied to a file. Naming the file turns
/// it into a [`Diagnostic`].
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

    /// Moves the problem's place on by `offset` bytes, for a problem in a part of a file that was read alone.
    pub(crate) fn shifted(self, offset: usize) -> Self {
        Self { span: self.span.map(|span| span.start + offset..span.end + offset), ..self }
    }

    /// Turns the problem into an error about the whole of `file`, with no line or column.
    pub(crate) fn in_file(self, file: &str) -> Diagnostic {
        self.at(None).in_text(file, "")
    }

    /// Turns the problem into an error about `file`, and quotes the line of `text` that its span begins on.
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
            message: shorten(self.message),
            help: self.help.map(shorten),
            discreet_message: None,
            place,
        }))
    }
}

/// Cuts the middle out of a very long message. A message may quote a word from the file, which can be of any length.
fn shorten(message: String) -> String {
    const KEPT_BYTES: usize = 400;
    if message.len() <= KEPT_BYTES * 2 {
        return message;
    }
    let (start, end) =
        (message.floor_char_boundary(KEPT_BYTES), message.ceil_char_boundary(message.len() - KEPT_BYTES));
    format!("{}…{}", &message[..start], &message[end..])
}

/// The line of a file that an error points to.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    /// The line's number, counted from 1.
    line: usize,
    text: String,
    /// The bytes of `text` that are underlined.
    marked: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    is_warning: bool,
    file: String,
    message: String,
    help: Option<String>,
    /// The message to show while the app hides the maze's number of winning boards, if the usual message would reveal
    /// that number.
    discreet_message: Option<String>,
    place: Option<Place>,
}

/// An error or warning about a file.
///
/// A diagnostic prints as `FILE:LINE:COLUMN`, the line with the problem underlined, the cause and the likely fix.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

impl Diagnostic {
    /// Returns the one-line message that says what is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Returns the line and column of the problem, both counted from 1, or `None` if it has no single location. The
    /// column is counted in characters.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.line, place.text[..place.marked.start].chars().count() + 1))
    }

    pub(crate) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Returns the place and the help in one line, as the help of another diagnostic that this one has caused.
    pub(crate) fn as_help(&self) -> String {
        let place = self.line_and_column().map_or(String::new(), |(line, column)| format!(":{line}:{column}"));
        let help = self.help().map_or(String::new(), |help| format!("; {help}"));
        format!("see {}{place}{help}", self.0.file)
    }

    /// Sets the message to use in place of the usual one while the app hides the maze's number of winning boards.
    pub(crate) fn with_answerless_message(mut self, message: &str) -> Self {
        self.0.discreet_message = Some(message.to_owned());
        self
    }

    /// Switches to the message that does not reveal the maze's number of winning boards, if the diagnostic has one.
    pub(crate) fn without_answer(mut self) -> Self {
        self.0.message = self.0.discreet_message.take().unwrap_or(self.0.message);
        self
    }

    /// Puts `subject` before the message, to say which part of something larger it is about.
    pub(crate) fn about(mut self, subject: &str) -> Self {
        let Details { message, discreet_message, .. } = &mut *self.0;
        discreet_message.iter_mut().chain([message]).for_each(|text| *text = shorten(format!("{subject}: {text}")));
        self
    }

    pub(crate) fn into_warning(mut self) -> Self {
        self.0.is_warning = true;
        self
    }
}

/// The width of a printed diagnostic, in columns. A longer source line is cropped to the part around the underlined
/// text.
const WIDTH: usize = 96;

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details { is_warning, file, message, help, place, .. } = &*self.0;
        let level = if *is_warning { Level::WARNING } else { Level::ERROR };
        let (file, message, help) = (printable(file), printable(message), help.as_deref().map(printable));
        let title = if place.is_some() { message.clone() } else { format!("{file}: {message}") };
        let snippet = place.as_ref().map(|place| {
            // The renderer shortens a long line only if it is ASCII, so cut the line here as well.
            let end = place.text.ceil_char_boundary(place.marked.start + WIDTH * 4);
            Snippet::source(&place.text[..end])
                .line_start(place.line)
                .path(&file)
                .annotation(AnnotationKind::Primary.span(place.marked.start..place.marked.end.min(end)))
        });
        let report = Group::with_title(level.primary_title(title))
            .elements(snippet)
            .elements(help.as_ref().map(|help| Level::HELP.message(help)));
        // The renderer replaces only ASCII control characters. Each of the others becomes one character here, because
        // an escape sequence would move the text away from its underline.
        let rendered = Renderer::plain().term_width(WIDTH).render(&[report]);
        f.write_str(&rendered.replace(|letter| letter != '\n' && is_terminal_control(letter), "\u{FFFD}"))
    }
}

impl std::error::Error for Diagnostic {}

/// Returns whether printing `letter` could move a terminal's cursor or change the direction of the text.
fn is_terminal_control(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Returns untrusted `text` made safe to print on a terminal, with its control characters written as escapes.
pub(crate) fn printable(text: &str) -> String {
    let shown =
        |letter: char| if is_terminal_control(letter) { letter.escape_default().collect() } else { letter.to_string() };
    text.chars().map(shown).collect()
}

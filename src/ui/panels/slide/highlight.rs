//! Syntax highlighting for code slides, with one set of rules for all the usual contest languages. A real grammar for
//! each would be larger than the rest of the web app's download.

use crate::ui::{
    Palette,
    canvas::{Font, Style},
};

const KEYWORDS: &str = "and as auto bool break case char class const continue def do each elif else enum fn for from \
    func if impl import in int let long loop match mut new not or private pub public return static struct use using \
    var void while";
/// The extensions of files in which `#` begins a comment.
const SCRIPT_EXTENSIONS: [&str; 4] = [".py", ".rb", ".sh", ".pseudo"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::ui::panels) enum Kind {
    Plain,
    Keyword,
    Literal,
    Comment,
}

/// Returns the style for a run of text of this `kind`, in code whose usual style is `plain`.
pub(in crate::ui::panels) fn style_of(kind: Kind, plain: Style, palette: &Palette) -> Style {
    match kind {
        Kind::Plain => plain,
        Kind::Keyword => Style { font: Font::MonoBold, colour: palette.waiting, ..plain },
        Kind::Literal => Style { colour: palette.m, ..plain },
        Kind::Comment => Style { colour: palette.win, ..plain },
    }
}

/// A syntax highlighter that is given the lines of one file in order.
pub(in crate::ui::panels) struct Highlighter {
    /// The characters that begin a line comment in this file's language.
    comment: &'static str,
    is_in_block_comment: bool,
}

impl Highlighter {
    pub(in crate::ui::panels) fn of(file_name: &str) -> Self {
        let is_script = SCRIPT_EXTENSIONS.iter().any(|ending| file_name.ends_with(ending));
        Self { comment: if is_script { "#" } else { "//" }, is_in_block_comment: false }
    }

    /// Splits the file's next line into runs of text, and returns each with its kind, such as keyword or comment.
    pub(in crate::ui::panels) fn pieces<'a>(&mut self, line: &'a str) -> Vec<(Kind, &'a str)> {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while at < line.len() {
            let (kind, length) = self.token(&line[at..]);
            let joined = pieces.pop_if(|(last, _)| *last == kind).map_or(0, |(_, text): (_, &str)| text.len());
            pieces.push((kind, &line[at - joined..at + length]));
            at += length;
        }
        pieces
    }

    /// Returns the kind of the token at the start of `text`, and its length in bytes.
    fn token(&mut self, text: &str) -> (Kind, usize) {
        let word = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len());
        if self.is_in_block_comment || (self.comment == "//" && text.starts_with("/*")) {
            let end = text.find("*/");
            self.is_in_block_comment = end.is_none();
            (Kind::Comment, end.map_or(text.len(), |end| end + 2))
        } else if text.starts_with(self.comment) {
            (Kind::Comment, text.len())
        } else if let Some(length) = quoted_length(text) {
            (Kind::Literal, length)
        } else if text.starts_with(|letter: char| letter.is_ascii_digit()) {
            (Kind::Literal, word)
        } else if KEYWORDS.split(' ').any(|keyword| keyword == &text[..word]) {
            (Kind::Keyword, word)
        } else {
            (Kind::Plain, word.max(text.ceil_char_boundary(1)))
        }
    }
}

/// Returns the length in bytes of the quoted string at the start of `text`, with its quotes. Returns `None` if there is
/// no such string, or it is not closed.
fn quoted_length(text: &str) -> Option<usize> {
    let (quote, mut is_escaped) = (text.chars().next().filter(|letter| ['"', '\''].contains(letter))?, true);
    let end = text.find(|letter| {
        let ends = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        ends
    });
    Some(end? + 1)
}

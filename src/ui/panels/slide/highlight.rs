//! Keywords, literals and comments, as the usual contest languages share them. A grammar for each would
//! outweigh the rest of the page's download.

const KEYWORDS: &str = "and as auto bool break case char class const continue def do each elif else enum fn for from \
    func if impl import in int let long loop match mut new not or private pub public return static struct use using \
    var void while";
/// Those of files in which `#` begins a comment.
const SCRIPTS: [&str; 4] = [".py", ".rb", ".sh", ".pseudo"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Keyword,
    Literal,
    Comment,
}

pub(super) struct Reader {
    comment: &'static str,
    is_in_block: bool,
}

impl Reader {
    pub(super) fn of(file_name: &str) -> Self {
        let is_script = SCRIPTS.iter().any(|ending| file_name.ends_with(ending));
        Self { comment: if is_script { "#" } else { "//" }, is_in_block: false }
    }

    /// Of the next line.
    pub(super) fn pieces<'a>(&mut self, line: &'a str) -> Vec<(Kind, &'a str)> {
        let (mut pieces, mut at) = (Vec::new(), 0);
        while at < line.len() {
            let (kind, length) = self.token(&line[at..]);
            let joined = pieces.pop_if(|(last, _)| *last == kind).map_or(0, |(_, text): (_, &str)| text.len());
            pieces.push((kind, &line[at - joined..at + length]));
            at += length;
        }
        pieces
    }

    fn token(&mut self, text: &str) -> (Kind, usize) {
        let word = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len());
        if self.is_in_block || (self.comment == "//" && text.starts_with("/*")) {
            let end = text.find("*/");
            self.is_in_block = end.is_none();
            (Kind::Comment, end.map_or(text.len(), |end| end + 2))
        } else if text.starts_with(self.comment) {
            (Kind::Comment, text.len())
        } else if let Some(length) = quoted(text) {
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

/// The length of the string that some text starts with.
fn quoted(text: &str) -> Option<usize> {
    let (quote, mut is_escaped) = (text.chars().next().filter(|letter| ['"', '\''].contains(letter))?, true);
    let end = text.find(|letter| {
        let ends = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        ends
    });
    Some(end? + 1)
}

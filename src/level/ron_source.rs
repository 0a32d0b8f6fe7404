//! Finds the places of values in a RON file, for error messages and edits. The `ron` crate parses values, but keeps
//! neither their places nor the comments, and fails on a newer file before it has seen the version.

use ron::extensions::Extensions;
use serde::de::DeserializeOwned;

use super::{Problem, diagnostic::Span};

#[derive(Clone, Copy)]
struct Token<'a> {
    text: &'a str,
    start: usize,
    /// The token's nesting depth: the number of bracket pairs that enclose it. A bracket's own pair does not count.
    depth: usize,
}

impl Token<'_> {
    fn span(&self) -> Span {
        self.start..self.start + self.text.len()
    }
}

/// The tokens of one RON value, which may be a whole file or a value nested in it.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a [Token<'a>]);

/// The text of a RON file, split into tokens so that the source location of each value can be found.
pub(crate) struct RonSource<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    pub(crate) has_comments: bool,
}

fn is_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Returns the length in bytes of the token or comment at the start of `text`.
fn token_length(text: &str) -> usize {
    let through = |from: usize, end: &str| text[from..].find(end).map_or(text.len(), |at| from + at + end.len());
    let hashes = text.strip_prefix('r').map(|rest| rest.len() - rest.trim_start_matches('#').len());
    if text.starts_with("//") {
        through(0, "\n")
    } else if text.starts_with("/*") {
        let (mut open, mut at) = (1, 2);
        while open > 0 && at < text.len() {
            let change = match text.as_bytes().get(at..at + 2) {
                Some(b"/*") => 1,
                Some(b"*/") => -1,
                _ => 0,
            };
            open += change;
            at += if change == 0 { 1 } else { 2 };
        }
        at
    } else if let Some(hashes) = hashes.filter(|&hashes| text[1 + hashes..].starts_with('"')) {
        through(hashes + 2, &format!("\"{}", "#".repeat(hashes)))
    } else if text.starts_with('"') {
        let is_escaped = |quote: usize| text[..quote].bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        text.match_indices('"').skip(1).find(|&(at, _)| !is_escaped(at)).map_or(text.len(), |(end, _)| end + 1)
    } else if text.starts_with(is_word) {
        text.find(|letter| !is_word(letter)).unwrap_or(text.len())
    } else {
        text.ceil_char_boundary(1)
    }
}

impl<'a> RonSource<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let (mut tokens, mut has_comments, mut depth) = (Vec::new(), false, 0_usize);
        let mut rest = text.trim_start();
        while !rest.is_empty() {
            let token = &rest[..token_length(rest)];
            if token.starts_with("//") || token.starts_with("/*") {
                has_comments = true;
            } else {
                depth = depth.saturating_sub(matches!(token, ")" | "]" | "}").into());
                tokens.push(Token { text: token, start: text.len() - rest.len(), depth });
                depth += usize::from(matches!(token, "(" | "[" | "{"));
            }
            rest = rest[token.len()..].trim_start();
        }
        Self { text, tokens, has_comments }
    }

    /// Returns the file's top-level value, after any `#![enable(...)]` attributes.
    pub(crate) fn root(&self) -> Value<'_> {
        let mut tokens = &self.tokens[..];
        while let [Token { text: "#", .. }, Token { text: "!", .. }, ..] = tokens {
            let end = tokens.iter().position(|token| token.text == "]");
            tokens = end.map_or(&[], |end| &tokens[end + 1..]);
        }
        Value(tokens)
    }

    /// Returns whether the file begins with a struct whose first field is one of `fields`.
    pub(crate) fn opens_with(&self, fields: &[&str]) -> bool {
        let mut texts = self.root().0.iter().map(|token| token.text).peekable();
        texts.next_if(|text| text.starts_with(is_word));
        texts.next() == Some("(")
            && texts.next().is_some_and(|field| fields.contains(&field))
            && texts.next() == Some(":")
    }

    /// Fails if the file's `version` field is 0 or is greater than `version`. `what` names the kind of file in that
    /// message, such as "level".
    pub(crate) fn check_version(&self, what: &str, version: u32) -> Result<(), Problem> {
        if let Some(span) = self.root().field("version").and_then(Value::number) {
            let number = &self.text[span.clone()];
            let problem = match number.parse::<u32>() {
                Ok(found) if (1..=version).contains(&found) => None,
                Ok(0) => Some(Problem::new("there is no version 0").help(format!("write `version: {version}`"))),
                _ => {
                    Some(Problem::new(format!("this {what} is version {number}, and needs a newer maze-tac-toe")).help(
                        format!("this program reads {}version {version}", if version > 1 { "up to " } else { "" }),
                    ))
                }
            };
            if let Some(problem) = problem {
                return Err(problem.at(span));
            }
        }
        Ok(())
    }

    /// Deserializes the file, unless [`Self::check_version`] fails.
    pub(crate) fn parse<T: DeserializeOwned>(&self, what: &str, version: u32) -> Result<T, Problem> {
        self.check_version(what, version)?;
        let options = ron::Options::default()
            .with_default_extension(Extensions::IMPLICIT_SOME | Extensions::UNWRAP_VARIANT_NEWTYPES);
        options.from_str(&self.with_plain_spaces()).map_err(|error| self.problem(&error))
    }

    /// Returns the text with all whitespace between tokens, except line ends, replaced by plain spaces. Text copied
    /// from a web page is often indented with no-break spaces, which RON rejects.
    fn with_plain_spaces(&self) -> String {
        let (mut text, mut end) = (String::new(), 0);
        for span in self.tokens.iter().map(Token::span).chain(std::iter::once(self.text.len()..self.text.len())) {
            text += &self.text[end..span.start].replace(|letter: char| letter.is_whitespace() && letter != '\n', " ");
            text += &self.text[span.clone()];
            end = span.end;
        }
        text
    }

    fn problem(&self, error: &ron::error::SpannedError) -> Problem {
        let offset = |position: ron::error::Position| {
            let line_start: usize =
                self.text.split_inclusive('\n').take(position.line.saturating_sub(1)).map(str::len).sum();
            let column = self.text[line_start..].char_indices().nth(position.col.saturating_sub(1));
            column.map_or(self.text.trim_end().len(), |(index, _)| line_start + index)
        };
        let mut message = error.code.to_string();
        if let Some(first) = message.get_mut(..1) {
            first.make_ascii_lowercase();
        }
        let span = offset(error.span.start)..offset(error.span.end);
        let problem = Problem::new(message).at(span.clone());
        match error.code {
            ron::Error::ExpectedComma => {
                let before = self.tokens.iter().rfind(|token| token.span().end <= span.end).map(Token::span);
                problem.at(before.unwrap_or(span)).help("put a `,` after this")
            }
            ron::Error::TrailingCharacters => problem.help("a `,` may be missing before this"),
            ron::Error::ExpectedString => problem.help("text goes between straight double quotes"),
            _ => problem,
        }
    }
}

impl<'a> Value<'a> {
    pub(crate) fn span(self) -> Option<Span> {
        Some(self.0.first()?.start..self.0.last()?.span().end)
    }

    pub(crate) fn is_list(self) -> bool {
        self.0.first().is_some_and(|token| token.text == "[")
    }

    /// Returns the comma-separated items of a list, or the fields of a struct.
    pub(crate) fn items(self) -> impl Iterator<Item = Self> {
        let depth = self.0.first().map_or(0, |token| token.depth);
        let inside = self.0.split(move |token| token.depth <= depth || token.depth == depth + 1 && token.text == ",");
        inside.filter(|tokens| !tokens.is_empty()).map(Value)
    }

    /// Returns the byte offsets of this list's opening bracket, and of each comma after one of its items.
    pub(crate) fn separators(self) -> Vec<usize> {
        let depth = self.0.first().map_or(0, |token| token.depth);
        let commas = self.0.iter().filter(|token| token.depth == depth + 1 && token.text == ",");
        self.0.first().into_iter().chain(commas).map(|token| token.start).collect()
    }

    /// Returns the value of this struct's field `name`, or `None` if it has no such field.
    pub(crate) fn field(self, name: &str) -> Option<Self> {
        self.items().find_map(|item| match item.0 {
            [key, Token { text: ":", .. }, value @ ..] if key.text == name => Some(Value(value)),
            _ => None,
        })
    }

    /// Returns the span of the first whole number in this value, or `None` if it has none.
    pub(crate) fn number(self) -> Option<Span> {
        self.0.iter().find(|token| token.text.bytes().all(|byte| byte.is_ascii_digit())).map(Token::span)
    }

    /// Returns the byte offset at which this list's last item ends, if no comma follows that item. Returns `None` if
    /// the list is empty or has a trailing comma.
    pub(crate) fn lacks_last_comma(self) -> Option<usize> {
        let [_, .., last, _] = self.0 else {
            return None;
        };
        (last.text != ",").then(|| last.span().end)
    }

    /// Returns the byte offset at which the contents of this string literal start, if they match `string` exactly.
    /// Returns `None` if escapes make the two differ.
    pub(crate) fn literal_start(self, string: &str) -> Option<usize> {
        let token = self.0.first()?;
        let start = token.text.find('"')? + 1;
        token.text[start..].starts_with(string).then_some(token.start + start)
    }
}

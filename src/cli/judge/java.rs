//! The names in a Java source. The contest does not ask that a file be named for its class, but `javac` does.

use std::iter;

const KINDS: [&str; 4] = ["class", "interface", "enum", "record"];

pub(super) struct Names {
    pub(super) file: String,
    /// With its package.
    pub(super) main_class: String,
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Names and signs, with no comments or literals.
fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    let next = move || {
        let first = text.chars().next()?;
        let until = |opening: &str, closing: &str| {
            let (rest, mut is_escaped) = (text.strip_prefix(opening)?, false);
            let closes = |&(at, letter): &(usize, char)| {
                let closes = !is_escaped && rest[at..].starts_with(closing);
                is_escaped = !is_escaped && letter == '\\' && !opening.starts_with('/');
                closes
            };
            Some(rest.char_indices().find(closes).map_or(text.len(), |(at, _)| opening.len() + at + closing.len()))
        };
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let skipped = pairs.into_iter().find_map(|(opening, closing)| until(opening, closing));
        let name = text.find(|letter| !is_in_name(letter)).unwrap_or(text.len());
        let (token, rest) = text.split_at(skipped.unwrap_or(name.max(first.len_utf8())));
        text = rest;
        Some(if skipped.is_some() { "" } else { token.trim() })
    };
    iter::from_fn(next).filter(|token| !token.is_empty())
}

pub(super) fn names(source: &str) -> Names {
    let tokens: Vec<_> = tokens(source).collect();
    let (mut public, mut main, mut package) = (None, None, String::new());
    // For each open brace, the type that it began, if it began one.
    let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
    for (at, pair) in tokens.windows(2).enumerate() {
        match (pair[0], pair[1]) {
            ("package", _) if open.is_empty() => {
                package = tokens[at + 1..].iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            ("public", _) if open.is_empty() => is_public = true,
            (kind, name) if KINDS.contains(&kind) && name.starts_with(is_in_name) => {
                declared = Some(name);
                public = public.or(declared.filter(|_| open.is_empty() && is_public));
            }
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            ("void", "main") if main.is_none() || (open.len() == 1 && open[0] == public) => {
                main =
                    Some(open.iter().flatten().copied().collect::<Vec<_>>().join("$")).filter(|name| !name.is_empty());
            }
            _ => {}
        }
    }
    let file = public.unwrap_or("Main");
    Names { file: format!("{file}.java"), main_class: package + main.as_deref().unwrap_or(file) }
}

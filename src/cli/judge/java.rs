//! Finds the class names in a Java source file. The contest does not require a file to be named after its public class,
//! but `javac` does.

use std::iter;

const KINDS: [&str; 4] = ["class", "interface", "enum", "record"];

/// The names that are needed to compile and run a Java source file.
pub(super) struct Names {
    /// The name that `javac` requires the file to have, such as `Maze.java`.
    pub(super) file: String,
    /// The class that has the `main` method, with its package, as the `java` command takes it.
    pub(super) main_class: String,
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// Splits Java source into words and punctuation, and leaves out comments and string and character literals.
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
    // `open` has an entry for each open brace: the name of the type whose body it began, or `None` for any other block.
    let (mut open, mut declared, mut is_public) = (Vec::new(), None, false);
    for (at, pair) in tokens.windows(2).enumerate() {
        match (pair[0], pair[1]) {
            ("package", _) if open.is_empty() => {
                package = tokens[at + 1..].iter().copied().take_while(|&token| token != ";").chain(["."]).collect();
            }
            ("public", _) if open.is_empty() => is_public = true,
            (kind, name) if KINDS.contains(&kind) && name.starts_with(is_in_name) => {
                declared = Some(name);
                if open.is_empty() && is_public {
                    public = public.or(declared);
                }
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

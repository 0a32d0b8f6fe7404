//! A scene as a link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{MAX_BYTES, Named, names, packing};
use crate::{
    level::Level,
    stage::{Origin, Page, Scene, Subject},
};

/// A chat program would take a final full stop or bracket for its sentence's, so those are escaped too.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
/// The most bytes of a name, and of a description. Escaping can triple them.
const LONGEST_WORDS: usize = 4_000;
/// More than the largest maze and every other key take.
const LONGEST_REST: usize = 10_000;
const _: () = assert!(LONGEST_WORDS * 2 * 3 + LONGEST_REST + Page::LONGEST <= MAX_BYTES);

/// Whether a link has room for all of a level's name and description.
pub fn is_whole(level: &Level) -> bool {
    level.name.len().max(level.description.len()) <= LONGEST_WORDS
}

/// With no page it is the fragment alone, from its `#`. What is as usual is left out.
pub fn write(scene: &Scene, page: Option<&Page>) -> String {
    let mut pairs = match &scene.subject {
        Subject::Talk(0) => vec!["talk".to_owned()],
        Subject::Talk(beat) => vec![format!("talk&beat={}", beat + 1)],
        Subject::Level(_, Origin::BuiltIn(name)) => vec![format!("level={name}")],
        Subject::Level(level, _) => {
            // A description may well give the answer away.
            let description = if scene.hides_answer { "" } else { &level.description };
            let words = [words("name", &level.name), words("description", description)];
            [format!("maze={}", packing::pack(&level.maze))].into_iter().chain(words.into_iter().flatten()).collect()
        }
    };
    match scene.searches[..] {
        [only] => {
            pairs.extend([unusual("algorithm", only.algorithm), unusual("mistake", only.rules)].into_iter().flatten())
        }
        _ => pairs.push(format!("compare={}", names::lanes_name(&scene.searches))),
    }
    let others = [
        unusual("view", scene.view),
        unusual("mode", scene.mode),
        scene.board.map(|board| format!("board={}", with_no_final_dot(&board.to_string()))),
        scene.at.map(|target| format!("at={}", names::target_name(target))),
        scene.theme.and_then(Named::name).map(|name| format!("theme={name}")),
        scene.hides_answer.then(|| "hide-answer".to_owned()),
    ];
    pairs.extend(others.into_iter().flatten());
    format!("{}#{}", page.map_or("", Page::as_str), pairs.join("&"))
}

fn with_no_final_dot(text: &str) -> String {
    text.strip_suffix('.').map_or_else(|| text.to_owned(), |rest| format!("{rest}%2E"))
}

fn words(key: &str, text: &str) -> Option<String> {
    let text = &text[..text.floor_char_boundary(LONGEST_WORDS)];
    (!text.is_empty()).then(|| format!("{key}={}", utf8_percent_encode(text, ESCAPED)))
}

fn unusual<T: Named + Default>(key: &str, value: T) -> Option<String> {
    value.name().filter(|_| value != T::default()).map(|name| format!("{key}={name}"))
}

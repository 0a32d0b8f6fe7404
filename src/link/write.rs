//! Writes a scene as a link.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::{MAX_BYTES, Named, names, packing, set_packing};
use crate::{
    level::Level,
    stage::{LevelSet, Origin, Scene, SiteAddress, Subject},
};

/// The characters that are percent-encoded in a link's text. They include full stops and brackets, because a chat
/// program would take a final one for part of the sentence round the link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_');
/// The maximum bytes of a level's name, and of its description, that a link holds. Escaping can triple them.
pub(super) const LONGEST_TEXT: usize = 4_000;
/// An upper bound on the bytes that the largest maze and all the keys but the name and description take in a link.
const LONGEST_REST: usize = 10_000;
const _: () = assert!(LONGEST_TEXT * 2 * 3 + LONGEST_REST + SiteAddress::LONGEST <= MAX_BYTES);

/// Returns whether the names and descriptions in `subject` are short enough to go in a link without being truncated.
pub fn is_whole(subject: &Subject) -> bool {
    let fits = |level: &Level| level.name.len().max(level.description.len()) <= LONGEST_TEXT;
    match subject {
        Subject::Level(level, _) => fits(level),
        Subject::Set(set, _) => set.name().len() <= LONGEST_TEXT && set.levels().iter().all(|level| fits(level)),
        Subject::Talk(_) => true,
    }
}

/// Fails with the cause if `link` is too long to be read again, as the link to a large set can be.
pub fn check_length(link: &str) -> Result<(), String> {
    if link.len() > MAX_BYTES {
        return Err(format!("this set is too long for a link, which holds {} KiB", MAX_BYTES >> 10));
    }
    Ok(())
}

/// Returns a link that opens the level and view options in `scene`, leaving out default values. If `site_address` is
/// `None`, returns only the fragment, starting with its `#`.
pub fn write(scene: &Scene, site_address: Option<&SiteAddress>) -> String {
    let mut pairs = match &scene.subject {
        Subject::Talk(0) => vec!["talk".to_owned()],
        Subject::Talk(beat) => vec![format!("talk&beat={}", beat + 1)],
        Subject::Set(set, index) => {
            let is_built_in = set == LevelSet::built_in();
            let value = if is_built_in { LevelSet::BUILT_IN } else { set_packing::pack(set, scene.hides_answer) };
            [format!("set={value}")].into_iter().chain(index.map(|index| format!("number={}", index + 1))).collect()
        }
        Subject::Level(_, Origin::BuiltIn(name)) => vec![format!("level={name}")],
        Subject::Level(level, _) => {
            // A description may well give the answer away.
            let description = if scene.hides_answer { "" } else { &level.description };
            let words = [text_pair("name", &level.name), text_pair("description", description)];
            [format!("maze={}", packing::pack(&level.maze))].into_iter().chain(words.into_iter().flatten()).collect()
        }
    };
    match scene.searches[..] {
        [only] if scene.fast_count_lane.is_none() => pairs.extend(
            [pair_unless_default("algorithm", only.algorithm), pair_unless_default("mistake", only.rules)]
                .into_iter()
                .flatten(),
        ),
        _ => pairs.push(format!("compare={}", names::lanes_name(&scene.searches, scene.fast_count_lane))),
    }
    let others = [
        pair_unless_default("view", scene.view),
        pair_unless_default("mode", scene.mode),
        scene.board.map(|board| format!("board={}", with_no_final_dot(&board.to_string()))),
        scene.at.map(|target| format!("at={}", names::target_name(target))),
        scene.pace.and_then(Named::name).map(|name| format!("pace={name}")),
        scene.theme.and_then(Named::name).map(|name| format!("theme={name}")),
        scene.hides_answer.then(|| "hide-answer".to_owned()),
    ];
    pairs.extend(others.into_iter().flatten());
    format!("{}#{}", site_address.map_or("", SiteAddress::as_str), pairs.join("&"))
}

/// Escapes a full stop at the end of `text`, which a chat program would leave out of the link.
fn with_no_final_dot(text: &str) -> String {
    text.strip_suffix('.').map_or_else(|| text.to_owned(), |rest| format!("{rest}%2E"))
}

/// Returns `key=text`, with the text escaped and cut to the limit, or `None` if the text is empty.
fn text_pair(key: &str, text: &str) -> Option<String> {
    let text = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    (!text.is_empty()).then(|| format!("{key}={}", utf8_percent_encode(text, ESCAPED)))
}

fn pair_unless_default<T: Named + Default>(key: &str, value: T) -> Option<String> {
    if value == T::default() {
        return None;
    }
    value.name().map(|name| format!("{key}={name}"))
}

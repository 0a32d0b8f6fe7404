//! Packs a set into a link's `set` value. `docs/sets.md` has the format.

use std::sync::Arc;

use super::{
    packing::{LARGEST_MAZE, Packing, bytes_of, damaged, maze_of},
    write::LONGEST_TEXT,
};
use crate::{
    level::{self, Level, Problem},
    stage::{LevelSet, Origin},
};

/// The size of the longest text, with its length.
const LARGEST_TEXT: usize = 2 + LONGEST_TEXT;
const SET: Packing = Packing {
    what: "set",
    length_bytes: 4,
    most_unpacked: 1 + LARGEST_TEXT + LevelSet::MOST_LEVELS * (1 + LARGEST_TEXT * 2 + LARGEST_MAZE),
    limit: "100 levels of 100×100",
};
/// The bytes that begin a level: one that is given by its built-in name, and one that is given whole.
const BUILT_IN: u8 = 0;
const WHOLE: u8 = 1;

/// Packs `set`. A challenge says inside that it is one, so that a link whose end is cut off cannot show the answers.
pub(super) fn pack(set: &LevelSet, is_challenge: bool) -> &str {
    set.packed[usize::from(is_challenge)].get_or_init(|| {
        let mut plain = vec![u8::from(is_challenge)];
        push_text(&mut plain, set.name());
        for (index, level) in set.levels().iter().enumerate() {
            if let Origin::BuiltIn(name) = set.origin(index) {
                plain.push(BUILT_IN);
                push_text(&mut plain, &name);
            } else {
                plain.push(WHOLE);
                push_text(&mut plain, &level.name);
                // A description may well give the answer away.
                push_text(&mut plain, if is_challenge { "" } else { &level.description });
                plain.extend(bytes_of(&level.maze));
            }
        }
        SET.pack(&plain)
    })
}

fn push_text(plain: &mut Vec<u8>, text: &str) {
    let text = &text[..text.floor_char_boundary(LONGEST_TEXT)];
    plain.extend((text.len() as u16).to_be_bytes());
    plain.extend(text.as_bytes());
}

/// Returns the set in `value`, and whether it is a challenge.
pub(super) fn unpack(value: &str) -> Result<(LevelSet, bool), Problem> {
    let plain = SET.unpack(value)?;
    let mut rest = &plain[..];
    let (is_challenge, title) = (take(&mut rest, 1)? != [0], take_text(&mut rest)?);
    let mut levels = Vec::new();
    while levels.is_empty() || !rest.is_empty() {
        if levels.len() == LevelSet::MOST_LEVELS {
            return Err(Problem::new(format!("this link's set is larger than the limit of {}", SET.limit)));
        }
        levels.push(Arc::new(take_level(&mut rest)?));
    }
    Ok((LevelSet::new(title, levels), is_challenge))
}

fn take<'a>(rest: &mut &'a [u8], length: usize) -> Result<&'a [u8], Problem> {
    rest.split_off(..length).ok_or_else(|| damaged("its set ends in the middle of a level"))
}

fn take_text(rest: &mut &[u8]) -> Result<String, Problem> {
    let length = take(rest, 2)?;
    let text = take(rest, u16::from_be_bytes([length[0], length[1]]).into())?;
    String::from_utf8(text.to_vec()).map_err(|_| damaged("its set has a name that is not text"))
}

fn take_level(rest: &mut &[u8]) -> Result<Level, Problem> {
    match (take(rest, 1)?[0], take_text(rest)?) {
        (BUILT_IN, name) => level::built_in(&name)
            .ok_or_else(|| Problem::new("this link has a built-in level that needs a newer maze-tac-toe")),
        (WHOLE, name) => {
            let description = take_text(rest)?;
            let cells = rest.first_chunk().map_or(0, |&[rows, columns]| usize::from(rows) * usize::from(columns));
            Ok(Level { name, description, ..Level::new(maze_of(take(rest, 2 + cells)?)?) })
        }
        _ => Err(damaged("its set has an unknown kind of level")),
    }
}

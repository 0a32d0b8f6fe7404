//! Levels and talks, from a path, a stream, a built-in name or a link.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{failure, read_talk};
use crate::{
    content::{self, built_in, read_level},
    level::{self, Diagnostic, Format, Level, Loaded, MAX_BYTES, Problem},
    link::{self, Linked},
    stage::{Origin, Subject, Talk, words},
    talk,
};

pub enum Content {
    Level(Loaded),
    Talk(Talk),
}

/// One byte more than the limit, which is enough for the reader to refuse it.
fn bounded(limit: usize, reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    read_within(MAX_BYTES, path)
}

/// A pipe or a device might never end, or never begin.
pub(super) fn refuse_streams(path: &Path) -> Result<(), Diagnostic> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Err(Problem::new("this is not an ordinary file").in_file(&path.display().to_string()));
    }
    Ok(())
}

pub(super) fn read_within(limit: usize, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    File::open(path).and_then(|file| bounded(limit, file)).map_err(|error| failure(path, "read it", &error))
}

/// Those of a file, or for `-` of standard input, with what to call it.
pub fn bytes_named(name: &Path) -> Result<(Vec<u8>, String), Diagnostic> {
    if name != Path::new("-") {
        return Ok((read_bytes(name)?, name.display().to_string()));
    }
    let label = "standard input";
    let bytes = bounded(MAX_BYTES, io::stdin().lock()).map_err(|error| failure(label.as_ref(), "read it", &error))?;
    Ok((bytes, label.to_owned()))
}

/// Reads a level or a talk, whichever the file holds.
pub fn open(path: &Path) -> Result<Content, Diagnostic> {
    let (bytes, name) = (read_bytes(path)?, path.display().to_string());
    if talk::is_talk(&bytes) {
        read_talk(&bytes, path).finish().0.map(Content::Talk)
    } else {
        read_level(&bytes, &name).map(Content::Level)
    }
}

pub fn talk_at(path: &Path) -> Result<Talk, Diagnostic> {
    read_talk(&read_bytes(path)?, path).finish().0
}

/// Whether a level's name is a link, and no file's.
pub fn is_link(name: &Path) -> bool {
    link::is_link(&name.to_string_lossy()) && !name.exists()
}

/// A path, `-` for standard input, a built-in level's name, or a link. An existing file wins.
pub fn level_named(name: &Path) -> Result<(Loaded, Origin), Diagnostic> {
    if name == Path::new("-") {
        let (bytes, label) = bytes_named(name)?;
        return Ok((read_level(&bytes, &label)?, Origin::Untitled(words::capitalised(&label))));
    }
    if !is_link(name) {
        return file_or_built_in(name, &name.to_string_lossy());
    }
    let Linked { scene, warnings } = scene_named(name)?;
    let Subject::Level(level, origin) = scene.subject else {
        return Err(Problem::new("this link is to the talk, not to a level").in_file("link"));
    };
    Ok((Loaded { level: Level::clone(&level), format: Format::Ron, warnings, extras: Vec::new() }, origin))
}

/// The same, with how a link says to show it.
pub fn scene_named(name: &Path) -> Result<Linked, Diagnostic> {
    if is_link(name) {
        return link::read(&name.to_string_lossy());
    }
    level_named(name).map(|(loaded, origin)| content::scene_of(loaded, origin))
}

pub(super) fn file_or_built_in(path: &Path, name: &str) -> Result<(Loaded, Origin), Diagnostic> {
    let shown = path.display().to_string();
    if !path.exists() || path.is_dir() {
        if let Some(built_in) = built_in(name) {
            return Ok(built_in);
        } else if path.try_exists().is_ok_and(|exists| !exists) {
            let help = format!("the built-in levels are {}", words::listed(level::built_in_names()));
            return Err(Problem::new("there is no such file or built-in level").help(help).in_file(&shown));
        }
    }
    let loaded = read_level(&read_bytes(path)?, &shown)?;
    // A pipe cannot be read again or saved to.
    let origin = if path.is_file() { Origin::File(absolute(path)) } else { Origin::Untitled(shown) };
    Ok((loaded, origin))
}

/// Also expands a leading `~`, which no shell has seen in a path typed into the window.
pub fn absolute(path: &Path) -> PathBuf {
    if let (Ok(rest), false, Some(folders)) = (path.strip_prefix("~"), path.exists(), directories::BaseDirs::new()) {
        return folders.home_dir().join(rest);
    }
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

//! Reads levels and talks from a path, standard input, a built-in name or a link.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{failure, read_talk};
use crate::{
    import::{self, built_in, read_level},
    level::{self, Diagnostic, Format, Level, Loaded, MAX_BYTES, Problem},
    link::{self, Linked},
    stage::{Origin, Subject, Talk, words},
    talk,
};

pub enum Content {
    Level(Loaded),
    Talk(Talk),
}

/// Reads at most one byte more than `limit`, which is enough for a parser to refuse the input as too large.
fn read_limited(limit: usize, reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file, and stops one byte past the size limit for a level.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    read_within(MAX_BYTES, path)
}

/// Returns an error if `path` is a pipe, a device or the like, since reading one might never end or never begin.
pub(super) fn refuse_streams(path: &Path) -> Result<(), Diagnostic> {
    if path.exists() && !path.is_file() && !path.is_dir() {
        return Err(Problem::new("this is not an ordinary file").in_file(&path.display().to_string()));
    }
    Ok(())
}

pub(super) fn read_within(limit: usize, path: &Path) -> Result<Vec<u8>, Diagnostic> {
    File::open(path).and_then(|file| read_limited(limit, file)).map_err(|error| failure(path, "read it", &error))
}

/// Reads the file `name`, or standard input if `name` is `-`. Returns the bytes, and a name to use in messages.
pub fn bytes_named(name: &Path) -> Result<(Vec<u8>, String), Diagnostic> {
    if name != Path::new("-") {
        return Ok((read_bytes(name)?, name.display().to_string()));
    }
    let label = "standard input";
    let bytes =
        read_limited(MAX_BYTES, io::stdin().lock()).map_err(|error| failure(label.as_ref(), "read it", &error))?;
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

/// Returns whether `name` looks like a link, and no file has that name.
pub fn is_link(name: &Path) -> bool {
    link::is_link(&name.to_string_lossy()) && !name.exists()
}

/// Reads the level that `name` refers to: a path, `-` for standard input, a built-in level's name, or a link. An
/// existing file takes precedence over a built-in level or a link.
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

/// Reads the level that `name` refers to, as [`level_named`] does, and returns it with the options for showing it. A
/// link can set the view, the searches and other options, which otherwise have their defaults.
pub fn scene_named(name: &Path) -> Result<Linked, Diagnostic> {
    if is_link(name) {
        return link::read(&name.to_string_lossy());
    }
    level_named(name).map(|(loaded, origin)| import::scene_of(loaded, origin))
}

/// Reads the level at `path`, or the built-in level called `name` if there is no file there.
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

/// Makes `path` absolute. Also expands a leading `~`, because no shell has done so in a path typed into the window.
pub fn absolute(path: &Path) -> PathBuf {
    if let (Ok(rest), false, Some(folders)) = (path.strip_prefix("~"), path.exists(), directories::BaseDirs::new()) {
        return folders.home_dir().join(rest);
    }
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

//! Reads levels, sets and talks from a path, standard input, a built-in name or a link.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::{failure, folder_as_set, read_set, read_talk};
use crate::{
    import::{self, built_in, read_level},
    level::{self, Diagnostic, Level, Loaded, MAX_BYTES, Problem},
    link::{self, Linked},
    set::{self, LoadedSet},
    stage::{LevelSet, Origin, Subject, Talk, words},
    talk,
};

pub enum Content {
    Levels(Levels),
    Talk(Talk),
}

pub enum Levels {
    One(Loaded, Origin),
    Set(LoadedSet),
}

impl Levels {
    /// Returns the scene that shows these levels, with every option at its default.
    fn scene(self) -> Linked {
        match self {
            Self::One(loaded, origin) => import::scene_of(loaded, origin),
            Self::Set(loaded) => import::scene_of_set(loaded),
        }
    }

    /// Reads the level or the set in `bytes`. A set's paths begin from the folder of `path`.
    fn of(bytes: &[u8], path: &Path, origin: Origin) -> Result<Self, Diagnostic> {
        if set::is_set(bytes) {
            return read_set(bytes, path).map(Self::Set);
        }
        Ok(Self::One(read_level(bytes, &path.display().to_string())?, origin))
    }
}

/// Reads at most one byte more than `limit`, which is enough for a parser to refuse the input as too large.
fn read_limited(limit: usize, reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads as [`read_limited`] does, up to the limit for a set if that is what it finds, and otherwise the one for a level.
fn read_to_its_limit(mut reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = read_limited(MAX_BYTES, &mut reader)?;
    if bytes.len() > MAX_BYTES && set::is_set(&bytes) {
        bytes.extend(read_limited(set::MAX_BYTES - bytes.len(), reader)?);
    }
    Ok(bytes)
}

/// Reads a file, and stops one byte past the size limit for what it holds.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    File::open(path).and_then(read_to_its_limit).map_err(|error| failure(path, "read it", &error))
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
    let bytes = read_to_its_limit(io::stdin().lock()).map_err(|error| failure(label.as_ref(), "read it", &error))?;
    Ok((bytes, label.to_owned()))
}

/// Reads a level, a set or a talk, whichever the file holds.
pub fn open(path: &Path) -> Result<Content, Diagnostic> {
    let bytes = read_bytes(path)?;
    if talk::is_talk(&bytes) {
        read_talk(&bytes, path).finish().0.map(Content::Talk)
    } else {
        Levels::of(&bytes, path, Origin::File(absolute(path))).map(Content::Levels)
    }
}

pub fn talk_at(path: &Path) -> Result<Talk, Diagnostic> {
    read_talk(&read_bytes(path)?, path).finish().0
}

/// Returns whether `name` looks like a link, and no file has that name.
pub fn is_link(name: &Path) -> bool {
    link::is_link(&name.to_string_lossy()) && !name.exists()
}

/// Reads the level or the set that `name` refers to: a path, `-` for standard input, a built-in name, or a link. An
/// existing file takes precedence over a built-in name or a link.
pub fn levels_named(name: &Path) -> Result<Levels, Diagnostic> {
    if name == Path::new("-") {
        let (bytes, label) = bytes_named(name)?;
        return Levels::of(&bytes, label.as_ref(), Origin::Untitled(words::capitalised(&label)));
    }
    if name == Path::new(LevelSet::BUILT_IN) && !name.exists() {
        return Ok(Levels::Set(LoadedSet { set: LevelSet::built_in().clone(), warnings: Vec::new() }));
    }
    if !is_link(name) {
        return file_or_built_in(name, &name.to_string_lossy());
    }
    let Linked { scene, warnings } = scene_named(name)?;
    match scene.subject {
        Subject::Level(level, origin) => {
            Ok(Levels::One(Loaded { warnings, ..Loaded::of(Level::clone(&level)) }, origin))
        }
        Subject::Set(set, _) => Ok(Levels::Set(LoadedSet { set, warnings })),
        Subject::Talk(_) => Err(Problem::new("this link is to the talk, not to a level").in_file("link")),
    }
}

/// Reads what `name` refers to, as [`levels_named`] does, and returns it with the options for showing it. A link can
/// set the view, the searches and other options, which otherwise have their defaults.
pub fn scene_named(name: &Path) -> Result<Linked, Diagnostic> {
    if is_link(name) {
        return link::read(&name.to_string_lossy());
    }
    levels_named(name).map(Levels::scene)
}

/// Reads what `name` refers to as [`scene_named`] does, but takes a folder as a set.
pub fn scene_or_folder_named(name: &Path) -> Result<Linked, Diagnostic> {
    if is_folder_of_levels(name) { folder_as_set(name).map(import::scene_of_set) } else { scene_named(name) }
}

/// Returns whether `name` is a folder that commands take as a set. A built-in level's name still means that level.
pub fn is_folder_of_levels(name: &Path) -> bool {
    name.is_dir() && !level::built_in_names().any(|built_in| name.as_os_str() == built_in)
}

/// Reads the level or the set at `path`, or the built-in level called `name` if there is no file there.
pub(super) fn file_or_built_in(path: &Path, name: &str) -> Result<Levels, Diagnostic> {
    let shown = path.display().to_string();
    if !path.exists() || path.is_dir() {
        if let Some((loaded, origin)) = built_in(name) {
            return Ok(Levels::One(loaded, origin));
        } else if path.try_exists().is_ok_and(|exists| !exists) {
            let help = format!("the built-in levels are {}", words::listed(level::built_in_names()));
            return Err(Problem::new("there is no such file or built-in level").help(help).in_file(&shown));
        }
    }
    // A pipe cannot be read again or saved to.
    let origin = if path.is_file() { Origin::File(absolute(path)) } else { Origin::Untitled(shown) };
    Levels::of(&read_bytes(path)?, path, origin)
}

/// Makes `path` absolute. Also expands a leading `~`, because no shell has done so in a path typed into the window.
pub fn absolute(path: &Path) -> PathBuf {
    if let (Ok(rest), false, Some(folders)) = (path.strip_prefix("~"), path.exists(), directories::BaseDirs::new()) {
        return folders.home_dir().join(rest);
    }
    std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
}

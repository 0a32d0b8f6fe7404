//! Levels, talks and folders, from a path, a stream or a built-in name.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use super::failure;
use crate::{
    level::{self, Diagnostic, Format, Loaded, MAX_BYTES, Problem},
    solver,
    stage::{LevelCard, Origin, Talk, words},
    talk,
};

/// Endings of the files in a folder that are taken for levels or talks. No ending counts too.
const ENDINGS: [&str; 6] = ["txt", "ron", "in", "csv", "tsv", "md"];

pub enum Content {
    Level(Loaded),
    Talk(Talk),
}

/// One byte more than the limit, which is enough for the reader to refuse it.
fn bounded(reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Diagnostic> {
    File::open(path).and_then(bounded).map_err(|error| failure(path, "read it", &error))
}

/// Reads a level, and warns if its `expected` is not its count.
pub fn read_level(bytes: &[u8], name: &str) -> Result<Loaded, Diagnostic> {
    if talk::is_talk(bytes) {
        return Err(Problem::new("this is a talk, not a level")
            .help("give it with `maze-tac-toe present`")
            .in_file(name));
    }
    let mut loaded = level::read(bytes, name)?;
    if let Some(expected) = loaded.level.expected
        && let count = solver::count(&loaded.level.maze).count()
        && count != expected
    {
        loaded.warnings.push(
            Problem::new(format!("`expected` is {expected}, but the count is {count}")).in_file(name).into_warning(),
        );
    }
    Ok(loaded)
}

/// Reads a level or a talk, whichever the file holds.
pub fn open(path: &Path) -> Result<Content, Diagnostic> {
    let (bytes, name) = (read_bytes(path)?, path.display().to_string());
    if talk::is_talk(&bytes) {
        read_talk(&bytes, path).map(Content::Talk)
    } else {
        read_level(&bytes, &name).map(Content::Level)
    }
}

pub fn talk_at(path: &Path) -> Result<Talk, Diagnostic> {
    read_talk(&read_bytes(path)?, path)
}

/// Its levels are found beside `path`.
pub fn read_talk(bytes: &[u8], path: &Path) -> Result<Talk, Diagnostic> {
    read_talk_and_list_levels(bytes, path).0
}

/// Also gives the paths where it looked for levels, whether or not the talk could be read.
pub fn read_talk_and_list_levels(bytes: &[u8], path: &Path) -> (Result<Talk, Diagnostic>, BTreeSet<PathBuf>) {
    let (folder, levels) = (path.parent().unwrap_or(Path::new("")), RefCell::new(BTreeSet::new()));
    let find_level = |name: &str| {
        levels.borrow_mut().insert(folder.join(name));
        Ok(file_or_built_in(&folder.join(name), name)?.0.level)
    };
    (talk::read(bytes, &path.display().to_string(), &find_level), levels.take())
}

/// A path, `-` for standard input, or a built-in level's name. An existing file wins.
pub fn level_named(name: &Path) -> Result<(Loaded, Origin), Diagnostic> {
    if name == Path::new("-") {
        let label = "standard input";
        let bytes = bounded(io::stdin().lock()).map_err(|error| failure(label.as_ref(), "read it", &error))?;
        return Ok((read_level(&bytes, label)?, Origin::Untitled(words::capitalised(label))));
    }
    file_or_built_in(name, &name.to_string_lossy())
}

fn file_or_built_in(path: &Path, name: &str) -> Result<(Loaded, Origin), Diagnostic> {
    let shown = path.display().to_string();
    if !path.exists() || path.is_dir() {
        if let Some(level) = level::built_in(name) {
            return Ok((
                Loaded { level, format: Format::Ron, warnings: Vec::new(), extras: Vec::new() },
                Origin::BuiltIn(name.to_owned()),
            ));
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

/// A folder's subfolders, and its files that may be levels or talks, in order. Hidden ones are left out.
pub fn folder_entries(folder: &Path) -> Result<Vec<PathBuf>, Diagnostic> {
    let entries =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>());
    let mut paths = entries.map_err(|error| failure(folder, "list it", &error))?;
    paths.retain(|path| {
        let known_ending =
            path.extension().is_none_or(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)));
        !words::file_name(path).starts_with('.') && (path.is_dir() || path.is_file() && known_ending)
    });
    // So that 2.in comes before 10.in.
    paths.sort_by_cached_key(|path| {
        let name = words::file_name(path).to_lowercase();
        let (stem, rest) = name.split_at(name.find(|letter: char| letter.is_ascii_digit()).unwrap_or(name.len()));
        (stem.to_owned(), rest.chars().take_while(char::is_ascii_digit).count(), name.clone())
    });
    Ok(paths)
}

/// A folder's levels, for the level picker. One that cannot be read is listed with the reason.
pub fn shelf(folder: &Path) -> Result<Vec<LevelCard>, Diagnostic> {
    let item = |path: PathBuf| {
        let level = read_bytes(&path).and_then(|bytes| read_level(&bytes, &words::file_name(&path)));
        LevelCard::new(
            Origin::File(absolute(&path)),
            level.map(|loaded| loaded.level).map_err(|error| error.message().to_owned()),
        )
    };
    let items: Vec<_> = folder_entries(folder)?.into_iter().filter(|path| path.is_file()).map(item).collect();
    if items.is_empty() {
        let help = format!(
            "level files end in {}, or have no ending",
            words::listed(ENDINGS.map(|ending| format!(".{ending}")))
        );
        return Err(Problem::new("this folder has no level files").help(help).in_file(&folder.display().to_string()));
    }
    Ok(items)
}

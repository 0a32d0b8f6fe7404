//! Writes a file either whole or not at all.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use tempfile::NamedTempFile;

/// Returns the file that a write to `path` would replace or create, following symbolic links. Fails for a folder, a
/// device, a read-only file, or a file in a folder that does not exist.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    match fs::metadata(path) {
        Ok(metadata) if metadata.is_dir() => Err(io::Error::other("it is a folder")),
        Ok(metadata) if !metadata.is_file() => Err(io::Error::other("it is not an ordinary file")),
        Ok(metadata) if metadata.permissions().readonly() => Err(io::Error::other("it is read-only")),
        Ok(_) => fs::canonicalize(path),
        Err(_) if folder_of(path).is_dir() => Ok(path.to_owned()),
        Err(_) => Err(io::Error::other(format!("the folder {} does not exist", folder_of(path).display()))),
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes `bytes` to `path` whole or not at all. A failure, or a crash at any moment, never leaves a partial file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(destination(path)?)?;
    file.write_all(bytes)?;
    file.commit()
}

/// A temporary file that replaces another when it is committed, and is deleted if it is dropped. It has a name, so
/// another program can write to it.
pub struct Replacement {
    pub file: NamedTempFile,
    destination: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        let destination = destination(path)?;
        let create = |path: &Path| fs::File::create_new(path);
        let file = tempfile::Builder::new().prefix(".maze-tac-toe-").make_in(folder_of(&destination), create)?;
        Ok(Self { file, destination })
    }

    pub fn commit(self) -> io::Result<()> {
        if let Ok(replaced) = fs::metadata(&self.destination) {
            self.file.as_file().set_permissions(replaced.permissions())?;
        }
        self.file.persist(self.destination).map(drop).map_err(|error| error.error)
    }
}

//! A talk, with the files that it names.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc,
};

use super::read::{file_or_built_in, read_within};
use crate::{
    job::Job,
    level::{Diagnostic, Level, Problem},
    stage::Talk,
    talk::{self, TalkFiles},
};

struct Folder {
    path: PathBuf,
    looked_at: mpsc::Sender<PathBuf>,
}

impl Folder {
    fn find(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        let path = self.path.join(name);
        // The job holds the other end.
        let _ = self.looked_at.send(path.clone());
        // Opening a pipe, or reading a terminal, could wait for ever.
        if path.exists() && !path.is_file() && !path.is_dir() {
            return Err(Problem::new("this is not an ordinary file").in_file(&path.display().to_string()));
        }
        Ok(path)
    }
}

impl TalkFiles for Folder {
    fn level(&self, name: &str) -> Result<Level, Diagnostic> {
        Ok(file_or_built_in(&self.find(name)?, name)?.0.level)
    }

    fn bytes(&self, path: &str, limit: usize) -> Result<Vec<u8>, Diagnostic> {
        let file = self.find(path)?;
        // A link in a talk from elsewhere could put any of the speaker's files on the screen.
        if let (Ok(folder), Ok(file)) = (self.path.join(".").canonicalize(), file.canonicalize())
            && !file.starts_with(folder)
        {
            return Err(Problem::new("it is a link to a file outside the talk's folder").in_file(path));
        }
        read_within(limit, &file)
    }
}

/// Its files are found beside `path`. It also gives the paths where it looked for them, whether or not
/// the talk could be read.
pub fn read_talk(bytes: &[u8], path: &Path) -> Job<(Result<Talk, Diagnostic>, BTreeSet<PathBuf>)> {
    let ((looked_at, named), file) = (mpsc::channel(), path.to_owned());
    let folder = Folder { path: path.parent().unwrap_or(Path::new("")).to_owned(), looked_at };
    talk::read(bytes.to_owned(), path.display().to_string(), Box::new(folder))
        .map(move |talk| (talk.map(|talk| Talk { file: Some(file), ..talk }), named.try_iter().collect()))
}

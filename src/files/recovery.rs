//! Unsaved edits, kept on disk as they are made, so that no way of stopping loses them.

use std::{
    collections::HashMap,
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use serde::{Deserialize, Serialize};

use super::{failure, folder_entries, read_bytes, write_atomically};
use crate::{
    level::{self, Diagnostic, Level, ron_source::RonSource, source::Source},
    stage::{Document, DocumentId, Origin},
};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Edits {
    version: u32,
    origin: Origin,
    level: StoredLevel,
    /// The level before the edits, which shows whether its file has changed since.
    base: StoredLevel,
}

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    name: String,
    description: String,
    expected: Option<usize>,
    maze: Vec<String>,
}

impl StoredLevel {
    fn new(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            description: level.description.clone(),
            expected: level.expected,
            maze: level.maze.text_rows().collect(),
        }
    }

    fn level(self, file: &str) -> Result<Arc<Level>, Diagnostic> {
        let maze = level::read(self.maze.join("\n").as_bytes(), file)?.level.maze;
        Ok(Arc::new(Level { name: self.name, description: self.description, expected: self.expected, maze }))
    }
}

struct Kept {
    file: PathBuf,
    level: Arc<Level>,
    /// Whether this run wrote it. Another window may still be writing to one that it did not.
    is_own: bool,
}

/// A folder with a file for each document that has unsaved edits.
pub struct Recovery {
    folder: PathBuf,
    kept: HashMap<DocumentId, Kept>,
}

impl Recovery {
    /// Where this user's edits are kept.
    pub fn usual_folder() -> PathBuf {
        let folders = directories::ProjectDirs::from("", "", "maze-tac-toe");
        let state = folders.map(|folders| folders.state_dir().unwrap_or(folders.data_local_dir()).to_owned());
        state.unwrap_or_else(|| PathBuf::from(".maze-tac-toe")).join("edits")
    }

    /// Also gives the edits that earlier runs left, oldest first. A file that cannot be read stays where it is.
    pub fn open(folder: PathBuf) -> (Self, Vec<Result<Document, Diagnostic>>) {
        let mut kept = HashMap::new();
        let files = folder_entries(&folder).unwrap_or_default();
        let recover = |(index, file): (usize, PathBuf)| {
            let document = read(&file, DocumentId::recovered(index))?;
            kept.insert(document.id(), Kept { file, level: document.level().clone(), is_own: false });
            Ok(document)
        };
        let documents = files.into_iter().enumerate().map(recover).collect();
        (Self { folder, kept }, documents)
    }

    /// Makes the folder hold these documents, and none that this run has saved or discarded.
    pub fn keep(&mut self, unsaved: &[Document]) -> Result<(), Diagnostic> {
        self.forget_missing();
        let mut result = Ok(());
        for document in unsaved {
            if self.kept.get(&document.id()).is_none_or(|kept| !Arc::ptr_eq(&kept.level, document.level())) {
                result = result.and(
                    self.write(document).map_err(|error| failure(&self.folder, "keep unsaved edits there", &error)),
                );
            }
        }
        for (_, kept) in self.kept.extract_if(|id, _| unsaved.iter().all(|document| document.id() != *id)) {
            // At worst the edits are offered once more.
            let _ = fs::remove_file(kept.file);
        }
        result
    }

    /// Whatever another window has removed is written again.
    fn forget_missing(&mut self) {
        self.kept.retain(|_, kept| !kept.is_own || kept.file.exists());
    }

    fn write(&mut self, document: &Document) -> io::Result<()> {
        let origin = match document.origin() {
            Origin::File(path) if path.to_str().is_none() => Origin::Untitled(document.title()),
            origin => origin.clone(),
        };
        let edits = Edits {
            version: VERSION,
            origin,
            level: StoredLevel::new(document.level()),
            base: StoredLevel::new(document.base()),
        };
        let text = ron::ser::to_string_pretty(&edits, ron::ser::PrettyConfig::default()).map_err(io::Error::other)?;

        let own = self.kept.get(&document.id()).filter(|kept| kept.is_own).map(|kept| kept.file.clone());
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
        let file = own.unwrap_or_else(|| self.folder.join(format!("{now}-{}.ron", std::process::id())));
        fs::create_dir_all(&self.folder)?;
        write_atomically(&file, text.as_bytes())?;
        match self.kept.insert(document.id(), Kept { file, level: document.level().clone(), is_own: true }) {
            Some(earlier) if !earlier.is_own && earlier.file.exists() => fs::remove_file(earlier.file),
            _ => Ok(()),
        }
    }
}

fn read(file: &Path, id: DocumentId) -> Result<Document, Diagnostic> {
    let name = file.display().to_string();
    let source = Source::decode(&read_bytes(file)?, &name)?;
    let edits: Edits = RonSource::new(&source.text)
        .parse("file of recovered edits", VERSION)
        .map_err(|problem| source.error(problem))?;
    let mut document = Document::new(id, edits.base.level(&name)?, edits.origin);
    document.replace(edits.level.level(&name)?);
    Ok(document)
}

//! The text format in which a document's unsaved edits are stored, so that a later run can recover them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    level::{self, Diagnostic, Level, ron_source::RonSource, source::Source},
    stage::{Document, DocumentId, Origin},
};

const VERSION: u32 = 1;
/// The largest file of unsaved edits that is read, in bytes. Such a file holds the level twice and may hold its name a
/// third time, and RON's escapes can take six bytes for one.
pub const MAX_BYTES: usize = 20 * level::MAX_BYTES;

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

pub fn write(document: &Document) -> String {
    let origin = match document.origin() {
        Origin::File(path) if path.to_str().is_none() => Origin::Untitled(document.title()),
        origin => origin.clone(),
    };
    let (level, base) = (StoredLevel::new(document.level()), StoredLevel::new(document.base()));
    super::as_ron(&Edits { version: VERSION, origin, level, base })
}

pub fn read(bytes: &[u8], name: &str, id: DocumentId) -> Result<Document, Diagnostic> {
    let source = Source::decode_within(MAX_BYTES, bytes, name)?;
    let edits: Edits = RonSource::new(&source.text)
        .parse("file of recovered edits", VERSION)
        .map_err(|problem| source.error(problem))?;
    let mut document = Document::new(id, edits.base.level(name)?, edits.origin);
    document.replace(edits.level.level(name)?);
    Ok(document)
}

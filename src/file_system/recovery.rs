//! Keeps unsaved edits on disk as they are made, so that they survive however the program stops.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{claim::Claim, failure, folder_entries, read::read_within, settings::state_folder, write_atomically};
use crate::{
    level::Diagnostic,
    save_format::edits,
    stage::{Document, DocumentId},
};

/// The file that holds one document's unsaved edits.
struct RecoveryFile {
    claim: Claim,
    /// The document as it was last written to the file, or `None` before the first write.
    written: Option<Document>,
}

impl RecoveryFile {
    fn holds(&self, document: &Document) -> bool {
        self.written.as_ref() == Some(document) && self.claim.file().exists()
    }
}

/// A folder with a file for each document that has unsaved edits.
pub struct Recovery {
    folder: PathBuf,
    kept: HashMap<DocumentId, RecoveryFile>,
}

impl Recovery {
    /// Returns the folder where this user's unsaved edits are kept.
    pub fn usual_folder() -> PathBuf {
        state_folder().join("edits")
    }

    /// Opens the recovery folder, and claims and returns the documents in it that no running window has, oldest first.
    /// A file that cannot be read gives an error, and stays where it is.
    pub fn open(folder: PathBuf) -> (Self, Vec<Result<Document, Diagnostic>>) {
        let mut kept = HashMap::new();
        let claims = folder_entries(&folder).unwrap_or_default().into_iter().filter_map(Claim::on);
        let recover = |(index, claim): (usize, Claim)| {
            let document = read(claim.file(), DocumentId::recovered(index))?;
            kept.insert(document.id(), RecoveryFile { claim, written: Some(document.clone()) });
            Ok(document)
        };
        // Another window may have removed its file between the listing and the claim.
        let documents = claims.filter(|claim| claim.file().exists()).enumerate().map(recover).collect();
        (Self { folder, kept }, documents)
    }

    /// Writes each of the `unsaved` documents that has changed, and removes this window's files for all other
    /// documents.
    pub fn keep(&mut self, unsaved: &[Document]) -> Result<(), Diagnostic> {
        let mut result = Ok(());
        for document in unsaved {
            if !self.kept.get(&document.id()).is_some_and(|kept| kept.holds(document)) {
                result = result.and(self.write(document));
            }
        }
        let is_gone = |id: &DocumentId| unsaved.iter().all(|document| document.id() != *id);
        self.kept.extract_if(|id, _| is_gone(id)).for_each(|(_, kept)| kept.claim.discard());
        result.map_err(|error| failure(&self.folder, "keep unsaved edits there", &error))
    }

    fn write(&mut self, document: &Document) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let kept = match self.kept.entry(document.id()) {
            Entry::Occupied(kept) => kept.into_mut(),
            Entry::Vacant(place) => place.insert(RecoveryFile { claim: claim_new_file(&self.folder), written: None }),
        };
        write_atomically(kept.claim.file(), edits::write(document).as_bytes())?;
        kept.written = Some(document.clone());
        Ok(())
    }
}

/// Claims a new file in `folder`, named so that older ones sort first. The file is claimed before it exists, so no
/// other window ever sees it unclaimed.
fn claim_new_file(folder: &Path) -> Claim {
    let mut time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    loop {
        match Claim::on(folder.join(format!("{time}-{}.ron", std::process::id()))) {
            Some(claim) if !claim.file().exists() => return claim,
            _ => time += 1,
        }
    }
}

fn read(file: &Path, id: DocumentId) -> Result<Document, Diagnostic> {
    edits::read(&read_within(edits::MAX_BYTES, file)?, &file.display().to_string(), id)
}

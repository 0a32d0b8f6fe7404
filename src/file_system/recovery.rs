//! Unsaved edits, kept on disk as they are made, so that no way of stopping loses them.

use std::{
    collections::{HashMap, hash_map::Entry},
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use super::{claim::Claim, failure, folder_entries, read::read_within, settings::state_folder, write_atomically};
use crate::{
    level::Diagnostic,
    stage::{Document, DocumentId},
    stored::edits,
};

struct Kept {
    claim: Claim,
    /// The document as the file has it.
    written: Option<Document>,
}

impl Kept {
    fn holds(&self, document: &Document) -> bool {
        self.written.as_ref() == Some(document) && self.claim.file().exists()
    }
}

/// A folder with a file for each document that has unsaved edits.
pub struct Recovery {
    folder: PathBuf,
    kept: HashMap<DocumentId, Kept>,
}

impl Recovery {
    /// Where this user's edits are kept.
    pub fn usual_folder() -> PathBuf {
        state_folder().join("edits")
    }

    /// Also gives the edits that no running window has, oldest first. They are this one's from now on.
    /// A file that cannot be read stays where it is.
    pub fn open(folder: PathBuf) -> (Self, Vec<Result<Document, Diagnostic>>) {
        let mut kept = HashMap::new();
        let claims = folder_entries(&folder).unwrap_or_default().into_iter().filter_map(Claim::on);
        let recover = |(index, claim): (usize, Claim)| {
            let document = read(claim.file(), DocumentId::recovered(index))?;
            kept.insert(document.id(), Kept { claim, written: Some(document.clone()) });
            Ok(document)
        };
        // Its window may have removed one between the listing and the claim.
        let documents = claims.filter(|claim| claim.file().exists()).enumerate().map(recover).collect();
        (Self { folder, kept }, documents)
    }

    /// Makes the folder hold these documents, and none that this run has saved or discarded.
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
            Entry::Vacant(place) => place.insert(Kept { claim: claim_new_file(&self.folder), written: None }),
        };
        write_atomically(kept.claim.file(), edits::write(document).as_bytes())?;
        kept.written = Some(document.clone());
        Ok(())
    }
}

/// Named so that older ones sort first. It is claimed before it exists, so no other window ever sees it free.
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

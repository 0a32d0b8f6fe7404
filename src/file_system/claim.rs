//! One window's hold on a file of unsaved edits. The system lets go of it however the process ends.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use crate::stage::words;

pub(super) struct Claim {
    file: PathBuf,
    /// The file itself is replaced with every write, so the lock is on a hidden one beside it.
    lock: Option<File>,
}

fn lock_beside(file: &Path) -> PathBuf {
    file.with_file_name(format!(".{}.lock", words::file_name(file)))
}

impl Claim {
    /// There is none to be had if a running window has it. Where nothing can be locked, it is always given.
    pub(super) fn on(file: PathBuf) -> Option<Self> {
        let lock = File::options().create(true).append(true).read(true).open(lock_beside(&file)).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { file, lock }),
        }
    }

    pub(super) fn file(&self) -> &Path {
        &self.file
    }

    /// Removes the file. If that fails, at worst its edits are offered once more.
    pub(super) fn discard(self) {
        let _ = fs::remove_file(&self.file);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // While the file exists its lock must too, or two windows could each lock one of their own.
        if !self.file.exists() {
            let _ = fs::remove_file(lock_beside(&self.file));
        }
        // Closing is not enough while a child process that is being started shares the lock.
        let _ = self.lock.as_ref().map(File::unlock);
    }
}

//! Locks a file for one window. The system releases the lock however the process ends.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use crate::stage::words;

/// One window's exclusive right to a file of unsaved edits, which lasts until this is dropped.
pub(super) struct Claim {
    file: PathBuf,
    /// The open lock file, if one could be opened. It is a hidden file beside the claimed one, because that one is
    /// replaced by every write.
    lock: Option<File>,
}

fn lock_beside(file: &Path) -> PathBuf {
    file.with_file_name(format!(".{}.lock", words::file_name(file)))
}

/// Waits until no other window is changing `file`, and keeps them waiting until the result is dropped. Where a lock
/// cannot be had, it returns at once.
pub(super) fn wait_for_turn(file: &Path) -> Option<impl Drop> {
    struct Turn(File);
    impl Drop for Turn {
        fn drop(&mut self) {
            // Closing is not enough while a child process that is being started shares the lock.
            let _ = self.0.unlock();
        }
    }
    fs::create_dir_all(file.parent()?).ok()?;
    let lock = File::options().create(true).append(true).read(true).open(lock_beside(file)).ok()?;
    lock.lock().ok().map(|()| Turn(lock))
}

impl Claim {
    /// Claims `file`, or returns `None` if a running window has claimed it. Always succeeds where files cannot be
    /// locked.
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

    /// Deletes the claimed file of unsaved edits. If that fails, at worst the user is offered those edits once more.
    pub(super) fn discard(self) {
        let _ = fs::remove_file(&self.file);
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // The lock file must last as long as the claimed file, or two windows could each lock one of their own.
        if !self.file.exists() {
            let _ = fs::remove_file(lock_beside(&self.file));
        }
        // Closing is not enough while a child process that is being started shares the lock.
        let _ = self.lock.as_ref().map(File::unlock);
    }
}

//! A talk, with the files that it names.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::mpsc,
};

use super::{
    absolute, failure,
    read::{file_or_built_in, read_within, refuse_streams},
    read_bytes, write_atomically,
};
use crate::{
    job::Job,
    level::{Diagnostic, Level, Problem},
    stage::{JobResult, NewBeat, Origin, Subject, Talk},
    talk::{self, Appended, TalkFiles},
};

struct Folder {
    path: PathBuf,
    looked_at: mpsc::Sender<PathBuf>,
}

impl Folder {
    fn find(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        let path = self.path.join(name);
        // Whoever cares holds the other end.
        let _ = self.looked_at.send(path.clone());
        refuse_streams(&path)?;
        Ok(path)
    }

    /// A level's file, if that lies here or below and holds just what is on show.
    fn name_of(&self, subject: &Subject) -> Option<String> {
        let Subject::Level(level, Origin::File(file)) = subject else {
            return None;
        };
        let below = file.canonicalize().ok()?.strip_prefix(self.path.canonicalize().ok()?).ok()?.to_owned();
        let name = below.iter().map(|part| part.to_str()).collect::<Option<Vec<_>>>()?.join("/");
        (self.level(&name).ok()? == **level).then_some(name)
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

pub fn adding_beat(beat: NewBeat) -> Job<JobResult> {
    Job::once(move || add_beat(&beat).unwrap_or_else(JobResult::Failed))
}

fn add_beat(beat: &NewBeat) -> Result<JobResult, Diagnostic> {
    let path = absolute(&beat.file);
    let folder = Folder { path: path.parent().unwrap_or(&path).to_owned(), looked_at: mpsc::channel().0 };
    let old = path.is_file().then(|| read_bytes(&path)).transpose()?;
    let level = folder
        .name_of(&beat.scene.subject)
        .unwrap_or_else(|| talk::level_with_no_file(&beat.scene, |name| folder.path.join(name).is_file()));
    let Appended { bytes, beats, is_newer } = talk::append(old.as_deref(), beat, &level, Box::new(folder))?;
    write_atomically(&path, &bytes).map_err(|error| failure(&path, "save it", &error))?;
    Ok(JobResult::AddedBeat(path, beats, is_newer))
}

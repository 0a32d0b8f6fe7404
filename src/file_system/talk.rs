//! Reads a talk from disk with the files that it names, adds beats to it, and edits them.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::{Arc, mpsc},
};

use super::{
    absolute, failure,
    read::{Levels, file_or_built_in, read_within, refuse_streams},
    read_bytes, write_atomically,
};
use crate::{
    job::Job,
    level::{Diagnostic, Level, Problem},
    stage::{AddedBeat, NewBeat, Origin, Scene, Subject, Talk, TalkEdit},
    talk::{self, Appended, Misfit, TalkFiles},
};

/// The folder that holds a talk, in which the talk's levels and slide files are looked up.
struct TalkFolder {
    path: PathBuf,
    /// A channel that is sent every path that is looked up, whether or not a file is there.
    looked_at: mpsc::Sender<PathBuf>,
}

impl TalkFolder {
    /// Returns the folder of the talk at `path`, for a caller that does not want to know what is looked up.
    fn beside(path: &Path) -> Self {
        Self { path: path.parent().unwrap_or(path).to_owned(), looked_at: mpsc::channel().0 }
    }

    fn find(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        let path = self.path.join(name);
        // Sending fails only when the caller does not want the paths, and has dropped the receiver.
        let _ = self.looked_at.send(path.clone());
        refuse_streams(&path)?;
        Ok(path)
    }

    /// Returns the path of `subject`'s level file relative to this folder. Returns `None` unless the file lies in the
    /// folder or below it, and holds exactly that level.
    fn name_of(&self, subject: &Subject) -> Option<String> {
        let Subject::Level(level, Origin::File(file)) = subject else {
            return None;
        };
        let below = file.canonicalize().ok()?.strip_prefix(self.path.canonicalize().ok()?).ok()?.to_owned();
        let name = below.iter().map(|part| part.to_str()).collect::<Option<Vec<_>>>()?.join("/");
        (self.level(&name).ok()? == **level).then_some(name)
    }
}

impl TalkFiles for TalkFolder {
    fn level(&self, name: &str) -> Result<Level, Diagnostic> {
        match file_or_built_in(&self.find(name)?, name)? {
            Levels::One(loaded, _) => Ok(loaded.level),
            Levels::Set(_) => Err(Problem::new("this is a set, not one level").in_file(name)),
        }
    }

    fn bytes(&self, path: &str, limit: usize) -> Result<Vec<u8>, Diagnostic> {
        let file = self.find(path)?;
        // A symbolic link that came with someone else's talk could put any of the speaker's files on the screen.
        if let (Ok(folder), Ok(file)) = (self.path.join(".").canonicalize(), file.canonicalize())
            && !file.starts_with(folder)
        {
            return Err(Problem::new("it is a link to a file outside the talk's folder").in_file(path));
        }
        read_within(limit, &file)
    }
}

/// Returns a job that compiles the talk in `bytes`, and looks for the files that it names beside `path`. The job also
/// returns every path that it looked at, whether or not the talk could be read.
pub fn read_talk(bytes: &[u8], path: &Path) -> Job<(Result<Talk, Diagnostic>, BTreeSet<PathBuf>)> {
    let ((looked_at, named), file) = (mpsc::channel(), path.to_owned());
    let folder = TalkFolder { path: path.parent().unwrap_or(Path::new("")).to_owned(), looked_at };
    talk::read(bytes.to_owned(), path.display().to_string(), Box::new(folder))
        .map(move |talk| (talk.map(|talk| Talk { file: Some(file), ..talk }), named.try_iter().collect()))
}

/// Returns the text by which a talk saved as `path` names the level in `scene`.
pub fn level_for_talk(path: &Path, scene: &Scene) -> String {
    let folder = TalkFolder::beside(&absolute(path));
    folder
        .name_of(&scene.subject)
        .unwrap_or_else(|| talk::level_with_no_file(scene, |name| folder.path.join(name).is_file()))
}

/// Returns a job that changes a talk's file whole or not at all, and only if the talk then compiles.
pub fn editing_talk(edit: TalkEdit) -> Job<Result<Arc<Talk>, Diagnostic>> {
    Job::once(move || {
        refuse_streams(&edit.file)?;
        let (path, old) = (&edit.file, read_bytes(&edit.file)?);
        let talk = talk::edit(&old, &edit, Box::new(TalkFolder::beside(path)))?;
        if *talk.sources.text != *old {
            // Compiling can take seconds, which is time enough for someone to save the file.
            if read_bytes(path)? != old {
                return Err(Problem::new("its file has changed since it was read").in_file(&path.display().to_string()));
            }
            write_atomically(path, &talk.sources.text).map_err(|error| failure(path, "save it", &error))?;
        }
        Ok(Arc::new(talk))
    })
}

/// Returns a job that adds `beat` to its talk's file, unless `misfit` finds fault with it.
pub fn adding_beat(beat: NewBeat, misfit: Misfit) -> Job<Result<AddedBeat, Diagnostic>> {
    Job::once(move || add_beat(&beat, misfit))
}

fn add_beat(beat: &NewBeat, misfit: Misfit) -> Result<AddedBeat, Diagnostic> {
    let path = absolute(&beat.file);
    let old = path.is_file().then(|| read_bytes(&path)).transpose()?;
    let (level, folder) = (level_for_talk(&path, &beat.scene), Box::new(TalkFolder::beside(&path)));
    let Appended { bytes, beats, raised_version } = talk::append(old.as_deref(), beat, &level, folder, misfit)?;
    write_atomically(&path, &bytes).map_err(|error| failure(&path, "save it", &error))?;
    Ok(AddedBeat { file: path, beats, raised_version })
}

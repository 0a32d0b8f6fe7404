//! Holds the files that the user has given to the web page, which stand in for a file system.

use std::{
    collections::BTreeMap,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::{App, Resource};
use wasm_bindgen::prelude::*;

use crate::{
    import::{self, folder},
    job::Job,
    level::{self, Diagnostic, Format, Level, Problem},
    set,
    stage::{Imported, LevelCard, NewBeat, Opened, Origin, Recent, Talk, TalkEdit, words},
    talk::{self, Appended, TalkFiles},
};

/// The made-up path that stands for all the files that the user last chose or dropped together.
const BATCH: &str = "these files";
/// The total size of uploaded files above which all but the latest batch are forgotten.
const MOST_KEPT_BYTES: usize = 32 << 20;
const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];
const CODE: [&str; 17] =
    ["c", "cc", "cpp", "cs", "cxx", "go", "h", "hpp", "hs", "java", "js", "kt", "pseudo", "py", "rb", "rs", "ts"];

#[derive(Resource, Clone, Default)]
pub(super) struct Uploads {
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    /// The paths of the files that have been received for a batch that is not complete yet.
    arriving: Vec<PathBuf>,
    /// The paths of the latest files that the user chose or dropped together.
    batch: Vec<PathBuf>,
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Returns whether a file that is uploaded among others may be a level, a talk, or a slide's picture or code.
#[wasm_bindgen(js_name = isWorthReading)]
pub fn is_worth_reading(path: &str) -> bool {
    let path = Path::new(path);
    (folder::has_known_ending(path) || ends_in(path, &PICTURES) || ends_in(path, &CODE))
        && !path.ancestors().any(folder::is_hidden)
}

/// Returns the size limit for the file at `path`, in bytes. Reading one byte more is enough to refuse a larger file.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes(path: &str) -> usize {
    if ends_in(path.as_ref(), &PICTURES) { talk::MOST_PICTURE_BYTES } else { set::MAX_BYTES }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Uploads>();
}

/// Returns `path` as a relative path with each `..` and `.` resolved.
fn normalised(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut normalised, part| {
        match part {
            Component::Normal(name) => normalised.push(name),
            Component::ParentDir => drop(normalised.pop()),
            _ => {}
        }
        normalised
    })
}

impl Uploads {
    pub(super) fn receive(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.arriving.push(path.clone());
        self.keep(path, bytes);
    }

    pub(super) fn keep(&mut self, path: PathBuf, bytes: Vec<u8>) {
        self.files.insert(path, bytes.into());
    }

    /// Keeps a file under the path at which a talk that is in no folder will look for `name`.
    pub(super) fn keep_named(&mut self, name: &str, bytes: Vec<u8>) {
        self.keep(normalised(name.as_ref()), bytes);
    }

    /// Ends the batch of files that have just been uploaded, and returns the path to open: the only file, the only
    /// talk or set, or else [`BATCH`] for all of them.
    pub(super) fn take_batch(&mut self) -> PathBuf {
        self.batch = std::mem::take(&mut self.arriving);
        folder::sort(&mut self.batch);
        if self.files.values().map(|bytes| bytes.len()).sum::<usize>() > MOST_KEPT_BYTES {
            self.files.retain(|path, _| self.batch.contains(path));
        }
        let names_others = |path: &&PathBuf| talk::is_talk(&self.files[*path]) || set::is_set(&self.files[*path]);
        let leading: Vec<_> = self.batch.iter().filter(names_others).cloned().collect();
        if self.batch.len() > 1 {
            self.batch.retain(|path| folder::has_known_ending(path));
        }
        match (&self.batch[..], &leading[..]) {
            ([only], _) | (_, [only]) => only.clone(),
            _ => BATCH.into(),
        }
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        let lacks = || Problem::new("this page has not been given that file").help("open it again");
        self.files.get(path).map(|bytes| bytes.to_vec()).ok_or_else(|| lacks().in_file(&path.display().to_string()))
    }

    fn level(&self, path: &Path) -> Result<Opened, Diagnostic> {
        let loaded = import::read_level(&self.read(path)?, &path.display().to_string())?;
        Ok(Opened::new(loaded, Origin::File(path.to_owned())))
    }

    /// Returns a job that opens the uploaded file at `path`, or the whole latest batch if `path` is [`BATCH`].
    pub(super) fn opening(&self, path: PathBuf) -> Job<Result<Imported, Diagnostic>> {
        let uploads = self.clone();
        match self.files.get(&path) {
            Some(bytes) if talk::is_talk(bytes) => uploads.talk(bytes.to_vec(), path),
            None if path == Path::new(BATCH) => {
                match folder::listing(&path, self.batch.clone(), move |path| uploads.read(path)) {
                    Ok(cards) => cards.map(|cards| Ok(Imported::Folder(cards.into()))),
                    Err(error) => Job::once(|| Err(error)),
                }
            }
            _ => Job::once(move || {
                let bytes = uploads.read(&path)?;
                let beside = uploads.beside(&path);
                let files = |name: &str| Some(uploads.read(&beside.find(name).ok()?));
                import::opened(&bytes, &path.display().to_string(), Origin::File(path), &files)
            }),
        }
    }

    /// Recreates the files that earlier visits had open, from the copies of their levels in `recent`.
    pub(super) fn restore(&mut self, recent: &[Recent]) {
        for Recent { path, level } in recent {
            level.iter().for_each(|level| self.keep(path.clone(), level.write(Format::Ron).into_bytes()));
        }
    }

    pub(super) fn reading_cards(&self, paths: Vec<PathBuf>) -> Job<Vec<LevelCard>> {
        let uploads = self.clone();
        folder::cards(paths, move |path| uploads.read(path))
    }

    /// Appends `beat`, a new step of a talk, to the talk's file, and returns the new file for downloading. The new file
    /// also replaces the uploaded copy, so that later steps are appended to it.
    pub(super) fn add_beat(&mut self, beat: &NewBeat) -> Result<Appended, Diagnostic> {
        let files = self.beside(&beat.file);
        let level = talk::level_with_no_file(&beat.scene, |name| files.find(name).is_ok());
        let appended = talk::append(
            self.files.get(&beat.file).map(|old| &**old),
            beat,
            &level,
            Box::new(files),
            crate::ui::misfit,
        )?;
        self.keep(beat.file.clone(), appended.bytes.clone());
        Ok(appended)
    }

    /// Changes a talk's file, and returns the talk that it then holds.
    pub(super) fn edit_talk(&mut self, edit: &TalkEdit) -> Result<Arc<Talk>, Diagnostic> {
        let talk = talk::edit(&self.read(&edit.file)?, edit, Box::new(self.beside(&edit.file)))?;
        self.files.insert(edit.file.clone(), talk.sources.text.clone());
        Ok(Arc::new(talk))
    }

    /// Returns the files as the talk or the set at `path` sees them.
    fn beside(&self, path: &Path) -> TalkUploads {
        TalkUploads { uploads: self.clone(), folder: path.parent().unwrap_or(Path::new("")).to_owned() }
    }

    fn talk(self, bytes: Vec<u8>, path: PathBuf) -> Job<Result<Imported, Diagnostic>> {
        talk::read(bytes, path.display().to_string(), Box::new(self.beside(&path)))
            .map(|talk| Ok(Imported::Talk(Arc::new(Talk { file: Some(path), ..talk? }))))
    }
}

/// The uploaded files, as a talk in `folder` sees them when it names a level or a slide's file.
struct TalkUploads {
    uploads: Uploads,
    folder: PathBuf,
}

impl TalkUploads {
    fn find(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        // The bare file name is tried too, because files that are chosen together arrive without their folders.
        let places = [normalised(&self.folder.join(name)), words::file_name(name.as_ref()).into()];
        places.into_iter().find(|place| self.uploads.files.contains_key(place)).ok_or_else(|| {
            Problem::new("it did not come with the talk: choose them together, or their folder").in_file(name)
        })
    }
}

impl TalkFiles for TalkUploads {
    fn level(&self, name: &str) -> Result<Level, Diagnostic> {
        match self.find(name) {
            Ok(place) => Ok(Arc::unwrap_or_clone(self.uploads.level(&place)?.level)),
            Err(lacking) => level::built_in(name).ok_or(lacking),
        }
    }

    fn bytes(&self, path: &str, _: usize) -> Result<Vec<u8>, Diagnostic> {
        self.uploads.read(&self.find(path)?)
    }
}

//! The files that the page has been handed. They stand in for a file system.

use std::{
    collections::BTreeMap,
    path::{Component, Path, PathBuf},
    sync::Arc,
};

use bevy::prelude::{App, IntoScheduleConfigs, Local, Res, ResMut, Resource, Update};
use wasm_bindgen::prelude::*;

use crate::{
    app::{CurrentStage, Phase},
    content::{self, folder},
    job::Job,
    level::{self, Diagnostic, Format, Level, Problem},
    stage::{DocumentAction, JobResult, LevelFile, NewBeat, Opened, Origin, Recent, Talk, words},
    talk::{self, Appended, TalkFiles},
};

/// The path that stands for all the files of the latest batch.
const BATCH: &str = "these files";
/// Past this many bytes, the files of earlier batches are let go.
const MOST_KEPT: usize = 32 << 20;
const PICTURES: [&str; 3] = ["png", "jpg", "jpeg"];
const CODE: [&str; 17] =
    ["c", "cc", "cpp", "cs", "cxx", "go", "h", "hpp", "hs", "java", "js", "kt", "pseudo", "py", "rb", "rs", "ts"];

#[derive(Resource, Clone, Default)]
pub(super) struct Uploads {
    files: BTreeMap<PathBuf, Arc<[u8]>>,
    arriving: Vec<PathBuf>,
    batch: Vec<PathBuf>,
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|ending| endings.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// Whether a file that comes among others may be a level, a talk or a slide's.
#[wasm_bindgen(js_name = isWorthReading)]
pub fn is_worth_reading(path: &str) -> bool {
    let path = Path::new(path);
    (folder::has_known_ending(path) || ends_in(path, &PICTURES) || ends_in(path, &CODE))
        && !path.ancestors().any(folder::is_hidden)
}

/// One byte more than this is enough for a reader to refuse a file.
#[wasm_bindgen(js_name = mostBytes)]
pub fn most_bytes(path: &str) -> usize {
    if ends_in(path.as_ref(), &PICTURES) { talk::MOST_PICTURE_BYTES } else { level::MAX_BYTES }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Uploads>().add_systems(Update, reload.in_set(Phase::Results));
}

/// With each `..` and `.` worked out.
fn plain(path: &Path) -> PathBuf {
    path.components().fold(PathBuf::new(), |mut plain, part| {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => drop(plain.pop()),
            _ => {}
        }
        plain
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

    /// What to open of the files that have just come: the only one, the only talk, or all of them.
    pub(super) fn take_batch(&mut self) -> PathBuf {
        self.batch = std::mem::take(&mut self.arriving);
        folder::sort(&mut self.batch);
        if self.files.values().map(|bytes| bytes.len()).sum::<usize>() > MOST_KEPT {
            self.files.retain(|path, _| self.batch.contains(path));
        }
        let talks: Vec<_> = self.batch.iter().filter(|&path| talk::is_talk(&self.files[path])).cloned().collect();
        if self.batch.len() > 1 {
            self.batch.retain(|path| folder::has_known_ending(path));
        }
        match (&self.batch[..], &talks[..]) {
            ([only], _) | (_, [only]) => only.clone(),
            _ => BATCH.into(),
        }
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        let lacks = || Problem::new("this page has not been given that file").help("open it again");
        self.files.get(path).map(|bytes| bytes.to_vec()).ok_or_else(|| lacks().in_file(&path.display().to_string()))
    }

    fn level(&self, path: &Path) -> Result<Opened, Diagnostic> {
        let loaded = content::read_level(&self.read(path)?, &path.display().to_string())?;
        Ok(Opened::new(loaded, Origin::File(path.to_owned())))
    }

    /// A level, a talk or the latest batch, whichever the path has.
    pub(super) fn opening(&self, path: PathBuf) -> Job<JobResult> {
        let uploads = self.clone();
        let job = match self.files.get(&path) {
            Some(bytes) if talk::is_talk(bytes) => uploads.talk(bytes.to_vec(), path),
            None if path == Path::new(BATCH) => {
                match folder::listing(&path, self.batch.clone(), move |path| uploads.read(path)) {
                    Ok(cards) => cards.map(|cards| Ok(JobResult::Folder(cards.into()))),
                    Err(error) => Job::once(|| Err(error)),
                }
            }
            _ => Job::once(move || {
                let bytes = uploads.read(&path)?;
                Ok(content::opened(&bytes, &path.display().to_string(), Origin::File(path)))
            }),
        };
        job.map(|result| result.unwrap_or_else(JobResult::Failed))
    }

    /// What earlier visits had open stands in for those files.
    pub(super) fn restore(&mut self, recent: &[Recent]) {
        for Recent { path, level } in recent {
            level.iter().for_each(|level| self.keep(path.clone(), level.write(Format::Ron).into_bytes()));
        }
    }

    pub(super) fn reading_cards(&self, paths: Vec<PathBuf>) -> Job<JobResult> {
        let uploads = self.clone();
        folder::cards(paths, move |path| uploads.read(path))
    }

    /// The page keeps what it gives as a download, so the next beat is added to that.
    pub(super) fn add_beat(&mut self, beat: &NewBeat) -> Result<Appended, Diagnostic> {
        let beside = Beside { uploads: self.clone(), folder: beat.file.parent().unwrap_or(Path::new("")).to_owned() };
        let level = talk::level_with_no_file(&beat.scene, |name| beside.find(name).is_ok());
        let appended = talk::append(self.files.get(&beat.file).map(|old| &**old), beat, &level, Box::new(beside))?;
        self.keep(beat.file.clone(), appended.bytes.clone());
        Ok(appended)
    }

    fn talk(self, bytes: Vec<u8>, path: PathBuf) -> Job<Result<JobResult, Diagnostic>> {
        let folder = path.parent().unwrap_or(Path::new("")).to_owned();
        talk::read(bytes, path.display().to_string(), Box::new(Beside { uploads: self, folder }))
            .map(|talk| Ok(JobResult::Talk(Arc::new(Talk { file: Some(path), ..talk? }))))
    }
}

/// The files that have come with a talk.
struct Beside {
    uploads: Uploads,
    folder: PathBuf,
}

impl Beside {
    fn find(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        // Files that are chosen together have lost their folders.
        let places = [plain(&self.folder.join(name)), words::file_name(name.as_ref()).into()];
        places.into_iter().find(|place| self.uploads.files.contains_key(place)).ok_or_else(|| {
            Problem::new("it did not come with the talk: choose them together, or their folder").in_file(name)
        })
    }
}

impl TalkFiles for Beside {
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

/// A file may be handed in anew while there are edits to an earlier one of that name.
fn reload(uploads: Res<Uploads>, mut current: ResMut<CurrentStage>, mut seen: Local<Option<(LevelFile, Arc<[u8]>)>>) {
    let file = current.stage().document().file();
    let now = file.and_then(|file| uploads.files.get(&file.path).cloned().map(|bytes| (file, bytes)));
    if let Some((file, _)) = now.as_ref().filter(|_| now != *seen) {
        current.send(DocumentAction::Reloaded(file.clone(), uploads.level(&file.path)));
    }
    *seen = now;
}

//! The text format in which the user's settings are stored.

use std::{path::PathBuf, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::{
    level::{Diagnostic, Level, ron_source::RonSource, source::Source},
    link,
    stage::{Origin, Recent, Scene, Settings, SiteAddress, Subject, Theme},
};

const VERSION: u32 = 1;
/// The largest file of settings that is read, in bytes. Nearly all of so large a file would be the user's set.
pub const MAX_BYTES: usize = 4 << 20;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    is_introduced: bool,
    page: Option<SiteAddress>,
    theme: Option<Theme>,
    text_size: i8,
    recent: Vec<StoredFile>,
    /// The set that the user is making, as a link.
    #[serde(skip_serializing_if = "Option::is_none")]
    own_set: Option<String>,
}

/// An entry in the stored list of recently opened files.
#[derive(Serialize, Deserialize)]
struct StoredFile {
    path: PathBuf,
    /// A copy of the file's level, written as a link because a link is short whatever the level.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<String>,
}

fn as_link(level: Arc<Level>) -> String {
    link::write(&Scene::of(Subject::Level(level, Origin::Untitled(String::new()))), None)
}

fn from_link(link: String) -> Option<Arc<Level>> {
    if let Subject::Level(level, _) = link::read(&link).ok()?.scene.subject { Some(level) } else { None }
}

pub fn write(settings: &Settings) -> String {
    let Settings { is_introduced, page, theme, text_size, recent, own_set } = settings.clone();
    let own_set = own_set
        .filter(|set| !set.levels().is_empty())
        .map(|set| link::write(&Scene::of(Subject::Set(set, None)), None));
    let recent =
        recent.into_iter().map(|Recent { path, level }| StoredFile { path, level: level.map(as_link) }).collect();
    super::as_ron(&Stored { version: VERSION, is_introduced, page, theme, text_size, recent, own_set })
}

pub fn read(bytes: &[u8], name: &str) -> Result<Settings, Diagnostic> {
    let source = Source::decode_within(MAX_BYTES, bytes, name)?;
    let Stored { is_introduced, page, theme, text_size, recent, own_set, .. } =
        RonSource::new(&source.text).parse("file of settings", VERSION).map_err(|problem| source.error(problem))?;
    let recent = recent
        .into_iter()
        .map(|StoredFile { path, level }| Recent { path, level: level.and_then(from_link) })
        .collect();
    let own_set = match own_set.map(|link| link::read_from_page(&link)).transpose()?.map(|link| link.scene.subject) {
        Some(Subject::Set(set, _)) => Some(set),
        _ => None,
    };
    Ok(Settings { is_introduced, page, theme, text_size, recent, own_set })
}

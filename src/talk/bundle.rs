//! Packs a talk and all the files that it names into one text, for a page that runs from disk or that is reloaded.

use std::{collections::BTreeMap, path::Path};

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::{
    level::{self, Format},
    stage::{Talk, words},
};

/// A talk's file and the files that it names.
#[derive(Serialize, Deserialize)]
pub struct Bundle {
    /// The name of the talk's own file.
    pub name: String,
    /// The content of each file in Base64, by its path from the talk's folder.
    files: BTreeMap<String, String>,
}

impl Bundle {
    /// Returns `talk` and its files as text in Base64, so that nothing in it can be read as markup.
    pub fn pack(talk: &Talk) -> String {
        let name = words::file_name(talk.file.as_deref().unwrap_or(Path::new("maze-tac-toe.ron")));
        let own_levels =
            talk.sources.levels.iter().filter(|(name, level)| level::built_in(name).as_ref() != Some(level));
        let levels = own_levels.map(|(name, level)| (name.clone(), BASE64.encode(level.write(Format::Ron).as_bytes())));
        let others = talk.sources.files.iter().chain([(&name, &talk.sources.text)]);
        let files = levels.chain(others.map(|(path, bytes)| (path.clone(), BASE64.encode(bytes)))).collect();
        BASE64.encode(&serde_json::to_vec(&Self { name, files }).expect("a bundle holds only text"))
    }

    /// Reads what [`Self::pack`] has written. Returns `None` if it is damaged.
    pub fn unpack(text: &str) -> Option<Self> {
        serde_json::from_slice(&BASE64.decode(text.trim().as_bytes()).ok()?).ok()
    }

    /// Returns the path and the content of each file.
    pub fn files(&self) -> impl Iterator<Item = (&str, Vec<u8>)> {
        self.files.iter().filter_map(|(path, text)| Some((&**path, BASE64.decode(text.as_bytes()).ok()?)))
    }
}

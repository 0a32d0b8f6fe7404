//! The settings, as text.

use serde::{Deserialize, Serialize};

use crate::{
    level::{Diagnostic, ron_source::RonSource, source::Source},
    stage::{Page, Settings},
};

const VERSION: u32 = 1;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    version: u32,
    is_introduced: bool,
    page: Option<Page>,
}

pub fn write(settings: &Settings) -> String {
    let Settings { is_introduced, page } = settings.clone();
    super::as_ron(&Stored { version: VERSION, is_introduced, page })
}

pub fn read(bytes: &[u8], name: &str) -> Result<Settings, Diagnostic> {
    let source = Source::decode(bytes, name)?;
    let Stored { is_introduced, page, .. } =
        RonSource::new(&source.text).parse("file of settings", VERSION).map_err(|problem| source.error(problem))?;
    Ok(Settings { is_introduced, page })
}

//! The text format in which a player's progress is stored.

use serde::{Deserialize, Serialize};

use crate::{
    level::{Diagnostic, Problem, ron_source::RonSource, source::Source},
    puzzle::{Board, ParseBoardError},
    stage::{Dated, LevelRecord, MazeKey, PlayerProgress},
};

const VERSION: u32 = 1;
/// The largest file of progress that is read, in bytes. The limits of [`PlayerProgress`] keep it smaller.
pub const MAX_BYTES: usize = 2 << 20;

#[derive(Serialize, Deserialize)]
struct Stored {
    version: u32,
    mazes: Vec<StoredRecord>,
}

#[derive(Serialize, Deserialize)]
struct StoredRecord {
    key: MazeKey,
    clearings: u32,
    changed: u64,
    /// The boards found, with a space between each two.
    found: String,
    walk: Dated<String>,
    guess: Dated<Option<usize>>,
    hints: usize,
    has_all: bool,
    is_claimed: bool,
    is_skipped: bool,
    is_revealed: bool,
}

impl StoredRecord {
    fn new((key, record): (MazeKey, &LevelRecord)) -> Self {
        let LevelRecord { clearings, changed, found, walk, guess, hints, has_all, is_claimed, is_skipped, is_revealed } =
            record.clone();
        let found = found.iter().map(Board::to_string).collect::<Vec<_>>().join(" ");
        Self { key, clearings, changed, found, walk, guess, hints, has_all, is_claimed, is_skipped, is_revealed }
    }

    fn record(self) -> Result<(MazeKey, LevelRecord), ParseBoardError> {
        let Self { key, clearings, changed, found, walk, guess, hints, has_all, is_claimed, is_skipped, is_revealed } =
            self;
        let found = found.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
        let record =
            LevelRecord { clearings, changed, found, walk, guess, hints, has_all, is_claimed, is_skipped, is_revealed };
        Ok((key, record))
    }
}

pub fn write(progress: &PlayerProgress) -> String {
    super::as_ron(&Stored { version: VERSION, mazes: progress.records().map(StoredRecord::new).collect() })
}

pub fn read(bytes: &[u8], name: &str) -> Result<PlayerProgress, Diagnostic> {
    let source = Source::decode_within(MAX_BYTES, bytes, name)?;
    let stored: Stored =
        RonSource::new(&source.text).parse("file of progress", VERSION).map_err(|problem| source.error(problem))?;
    let records = stored.mazes.into_iter().map(StoredRecord::record).collect::<Result<Vec<_>, _>>();
    Ok(PlayerProgress::new(records.map_err(|error| Problem::new(error.to_string()).in_file(name))?))
}

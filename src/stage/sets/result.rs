//! The result of a set, which a student copies and hands in. It names no board.

use std::fmt;

use crate::stage::{Ending, LevelRecord, Stage, words};

pub struct SetResult {
    pub title: String,
    /// How many of the levels are finished, in words.
    pub summary: String,
    /// For each level, its number and title, and then what the player has done in it.
    pub levels: Vec<(String, String)>,
}

impl Stage {
    /// Returns the result of the open set as it stands, or `None` if no set is open.
    pub fn set_result(&self) -> Option<SetResult> {
        let set = &self.open_set()?.set;
        let record = |key| self.progress.get(key).map(|record| &**record);
        let finished = set.keys().iter().filter(|&&key| self.ending_on_show(key).is_some()).count();
        let level = |(index, &key)| {
            let done = what_was_done(record(key).unwrap_or(&LevelRecord::default()), self.ending_on_show(key));
            (format!("{}. {}", index + 1, on_one_line(&set.level_title(index))), done)
        };
        Some(SetResult {
            title: on_one_line(set.title()),
            summary: format!("{finished} of {} finished", words::counted(set.keys().len(), "level")),
            levels: set.keys().iter().enumerate().map(level).collect(),
        })
    }
}

/// Returns `text` with a space for each control character, so that a name cannot add lines to a result.
fn on_one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

fn what_was_done(record: &LevelRecord, ending: Option<Ending>) -> String {
    let ending = match ending {
        Some(Ending::AllFound) => "all found",
        Some(Ending::Skipped) => "skipped",
        Some(Ending::Revealed) => "revealed",
        None => "not finished",
    };
    let guess = record.guess.value.map_or("no guess".to_owned(), |guess| format!("guessed {}", words::grouped(guess)));
    format!(
        "{}, {guess}, {}, {ending}",
        words::counted(record.found.len(), "board"),
        words::counted(record.hints, "hint")
    )
}

impl fmt::Display for SetResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}: {}", self.title, self.summary)?;
        self.levels.iter().try_for_each(|(level, done)| writeln!(f, "{level}: {done}"))
    }
}

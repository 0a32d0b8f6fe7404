//! The text that the speaker sees about the current beat, in the presenter's window, a terminal or a browser window.

use crate::stage::{Beat, Stage, words};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Notes {
    /// The position in the talk, such as "Beat 3 of 24".
    pub place: String,
    /// The name of the chapter that the beat is in. It is empty if there is none.
    pub chapter: String,
    pub summary: String,
    pub notes: String,
    /// A summary of the talk's next step, or `None` on the last one.
    pub next: Option<String>,
    pub answer: String,
    pub is_answer_hidden: bool,
    /// A warning for the speaker, such as that the screen is blank. It is empty if all is as usual.
    pub warning: &'static str,
}

impl Notes {
    pub const MAY_SLEEP: &str = "The display may sleep: turn its timer off.";
}

impl Stage {
    /// Says whether the speaker is ahead of the talk's target time or behind it, or returns `None` if it has none.
    pub fn lateness(&self) -> Option<String> {
        let place = self.presenting.place()?;
        place.talk.lateness(place.beat, self.presenting.speaker().elapsed())
    }

    /// Returns the speaker's notes for the talk's current step, or `None` if no talk is under way.
    pub fn notes(&self) -> Option<Notes> {
        let place = self.presenting.place()?;
        let (beats, results) = (&place.talk.beats, self.results());
        Some(Notes {
            place: format!("Beat {} of {}", words::grouped(place.beat + 1), words::grouped(beats.len())),
            chapter: beats[place.beat].chapter.as_deref().unwrap_or_default().to_owned(),
            summary: beats[place.beat].summary(),
            notes: beats[place.beat].notes.clone(),
            next: beats.get(place.beat + 1).map(Beat::summary),
            answer: words::grouped(results.count_for_speaker()),
            is_answer_hidden: results.are_hidden(),
            warning: match place {
                _ if place.is_blank => "The screen is blank.",
                _ if !place.is_on_script => "Off the script: F5 returns.",
                _ if self.presenting.speaker().may_sleep() => Notes::MAY_SLEEP,
                _ => "",
            },
        })
    }
}

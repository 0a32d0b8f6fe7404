//! What the speaker is told of a beat, in words: in the presenter's window, a terminal or a browser's.

use crate::stage::{Beat, Stage, words};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Notes {
    /// Such as "Beat 3 of 24".
    pub place: String,
    pub summary: String,
    pub notes: String,
    /// There is none after the last beat.
    pub next: Option<String>,
    pub answer: String,
    pub is_answer_hidden: bool,
    /// What the speaker should know is not as usual. It may be empty.
    pub warning: &'static str,
}

impl Notes {
    pub const MAY_SLEEP: &str = "The display may sleep: turn its timer off.";
}

impl Stage {
    /// There are none unless a talk is under way.
    pub fn notes(&self) -> Option<Notes> {
        let place = self.presenting.place()?;
        let (beats, figures) = (&place.talk.beats, self.figures());
        Some(Notes {
            place: format!("Beat {} of {}", words::grouped(place.beat + 1), words::grouped(beats.len())),
            summary: beats[place.beat].summary(),
            notes: beats[place.beat].notes.clone(),
            next: beats.get(place.beat + 1).map(Beat::summary),
            answer: words::grouped(figures.count_for_speaker()),
            is_answer_hidden: figures.are_hidden(),
            warning: match place {
                _ if place.is_blank => "The screen is blank.",
                _ if !place.is_on_script => "Off the script: F5 returns.",
                _ if self.presenting.speaker().may_sleep() => Notes::MAY_SLEEP,
                _ => "",
            },
        })
    }
}

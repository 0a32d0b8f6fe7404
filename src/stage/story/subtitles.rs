//! Gives a story's captions and chapters with their times, for a film.

use super::{Story, StoryBeat};
use crate::stage::Tracks;

impl Story {
    pub fn tracks(&self) -> Tracks {
        let cue = |beat: &StoryBeat| (beat.seconds.clone(), beat.caption.clone());
        Tracks {
            title: None,
            captions: self.beats.iter().map(cue).collect(),
            chapters: self.chapters().map(|(chapter, seconds)| (seconds, chapter.title().to_owned())).collect(),
        }
    }
}

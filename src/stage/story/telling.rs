//! One beat of a story as plain data, which a talk can hold. A talk plays such beats as a story of their own, so talks
//! and stories share one player.

use std::sync::Arc;

use super::{Callout, Chapter, Key, Look, Story, StoryBeat};
use crate::{
    puzzle::State,
    solver::Cursor,
    stage::{Camera, View},
};

/// All that one beat of a story does, apart from its caption and its camera.
#[derive(Clone, Debug, PartialEq)]
pub struct Telling {
    /// The view whose picture is shown, which may be on the way to or from the scene's own.
    pub view: View,
    pub look: Look,
    /// The place at which the beat begins: a number of visited states, or of the view's own steps.
    pub from: f64,
    /// Whether the beat carries on from a told beat just before it, so that one fades into the other.
    pub carries_on: bool,
    /// The stages of the movement. Each takes this many seconds to get to this place.
    pub path: Vec<(f32, f64)>,
    /// The length of the whole beat, which is at least that of its path.
    pub seconds: f32,
    /// The states from the start along the route of the one cow that is followed. It is empty if none is.
    pub route: Arc<[State]>,
    /// A single event that the beat stops on, with the index of its lane.
    pub event: Option<(usize, Cursor)>,
    pub callout: Option<Callout>,
    /// Whether flying letters and boards take longer than usual.
    pub is_slow: bool,
}

impl Telling {
    /// Returns the place at which the beat ends.
    pub fn end(&self) -> f64 {
        self.path.last().map_or(self.from, |&(_, place)| place)
    }
}

impl Story {
    pub(super) fn telling(&self, index: usize) -> Telling {
        let StoryBeat { seconds, view, look, route, event, callout, is_slow, first_key, .. } =
            self.beats[index].clone();
        let end = self.beats.get(index + 1).map_or(self.keys.len(), |next| next.first_key);
        let mut before = Key { seconds: seconds.start, place: self.keys[first_key - 1].place };
        let from = before.place;
        let stage = |&key: &Key| {
            let before = std::mem::replace(&mut before, key);
            (key != before).then_some((key.seconds - before.seconds, key.place))
        };
        let path = self.keys[first_key..end].iter().filter_map(stage).collect();
        let seconds = seconds.end - seconds.start;
        Telling { view, look, from, carries_on: false, path, seconds, route, event, callout, is_slow }
    }

    /// Returns the story of `beats`, each with the camera that it ends with. There must be at least one.
    pub(in crate::stage) fn told(beats: &[(&Telling, Camera)], opening_camera: Camera) -> Self {
        let keys = vec![Key { seconds: 0.0, place: beats[0].0.from }];
        let mut story = Self { beats: Vec::new(), keys, opening_camera, is_whole: true };
        for &(telling, camera) in beats {
            let Telling { view, look, from, path, seconds, route, event, callout, is_slow, .. } = telling.clone();
            let (start, first_key) = (story.seconds(), story.keys.len());
            let mut now = start;
            for (seconds, place) in [(0.0, from)].into_iter().chain(path) {
                now += seconds;
                story.keys.push(Key { seconds: now, place });
            }
            // A talk has captions and chapters of its own.
            let (chapter, caption, seconds) = (Chapter::FirstSteps, String::new(), start..now.max(start + seconds));
            let beat =
                StoryBeat { chapter, caption, seconds, view, look, camera, route, event, callout, is_slow, first_key };
            story.beats.push(beat);
        }
        story
    }
}

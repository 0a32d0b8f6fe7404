//! Notices when the viewer changes the view of one window, and times the movement from the old view to the new one.

use crate::{
    stage::{Mode, Stage, View},
    ui::movement::Movement,
};

/// The time that a movement takes, in seconds. A large level's takes twice as long, since its copies go on to be dots.
const SECONDS: f32 = 1.1;
/// The most seconds that one frame may advance the movement by, so that a slow frame does not skip it.
const LONGEST_TICK: f32 = 0.1;

/// The movement of one window's picture from the view that it showed before.
#[derive(Default)]
pub struct Transition {
    /// The stage that the window showed in its last frame.
    last: Option<Box<Stage>>,
    under_way: Option<Box<Movement>>,
    /// Whether any time has passed yet. No movement starts before then, because without a clock it would never end.
    has_clock: bool,
}

/// Returns what decides the main picture: the view on show and the number of lanes.
fn picture_of(stage: &Stage) -> (View, usize) {
    (stage.view_on_show(), stage.lane_count())
}

/// Returns whether the viewer has changed the view between the frames that showed `last` and `now`.
fn is_changed_by_viewer(last: &Stage, now: &Stage) -> bool {
    let is_one_story =
        last.moment().is_some() && now.moment().is_some() && last.display().view() == now.display().view();
    let is_moved_by_story = is_one_story && last.lane_count() == now.lane_count();
    picture_of(last) != picture_of(now) && !is_moved_by_story && last.maze() == now.maze()
}

impl Transition {
    pub fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }

    pub fn movement(&self) -> Option<&Movement> {
        self.under_way.as_deref()
    }

    pub fn tick(&mut self, seconds: f32) {
        self.has_clock |= seconds > 0.0;
        self.under_way.take_if(|movement| {
            let length = if movement.before.is_large() { SECONDS * 2.0 } else { SECONDS };
            movement.progress += seconds.min(LONGEST_TICK) / length;
            movement.progress >= 1.0
        });
    }

    /// Starts a movement if the viewer has changed the view since the last frame.
    /// If `may_move` is false, it cancels the movement instead.
    pub fn follow(&mut self, stage: &Stage, may_move: bool) {
        // Play and Edit take input on the maze at once, so nothing may be in its way.
        let may_move = may_move && self.has_clock && stage.mode() == Mode::Watch;
        let last = std::mem::replace(&mut self.last, may_move.then(|| Box::new(stage.clone())));
        if let Some(before) = last.filter(|last| is_changed_by_viewer(last, stage)) {
            self.under_way = Some(Box::new(Movement { before: *before, progress: 0.0 }));
        }
        self.under_way.take_if(|movement| !may_move || movement.before.maze() != stage.maze());
    }
}

//! The state of the fast count's animation at the current playback position.

use crate::{
    puzzle::Board,
    solver::PatternStep,
    stage::{Playing, Stage, View},
};

pub(super) const PHASES: usize = Phase::ALL.len();
/// The playback speed, in steps a second, from which the phases within a step of the counting algorithm are no longer
/// animated. Above it, some steps are skipped too.
const FASTEST_FOLLOWED: f32 = 2.0;

/// The phases, in order, of one step of the fast count, which counts winning boards without a search. Each step handles
/// one pattern: a set of filled board squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    /// Collects the boards that have the current set of filled squares.
    Gather,
    /// Adds the winning boards among those collected to the answer.
    KeepWins,
    /// Flood-fills the maze to find the cells that are reachable with the current set of filled squares. One fill
    /// serves all the non-winning boards with that set.
    Flood,
    /// Passes the boards on to later steps of the algorithm, through each move tile that fills another square.
    PassOn,
}

impl Phase {
    const ALL: [Self; 4] = [Self::Gather, Self::KeepWins, Self::Flood, Self::PassOn];
}

/// The progress of the animation of the fast count, which counts winning boards without a search. Each of its steps
/// handles one pattern: a set of filled board squares.
#[derive(Clone, Copy)]
pub struct FastCountState<'a> {
    /// The algorithm's steps that have been started, one for each set of filled squares. The last is the one displayed.
    pub so_far: &'a [PatternStep],
    /// The steps that are still to come. The slice is empty while the answer is hidden.
    pub ahead: &'a [PatternStep],
    /// The progress through the algorithm's current step, in phases. For example, 1.5 is halfway through the second
    /// phase.
    phases: f32,
    pub is_done: bool,
    /// Whether playback is paused, or slow enough to show each phase separately.
    pub is_followed: bool,
}

impl<'a> FastCountState<'a> {
    /// Returns the current state of the counting algorithm's animation, or `None` if another view is displayed.
    pub fn on(stage: &'a Stage) -> Option<Self> {
        let (View::FastCount, Playing::Steps(stepper)) = (stage.view_on_show(), stage.watch.playing()) else {
            return None;
        };
        let steps = stage.watch.solution().pattern_steps();
        let (mut begun, mut part) = (stepper.begun(), stepper.part());
        let is_hurried = stepper.is_playing() && stepper.per_second() >= FASTEST_FOLLOWED;
        if is_hurried {
            begun -= begun % (stepper.per_second() / FASTEST_FOLLOWED).ceil() as usize;
        }
        if is_hurried || begun > steps.len() {
            part = 1.0;
        }
        let phases = part * PHASES as f32;
        let phases = if stage.host.reduces_motion() { phases.ceil() } else { phases };
        let (so_far, ahead) = steps.split_at(begun.min(steps.len()));
        let ahead = if stage.display.hides_answer() { &[] } else { ahead };
        Some(Self { so_far, ahead, phases, is_done: begun > steps.len(), is_followed: !is_hurried })
    }

    /// Returns the fast count as it stands when its floods have walked `cells` cells, for a race against a search.
    pub(in crate::stage) fn after_walking(stage: &'a Stage, mut cells: usize) -> Self {
        let steps = stage.watch.solution().pattern_steps();
        let is_under_way = |step: &PatternStep| cells.checked_sub(step.cells()).map(|left| cells = left).is_none();
        let Some(index) = steps.iter().position(is_under_way) else {
            return Self { so_far: steps, ahead: &[], phases: PHASES as f32, is_done: true, is_followed: false };
        };
        let (so_far, ahead) = steps.split_at(index + 1);
        let ahead = if stage.display.hides_answer() { &[] } else { ahead };
        let phases = Phase::Flood as usize as f32 + cells as f32 / steps[index].cells() as f32;
        Self { so_far, ahead, phases, is_done: false, is_followed: false }
    }

    /// Returns the step that a story has just hurried on from, and how much of its flood is left as it fades, from 0 to 1.
    pub fn fading_step(stage: &'a Stage) -> Option<(&'a PatternStep, f32)> {
        let (place, left) = stage.moment()?.fading_sample()?;
        Some((stage.watch.solution().pattern_steps().get((place as usize).checked_sub(1)?)?, left))
    }

    /// Returns the counting algorithm's step that is displayed, or `None` before the first step and after the last.
    pub fn step(self) -> Option<&'a PatternStep> {
        if self.is_done { None } else { self.so_far.last() }
    }

    /// Returns the phase in progress, or `None` once the algorithm's current step has been through all its phases.
    pub fn phase(self) -> Option<Phase> {
        (self.phases < PHASES as f32).then(|| Phase::ALL[(self.phases.ceil() as usize).saturating_sub(1)])
    }

    /// Returns the progress through `phase` of the algorithm's current step, from 0 before it starts to 1 after it
    /// ends.
    pub fn progress(self, phase: Phase) -> f32 {
        (self.phases - phase as usize as f32).clamp(0.0, 1.0)
    }

    /// Returns the number of cells that the floods have walked so far. Each flood is counted whole, from the start.
    pub fn cells_walked(self) -> usize {
        let left = self.step().map_or(0.0, |step| step.cells() as f32 * (1.0 - self.progress(Phase::Flood)));
        self.so_far.iter().map(PatternStep::cells).sum::<usize>() - left.round() as usize
    }

    /// Returns the winning boards found so far. Those of the current step are included once its `KeepWins` phase
    /// starts.
    pub(in crate::stage) fn wins(self) -> impl Iterator<Item = Board> + 'a {
        let kept = self.so_far.len().saturating_sub(usize::from(self.progress(Phase::KeepWins) == 0.0));
        self.so_far[..kept].iter().flat_map(|step| &step.wins).copied()
    }
}

//! The fast count as it stands at the place on show.

use super::Figures;
use crate::{puzzle::Board, solver::PatternStep};

pub(in crate::stage) const PHASES: usize = Phase::ALL.len();
/// Faster than this many patterns a second, only some are shown, and those whole.
const FASTEST_FOLLOWED: f32 = 2.0;

/// What is done for each pattern, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Phase {
    Gather,
    KeepWins,
    Flood,
    PassOn,
}

impl Phase {
    const ALL: [Self; 4] = [Self::Gather, Self::KeepWins, Self::Flood, Self::PassOn];
}

#[derive(Clone, Copy)]
pub struct Counting<'a> {
    /// The last of these is the one on show.
    pub so_far: &'a [PatternStep],
    /// There are none while the answer is hidden.
    pub ahead: &'a [PatternStep],
    /// How far through the one on show it is, in phases.
    phases: f32,
    pub is_done: bool,
    /// Whether it is slow or still enough to tell one phase from the next.
    pub is_followed: bool,
}

impl<'a> Counting<'a> {
    /// There is none before the first, or at the end.
    pub fn step(self) -> Option<&'a PatternStep> {
        self.so_far.last().filter(|_| !self.is_done)
    }

    /// There is none once the step is whole.
    pub fn phase(self) -> Option<Phase> {
        (self.phases < PHASES as f32).then(|| Phase::ALL[(self.phases.ceil() as usize).saturating_sub(1)])
    }

    /// From 0 before a phase to 1 after it.
    pub fn progress(self, phase: Phase) -> f32 {
        (self.phases - phase as usize as f32).clamp(0.0, 1.0)
    }

    pub fn floods(self) -> usize {
        self.so_far.iter().filter(|step| step.flood.is_some()).count()
    }

    pub(super) fn wins(self) -> impl Iterator<Item = Board> + 'a {
        let kept = self.so_far.len().saturating_sub(usize::from(self.progress(Phase::KeepWins) == 0.0));
        self.so_far[..kept].iter().flat_map(|step| &step.wins).copied()
    }
}

impl<'a> Figures<'a> {
    /// There is none outside the fast count's view.
    pub fn counting(self) -> Option<Counting<'a>> {
        let (stepper, steps) = (self.lane.stage.watch.counting()?, self.lane.solution().pattern_steps());
        let (mut begun, mut part) = (stepper.begun(), stepper.part());
        let is_hurried = stepper.is_playing() && stepper.per_second() >= FASTEST_FOLLOWED;
        if is_hurried {
            begun -= begun % (stepper.per_second() / FASTEST_FOLLOWED).ceil() as usize;
        }
        if is_hurried || begun > steps.len() {
            part = 1.0;
        }
        let phases = part * PHASES as f32;
        let phases = if self.lane.stage.host.reduces_motion() { phases.ceil() } else { phases };
        let (so_far, ahead) = steps.split_at(begun.min(steps.len()));
        let ahead = self.unless_hidden(|| ahead).unwrap_or_default();
        Some(Counting { so_far, ahead, phases, is_done: begun > steps.len(), is_followed: !is_hurried })
    }

    /// The states that a search would visit.
    pub fn true_states(self) -> Option<usize> {
        self.unless_hidden(|| self.lane.solution().answer.states())
    }

    /// The patterns that have wins, counted from 1.
    pub(in crate::stage) fn patterns_with_wins(self) -> Vec<usize> {
        let Some(counting) = self.counting().filter(|_| !self.hides_found) else { return Vec::new() };
        let steps = (1..).zip(counting.so_far.iter().chain(counting.ahead));
        steps.filter(|(_, step)| !step.wins.is_empty()).map(|(number, _)| number).collect()
    }
}

//! A change of view is a short movement: what stays slides to its place, and a new picture grows out of the last.

use emath::{Rect, easing};

use super::{Layout, Part};

const SECONDS: f32 = 0.3;
/// A slow frame must not swallow it.
const LONGEST_TICK: f32 = SECONDS / 4.0;

/// One window's memory of its last layout.
#[derive(Default)]
pub struct Movement {
    last: Vec<(Part, Rect)>,
    /// Where the parts were when it began, and how far it has got, from 0 to 1.
    under_way: Option<(Vec<(Part, Rect)>, f32)>,
    /// With no clock it would never arrive.
    has_clock: bool,
}

impl Part {
    fn is_picture(self) -> bool {
        matches!(self, Self::Maze | Self::Layers | Self::Disc | Self::Route | Self::Region | Self::Lane(_))
    }
}

fn pictures(parts: &[(Part, Rect)]) -> impl Iterator<Item = (Part, Rect)> {
    parts.iter().copied().filter(|(part, _)| part.is_picture())
}

impl Movement {
    pub fn is_under_way(&self) -> bool {
        self.under_way.is_some()
    }

    pub fn tick(&mut self, seconds: f32) {
        self.has_clock |= seconds > 0.0;
        self.under_way.take_if(|(_, progress)| {
            *progress += seconds.min(LONGEST_TICK) / SECONDS;
            *progress >= 1.0
        });
    }

    /// Puts a layout's parts where they are on their way.
    pub fn apply(&mut self, layout: &mut Layout, may_move: bool) {
        let has_changed = !pictures(&self.last).map(|(part, _)| part).eq(pictures(&layout.parts).map(|(part, _)| part));
        if has_changed && self.has_clock {
            self.under_way = Some((std::mem::take(&mut self.last), 0.0));
        }
        self.under_way.take_if(|_| !may_move);
        if let Some((before, progress)) = &self.under_way {
            for (part, rect) in &mut layout.parts {
                let own = before.iter().copied().find(|(other, _)| other == part);
                // Discs side by side come out of the one disc, and anything else out of the maze.
                let disc = pictures(before)
                    .find(|&(other, _)| other == Part::Disc && matches!(part, Part::Lane(_) | Part::Layers));
                if let Some((_, from)) = own.or(disc).or(pictures(before).next().filter(|_| part.is_picture())) {
                    *rect = from.lerp_towards(rect, easing::cubic_out(*progress));
                }
            }
        }
        self.last.clone_from(&layout.parts);
    }
}

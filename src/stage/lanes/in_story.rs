//! What a lane shows at one moment of a story: how far its search has got, its cows, and the colours of its cells.

use emath::lerp;

use crate::{
    puzzle::{Board, Cell},
    solver::{Cursor, Event, Position, Trace},
    stage::{
        Anchor, Flight, FlightKind, Herd, LaneView, Look, Moment, Pose, Scroll, ShownCallout, motion::steps_after,
    },
};

/// The time that a cow takes to lean towards a cell that she will not enter, and back, in seconds.
const LEANING_SECONDS: f32 = 1.2;
/// The most recent visits whose letters may still be flying.
const VISITS_IN_FLIGHT: usize = 12;
/// The most winning boards that fly to the gallery together.
const MOST_FLYING_WINS: usize = 32;
/// The number of cows on a cell that gets a wave's strongest colour, if no cell has more.
const LEAST_WAVE_PEAK: f32 = 3.0;

/// Where one lane stands at a moment of a story.
pub(super) struct Standing {
    /// The latest event of the search that the picture shows as having happened.
    pub(super) cursor: Cursor,
    /// The event of the one cow that is followed.
    pub(super) drawn_cursor: Cursor,
    /// How far that cow is through her event, from 0 to 1.
    pub(super) motion: f32,
}

impl Standing {
    /// Returns where the lane with this index stands. Lanes that are compared all stand at the same number of states.
    pub(super) fn at(moment: Moment, trace: &Trace, index: usize, is_compared: bool) -> Self {
        let (place, still) = (moment.place(), |cursor| Self { cursor, drawn_cursor: cursor, motion: 1.0 });
        let (visited, part) = (Position::new(place as usize), place.fract() as f32);
        let standing = if trace.is_finished() && place >= trace.states() as f64 + 1.0 {
            still(trace.end())
        } else if moment.share_of(Look::Steps) == 0.0 {
            still(trace.cursor_at(visited))
        } else if let Some(herd) = Herd::at(trace, place) {
            // A herd's states count as visited when its cows arrive, all at once.
            let arrived = trace.herd(herd.distance - usize::from(herd.progress < 1.0)).map(|herd| *herd.end());
            let cursor = trace.cursor_at(if is_compared { visited } else { arrived.unwrap_or(visited) });
            match moment.route().get(herd.distance) {
                Some(&state) => Self { cursor, drawn_cursor: Cursor { state, ..cursor }, motion: herd.progress },
                None => still(cursor),
            }
        } else {
            let steps = if part > 0.0 { steps_after(trace, visited) } else { Vec::new() };
            let taken = part * steps.len() as f32;
            match steps.get((taken.ceil() as usize).saturating_sub(1)) {
                Some(&step) => Self { motion: 1.0 - (taken.ceil() - taken), ..still(step) },
                None => still(trace.cursor_at(visited)),
            }
        };
        match moment.event(index) {
            Some((event, _)) if event.event == Event::Visit => Self { drawn_cursor: event, ..standing },
            Some((event, seconds)) => {
                Self { drawn_cursor: event, motion: (seconds / LEANING_SECONDS).min(1.0), ..standing }
            }
            None => standing,
        }
    }
}

impl<'a> LaneView<'a> {
    /// Returns the moment of the story that moves this lane, or `None` if no story of the search is being told.
    pub fn moment(self) -> Option<Moment<'a>> {
        if self.stage.display.view().shows_search() { self.stage.moment() } else { None }
    }

    /// Returns how strongly cows are drawn, from 0 to 1. They fade out when a story goes too fast to show them.
    pub fn opacity_of_cows(self) -> f32 {
        match self.moment() {
            Some(_) if self.is_done() && self.stage.is_comparing() => 0.0,
            Some(moment) if self.is_done() && Herd::at(self.trace(), moment.place()).is_some() => 0.0,
            Some(moment) => moment.share_of(Look::Steps),
            None => 1.0,
        }
    }

    /// Returns the cells on which the herd stands while `callout` is at rest. It is empty if there is no herd of cows.
    pub fn cows_beside(self, callout: ShownCallout) -> Vec<Cell> {
        let herd = self.moment().and(callout.place_of_cows).and_then(|place| Herd::at(self.trace(), place));
        let cows = herd.into_iter().filter(|herd| herd.can_be_drawn()).flat_map(Herd::cows);
        let mut cells: Vec<_> = cows.map(|cow| cow.state.cell).collect();
        cells.sort_by_key(|cell| (cell.row, cell.column));
        cells.dedup();
        cells
    }

    /// Returns whether one cow is followed, so that [`LaneView::pose`] is hers. A story may show a herd and pick out no
    /// cow, or show no cows at all.
    pub fn follows_one_cow(self) -> bool {
        let Some(moment) = self.moment() else {
            return true;
        };
        let is_picked_out = |herd: Herd| herd.distance < moment.route().len() || moment.event(self.index).is_some();
        self.opacity_of_cows() > 0.0 && Herd::at(self.trace(), moment.place()).is_none_or(is_picked_out)
    }

    pub(super) fn pose_in_story(self, moment: Moment) -> Pose {
        let flights = if moment.beat().look == Look::Steps && !self.stage.is_comparing() {
            self.flying_letters(moment).into_iter().chain(self.flying_wins(moment)).collect()
        } else {
            Vec::new()
        };
        Pose::during(self.trace(), self.drawn_cursor, self.motion, &flights)
    }

    /// Returns the letters that the followed cow has written, and that have not landed on her board yet.
    fn flying_letters(self, moment: Moment) -> Vec<Flight> {
        let trace = self.trace();
        let recent: Vec<_> = match Herd::at(trace, moment.place()) {
            Some(herd) => {
                let route = moment.route().iter().enumerate().take(herd.distance + 1).rev();
                route
                    .take(VISITS_IN_FLIGHT)
                    .filter_map(|(distance, &state)| Some((*trace.herd(distance)?.end(), state)))
                    .collect()
            }
            None => {
                let positions = (1..=self.cursor.position.get()).rev().take(VISITS_IN_FLIGHT).map(Position::new);
                positions.filter_map(|position| Some((position, trace.state(position)?))).collect()
            }
        };
        let letter = |(position, state)| {
            Flight::of_step(trace.origin(state)?.0, state, false).next()?.at_age(moment.age_of_flight(trace, position)?)
        };
        recent.into_iter().filter_map(letter).collect()
    }

    /// Returns the winning boards that have been found, and that have not landed in the gallery yet.
    fn flying_wins(self, moment: Moment) -> Vec<Flight> {
        let (trace, found) = (self.trace(), self.trace().wins_until(self.cursor.position));
        let age_of = |position| moment.age_of_flight(trace, position);
        let mut flights: Vec<_> = (trace.wins()[..found].iter().rev())
            .map_while(|win| Flight::starting(FlightKind::Win(win.board)).at_age(age_of(win.position)?))
            .collect();
        flights.drain(..flights.len().saturating_sub(MOST_FLYING_WINS));
        flights
    }

    /// Returns the winning board that a story found last, or `None` if it has found none. In a rush, the answer changes
    /// only now and then.
    pub(in crate::stage) fn newest_win(self, moment: Moment) -> Option<Board> {
        let position = match moment.beat().look {
            Look::Steps => self.cursor.position,
            Look::Wave | Look::Totals => Position::new(moment.sampled_place() as usize),
        };
        let found = self.trace().wins_until(position.min(self.trace().last()));
        Some(self.trace().wins()[found.checked_sub(1)?].board)
    }

    /// Returns the gallery's scroll in a story. It follows each win that is found step by step, and stays where it is in a
    /// rush, when boards would go by too fast to see.
    pub(in crate::stage) fn gallery_scroll(self, moment: Moment) -> Scroll {
        let (trace, stepped) = (self.trace(), Position::new(moment.last_stepped_place() as usize));
        let wins = trace.wins();
        let wins = &wins[..trace.wins_until(stepped.min(self.cursor.position))];
        let Some(newest) = wins.last() else {
            return Scroll::default();
        };
        let seconds = moment.seconds_since(trace, newest.position);
        let earlier = wins.partition_point(|win| moment.seconds_since(trace, win.position) > seconds);
        Scroll::held_after(Anchor::Bottom(earlier.saturating_sub(1)), Anchor::Bottom(wins.len() - 1), seconds)
    }

    /// Returns the strength of each cell's colour in a story, row by row. It is 0 for a cell that has not been visited, 1
    /// for one that has, and up to 2 for one with many boards or with many cows of a wave.
    pub fn strengths(self, moment: Moment) -> Vec<f32> {
        let (of_wave, of_totals) = (moment.share_of(Look::Wave), moment.share_of(Look::Totals));
        let (heat, top) = self.heat();
        let mut strengths: Vec<_> = heat.iter().map(|&boards| f32::from(boards.min(1))).collect();
        if of_totals < 1.0
            && let Some(herd) = Herd::at(self.trace(), moment.place())
        {
            let counts = |back| herd.states_per_cell(back).unwrap_or_else(|| vec![0; heat.len()]);
            let (now, before) = (counts(0), counts(1));
            for ((strength, now), before) in strengths.iter_mut().zip(&now).zip(&before) {
                *strength = lerp(f32::from(*before.min(&1))..=f32::from(*now.min(&1)), herd.progress);
            }
            if of_wave > 0.0 {
                let cows = wave([counts(3), counts(2), before, now], herd.progress);
                strengths.iter_mut().zip(cows).for_each(|(strength, cows)| *strength += cows * of_wave);
            }
        }
        for (strength, &boards) in strengths.iter_mut().zip(&heat) {
            *strength += f32::from(boards.saturating_sub(1)) / f32::from(top - 1) * of_totals;
        }
        strengths
    }
}

/// Returns the height of the wave on each cell, from 0 to 1. `totals` has each cell's number of states up to each of four
/// distances in a row, and `progress` is how far the herd has got towards the last of them.
///
/// The wave covers two neighbouring distances, because one alone is a chequerboard, which would flicker.
fn wave(totals: [Vec<u16>; 4], progress: f32) -> Vec<f32> {
    let cows = |cell: usize| {
        let [leaving, staying, arriving] = [0, 1, 2].map(|at| f32::from(totals[at + 1][cell] - totals[at][cell]));
        staying + lerp(leaving..=arriving, progress)
    };
    let mut heights: Vec<_> = (0..totals[0].len()).map(cows).collect();
    let peak = heights.iter().copied().fold(LEAST_WAVE_PEAK, f32::max);
    heights.iter_mut().for_each(|height| *height /= peak);
    heights
}

//! Greets a visitor with the rules, and keeps the answer back so that they can guess it.

use crate::stage::{Arrival, Chapter, Introduction, Mode, Overlay, Stage};

impl Stage {
    /// Shows the puzzle's rules to a first-time user, and withholds the answer until their first story has reached it.
    /// Anyone else is only asked for a guess, and only if the level was opened with its answer hidden.
    pub(super) fn greet(&mut self, arrival: Arrival) {
        let is_story_beginning =
            self.moment().is_some_and(|moment| moment.seconds <= moment.story.beats[0].seconds.end);
        if arrival != Arrival::WithLevel && self.host.introduce() {
            if is_story_beginning && self.display.view().shows_search() && !self.is_comparing() {
                self.display.withhold_answer();
            }
            let introduction = Introduction::new(self.host.reduces_motion());
            self.display.open(match arrival {
                Arrival::WithNoLevel => Overlay::Introduction(introduction),
                Arrival::ByLink | Arrival::WithLevel => Overlay::Rules(introduction.win().board),
            });
        } else if is_story_beginning && self.display.hides_answer() {
            self.display.open(Overlay::Guess);
        }
    }

    /// Reveals an answer that was withheld for a first visit, once the story has come to it or the viewer has turned to
    /// something that needs it. Time, seeking and every change of mode can bring that about.
    pub(super) fn reveal_answer_when_due(&mut self) {
        if self.display.hides_answer() && !self.display.keeps_answer_hidden() {
            let is_due = match self.moment() {
                Some(moment) => matches!(moment.beat().chapter, Chapter::Count | Chapter::WhyNoWin),
                None => self.mode != Mode::Watch || self.results().tally().found.is_none(),
            };
            if is_due {
                self.display.stop_withholding_answer();
            }
        }
    }
}

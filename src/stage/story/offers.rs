//! What the app offers to do next when a story has ended.

use crate::{
    puzzle::Rules,
    stage::{Action, DisplayAction, LaneChange, LevelCard, Mode, Origin, Stage, View, WatchAction},
};

/// The built-in levels that are offered as a larger maze, from the smallest to the largest.
const LARGER_MAZES: [&str; 3] = ["labyrinth", "stampede", "prairie"];

/// One thing that the viewer may do next.
pub struct Offer {
    pub label: &'static str,
    /// The label for a small screen.
    pub short_label: &'static str,
    pub action: Action,
}

impl Stage {
    /// Returns what the viewer may do next when the story has ended: see a faster way, a classic mistake or a larger
    /// maze, or play. A hidden answer can be revealed instead of seeing the faster way.
    pub fn offers(&self) -> Vec<Offer> {
        let offer = |label, short_label, action: Action| Some(Offer { label, short_label, action });
        let faster = match self.display.view() {
            _ if self.display.hides_answer() => {
                offer("Reveal the answer", "Reveal", DisplayAction::ToggleAnswer.into())
            }
            View::FastCount => {
                offer("Race a search", "A race", WatchAction::ChangeLane(0, LaneChange::FastCount).into())
            }
            _ => offer("A faster way", "Faster", Action::SetView(View::FastCount)),
        };
        let lane = self.watch.mistaken_lane().unwrap_or(self.watch.lanes().len() - 1);
        let rules = self.watch.lanes()[lane].search().rules;
        let next_rules = Rules::ALL.into_iter().skip_while(|&other| other != rules).nth(1).unwrap_or_default();
        let change = WatchAction::ChangeLane(lane, LaneChange::Rules(next_rules)).into();
        let mistake = match (rules.is_mistake(), next_rules.is_mistake()) {
            (false, _) => offer("A classic mistake", "A mistake", change),
            (true, true) => offer("Another mistake", "A mistake", change),
            (true, false) => offer("The right search", "No mistake", change),
        };
        let larger = self.larger_maze().and_then(|card| offer("A larger maze", "Larger", card.opening()));
        let play = offer("Play it yourself", "Play it", Action::SetMode(Mode::Play));
        [faster, mistake, larger, play].into_iter().flatten().collect()
    }

    /// Returns the picker's card for the smallest of the larger built-in mazes that has more cells than the open one.
    fn larger_maze(&self) -> Option<&'static LevelCard> {
        let is_named = |card: &LevelCard, wanted: &str| matches!(&card.origin, Origin::BuiltIn(name) if name == wanted);
        let mut cards =
            LARGER_MAZES.iter().filter_map(|name| LevelCard::built_in().iter().find(|card| is_named(card, name)));
        cards.find(|card| card.level().is_some_and(|level| level.maze.area() > self.maze().area()))
    }
}

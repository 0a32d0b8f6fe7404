//! The fast count's view: one flood for each pattern of filled squares, a pattern at a time.

mod counting;
mod story;
mod words;

pub use counting::{FastCountState, Phase};

use crate::{
    puzzle::{Board, State},
    stage::{
        Flight, Focus, PanelName, PanelSet, Playing, Pose, Pseudocode, Script, Solution, Stage, Start, StepWins,
        Stepper, Steps, Unit, ViewModel, playback::Stepping,
    },
};

const PATTERN: Unit = Unit { name: "pattern", whole: "count", marks_wins: true };
/// The settings for single-stepping through the counting algorithm, in which "next event" advances by one phase.
const STEPPING: Stepping = Stepping { events: counting::PHASES as f32, min_speed: 0.5 };
/// The default playback speed of the counting algorithm, in steps a second. It is doubled until the whole animation
/// takes at most [`LONGEST_RUN`].
const USUAL_SPEED: f32 = 0.25;
/// The maximum duration of the counting algorithm's whole animation, in seconds, unless the viewer slows it down.
const LONGEST_RUN: f32 = 160.0;
/// The maximum number of winning boards that are animated flying to the gallery in one step of the counting algorithm.
const MOST_FLIGHTS: usize = 6;

pub(super) struct FastCountView;

impl ViewModel for FastCountView {
    fn title(&self) -> &'static str {
        "Fast count"
    }

    fn description(&self) -> &'static str {
        "How the count is known with no search."
    }

    fn panels(&self, stage: &Stage) -> PanelSet {
        use PanelName::{Code, Gallery, Maze, Patterns, Timeline};
        PanelSet::of(match stage.moment() {
            Some(_) => &[Maze, Patterns, Gallery, Timeline],
            None => &[Maze, Patterns, Code, Gallery, Timeline],
        })
    }

    fn story(&self) -> Option<fn(&mut Script) -> Option<()>> {
        Some(story::tell)
    }

    fn caption(&self, stage: &Stage) -> String {
        FastCountState::on(stage).map(|counting| words::caption(stage, counting)).unwrap_or_default()
    }

    fn pseudocode(&self, stage: &Stage) -> Option<Pseudocode> {
        FastCountState::on(stage).map(words::pseudocode)
    }

    fn steps(&self) -> Option<&dyn Steps> {
        Some(self)
    }
}

impl Steps for FastCountView {
    fn unit(&self) -> Unit {
        PATTERN
    }

    fn length(&self, solution: &Solution, _board: Option<Board>) -> usize {
        solution.pattern_steps().len()
    }

    fn start(&self, stage: &Stage) -> Option<Start> {
        if let Playing::Steps(_) = stage.watch.playing() {
            return None;
        }
        let with_ending = self.length(stage.watch.solution(), None) + 1;
        let per_second = (with_ending as f32 / LONGEST_RUN).log2().ceil().exp2().max(USUAL_SPEED);
        Some(Start {
            focus: Focus::Nothing,
            playing: Playing::Steps(Stepper::new(with_ending, per_second, STEPPING)),
            notice: None,
        })
    }

    fn has_ending(&self) -> bool {
        true
    }

    fn wins(&self) -> Option<&dyn StepWins> {
        Some(self)
    }

    /// Returns the data for drawing a sample board from the algorithm's current step, and the winning boards that are
    /// flying to the gallery. The walking character is not drawn in this view.
    fn pose(&self, stage: &Stage) -> Option<Pose> {
        let counting = FastCountState::on(stage)?;
        let (step, progress) = (counting.step(), counting.progress(Phase::KeepWins));
        let board = step.and_then(|step| step.walking.iter().chain(&step.wins).next().copied()).unwrap_or(Board::EMPTY);
        let wins = match step {
            Some(step) if progress > 0.0 && progress < 1.0 => &step.wins[..],
            _ => &[],
        };
        let flights: Vec<_> = wins.iter().rev().take(MOST_FLIGHTS).map(|&win| Flight::of_win(win, progress)).collect();
        Some(Pose::walking(std::iter::once(State { board, ..State::start(stage.maze()) }), 1.0, &flights))
    }

    /// Returns the value of a caption's `{alike}` placeholder: the number of boards that the algorithm handles together
    /// at `step`, because they have the same squares filled. Returns `None` for any other `name`.
    fn placeholder(&self, name: &str, solution: &Solution, _board: Option<Board>, step: usize) -> Option<usize> {
        let pattern = solution.pattern_steps().get(step.checked_sub(1)?)?;
        (name == "alike").then(|| pattern.wins.len() + pattern.walking.len())
    }
}

impl StepWins for FastCountView {
    fn per_step(&self, solution: &Solution) -> Vec<usize> {
        solution.pattern_steps().iter().map(|step| step.wins.len()).collect()
    }

    fn so_far(&self, stage: &Stage) -> Vec<Board> {
        FastCountState::on(stage).into_iter().flat_map(FastCountState::wins).collect()
    }

    fn marks(&self, stage: &Stage) -> Vec<usize> {
        let steps =
            FastCountState::on(stage).into_iter().flat_map(|counting| counting.so_far.iter().chain(counting.ahead));
        (1..).zip(steps).filter(|(_, step)| !step.wins.is_empty()).map(|(number, _)| number).collect()
    }
}

//! The route view: a shortest walk to one winning board, through the layers that it passes.

mod story;

use crate::{
    puzzle::{Board, Maze, Rules, State},
    solver,
    solver::Verdict,
    stage::{
        Focus, Notice, PanelSet, Playing, Replay, Script, SidePanels, Solution, Stage, Start, Steps, Unit, ViewModel,
        caption::replay_caption,
    },
};

pub(super) struct RouteView;

impl ViewModel for RouteView {
    fn title(&self) -> &'static str {
        "Route"
    }

    fn description(&self) -> &'static str {
        "One win’s way through the copies."
    }

    fn panels(&self, stage: &Stage) -> PanelSet {
        stage.display.picture_and_gallery()
    }

    fn story(&self) -> Option<fn(&mut Script) -> Option<()>> {
        Some(story::tell)
    }

    fn caption(&self, stage: &Stage) -> String {
        match stage.watch.replay() {
            None if stage.display.hides_answer() => {
                "The answer is hidden, so a route is shown only to a board that has been found.".to_owned()
            }
            None => "No walk in this maze wins, so there is no route to show.".to_owned(),
            Some(replay) if replay.stepper().is_done() => replay_caption(stage, replay),
            Some(_) => "Each move that writes a letter takes Bessie to the next copy of the maze.".to_owned(),
        }
    }

    fn side_panels(&self, _stage: &Stage) -> Option<SidePanels> {
        Some(SidePanels::Gallery)
    }

    fn steps(&self) -> Option<&dyn Steps> {
        Some(self)
    }
}

impl Steps for RouteView {
    fn unit(&self) -> Unit {
        Unit::STEP
    }

    fn length(&self, solution: &Solution, board: Option<Board>) -> usize {
        let (maze, board) = (solution.maze(), board.or(solution.wins.first().copied()));
        board.and_then(|board| solver::shortest_route(maze, State::start(maze), board)).map_or(0, |route| route.0.len())
    }

    /// Returns a replay of the route to the selected board, or else to the first winning board that may be shown.
    /// Returns `None` if that replay is on show already.
    fn start(&self, stage: &Stage) -> Option<Start> {
        let (watch, wins) = (&stage.watch, &stage.watch.solution().wins);
        let selected = watch.focus().selected().filter(|board| wins.binary_search(board).is_ok());
        if selected.is_some() && watch.replay().is_some_and(Replay::is_for_route_view) {
            return None;
        }
        let results = stage.results();
        let board = selected.or_else(|| wins.iter().copied().find(|&board| results.may_show_win(board)));
        let notice = match watch.focus().selected() {
            Some(unreachable) if selected.is_none() => {
                let instead = board.map(|board| format!(" This is the route to {board} instead.")).unwrap_or_default();
                Some(Notice::warning(format!("Under the correct rules there is no route to {unreachable}.{instead}")))
            }
            _ => None,
        };
        let Some(board) = board else {
            return Some(Start { focus: Focus::Nothing, playing: Playing::Nothing, notice });
        };
        let route = match watch.focus().route() {
            Some(known) if selected.is_some() => Some(known.into()),
            _ => watch.primary_lane().route_to(board, Rules::Correct),
        };
        let playing = route.clone().map_or(Playing::Nothing, |route| Playing::Replay(Replay::for_route_view(route)));
        Some(Start { focus: Focus::Route { board, route }, playing, notice })
    }

    fn leads_to_board(&self) -> bool {
        true
    }

    fn placeholder(&self, name: &str, solution: &Solution, board: Option<Board>, _step: usize) -> Option<usize> {
        (name == "steps").then(|| self.length(solution, board))
    }
}

/// Returns a message that explains why `maze` has no route to a win with `board`, or `None` if it has one.
pub fn why_no_route(maze: &Maze, board: Board) -> Option<String> {
    let verdict = solver::why_not(maze, board);
    (!matches!(verdict, Verdict::Reached(_))).then(|| format!("There is no route to {board}. {}", verdict.sentence()))
}

//! Holds each number in a story's captions to the naive oracle.

use std::collections::{BTreeMap, BTreeSet};

use maze_tac_toe::{
    puzzle::{Maze, Rules},
    solver::{Algorithm, Position},
    stage::{FastCountState, Search, Stage, StoryAction},
};

use crate::support::oracle::{self, Oracle, State};

/// The states of one search in the oracle's order, each with the length of the route that led there.
type Visits = Vec<(State, usize)>;

/// What the oracle knows about one maze. Each search is run when it is first needed.
pub struct Facts<'a> {
    maze: &'a Maze,
    searches: Vec<(Search, Visits)>,
}

/// The boards and the cells of the states that do not win and that fill the same squares.
#[derive(Default)]
struct Flood {
    boards: BTreeSet<String>,
    cells: BTreeSet<(i32, i32)>,
}

/// Returns the numbers in `caption`, leaving out the names of moves such as M11.
fn numbers_in(caption: &str) -> Vec<usize> {
    let words = caption.split(' ').map(|word| word.trim_end_matches(['.', ',', ':']).replace(',', ""));
    words.filter_map(|word| word.parse().ok()).collect()
}

fn pattern(board: &str) -> String {
    board.replace(['M', 'O'], "#")
}

fn boards<'a>(visits: impl IntoIterator<Item = &'a (State, usize)>) -> BTreeSet<&'a str> {
    visits.into_iter().map(|((_, board), _)| &**board).collect()
}

fn wins(visits: &Visits) -> usize {
    boards(visits).into_iter().filter(|board| oracle::wins(board)).count()
}

fn floods(visits: &Visits) -> BTreeMap<String, Flood> {
    let mut floods = BTreeMap::<_, Flood>::new();
    for ((cell, board), _) in visits {
        let flood = floods.entry(pattern(board)).or_default();
        if !oracle::wins(board) {
            flood.boards.insert(board.clone());
            flood.cells.insert(*cell);
        }
    }
    floods
}

impl<'a> Facts<'a> {
    pub fn new(maze: &'a Maze) -> Self {
        Self { maze, searches: Vec::new() }
    }

    /// Runs the oracle on `search`, unless it has been run. The oracle has no flood, so breadth-first order stands in.
    fn run(&mut self, search: Search) {
        if self.searches.iter().all(|(other, _)| *other != search) {
            let oracle = Oracle::under(self.maze, search.rules);
            self.searches.push((search, oracle.states_in_order(search.algorithm == Algorithm::Dfs)));
        }
    }

    fn visits(&self, search: Search) -> &Visits {
        &self.searches.iter().find(|(other, _)| *other == search).unwrap().1
    }

    /// Asserts that the numbers in each caption of the story on `stage` are those that the oracle gives.
    pub fn check_captions(&mut self, stage: &mut Stage) {
        self.run(CORRECT);
        stage.watch().searches().into_iter().for_each(|search| self.run(search));
        for beat in super::story(stage).beats {
            stage.apply(StoryAction::Seek(beat.seconds.end));
            assert_eq!(stage.caption(), beat.caption);
            assert_eq!(numbers_in(&beat.caption), self.numbers_for(stage), "{}\n{}", beat.caption, self.maze);
        }
    }

    /// Returns the numbers that the caption on `stage` should have. A caption of no known kind should have none.
    fn numbers_for(&self, stage: &Stage) -> Vec<usize> {
        let (caption, lane) = (stage.caption(), stage.primary_lane());
        let says = |words: &str| caption.contains(words);
        let mut lanes: Vec<_> = stage.watch().searches().into_iter().map(Some).collect();
        stage.watch().fast_count_lane().into_iter().for_each(|place| lanes.insert(place, None));
        // A caption that names a lane must name one with a mistake, and is about that lane.
        let named = caption.to_lowercase().contains("lane ").then(|| numbers_in(&caption)[0]);
        let search = named.map_or(stage.watch().searches()[lane.index], |number| lanes[number - 1].unwrap());
        assert!(named.is_none() || search.rules != Rules::Correct);

        let (visits, correct, position) = (self.visits(search), self.visits(CORRECT), lane.cursor.position.get());
        let flooded = || floods(correct).values().map(|flood| flood.cells.len()).sum::<usize>();
        let flood_on_show = || {
            let board = FastCountState::on(stage).unwrap().so_far.last().unwrap().walking[0];
            floods(correct).remove(&pattern(&board.to_string())).unwrap()
        };
        let numbers = if says("on her board: row") {
            let first = visits.iter().map(|((_, board), _)| board).find(|board| *board != ".........").unwrap();
            // The flood may take another of the first moves than breadth-first search does.
            let board = if search.algorithm == Algorithm::Flood { &lane.cursor.state.board.to_string() } else { first };
            let square = board.find(['M', 'O']).unwrap();
            vec![square / 3 + 1, square % 3 + 1]
        } else if says("cows carry") {
            let herd: Vec<_> = visits.iter().filter(|visit| visit.1 == visits[position - 1].1).collect();
            assert_eq!(lane.herd().map_or(herd.len(), |herd| herd.size()), herd.len());
            vec![herd[0].1, herd.len(), boards(herd).len()]
        } else if says("So far:") && search.algorithm == Algorithm::Flood {
            let trace = stage.watch().lanes()[0].trace();
            let so_far: BTreeSet<_> = (1..=position).map(|at| trace.state(Position::new(at)).unwrap().board).collect();
            vec![position, so_far.len()]
        } else if says("So far:") {
            vec![position, boards(&visits[..position]).len()]
        } else if says("The search has visited") {
            vec![visits.len()]
        } else if says("The search is over:") || says("A search walks the maze again") {
            vec![boards(visits).len(), visits.len()]
        } else if says("states win") {
            vec![visits.iter().filter(|((_, board), _)| oracle::wins(board)).count()]
        } else if says("So Bessie can end on") || says("The answer is 0") {
            vec![wins(correct)]
        } else if says("only by luck") {
            assert_eq!(wins(visits), wins(correct));
            vec![wins(visits)]
        } else if says("but the true count") {
            vec![wins(visits), wins(correct)]
        } else if says("has finished, after") {
            vec![flooded()]
        } else if says("saves nothing") {
            assert_eq!(flooded(), correct.len());
            vec![flooded()]
        } else if says("saves little") || says("walks just") {
            assert_eq!(says("saves little"), flooded() * 2 > correct.len());
            vec![flooded(), correct.len()]
        } else if says("fall together") {
            vec![floods(correct).len()]
        } else if says("boards fill the same squares") || says("one flood serves all") {
            vec![flood_on_show().boards.len()]
        } else if says("one flood serves both") {
            assert_eq!(flood_on_show().boards.len(), 2);
            vec![]
        } else if says("Here one flood of") {
            let flood = flood_on_show();
            vec![flood.cells.len(), flood.boards.len(), flood.boards.len()]
        } else if says("No route to this board is shorter") {
            let board = stage.watch().focus().selected().unwrap().to_string();
            vec![correct.iter().find(|((_, other), _)| *other == board).unwrap().1]
        } else {
            Vec::new()
        };
        named.into_iter().chain(numbers).collect()
    }
}

/// The search whose routes are the shortest ones.
const CORRECT: Search = Search { algorithm: Algorithm::Bfs, rules: Rules::Correct };

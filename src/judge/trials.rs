//! The mazes that a solution is tried on. The small come first, so that a failure is small to begin with.

use super::{
    contest::{Inside, LONGEST_SIDE, transposed, walled, winding, wound},
    random::{self, SMALL_SIDE},
};
use crate::{
    generate::Dice,
    level,
    puzzle::{Line, Mark, Maze, Move, Tile},
};

/// Each with its rows, less the outer wall.
const RULES: [(&str, &str); 12] = [
    ("no moves", "BBB"),
    ("moves out of reach", "BBB###M11 ###...O12 ......O13"),
    ("MOM and OMO", "BBBM11O12 O21###M13 M22O23..."),
    ("a filled square", "BBBO11M11 ###O13O12"),
    ("a win in the way", "BBBM11O12 ###M22O13"),
    ("two branches", "M31BBBM11 O32###O12 O33###O13"),
    ("a way back over spent moves", "M11BBBO12 ######O13"),
    ("one board won on two cells", "O13O12O13 ###M11### ###BBB###"),
    ("one win with two ways in", "BBBM11O12 ###...... ###...O13"),
    ("two lines at once", "BBBO12O13 ######O21 ###M11O31"),
    ("one square with both letters", "M22BBBO22 ###M11### O13O12###"),
    ("an open room", "M11.........O22 ............... ......BBB...... ............... O12...M31...O13"),
];
/// How many random mazes there are of up to 7×7, and of each side above that.
const RANDOM: (usize, usize) = (70, 2);
/// Row 1, column 11 and row 11, column 1 read the same when joined. This is the least side that has both.
const JOINED_SIDE: usize = 13;

#[derive(Clone, Debug)]
pub struct Trial {
    /// What it is, to follow "failed on".
    pub what: String,
    pub maze: Maze,
}

fn trial(what: impl Into<String>, inside: &Inside) -> Trial {
    Trial { what: what.into(), maze: walled(inside).expect("a trial has a start, and fits the contest") }
}

fn tiles(text: &str) -> Vec<Tile> {
    (0..text.len()).step_by(3).map(|at| text[at..at + 3].parse().expect("a trial is made of tiles")).collect()
}

/// The same seed gives the same mazes. `own` are the user's.
pub fn trials(seed: u64, own: Vec<Trial>) -> Vec<Trial> {
    let built_in = |name| level::built_in(name).expect("this level is built in").maze;
    let mut dice = Dice::new(seed);
    let mut trials = vec![Trial { what: "the sample".to_owned(), maze: built_in("sample") }];
    trials
        .extend(RULES.map(|(rule, rows)| trial(format!("a maze with {rule}"), &rows.split(' ').map(tiles).collect())));
    trials.extend(Line::all().flat_map(|line| [false, true].map(|is_backwards| along(line, is_backwards))));
    trials.extend(corridors(SMALL_SIDE, 2));

    let small = (0..RANDOM.0).map(|count| 5 + count * 3 / RANDOM.0);
    let larger = (SMALL_SIDE + 1..=LONGEST_SIDE).flat_map(|side| [side; RANDOM.1]);
    let mut sides = small.chain(larger).peekable();
    while let Some(side) = sides.next() {
        trials.push(trial("a random maze", &random::maze(side, &mut dice)));
        if sides.peek() != Some(&side) && [JOINED_SIDE, LONGEST_SIDE].contains(&side) {
            trials.extend(corridors(side, 6));
        }
    }
    trials.extend(own);
    trials.push(Trial { what: "the level stampede".to_owned(), maze: built_in("stampede") });
    trials.extend(random::heaviest(&mut dice).iter().map(|inside| trial("one of the heaviest mazes", inside)));
    trials
}

/// The moves that spell MOO along a line.
pub(super) fn spelling(line: Line, is_backwards: bool) -> [Tile; 3] {
    let marks = if is_backwards { [Mark::O, Mark::O, Mark::M] } else { [Mark::M, Mark::O, Mark::O] };
    [0, 1, 2].map(|at| Tile::Move(Move { mark: marks[at], square: line.squares()[at] }))
}

fn along(line: Line, is_backwards: bool) -> Trial {
    let [first, second, third] = spelling(line, is_backwards);
    let word = if is_backwards { "OOM" } else { "MOO" };
    trial(format!("a maze with {word} on the {}", line.name()), &vec![vec![Tile::Start, first], vec![third, second]])
}

/// One corridor that winds through the whole maze, by rows and by columns. No cell of it can be done without, and
/// one board takes a walk from end to end for each of some squares.
fn corridors(side: usize, crossings: usize) -> [Trial; 2] {
    // To have an M on each of those squares, she must fetch them from either end in turn.
    let squares = ["21", "22", "23", "31", "32", "33"];
    let end = |turn: usize| {
        let moves = squares[..crossings].iter().enumerate();
        moves.map(|(at, square)| format!("{}{square}", if at % 2 == turn { 'M' } else { 'O' })).collect::<String>()
    };
    let (mut near, far) = (tiles(&(end(0) + "M11O12O13")), tiles(&end(1)));
    near.reverse();
    let floor = vec![Tile::Floor; winding(side - 2).len() - near.len() - far.len() - 1];
    let inside =
        wound(&[near, floor, vec![Tile::Start], far].concat(), side - 2).expect("the floor takes what is left");
    [trial("a long corridor", &inside), trial("a long corridor", &transposed(&inside))]
}

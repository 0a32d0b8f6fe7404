//! The test mazes that a solution is tried on. Small mazes come first, so that a failing maze is small to begin with.

use super::{
    contest::{Interior, LONGEST_SIDE, lay_along_winding_path, transposed, walled, winding_path},
    random::{self, SMALL_SIDE},
};
use crate::{
    generate::SeededRng,
    level,
    puzzle::{Line, Mark, Maze, Move, Tile},
};

/// Small mazes that each test one rule of the puzzle. Each has a description, and its rows separated by spaces, without
/// the outer wall.
const RULE_MAZES: [(&str, &str); 12] = [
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
/// The number of random test mazes that are from 5×5 to 7×7.
const SMALL_RANDOM_MAZES: usize = 70;
/// The number of random test mazes of each size above 7×7.
const RANDOM_MAZES_PER_LARGE_SIDE: usize = 2;
/// The side of the smallest maze that catches a program which joins row and column as text to make a key. Row 1, column
/// 11 and row 11, column 1 both give "111", and no smaller maze has both inside its wall.
const KEY_COLLISION_SIDE: usize = 13;

/// A maze to test a solution on.
#[derive(Clone, Debug)]
pub struct Trial {
    /// A phrase that names the maze in the report, such as "the sample" or "a random maze".
    pub description: String,
    pub maze: Maze,
}

fn trial(description: impl Into<String>, interior: &Interior) -> Trial {
    Trial {
        description: description.into(),
        maze: walled(interior).expect("a trial has a start, and fits the contest"),
    }
}

fn tiles(text: &str) -> Vec<Tile> {
    (0..text.len()).step_by(3).map(|at| text[at..at + 3].parse().expect("a trial is made of tiles")).collect()
}

/// Returns all the test mazes in the order that they are tried, including the user's `own`. The same `seed` gives the
/// same mazes.
pub fn trials(seed: u64, own: Vec<Trial>) -> Vec<Trial> {
    let built_in = |name| level::built_in(name).expect("this level is built in").maze;
    let mut rng = SeededRng::new(seed);
    let mut trials = vec![Trial { description: "the sample".to_owned(), maze: built_in("sample") }];
    trials.extend(
        RULE_MAZES.map(|(rule, rows)| trial(format!("a maze with {rule}"), &rows.split(' ').map(tiles).collect())),
    );
    trials.extend(Line::all().flat_map(|line| [false, true].map(|is_backwards| line_trial(line, is_backwards))));
    trials.extend(corridors(SMALL_SIDE, 2));

    let small = (0..SMALL_RANDOM_MAZES).map(|count| 5 + count * 3 / SMALL_RANDOM_MAZES);
    let larger = (SMALL_SIDE + 1..=LONGEST_SIDE).flat_map(|side| [side; RANDOM_MAZES_PER_LARGE_SIDE]);
    let mut sides = small.chain(larger).peekable();
    while let Some(side) = sides.next() {
        trials.push(trial("a random maze", &random::maze(side, &mut rng)));
        if sides.peek() != Some(&side) && [KEY_COLLISION_SIDE, LONGEST_SIDE].contains(&side) {
            trials.extend(corridors(side, 6));
        }
    }
    trials.extend(own);
    trials.push(Trial { description: "the level stampede".to_owned(), maze: built_in("stampede") });
    trials.extend(random::heaviest(&mut rng).iter().map(|interior| trial("one of the heaviest mazes", interior)));
    trials
}

/// Returns the three move tiles that spell MOO along the board's row, column or diagonal `line`, or OOM if
/// `is_backwards` is true.
pub(super) fn winning_moves(line: Line, is_backwards: bool) -> [Tile; 3] {
    let marks = if is_backwards { [Mark::O, Mark::O, Mark::M] } else { [Mark::M, Mark::O, Mark::O] };
    [0, 1, 2].map(|at| Tile::Move(Move { mark: marks[at], square: line.squares()[at] }))
}

fn line_trial(line: Line, is_backwards: bool) -> Trial {
    let [first, second, third] = winning_moves(line, is_backwards);
    let word = if is_backwards { "OOM" } else { "MOO" };
    trial(format!("a maze with {word} on the {}", line.name()), &vec![vec![Tile::Start, first], vec![third, second]])
}

/// Returns two mazes that are each one long winding corridor, the first along rows and the second along columns. Every
/// cell is needed, and one winning board takes `crossings` walks from end to end.
fn corridors(side: usize, crossings: usize) -> [Trial; 2] {
    // The M for each of these squares lies at alternate ends, so to collect them all Bessie must cross the corridor
    // again and again.
    let squares = ["21", "22", "23", "31", "32", "33"];
    let end = |turn: usize| {
        let moves = squares[..crossings].iter().enumerate();
        moves.map(|(at, square)| format!("{}{square}", if at % 2 == turn { 'M' } else { 'O' })).collect::<String>()
    };
    let (mut near, far) = (tiles(&(end(0) + "M11O12O13")), tiles(&end(1)));
    near.reverse();
    let floor = vec![Tile::Floor; winding_path(side - 2).len() - near.len() - far.len() - 1];
    let interior = lay_along_winding_path(&[near, floor, vec![Tile::Start], far].concat(), side - 2)
        .expect("the floor takes what is left");
    [trial("a long corridor", &interior), trial("a long corridor", &transposed(&interior))]
}

//! A program that uses every public item that the second release added to the library. It built against that release
//! as it stands, so it is never changed to suit a later one.

use std::{
    error::Error,
    fmt::{Debug, Write},
    ops::ControlFlow,
};

use maze_tac_toe::{
    generate::{self, GenerateError, Generator, Progress},
    level,
    puzzle::{Maze, ParseRouteError, ParseTileError, Route, Rules, Tile},
    solver::{Algorithm, RecordError, Trace, UnsupportedRules},
};

type Outcome = Result<(), Box<dyn Error>>;

fn is_error<T: Error + Copy + Eq + Send + Sync + 'static>() {}
fn is_shared<T: Debug + Send + Sync + Unpin>() {}

fn traits() {
    is_error::<ParseTileError>();
    is_error::<ParseRouteError>();
    is_error::<UnsupportedRules>();
    is_error::<RecordError>();
    is_shared::<Generator>();
}

fn parsing(out: &mut String) -> Outcome {
    for text in ["###", "...", "bbb", "M13", "o31", "M14", "M133", ""] {
        let tile: Result<Tile, ParseTileError> = text.parse();
        writeln!(out, "{text:?} {:?}", tile.ok().map(|tile| tile.to_string()))?;
    }
    for text in ["SEEEE", "n e\ts w", "", "NEXT"] {
        match text.parse::<Route>() {
            Ok(route) => writeln!(out, "{text:?} {:?}", route.to_string())?,
            Err(ParseRouteError { letter, .. }) => writeln!(out, "{text:?} has {letter:?}")?,
        }
    }
    Ok(())
}

fn recording(out: &mut String, maze: &Maze) -> Outcome {
    for algorithm in [Algorithm::Dfs, Algorithm::Bfs, Algorithm::Flood] {
        for rules in [Rules::Correct, Rules::CellsOnly, Rules::NoStop, Rules::Overwrite] {
            let within: Result<Trace, RecordError> = Trace::record_within(maze, algorithm, rules, 100 << 20);
            match Trace::try_record(maze, algorithm, rules) {
                Ok(whole) => {
                    let begun: Trace = Trace::try_begin(maze, algorithm, rules)?;
                    let (states, is_finished) = ([whole.states(), within?.states()], begun.is_finished());
                    writeln!(out, "{algorithm:?} {rules:?} {states:?} {is_finished}")?;
                }
                Err(refusal @ UnsupportedRules { algorithm, rules, .. }) => {
                    writeln!(out, "{algorithm:?} {rules:?} is refused")?;
                    assert_eq!(Trace::try_begin(maze, algorithm, rules).err(), Some(refusal));
                    assert_eq!(within.err(), Some(RecordError::Rules(refusal)));
                    assert_eq!(RecordError::from(refusal), RecordError::Rules(refusal));
                }
            }
        }
    }
    let large = level::built_in("stampede").ok_or("no stampede")?.maze;
    match Trace::record_within(&large, Algorithm::Dfs, Rules::Correct, 1_000) {
        Err(RecordError::Memory { states, .. }) => Ok(writeln!(out, "stopped early: {}", states < 1_000_000_usize)?),
        _ => Err("the budget was not kept".into()),
    }
}

fn generating(out: &mut String) -> Outcome {
    assert_eq!(Generator::new(4, 1, 1).err(), Some(GenerateError::Size { size: 4 }));
    assert_eq!(Generator::new(7, 1, 7_000).err(), Some(GenerateError::TooManyWins));
    let (mut generator, mut last) = (Generator::new(7, 3, 5)?, None);
    let maze: Maze = loop {
        match generator.advance()? {
            ControlFlow::Continue(Progress { tries, closest, .. }) => last = Some((tries, closest)),
            ControlFlow::Break(maze) => break maze,
        }
    };
    assert_eq!(maze, generate::labyrinth_with_wins(7, 3, 5, |_| {})?);
    Ok(write!(out, "{last:?}\n{maze}")?)
}

pub fn output() -> Result<String, Box<dyn Error>> {
    let mut out = String::new();
    traits();
    parsing(&mut out)?;
    recording(&mut out, &level::built_in("sample").ok_or("no sample")?.maze)?;
    generating(&mut out)?;
    Ok(out)
}

//! Tests the shape of generated labyrinths, their counts, and that a seed always gives the same maze.

use std::{collections::HashSet, ops::ControlFlow};

use maze_tac_toe::{
    generate::{self, GenerateError, Generator},
    puzzle::{Cell, Maze, Tile},
    solver,
};

fn open_neighbours(maze: &Maze, Cell { row, column }: Cell) -> Vec<Cell> {
    let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
    around.into_iter().map(|(row, column)| Cell { row, column }).filter(|&cell| maze.tile(cell) != Tile::Wall).collect()
}

fn assert_is_labyrinth(maze: &Maze, size: usize) {
    assert_eq!((maze.rows(), maze.columns()), (size, size));
    let open: Vec<_> = maze.cells().filter(|&cell| maze.tile(cell) != Tile::Wall).collect();
    let inside = 1..size as u8 - 1;
    assert!(
        open.iter().all(|cell| inside.contains(&cell.row) && inside.contains(&cell.column)),
        "walled all round:\n{maze}"
    );
    assert!(open.len() * 4 <= (size - 2).pow(2) * 3, "a quarter walled:\n{maze}");

    let (mut reached, mut pending) = (HashSet::from([maze.start()]), vec![maze.start()]);
    while let Some(cell) = pending.pop() {
        pending.extend(open_neighbours(maze, cell).into_iter().filter(|&next| reached.insert(next)));
    }
    assert_eq!(reached.len(), open.len(), "connected:\n{maze}");
    if size >= 11 {
        let ways: Vec<_> = open.iter().map(|&cell| open_neighbours(maze, cell).len()).collect();
        assert!(ways.contains(&1), "dead ends:\n{maze}");
        assert!(ways.iter().sum::<usize>() / 2 >= open.len(), "loops:\n{maze}");
    }
}

#[test]
fn every_size_makes_a_labyrinth() {
    for size in generate::SIZES {
        for seed in 0..if size < 20 { 60 } else { 2 } {
            assert_is_labyrinth(&generate::labyrinth(size, seed).unwrap(), size);
        }
    }
}

#[test]
fn a_seed_always_gives_the_same_maze() {
    assert_eq!(generate::labyrinth(9, 1).unwrap().to_string(), include_str!("../fixtures/generated-9-1.txt"));
    assert_ne!(generate::labyrinth(9, 1), generate::labyrinth(9, 2));
}

#[test]
fn an_exact_number_of_wins_is_found() {
    for wanted in [0, 1, 8, 42, 100, 1000] {
        let maze = generate::labyrinth_with_wins(15, 1, wanted, |_| {}).unwrap();
        assert_eq!(solver::count(&maze).count(), wanted);
        assert_is_labyrinth(&maze, 15);
    }
}

#[test]
fn an_impossible_request_fails_within_the_limit_of_tries() {
    let mut tries = 0;
    assert!(matches!(
        generate::labyrinth_with_wins(5, 1, 500, |progress| tries = progress.tries),
        Err(GenerateError::NotFound { wanted: 500, .. })
    ));
    assert_eq!(tries, generate::MAX_TRIES);
    assert_eq!(generate::labyrinth_with_wins(15, 1, 6_997, |_| {}), Err(GenerateError::TooManyWins));
    assert_eq!(generate::labyrinth(101, 1), Err(GenerateError::Size { size: 101 }));
}

#[test]
fn a_generator_can_be_paused_and_makes_the_released_maze() {
    let mut generator = Generator::new(9, 2, 60).unwrap();
    for tries in 1..=5 {
        assert!(matches!(generator.advance(), Ok(ControlFlow::Continue(progress)) if progress.tries == tries));
    }
    let maze = std::iter::repeat_with(|| generator.advance().unwrap()).find_map(ControlFlow::break_value).unwrap();
    assert_eq!(maze.to_string(), include_str!("../fixtures/generated-9-2-60.txt"));
}

//! Tests the reading of plans, which are mazes drawn with one character for each cell, and the levels made from them.

use std::sync::Arc;

use maze_tac_toe::{
    generate::{self, Walls},
    level::{self, Plan},
    puzzle::{Maze, Tile},
    solver,
};
use proptest::prelude::*;

use crate::support::{SAMPLE, finish, maze, program, run, seeded};

const PLAN: &str = "#######\n#S..#.#\n#.#...#\n#...#.#\n#######\n";

/// Returns `maze` as a text floor plan, with one character for each cell, and with its move tiles shown as floor.
fn as_plan(maze: &Maze) -> String {
    let sign = |cell| match maze.tile(cell) {
        Tile::Wall => '#',
        Tile::Start => 'S',
        _ => '.',
    };
    let signs: Vec<_> = maze.cells().map(sign).collect();
    signs.chunks(maze.columns()).map(|row| row.iter().chain(&['\n']).collect::<String>()).collect()
}

fn maze_from_plan(text: &str, seed: u64) -> Result<Maze, String> {
    let plan = Plan::read(text.as_bytes(), "plan").map_err(|error| error.to_string())?;
    Ok(generate::scatter(&Walls::Plan(Arc::new(plan)), seed).unwrap())
}

fn rows(change: impl Fn(&str) -> String) -> String {
    PLAN.lines().map(|row| change(row) + "\n").collect()
}

fn joined(row: &str, between: &str) -> String {
    row.chars().map(String::from).collect::<Vec<_>>().join(between)
}

#[test]
fn the_usual_ways_to_draw_a_plan_keep_its_walls_and_start() {
    let digits = |text: String| text.replace('#', "1").replace('.', "0");
    for text in [
        PLAN.replace('.', " "),
        PLAN.replace('\n', "  \r\n"),
        format!("type octile\nheight 5\nwidth 7\nmap\n{}", PLAN.replace('#', "@").replacen(".@.", ".T.", 1)),
        PLAN.replace('#', "%").replace('S', "P").replace("...", "ooo"),
        PLAN.replace('#', "█").replace('S', "B"),
        PLAN.replace('#', "X").replacen('.', "E", 1),
        format!("# My maze #\n\n```\n{}```\nS is the start, and * a wall", PLAN.replace('#', "*")),
        format!("5 7\n{}", digits(PLAN.to_owned())),
        format!("5\n7\n{}", digits(rows(|row| joined(row, " ")))),
        digits(rows(|row| joined(row, ","))),
        format!("maze = [\n{}]", digits(rows(|row| format!("    [{}],", joined(row, ", "))))),
        rows(|row| format!("  \"{row}\",")),
        rows(|row| format!("    {row}")),
    ] {
        assert_eq!(maze_from_plan(&text, 1).as_ref().map(as_plan).as_deref(), Ok(PLAN), "{text}");
        assert!(level::read(text.as_bytes(), "plan").unwrap_err().to_string().contains("generate --walls"), "{text}");
    }
}

#[test]
fn with_no_start_the_seed_puts_one_in_the_largest_room() {
    let starts: Vec<_> =
        (0..8).map(|seed| maze_from_plan("########\n#.#....#\n#.#....#\n########", seed).unwrap()).collect();
    assert!(starts.iter().all(|maze| maze.start().column > 2 && maze.moves().all(|(cell, _)| cell.column > 2)));
    assert!(starts.iter().all(|maze| solver::count(maze).count() > 0));
    assert!(starts.iter().any(|maze| maze.start() != starts[0].start()));
}

#[test]
fn an_invalid_plan_is_refused_with_the_reason() {
    for (text, reason) in [
        ("", "there are no walls"),
        ("+--+--+\n|     |\n+--+--+", "there are no walls"),
        (&PLAN.replace("#.#...#", "#.#.P.#"), "this is a second start\n --> plan:3:5"),
        (&PLAN.replace("#.#...#", "#.#..#"), "this row has 6 cells, but the longest has 7"),
        (&format!("{PLAN}Level two\n{PLAN}"), "inside the plan"),
        ("#####\n#S.##\n###.#\n#####", "no room for a win"),
        ("###\n###\n###", "no room for a win"),
        (&"#..#\n".repeat(101), "over the limit of 100 rows"),
        (SAMPLE, "a level already"),
    ] {
        let error = maze_from_plan(text, 1).unwrap_err();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_damaged_level_is_not_called_a_plan() {
    for text in [
        "#########\n###...###\n#########",
        &SAMPLE.replace("BBB", "BB"),
        "1\n11\n111",
        "int a = 1;\nint b = 1;\nreturn 1;",
    ] {
        assert!(!level::read(text.as_bytes(), "level").unwrap_err().to_string().contains("plan"), "{text}");
    }
}

#[test]
fn generate_takes_a_seed_and_a_count() {
    let made = |flags: &[&str]| finish(&mut program(&[&["generate", "--walls", "-"], flags].concat()), PLAN.as_bytes());
    assert_eq!(made(&[]).out, include_str!("../fixtures/generated-plan-1.txt"));
    assert_ne!(made(&["--seed", "2"]).out, made(&[]).out);
    let exact = maze(&made(&["--wins", "7"]).out);
    assert_eq!((as_plan(&exact), solver::count(&exact).count()), (PLAN.to_owned(), 7));
    assert_eq!(run(&["generate", "--walls", "plan.txt", "--size", "9"]).status, 2);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_gives_a_maze_or_an_error(text in "([#. S1█,\"x\t]{0,7}\n){0,6}") {
        match maze_from_plan(&text, 1) {
            Ok(maze) => prop_assert!(maze.moves().count() >= 3),
            Err(error) => prop_assert!(error.starts_with("error: ")),
        }
    }
}

#[test]
fn a_plan_is_the_same_from_a_spreadsheet_a_table_a_mail_or_a_spaced_drawing() {
    let parted = |row: &str, gap: &str, floor: &str| {
        row.chars().map(String::from).collect::<Vec<_>>().join(gap).replace('.', floor)
    };
    let table = rows(|row| format!("| {} |", parted(row, " | ", " ")));
    let ways = [
        rows(|row| parted(row, ",", "") + "\r"),
        rows(|row| format!(";{};", parted(row, ";", ""))),
        rows(|row| parted(row, "\t", "")),
        rows(|row| parted(row, " ", " ")),
        rows(|row| format!("> {row}")),
        table.replacen('\n', "\n|---|---|:-:|---|---|---|---|\n", 1),
        PLAN.replace('S', "s"),
        format!("迷宫\n{}", PLAN.replace('.', " ")),
        format!("# Q2\n{PLAN}"),
    ];
    for text in ways {
        assert_eq!(maze_from_plan(&text, 1), maze_from_plan(PLAN, 1), "{text}");
    }
    let two_starts = PLAN.replace("S.", "ss");
    assert!(maze_from_plan(&two_starts, 1).unwrap_err().contains("second start"));
}

//! Tests the reading and writing of levels, in both formats.

use std::collections::BTreeMap;

use maze_tac_toe::{
    file_system, import,
    level::{self, Format, Level},
    solver,
};
use proptest::prelude::*;
use serde::Deserialize;

use crate::support::{SAMPLE, any_maze, file_names, maze, project, seeded};

/// The expected result of reading one file, from `tests/cases/expected.json`. `warns` and `refused` list phrases, and
/// the warning or the error must contain one of them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    count: Option<usize>,
    states: Option<usize>,
    warns: Option<Vec<String>>,
    refused: Option<Vec<String>>,
    at: Option<String>,
}

fn error(text: &str) -> String {
    level::read(text.as_bytes(), "FILE").unwrap_err().to_string()
}

#[test]
fn every_case_is_read_or_refused_as_expected() {
    let cases: BTreeMap<String, Case> = serde_json::from_str(include_str!("../cases/expected.json")).unwrap();
    let on_disk: usize = ["large", "mazes", "ordinary", "refused"]
        .map(|group| file_names(&project("tests/cases").join(group)).len())
        .iter()
        .sum();
    assert_eq!(cases.len(), on_disk);
    let says = |text: &str, phrases: &[String]| {
        phrases.iter().any(|phrase| text.to_lowercase().contains(&phrase.to_lowercase()))
    };
    for (name, case) in cases {
        match (import::read_level(&std::fs::read(project("tests/cases").join(&name)).unwrap(), "FILE"), case.refused) {
            (Ok(loaded), None) => {
                let answer = solver::count(&loaded.level.maze);
                assert_eq!(Some(answer.count()), case.count, "{name}");
                assert!(case.states.is_none_or(|states| states == answer.states()), "{name}");
                assert_eq!(loaded.warnings.len(), usize::from(case.warns.is_some()), "{name}");
                assert!(case.warns.is_none_or(|phrases| says(loaded.warnings[0].message(), &phrases)), "{name}");
            }
            (Err(error), Some(phrases)) => {
                let text = error.to_string();
                let help = text.split("= help:").nth(1).unwrap_or_default();
                assert!(says(&format!("{} {help}", error.message()), &phrases), "{name}: {text}");
                assert!(case.at.is_none_or(|at| text.contains(&format!("FILE:{at}"))), "{name}: {text}");
            }
            (result, _) => panic!("{name}: {result:?}"),
        }
    }
}

#[test]
fn an_error_reads_like_a_compilers() {
    let expected = "\
error: `022` is not a cell
 --> FILE:4:10
  |
4 | ###......022......###
  |          ^^^
  |
  = help: did you mean `O22`, with the letter O?";
    assert_eq!(error(&SAMPLE.replace("O22", "022")), expected);
}

#[test]
fn more_ways_of_pasting_give_the_same_maze() {
    let rows: Vec<_> = SAMPLE.lines().skip(1).collect();
    let cells =
        |row: &&str| row.as_bytes().chunks(3).map(|cell| str::from_utf8(cell).unwrap()).collect::<Vec<_>>().join(" | ");
    let mut table: Vec<_> = rows.iter().map(|row| format!("| {} |", cells(row))).collect();
    table.insert(1, "|---|:-:|---|---|---|---|---|".to_owned());
    let variants = [
        table.join("\n"),
        format!("SAMPLE INPUT: 7 7 {} SAMPLE OUTPUT: 8", rows.join(" ")),
        format!("7 × 7\u{2028}{}", rows.join("\u{2028}")),
        SAMPLE.replace("...", "…"),
        include_str!("../cases/ordinary/comments.ron").replace(' ', "\u{A0}"),
        format!(
            "#![enable(implicit_some)]\n(maze: [{}])",
            rows.iter().map(|row| format!("r#\"{row}\"#,")).collect::<String>()
        ),
        format!("(maze: [{}])", rows.iter().map(|row| format!("\"\\t{row}\",")).collect::<String>()),
    ];
    for text in variants {
        assert_eq!(maze(&text), maze(SAMPLE), "{text}");
    }
}

#[test]
fn what_could_be_misread_is_refused() {
    assert!(error(",BBB,M11\nO12,O13,").contains("line up"));
    assert!(error("###,BBB,M11,O12,Remarks").contains("`Remarks` is not a cell"));
    assert!(error("BBB\t\tM11\nO12\tO13").contains("empty field"));
    assert!(error("Title\nBBBM11\n######").contains("top row is open"));
    assert!(error("######\nnote\nBBBM11\n######").contains("FILE:2:1"));
    assert!(error("(version: 7, maze: [} !").contains("newer"));
    assert!(error("(maze: [\"BBB\\tM14\"])").contains("FILE:1:9"));
    assert!(error(&" ".repeat(level::MAX_BYTES + 1)).contains("1 MiB"));
    assert!(error(&format!("......\n{}BBB...", "...\n".repeat(200_000))).contains("over the limit of 100 rows"));
}

#[test]
fn a_files_control_characters_do_not_reach_the_terminal() {
    assert!(!error("######\nBBB...\u{1b}[m\n######").contains('\u{1b}'));
}

#[test]
fn version_1_opens_whole_and_is_written_the_same() {
    let text = include_str!("../fixtures/level-v1.ron");
    let level = level::read(text.as_bytes(), "").unwrap().level;
    assert_eq!(
        (&*level.name, &*level.description, level.expected),
        ("A \"short\" walk", "Three moves\nin a row: Лабиринт.", Some(1))
    );
    assert_eq!(level.write(Format::Ron), text);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_level_round_trips_through_ron(maze in any_maze(6), name: Vec<char>, description in "(\"|\\\\|\n|\r|//|maze: \\[|…|迷|\\PC){0,12}", expected: Option<usize>) {
        let mut level = Level::new(maze);
        (level.name, level.description, level.expected) = (name.into_iter().collect(), description, expected);
        prop_assert_eq!(level::read(level.write(Format::Ron).as_bytes(), "").unwrap().level, level);
    }

    #[test]
    fn a_maze_round_trips_through_text(original in any_maze(8)) {
        prop_assert_eq!(&maze(&Level::new(original.clone()).write(Format::Text)), &original);
        prop_assert_eq!(&maze(&original.to_string()), &original);
    }

    #[test]
    fn no_bytes_make_a_reader_panic(
        noise: Vec<u8>,
        base in prop::sample::select(vec![SAMPLE, include_str!("../fixtures/level-v1.ron"), include_str!("../fixtures/talk-v1.ron"), ""]),
        splices in prop::collection::vec((any::<prop::sample::Index>(), 0..9_usize, "(\"|r#\"|/\\*|//|\\(|\\]|,|\n|…|é|9{1,30}|\\\\|#!\\[|\\PC){0,3}"), 0..5),
    ) {
        let mut bytes = if base.is_empty() { noise } else { base.as_bytes().to_vec() };
        for (at, removed, text) in splices {
            let at = at.index(bytes.len() + 1);
            bytes.splice(at..(at + removed).min(bytes.len()), text.into_bytes());
        }
        let errors = [import::read_level(&bytes, "FILE").err(), file_system::read_talk(&bytes, &project("tests/fixtures/FILE")).finish().0.err()];
        prop_assert!(errors.iter().flatten().all(|error| error.to_string().contains("FILE")));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_typo_of_one_character_drops_a_row_silently(maze in any_maze(4), with_size: bool) {
        let text = if with_size { Level::new(maze.clone()).write(Format::Text) } else { maze.to_string() };
        for at in 0..text.len() {
            for typo in ["", "x", "#", ".", " ", ",", "\n", "7", "`", "M", "…"] {
                let damaged = format!("{}{typo}{}", &text[..at], &text[at + 1..]);
                if let Ok(loaded) = level::read(damaged.as_bytes(), "") {
                    let read = &loaded.level.maze;
                    // With no size line, two rows that run together read as one row with an open edge.
                    // That gets a warning, so it is not silent.
                    let joined = maze.rows() == 2 && read.rows() == 1 && read.columns() >= maze.columns() * 2 && !loaded.warnings.is_empty();
                    prop_assert!(read.rows() >= maze.rows() || joined, "{damaged}");
                }
            }
        }
    }
}

#[test]
fn a_maze_is_found_in_a_quotation_and_in_a_programs_strings() {
    let each = |change: fn(&str) -> String| SAMPLE.lines().map(change).collect::<Vec<_>>();
    let ways = [
        format!("Here is the one that fails:\n\n{}", each(|line| format!("> {line}\n")).concat()),
        each(|line| format!("> > {line}\n")).concat(),
        each(|line| format!("// {line}\n")).concat(),
        format!("String input = {};", each(|line| format!("\"{line}\\n\"")).join(" +\n    ")),
        format!("char *input = \"{}\";", each(|line| format!("{line}\\r\\n")).concat()),
        format!("let input = \"{}\";", each(|line| format!("{line}\\n\\\n    ")).concat()),
        format!("rows = [{}]", each(|line| format!("'{line}'"))[1..].join(",")),
    ];
    for text in ways {
        assert_eq!(level::read(text.as_bytes(), "maze").map(|read| read.level.maze), Ok(maze(SAMPLE)), "{text}");
    }
    let typo = each(|line| format!("> {}\n", line.replace("O22", "022"))).concat();
    assert_eq!(level::read(typo.as_bytes(), "maze").unwrap_err().line_and_column(), Some((4, 12)));
}

#[test]
fn a_maze_of_one_column_is_told_so() {
    for text in ["###\nBBB\nM11\n###\n", "4 1\n###\nBBB\nM11\n###\n", r#"(maze: ["BBB", "M11"])"#] {
        assert!(import::pasted(text).unwrap_err().contains("only one column"), "{text}");
    }
}

#[test]
fn bytes_that_are_not_utf8_get_a_warning_if_they_reach_a_name() {
    let read = |start: &[u8]| {
        let bytes = [start, b" maze: [\"BBBM11\"])"].concat();
        let loaded = level::read(&bytes, "barn.ron").unwrap();
        (loaded.level.name, loaded.warnings.iter().filter(|warning| warning.message().contains("as UTF-8")).count())
    };
    assert_eq!(read(b"\xEF\xBB\xBF(name: \"\xC3\x89table \xFF\","), ("Étable \u{FFFD}".to_owned(), 1));
    assert_eq!(read(b"(name: \"\xC3\xD4\xB9\xAC\","), ("ÃÔ¹¬".to_owned(), 1));
    assert_eq!(read(b"(name: \"Barn\", /* caf\xE9 */"), ("Barn".to_owned(), 0));
    assert_eq!(read("(name: \"Étable\",".as_bytes()), ("Étable".to_owned(), 0));
}

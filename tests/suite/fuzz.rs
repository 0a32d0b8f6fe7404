//! Each reader on damaged input. None may panic, its errors stay text, and what it accepts is written and read back
//! whole. With `FUZZ_SECONDS=600` each goes on for that long.

use std::{
    collections::HashSet,
    fs,
    panic::{self, RefUnwindSafe},
    sync::Arc,
    time::Instant,
};

use data_encoding::BASE64URL_NOPAD;
use maze_tac_toe::{
    content::{self, boards},
    files,
    generate::{self, Walls},
    job::Slice,
    level::{self, Diagnostic, Format, Plan},
    link,
    stage::{DocumentId, Origin, Stage, Subject, TalkAction},
    stored::{edits, settings},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::support::{SAMPLE_WINS, project};

const CASES: usize = 1_500;
const MOST_KEPT: usize = 3_000;
const LONGEST: usize = 20_000;
const ODD: [&str; 40] = [
    "0",
    "1",
    "-1",
    "100",
    "101",
    "255",
    "65536",
    "4294967296",
    "99999999999999999999",
    "1e39",
    "NaN",
    "inf",
    "0.0",
    "\"",
    "\\",
    "r#\"",
    "/*",
    "//",
    "(",
    ")",
    "[",
    "]",
    "{",
    "}",
    ",",
    "\n",
    "\r",
    "\t",
    "\0",
    "\u{1b}[2J",
    "\\u{1b}",
    "%1b",
    "%",
    "&",
    "é",
    "迷",
    "\u{202e}",
    "\u{feff}",
    "\u{301}",
    "İ",
];

struct Fuzzer {
    dice: ChaCha8Rng,
    /// The seeds, and then each input that has led to something new.
    kept: Vec<Vec<u8>>,
    seeds: usize,
}

impl Fuzzer {
    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound.max(1)
    }

    fn any_kept(&mut self) -> Vec<u8> {
        let among = if self.below(2) == 0 { self.seeds } else { self.kept.len() };
        let index = self.below(among);
        self.kept[index].clone()
    }

    /// A few bytes, a word, a line, or all that is left.
    fn part(&mut self, bytes: &[u8]) -> std::ops::Range<usize> {
        let at = self.below(bytes.len() + 1);
        let between = |is_edge: fn(&u8) -> bool| {
            bytes[..at].iter().rposition(is_edge).map_or(0, |edge| edge + 1)
                ..bytes[at..].iter().position(is_edge).map_or(bytes.len(), |edge| at + edge)
        };
        match self.below(16) {
            0..6 => at..bytes.len().min(at + self.below(4)),
            6..11 => between(|byte| !byte.is_ascii_alphanumeric()),
            11..15 => between(|&byte| byte == b'\n' || byte == b'&'),
            _ => at..bytes.len(),
        }
    }

    fn input(&mut self) -> Vec<u8> {
        let mut bytes = self.any_kept();
        for _ in 0..=self.below(4).saturating_sub(1) {
            let part = self.part(&bytes);
            let new = match self.below(10) {
                0 => Vec::new(),
                1 => vec![self.below(256) as u8],
                2..5 => ODD[self.below(ODD.len())].into(),
                5 => bytes[part.clone()].repeat([2, 3, 40, 300][self.below(4)]),
                _ => {
                    let other = self.any_kept();
                    other[self.part(&other)].to_vec()
                }
            };
            bytes.splice(part, new);
            bytes.truncate(LONGEST);
        }
        bytes
    }
}

fn fuzz(seeds: Vec<Vec<u8>>, read: impl Fn(&[u8]) -> Result<(), Diagnostic> + RefUnwindSafe) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let mut fuzzer = Fuzzer { dice: ChaCha8Rng::seed_from_u64(seconds), seeds: seeds.len(), kept: seeds };
    let (began, mut cases, mut accepted, mut kinds) = (Instant::now(), 0, 0, HashSet::new());
    while cases < CASES || began.elapsed().as_secs() < seconds {
        let input = fuzzer.input();
        let result = panic::catch_unwind(|| {
            read(&input).inspect_err(|error| {
                let said = error.to_string();
                assert!(!said.contains(|letter: char| letter.is_control() && letter != '\n'), "{said:?}");
                assert!(!error.message().is_empty() && said.len() < 5_000, "{said}");
            })
        });
        let result = result.unwrap_or_else(|_| panic!("on \"{}\"", input.escape_ascii()));
        (cases, accepted) = (cases + 1, accepted + usize::from(result.is_ok()));
        // What is outside an error's quotes and numbers tells its kind.
        let kind = |error: &Diagnostic| {
            error.message().split('`').step_by(2).collect::<String>().replace(char::is_numeric, "")
        };
        if result.as_ref().map_or_else(|error| kinds.insert(kind(error)), |()| fuzzer.below(8) == 0) {
            if fuzzer.kept.len() == MOST_KEPT {
                let index = fuzzer.seeds + fuzzer.below(MOST_KEPT - fuzzer.seeds);
                fuzzer.kept.swap_remove(index);
            }
            fuzzer.kept.push(input);
        }
    }
    println!("{cases} cases, {accepted} accepted, {} kinds of error", kinds.len());
    assert!(accepted > cases / 50 && kinds.len() > 1, "the damage is too light or too heavy to try the reader");
}

fn texts<const N: usize>(seeds: [&str; N]) -> Vec<Vec<u8>> {
    seeds.map(Vec::from).into()
}

fn files_in(folder: &str, start: &str) -> Vec<Vec<u8>> {
    let names = crate::support::file_names(&project(folder)).into_iter().filter(|name| name.starts_with(start));
    names.map(|name| fs::read(project(folder).join(name)).unwrap()).filter(|bytes| bytes.len() < LONGEST).collect()
}

/// The window tries one reader after another.
fn hand_to_the_window(bytes: &[u8]) {
    content::opened(bytes, "fuzz", Origin::Untitled(String::new()));
}

#[test]
fn levels() {
    fuzz([files_in("tests/cases/ordinary", ""), files_in("tests/cases/refused", "")].concat(), |bytes| {
        let level = level::read(bytes, "fuzz").inspect_err(|_| hand_to_the_window(bytes))?.level;
        let again = |format| level::read(level.write(format).as_bytes(), "again").unwrap().level;
        assert_eq!((again(Format::Text).maze, again(Format::Ron)), (level.maze.clone(), level.clone()));
        Ok(())
    });
}

#[test]
fn plans() {
    let seeds = texts([
        "#######\n#S..#.#\n#.#...#\n#...#E#\n#######\n",
        "type octile\nheight 4\nwidth 5\nmap\n@@@@@\n@..T@\n@...@\n@@@@@\n",
        "%%%%%%\r\n%P . %\r\n% %% %\r\n%o  G%\r\n%%%%%%\r\n",
        "4 5\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1\n",
        "+--+--+\n|     |\n+  +  +\n|  |  |\n+--+--+\n",
        "█████\n█   █\n█ █ █\n█████",
    ]);
    fuzz(seeds, |bytes| {
        hand_to_the_window(bytes);
        if let Ok(maze) = generate::scatter(&Walls::Plan(Arc::new(Plan::read(bytes, "fuzz")?)), 1) {
            assert_eq!(crate::support::maze(&maze.to_string()), maze);
        }
        Ok(())
    });
}

#[test]
fn board_lists() {
    let drawn = "Board 1:\nM|O|O\n-+-+-\n_|_|_\n-+-+-\n_|M|_\n\nM..  ..O\nO..  ..O\nO..  ..M\n2\n";
    let json = format!("{{\"count\":8,\"boards\":{SAMPLE_WINS:?}}}");
    fuzz(
        texts([&SAMPLE_WINS.join("\n"), drawn, &json, "[['M', 'O', 'O'], [' ', ' ', ' '], [None, None, 'O']]\n"]),
        |bytes| {
            hand_to_the_window(bytes);
            let mut found = boards::read(bytes, "fuzz")?.boards;
            // On a line of its own, the empty board may be taken for a rule between the others.
            found.retain(|board| board.marks() > 0);
            let listed: String = found.iter().map(|board| format!("{board}\n")).collect();
            assert!(found.is_empty() || boards::read(listed.as_bytes(), "again").unwrap().boards == found);
            Ok(())
        },
    );
}

/// A check value that holds, so that the damage gets past it.
fn packed(plain: &[u8]) -> String {
    let cells = miniz_oxide::deflate::compress_to_vec(plain, 1);
    let bytes = [&(cells.len() as u16).to_be_bytes()[..], &crc32fast::hash(&cells).to_be_bytes(), &cells].concat();
    format!("#maze=1.{}", BASE64URL_NOPAD.encode(&bytes))
}

#[test]
fn links() {
    let mut seeds: Vec<_> = include_str!("../fixtures/links-v1.txt").lines().map(Vec::from).collect();
    seeds.extend(texts([
        "#compare=dfs,bfs:overwrite,flood&at=end",
        "#view=route&board=......OOM&at=2",
        "\x02\x03\x02\x01\x03\x00\x14\x04",
    ]));
    fuzz(seeds, |bytes| {
        let is_cells = bytes.first().is_some_and(u8::is_ascii_control);
        let text = if is_cells { packed(bytes) } else { String::from_utf8_lossy(bytes).into_owned() };
        content::pasted(&text);
        let scene = link::read(&text)?.scene;
        let again = link::read(&link::write(&scene, None)).unwrap().scene;
        if let (Subject::Level(level, _), Subject::Level(other, _)) = (&scene.subject, &again.subject) {
            assert!(level.maze == other.maze && (level.name == other.name || !link::is_whole(level)));
            Stage::showing(scene).figures().tally();
        }
        Ok(())
    });
}

#[test]
fn talks() {
    /// A beat may ask for a long recording, which is not the reader's work.
    const MOST_SLICES: usize = 60;
    let built_in = include_str!("../../assets/talks/maze-tac-toe.ron").replace("stampede", "crossroads");
    let beats = built_in.split("\n        (\n").skip(1).filter_map(|beat| Some(beat.split_once("\n        ),")?.0));
    let mut seeds: Vec<_> = beats.map(|beat| format!("(version: 2, beats: [(\n{beat}\n)])").into_bytes()).collect();
    assert!(seeds.len() > 20);
    seeds.extend([files_in("tests/fixtures", "talk-v1.ron"), files_in("tests/fixtures", "talk-v2")].concat());
    fuzz(seeds, |bytes| {
        let mut job = files::read_talk(bytes, &project("tests/fixtures/fuzz.ron"));
        let finished = |_| if let Slice::Finished((talk, _)) = job.work() { Some(talk) } else { None };
        if let Some(talk) = (0..MOST_SLICES).find_map(finished).transpose()? {
            let (beats, mut stage) = (talk.beats.len(), Stage::giving(Arc::new(talk), 0));
            for _ in 0..beats.min(MOST_SLICES) {
                stage.apply(TalkAction::Finish);
                stage.apply(TalkAction::Next);
            }
        }
        Ok(())
    });
}

#[test]
fn recovered_edits() {
    fuzz(files_in("tests/fixtures", "edits-"), |bytes| {
        let document = edits::read(bytes, "fuzz", DocumentId::FIRST)?;
        let again = edits::read(edits::write(&document).as_bytes(), "again", DocumentId::FIRST).unwrap();
        assert_eq!(
            (again.level(), again.base(), again.origin()),
            (document.level(), document.base(), document.origin())
        );
        Ok(())
    });
}

#[test]
fn stored_settings() {
    fuzz(files_in("tests/fixtures", "settings-"), |bytes| {
        let written = settings::write(&settings::read(bytes, "fuzz")?);
        assert_eq!(settings::write(&settings::read(written.as_bytes(), "again").unwrap()), written);
        Ok(())
    });
}

//! Fuzz tests of each parser. On damaged input none may panic, its errors must be plain text, and what it accepts
//! must survive being written and read back. With `FUZZ_SECONDS=600` each test goes on for that many seconds.

use std::{
    collections::HashSet,
    fs,
    panic::{self, RefUnwindSafe},
    sync::Arc,
    time::Instant,
};

use data_encoding::BASE64URL_NOPAD;
use maze_tac_toe::{
    file_system,
    generate::{self, Walls},
    import::{self, boards},
    job::Slice,
    level::{self, Diagnostic, Format, Plan},
    link,
    save_format::{edits, settings},
    stage::{DocumentId, Origin, Stage, Subject, TalkAction},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use crate::support::{SAMPLE_WINS, project};

/// The minimum number of inputs that each test tries.
const MIN_CASES: usize = 1_500;
/// The maximum number of inputs that the fuzzer keeps to make new ones from.
const MAX_CORPUS: usize = 3_000;
const MAX_INPUT_BYTES: usize = 20_000;
/// Texts that often break a parser, which the fuzzer splices into its inputs.
const AWKWARD_TOKENS: [&str; 40] = [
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

/// Makes damaged inputs by randomly changing earlier ones.
struct Fuzzer {
    rng: ChaCha8Rng,
    /// The inputs to make new ones from: the seeds, and then those that gave a new kind of error or were among the
    /// randomly chosen accepted ones.
    corpus: Vec<Vec<u8>>,
    seed_count: usize,
}

impl Fuzzer {
    fn random_below(&mut self, bound: usize) -> usize {
        self.rng.next_u32() as usize % bound.max(1)
    }

    /// Returns a random input from the corpus. At least half of the time it is one of the seeds.
    fn random_entry(&mut self) -> Vec<u8> {
        let among = if self.random_below(2) == 0 { self.seed_count } else { self.corpus.len() };
        let index = self.random_below(among);
        self.corpus[index].clone()
    }

    /// Returns a random range of `bytes`: a few bytes, a word, a line or a field of a link, or all up to the end.
    fn random_range(&mut self, bytes: &[u8]) -> std::ops::Range<usize> {
        let at = self.random_below(bytes.len() + 1);
        let span_between = |is_edge: fn(&u8) -> bool| {
            bytes[..at].iter().rposition(is_edge).map_or(0, |edge| edge + 1)
                ..bytes[at..].iter().position(is_edge).map_or(bytes.len(), |edge| at + edge)
        };
        match self.random_below(16) {
            0..6 => at..bytes.len().min(at + self.random_below(4)),
            6..11 => span_between(|byte| !byte.is_ascii_alphanumeric()),
            11..15 => span_between(|&byte| byte == b'\n' || byte == b'&'),
            _ => at..bytes.len(),
        }
    }

    /// Returns an input from the corpus with one to three of its ranges deleted, replaced or repeated.
    fn damaged_input(&mut self) -> Vec<u8> {
        let mut bytes = self.random_entry();
        for _ in 0..=self.random_below(4).saturating_sub(1) {
            let part = self.random_range(&bytes);
            let new = match self.random_below(10) {
                0 => Vec::new(),
                1 => vec![self.random_below(256) as u8],
                2..5 => AWKWARD_TOKENS[self.random_below(AWKWARD_TOKENS.len())].into(),
                5 => bytes[part.clone()].repeat([2, 3, 40, 300][self.random_below(4)]),
                _ => {
                    let other = self.random_entry();
                    other[self.random_range(&other)].to_vec()
                }
            };
            bytes.splice(part, new);
            bytes.truncate(MAX_INPUT_BYTES);
        }
        bytes
    }
}

/// Feeds damaged copies of `seeds` to `read`, and checks that it never panics and gives only short, plain errors.
fn fuzz(seeds: Vec<Vec<u8>>, read: impl Fn(&[u8]) -> Result<(), Diagnostic> + RefUnwindSafe) {
    fuzz_slow_reader(seeds, |bytes| Some(read(bytes)));
}

/// Does the same as [`fuzz`], for a `read` that returns `None` when it gives up on an input that takes too long.
/// Such an input counts as neither accepted nor refused, and the test fails if there are many.
fn fuzz_slow_reader(seeds: Vec<Vec<u8>>, read: impl Fn(&[u8]) -> Option<Result<(), Diagnostic>> + RefUnwindSafe) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |seconds| seconds.parse().unwrap());
    let mut fuzzer = Fuzzer { rng: ChaCha8Rng::seed_from_u64(seconds), seed_count: seeds.len(), corpus: seeds };
    let (began, mut error_kinds) = (Instant::now(), HashSet::new());
    let (mut cases, mut accepted, mut unfinished) = (0, 0, 0);
    while cases < MIN_CASES || began.elapsed().as_secs() < seconds {
        let input = fuzzer.damaged_input();
        let result = panic::catch_unwind(|| Some(read(&input)?.inspect_err(assert_is_plain_text)));
        cases += 1;
        let is_worth_keeping = match result.unwrap_or_else(|_| panic!("on \"{}\"", input.escape_ascii())) {
            Some(Ok(())) => {
                accepted += 1;
                fuzzer.random_below(8) == 0
            }
            Some(Err(error)) => error_kinds.insert(error_kind(&error)),
            None => {
                unfinished += 1;
                false
            }
        };
        if is_worth_keeping {
            if fuzzer.corpus.len() == MAX_CORPUS {
                let index = fuzzer.seed_count + fuzzer.random_below(MAX_CORPUS - fuzzer.seed_count);
                fuzzer.corpus.swap_remove(index);
            }
            fuzzer.corpus.push(input);
        }
    }
    println!("{cases} cases, {accepted} accepted, {unfinished} unfinished, {} kinds of error", error_kinds.len());
    assert!(accepted > cases / 50 && error_kinds.len() > 1, "the damage is too light or too heavy to try the reader");
    assert!(unfinished <= accepted / 10, "the reader gave up on too many inputs to have been tried");
}

fn assert_is_plain_text(error: &Diagnostic) {
    let text = error.to_string();
    assert!(!text.contains(|letter: char| letter.is_control() && letter != '\n'), "{text:?}");
    assert!(!error.message().is_empty() && text.len() < 5_000, "{text}");
}

/// Returns an error's message without its quotations and numbers, so that errors of one kind compare equal.
fn error_kind(error: &Diagnostic) -> String {
    error.message().split('`').step_by(2).collect::<String>().replace(char::is_numeric, "")
}

fn texts<const N: usize>(seeds: [&str; N]) -> Vec<Vec<u8>> {
    seeds.map(Vec::from).into()
}

/// Returns the contents of the small files in `folder` whose names start with `prefix`.
fn files_in(folder: &str, prefix: &str) -> Vec<Vec<u8>> {
    let names = crate::support::file_names(&project(folder)).into_iter().filter(|name| name.starts_with(prefix));
    names
        .map(|name| fs::read(project(folder).join(name)).unwrap())
        .filter(|bytes| bytes.len() < MAX_INPUT_BYTES)
        .collect()
}

/// Opens `bytes` as the window opens a file, which tries one parser after another. Only a panic fails the test.
fn open_as_the_window_does(bytes: &[u8]) {
    let _ = import::opened(bytes, "fuzz", Origin::Untitled(String::new()), &|_| None);
}

#[test]
fn levels() {
    fuzz([files_in("tests/cases/ordinary", ""), files_in("tests/cases/refused", "")].concat(), |bytes| {
        let level = level::read(bytes, "fuzz").inspect_err(|_| open_as_the_window_does(bytes))?.level;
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
        open_as_the_window_does(bytes);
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
            open_as_the_window_does(bytes);
            let mut found = boards::read(bytes, "fuzz")?.boards;
            // An empty board on a line of its own may be read as a dividing line, so it would not be read back.
            found.retain(|board| board.marks() > 0);
            let listed: String = found.iter().map(|board| format!("{board}\n")).collect();
            assert!(found.is_empty() || boards::read(listed.as_bytes(), "again").unwrap().boards == found);
            Ok(())
        },
    );
}

/// Returns a link that packs `plain` as its maze's cells with a correct checksum, so that damage to the cells reaches
/// the code behind that check.
fn link_with_cells(plain: &[u8]) -> String {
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
        let text = if is_cells { link_with_cells(bytes) } else { String::from_utf8_lossy(bytes).into_owned() };
        let _ = import::pasted(&text);
        let scene = link::read(&text)?.scene;
        let again = link::read(&link::write(&scene, None)).unwrap().scene;
        if let (Subject::Level(level, _), Subject::Level(other, _)) = (&scene.subject, &again.subject) {
            assert!(level.maze == other.maze && (level.name == other.name || !link::is_whole(&scene.subject)));
            Stage::showing(scene).results().tally();
        }
        Ok(())
    });
}

#[test]
fn talks() {
    /// The maximum number of calls to `Job::work` for compiling one talk. A damaged talk can ask for a very long
    /// search.
    const MAX_SLICES: usize = 60;
    let built_in = include_str!("../../assets/talks/maze-tac-toe.ron").replace("stampede", "crossroads");
    let beats = built_in.split("\n        (\n").skip(1).filter_map(|beat| Some(beat.split_once("\n        ),")?.0));
    let mut seeds: Vec<_> = beats.map(|beat| format!("(version: 2, beats: [(\n{beat}\n)])").into_bytes()).collect();
    assert!(seeds.len() > 20);
    seeds.extend([files_in("tests/fixtures", "talk-v1.ron"), files_in("tests/fixtures", "talk-v2")].concat());
    let compile = |bytes: &[u8]| {
        let mut job = file_system::read_talk(bytes, &project("tests/fixtures/fuzz.ron"));
        (0..MAX_SLICES).find_map(|_| if let Slice::Finished((talk, _)) = job.work() { Some(talk) } else { None })
    };
    for seed in &seeds {
        assert!(compile(seed).is_some(), "an undamaged talk did not finish compiling: {}", seed.escape_ascii());
    }
    fuzz_slow_reader(seeds, |bytes| {
        Some(compile(bytes)?.map(|talk| {
            let (beats, mut stage) = (talk.beats.len(), Stage::giving(Arc::new(talk), 0));
            for _ in 0..beats {
                stage.apply(TalkAction::Finish);
                stage.apply(TalkAction::Next);
            }
        }))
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

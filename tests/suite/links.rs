//! Tests shareable links: what they carry, how short they are, and which ones are refused.

use std::{fs, sync::Arc};

use maze_tac_toe::{
    level::{self, Level},
    link,
    puzzle::{Maze, Move, Rules, Tile},
    solver::{Algorithm, Position},
    stage::{Mode, Origin, Scene, Search, SiteAddress, Subject, Target, Theme, View},
};
use proptest::prelude::*;

use crate::support::{SAMPLE, any_maze, any_tile, file_names, maze, project, seeded};

fn scene_of(level: Level) -> Scene {
    Scene::of(Subject::Level(Arc::new(level), Origin::Untitled("Shared maze".into())))
}

/// Returns the link to an unnamed level with `maze`. The link has no site address, so it begins with `#`.
fn link_to(maze: &Maze) -> String {
    link::write(&scene_of(Level::new(maze.clone())), None)
}

/// Returns the level that the link `text` holds. Panics if the link is invalid or is to a talk.
fn level_in(text: &str) -> Level {
    match link::read(text).unwrap().scene.subject {
        Subject::Level(level, _) => Level::clone(&level),
        _ => panic!("{text} is not to a level"),
    }
}

/// Returns the message with which the link `text` is refused. Panics if the link is valid.
fn error_of(text: &str) -> String {
    link::read(text).unwrap_err().message().to_owned()
}

#[test]
fn every_test_level_round_trips_through_its_link() {
    let mut mazes = 0;
    for folder in ["large", "mazes", "ordinary"].map(|group| project("tests/cases").join(group)) {
        for name in file_names(&folder) {
            let level = level::read(&fs::read(folder.join(&name)).unwrap(), &name).unwrap().level;
            let mut back = level_in(&link::write(&scene_of(level.clone()), None));
            back.expected = level.expected;
            assert_eq!(back, level, "{name}");
            mazes += 1;
        }
    }
    assert!(mazes > 40, "only {mazes} mazes");
}

#[test]
fn version_1_opens_whole() {
    let links: Vec<_> = include_str!("../fixtures/links-v1.txt").lines().collect();
    let [built_in, barn, every_tile, talk] = links[..] else { panic!("{links:?}") };

    let stampede = Subject::Level(Arc::new(level::built_in("stampede").unwrap()), Origin::BuiltIn("stampede".into()));
    let watched = Scene {
        searches: vec![Search { algorithm: Algorithm::Bfs, rules: Rules::NoStop }],
        view: View::Layers,
        at: Some(Target::Position(Position::new(5000))),
        theme: Some(Theme::Light),
        ..Scene::of(stampede)
    };
    let mut level = Level::new(maze(SAMPLE));
    (level.name, level.description) = ("Barn & 迷路 #1".into(), "100% a+b.".into());
    let played = Scene { mode: Mode::Play, hides_answer: true, ..scene_of(level) };
    let tiles = maze("###...BBBM11O11M12O12\nM13O13M21O21M22O22M23\nO23M31O31M32O32M33O33");

    for (text, scene) in [
        (built_in, watched),
        (barn, played),
        (every_tile, scene_of(Level::new(tiles))),
        (talk, Scene::of(Subject::Talk(8))),
    ] {
        assert_eq!(link::read(text).unwrap(), link::Linked { scene, warnings: Vec::new() });
    }
    let page: SiteAddress = "https://example.org/maze/".parse().unwrap();
    for text in [built_in, talk] {
        assert_eq!(link::write(&link::read(text).unwrap().scene, Some(&page)), text);
    }
}

#[test]
fn a_link_that_is_cut_anywhere_in_its_maze_says_so() {
    let whole = link_to(&maze(SAMPLE));
    for end in "#maze=".len()..whole.len() {
        assert!(error_of(&whole[..end]).contains("cut short"), "{}: {}", &whole[..end], error_of(&whole[..end]));
    }
}

#[test]
fn no_change_of_one_character_is_misread() {
    let whole = link_to(&maze(SAMPLE));
    for at in "#maze=1.".len()..whole.len() {
        for letter in ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['-', '_', ' ', '!', 'é']) {
            let changed = format!("{}{letter}{}", &whole[..at], &whole[at + 1..]);
            assert_eq!(link::read(&changed).is_ok(), changed == whole, "{changed}");
        }
    }
}

#[test]
fn what_is_refused_names_the_cause() {
    let whole = link_to(&maze(SAMPLE));
    let cases = [
        (format!("{whole}AAAA"), "does not match its check value"),
        (format!("{whole})A"), "a stray `)`"),
        (whole.replace("=1.", "=2."), "version 2, and needs a newer"),
        (whole.replace("=1.", "="), "does not begin with a version"),
        (format!("{whole}&name=%E8%BF"), "a letter of its `name` is cut"),
        (format!("{whole}&name={}", "a".repeat(link::MAX_BYTES)), "longer than the limit of 64 KiB"),
        (format!("{whole}&level=sample"), "both `level` and `maze`"),
        // This link holds 101×101 cells of floor, which compress to very little.
        ("#maze=1.AB2p-DE67cExDQAAAAKgGdb-FazhAbQBAAAAAAAAAAAAfgw".into(), "larger than the limit of 100×100"),
        ("#level=../levels/sample.txt".into(), "no built-in level `../levels/sample.txt`"),
        ("#level=sample&level=prairie".into(), "`level` twice"),
        ("#view=%1B[2J".into(), "`view` cannot be `\\u{1b}[2J`"),
        ("#at=0".into(), "`at` cannot be `0`"),
        ("#talk&beat=0".into(), "`beat` cannot be `0`"),
        ("#algorithm=flood&mistake=no-stop".into(), "cannot make this link's mistake"),
        ("https://example.org/barn.txt".into(), "nothing is ever fetched"),
    ];
    for (text, cause) in cases {
        assert!(link::is_link(&text) && error_of(&text).contains(cause), "{cause}: {}", error_of(&text));
    }
}

#[test]
fn unknown_keys_are_passed_over_with_a_warning() {
    let linked = link::read("example.org/#from=mail&level=blocked&beat=2").unwrap();
    assert!(matches!(linked.scene.subject, Subject::Level(_, Origin::BuiltIn(name)) if name == "blocked"));
    assert_eq!(linked.warnings[0].message(), "the link's `beat` and `from` mean nothing here, and are passed over");
}

#[test]
fn mazes_and_names_are_not_taken_for_links() {
    for text in [SAMPLE, "###BBBM11###", "talk", "maze", "a=b.txt", "# the level\nBBB..."] {
        assert!(!link::is_link(text), "{text}");
    }
}

#[test]
fn a_challenge_leaves_out_the_description() {
    let mut level = Level::new(maze(SAMPLE));
    level.description = "There are 8".into();
    assert_eq!(level_in(&link::write(&Scene { hides_answer: true, ..scene_of(level) }, None)).description, "");
}

#[test]
fn a_site_address_must_be_a_url() {
    assert_eq!(" HTTPS://example.org/a?b#level=x ".parse::<SiteAddress>().unwrap().as_str(), "HTTPS://example.org/a?b");
    for text in ["", "example.org", "javascript:alert(1)", "https://", "https://a b", "https://a\x1b[2J"] {
        assert!(text.parse::<SiteAddress>().is_err(), "{text}");
    }
    let is_local = |text: &str| text.parse::<SiteAddress>().unwrap().is_local();
    assert!(is_local("file:///maze.html") && is_local("http://localhost:8000/"));
    assert!(!is_local("http://localhost.example.org/") && !is_local("http://192.0.2.7:8000/"));
}

/// Returns a strategy for a maze of `side` by `side` tiles from `tile`, with the start in the top left corner.
fn square_maze(side: usize, tile: impl Strategy<Value = Tile>) -> impl Strategy<Value = Maze> {
    prop::collection::vec(prop::collection::vec(tile, side), side).prop_map(|mut rows| {
        rows[0][0] = Tile::Start;
        Maze::new(&rows).unwrap()
    })
}

/// Returns a strategy that picks a wall, floor or any one move tile with equal chance, which gives the mazes that
/// compress worst.
fn uniform_tile() -> impl Strategy<Value = Tile> {
    prop::sample::select(Move::all().map(Tile::Move).chain([Tile::Wall, Tile::Floor]).collect::<Vec<_>>())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_level_round_trips_through_its_link(maze in any_maze(9), name: String, description in "(&|=|#|%|\\+|\n| |\\PC){0,12}") {
        let mut level = Level::new(maze);
        (level.name, level.description) = (name, description);
        let text = link::write(&scene_of(level.clone()), None);
        prop_assert!(text.chars().all(|letter| letter.is_ascii_alphanumeric() || "#=&%.-_".contains(letter)));
        prop_assert_eq!(level_in(&text), level);
    }

    #[test]
    fn a_contest_maze_takes_at_most_600_characters(maze in prop_oneof![square_maze(25, uniform_tile()), square_maze(25, any_tile())]) {
        let longest = Scene {
            searches: vec![Search { algorithm: Algorithm::Bfs, rules: Rules::CellsOnly }],
            view: View::Layers,
            mode: Mode::Play,
            at: Some(Target::Position(Position::new(12_000_000))),
            theme: Some(Theme::Light),
            hides_answer: true,
            ..scene_of(Level::new(maze))
        };
        prop_assert!(link::write(&longest, None).len() <= 600);
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "(#|&|=|%|maze=1\\.|talk|beat|at|AAAA|\\PC){0,24}") {
        if let Err(error) = link::read(&text) {
            prop_assert!(!error.to_string().contains('\x1b'));
        }
    }
}

proptest! {
    #![proptest_config(seeded(2))]

    #[test]
    fn the_largest_level_makes_a_link_that_opens(maze in square_maze(100, uniform_tile())) {
        let mut level = Level::new(maze);
        (level.name, level.description) = ("迷".repeat(100_000), "&".repeat(100_000));
        prop_assert!(!link::is_whole(&scene_of(level.clone()).subject));
        prop_assert_eq!(level_in(&link::write(&scene_of(level.clone()), None)).maze, level.maze);
    }
}

#[test]
fn an_address_is_judged_as_a_browser_would_read_it() {
    let is_local = |address: &str| address.parse::<SiteAddress>().unwrap().is_local();
    for address in
        ["http://LOCALHOST:8000/", "http://me@localhost", "http://127.0.0.2/", "http://[::1]:80", "file:///a.html"]
    {
        assert!(is_local(address), "{address}");
    }
    for address in ["https://localhost.example.org/", "http://localhost:1@example.org/", "https://bücher.example/a|b"]
    {
        assert!(!is_local(address), "{address}");
    }
    assert_eq!("https://Example.org#level=sample".parse::<SiteAddress>().unwrap().as_str(), "https://Example.org");
    let mistyped = "http://example.org:80000/";
    assert!(mistyped.parse::<SiteAddress>().unwrap_err().contains("invalid port"));
    assert_eq!(
        ron::from_str::<SiteAddress>(&format!("\"{mistyped}\"")).unwrap().as_str(),
        mistyped,
        "a stored one still opens"
    );
}

#[test]
fn a_link_is_the_same_after_a_chat_or_a_mail_has_handled_it() {
    let (site, fragment) = ("https://example.org/maze/", "#level=blocked&hide-answer");
    let ways = [
        format!("{site}{fragment}."),
        format!("{site}{fragment})"),
        format!("{site}{fragment}”,"),
        format!("<{site}{fragment}>"),
        format!("{site}#level%3Dblocked%26hide-answer"),
        format!("{site}%23level%3Dblocked%26hide-answer"),
        format!("{site}#level=blocked&amp;Hide-Answer"),
    ];
    for text in ways {
        assert!(link::is_link(&text), "{text}");
        assert_eq!(link::read(&text), link::read(fragment), "{text}");
    }
    assert!(link::read("#level=blocked&hide-ans").unwrap_err().message().contains("cut short"));
    let board = |text: &str| link::read(text).unwrap().scene.board.unwrap().to_string();
    assert_eq!(
        [board("#board=MOO......"), board("#board=MOO......)."), board("#board=MOO.....%2E.")],
        ["MOO......"; 3]
    );
    assert_eq!(level_in(&format!("{}&name=Moo!", link_to(&maze(SAMPLE)))).name, "Moo!");
}

#[test]
fn an_address_loses_its_trackers_and_knows_whether_a_phone_can_open_it() {
    let address = |text: &str| text.parse::<SiteAddress>().unwrap();
    assert_eq!(address("https://a.org/m/?fbclid=1&utm_source=x#level=1").as_str(), "https://a.org/m/");
    assert_eq!(address("https://a.org/?page=maze&gclid=1").as_str(), "https://a.org/?page=maze");
    assert_eq!(SiteAddress::of_page("https://a.org/m/?si=1#talk"), Some(address("https://a.org/m/")));
    let hosts = ["localhost", "maze.localhost", "0.0.0.0", "[::]", "127.0.0.1", "192.168.1.2", "a.org"];
    assert_eq!(
        hosts.map(|host| address(&format!("http://{host}:8000/")).is_local()),
        [true, true, true, true, true, false, false]
    );
    let printed = crate::support::run(&["link", "sample", "--qr", "--base", "http://0.0.0.0:8000/"]);
    assert!(printed.status == 0 && printed.err.contains("no phone can open"), "{}", printed.err);
}

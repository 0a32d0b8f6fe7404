//! Tests sets: their files, links and pages, their limits, and the commands that take them.

use std::{fs, sync::Arc};

use data_encoding::BASE64URL_NOPAD;
use maze_tac_toe::{
    file_system,
    level::{self, Format, Level},
    link,
    save_format::page,
    set,
    stage::{LevelSet, Scene, Stage, Subject},
};
use proptest::prelude::*;

use crate::support::{SAMPLE, any_maze, maze, project, run, run_in, seeded};

const EMPTY_PAGE: &str = "<html data-single-file=\"talks\"><body></body></html>";

fn read(text: &str) -> Result<Arc<LevelSet>, String> {
    set::read(text.as_bytes(), "set.ron", &|_| None).map(|loaded| loaded.set).map_err(|error| error.to_string())
}

fn fixture() -> Arc<LevelSet> {
    let path = project("tests/fixtures/set-v1/week.ron");
    file_system::read_set(&fs::read(&path).unwrap(), &path).unwrap().set
}

fn scene_of(set: &Arc<LevelSet>, hides_answer: bool) -> Scene {
    Scene { hides_answer, ..Scene::of(Subject::Set(set.clone(), None)) }
}

fn set_in(scene: Scene) -> Arc<LevelSet> {
    let Subject::Set(set, _) = scene.subject else { panic!("it is not a set") };
    set
}

/// Returns the link whose set unpacks to `plain`, with a true check value.
fn link_of(plain: &[u8]) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec(plain, 6);
    let header = [(packed.len() as u32).to_be_bytes(), crc32fast::hash(&packed).to_be_bytes()].concat();
    format!("#set=1.{}", BASE64URL_NOPAD.encode(&[header, packed].concat()))
}

fn any_set() -> impl Strategy<Value = Arc<LevelSet>> {
    let text = || prop_oneof!["\\PC{0,12}", "[\"\\\\<>/&#\n\t ]{0,6}", Just("</script><b>".to_owned())];
    let own = (any_maze(9), text(), text()).prop_map(|(maze, name, description)| {
        let mut level = Level::new(maze);
        (level.name, level.description) = (name, description);
        Arc::new(level)
    });
    let level = prop_oneof![4 => own, 1 => prop::sample::select(LevelSet::built_in().levels()[..8].to_vec())];
    (text(), prop::collection::vec(level, 1..12)).prop_map(|(title, levels)| Arc::new(LevelSet::new(title, levels)))
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_set_comes_back_from_its_file_its_link_and_its_page(set in any_set()) {
        prop_assert_eq!(&read(&set::write(&set, false).unwrap()).unwrap(), &set);
        let scene = scene_of(&set, false);
        prop_assert_eq!(&link::read(&link::write(&scene, None)).unwrap().scene, &scene);
        let page = page::with_scene(&page::with_scene(EMPTY_PAGE, &Scene::opening()).unwrap(), &scene).unwrap();
        let [_, inside] = page.split("id=\"link\">").collect::<Vec<_>>()[..] else { panic!("{page}") };
        prop_assert_eq!(link::read_from_page(inside.split('<').next().unwrap()).unwrap().scene, scene);
    }

    #[test]
    fn a_cut_or_altered_link_is_refused_with_the_cause(set in any_set(), place: prop::sample::Index, letter in "[A-Za-z0-9_-]") {
        let text = link::write(&scene_of(&set, false), None);
        let at = "#set=1.".len() + place.index(text.len() - "#set=1.".len());
        prop_assert!(link::read(&text[..at]).is_err());
        if at > "#set=1.".len() {
            prop_assert!(link::read(&text[..at]).unwrap_err().message().contains("cut short"));
        }
        let altered = [&text[..at], &letter, &text[at + 1..]].concat();
        if altered != text {
            let error = link::read(&altered).unwrap_err();
            prop_assert!(error.message().contains("damaged") || error.message().contains("cut short"));
        }
    }
}

#[test]
fn version_1_opens_whole_as_a_file_and_as_a_link() {
    let set = fixture();
    let titles: Vec<_> = (0..4).map(|index| set.level_title(index)).collect();
    assert_eq!(
        (set.title(), titles),
        ("Week 3", ["First steps", "barn.txt", "A win in the way", "Two lines"].map(String::from).into())
    );
    assert_eq!((&set.levels()[1].maze, set.levels()[3].expected), (&maze(SAMPLE), Some(1)));
    let linked =
        set_in(link::read(&fs::read_to_string(project("tests/fixtures/set-link-v1.txt")).unwrap()).unwrap().scene);
    assert_eq!(set::write(&linked, true), set::write(&set, true));
}

#[test]
fn a_challenge_stays_one_when_the_end_of_its_link_is_lost() {
    let text = link::write(&scene_of(&fixture(), true), None);
    let scene = link::read(text.strip_suffix("&hide-answer").unwrap()).unwrap().scene;
    assert!(scene.hides_answer && set_in(scene).levels()[3].description.is_empty());
}

#[test]
fn ten_small_levels_fit_in_a_qr_code() {
    let level = |seed| {
        let mut level = Level::new(maze_tac_toe::generate::labyrinth(9, seed).unwrap());
        level.name = format!("The barn, puzzle {seed}");
        Arc::new(level)
    };
    let set = Arc::new(LevelSet::new("Week 3".into(), (0..10).map(level).collect()));
    let text = link::write(&scene_of(&set, true), Some(&"https://example.org/maze/".parse().unwrap()));
    assert!(link::Qr::of(&text).is_some(), "{} characters", text.len());
}

#[test]
fn a_bad_level_is_named_with_its_place() {
    let cases = [
        (
            "(levels: [\n\"sample\",\n(maze: [\"BBB022\"])])",
            ["level 2 of the set: `022` is not a cell", "set.ron:3:13"],
        ),
        ("(levels: [\"sample\",\n(nam: \"a\", maze: [])])", ["level 2 of the set", "set.ron:2:2"]),
        ("(levels: [\"smaple\"])", ["level 1 of the set: `smaple` is neither", "set.ron:1:11"]),
        ("(levels: [\"sample\" \"blocked\"])", ["level 1 of the set", "`,` may be missing"]),
        ("(levels: [\"#maze=1.AAAA\"])", ["level 1 of the set", "cut short"]),
        ("(levels: [\"#set=built-in\"])", ["level 1 of the set", "not to one level"]),
        ("(version: 2, levels: [7])", ["version 2", "newer"]),
        ("(levels: [], title: \"a\")", ["at least one level", "set.ron:1:10"]),
        ("(levels: [\"sample\",], colour: 1)", ["colour", "set.ron:1:23"]),
    ];
    for (text, phrases) in cases {
        let error = read(text).unwrap_err();
        assert!(phrases.iter().all(|phrase| error.contains(phrase)), "{error}");
    }
}

#[test]
fn anything_past_the_limits_is_refused() {
    let of = |count| format!("(levels: [{}])", "\"sample\", ".repeat(count));
    assert_eq!(read(&of(100)).unwrap().levels().len(), 100);
    assert!(read(&of(101)).unwrap_err().contains("101 levels, over a set's limit of 100"));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("set.ron"), of(1) + &" ".repeat(8 << 20)).unwrap();
    assert!(run_in(folder.path(), &["solve", "set.ron"]).err.contains("limit of 8 MiB"));

    let linked = |count| link::read(&link_of(&[&[0, 0, 0][..], &b"\0\0\x06sample".repeat(count)].concat()));
    assert_eq!(set_in(linked(100).unwrap().scene).levels().len(), 100);
    for refused in [linked(101), link::read(&link_of(&vec![0; 20 << 20]))] {
        assert!(refused.unwrap_err().message().contains("larger than the limit"));
    }
}

#[test]
fn the_largest_set_opens_without_recording_and_is_too_long_for_a_link() {
    let level = |seed| Arc::new(Level::new(maze_tac_toe::generate::labyrinth(100, seed).unwrap()));
    let set = Arc::new(LevelSet::new(String::new(), (0..100).map(level).collect()));
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("set.ron"), set::write(&set, false).unwrap()).unwrap();
    let stage = Stage::showing(file_system::scene_named(&folder.path().join("set.ron")).unwrap().scene);
    assert_eq!(stage.open_set().unwrap().set, set);
    let recording: Vec<_> = stage.lanes_to_record().map(|lane| lane.solution().maze()).collect();
    assert_eq!(recording, [&set.levels()[0].maze]);
    let done = run_in(folder.path(), &["link", "set.ron"]);
    assert!(done.status == 1 && done.out.is_empty() && done.err.contains("as a file"), "{}", done.err);
}

#[test]
#[cfg(unix)]
fn a_sets_paths_reach_only_its_own_folder() {
    let folder = tempfile::tempdir().unwrap();
    let (outside, inside) = (folder.path().join("secret.txt"), folder.path().join("week"));
    fs::create_dir_all(inside.join("below")).unwrap();
    [&outside, &inside.join("below/barn.txt")].iter().for_each(|path| fs::write(path, SAMPLE).unwrap());
    std::os::unix::fs::symlink(&outside, inside.join("link.txt")).unwrap();
    let solve = |entry: &str| {
        fs::write(inside.join("set.ron"), format!("(levels: [{entry:?}])")).unwrap();
        run_in(&inside, &["solve", "set.ron"])
    };
    assert_eq!([solve("below/barn.txt").out, solve(".\\below\\barn.txt").out], ["8\n"; 2]);
    for entry in ["../secret.txt", "below/../../secret.txt", "..\\secret.txt", outside.to_str().unwrap(), "link.txt"] {
        assert!(solve(entry).err.contains("outside the set's folder"), "{entry}");
    }
    assert!(solve("set.ron").err.contains("a set holds only levels"));
}

#[test]
fn the_commands_take_a_set_a_folder_and_a_sets_link() {
    let folder = tempfile::tempdir().unwrap();
    let (root, week) = (folder.path(), folder.path().join("week"));
    fs::create_dir(&week).unwrap();
    for (file, name) in [("2.ron", "blocked"), ("10.txt", "sample"), ("1.ron", "first-steps")] {
        let format = if file.ends_with("ron") { Format::Ron } else { Format::Text };
        fs::write(week.join(file), level::built_in(name).unwrap().write(format)).unwrap();
    }
    assert_eq!(run_in(root, &["convert", "week", "week/set.ron"]).status, 0);
    let linked = run_in(root, &["link", "week", "--mode", "play", "--hide-answer"]);
    assert!(linked.out.starts_with("#set=1.") && linked.out.ends_with("&mode=play&hide-answer\n"), "{}", linked.out);
    assert!(linked.err.contains("set.ron: this is a talk or a set, so it is left out"), "{}", linked.err);
    for set in ["week/set.ron", linked.out.trim()] {
        assert_eq!(run_in(root, &["solve", set]).out, "2\n1\n8\n");
        let checked = run_in(root, &["check", set]);
        assert!(checked.status == 0 && checked.out.contains("3. 10.txt: 8 winning boards"), "{}", checked.out);
    }
    assert!(run_in(root, &["convert", "week", "set.txt"]).err.contains("must end in .ron"));

    let text = fs::read_to_string(week.join("set.ron")).unwrap();
    fs::write(week.join("set.ron"), text.replace("expected: 1,", "expected: 5,")).unwrap();
    assert!(run_in(root, &["check", "week/set.ron"]).err.contains("level 2 of the set: the count is 1"));
    fs::write(week.join("3.txt"), SAMPLE.replace("O22", "022")).unwrap();
    let error = run_in(root, &["link", "week"]).err;
    assert!(error.contains("level 3 of the set") && error.contains("3.txt:4:10"), "{error}");
}

#[test]
fn the_built_in_set_has_every_built_in_level() {
    let set = LevelSet::built_in();
    assert_eq!(set.levels().len(), level::built_in_names().count());
    assert!(level::built_in_names().all(|name| set.position(&level::built_in(name).unwrap()).is_some()));
    assert_eq!(run(&["link", "built-in"]).out, "#set=built-in\n");
    assert!(run(&["solve", "built-in"]).out.starts_with("2\n2\n1\n0\n3\n8\n"));
}

#[test]
#[cfg(feature = "app")]
fn export_puts_a_set_in_the_page_and_refuses_a_picture_of_one() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("empty.html"), EMPTY_PAGE).unwrap();
    let done =
        run_in(folder.path(), &["export", "built-in", "-o", "week.html", "--page", "empty.html", "--hide-answer"]);
    assert_eq!((done.status, &*done.err), (0, ""));
    assert!(fs::read_to_string(folder.path().join("week.html")).unwrap().contains(">#set=built-in&hide-answer<"));
    assert!(run_in(folder.path(), &["export", "built-in", "-o", "week.png"]).err.contains("a picture is of one level"));
}

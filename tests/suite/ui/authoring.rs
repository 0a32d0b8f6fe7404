//! Tests making a talk in the window: directing a beat, editing the list of beats, and drafting a talk from a story.

use std::{fs, sync::Arc};

use maze_tac_toe::{
    file_system,
    stage::{
        Action, Area, BeatAction, CameraKind, Code, DirectAction, Language, Lit, NewBeat, PanelName, Stage,
        StoryAction, TalkAction,
    },
    talk,
    ui::{self, Frame},
};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

use super::stories::STORIES;
use crate::support::{cell, driver::Driver, guided, painted::Painted, session::Session, staged};

/// Returns all that a beat must show again, as text.
fn shown(stage: &Stage) -> String {
    let lanes: Vec<_> =
        stage.lanes().map(|lane| (lane.algorithm(), lane.rules(), lane.pose().state, lane.cursor.position)).collect();
    let is_of_copies = stage.shows_layers() || (stage.is_comparing() && stage.is_large());
    let camera = stage.display().camera(if is_of_copies { CameraKind::Layers } else { CameraKind::Maze });
    let code = stage.listing().filter(|_| stage.panels().has(PanelName::Code)).map(|listing| listing.path.clone());
    let event = (stage.shows_search() && !stage.is_comparing()).then(|| stage.primary_lane().cursor.event);
    let what = (stage.maze(), stage.view_on_show(), stage.watch().fast_count_lane(), stage.results().are_hidden());
    format!("{what:?} {lanes:?} {event:?} {camera:?} {code:?} {:?}", stage.directing().spotlight())
}

fn file(app: &Session) -> std::path::PathBuf {
    app.folder.path().join("talk.ron")
}

/// Puts a random scene on show, and returns the keys that made it.
fn show_any_scene(app: &mut Session, pick: &mut impl FnMut(usize) -> usize) -> String {
    let level = ["sample", "labyrinth", "spent-squares", "no-win"][pick(4)];
    let view = ["1", "1 a", "1 a a", "2", "3", "5", "m Down Down Right Enter"][pick(7)];
    app.restart(staged(level, [])).keys(view).keys("Space Home");
    if view.starts_with('1') && pick(2) == 0 {
        app.act(DirectAction::ShowCode(Code::Model(Language::ALL[pick(3)])));
    }
    let steps = ["Right", "Right Right Right", "PageDown", "Shift-Right", "j Right", "r", "+", "+ + Ctrl-Left"];
    let keys: Vec<_> = (0..pick(5) + 1).map(|_| steps[pick(steps.len())]).collect();
    app.keys(&keys.join(" ")).wait(2.0);
    let lit = [Lit::Panel(PanelName::Maze), Lit::Cells(Area::of(cell(2, 3)))]
        [pick(if view.starts_with('1') { 2 } else { 1 })];
    if pick(2) == 0 {
        app.act(DirectAction::ToggleLit(lit));
    }
    format!("{level}: {view} {keys:?}")
}

#[test]
fn random_scenes_that_are_added_and_edited_compile_to_those_same_scenes() {
    for seed in 0..12 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut pick = move |count: usize| random.next_u32() as usize % count;
        let (mut app, mut beats) = (Session::new(staged("sample", [])), Vec::new());
        app.resize([1280, 720]);
        fs::write(file(&app), "// First.\n(version: 1, beats: [\n    // Second.\n]) // Third.\n").unwrap();
        for number in 1..=6 {
            let keys = show_any_scene(&mut app, &mut pick);
            beats.push((shown(&app.stage), number.to_string(), keys));
            app.keys("k").type_text(&number.to_string()).keys("Enter").says("notice", &format!("Added beat {number}"));
        }
        // A talk ignores the mouse until it has moved.
        app.point(emath::pos2(1.0, 1.0)).keys("F5 o e");
        let mut earlier = Vec::new();
        for _ in 0..12 {
            let (index, before) = (pick(beats.len()), beats.clone());
            app.click(&format!("Beat {}", index + 1));
            match pick(6) {
                0 if index > 0 => {
                    app.click("Earlier");
                    beats.swap(index - 1, index);
                }
                1 if index + 1 < beats.len() => {
                    app.keys("Shift-Right");
                    beats.swap(index, index + 1);
                }
                2 if beats.len() < 10 => {
                    app.click("Duplicate");
                    beats.insert(index, beats[index].clone());
                }
                3 if beats.len() > 1 => {
                    app.keys("Delete");
                    beats.remove(index);
                }
                4 => {
                    beats[index].1 = format!("New \"{}\"", earlier.len());
                    app.keys("F2").type_text(&beats[index].1).keys("Enter");
                }
                _ => {
                    app.keys("Ctrl-z");
                    beats = earlier.pop().unwrap_or(beats);
                    continue;
                }
            }
            let captions = app.stage.presenting().place().unwrap().talk.beats.iter().map(|beat| &beat.caption);
            let expected: Vec<_> = beats.iter().map(|beat| &beat.1).collect();
            assert_eq!(captions.collect::<Vec<_>>(), expected, "seed {seed}: {}", app.text("notice"));
            earlier.push(before);
        }
        let (text, talk) =
            (fs::read_to_string(file(&app)).unwrap(), Arc::new(file_system::talk_at(&file(&app)).unwrap()));
        assert!(["First", "Second", "Third"].iter().all(|comment| text.matches(comment).count() == 1), "{text}");
        assert_eq!((talk.beats.len(), &talk.warnings[..]), (beats.len(), &[][..]));
        for (index, (scene, caption, keys)) in beats.iter().enumerate() {
            app.restart(Stage::giving(talk.clone(), index)).act(Action::Tick(0.0)).act(TalkAction::Finish).wait(0.2);
            assert_eq!((&shown(&app.stage), &app.stage.caption()), (scene, caption), "seed {seed}: {keys}");
            assert_eq!(ui::misfit(&talk.beats[index]), None);
        }
    }
}

#[test]
fn the_spotlight_a_chapter_and_a_stretch_of_play_are_recorded() {
    let mut app = Session::new(staged("sample", []));
    app.keys("Space Home Right j Right Right Right x");
    let at = app.cell(5, 2);
    app.click_at(at)
        .click("Spotlight: Board")
        .keys("Esc k Down Down")
        .type_text("The state")
        .keys("Down")
        .type_text("2,5 s");
    app.keys("Enter").says("notice", "Added beat 1");
    let text = fs::read_to_string(file(&app)).unwrap();
    for field in [
        "chapter: \"The state\"",
        "spotlight: [Cell(row: 5, column: 2), Panel(Board)]",
        "at: Position(2)",
        "action: Play(to: Position(5), seconds: 2.5)",
    ] {
        assert!(text.contains(field), "{text}");
    }
}

#[test]
fn an_edit_keeps_the_comments_and_the_other_beats_text() {
    let text = "(beats: [\r\n  // one\r\n  (caption: \"1\"), // after\r\n  ( notes: \"n\" ) /* two */\r\n]) // end";
    let cases = [
        (
            "Shift-Right",
            "(beats: [\r\n  ( notes: \"n\" ), /* two */\r\n  // one\r\n  (caption: \"1\"), // after\r\n]) // end",
        ),
        (
            "d",
            "(beats: [\r\n  // one\r\n  (caption: \"1\"), // after\r\n  (caption: \"1\"),\r\n  ( notes: \"n\" ), /* two */\r\n]) // end",
        ),
        ("Delete", "(beats: [\r\n  // one\r\n   // after\r\n  ( notes: \"n\" ), /* two */\r\n]) // end"),
        (
            "Right c 2 Enter",
            "(beats: [\r\n  // one\r\n  (caption: \"1\"), // after\r\n  ( notes: \"n\", caption: \"2\" ) /* two */\r\n]) // end",
        ),
        ("Delete d Ctrl-z Ctrl-z", text),
    ];
    for (keys, expected) in cases {
        let mut app = Session::new(staged("sample", []));
        fs::write(file(&app), text).unwrap();
        app.restart(Stage::giving(file_system::talk_at(&file(&app)).unwrap().into(), 0)).keys("o e").keys(keys);
        assert_eq!(fs::read_to_string(file(&app)).unwrap(), expected, "{keys}");
    }
}

#[test]
fn an_edit_that_would_break_the_talk_or_lose_a_change_is_refused_and_one_that_alters_a_beat_says_so() {
    let text = "(beats: [(search: Bfs), (panels: [Code]), (code: Cpp)])";
    let mut app = Session::new(staged("sample", []));
    fs::write(file(&app), text).unwrap();
    app.restart(Stage::giving(file_system::talk_at(&file(&app)).unwrap().into(), 0)).keys("o e Right Delete");
    app.says("notice", "The talk is unchanged");
    assert_eq!(fs::read_to_string(file(&app)).unwrap(), text);
    app.keys("Left Delete").says("notice", "Beat 1 takes settings from the beat before it");
    fs::write(file(&app), "(beats: [(), ()])").unwrap();
    app.keys("Ctrl-z").says("notice", "has changed since it was read");
    assert_eq!(fs::read_to_string(file(&app)).unwrap(), "(beats: [(), ()])");
}

#[test]
fn a_story_drafted_as_a_talk_shows_the_same_pictures() {
    let picture = |stage: &Stage| {
        let frame = Frame { size: [480, 480], solo: Some(PanelName::Maze), density: None };
        let mut painted = Painted { frame, ..Painted::default() };
        painted.paint(stage);
        let picture = painted.canvas.picture;
        let quads: Vec<_> = picture.quads.iter().map(|quad| format!("{quad:?}")).collect();
        (quads, (picture.cells, stage.results().tally().found, stage.caption()))
    };
    for fragment in STORIES.into_iter().chain(["#level=labyrinth", "#level=no-win&view=route"]) {
        let (mut story, folder) = (guided(fragment), tempfile::tempdir().unwrap());
        let (beats, path) = (NewBeat::of_story(&story, f32::INFINITY), folder.path().join("talk.ron"));
        fs::write(&path, talk::draft("T", &beats, &file_system::level_for_talk(&path, &beats[0].scene))).unwrap();
        let talk = Arc::new(file_system::talk_at(&path).unwrap_or_else(|error| panic!("{fragment}: {error}")));
        let mut given = Stage::giving(talk.clone(), 0);
        given.watch().complete();
        for (index, beat) in story.moment().unwrap().story.beats.clone().iter().enumerate() {
            assert!(
                matches!(talk.beats[index].action, BeatAction::Tell(_)) && ui::misfit(&talk.beats[index]).is_none()
            );
            story.apply(StoryAction::Seek(beat.seconds.end));
            given.apply(Action::Tick(beat.seconds.end - beat.seconds.start + 0.01));
            let ((quads, rest), (story_quads, story_rest)) = (picture(&given), picture(&story));
            let difference = quads.iter().zip(&story_quads).find(|(quad, other)| quad != other);
            // A talk also draws its line of progress.
            assert_eq!((difference, quads.len()), (None, story_quads.len() + 1), "{fragment}: {}", beat.caption);
            assert!(rest == story_rest, "{fragment}: {}", beat.caption);
            given.apply(TalkAction::Next);
        }
    }
}

#[test]
fn real_code_is_chosen_in_watch_and_follows_the_search() {
    let mut app = Session::new(staged("sample", []));
    app.keys("Space Home").click("Choose the code").click("Java").says("code", "add(start, 0);");
    app.keys("a").says("code", "todo.remove");
    app.click("Choose the code").click("Copy the program");
    assert!(app.clipboard.contains("public class Bfs"));
    app.keys("a").says("code", "go on with the emptiest board:");
}

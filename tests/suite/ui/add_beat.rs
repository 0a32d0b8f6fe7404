//! Writing a talk by showing it.

use std::{fs, sync::Arc};

use maze_tac_toe::{
    file_system,
    puzzle::Rules,
    stage::{Action, JobRequest, Stage, TalkAction},
};

use crate::support::{SAMPLE, driver::Driver, session::Session, staged, under};

fn add<'a>(app: &'a mut Session, caption: &str) -> &'a mut Session {
    app.keys("k").type_text(caption).keys("Enter")
}

fn adding_to(content: &[u8]) -> Session {
    let app = Session::new(staged("sample", []));
    fs::write(app.folder.path().join("talk.ron"), content).unwrap();
    app
}

fn content(app: &Session) -> Vec<u8> {
    fs::read(app.folder.path().join("talk.ron")).unwrap()
}

#[test]
fn a_beat_shows_what_was_on_screen_whatever_came_before_it() {
    let scenes = [
        ("sample", "Space Right Right a"),
        ("sample", "3 End r"),
        ("sample", "4 ] Space End Left"),
        ("labyrinth", "5 Space Home PageDown"),
        ("labyrinth", "Space PageDown"),
        ("sample", "2 End i"),
        ("sample", "End i"),
        ("sample", "p Down Right Right"),
        ("sample", "m Down Down Right Enter d"),
        ("sample", "e Right M 1 2 w End"),
        ("no-win", "4"),
    ];
    let mut app = Session::new(staged("sample", []));
    for (number, (level, keys)) in (1..).zip(scenes) {
        app.restart(staged(level, [])).keys(keys).wait(3.0);
        let shown = |stage: &Stage| {
            let lanes: Vec<_> = stage.lanes().map(|lane| (lane.algorithm(), lane.rules(), lane.pose().state)).collect();
            let focus = (stage.watch().focus().cell(), stage.watch().focus().layer());
            (stage.maze().clone(), stage.view_on_show(), lanes, focus, stage.results().are_hidden())
        };
        let before = shown(&app.stage);
        add(&mut app, "Say \"{moo}\" \\ é").says("notice", &format!("Added beat {number}"));
        let talk = file_system::talk_at(&app.folder.path().join("talk.ron")).unwrap();
        app.restart(Stage::giving(Arc::new(talk), number - 1)).act(Action::Tick(0.0)).act(TalkAction::Finish);
        assert_eq!(shown(&app.shows("caption", "Say \"{moo}\" \\ é").stage), before, "{level}: {keys}");
    }
}

#[test]
fn a_beat_is_written_as_a_person_would_write_it() {
    let mut app = adding_to(b"(beats: [\n])");
    add(app.act(under(Rules::NoStop)).keys("3 Space Right"), "Two");
    let fields = [
        "level: \"sample\"",
        "view: Maze",
        "lanes: [(search: Dfs), (search: Dfs, mistake: NoStop)]",
        "panels: [Maze, Board, Queue, Code, Gallery, Timeline]",
        "answer: Shown",
        "at: Position(2)",
        "caption: \"Two\"",
    ];
    let fields = fields.map(|field| format!("            {field},\n")).concat();
    assert_eq!(String::from_utf8(content(&app)).unwrap(), format!("(beats: [\n        (\n{fields}        ),\n])"));
}

#[test]
fn the_rest_of_the_file_stays_byte_for_byte() {
    let text = "// Caf\u{e9} ]\r\n(version: 1, beats: [ /* ] */\r\n  (caption: \"]\") // last ]\r\n  // after\r\n], title: \"T\") // end\r\n";
    let utf16 = |text: &str| format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let codings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{FEFF}{text}").into(),
        utf16,
        |text| text.chars().map(|letter| letter as u8).collect(),
    ];
    for (index, encode) in codings.into_iter().enumerate() {
        let mut app = adding_to(&encode(text));
        add(&mut app, "Ω").says("notice", "Added beat 2");
        let (head, tail) = text.split_at(text.find("], title").unwrap());
        let (new, mark) = (content(&app), encode("").len());
        assert!(
            new.starts_with(&encode(&head.replace("\"]\")", "\"]\"),"))) && new.ends_with(&encode(tail)[mark..]),
            "{index}"
        );
        assert_eq!(file_system::talk_at(&app.folder.path().join("talk.ron")).unwrap().beats[1].caption, "Ω");
    }

    let mut app = adding_to(b"(version: 1, beats: [()])");
    add(app.keys("4"), "").says("notice", "which is now version 2");
    assert!(content(&app).starts_with(b"(version: 2, beats: [(),\n        (\n"));
}

#[test]
fn a_level_beside_the_talk_goes_by_its_file_until_it_is_edited() {
    let mut app = adding_to(b"");
    fs::write(app.folder.path().join("barn.txt"), SAMPLE).unwrap();
    add(app.act(JobRequest::Open("barn.txt".into())), "");
    add(app.keys("e Up #"), "");
    let text = String::from_utf8(content(&app)).unwrap();
    assert!(text.contains("level: \"barn.txt\"") && text.contains("&name=barn%2Etxt\""), "{text}");
    app.keys("F5").lacks("header").keys("o").shows("overlay", "2");
}

#[test]
fn what_cannot_be_added_loses_neither_the_file_nor_the_caption() {
    let nearly_full = format!("(beats: [()]) //{}", " ".repeat((1 << 20) - 100));
    for (old, caption, cause) in [
        (SAMPLE, "Moo", "not a talk"),
        ("(beats: [\n(moo: 1)])", "Moo", "an error on line 2"),
        ("(beats: [()])", &"o".repeat(301), "room for 300"),
        (&nearly_full, "Moo", "the limit of 1 MiB"),
    ] {
        let mut app = adding_to(old.as_bytes());
        add(&mut app, caption).says("overlay", cause).says("overlay", caption);
        assert!(content(&app) == old.as_bytes(), "{cause}");
    }
}

//! Tests giving a talk: jumping between beats, the pointer, slides and the presenter's window.

use std::{fs, sync::Arc, time::Duration};

use emath::{Pos2, pos2};
use maze_tac_toe::{
    file_system,
    stage::{Clock, HostAction, SpeakerAction, Stage, Talk},
    talk,
    ui::{self, Button, Frame, canvas::Canvas, input::InputEvent},
};

use crate::support::{driver::Driver, project, read_beats, run, session::Session};

fn giving(talk: Talk) -> Session {
    Session::new(Stage::giving(Arc::new(talk), 0))
}

/// Returns a session that is presenting a talk of 30 steps, with the captions "Number 1" to "Number 30".
fn giving_numbered_talk() -> Session {
    giving(read_beats(&(1..=30).map(|beat| format!(r#"(caption: "Number {beat}"),"#)).collect::<String>()).unwrap())
}

/// Switches `app` to draw the presenter's window at 1366×768, beside an audience's window of 1920×1080.
fn in_presenter_window(mut app: Session) -> Session {
    app.act(SpeakerAction::ShowPresenter(true)).painted.audience_frame =
        Some(Frame { size: [1920, 1080], ..Frame::default() });
    app.resize([1366, 768]);
    app
}

#[test]
fn enter_and_backspace_are_next_and_back_unless_a_number_is_typed() {
    let mut app = giving_numbered_talk();
    app.keys("Enter Enter Backspace").shows("caption", "Number 2").lacks("header");
    app.keys("2 8 Backspace 7")
        .shows("talk", "Go to beat 27: Enter")
        .keys("Enter")
        .shows("caption", "Number 27")
        .lacks("talk");
    app.keys("3 1").shows("talk", "No beat 31").keys("Enter").shows("caption", "Number 27");
    app.keys("0 Enter 5 Esc Enter").shows("caption", "Number 28");
    app.keys("5 PageUp Enter").shows("caption", "Number 28");
}

#[test]
fn the_list_of_beats_opens_on_the_current_beat_and_keeps_the_answer_hidden() {
    let mut app = giving_numbered_talk();
    app.keys("Enter o")
        .says("overlay", "Number 12")
        .keys("Down Right Enter")
        .shows("caption", "Number 7")
        .lacks("overlay");
    app.keys("o").point(Pos2::ZERO).click("Beat 12").shows("caption", "Number 12");
    app.keys("o 2 9 Enter").shows("caption", "Number 29").keys("o Esc").shows("caption", "Number 29").lacks("header");

    let mut app = giving(talk::built_in().finish());
    assert!(!app.keys("o").says("overlay", "The rules").text("overlay").contains("The answer is"));
    in_presenter_window(app).says("overlay", "The answer is 8");
}

#[test]
fn a_click_advances_until_the_mouse_moves_and_then_it_points() {
    let mut app = giving_numbered_talk();
    app.point(pos2(100.0, 100.0)).press().release().press().release().shows("caption", "Number 3");
    app.send(InputEvent::Pressed(Button::Other)).release().shows("caption", "Number 2");
    let pointer = |app: &Session| app.stage.presenting().place().unwrap().pointer();
    app.point(pos2(480.0, 540.0)).press().release().shows("caption", "Number 2").shows("talk", "2 / 30");
    assert_eq!((pointer(&app), app.input().shows_cursor(&app.stage)), (Some(pos2(0.25, 0.5)), false));
    assert_eq!(pointer(app.wait(4.0).lacks("talk")), None);
    app.press().release().shows("caption", "Number 3").keys("b").press().release().shows("caption", "Number 3");
}

#[test]
fn the_controls_cover_nothing_of_any_beat() {
    let mut app = giving(talk::built_in().finish());
    for size in [[1024, 768], [1920, 1080]] {
        app.resize(size);
        for beat in 1..=app.stage.presenting().place().unwrap().talk.beats.len() {
            app.type_text(&beat.to_string()).keys("Enter").point(Pos2::ZERO).point(pos2(0.0, size[1] as f32));
            let top = app.hotspot("Next").top();
            let is_over = |quad: &&ui::canvas::Quad| {
                quad.bounds[1] + quad.bounds[3] > top + 1.0 && quad.bounds[1] - quad.bounds[3] < top - 1.0
            };
            assert_eq!(app.canvas().picture.quads.iter().find(is_over), None, "beat {beat}");
            assert!(
                app.labels().iter().all(|label| label.panel == "talk" || label.rect.bottom() <= top),
                "beat {beat}"
            );
        }
    }
}

#[test]
fn slides_show_their_words_and_a_caption_keeps_its_lines() {
    let mut app = giving(file_system::talk_at(&project("tests/fixtures/talk-v2.ron")).unwrap());
    app.shows("slide", "Moo | 8 ways").shows("caption", "One | Two").lacks("maze");
    app.keys("Enter").shows("slide", "Rules | 512 patterns").lacks("caption");
    app.keys("Enter").shows("slide", "2 | int").shows("slide", "// \"boards\"");
    let picture = |app: &Session| {
        app.canvas().picture.quads.iter().any(|quad| {
            quad.extra[0] == 1 && (quad.bounds[2] / quad.bounds[3] - 1.5).abs() < 0.01 && quad.bounds[3] > 400.0
        })
    };
    assert!(!picture(&app) && picture(app.keys("Enter")));
    app.keys("Enter").says("slide", "Paste this").says("slide", "mode=play");
    app.act(HostAction::SetSiteAddress("https://example.org/".parse().unwrap()));
    app.says("slide", "Scan it")
        .says("slide", "https://example.org/ | #maze=1")
        .keys("p")
        .lacks("slide")
        .says("gallery", "of 60 found");
}

#[test]
fn the_presenter_sees_the_beat_the_next_the_notes_and_the_answer() {
    let mut app = in_presenter_window(giving(talk::built_in().finish()));
    app.type_text("13").shows("speaker", "Go to beat 13: Enter").keys("Enter").shows("speaker", "Beat 13 of 27");
    app.says("caption", "Each cow is one state")
        .shows("next", "The answer is 8.")
        .says("notes", "last chance")
        .shows("speaker", "Answer, hidden | 8");
    assert!(!app.text("gallery").contains("of 8"));
    app.keys("b").shows("speaker", "The screen is blank.").says("caption", "Each cow is one state");
    app.keys("b 2 7 Enter").shows("speaker", "This is the last beat.");
}

#[test]
fn the_timer_pauses_and_resets() {
    let mut app = in_presenter_window(giving_numbered_talk());
    let at = |seconds| SpeakerAction::SetNow(Duration::from_secs(seconds));
    app.act(SpeakerAction::SetClock(Clock { hour: 9, minute: 5 }))
        .act(at(75))
        .shows("speaker", "Timer | 1:15 | Clock | 9:05");
    app.keys("c")
        .act(at(100))
        .shows("speaker", "Paused | 1:15")
        .click("Start the timer")
        .act(at(3700))
        .shows("speaker", "1:01:15");
    app.keys("z").act(at(3707)).shows("speaker", "Timer | 0:07").lacks("header");
}

#[test]
fn the_presenters_live_picture_moves_the_audiences_pointer_and_takes_clicks_off_the_script() {
    let mut app = in_presenter_window(giving_numbered_talk());
    app.point(Pos2::ZERO).point(pos2(200.0, 200.0));
    assert!(app.stage.presenting().place().unwrap().pointer().is_some_and(|at| (0.2..0.3).contains(&at.x)));
    app.click("Edit").says("speaker", "Off the script");
    let hay = app.cell(4, 4);
    app.click_at(hay).shows("gallery", "10").click("Return to the talk").shows("caption", "Number 1");
}

#[test]
fn the_presenters_view_fits_every_beat_and_long_notes_scroll() {
    let mut app = in_presenter_window(giving(talk::built_in().finish()));
    for (size, room) in [([1024, 768], [1920, 1080]), ([1366, 768], [1024, 768]), ([2560, 1600], [3840, 2160])] {
        app.painted.audience_frame = Some(Frame { size: room, ..Frame::default() });
        app.resize(size);
        for beat in 1..=27 {
            app.type_text(&beat.to_string()).keys("Enter");
            let own: Vec<_> = app.labels().iter().filter(|label| matches!(label.panel, "speaker" | "notes")).collect();
            for (index, label) in own.iter().enumerate() {
                let overlaps = own[..index].iter().any(|other| other.rect.shrink(1.0).intersects(label.rect));
                assert!(!label.is_cut && !overlaps, "{size:?}, beat {beat}: {label:?}");
            }
            assert_eq!(app.text("notes").replace(" | ", " ").replace("- ", "-"), app.stage.notes().unwrap().notes);
        }
    }
    let notes: String = (1..=2000).map(|word| format!("w{word} ")).collect();
    let mut app = in_presenter_window(giving(read_beats(&format!(r#"(notes: "{notes}")"#)).unwrap()));
    let mut seen = std::collections::BTreeSet::new();
    for _ in 0..100 {
        seen.extend(app.text("notes").split([' ', '|']).filter(|word| !word.is_empty()).map(str::to_owned));
        app.click("More notes");
    }
    assert_eq!(seen, notes.split_whitespace().map(str::to_owned).collect());
}

#[test]
fn check_warns_of_what_will_not_fit_at_four_by_three() {
    let (folder, words) = (tempfile::tempdir().unwrap(), "Many wide words. ".repeat(17));
    fs::write(folder.path().join("wide.py"), "x".repeat(120)).unwrap();
    let beats = [
        format!(r#"(caption: "{words}")"#),
        r#"(caption: "a\nb\nc\nd")"#.to_owned(),
        format!(r#"(slide: Text(lines: {:?}))"#, [&words; 9]),
        r#"(slide: Code(path: "wide.py"))"#.to_owned(),
        "(panels: [Maze, Board, Queue, Code, Gallery])".to_owned(),
        r#"(panels: [Maze, Board, Gallery], caption: "a\nb")"#.to_owned(),
    ];
    let path = folder.path().join("talk.ron");
    fs::write(&path, format!("(beats: [{}])", beats.join(",\n"))).unwrap();
    let checked = run(&["check", path.to_str().unwrap()]);
    let warned: Vec<_> = (1..=6).filter(|line| checked.err.contains(&format!("talk.ron:{line}:"))).collect();
    assert_eq!((checked.status, warned), (0, vec![1, 2, 3, 4]), "{}", checked.err);
    let mut canvas = Canvas::default();
    assert_eq!(talk::built_in().finish().beats.iter().find_map(|beat| ui::fit_problem(&mut canvas, beat)), None);

    // Each panel that a beat names is on show, so `check` has no need to warn of one.
    let mut app = giving(read_beats(&beats[4]).unwrap());
    app.resize([1024, 768])
        .says("board", "board")
        .says("queue", "Stack")
        .says("code", "keep it")
        .says("gallery", "Winning");
}

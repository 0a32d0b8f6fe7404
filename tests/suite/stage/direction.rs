//! Tests version 3 of the talk format: cameras, spotlights, code, told beats, chapters and the target time.

use std::{fs, sync::Arc, time::Duration};

use maze_tac_toe::{
    file_system,
    puzzle::Rules,
    solver::{Algorithm, Event},
    stage::{
        Action, Aim, Area, Camera, CameraKind, Language, Lit, Marker, PanelName, Search, Stage, Talk, TalkAction, View,
    },
    talk::Bundle,
};

use crate::support::{cell, project, read_beats};

fn fixture() -> Arc<Talk> {
    Arc::new(file_system::talk_at(&project("tests/fixtures/talk-v3.ron")).unwrap())
}

fn at_end_of(talk: &Arc<Talk>, number: usize) -> Stage {
    let mut stage = Stage::giving(talk.clone(), number - 1);
    stage.watch().complete();
    stage.apply(TalkAction::Finish);
    stage.apply(Action::Tick(0.0));
    stage
}

fn camera(stage: &Stage) -> Camera {
    stage.display().camera(CameraKind::Maze)
}

#[test]
fn version_3_opens_whole() {
    let talk = fixture();
    let chapters: Vec<_> = talk.tracks(0, |_| 1.0).chapters;
    assert_eq!(chapters, [(0.0..3.0, "One".to_owned()), (3.0..11.0, "Two".to_owned())]);
    assert_eq!((talk.minutes, &talk.warnings[..]), (Some(2.0), &[][..]));
    assert_eq!(camera(&at_end_of(&talk, 1)).zoom, 1.4);
    let second = at_end_of(&talk, 2).primary_lane().cursor;
    assert!(second.position.get() == 9 && second.event != Event::Visit);
    let lit = [
        Lit::Cells(Area::of(cell(5, 2))),
        Lit::Cells(Area { first: cell(2, 2), rows: 2, columns: 3 }),
        Lit::Panel(PanelName::Board),
    ];
    assert_eq!(at_end_of(&talk, 3).directing().spotlight(), lit);
    assert_eq!(at_end_of(&talk, 4).listing().unwrap().path, "bfs.py");
    let own = at_end_of(&talk, 5);
    assert_eq!(own.listing().unwrap().lines, ["add(start);", "while (more()) {", "    keep(); // if it wins", "}"]);
    assert_eq!([Marker::Back, Marker::Win].map(|step| own.listing().unwrap().lines_of(step)), [[1], [2]]);
    let told = at_end_of(&talk, 6);
    assert_eq!((told.primary_lane().herd().unwrap().distance, told.moment().unwrap().callouts().count()), (2, 1));
    assert!(told.shows_map() && matches!(at_end_of(&talk, 7).primary_lane().drawn_cursor.event, Event::Try(..)));
    let last_told = at_end_of(&talk, 8);
    assert_eq!((last_told.view_on_show(), last_told.results().tally().found), (View::Layers, Some(8)));
    assert!([9, 10].iter().all(|&beat| at_end_of(&talk, beat).display().camera(CameraKind::Layers).zoom > 1.0));
    assert!(matches!(talk.beats[9].scene.direction.as_ref().unwrap().disc_camera, Aim::Boards(_)));
    assert_eq!(at_end_of(&talk, 11).watch().fast_count_lane(), Some(0));
}

#[test]
fn the_camera_glides_to_the_next_beat_and_cuts_on_going_back_or_jumping() {
    let talk = Arc::new(read_beats("(), (camera: Cells(row: 2, column: 2, rows: 5, columns: 5)), ()").unwrap());
    let mut stage = at_end_of(&talk, 1);
    stage.apply(TalkAction::Next);
    let mut zooms = vec![camera(&stage).zoom];
    while stage.is_moving() {
        stage.apply(Action::Tick(0.1));
        zooms.push(camera(&stage).zoom);
    }
    assert!(zooms.len() > 8 && zooms.is_sorted() && (zooms[0], zooms[zooms.len() - 1]) == (1.0, 1.4), "{zooms:?}");
    for (action, zoom) in [(TalkAction::Back, 1.0), (TalkAction::JumpTo(1), 1.4)] {
        stage.apply(action);
        assert_eq!(camera(&stage).zoom, zoom);
    }
}

#[test]
fn a_bad_direction_is_refused_at_its_place() {
    let faults = [
        ("(camera: Cells(row: 6, column: 1, rows: 3, columns: 1))", "2:10", "no cell 8,1"),
        ("(camera: Cells(row: 1, column: 1, rows: 0, columns: 1))", "2:10", "at least 1"),
        ("(camera: Follow(cells: 0))", "2:10", "from 1 to 100"),
        ("(camera: Zoom(by: NaN, x: 0, y: 0))", "2:10", "`by` is from 1"),
        (r#"(camera: Boards(["........."]))"#, "2:10", "needs `view: Layers`"),
        (r#"(view: Layers, camera: Boards(["MMMMMMMMM"]))"#, "2:24", "no walk reaches"),
        ("(disc_camera: Fit)", "2:15", "needs `Disc`"),
        ("(spotlight: [Cell(row: 0, column: 1)])", "2:13", "no cell 0,1"),
        ("(spotlight: [Panel(Queue)])", "2:13", "needs `Queue`"),
        ("(view: Route, spotlight: [Cell(row: 1, column: 1)])", "2:26", "no single maze"),
        ("(code: Cpp)", "2:8", "needs `Code`"),
        ("(panels: [Code], mistake: NoStop, code: Java)", "2:41", "no mistake"),
        (r#"(panels: [Code], code: "../a.cpp")"#, "2:24", "talk's folder"),
        ("(events: 99)", "2:10", "can follow the visit"),
        (r#"(chapter: " ")"#, "2:11", "from 1 to 60"),
        ("(lanes: [(fast_count: true)])", "2:9", "beside at least one search"),
        ("(action: Tell(path: [(1, 5), (1, 4)]))", "2:10", "never go back"),
        ("(action: Tell(path: [(1, 355)]))", "2:10", "the end is 354"),
        ("(action: Tell(path: [(1, inf)]))", "2:10", "never go back"),
        ("(action: Tell(seconds: 1, stop: (search: 0, position: 1, events: 0)))", "2:10", "no search 0"),
    ];
    for (beats, place, cause) in faults {
        let error = read_beats(beats).unwrap_err();
        assert!(error.contains(&format!("TALK:{place}\n")) && error.lines().next().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn an_unknown_marker_is_named_at_its_line_and_an_older_version_is_told_so() {
    let folder = tempfile::tempdir().unwrap();
    let error_of = |talk: &str| {
        fs::write(folder.path().join("talk.ron"), talk).unwrap();
        file_system::talk_at(&folder.path().join("talk.ron")).unwrap_err().to_string()
    };
    fs::write(folder.path().join("a.py"), "# by @alice\r\n@cache\r\nfoo()  # @sene\r\n").unwrap();
    let error = error_of(r#"(beats: [(panels: [Code], code: "a.py")])"#);
    assert!(error.contains("`@sene` is not a marker") && error.contains("a.py:3:10"), "{error}");
    for talk in ["(version: 2, minutes: 5, beats: [()])", "(version: 2, beats: [(camera: Fit)])"] {
        assert!(error_of(talk).contains("write `version: 3`"), "{talk}");
    }
}

#[test]
fn each_model_solution_lights_the_line_that_does_each_step() {
    for (language, algorithm) in
        Language::ALL.into_iter().flat_map(|language| [Algorithm::Dfs, Algorithm::Bfs].map(|it| (language, it)))
    {
        let listing = &language.solution(Search { algorithm, rules: Rules::Correct }).unwrap().listing;
        let steps = [
            (Marker::Start, "add(start"),
            (Marker::Next, "todo"),
            (Marker::Win, "wins"),
            (Marker::Neighbour, "hay["),
            (Marker::Play, "play("),
            (Marker::Seen, "seen["),
            (Marker::Back, "todo"),
        ];
        for (step, words) in steps {
            assert!(listing.lines[listing.lines_of(step)[0]].contains(words), "{} {step:?}", listing.path);
        }
        assert!(listing.lines.iter().all(|line| !line.contains('@') && line.len() <= 42), "{:#?}", listing.lines);
    }
}

#[test]
fn the_speaker_is_told_whether_they_are_ahead_or_behind() {
    let talk = Talk { minutes: Some(4.0), ..read_beats("(), (), (), ()").unwrap() };
    let after = |beat, seconds| talk.lateness(beat, Duration::from_secs(seconds)).unwrap();
    assert_eq!([after(2, 30), after(2, 150), after(2, 225)], ["1:30 ahead", "on time", "0:45 behind"]);
    assert_eq!(read_beats("()").unwrap().lateness(0, Duration::ZERO), None);
}

#[test]
fn a_talks_text_stays_text_in_its_page_and_its_subtitles() {
    let talk = read_beats(r#"(chapter: "a=b;#\\", caption: "</script><b>&amp;\n\n--> x")"#).unwrap();
    let tracks = talk.tracks(0, |_| 2.0);
    assert_eq!(
        tracks.subtitles(),
        "WEBVTT\n\n00:00:00.000 --> 00:00:02.000\n&lt;/script&gt;&lt;b&gt;&amp;amp;\n--&gt; x\n"
    );
    assert!(tracks.metadata().ends_with("title=a\\=b\\;\\#\\\\ \n"), "{}", tracks.metadata());

    let bare = "<html data-single-file=\"talks\"><body><p></p></body></html>";
    let page = maze_tac_toe::save_format::page::with_talk(
        &maze_tac_toe::save_format::page::with_talk(bare, &fixture()).unwrap(),
        &talk,
    )
    .unwrap();
    assert_eq!(page.matches("</script>").count(), 1);
    let bundle = Bundle::unpack(page.split("id=\"talk\">").nth(1).unwrap().split('<').next().unwrap()).unwrap();
    assert_eq!(bundle.files().map(|(_, bytes)| bytes).collect::<Vec<_>>(), [talk.sources.text.to_vec()]);
    assert_eq!(maze_tac_toe::save_format::page::with_talk("<html><body></body>", &talk), None);
}

//! Tests talk files: versions 1 and 2 of the format, the files that a talk may name, and the time and memory that it
//! may take.

use std::{fmt::Write, fs, path::Path, sync::Arc};

use maze_tac_toe::{
    file_system,
    job::Slice,
    level::Format,
    solver::FirstWrongStep,
    stage::{Action, BeatAction, Slide, Stage, Talk, TalkAction},
    talk,
};

use crate::support::{project, read_beats, run};

/// Compiles `text` as if it were a talk file called `TALK` in `folder`, and returns the talk or the error message.
fn read_in(folder: &Path, text: &str) -> Result<Talk, String> {
    file_system::read_talk(text.as_bytes(), &folder.join("TALK")).finish().0.map_err(|error| error.to_string())
}

/// Compares two compiled version 1 talks with a fixture, which was written by a build that knew only version 1.
#[test]
fn version_1_gives_the_beats_that_it_always_has() {
    let mut lines = String::new();
    for name in ["talk-v1.ron", "talk-v1-long.ron"] {
        let talk = file_system::talk_at(&project("tests/fixtures").join(name)).unwrap();
        for beat in &talk.beats {
            let action = match &beat.action {
                BeatAction::Walk { states, seconds } => {
                    format!("Walk {} {:?} {seconds}", states.len(), states.last().unwrap())
                }
                BeatAction::Change(cell) => format!("Change {cell}"),
                other => format!("{other:?}"),
            };
            let (title, maze) =
                (talk.title_of(&beat.scene.subject), talk.level(&beat.scene.subject).write(Format::Text));
            let (maze, search, panels) = (
                crc32fast::hash(maze.as_bytes()),
                beat.scene.searches[0],
                beat.scene.panels.unwrap().iter().collect::<Vec<_>>(),
            );
            write!(
                lines,
                "{title} {maze:08x} {search:?} {:?} {panels:?} {} ",
                beat.scene.view, beat.scene.hides_answer
            )
            .unwrap();
            let speed = format!("Speed {{ pace: {:?}, per_second: {:?} }}", beat.speed.detail, beat.speed.per_second);
            writeln!(lines, "{action} {:?} {speed} | {} | {}", beat.end(), beat.caption, beat.notes).unwrap();
        }
    }
    assert_eq!(lines, include_str!("../../fixtures/talk-v1-beats.txt"));
}

#[test]
fn version_2_opens_whole() {
    let beats = file_system::talk_at(&project("tests/fixtures/talk-v2.ron")).unwrap().beats;
    let captions: Vec<_> = beats.iter().map(|beat| &*beat.caption).collect();
    assert_eq!(captions, ["One\nTwo", "", "", "", "60", "9 of 14", "1 1", "1", "13, not 8", "5,000"]);
    let slides: Vec<_> = beats.iter().filter_map(|beat| beat.slide.as_deref()).collect();
    let [
        Slide::Title { subtitle, .. },
        Slide::Text { lines, .. },
        Slide::Code { file, lines: range, from: 2 },
        Slide::Picture(picture),
        Slide::Link,
    ] = slides[..]
    else {
        panic!("{slides:?}");
    };
    assert_eq!((&**subtitle, &*lines[0]), ("8 ways", "512 patterns"));
    assert_eq!(file.text(range.clone()), "int main() {\n\tset<int> wins; // \"boards\"\n");
    assert_eq!(picture.picture().unwrap().dimensions(), (60, 40));
}

#[test]
fn every_beat_ends_the_same_whether_it_is_played_or_hurried() {
    let talks = [file_system::talk_at(&project("tests/fixtures/talk-v2.ron")).unwrap(), talk::built_in().finish()];
    for talk in talks.map(Arc::new) {
        let mut hurried = Stage::giving(talk.clone(), 0);
        for beat in 0..talk.beats.len() {
            hurried.apply(TalkAction::JumpTo(beat));
            hurried.watch().complete();
            let mut played = hurried.clone();
            (0..400).for_each(|_| drop(played.apply(Action::Tick(0.05))));
            hurried.apply(TalkAction::Finish);
            assert_eq!(played.timeline().now, hurried.timeline().now, "beat {}", beat + 1);
            assert_eq!(
                (played.primary_lane().cursor, played.is_moving()),
                (hurried.primary_lane().cursor, false),
                "beat {}",
                beat + 1
            );
            assert!(played.beat().is_some() && hurried.beat().is_some());
        }
    }
}

#[test]
fn the_first_wrong_step_is_the_very_event_where_the_lanes_part() {
    let talk =
        read_beats(r#"(lanes: [(search: Bfs), (search: Bfs, mistake: CellsOnly)], at: FirstWrongStep)"#).unwrap();
    let mut stage = Stage::giving(Arc::new(talk), 0);
    stage.watch().complete();
    stage.apply(Action::Tick(0.0));
    assert_eq!(
        (stage.primary_lane().index, stage.watch().lanes()[1].first_wrong_step()),
        (1, Some(FirstWrongStep::At(stage.primary_lane().cursor)))
    );
}

#[test]
fn a_bad_beat_of_version_2_is_refused_at_its_field() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("talk")).unwrap();
    let talk = folder.path().join("talk");
    for (name, content) in
        [("secret.txt", "x"), ("talk/code.py", "a\nb\n"), ("talk/long.py", &"a\n".repeat(41)), ("talk/no.png", "text")]
    {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let faults = [
        ("(lanes: [])", "lanes", "from 1 to 3 lanes"),
        ("(search: Bfs, lanes: [(search: Dfs)])", "lanes", "its own search"),
        ("(lanes: [(search: Flood, mistake: NoStop)])", "lanes", "flood"),
        ("(view: Route, lanes: [(), ()])", "lanes", "`view: Maze`"),
        ("(view: FastCount, mistake: NoStop)", "mistake", "`view: Maze`"),
        ("(lanes: [(), ()], action: Inspect(row: 5, column: 2))", "action", "one lane"),
        (r#"(board: "......OOM")"#, "board", "`view: Route`"),
        (r#"(view: Route, board: "MOO......")"#, "board", "no route"),
        ("(view: Route, at: Position(6))", "at", "there are 5"),
        ("(view: FastCount, at: End, action: Play(to: End, seconds: 1))", "action", "nothing to play"),
        ("(at: FirstWrongStep)", "at", "only a beat with a mistake"),
        (r#"(level: "no-win", mistake: NoStop, at: FirstWrongStep)"#, "at", "never departs"),
        (r##"(level: "#maze=1.AAAA")"##, "level", "cannot use this link"),
        (r#"(answer: Hidden, slide: Text(lines: ["{count}"]))"#, "slide", "give away"),
        ("(slide: Link, action: Play(to: End, seconds: 1))", "action", "a beat of its own"),
        (r#"(slide: Code(path: "../secret.txt"))"#, "slide", "in the talk's folder"),
        (r#"(slide: Code(path: "/etc/hostname"))"#, "slide", "in the talk's folder"),
        (r#"(slide: Code(path: "gone.py"))"#, "slide", "no such file"),
        (r#"(slide: Code(path: "code.py", from: 0))"#, "slide", "code.py has 2 lines"),
        (r#"(slide: Code(path: "code.py", to: 3))"#, "slide", "no lines 1 to 3"),
        (r#"(slide: Code(path: "long.py"))"#, "slide", "room for 40 lines"),
        (r#"(slide: Picture(path: "no.png"))"#, "slide", "not a PNG or a JPEG"),
    ];
    for (beat, field, cause) in faults {
        let error = read_in(&talk, &format!("(beats: [\n{beat}])")).unwrap_err();
        let column = beat.find(&format!("{field}: ")).unwrap() + field.len() + 3;
        assert!(
            error.contains(&format!("TALK:2:{column}\n")) && error.lines().next().unwrap().contains(cause),
            "{beat}: {error}"
        );
    }
    assert!(read_in(&talk, "(version: 1, beats: [(slide: Link)])").unwrap_err().contains("write `version: 2`"));
    assert!(read_in(&talk, "(version: 4, beats: [(moo: 1)])").unwrap_err().contains("needs a newer"));
}

#[cfg(unix)]
#[test]
fn a_talk_names_no_pipe_no_device_and_no_slide_outside_its_folder() {
    let (folder, outside) = (tempfile::tempdir().unwrap(), tempfile::NamedTempFile::new().unwrap());
    assert!(std::process::Command::new("mkfifo").arg(folder.path().join("pipe")).status().unwrap().success());
    std::os::unix::fs::symlink(outside.path(), folder.path().join("link.py")).unwrap();
    for (beat, cause) in [
        (r#"level: "pipe""#, "not an ordinary file"),
        (r#"level: "/dev/null""#, "not an ordinary file"),
        (r#"slide: Code(path: "pipe")"#, "not an ordinary file"),
        (r#"slide: Picture(path: "pipe")"#, "not an ordinary file"),
        (r#"slide: Code(path: "link.py")"#, "outside the talk's folder"),
    ] {
        assert!(read_in(folder.path(), &format!("(beats: [({beat})])")).unwrap_err().contains(cause), "{beat}");
    }
}

#[test]
fn check_reads_a_picture_to_its_end() {
    let (folder, png) = (tempfile::tempdir().unwrap(), fs::read(project("tests/fixtures/slides/barn.png")).unwrap());
    fs::write(folder.path().join("cut.png"), &png[..png.len() - 40]).unwrap();
    fs::write(folder.path().join("talk.ron"), r#"(beats: [(slide: Picture(path: "cut.png"))])"#).unwrap();
    let checked = run(&["check", folder.path().to_str().unwrap()]);
    assert!(
        checked.status == 1 && checked.err.contains("damaged") && checked.err.contains("talk.ron:1:18"),
        "{}",
        checked.err
    );
}

#[test]
fn what_the_fast_count_knows_needs_no_recording() {
    let beats = ["Dfs", "Bfs", "Flood"].map(|search| {
        format!(r#"(level: "prairie", search: {search}, answer: Hidden, at: Position(80000000), action: Play(to: End, seconds: 9), caption: "{{found}}")"#)
    });
    let mut job = file_system::read_talk(format!("(beats: [{}])", beats.join(",")).as_bytes(), "TALK".as_ref());
    let talk =
        (0..10).find_map(|_| if let Slice::Finished((talk, _)) = job.work() { talk.ok() } else { None }).unwrap();
    assert_eq!((&*talk.beats[2].caption, talk.warnings.len()), ("6,996", 3));
}

#[test]
fn a_beat_keeps_no_maze_of_its_own() {
    let change = |index: usize| format!(r#"(action: Change(row: 2, column: {}, to: "M11")),"#, index % 50 + 2);
    let gains = "{gained}".repeat(10_000);
    let beats = r#"(level: "prairie"),"#.repeat(500) + &(0..500).map(change).collect::<String>();
    let talk =
        read_beats(&format!(r#"{beats} (action: Change(row: 3, column: 3, to: "O11"), notes: "{gains}")"#)).unwrap();
    assert_eq!((talk.levels.len(), talk.changes.len(), talk.beats[1000].notes.len()), (2, 501, 10_000));
    assert!(size_of_val(&talk.beats[0]) < 256);
}

/// Runs every search that `stage` needs, including those for the talk's previous and next steps, as background jobs
/// would.
fn record_lanes(stage: &mut Stage) {
    while let Some(lane) = { stage.lanes_to_record().next().cloned() } {
        lane.work();
        stage.apply(Action::Tick(0.0));
    }
}

#[test]
fn at_contest_size_no_beat_waits_for_its_recording_either_way() {
    let talks = [file_system::talk_at(&project("tests/fixtures/talk-v1-long.ron")).unwrap(), talk::built_in().finish()];
    for talk in talks.map(Arc::new) {
        let (last, mut stage) = (talk.beats.len() - 1, Stage::giving(talk, 0));
        for beat in (1..=last).chain((0..last).rev()) {
            record_lanes(&mut stage);
            stage.apply(TalkAction::JumpTo(beat));
            stage.apply(TalkAction::Finish);
            assert_eq!(stage.beat_progress(), None, "beat {}", beat + 1);
        }
    }
}

#[test]
fn the_next_beat_is_prepared_first_and_only_within_the_budget() {
    let talk = read_beats(r#"(level: "stampede"), (level: "sample"), (level: "prairie", at: End)"#).unwrap();
    let mut stage = Stage::giving(Arc::new(talk), 1);
    stage.watch().complete();
    assert_eq!(stage.lanes_to_record().next().unwrap().solution().maze().rows(), 100);
    record_lanes(&mut stage);
    assert!(
        (300_000_000..340_000_000).contains(&stage.presenting().prefetched_bytes()),
        "{}",
        stage.presenting().prefetched_bytes()
    );
    stage.apply(TalkAction::Next);
    assert!(stage.beat_progress().is_some_and(|part| (0.4..0.9).contains(&part)), "{:?}", stage.beat_progress());
}

#[test]
fn off_the_script_a_walk_is_not_called_a_shortest_route() {
    let talk = read_beats(r#"(action: Walk(route: "NNNSSS", seconds: 1))"#).unwrap();
    let mut stage = Stage::giving(Arc::new(talk), 0);
    stage.apply(Action::SetMode(maze_tac_toe::stage::Mode::Watch));
    assert_eq!(stage.caption(), "A walk of 6 steps from the start.");
}

#[test]
fn a_fault_in_a_talks_level_is_placed_in_one_line() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("barn.txt"), "BBBM11\nM44O12").unwrap();
    let error = read_in(folder.path(), r#"(beats: [(level: "barn.txt")])"#).unwrap_err();
    assert!(error.contains("barn.txt:2:1") && !error.contains("\\n"), "{error}");
}

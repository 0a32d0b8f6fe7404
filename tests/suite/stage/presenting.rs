//! Tests compiling a talk and stepping through its beats, with no interface.

use std::sync::Arc;

use maze_tac_toe::{
    file_system, import,
    puzzle::Step,
    solver::Algorithm,
    stage::{Action, BeatAction, DocumentAction, DocumentId, Edit, Play, Stage, Talk, TalkAction, Target, Transport},
    talk,
};

use crate::support::{cell, project, read_beats, searching, seek, staged};

/// Returns an app state that is presenting `talk`, from the step at index `beat`.
fn giving(talk: Talk, beat: usize) -> Stage {
    staged("sample", [Action::Talk(TalkAction::Begin(Arc::new(talk), beat))])
}

fn beat_index(stage: &Stage) -> usize {
    stage.presenting().place().unwrap().beat
}

#[test]
fn version_1_opens_whole_with_the_solvers_numbers() {
    let talk = file_system::talk_at(&project("tests/fixtures/talk-v1.ron")).unwrap();
    let captions: Vec<_> = talk.beats.iter().map(|beat| &*beat.caption).collect();
    assert_eq!(
        captions,
        [
            "3 steps on 3×6",
            "1",
            "2 at 135",
            "29 353 37 14",
            "9 19,683 964,467",
            "13, not 8",
            "1",
            "8",
            "8 + 2 - 0 = 10"
        ]
    );
    assert_eq!(talk.beats[0].notes, "1 {win}");
}

#[test]
fn a_bad_beat_is_refused_at_its_place() {
    let faults = [
        (r#"(captoin: "x")"#, "2:2", "captoin"),
        (r#"(level: "nowhere.txt")"#, "2:9", "no such file"),
        (r#"(caption: "{cuont}")"#, "2:11", "`{cuont}` is not a placeholder"),
        (r#"(caption: "{steps}")"#, "2:11", "not a placeholder of this beat"),
        (r#"(notes: "a } b")"#, "2:9", "no partner"),
        (r#"(answer: Hidden), (caption: "{count}")"#, "2:29", "give away"),
        (r#"(search: Flood, mistake: NoStop)"#, "2:26", "flood"),
        (r#"(at: Position(354))"#, "2:6", "from 1 to 353"),
        (r#"(at: End), (action: Play(to: NextWin, seconds: 1))"#, "2:21", "no win is left"),
        (r#"(at: Position(9), action: Play(to: Position(4), seconds: 1))"#, "2:27", "nothing to play"),
        (r#"(action: Play(to: End, seconds: NaN))"#, "2:10", "seconds"),
        (r#"(action: Walk(route: "SS", seconds: 1))"#, "2:10", "step 2 of the route"),
        (r#"(action: Inspect(row: 8, column: 1))"#, "2:10", "no cell 8,1"),
        (r#"(action: Layer(board: "MMMMMMMMM"))"#, "2:10", "no walk reaches"),
        (r####"(action: Change(row: 5, column: 2, to: "###"))"####, "2:10", "one start"),
        ("", "1:9", "at least one beat"),
    ];
    for (beats, place, cause) in faults {
        let error = read_beats(beats).unwrap_err();
        assert!(error.contains(&format!("TALK:{place}\n")) && error.lines().next().unwrap().contains(cause), "{error}");
    }
}

#[test]
fn the_built_in_talk_has_notes_and_holds_the_answer_back() {
    let beats = talk::built_in().finish().beats;
    assert!((20..=30).contains(&beats.len()));
    assert!(beats.iter().all(|beat| !beat.notes.is_empty() && !beat.summary().is_empty()));
    let reveal = beats.iter().position(|beat| !beat.scene.hides_answer).unwrap();
    assert_eq!(beats[reveal].caption, "The answer is 8.");
}

#[test]
fn a_beat_takes_its_seconds_and_ends_where_next_would_end_it() {
    for (action, seconds) in [
        ("Play(to: Position(4), seconds: 9)", 9.0),
        ("Play(to: NextWin, seconds: 6)", 6.0),
        ("Play(to: End, seconds: 3)", 3.0),
    ] {
        let mut played = giving(read_beats(&format!("(action: {action}), ()")).unwrap(), 0);
        let mut hurried = played.clone();
        let frames =
            (1..).find(|_| played.apply(Action::Tick(0.02)).is_none() && !played.watch().playback().playing).unwrap();
        assert!((frames as f32 * 0.02 - seconds).abs() < 0.2, "{action}: {frames}");
        hurried.apply(TalkAction::Next);
        assert_eq!((beat_index(&hurried), hurried.watch().playback().cursor), (0, played.watch().playback().cursor));
    }
}

#[test]
fn the_speaker_can_leave_the_script_and_return_with_edits_kept() {
    let talk = read_beats(r#"(at: Position(50), caption: "one"), (action: Play(to: End, seconds: 2))"#).unwrap();
    assert_eq!(talk.beats[1].action, BeatAction::PlayFrom(talk.beats[0].end()));
    assert_eq!(talk.beats[1].end(), Target::End);
    let mut stage = giving(talk, 0);
    stage.apply(seek(200));
    stage.apply(Edit::Press(cell(4, 4)));
    assert!(stage.beat().is_none());
    stage.apply(TalkAction::Resume);
    assert_eq!(
        (&*stage.caption(), stage.watch().playback().cursor.position.get(), stage.results().tally().total),
        ("one", 50, Some(8))
    );
    assert_eq!(stage.documents().unsaved().count(), 1);
}

#[test]
fn leaving_a_talk_returns_to_what_was_open() {
    let begin = Action::Talk(TalkAction::Begin(Arc::new(talk::built_in().finish()), 3));
    let stage = staged("blocked", [Action::Edit(Edit::Press(cell(3, 2))), begin, Action::Talk(TalkAction::Leave)]);
    assert_eq!(
        (&*stage.document().title(), stage.document().is_edited(), stage.results().are_hidden()),
        ("A win in the way", true, false)
    );
    assert!(stage.documents().drafts().next().is_none());
}

#[test]
fn doing_nothing_keeps_a_talk_on_its_script() {
    let mut stage = giving(read_beats("()").unwrap(), 0);
    stage.apply(Action::Nothing);
    assert!(stage.beat().is_some());
}

#[test]
fn a_click_on_a_blank_screen_only_brings_the_beat_back() {
    let mut stage = giving(read_beats("(), ()").unwrap(), 0);
    stage.apply(TalkAction::ToggleBlank);
    stage.apply(TalkAction::Reloaded("TALK".into(), Ok(Arc::new(read_beats("(), (), ()").unwrap()))));
    stage.apply(TalkAction::Next);
    assert_eq!(stage.presenting().place().unwrap().talk.beats.len(), 3);
    assert_eq!((beat_index(&stage), stage.presenting().place().unwrap().is_blank), (0, false));
}

#[test]
fn the_examples_in_the_docs_can_be_read() {
    let example = |page: &'static str| page.split("```ron").nth(1).unwrap().split("```").next().unwrap().as_bytes();
    let talk = file_system::read_talk(example(include_str!("../../../docs/writing-talks.md")), "talk".as_ref())
        .finish()
        .0
        .unwrap();
    assert_eq!(talk.beats[3].caption, "8, in 353 states.");
    assert_eq!(import::read_level(example(include_str!("../../../docs/levels.md")), "level").unwrap().warnings, []);
}

/// Returns the action that starts a talk of one step, on the level `no-win`.
fn begin_short_talk() -> Action {
    TalkAction::Begin(Arc::new(read_beats("(level: \"no-win\")").unwrap()), 0).into()
}

#[test]
fn edits_that_are_given_up_during_a_talk_stay_gone_on_leaving_it() {
    let ways: [fn(DocumentId) -> Vec<Action>; 3] = [
        |id| vec![DocumentAction::Discard(vec![id]).into()],
        |id| vec![DocumentAction::OpenDraft(id).into(), Edit::Revert.into(), TalkAction::Resume.into()],
        |id| vec![DocumentAction::OpenDraft(id).into(), Edit::Undo.into(), TalkAction::Resume.into()],
    ];
    for give_up in ways {
        let mut stage = staged("sample", [Edit::Press(cell(4, 4)).into(), begin_short_talk()]);
        for action in give_up(stage.unsaved()[0].id()).into_iter().chain([TalkAction::Leave.into()]) {
            stage.apply(action);
        }
        assert_eq!((stage.results().tally().total, stage.unsaved().len()), (Some(8), 0));
        assert_eq!(stage.documents().drafts().count(), 0);
    }
}

#[test]
fn leaving_a_talk_returns_to_the_place_the_pause_and_the_game() {
    let search = searching(Algorithm::Bfs);
    let walk = Play::Step(Step::South).into();
    let before = staged("sample", [walk, search, Transport::Pause.into(), Transport::Faster.into(), seek(200)]);
    let mut stage = before.clone();
    for action in [begin_short_talk(), Play::Restart.into(), TalkAction::Leave.into(), Action::Tick(5.0)] {
        stage.apply(action);
    }
    let place = |stage: &Stage| {
        let playback = stage.watch().playback();
        (playback.cursor, playback.playing, playback.speed, stage.primary_lane().algorithm(), stage.game().steps())
    };
    assert_eq!(place(&stage), place(&before));
    assert!(staged("sample", [begin_short_talk(), TalkAction::Leave.into()]).watch().playback().playing);
}

#[test]
fn a_talk_that_was_left_ignores_reloads() {
    let broken = file_system::read_talk(b"(beats: [])", "TALK".as_ref()).finish().0.map(Arc::new);
    let reloaded = || Action::from(TalkAction::Reloaded("TALK".into(), broken.clone()));
    assert!(staged("sample", [begin_short_talk(), reloaded()]).display().problem().is_some());
    assert_eq!(staged("sample", [begin_short_talk(), TalkAction::Leave.into(), reloaded()]).display().problem(), None);
}

#[test]
fn a_caption_that_tells_a_hidden_answer_reads_as_written_with_a_warning() {
    const CHANGE: &str = r#"action: Change(row: 4, column: 4, to: "...")"#;
    for (beats, caption, warns) in [
        (r#"(answer: Hidden, at: End, caption: "{found}")"#.to_owned(), "8", true),
        (r#"(answer: Hidden, at: Position(353), caption: "{found}")"#.to_owned(), "8", true),
        (r#"(answer: Hidden, mistake: Overwrite, at: End, caption: "{found}")"#.to_owned(), "8", true),
        (format!(r#"(answer: Hidden), ({CHANGE}, caption: "{{before}}")"#), "8", true),
        (format!(r#"(answer: Hidden, {CHANGE}, caption: "{{gained}}")"#), "2", true),
        (format!(r#"(), (answer: Hidden, {CHANGE}, caption: "{{before}}")"#), "8", false),
        (r#"(answer: Hidden, at: NextWin, caption: "{found}")"#.to_owned(), "1", false),
        (r#"(answer: Hidden, mistake: NoStop, at: End, caption: "{found}")"#.to_owned(), "13", false),
        (r#"(answer: Hidden, at: End, caption: "{{found}}", notes: "{found}")"#.to_owned(), "{found}", false),
    ] {
        let talk = read_beats(&beats).unwrap();
        assert_eq!((&*talk.beats.last().unwrap().caption, talk.warnings.len()), (caption, warns.into()), "{beats}");
    }
    assert_eq!(talk::built_in().finish().warnings, []);
}

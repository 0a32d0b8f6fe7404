//! Tests how a story is played: while its search is being recorded, and when the viewer takes charge.

use maze_tac_toe::{
    link,
    stage::{Action, Camera, CameraAction, CameraKind, DisplayAction, HostAction, Pace, Stage, StoryAction, Transport},
};

use super::{assert_can_be_read, captions, story};
use crate::support::guided;

/// Returns a stage that tells the story of the link `fragment`, and whose searches have not been recorded.
fn unrecorded(fragment: &str) -> Stage {
    Stage::showing_at(Pace::Guided, link::read(fragment).unwrap().scene)
}

fn seconds(stage: &Stage) -> f32 {
    stage.moment().unwrap().seconds
}

#[test]
fn a_story_begins_before_its_search_is_recorded_and_no_beat_changes_afterwards() {
    for search in ["algorithm=bfs", "algorithm=dfs", "mistake=cells-only", "compare=dfs,fast-count"] {
        let mut stage = unrecorded(&format!("#level=stampede&{search}"));
        let (lane, mut drafts) = (stage.watch().lanes()[0].clone(), vec![story(&stage)]);
        assert!(!lane.is_complete() && !stage.caption().is_empty());
        while !lane.is_complete() {
            lane.work();
            stage.apply(StoryAction::Seek(f32::INFINITY));
            drafts.push(story(&stage));
        }
        let whole = drafts.pop().unwrap();
        assert_can_be_read(&whole);
        assert!(drafts.iter().all(|draft| whole.beats.starts_with(&draft.beats)), "{search}");
    }
}

#[test]
fn a_story_whose_recording_runs_out_of_memory_says_so_and_ends_on_the_true_count() {
    for search in ["algorithm=bfs", "algorithm=dfs", "algorithm=flood", "mistake=no-stop", "compare=dfs,bfs"] {
        let mut stage = unrecorded(&format!("#level=prairie&{search}"));
        for lane in stage.watch().lanes() {
            while !lane.is_complete() {
                lane.work_within(24 << 20);
            }
        }
        stage.apply(Transport::Seek(maze_tac_toe::stage::Target::End));
        assert_can_be_read(&story(&stage));
        assert!(captions(&stage).contains("Memory ran out after"), "{search}");
        let count = maze_tac_toe::solver::count(stage.maze()).count();
        let ending = format!("So Bessie can end on {},{:03} different winning boards.", count / 1000, count % 1000);
        assert_eq!(stage.caption(), ending);
    }
}

#[test]
fn stepping_leaves_the_story_and_guided_takes_it_up_at_that_place() {
    let mut stage = guided("#algorithm=dfs");
    stage.apply(StoryAction::Seek(40.0));
    let position = stage.primary_lane().cursor.position.get();
    (0..30).for_each(|_| _ = stage.apply(Transport::StateForward));
    assert!(stage.moment().is_none() && !stage.shows_map() && !stage.timeline().is_playing);
    assert_eq!(stage.primary_lane().cursor.position.get(), position + 30);

    stage.apply(StoryAction::TogglePace);
    assert!(seconds(&stage) > 40.0 && stage.shows_map() && stage.timeline().is_playing);
    assert!(stage.primary_lane().cursor.position.get().abs_diff(position + 30) <= 1);
}

#[test]
fn a_change_of_speed_plays_on_steadily() {
    let mut stage = guided("#algorithm=bfs");
    stage.apply(StoryAction::Seek(30.0));
    let position = stage.primary_lane().cursor.position;
    stage.apply(Transport::Faster);
    assert!(stage.moment().is_none() && stage.timeline().is_playing);
    assert_eq!(stage.primary_lane().cursor.position, position);
}

#[test]
fn pausing_holds_the_story_and_zooming_takes_its_camera() {
    let mut stage = guided("#level=labyrinth");
    stage.apply(Action::Tick(1.0));
    stage.apply(Transport::Toggle);
    stage.apply(Action::Tick(1.0));
    assert!(seconds(&stage) == 1.0 && !stage.is_moving());
    assert!(stage.display().camera(CameraKind::Maze).zoom > 1.0, "a story begins close up");

    stage.apply(Action::Camera(CameraAction::Fit));
    stage.apply(Transport::Toggle);
    stage.apply(Action::Tick(5.0));
    assert_eq!((seconds(&stage), stage.display().camera(CameraKind::Maze)), (6.0, Camera::default()));
}

#[test]
fn with_reduced_motion_a_story_moves_on_only_by_its_button() {
    let mut stage = guided("#algorithm=bfs");
    stage.apply(HostAction::ReduceMotion(true));
    for beat in story(&stage).beats {
        stage.apply(Action::Tick(10.0));
        assert_eq!((stage.caption(), seconds(&stage), stage.is_moving()), (beat.caption, beat.seconds.end, false));
        stage.apply(Transport::Toggle);
    }
}

#[test]
fn a_link_is_guided_unless_it_names_a_pace_or_a_place() {
    let is_guided = |fragment| guided(fragment).moment().is_some();
    assert!(is_guided("#level=sample") && is_guided("#view=route") && is_guided("#at=40&pace=guided"));
    assert!(!is_guided("#pace=steady") && !is_guided("#at=40") && !is_guided("#mode=play"));
    let paused = guided("#at=40");
    assert_eq!((paused.primary_lane().cursor.position.get(), paused.timeline().is_playing), (40, false));
    for fragment in ["#level=sample", "#level=sample&pace=steady", "#level=sample&at=40&pace=guided"] {
        assert_eq!(link::write(&guided(fragment).scene(), None), fragment);
    }
}

#[test]
fn the_camera_stands_still_while_a_callout_is_on_show() {
    for fragment in ["#level=sample&algorithm=bfs", "#level=labyrinth&algorithm=bfs", "#level=labyrinth"] {
        let mut stage = unrecorded(fragment);
        stage.watch().complete();
        let (mut last, mut frames_seen) = (None, 0);
        for frame in 0..3000 {
            stage.apply(StoryAction::Seek(frame as f32 / 30.0));
            let has_callout = stage.moment().unwrap().callouts().next().is_some();
            let camera = has_callout.then(|| stage.display().camera(CameraKind::Maze));
            if let Some((last, camera)) = last.zip(camera) {
                assert_eq!(camera, last, "{fragment}, frame {frame}");
                frames_seen += 1;
            }
            last = camera;
        }
        assert!(frames_seen > 100);
    }
}

#[test]
fn the_whole_maze_is_in_view_at_the_start_and_during_a_guess() {
    let mut stage = unrecorded("#level=labyrinth&hide-answer");
    let camera = |stage: &Stage| stage.display().camera(CameraKind::Maze);
    assert_eq!(camera(&stage), Camera::default());
    stage.apply(StoryAction::Seek(3.0));
    assert!(camera(&stage).zoom > 2.0);
    stage.apply(DisplayAction::AskForGuess);
    assert_eq!(camera(&stage), Camera::default());
}

#[test]
fn revealing_the_answer_at_the_end_tells_the_last_beat_again() {
    let mut stage = unrecorded("#level=sample&hide-answer");
    stage.watch().complete();
    stage.apply(Transport::Seek(maze_tac_toe::stage::Target::End));
    assert_eq!(stage.offering(), 1.0);
    stage.apply(DisplayAction::ToggleAnswer);
    assert_eq!((stage.offering(), &*stage.caption()), (0.0, "So Bessie can end on 8 different winning boards."));
    (0..100).for_each(|_| drop(stage.apply(Action::Tick(0.1))));
    assert_eq!(stage.offering(), 1.0);
}

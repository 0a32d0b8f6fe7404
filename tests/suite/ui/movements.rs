//! Tests that the panels never stand empty or flash: in a story, and while boards travel from one view to another.

use maze_tac_toe::{
    stage::{Action, HostAction, StoryAction, Transport, View},
    ui::canvas::{Batch, Brush, GridCell, Quad},
};

use super::stories::STORIES;
use crate::support::{driver::Driver, guided, session::Session};

/// A window and an upright phone.
const SIZES: [[u32; 2]; 2] = [[1280, 720], [390, 844]];

fn sized(fragment: &str, size: [u32; 2]) -> Session {
    let mut app = Session::new(guided(fragment));
    app.painted.frame.density = Some(1.0);
    app.act(HostAction::ReduceMotion(false)).resize(size);
    app
}

/// Returns the quads of the main pictures and of the travelling boards. Those are in wide clipped areas, apart from a
/// route's slanted copies. Cards, captions and controls are not clipped, and the gallery's list is narrow.
fn pictured(app: &Session) -> Vec<Quad> {
    let picture = &app.canvas().picture;
    let [width, height] = picture.size.map(|side| side as f32);
    let is_of_picture = |Batch { brush, clip, .. }: &&Batch| {
        *brush == Brush::Slanted || (clip.width() > width * 0.28 && clip.height() < height * 0.95)
    };
    let ranges = picture.batches.iter().filter(is_of_picture).map(|batch| batch.quads.clone());
    ranges.flatten().map(|index| picture.quads[index as usize]).collect()
}

#[test]
fn no_moment_of_a_story_is_blank() {
    let mut blank = Vec::new();
    for (fragment, size) in STORIES.into_iter().flat_map(|fragment| SIZES.map(|size| (fragment, size))) {
        let mut app = sized(fragment, size);
        for beat in app.stage.moment().unwrap().story.beats.clone() {
            for part in [0.1, 0.3, 0.5, 0.7, 0.9] {
                let seconds = beat.seconds.start + (beat.seconds.end - beat.seconds.start) * part;
                if pictured(app.act(StoryAction::Seek(seconds))).is_empty() {
                    blank.push(format!("{fragment} at {size:?}, {part} of the way through {:?}", beat.caption));
                }
            }
        }
    }
    assert!(blank.is_empty(), "{blank:#?}");
}

#[test]
fn boards_travel_between_every_two_views() {
    let mut still = Vec::new();
    for level in ["sample", "stampede", "sample&hide-answer", "stampede&hide-answer", "no-win"] {
        for (size, pace) in SIZES.into_iter().flat_map(|size| ["guided", "steady"].map(|pace| (size, pace))) {
            let opened = sized(&format!("#level={level}&pace={pace}"), size).stage;
            for (from, to) in View::all().flat_map(|from| View::all().map(move |to| (from, to))) {
                let mut app = Session::new(opened.clone());
                app.painted.frame.density = Some(1.0);
                app.resize(size).act(Action::SetView(from)).act(StoryAction::Seek(12.0));
                let before = app.act(Transport::Pause).wait(0.1).stage.view_on_show();
                if app.act(Action::SetView(to)).act(Transport::Pause).stage.view_on_show() == before {
                    continue;
                }
                // A large level's movement is twice as long.
                let length = if level.starts_with("stampede") { 2.0 } else { 1.0 };
                let frames = [0.3, 0.25, 0.25].map(|seconds| pictured(app.wait(seconds * length)));
                // The fast count's maze is fading in by the last frame, so its boards must also move before then.
                let is_still = frames[1] == frames[2] || (to == View::FastCount && frames[0] == frames[1]);
                if is_still || frames.iter().any(Vec::is_empty) {
                    still.push(format!("{level}, {pace} at {size:?}, from {from:?} to {to:?}"));
                }
            }
        }
    }
    assert!(still.is_empty(), "{still:#?}");
}

#[test]
fn a_story_fades_from_one_flood_to_the_next() {
    let mut app = sized("#level=stampede&view=fast-count", SIZES[0]);
    let beats = &app.stage.moment().unwrap().story.beats;
    let run = beats.iter().find(|beat| beat.caption.starts_with("One flood for each pattern")).unwrap().seconds.clone();
    let palette = app.canvas().palette;
    let [floor, flooded] = [palette.floor, palette.flooded].map(GridCell::filled);
    let frames = (0..((run.end - run.start + 0.5) * 20.0) as usize)
        .map(|frame| app.act(StoryAction::Seek(run.start + frame as f32 / 20.0)).canvas().picture.cells.clone());
    let frames: Vec<_> = frames.collect();
    let flashes = |before: &[GridCell], after: &[GridCell]| {
        before.iter().zip(after).filter(|&(&a, &b)| [(floor, flooded), (flooded, floor)].contains(&(a, b))).count()
    };
    assert!(frames.iter().any(|frame| flashes(&frames[0], frame) > 20), "the floods differ");
    assert_eq!(frames.windows(2).map(|pair| flashes(&pair[0], &pair[1])).max(), Some(0));
}

#[test]
fn nothing_veils_the_maze_as_it_begins_to_part() {
    let mut app = sized("#level=labyrinth&algorithm=bfs", SIZES[0]);
    let beats = &app.stage.moment().unwrap().story.beats;
    let start = beats.iter().find(|beat| beat.caption.starts_with("The maze parts")).unwrap().seconds.start;
    let panel = app.canvas().palette.panel.linear();
    // A veil is a see-through quad of the panel's colour that is as large as the maze.
    let is_veil =
        |Quad { bounds, colour, .. }: &Quad| colour[..3] == panel[..3] && colour[3] < 1.0 && bounds[3] > 100.0;
    for tenth in 1..10 {
        let quads = pictured(app.act(StoryAction::Seek(start + tenth as f32 / 10.0)));
        assert!(!quads.is_empty() && !quads.iter().any(is_veil), "after {tenth} tenths of a second");
    }
}

//! Implements `--frame-report`, which plays at full speed and prints how long the frames took.
//!
//! At a steady pace it plays the search over and over. With `--pace guided` it plays the story once and then goes from
//! view to view, and it also reports each kind of picture apart.

use std::{
    collections::BTreeMap,
    io::Write,
    time::{Duration, Instant},
};

use bevy::{ecs::entity::Entities, prelude::*, render::renderer::RenderAdapterInfo, window::RequestRedraw};
use serde_json::{Value, json};

use crate::{
    app::{CurrentStage, Phase, WindowInput},
    solver::Position,
    stage::{Action, Look, Pace, Speed, Stage, StoryAction, Target, Transport, View},
};

/// The number of frames that are left out at the start, because they compile shaders and upload glyphs.
const WARM_UP_FRAMES: usize = 10;
/// The time that a story advances by in each frame, in seconds, which makes it several times as fast as usual.
const STORY_STEP_SECONDS: f32 = 1.0 / 15.0;
/// The views that are gone through after a story, each with the name of the movement to it. `None` is Compare.
const TOUR: [(&str, Option<View>); 9] = [
    ("to the maze", Some(View::Maze)),
    ("maze to copies", Some(View::Layers)),
    ("copies to route", Some(View::Route)),
    ("route to maze", Some(View::Maze)),
    ("maze to patterns", Some(View::FastCount)),
    ("patterns to copies", Some(View::Layers)),
    ("copies to maze", Some(View::Maze)),
    ("maze to lanes", None),
    ("lanes to maze", Some(View::Maze)),
];

/// The times of one frame.
struct Sample {
    /// The kind of picture that the frame showed, if it belongs to a story or to a movement between views.
    kind: Option<&'static str>,
    /// The time that the app's own systems took.
    systems: Duration,
    /// The time until the next frame began.
    whole: Duration,
}

/// What is being played.
#[derive(Clone, Copy, PartialEq)]
enum Playing {
    Search,
    /// The story, which has got to this time in seconds.
    Story(f32),
    /// The movement to the view at this index of [`TOUR`]. An index past its end means that the tour is over.
    Tour(usize),
}

#[derive(Resource)]
struct Report {
    /// How long to measure a steady search for.
    length: Duration,
    playing: Playing,
    frame_began: Instant,
    samples: Vec<Sample>,
}

pub fn plugin(app: &mut App, seconds: u32) {
    let is_guided = app.world().resource::<CurrentStage>().stage().moment().is_some();
    app.insert_resource(Report {
        length: Duration::from_secs(seconds.into()),
        playing: if is_guided { Playing::Story(0.0) } else { Playing::Search },
        frame_began: Instant::now(),
        samples: Vec::new(),
    })
    .add_systems(Update, (begin_frame.before(Phase::Time), end_systems.after(Phase::Follow)));
}

fn begin_frame(
    mut report: ResMut<Report>,
    mut current: ResMut<CurrentStage>,
    input: Single<&WindowInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let whole = std::mem::replace(&mut report.frame_began, Instant::now()).elapsed();
    report.samples.last_mut().into_iter().for_each(|sample| sample.whole = whole);
    redraw.write(RequestRedraw);
    // Recording would take a core from the frames, so measuring starts once it is done. The movement to more lanes has
    // to be measured while they are recorded, since that is when it plays.
    if current.stage().lanes_to_record().next().is_some() && !matches!(report.playing, Playing::Tour(_)) {
        return report.samples.clear();
    }
    let timeline = current.stage().timeline();
    match report.playing {
        Playing::Search if !timeline.is_playing || report.samples.is_empty() => {
            current.send(Transport::Seek(Target::Start));
            current.send(Transport::PlayTo(Target::End, Speed::fastest(timeline.length)));
        }
        Playing::Story(seconds) if seconds > 0.0 && timeline.is_done => {
            current.send(StoryAction::SetPace(Pace::Steady));
            current.send(Action::SetView(View::Maze));
            current.send(Transport::Seek(Target::Position(Position::new(timeline.length / 2))));
            report.playing = Playing::Tour(0);
        }
        Playing::Story(seconds) => {
            current.send(Transport::Pause);
            current.send(StoryAction::Seek(seconds));
            report.playing = Playing::Story(seconds + STORY_STEP_SECONDS);
        }
        Playing::Tour(index) if !input.is_animating(current.stage()) => {
            if let Some(&(_, view)) = TOUR.get(index + 1) {
                current.send(view.map_or(Action::Compare, Action::SetView));
            }
            report.playing = Playing::Tour(index + 1);
        }
        Playing::Search | Playing::Tour(_) => {}
    }
}

/// Returns the name of the kind of picture that a story is showing on `stage`.
fn kind_in_story(stage: &Stage) -> Option<&'static str> {
    Some(match stage.moment()?.beat().look {
        _ if stage.moment()?.change_of_view().is_some() => "story's change of view",
        Look::Steps if stage.primary_lane().herd().is_some() => "herd",
        Look::Steps => "steps",
        Look::Wave => "wave",
        Look::Totals => "totals",
    })
}

/// Returns the number of `samples`, with the median and the 99th percentile of their times in milliseconds.
fn summary(samples: &[&Sample]) -> Value {
    let percentiles = |time: fn(&Sample) -> Duration| {
        let mut times: Vec<_> = samples.iter().map(|sample| time(sample)).collect();
        times.sort_unstable();
        let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
        json!({ "median": median, "p99": slow })
    };
    json!({
        "frames": samples.len(),
        "frame_ms": percentiles(|sample| sample.whole),
        "systems_ms": percentiles(|sample| sample.systems),
    })
}

/// Records how long this frame's systems took. Once enough frames are measured, prints the report as JSON and quits.
fn end_systems(
    mut report: ResMut<Report>,
    current: Res<CurrentStage>,
    entities: &Entities,
    adapter: Res<RenderAdapterInfo>,
    mut exit: MessageWriter<AppExit>,
) {
    let systems = report.frame_began.elapsed();
    let measured: Vec<_> = report.samples.iter().skip(WARM_UP_FRAMES).collect();
    let (kind, is_over) = match report.playing {
        Playing::Search => (None, measured.iter().map(|sample| sample.whole).sum::<Duration>() >= report.length),
        Playing::Story(_) => (kind_in_story(current.stage()), false),
        Playing::Tour(index) => (TOUR.get(index).filter(|_| index > 0).map(|&(name, _)| name), index >= TOUR.len()),
    };
    if !is_over || measured.is_empty() {
        return report.samples.push(Sample { kind, systems, whole: Duration::ZERO });
    }
    let mut line = summary(&measured);
    (line["adapter"], line["entities"]) = (json!(adapter.name), json!(entities.count_spawned()));
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for sample in measured {
        sample.kind.into_iter().for_each(|kind| by_kind.entry(kind).or_default().push(sample));
    }
    for (kind, samples) in by_kind {
        line["kinds"][kind] = summary(&samples);
    }
    exit.write(if writeln!(std::io::stdout(), "{line}").is_ok() { AppExit::Success } else { AppExit::error() });
}

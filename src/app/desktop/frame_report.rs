//! `--frame-report`: plays at full speed, over and over, and prints how long the frames took.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use bevy::{ecs::entity::Entities, prelude::*, render::renderer::RenderAdapterInfo, window::RequestRedraw};

use crate::{
    app::{CurrentStage, Phase},
    stage::{Speed, Target, Transport},
};

/// The first frames compile shaders and fill the atlas.
const WARM_UP_FRAMES: usize = 10;

#[derive(Resource)]
struct Report {
    length: Duration,
    frame_began: Instant,
    frames: Vec<Duration>,
    /// The part of each frame that the app's own systems took.
    systems: Vec<Duration>,
}

pub fn plugin(app: &mut App, seconds: u32) {
    app.insert_resource(Report {
        length: Duration::from_secs(seconds.into()),
        frame_began: Instant::now(),
        frames: Vec::new(),
        systems: Vec::new(),
    })
    .add_systems(Update, (begin_frame.before(Phase::Time), end_systems.after(Phase::Follow)));
}

fn begin_frame(
    mut report: ResMut<Report>,
    mut current: ResMut<CurrentStage>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let frame = std::mem::replace(&mut report.frame_began, Instant::now()).elapsed();
    report.frames.push(frame);
    redraw.write(RequestRedraw);
    let (timeline, fastest) = (current.stage().timeline(), Speed::fastest(current.stage().timeline().length));
    // Recording would take a core from the frames, so measuring starts once it is done.
    if current.stage().lanes_to_record().next().is_some() {
        report.frames.clear();
        report.systems.clear();
    } else if !timeline.is_playing || report.frames.len() == 1 {
        current.send(Transport::Seek(Target::Start));
        current.send(Transport::PlayTo(Target::End, fastest));
    }
}

fn end_systems(
    mut report: ResMut<Report>,
    entities: &Entities,
    adapter: Res<RenderAdapterInfo>,
    mut exit: MessageWriter<AppExit>,
) {
    let systems = report.frame_began.elapsed();
    report.systems.push(systems);
    let Report { length, frames, systems, .. } = &mut *report;
    let (Some(frames), Some(systems)) = (frames.get_mut(WARM_UP_FRAMES..), systems.get_mut(WARM_UP_FRAMES..)) else {
        return;
    };
    if frames.is_empty() || frames.iter().sum::<Duration>() < *length {
        return;
    }
    let figures = |times: &mut [Duration]| {
        times.sort_unstable();
        let [median, slow] = [50, 99].map(|percent| times[times.len() * percent / 100].as_secs_f64() * 1e3);
        serde_json::json!({ "median": median, "p99": slow })
    };
    let line = serde_json::json!({
        "adapter": adapter.name,
        "frames": frames.len(),
        "frame_ms": figures(frames),
        "systems_ms": figures(systems),
        "entities": entities.count_spawned(),
    });
    exit.write(if writeln!(std::io::stdout(), "{line}").is_ok() { AppExit::Success } else { AppExit::error() });
}

//! The time of day for the presenter's window, and a frame each time that its timer turns.

use std::time::Duration;

use async_io::Timer;
use bevy::{prelude::*, tasks::IoTaskPool};

use super::jobs::{ActionSender, Running};
use crate::{
    app::{CurrentStage, Phase},
    stage::{Clock, SpeakerAction},
};

const SECOND: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_timer.in_set(Phase::Follow));
}

/// It starts anew when the timer is paused or reset, to keep in step.
fn follow_timer(current: Res<CurrentStage>, actions: Res<ActionSender>, mut running: Local<Running<(bool, bool)>>) {
    let presenting = current.stage().presenting();
    let (elapsed, actions) = (presenting.speaker().elapsed(), &*actions);
    let wanted = presenting.has_presenter().then(|| (presenting.speaker().is_timing(), elapsed < SECOND));
    running.follow(wanted, |_| {
        let (actions, mut wait) = (actions.clone(), SECOND - Duration::new(0, elapsed.subsec_nanos()));
        IoTaskPool::get().spawn(async move {
            loop {
                let now = jiff::ZonedDateTime::now();
                let [hour, minute] = [now.hour(), now.minute()].map(i8::unsigned_abs);
                actions.send(SpeakerAction::SetClock(Clock { hour, minute }));
                Timer::after(std::mem::replace(&mut wait, SECOND)).await;
            }
        })
    });
}

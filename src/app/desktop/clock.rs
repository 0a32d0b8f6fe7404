//! Sends the time of day to the presenter's window once a second. That also wakes the app to redraw the timer.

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
    app.add_systems(Update, schedule_clock_ticks.in_set(Phase::Follow));
}

/// Runs a task that sends the time of day whenever the speaker's timer reaches a whole second. The task is restarted
/// when the timer is paused or reset, so that the two stay in step.
fn schedule_clock_ticks(
    current: Res<CurrentStage>,
    actions: Res<ActionSender>,
    mut running: Local<Running<(bool, bool)>>,
) {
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

//! Keeps the display awake during a talk, because a speaker may go longer without a key press than a screen saver
//! waits.

use std::{sync::mpsc, thread};

use bevy::prelude::*;

use super::jobs::ActionSender;
use crate::{
    app::{CurrentStage, Phase},
    stage::SpeakerAction,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, keep_awake_during_talk.in_set(Phase::Follow));
}

/// Runs a thread that keeps the display awake for as long as a talk lasts. Dropping `release` ends the thread. The
/// request needs a thread of its own, because Windows ties it to the thread that made it.
fn keep_awake_during_talk(
    current: Res<CurrentStage>,
    actions: Res<ActionSender>,
    mut release: Local<Option<mpsc::Sender<()>>>,
) {
    if current.stage().presenting().place().is_none() {
        *release = None;
    } else if release.is_none() {
        let ((sender, until_dropped), actions) = (mpsc::channel(), actions.clone());
        *release = Some(sender);
        thread::spawn(move || {
            let mut request = keepawake::Builder::default();
            match request
                .display(true)
                .reason("A talk is being given")
                .app_name("Maze Tac Toe")
                .app_reverse_domain("maze-tac-toe")
                .create()
            {
                Ok(_held) => until_dropped.iter().for_each(drop),
                Err(_) => actions.send(SpeakerAction::MaySleep),
            }
        });
    }
}

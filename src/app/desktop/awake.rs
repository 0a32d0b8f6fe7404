//! Keeps the display awake during a talk. A clicker can rest for longer than a screen saver waits.

use std::{sync::mpsc, thread};

use bevy::prelude::*;

use super::jobs::ActionSender;
use crate::{
    app::{CurrentStage, Phase},
    stage::SpeakerAction,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_talk.in_set(Phase::Follow));
}

/// Dropping the sender ends the thread. It has to be one thread throughout, since Windows keeps the wish by thread.
fn follow_talk(current: Res<CurrentStage>, actions: Res<ActionSender>, mut holder: Local<Option<mpsc::Sender<()>>>) {
    if current.stage().presenting().place().is_none() {
        *holder = None;
    } else if holder.is_none() {
        let ((sender, until_dropped), actions) = (mpsc::channel(), actions.clone());
        *holder = Some(sender);
        thread::spawn(move || {
            let mut wish = keepawake::Builder::default();
            match wish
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

//! Giving a talk. Each beat has a cue that says all that is on the stage, so its end is the same
//! however it is reached.

use std::sync::Arc;

use crate::{
    level::Level,
    puzzle::{Board, Cell, Maze, Rules, State},
    solver::Algorithm,
    stage::{
        Action, Document, Effect, Inspection, Lane, Layers, Mode, Origin, Overlay, Panels, Replay, Scroll, Solution,
        Speed, Stage, Target, Transport, View,
    },
};

/// What happens in a beat.
#[derive(Clone, Debug, PartialEq)]
pub enum BeatAction {
    Hold,
    /// Plays the search from here to the cue's end.
    PlayFrom(Target),
    Walk {
        states: Arc<[State]>,
        seconds: f32,
    },
    Inspect(Cell),
    Layer(Board),
    /// The cue's maze is this one with a cell changed.
    Change {
        before: Arc<Maze>,
        cell: Cell,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    pub level: Arc<Level>,
    /// What the level is called if it has no name.
    pub title: String,
    pub algorithm: Algorithm,
    pub rules: Rules,
    pub view: View,
    pub panels: Panels,
    pub hides_answer: bool,
    pub caption: String,
    pub notes: String,
    pub action: BeatAction,
    /// Where the search is when the beat is over.
    pub end: Target,
    pub speed: Speed,
    /// While the answer is hidden, the layers reached by the end of the beat: they get all the room.
    pub layers: Option<Arc<Layers>>,
}

/// A talk that has been checked whole. It has at least one cue.
#[derive(Debug, PartialEq)]
pub struct Talk {
    pub title: String,
    pub beats: Vec<Beat>,
}

#[derive(Clone, Debug)]
pub struct Place {
    pub script: Arc<Talk>,
    /// Counted from 0.
    pub beat: usize,
    pub on_script: bool,
    pub blank: bool,
    before: Before,
}

/// What was on the stage before a talk, to return to after it.
#[derive(Clone, Debug)]
struct Before {
    document: Document,
    search: (Algorithm, Rules),
    mode: Mode,
    view: View,
    hides_answer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TalkAction {
    /// Begins at a beat, counted from 0.
    Begin(Arc<Talk>, usize),
    /// The talk's file has changed.
    Reload(Arc<Talk>),
    Next,
    Back,
    /// Jumps to the end of the beat.
    Finish,
    /// Returns to the beat, or with no talk under way asks for one.
    Resume,
    ToggleBlank,
    Leave,
}

impl Stage {
    /// The beat on show, unless the speaker has left the script.
    pub fn cue(&self) -> Option<&Beat> {
        self.show.as_ref().filter(|show| show.on_script).map(|show| &show.script.beats[show.beat])
    }

    pub(in crate::stage) fn talk(&mut self, talk: TalkAction) -> Option<Effect> {
        let in_motion = self.playback.playing || self.replay.as_ref().is_some_and(Replay::is_moving);
        let Some(show) = &mut self.show else {
            match talk {
                TalkAction::Begin(script, beat) => self.begin_beat(script, beat, false),
                TalkAction::Resume => return Some(Effect::GiveTalk),
                _ => {}
            }
            return None;
        };
        let (script, beat) = (show.script.clone(), show.beat);
        match talk {
            TalkAction::ToggleBlank => show.blank ^= true,
            TalkAction::Next | TalkAction::Back | TalkAction::Resume if show.blank => show.blank = false,
            TalkAction::Begin(script, beat) => self.begin_beat(script, beat, false),
            TalkAction::Reload(reloaded) if reloaded == script => {}
            TalkAction::Reload(script) if show.on_script => {
                let blank = show.blank;
                self.begin_beat(script, beat, true);
                self.show.as_mut()?.blank = blank;
            }
            TalkAction::Reload(script) => (show.beat, show.script) = (beat.min(script.beats.len() - 1), script),
            TalkAction::Next if (show.on_script && in_motion) || beat + 1 == script.beats.len() => {
                self.begin_beat(script, beat, true)
            }
            TalkAction::Next => self.begin_beat(script, beat + 1, false),
            TalkAction::Back => self.begin_beat(script, beat.saturating_sub(1), true),
            TalkAction::Resume if show.on_script => self.overlay = None,
            TalkAction::Resume | TalkAction::Finish => self.begin_beat(script, beat, true),
            TalkAction::Leave => self.leave_talk(),
        }
        None
    }

    fn leave_talk(&mut self) {
        if let Some(Place { before, .. }) = self.show.take() {
            // It may have been opened and edited further, off the script.
            let latest = self.drafts.iter().find(|draft| draft.id == before.document.id).cloned();
            if self.document.id != before.document.id {
                self.switch_to(latest.unwrap_or(before.document));
            }
            self.watch(before.search.0, before.search.1);
            self.set_mode(before.mode);
            (self.view, self.hides_answer) = (before.view, before.hides_answer);
        }
    }

    fn begin_beat(&mut self, script: Arc<Talk>, beat: usize, at_end: bool) {
        let beat = beat.min(script.beats.len() - 1);
        let cue = &script.beats[beat];
        let before = self.show.take().map(|show| show.before).unwrap_or_else(|| Before {
            document: self.document.clone(),
            search: (self.trace().algorithm(), self.trace().rules()),
            mode: self.mode,
            view: self.view,
            hides_answer: self.hides_answer,
        });
        self.open_afresh(cue.level.clone(), Origin::Scratch(cue.title.clone()));
        if (cue.algorithm, cue.rules) != (self.trace().algorithm(), self.trace().rules()) {
            self.set_search(Arc::new(Lane::new(self.search.solution.clone(), cue.algorithm, cue.rules)));
        }
        self.set_mode(if matches!(cue.action, BeatAction::Change { .. }) { Mode::Edit } else { Mode::Watch });
        (self.view, self.hides_answer, self.layers_camera) = (cue.view, cue.hides_answer, Default::default());
        (self.overlay, self.notice) = (None, None);
        self.playback.speed = cue.speed;
        self.transport(Transport::Pause);
        self.transport(Transport::Seek(cue.end));
        match &cue.action {
            BeatAction::PlayFrom(start) if !at_end => {
                self.transport(Transport::Seek(*start));
                self.transport(Transport::PlayTo(cue.end, cue.speed));
            }
            BeatAction::Hold | BeatAction::PlayFrom(_) => {}
            BeatAction::Walk { states, seconds } => {
                let walk = Replay::walk(states.clone(), *seconds);
                self.replay = Some(if at_end { walk.at_end() } else { walk });
            }
            BeatAction::Inspect(cell) => {
                self.inspection = Some(Inspection { cell: *cell, scroll: Scroll::default(), horizon: None })
            }
            BeatAction::Layer(board) => self.show_layer(*board),
            BeatAction::Change { before, cell } => {
                (self.editor.before, self.editor.cursor) = (Some(Arc::new(Solution::new(before))), *cell)
            }
        }
        self.show = Some(Place { script, beat, on_script: true, blank: false, before });
    }

    /// Anything that changes what the beat shows takes the talk off its script.
    pub(in crate::stage) fn leave_script_for(&mut self, action: &Action) {
        let keeps_script = matches!(
            action,
            Action::Tick(_)
                | Action::Talk(_)
                | Action::ToggleAnswer
                | Action::SetTheme(_)
                | Action::ToggleTheme
                | Action::ScaleText(_)
                | Action::ToggleOverlay(Overlay::Help)
                | Action::Focus(_)
                | Action::Choose(_)
                | Action::Dismiss
                | Action::Notify(_)
                | Action::SetProblem(_)
                | Action::Reloaded(..)
                | Action::Recovered(_)
                | Action::Copy
                | Action::Request(_)
        );
        if let Some(show) = &mut self.show
            && !keeps_script
            && std::mem::replace(&mut show.on_script, false)
        {
            show.blank = false;
            self.replay = None;
        }
    }
}

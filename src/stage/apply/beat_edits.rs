//! Edits the list of a talk's beats from their overview. Each change is saved, and the talk is then shown afresh.

use std::sync::Arc;

use crate::{
    level::Diagnostic,
    stage::{Beat, BeatCommand, BeatEdit, Form, JobRequest, Notice, Overlay, Stage, Talk, TalkAction, TalkEdit, words},
};

/// Returns the index that the beat at `index` has after `edit`, or `None` if the edit is to that beat's own content.
fn index_after(edit: &BeatEdit, index: usize) -> Option<usize> {
    match *edit {
        BeatEdit::Move(from, to) if index == from => Some(to),
        BeatEdit::Move(from, to) if index == to => Some(from),
        BeatEdit::Duplicate(at) => Some(index + usize::from(index > at)),
        BeatEdit::Delete(at) => (index != at).then(|| index - usize::from(index > at)),
        BeatEdit::Move(..) | BeatEdit::Recaption(..) => Some(index),
        BeatEdit::Restore(_) | BeatEdit::Reread => None,
    }
}

/// Returns the number, counted from 1, of the first beat that shows something else after `edit`, because it takes its
/// settings from the beat before it.
fn first_altered(edit: &BeatEdit, before: &Talk, after: &Talk) -> Option<usize> {
    let is_alike = |old: &Beat, new: &Beat| {
        let settings = |beat: &Beat| crate::stage::Scene { subject: Default::default(), ..beat.scene.clone() };
        settings(old) == settings(new) && before.level(&old.scene.subject) == after.level(&new.scene.subject)
    };
    let mut pairs = before.beats.iter().enumerate().filter_map(|(index, old)| Some((old, index_after(edit, index)?)));
    pairs.find(|&(old, index)| old.slide.is_none() && !is_alike(old, &after.beats[index])).map(|(_, index)| index + 1)
}

impl Stage {
    /// Returns a request for `edit` of the talk that is being given, or `None` if that has no file.
    pub(super) fn talk_edit(&self, edit: BeatEdit) -> Option<TalkEdit> {
        let talk = &self.presenting.place()?.talk;
        Some(TalkEdit { file: talk.file.clone()?, text: talk.sources.text.clone(), edit })
    }

    pub(super) fn edit_beats(&mut self, command: BeatCommand) {
        let Some(talk) = self.presenting.place().map(|place| place.talk.clone()) else {
            return;
        };
        let (index, last) = (self.display.highlighted().min(talk.beats.len() - 1), talk.beats.len() - 1);
        let edit = match command {
            BeatCommand::ToggleEditing => return self.presenting.editing_mut().is_on ^= true,
            // The beats on show are about to change, so the index might not be the one that was meant.
            _ if self.jobs.is_saving() => None,
            BeatCommand::MoveEarlier => index.checked_sub(1).map(|to| BeatEdit::Move(index, to)),
            BeatCommand::MoveLater => (index < last).then_some(BeatEdit::Move(index, index + 1)),
            BeatCommand::Duplicate => Some(BeatEdit::Duplicate(index)),
            BeatCommand::Delete => (last > 0).then_some(BeatEdit::Delete(index)),
            BeatCommand::Undo => self.presenting.editing_mut().undoing(&talk.sources.text).map(BeatEdit::Restore),
            BeatCommand::AskForCaption => {
                let beat = &talk.beats[index];
                let caption = beat.written_caption.as_deref().unwrap_or(&beat.caption);
                let edit = self.talk_edit(BeatEdit::Recaption(index, caption.to_owned()));
                return edit.into_iter().for_each(|edit| self.ask_for_caption(edit, None));
            }
        };
        if let Some(edit) = edit.and_then(|edit| self.talk_edit(edit)) {
            self.start(JobRequest::EditTalk(Box::new(edit)));
        }
    }

    fn ask_for_caption(&mut self, edit: TalkEdit, error: Option<String>) {
        self.display.open(Overlay::Form(Form::for_caption(edit, self.documents.open(), error)));
    }

    pub(super) fn take_edited_talk(&mut self, edit: &TalkEdit, edited: Result<Arc<Talk>, Diagnostic>) {
        let talk = match edited {
            Ok(talk) => talk,
            Err(error) => {
                self.quits_once_saved = false;
                let why = words::sentence(&error.message().replace('`', ""));
                return match edit.edit {
                    BeatEdit::Recaption(..) => self.ask_for_caption(edit.clone(), Some(why)),
                    _ => self.notify(Some(Notice::warning(format!("The talk is unchanged. {why}")))),
                };
            }
        };
        let Some(before) = self.presenting.place().filter(|_| self.presenting.is_giving(&edit.file)).cloned() else {
            return;
        };
        let was_open = self.display.overlay() == Some(&Overlay::Beats);
        let highlighted =
            self.presenting.editing_mut().record(edit, talk.sources.text.clone(), self.display.highlighted());
        // The file's watcher may have been quicker, and then the old beats are gone.
        if before.talk.sources.text == edit.text {
            self.presenting.set_beat(index_after(&edit.edit, before.beat).unwrap_or(before.beat));
        }
        let altered = (before.talk.sources.text == edit.text).then(|| first_altered(&edit.edit, &before.talk, &talk));
        self.apply_to_talk(TalkAction::Reloaded(edit.file.clone(), Ok(talk.clone())));
        if was_open {
            self.display.keep_open(Overlay::Beats, highlighted.min(talk.beats.len() - 1));
        }
        self.notify(altered.flatten().map(|number| {
            Notice::warning(format!("Beat {number} takes settings from the beat before it, so it has changed too."))
        }));
    }
}

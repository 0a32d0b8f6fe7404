//! Opens the levels of a set, goes from one to the next, and edits the set that the user is making.

use std::sync::Arc;

use crate::stage::{
    Action, Choice, Dialog, LevelSet, Mode, Notice, OpenSet, Overlay, Scene, SetAction, SetEdit, Stage, Subject,
};

impl Stage {
    pub(super) fn apply_to_sets(&mut self, action: SetAction) {
        match action {
            SetAction::OpenLevel(index) => {
                if let Some(open) = self.open_set().filter(|open| index < open.set.levels().len()).cloned() {
                    let was_open = self.document().id();
                    let hides_answer = self.open_level_of(open.set, Some(index), open.is_challenge);
                    self.after_opening(was_open);
                    if open.is_challenge {
                        self.display.hide_answer(hides_answer);
                    }
                }
            }
            SetAction::Play(set) if set.levels().is_empty() => {}
            SetAction::Play(set) => {
                let (mode, hides_answer) = (Mode::Play, self.display.keeps_answer_hidden());
                self.open_scene(Scene { mode, hides_answer, ..Scene::of(Subject::Set(set, None)) });
            }
            SetAction::Edit(edit) => self.edit_own_set(edit),
            SetAction::ChangeOpenSet => self.ask_to_change_open_set(),
        }
    }

    /// Opens the document of the level at `index` in `set`, or else of its first level that is not finished. Returns
    /// whether that level's answer should be hidden.
    pub(super) fn open_level_of(&mut self, set: Arc<LevelSet>, index: Option<usize>, is_challenge: bool) -> bool {
        let index = index.or_else(|| set.next_unfinished(0, &self.progress)).unwrap_or(0);
        self.documents.open_level(set.levels()[index].clone(), set.origin(index), self.host.platform());
        let knows_answer = self.progress.get(set.keys()[index]).is_some_and(|record| record.knows_answer());
        self.set = Some(OpenSet { set, index, is_challenge, document: self.document().id() });
        is_challenge && !knows_answer
    }

    /// Opens the open set's next level that is not finished, or shows the result if there is no other.
    pub(super) fn go_on_in_set(&mut self) {
        match self.next_in_set().filter(|&next| self.open_set().is_some_and(|open| open.index != next)) {
            Some(next) => self.apply_to_sets(SetAction::OpenLevel(next)),
            None => self.display.open(Overlay::SetResult),
        }
    }

    fn edit_own_set(&mut self, edit: SetEdit) {
        let highlighted = match edit {
            SetEdit::Swap(_, to) => Some(to),
            SetEdit::Remove(index) => Some(index),
            SetEdit::Replace(_) => {
                self.display.open(Overlay::OwnSet);
                None
            }
            SetEdit::Toggle(_) | SetEdit::Name(_) => None,
        };
        match self.own_set().edited(edit) {
            Ok(set) => {
                highlighted
                    .into_iter()
                    .for_each(|index| self.display.highlight(index.min(set.levels().len().saturating_sub(1))));
                self.host.remember_own_set(set);
            }
            Err(why) => self.notify(Some(Notice::warning(why))),
        }
    }

    fn ask_to_change_open_set(&mut self) {
        let (Some(open), own) = (self.open_set(), self.own_set()) else {
            return;
        };
        let replace = SetEdit::Replace(open.set.clone());
        if own.levels().is_empty() || own == open.set {
            return self.edit_own_set(replace);
        }
        self.display.open(Overlay::Dialog(Dialog {
            title: "Replace your set?".to_owned(),
            body: format!("You are making “{}”. Unless you have saved or shared it, it would be gone.", own.title()),
            choices: vec![Choice::new("Keep it", Action::Nothing), Choice::new("Replace it", SetAction::Edit(replace))],
        }));
    }
}

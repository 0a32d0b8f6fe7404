//! Overlays that take typed text.

use std::str::FromStr;

use crate::{
    generate,
    stage::{Edit, Effect, Overlay, Stage},
};

/// Far more than any name or path needs; it keeps a stray paste from swamping a field.
const LONGEST_FIELD: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    Open,
    SaveAs,
    Describe,
    Generate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Insert(String),
    Backspace,
    Delete,
    Left,
    Right,
    Home,
    End,
    SelectAll,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextField {
    pub label: &'static str,
    pub text: String,
    /// A byte offset.
    pub caret: usize,
    /// Whether typing replaces everything.
    pub selected: bool,
}

impl TextField {
    fn new(label: &'static str, text: impl Into<String>) -> Self {
        let text: String = text.into();
        Self { label, caret: text.len(), selected: !text.is_empty(), text }
    }

    fn apply(&mut self, edit: TextEdit) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        let selected = std::mem::replace(&mut self.selected, edit == TextEdit::SelectAll).then_some(0..self.text.len());
        let (range, new) = match edit {
            TextEdit::Insert(text) => (
                selected.unwrap_or(self.caret..self.caret),
                text.trim_matches(['\r', '\n']).replace(char::is_control, " "),
            ),
            TextEdit::Backspace => (selected.unwrap_or(before..self.caret), String::new()),
            TextEdit::Delete => (selected.unwrap_or(self.caret..after), String::new()),
            TextEdit::Left => (before..before, String::new()),
            TextEdit::Right => (after..after, String::new()),
            TextEdit::Home => (0..0, String::new()),
            TextEdit::End | TextEdit::SelectAll => (self.text.len()..self.text.len(), String::new()),
        };
        let room = LONGEST_FIELD.saturating_sub(self.text.len() - range.len());
        let new = &new[..new.floor_char_boundary(room)];
        self.caret = range.start + new.len();
        self.text.replace_range(range, new);
    }

    fn number<T: FromStr>(&self) -> Result<Option<T>, String> {
        let text = self.text.trim().replace(',', "");
        (!text.is_empty())
            .then(|| text.parse().map_err(|_| format!("“{}” is not a whole number.", self.text)))
            .transpose()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub kind: FormKind,
    pub fields: Vec<TextField>,
    /// Why it was not accepted.
    pub error: Option<String>,
}

impl Stage {
    /// A name to offer when saving.
    pub fn suggested_file_name(&self) -> String {
        if let Some(path) = self.document.origin.path() {
            return path.display().to_string();
        }
        let title = self.document.title().to_lowercase();
        let words: Vec<_> =
            title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).take(8).collect();
        format!("{}.ron", if words.is_empty() { "level".to_owned() } else { words.join("-") })
    }

    pub(in crate::stage) fn open_form(&mut self, kind: FormKind) {
        let level = &self.document.level;
        let fields = match kind {
            FormKind::Open => vec![TextField::new("Path of a level, a talk or a folder", "")],
            FormKind::SaveAs => vec![TextField::new(
                "Path: RON if it ends in .ron, and otherwise the contest’s text",
                self.suggested_file_name(),
            )],
            FormKind::Describe => {
                vec![TextField::new("Name", &level.name), TextField::new("Description", &level.description)]
            }
            FormKind::Generate => {
                vec![
                    TextField::new("Size", "15"),
                    TextField::new("Winning boards, or empty for any", ""),
                    TextField::new("Seed, or empty for a new one", ""),
                ]
            }
        };
        self.open_overlay(Overlay::Form(Form { kind, fields, error: None }));
    }

    pub(in crate::stage) fn type_in_form(&mut self, edit: TextEdit) {
        if let Some(Overlay::Form(form)) = &mut self.overlay
            && let Some(field) = form.fields.get_mut(self.focus)
        {
            field.apply(edit);
            form.error = None;
        }
    }

    pub(in crate::stage) fn submit_form(&mut self) -> Option<Effect> {
        let Some(Overlay::Form(mut form)) = self.overlay.take_if(|overlay| matches!(overlay, Overlay::Form(_))) else {
            return None;
        };
        let path = || {
            Some(form.fields[0].text.trim().trim_matches('"'))
                .filter(|path| !path.is_empty())
                .ok_or("Type a path first.".to_owned())
        };
        let effect = match form.kind {
            FormKind::Open => path().map(|path| Effect::Open(path.into())),
            FormKind::SaveAs => path().map(|path| Effect::Save { path: path.into(), confirmed: false }),
            FormKind::Generate => generate_effect(&form.fields),
            FormKind::Describe => {
                self.edit(Edit::Describe {
                    name: form.fields[0].text.clone(),
                    description: form.fields[1].text.clone(),
                });
                return None;
            }
        };
        effect
            .map_err(|error| {
                form.error = Some(error);
                self.overlay = Some(Overlay::Form(form));
            })
            .ok()
    }
}

fn generate_effect(fields: &[TextField]) -> Result<Effect, String> {
    let size = fields[0].number()?.filter(|size| generate::SIZES.contains(size));
    let size =
        size.ok_or_else(|| format!("The size must be from {} to {}.", generate::SIZES.start(), generate::SIZES.end()))?;
    Ok(Effect::Generate { size, wins: fields[1].number()?, seed: fields[2].number()? })
}

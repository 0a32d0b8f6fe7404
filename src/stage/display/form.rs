//! Overlays that take typed text.

use std::str::FromStr;

use crate::{
    generate::{self, Walls},
    stage::{Action, Description, Document, DocumentAction, HostAction, JobRequest, NewBeat, Printing, Recipe, words},
};

/// Far more than any name or path needs; it keeps a stray paste from swamping a field.
const LONGEST_FIELD: usize = 4_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    Open,
    SaveAs,
    /// A browser asks only for a name.
    Download,
    /// For when a browser will not give up its clipboard.
    Paste,
    Describe,
    Generate,
    /// Moves for a plan.
    Scatter,
    /// The address that links begin with.
    Page,
    AddBeat,
    Print,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Insert(String),
    /// What an input method has so far. It is shown at the caret, and is not yet part of the text.
    Compose(String),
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
    pub composing: String,
}

impl TextField {
    fn new(label: &'static str, text: impl Into<String>) -> Self {
        let text: String = text.into();
        Self { label, caret: text.len(), selected: !text.is_empty(), text, composing: String::new() }
    }

    fn apply(&mut self, edit: TextEdit) {
        self.composing.clear();
        let was_selected = self.selected;
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        let selected = std::mem::replace(&mut self.selected, edit == TextEdit::SelectAll).then_some(0..self.text.len());
        let (range, new) = match edit {
            TextEdit::Insert(text) => (
                selected.unwrap_or(self.caret..self.caret),
                text.trim_matches(['\r', '\n']).replace(char::is_control, " "),
            ),
            TextEdit::Compose(text) => {
                (self.composing, self.selected) = (text, was_selected);
                return;
            }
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

/// What a form fills in, as it was when that opened.
#[derive(Clone, Debug, PartialEq)]
enum Errand {
    Beat(NewBeat),
    Printing(Printing),
    Walls(Walls),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub kind: FormKind,
    pub fields: Vec<TextField>,
    /// The one that it is about, which may not stay open.
    document: Box<Document>,
    errand: Option<Box<Errand>>,
    /// Why it was not accepted.
    pub error: Option<String>,
}

impl Form {
    pub(in crate::stage) fn new(kind: FormKind, document: &Document) -> Self {
        let level = document.level();
        let fields = match kind {
            FormKind::Open => vec![TextField::new("Path of a level, a talk or a folder", "")],
            FormKind::SaveAs => vec![TextField::new(
                "Path: RON if it ends in .ron, and otherwise the contest’s text",
                document.suggested_file_name(),
            )],
            FormKind::Download => vec![TextField::new(
                "Name: RON if it ends in .ron, and otherwise the contest’s text",
                words::file_name(document.suggested_file_name().as_ref()),
            )],
            FormKind::Paste => vec![TextField::new("Paste a maze, a link or your boards here", "")],
            FormKind::Describe => {
                vec![TextField::new("Name", &level.name), TextField::new("Description", &level.description)]
            }
            FormKind::AddBeat | FormKind::Print => Vec::new(),
            FormKind::Page => vec![TextField::new("Where a browser finds Maze Tac Toe", "")],
            FormKind::Generate | FormKind::Scatter => {
                let size = (kind == FormKind::Generate).then(|| TextField::new("Size", "15"));
                let others = ["Winning boards, or empty for any", "Seed, or empty for a new one"];
                size.into_iter().chain(others.map(|label| TextField::new(label, ""))).collect()
            }
        };
        Self { kind, fields, document: Box::new(document.clone()), errand: None, error: None }
    }

    pub(in crate::stage) fn for_beat(beat: NewBeat, document: &Document, error: Option<String>) -> Self {
        let fields = vec![
            TextField::new("Caption", &beat.caption),
            TextField::new("Notes", &beat.notes),
            TextField::new("The talk’s file, old or new", beat.file.to_string_lossy()),
        ];
        Self { fields, errand: Some(Box::new(Errand::Beat(beat))), error, ..Self::new(FormKind::AddBeat, document) }
    }

    pub(in crate::stage) fn for_printing(printing: Printing, document: &Document) -> Self {
        let fields = vec![TextField::new("Path", printing.path.to_string_lossy())];
        Self { fields, errand: Some(Box::new(Errand::Printing(printing))), ..Self::new(FormKind::Print, document) }
    }

    pub(in crate::stage) fn for_walls(walls: Walls, document: &Document) -> Self {
        Self { errand: Some(Box::new(Errand::Walls(walls))), ..Self::new(FormKind::Scatter, document) }
    }

    pub(super) fn type_in(&mut self, field: usize, edit: TextEdit) {
        if let Some(field) = self.fields.get_mut(field) {
            field.apply(edit);
            self.error = None;
        }
    }

    /// What has been typed, if it is a change to a level.
    pub(in crate::stage) fn description(&self) -> Option<Description> {
        let level = Some(self.document.level()).filter(|_| self.kind == FormKind::Describe)?;
        let changed = |field: &TextField, before: &str| (field.text != before).then(|| field.text.clone());
        let (name, text) = (changed(&self.fields[0], &level.name), changed(&self.fields[1], &level.description));
        (name.is_some() || text.is_some()).then(|| Description { document: (*self.document).clone(), name, text })
    }

    /// What the form asks for. If it is filled in wrongly, it says why instead.
    pub(super) fn submit(&mut self) -> Option<Action> {
        let path = || {
            Some(self.fields[self.fields.len() - 1].text.trim().trim_matches('"'))
                .filter(|path| !path.is_empty())
                .ok_or(
                    if self.kind == FormKind::Download { "Type a name first." } else { "Type a path first." }
                        .to_owned(),
                )
        };
        let action = match self.kind {
            FormKind::Open => path().map(|path| JobRequest::Open(path.into()).into()),
            FormKind::Paste => Ok(JobRequest::OpenText(self.fields[0].text.clone()).into()),
            FormKind::SaveAs | FormKind::Download => {
                path().map(|path| JobRequest::save((*self.document).clone(), path.into()).into())
            }
            FormKind::Page => self.fields[0]
                .text
                .parse()
                .map(|page| HostAction::GivePage(page).into())
                .map_err(|why: String| words::sentence(&why)),
            FormKind::AddBeat | FormKind::Print => path().map(|path| match self.errand.as_deref().cloned() {
                Some(Errand::Beat(beat)) => {
                    let [caption, notes] = [0, 1].map(|field| self.fields[field].text.clone());
                    JobRequest::AddBeat(Box::new(NewBeat { caption, notes, file: path.into(), ..beat })).into()
                }
                Some(Errand::Printing(printing)) => printing.to(path.into(), None).into(),
                _ => Action::Nothing,
            }),
            FormKind::Generate | FormKind::Scatter => self.recipe().map(|recipe| JobRequest::Generate(recipe).into()),
            FormKind::Describe => {
                Ok(self.description().map_or(Action::Nothing, |typed| DocumentAction::Describe(Box::new(typed)).into()))
            }
        };
        action.map_err(|error| self.error = Some(error)).ok()
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let (walls, others) = match self.errand.as_deref() {
            Some(Errand::Walls(walls)) => (walls.clone(), &self.fields[..]),
            _ => {
                let (least, most) = generate::SIZES.into_inner();
                let size = self.fields[0].number()?.filter(|size| generate::SIZES.contains(size));
                (Walls::Labyrinth(size.ok_or(format!("The size must be from {least} to {most}."))?), &self.fields[1..])
            }
        };
        Ok(Recipe { walls, wins: others[0].number()?, seed: others[1].number()? })
    }
}

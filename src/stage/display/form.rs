//! Forms, which are the overlays that take typed text.

use std::str::FromStr;

use crate::{
    generate::{self, Walls},
    stage::{
        Action, BeatAction, BeatEdit, Description, Document, DocumentAction, ExportRequest, GenerateRequest,
        HostAction, JobRequest, LevelSet, NewBeat, SetAction, SetEdit, TalkEdit, words,
    },
};

/// The maximum length of a text field, in bytes. It is far more than any name or path needs, and stops an accidental
/// paste from overfilling a field.
const LONGEST_FIELD: usize = 4_000;
/// The sign that stands for a line break of a caption, since a field has only one line.
const LINE_BREAK: &str = "↵";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormKind {
    Open,
    SaveAs,
    /// Asks for a file name to download the level as. A browser uses this form in place of `SaveAs`.
    Download,
    /// Asks the user to paste into a field, for when a browser refuses access to the clipboard.
    Paste,
    /// Asks for the level's name and description.
    Describe,
    /// Asks for the title of the set that the user is making.
    NameSet,
    Generate,
    /// Asks how to place random move tiles, such as `M11`, on an imported floor plan that has only walls.
    Scatter,
    /// Asks for the address of the app's web page, which shared links begin with.
    SiteAddress,
    AddBeat,
    /// Asks for another caption for one beat of the talk.
    Recaption,
    Export,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Insert(String),
    /// Sets the unfinished text of an input method (IME). It is shown at the caret, and is not yet part of the field's
    /// text.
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
    /// The position of the caret, as a byte offset into `text`.
    pub caret: usize,
    /// Whether the whole text is selected, so that typing replaces it.
    pub selected: bool,
    /// The unfinished text of an input method (IME), which is shown at the caret.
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

    /// Parses the field as a whole number, ignoring commas. Returns `Ok(None)` if the field is empty.
    fn number<T: FromStr>(&self) -> Result<Option<T>, String> {
        let text = self.text.trim().replace(',', "");
        (!text.is_empty())
            .then(|| text.parse().map_err(|_| format!("“{}” is not a whole number.", self.text)))
            .transpose()
    }
}

/// The partial request that was stored when a form opened. The form's fields supply the rest when it is submitted.
#[derive(Clone, Debug, PartialEq)]
enum FormTarget {
    Beat(NewBeat),
    Caption(TalkEdit),
    ExportRequest(ExportRequest),
    Walls(Walls),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub kind: FormKind,
    pub fields: Vec<TextField>,
    /// A copy of the document that the form is about, since another may be opened before the form is submitted.
    document: Box<Document>,
    target: Option<Box<FormTarget>>,
    /// The message that says why the form's input was refused, if it was.
    pub error: Option<String>,
}

impl Form {
    pub(in crate::stage) fn new(kind: FormKind, document: &Document) -> Self {
        let level = document.level();
        let fields = match kind {
            FormKind::Open => vec![TextField::new("Path of a level, a set, a talk or a folder", "")],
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
            FormKind::AddBeat | FormKind::Recaption | FormKind::Export | FormKind::NameSet => Vec::new(),
            FormKind::SiteAddress => vec![TextField::new("Where a browser finds Maze Tac Toe", "")],
            FormKind::Generate | FormKind::Scatter => {
                let mut fields = Vec::new();
                if kind == FormKind::Generate {
                    fields.push(TextField::new("Size", "15"));
                }
                let others = ["Winning boards, or empty for any", "Seed, or empty for a new one"];
                fields.extend(others.map(|label| TextField::new(label, "")));
                fields
            }
        };
        Self { kind, fields, document: Box::new(document.clone()), target: None, error: None }
    }

    pub(in crate::stage) fn for_beat(beat: NewBeat, document: &Document, error: Option<String>) -> Self {
        let mut fields = vec![
            TextField::new("Caption", &beat.caption),
            TextField::new("Notes", &beat.notes),
            TextField::new("Chapter, if one begins", &beat.chapter),
        ];
        if let BeatAction::PlayFrom(_) = beat.action {
            fields.push(TextField::new("Seconds of play", beat.seconds.to_string()));
        }
        fields.push(TextField::new("The talk’s file, old or new", beat.file.to_string_lossy()));
        Self { fields, target: Some(Box::new(FormTarget::Beat(beat))), error, ..Self::new(FormKind::AddBeat, document) }
    }

    /// Returns the form that changes the caption in `edit`, which must be a [`BeatEdit::Recaption`].
    pub(in crate::stage) fn for_caption(edit: TalkEdit, document: &Document, error: Option<String>) -> Self {
        let caption = if let BeatEdit::Recaption(_, caption) = &edit.edit { caption } else { "" };
        let fields = vec![TextField::new("Caption", caption.replace('\n', LINE_BREAK))];
        Self {
            fields,
            target: Some(Box::new(FormTarget::Caption(edit))),
            error,
            ..Self::new(FormKind::Recaption, document)
        }
    }

    pub(in crate::stage) fn for_export(export: ExportRequest, document: &Document) -> Self {
        let fields = vec![TextField::new("Path", export.path.to_string_lossy())];
        Self {
            fields,
            target: Some(Box::new(FormTarget::ExportRequest(export))),
            ..Self::new(FormKind::Export, document)
        }
    }

    pub(in crate::stage) fn for_set(set: &LevelSet, document: &Document) -> Self {
        Self { fields: vec![TextField::new("Title", set.name())], ..Self::new(FormKind::NameSet, document) }
    }

    pub(in crate::stage) fn for_walls(walls: Walls, document: &Document) -> Self {
        Self { target: Some(Box::new(FormTarget::Walls(walls))), ..Self::new(FormKind::Scatter, document) }
    }

    pub(super) fn type_in(&mut self, field: usize, edit: TextEdit) {
        if let Some(field) = self.fields.get_mut(field) {
            field.apply(edit);
            self.error = None;
        }
    }

    /// Returns the new name or description that has been typed for a level. Returns `None` if this is another kind of
    /// form, or if nothing has changed.
    pub(in crate::stage) fn description(&self) -> Option<Description> {
        if self.kind != FormKind::Describe {
            return None;
        }
        let level = self.document.level();
        let changed = |field: &TextField, before: &str| (field.text != before).then(|| field.text.clone());
        let (name, text) = (changed(&self.fields[0], &level.name), changed(&self.fields[1], &level.description));
        (name.is_some() || text.is_some()).then(|| Description { document: (*self.document).clone(), name, text })
    }

    /// Returns the action that the form asks for. If the form is filled in wrongly, sets `error` and returns `None`.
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
            FormKind::NameSet => Ok(SetAction::Edit(SetEdit::Name(self.fields[0].text.clone())).into()),
            FormKind::Paste => Ok(JobRequest::OpenText(self.fields[0].text.clone()).into()),
            FormKind::SaveAs | FormKind::Download => {
                path().map(|path| JobRequest::save((*self.document).clone(), path.into()).into())
            }
            FormKind::SiteAddress => self.fields[0]
                .text
                .parse()
                .map(|address| HostAction::SetSiteAddress(address).into())
                .map_err(|why: String| words::sentence(&why)),
            FormKind::AddBeat | FormKind::Recaption | FormKind::Export => match self.target.as_deref().cloned() {
                Some(FormTarget::Beat(beat)) => path().and_then(|path| self.beat_request(beat, path)),
                Some(FormTarget::Caption(edit @ TalkEdit { edit: BeatEdit::Recaption(index, _), .. })) => {
                    let change = BeatEdit::Recaption(index, self.fields[0].text.replace(LINE_BREAK, "\n"));
                    Ok(JobRequest::EditTalk(Box::new(TalkEdit { edit: change, ..edit })).into())
                }
                Some(FormTarget::ExportRequest(export)) => path().map(|path| export.to(path.into(), None).into()),
                _ => Ok(Action::Nothing),
            },
            FormKind::Generate | FormKind::Scatter => {
                self.generate_request().map(|generate_request| JobRequest::Generate(generate_request).into())
            }
            FormKind::Describe => {
                Ok(self.description().map_or(Action::Nothing, |typed| DocumentAction::Describe(Box::new(typed)).into()))
            }
        };
        action.map_err(|error| self.error = Some(error)).ok()
    }

    fn beat_request(&self, mut beat: NewBeat, path: &str) -> Result<Action, String> {
        if let [.., seconds, _] = &self.fields[3..] {
            // Many keyboards' decimal sign is a comma, and the unit is a natural thing to add.
            let number = seconds.text.trim().trim_end_matches(|letter: char| letter.is_alphabetic() || letter == ' ');
            let is_not = |_| format!("“{}” is not a number of seconds.", seconds.text);
            beat.seconds = number.replace(',', ".").parse().map_err(is_not)?;
        }
        let [caption, notes, chapter] = [0, 1, 2].map(|field| self.fields[field].text.clone());
        let chapter = chapter.trim().to_owned();
        Ok(JobRequest::AddBeat(Box::new(NewBeat { caption, notes, chapter, file: path.into(), ..beat })).into())
    }

    fn generate_request(&self) -> Result<GenerateRequest, String> {
        let (walls, others) = match self.target.as_deref() {
            Some(FormTarget::Walls(walls)) => (walls.clone(), &self.fields[..]),
            _ => {
                let (least, most) = generate::SIZES.into_inner();
                let size = self.fields[0].number()?.filter(|size| generate::SIZES.contains(size));
                (Walls::Labyrinth(size.ok_or(format!("The size must be from {least} to {most}."))?), &self.fields[1..])
            }
        };
        Ok(GenerateRequest { walls, wins: others[0].number()?, seed: others[1].number()? })
    }
}

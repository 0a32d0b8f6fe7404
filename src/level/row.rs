//! Splits one line of text into a maze's cells, and explains what is wrong with a cell that cannot be read.

use super::{Problem, diagnostic::Span};
use crate::puzzle::Tile;

/// One of the three characters that spell a maze cell, with its location in the file.
#[derive(Clone)]
struct Character {
    character: char,
    span: Span,
}

/// A run of characters between separators.
struct Field {
    characters: Vec<Character>,
    /// The number of commas, semicolons and bars between the previous field and this one.
    delimiters: usize,
    /// The number of tabs between the previous field and this one.
    tabs: usize,
}

/// One line of a level's text, split at its separators. It may or may not be a row of the maze.
pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) span: Span,
    fields: Vec<Field>,
}

/// A line that has been parsed as one row of a maze's cells.
pub(super) struct Row {
    pub(super) span: Span,
    pub(super) cells: Vec<(Tile, Span)>,
    /// The number of empty spreadsheet fields before the row's first cell.
    pub(super) indent: usize,
}

impl Row {
    /// Returns this row with its own span, and the span of every cell, replaced by `span`.
    pub(super) fn moved_to(self, span: Span) -> Self {
        let cells = self.cells.into_iter().map(|(tile, _)| (tile, span.clone())).collect();
        Self { span, cells, ..self }
    }
}

fn is_delimiter(character: char) -> bool {
    matches!(character, ',' | ';' | '|')
}

fn is_separator(character: char) -> bool {
    let invisible = matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    character.is_whitespace() || invisible || is_delimiter(character) || "\"'`‘’‚“”„«»".contains(character)
}

fn tile(characters: &[Character]) -> Option<Tile> {
    match characters {
        [a, b, c, ..] => Tile::parse([a.character, b.character, c.character]),
        _ => None,
    }
}

fn span(characters: &[Character]) -> Span {
    characters[0].span.start..characters[characters.len() - 1].span.end
}

fn text_of(characters: &[Character]) -> String {
    characters.iter().map(|character| character.character).collect()
}

impl<'a> Line<'a> {
    /// Splits `text` into fields. `offset` is the byte offset at which the line starts in its file.
    pub(super) fn new(text: &'a str, offset: usize) -> Self {
        let mut fields: Vec<Field> = Vec::new();
        let (mut delimiters, mut tabs, mut in_field) = (0, 0, false);
        for (index, character) in text.char_indices() {
            if is_separator(character) {
                delimiters += usize::from(is_delimiter(character));
                tabs += usize::from(character == '\t');
                in_field = false;
                continue;
            }
            if !std::mem::replace(&mut in_field, true) {
                fields.push(Field { characters: Vec::new(), delimiters, tabs });
                (delimiters, tabs) = (0, 0);
            }
            let span = offset + index..offset + index + character.len_utf8();
            let (character, times) = if character == '…' { ('.', 3) } else { (character, 1) };
            if let Some(field) = fields.last_mut() {
                field.characters.extend(std::iter::repeat_n(Character { character, span }, times));
            }
        }
        Self { text, span: offset..offset + text.len(), fields }
    }

    /// Returns whether the line should be ignored: it is blank, only separators, a code fence, or the rule under a
    /// Markdown table's header.
    pub(super) fn is_skipped(&self) -> bool {
        let text = self.text.trim_start();
        let is_rule = text.contains('|') && self.characters().all(|character| matches!(character, '-' | ':'));
        let is_fence = (text.starts_with("```") || text.starts_with("~~~")) && !self.is_row();
        self.fields.is_empty() || is_rule || is_fence
    }

    /// Returns whether the line looks like a row of a maze: it has at least two valid cells, and they cover over half
    /// of the characters that are not separators.
    pub(super) fn is_row(&self) -> bool {
        let cells = self.valid_cells();
        cells >= 2 && cells * 3 * 2 > self.len()
    }

    /// Returns the number of valid three-character cells in the line, at whatever offsets they start.
    pub(super) fn valid_cells(&self) -> usize {
        self.valid_tiles().count()
    }

    /// Returns whether the line has a cell such as `BBB` or `M13`, which nothing but a maze would have.
    pub(super) fn has_start_or_move(&self) -> bool {
        self.valid_tiles().any(|tile| !matches!(tile, Tile::Wall | Tile::Floor))
    }

    fn valid_tiles(&self) -> impl Iterator<Item = Tile> {
        self.fields.iter().flat_map(|field| {
            let mut rest = &field.characters[..];
            std::iter::from_fn(move || {
                let (skipped, found) = (0..rest.len()).find_map(|at| Some((at, tile(&rest[at..])?)))?;
                rest = &rest[skipped + 3..];
                Some(found)
            })
        })
    }

    /// Returns the number of characters that are not separators.
    pub(super) fn len(&self) -> usize {
        self.fields.iter().map(|field| field.characters.len()).sum()
    }

    /// Returns the runs of characters between separators.
    pub(super) fn words(&self) -> impl Iterator<Item = String> {
        self.fields.iter().map(|field| text_of(&field.characters))
    }

    fn characters(&self) -> impl Iterator<Item = char> {
        self.fields.iter().flat_map(|field| &field.characters).map(|character| character.character)
    }

    pub(super) fn has_separators(&self) -> bool {
        self.fields.len() > 1
    }

    /// Parses the line as a row of cells, or returns the problem with its first bad cell or empty field.
    pub(super) fn row(&self) -> Result<Row, Problem> {
        // Tabs count as a spreadsheet's delimiters only if the line has no other delimiters between its cells.
        let inner = self.fields.get(1..).unwrap_or_default();
        let by_tabs = inner.iter().all(|field| field.delimiters == 0) && inner.iter().any(|field| field.tabs > 0);
        let delimiters = |field: &Field| if by_tabs { field.tabs } else { field.delimiters };

        let mut cells: Vec<(Tile, Span)> = Vec::new();
        for field in &self.fields {
            if let Some((_, before)) = cells.last()
                && delimiters(field) > 1
            {
                return Err(Problem::new("this row has an empty field between two cells")
                    .at(before.end..span(&field.characters).start)
                    .help("write `...` for floor"));
            }
            for characters in field.characters.chunks(3) {
                let Some(tile) = tile(characters) else {
                    return Err(self.bad_cell(field, characters));
                };
                cells.push((tile, span(characters)));
            }
        }
        let indent = if self.has_separators() { delimiters(&self.fields[0]) } else { 0 };
        Ok(Row { span: self.span.clone(), cells, indent })
    }

    fn bad_cell(&self, field: &Field, characters: &[Character]) -> Problem {
        let text = text_of(characters);
        if !field.characters.len().is_multiple_of(3) && self.fields.iter().any(|field| field.characters.len() == 3) {
            let word: String = text_of(&field.characters).chars().take(20).collect();
            return Problem::new(format!("`{word}` is not a cell"))
                .at(span(&field.characters))
                .help("every cell is three characters");
        }
        if !field.characters.len().is_multiple_of(3) {
            return Problem::new(format!(
                "this row does not divide into cells: it has {} characters, and goes wrong at `{text}`",
                self.len()
            ))
            .at(span(characters))
            .help("every cell is three characters; one is missing or extra, here or just before");
        }
        Problem::new(format!("`{text}` is not a cell")).at(span(characters)).help(likely_fix(&text))
    }
}

/// Returns a hint for the three characters `text`, which are not a valid cell.
fn likely_fix(text: &str) -> String {
    let characters: Vec<char> = text.to_uppercase().chars().collect();
    let mostly = |character| characters.iter().filter(|&&other| other == character).count() == 2;
    let is_coordinate = |digit: &char| ('1'..='3').contains(digit);
    match characters[..] {
        // These two arms catch a zero, and the Cyrillic and Greek letters that look like O and M.
        ['0' | 'О' | 'Ο', row, column] if is_coordinate(&row) && is_coordinate(&column) => {
            format!("did you mean `O{row}{column}`, with the letter O?")
        }
        ['М' | 'Μ', row, column] if is_coordinate(&row) && is_coordinate(&column) => {
            format!("did you mean `M{row}{column}`, with the Latin letter M?")
        }
        [_, row, column] if is_coordinate(&row) && is_coordinate(&column) => {
            format!("did you mean `M{row}{column}` or `O{row}{column}`?")
        }
        ['M' | 'O', ..] => "the board's rows and columns are counted from 1 to 3".to_owned(),
        _ => match ['#', '.', 'B'].into_iter().find(|&character| mostly(character)) {
            Some(character) => format!("did you mean `{character}{character}{character}`?"),
            None => "a cell is `###`, `...`, `BBB`, or a move such as `M13` or `O22`".to_owned(),
        },
    }
}

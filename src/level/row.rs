//! One line of a maze: its cells, and what is wrong with them.

use super::{Problem, diagnostic::Span};
use crate::puzzle::Tile;

/// A character of a cell, and where it stands in the source.
#[derive(Clone)]
struct Letter {
    letter: char,
    span: Span,
}

/// A run of characters between separators.
struct Field {
    letters: Vec<Letter>,
    /// The commas, semicolons and bars before it.
    delimiters: usize,
    tabs: usize,
}

pub(super) struct Line<'a> {
    pub(super) text: &'a str,
    pub(super) span: Span,
    fields: Vec<Field>,
}

/// A line that has been read as cells.
pub(super) struct Row {
    pub(super) span: Span,
    pub(super) cells: Vec<(Tile, Span)>,
    /// The empty spreadsheet fields to its left.
    pub(super) indent: usize,
}

impl Row {
    /// This row with all of it placed at one span.
    pub(super) fn moved_to(self, span: Span) -> Self {
        let cells = self.cells.into_iter().map(|(tile, _)| (tile, span.clone())).collect();
        Self { span, cells, ..self }
    }
}

fn is_delimiter(letter: char) -> bool {
    matches!(letter, ',' | ';' | '|')
}

fn is_separator(letter: char) -> bool {
    let invisible = matches!(letter, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}');
    letter.is_whitespace() || invisible || is_delimiter(letter) || "\"'`‘’‚“”„«»".contains(letter)
}

fn tile(letters: &[Letter]) -> Option<Tile> {
    match letters {
        [a, b, c, ..] => Tile::parse([a.letter, b.letter, c.letter]),
        _ => None,
    }
}

fn span(letters: &[Letter]) -> Span {
    letters[0].span.start..letters[letters.len() - 1].span.end
}

fn spelling(letters: &[Letter]) -> String {
    letters.iter().map(|letter| letter.letter).collect()
}

impl<'a> Line<'a> {
    /// The line that starts at this offset of its source.
    pub(super) fn new(text: &'a str, offset: usize) -> Self {
        let mut fields: Vec<Field> = Vec::new();
        let (mut delimiters, mut tabs, mut in_field) = (0, 0, false);
        for (index, letter) in text.char_indices() {
            if is_separator(letter) {
                delimiters += usize::from(is_delimiter(letter));
                tabs += usize::from(letter == '\t');
                in_field = false;
                continue;
            }
            if !std::mem::replace(&mut in_field, true) {
                fields.push(Field { letters: Vec::new(), delimiters, tabs });
                (delimiters, tabs) = (0, 0);
            }
            let span = offset + index..offset + index + letter.len_utf8();
            let (letter, times) = if letter == '…' { ('.', 3) } else { (letter, 1) };
            if let Some(field) = fields.last_mut() {
                field.letters.extend(std::iter::repeat_n(Letter { letter, span }, times));
            }
        }
        Self { text, span: offset..offset + text.len(), fields }
    }

    /// Whether the line is blank, only separators, a code fence or the rule of a Markdown table.
    pub(super) fn is_skipped(&self) -> bool {
        let text = self.text.trim_start();
        let is_rule = text.contains('|') && self.letters().all(|letter| matches!(letter, '-' | ':'));
        let is_fence = (text.starts_with("```") || text.starts_with("~~~")) && !self.is_row();
        self.fields.is_empty() || is_rule || is_fence
    }

    /// Whether two or more valid cells cover over half of the characters that are not separators.
    pub(super) fn is_row(&self) -> bool {
        let cells = self.valid_cells();
        cells >= 2 && cells * 3 * 2 > self.len()
    }

    /// How many valid cells there are, however they are aligned.
    pub(super) fn valid_cells(&self) -> usize {
        let mut cells = 0;
        for field in &self.fields {
            let mut rest = &field.letters[..];
            while !rest.is_empty() {
                let valid = tile(rest).is_some();
                cells += usize::from(valid);
                rest = &rest[if valid { 3 } else { 1 }..];
            }
        }
        cells
    }

    /// The number of characters that are not separators.
    pub(super) fn len(&self) -> usize {
        self.fields.iter().map(|field| field.letters.len()).sum()
    }

    /// The runs of characters between separators.
    pub(super) fn words(&self) -> impl Iterator<Item = String> {
        self.fields.iter().map(|field| spelling(&field.letters))
    }

    fn letters(&self) -> impl Iterator<Item = char> {
        self.fields.iter().flat_map(|field| &field.letters).map(|letter| letter.letter)
    }

    pub(super) fn has_separators(&self) -> bool {
        self.fields.len() > 1
    }

    pub(super) fn row(&self) -> Result<Row, Problem> {
        // Tabs are a spreadsheet's delimiters only where it uses no others.
        let inner = self.fields.get(1..).unwrap_or_default();
        let by_tabs = inner.iter().all(|field| field.delimiters == 0) && inner.iter().any(|field| field.tabs > 0);
        let delimiters = |field: &Field| if by_tabs { field.tabs } else { field.delimiters };

        let mut cells: Vec<(Tile, Span)> = Vec::new();
        for field in &self.fields {
            if let Some((_, before)) = cells.last()
                && delimiters(field) > 1
            {
                return Err(Problem::new("this row has an empty field between two cells")
                    .at(before.end..span(&field.letters).start)
                    .help("write `...` for floor"));
            }
            for letters in field.letters.chunks(3) {
                let Some(tile) = tile(letters) else {
                    return Err(self.bad_cell(field, letters));
                };
                cells.push((tile, span(letters)));
            }
        }
        let indent = self.fields.first().filter(|_| self.has_separators()).map_or(0, delimiters);
        Ok(Row { span: self.span.clone(), cells, indent })
    }

    fn bad_cell(&self, field: &Field, letters: &[Letter]) -> Problem {
        let text = spelling(letters);
        if !field.letters.len().is_multiple_of(3) && self.fields.iter().any(|field| field.letters.len() == 3) {
            let word: String = spelling(&field.letters).chars().take(20).collect();
            return Problem::new(format!("`{word}` is not a cell"))
                .at(span(&field.letters))
                .help("every cell is three characters");
        }
        if !field.letters.len().is_multiple_of(3) {
            return Problem::new(format!(
                "this row does not divide into cells: it has {} characters, and goes wrong at `{text}`",
                self.len()
            ))
            .at(span(letters))
            .help("every cell is three characters; one is missing or extra, here or just before");
        }
        Problem::new(format!("`{text}` is not a cell")).at(span(letters)).help(likely_fix(&text))
    }
}

fn likely_fix(text: &str) -> String {
    let letters: Vec<char> = text.to_uppercase().chars().collect();
    let mostly = |letter| letters.iter().filter(|&&other| other == letter).count() == 2;
    let is_coordinate = |digit: &char| ('1'..='3').contains(digit);
    match letters[..] {
        // A zero, and the Cyrillic and Greek letters that look like O and M.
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
        _ => match ['#', '.', 'B'].into_iter().find(|&letter| mostly(letter)) {
            Some(letter) => format!("did you mean `{letter}{letter}{letter}`?"),
            None => "a cell is `###`, `...`, `BBB`, or a move such as `M13` or `O22`".to_owned(),
        },
    }
}

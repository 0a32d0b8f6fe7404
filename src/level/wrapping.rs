//! Finds a maze inside what people wrap it in: a mail's quotation marks, a comment, or a program's string literals.

use super::row::Line;

/// The characters that begin each line of a quotation or of a comment.
const MARGIN: [char; 5] = ['>', '/', '*', ' ', '\t'];
const QUOTES: [char; 2] = ['"', '\''];

/// Returns `text` with its wrapping replaced by white space. Every other byte keeps its offset, so that an error still
/// points at the right place in the file.
pub(super) fn unwrapped(text: &str) -> String {
    let lines: Vec<_> = text.split('\n').map(|line| without_code(&without_margin(line))).collect();
    lines.join("\n").replace("\\r\\n", "   \n").replace("\\n", " \n").replace("\\\n", " \n")
}

fn without_margin(line: &str) -> String {
    let rest = line.trim_start_matches(MARGIN);
    " ".repeat(line.len() - rest.len()) + rest
}

/// Blanks the code round a line's string literals, and puts each literal that is a row of a maze on a line of its own.
fn without_code(line: &str) -> String {
    let pieces: Vec<_> = line.split(QUOTES).collect();
    if pieces.len() == 1 {
        return line.to_owned();
    }
    let cleaned = pieces.iter().enumerate().map(|(index, piece)| {
        let (is_literal, parsed) = (index % 2 == 1, Line::new(piece, 0));
        let follows_row = index > 0 && Line::new(pieces[index - 1], 0).is_row();
        if is_literal || piece.is_empty() || parsed.valid_cells() > 0 {
            (*piece).to_owned()
        } else if follows_row {
            format!("\n{}", " ".repeat(piece.len() - 1))
        } else if parsed.len() > 0 {
            " ".repeat(piece.len())
        } else {
            // Separators alone are kept, since they show a spreadsheet's empty fields.
            (*piece).to_owned()
        }
    });
    cleaned.collect::<Vec<_>>().join("\"")
}

//! Parses placeholders such as `{count}`, which put the solver's numbers in a talk's text so that they cannot go stale.

use crate::level::Problem;

const HELP: &str = "every beat has count, found, position, states, winning_states, boards, floods, flooded_cells, \
                    rows, columns, moves, all_boards, all_patterns and all_states;\n\
                    a Walk or a route has steps, an Inspect has visits, \
                    a pattern has alike, and a Change has before, gained and lost;\n\
                    write `{{` and `}}` for the braces themselves";

/// A part of a talk's text: either literal text or a placeholder.
pub(super) enum Piece<'a> {
    Text(&'a str),
    /// The name of a placeholder.
    Name(&'a str),
}

/// Splits `text` into literal text and placeholders. A doubled brace stands for one literal brace.
pub(super) fn pieces(text: &str) -> Result<Vec<Piece<'_>>, Problem> {
    let (mut pieces, mut rest) = (Vec::new(), text);
    while let Some(brace) = rest.find(['{', '}']) {
        pieces.push(Piece::Text(&rest[..brace]));
        rest = &rest[brace..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            pieces.push(Piece::Text(&rest[..1]));
            rest = &rest[2..];
        } else if let Some((name, after)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) {
            pieces.push(Piece::Name(name));
            rest = after;
        } else {
            return Err(Problem::new(format!("this `{}` has no partner", &rest[..1])).help(HELP));
        }
    }
    pieces.push(Piece::Text(rest));
    Ok(pieces)
}

pub(super) fn unknown(name: &str) -> Problem {
    Problem::new(format!("`{{{name}}}` is not a placeholder of this beat")).help(HELP)
}

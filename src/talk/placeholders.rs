//! `{count}` and its kin: the solver's numbers in a talk's text, so that they cannot go stale.

use super::compile::Halt;
use crate::{level::Problem, stage::words};

const HELP: &str = "every beat has count, found, position, states, winning_states, boards, rows, columns, moves, \
                    all_boards and all_states;\na Walk has steps, an Inspect has visits, and a Change has before, \
                    gained and lost;\nwrite `{{` and `}}` for the braces themselves";

pub(super) fn fill(
    text: &str,
    field: &'static str,
    number: &dyn Fn(&str) -> Result<Option<usize>, Halt>,
    hides_answer: bool,
) -> Result<String, Halt> {
    let fault = |message: String, help: &str| Halt::Fault { field, problem: Problem::new(message).help(help) };
    let (mut filled, mut rest) = (String::new(), text);
    while let Some(brace) = rest.find(['{', '}']) {
        filled += &rest[..brace];
        rest = &rest[brace..];
        if rest.starts_with("{{") || rest.starts_with("}}") {
            filled += &rest[..1];
            rest = &rest[2..];
            continue;
        }
        let Some((name, after)) = rest.strip_prefix('{').and_then(|rest| rest.split_once('}')) else {
            return Err(fault(format!("this `{}` has no partner", &rest[..1]), HELP));
        };
        if name == "count" && hides_answer {
            return Err(fault(
                "`{count}` would give away the answer, which is hidden in this beat".to_owned(),
                "add `answer: Shown`",
            ));
        }
        let value =
            number(name)?.ok_or_else(|| fault(format!("`{{{name}}}` is not a placeholder of this beat"), HELP))?;
        filled += &words::grouped(value);
        rest = after;
    }
    Ok(filled + rest)
}

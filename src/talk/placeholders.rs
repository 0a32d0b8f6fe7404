//! `{count}` and its kin: the solver's numbers in a talk's text, so that they cannot go stale.

use crate::{level::Problem, stage::words};

const HELP: &str = "every beat has count, found, position, states, winning_states, boards, rows, columns, moves, \
                    all_boards and all_states;\na Walk has steps, an Inspect has visits, and a Change has before, \
                    gained and lost;\nwrite `{{` and `}}` for the braces themselves";

pub(super) fn fill(text: &str, number: &dyn Fn(&str) -> Option<usize>, hides_answer: bool) -> Result<String, Problem> {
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
            return Err(Problem::new(format!("this `{}` has no partner", &rest[..1])).help(HELP));
        };
        if name == "count" && hides_answer {
            return Err(Problem::new("`{count}` would give away the answer, which is hidden in this beat")
                .help("add `answer: Shown`"));
        }
        let value = number(name)
            .ok_or_else(|| Problem::new(format!("`{{{name}}}` is not a placeholder of this beat")).help(HELP))?;
        filled += &words::grouped(value);
        rest = after;
    }
    Ok(filled + rest)
}

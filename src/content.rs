//! What some bytes or a name hold, wherever they came from.

use crate::{
    level::{self, Diagnostic, Format, Loaded, Problem},
    solver,
    stage::Origin,
    talk,
};

/// Reads a level, and warns if its `expected` is not its count.
pub fn read_level(bytes: &[u8], name: &str) -> Result<Loaded, Diagnostic> {
    if talk::is_talk(bytes) {
        return Err(Problem::new("this is a talk, not a level")
            .help("give it with `maze-tac-toe present`")
            .in_file(name));
    }
    let mut loaded = level::read(bytes, name)?;
    if let Some(expected) = loaded.level.expected
        && let count = solver::count(&loaded.level.maze).count()
        && count != expected
    {
        loaded.warnings.push(
            Problem::new(format!("`expected` is {expected}, but the count is {count}"))
                .in_file(name)
                .into_warning()
                .or_discreetly("`expected` is not the count"),
        );
    }
    Ok(loaded)
}

pub fn built_in(name: &str) -> Option<(Loaded, Origin)> {
    let loaded =
        Loaded { level: level::built_in(name)?, format: Format::Ron, warnings: Vec::new(), extras: Vec::new() };
    Some((loaded, Origin::BuiltIn(name.to_owned())))
}

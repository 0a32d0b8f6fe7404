//! The value of `--files`, which names what a solution reads and writes in place of the standard streams.

use std::{path::Path, str::FromStr};

/// The files of a solution. `None` stands for the standard stream.
#[derive(Clone, Default)]
pub(super) struct NamedFiles {
    pub(super) input: Option<String>,
    pub(super) output: Option<String>,
}

impl NamedFiles {
    pub(super) fn has(&self, name: &Path) -> bool {
        self.input.iter().chain(&self.output).any(|file| name == Path::new(file))
    }
}

impl FromStr for NamedFiles {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = |name: &str| Path::new(name).file_name() == Some(name.as_ref());
        let file = |name: &str| (name != "-").then(|| name.to_owned());
        match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
            [input, output] if is_name(input) && is_name(output) && (input != output || input == "-") => {
                Ok(Self { input: file(input), output: file(output) })
            }
            _ => Err("give two names with no folders, such as maze.in,maze.out; `-` is the standard stream"),
        }
    }
}

//! Builds a source file in each of the ways that judges differ in, one after another, as they are needed.

use std::{ffi::OsString, path::PathBuf};

use super::{
    build::{BuildError, Source},
    language::Difference,
};

/// A program that has been built in one way.
#[derive(Clone)]
pub(super) struct Build {
    pub(super) command: Vec<OsString>,
    pub(super) differences: Vec<Difference>,
}

pub(super) struct Ways {
    source: Source,
    /// The folder under which each build gets one of its own.
    folder: PathBuf,
    /// The ways that have not been tried, with the next one last.
    untried: Vec<Vec<Difference>>,
}

impl Ways {
    /// Builds `source` in the first way in which it compiles, and returns that build with the other ways. If there is
    /// none, the error is the usual way's.
    pub(super) fn first(source: Source, folder: PathBuf) -> Result<(Build, Self), BuildError> {
        let mut ways = Self { untried: source.ways().into_iter().rev().collect(), source, folder };
        match ways.build_next().expect("every language has a usual way") {
            Err(error @ BuildError::CompileFailed(..)) => ways.next_that_compiles().ok_or(error),
            built => built,
        }
        .map(|build| (build, ways))
    }

    pub(super) fn next_that_compiles(&mut self) -> Option<Build> {
        std::iter::from_fn(|| self.build_next()).find_map(Result::ok)
    }

    fn build_next(&mut self) -> Option<Result<Build, BuildError>> {
        let differences = self.untried.pop()?;
        let built = self.source.build(&differences, &self.folder.join(self.untried.len().to_string()));
        Some(built.map(|command| Build { command, differences }))
    }
}

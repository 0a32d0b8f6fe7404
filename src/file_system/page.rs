//! Finds the one-file page, and makes a copy that has something inside it.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use super::failure;
use crate::level::{Diagnostic, Problem};

const PAGE_NAME: &str = "maze-tac-toe.html";
const HOW_TO_GET_THE_PAGE: &str = "a release has it beside the program, and in a checkout `web/build` writes it to \
                                   target/web; give its path with `--page FILE`";

/// Returns the one-file page that lies beside the program, or in the `target/web` of a checkout.
pub fn usual_page() -> Option<PathBuf> {
    let program = env::current_exe().and_then(fs::canonicalize).unwrap_or_default();
    let places = [
        program.with_file_name(PAGE_NAME),
        program.with_file_name("../web").join(PAGE_NAME),
        Path::new("target/web").join(PAGE_NAME),
    ];
    places.into_iter().find(|page| page.is_file())
}

/// Returns what `fill` makes of the page at `named`, or else of the usual one. `fill` returns `None` for any other file.
pub fn filled_page(named: Option<&Path>, fill: impl FnOnce(&str) -> Option<String>) -> Result<String, Diagnostic> {
    let source = named.map(Path::to_owned).or_else(usual_page).ok_or_else(|| {
        Problem::new("this needs the one-file page, which was not found").help(HOW_TO_GET_THE_PAGE).in_file(PAGE_NAME)
    })?;
    let page = fs::read_to_string(&source).map_err(|error| failure(&source, "read it", &error))?;
    fill(&page).ok_or_else(|| {
        let problem = Problem::new(format!("this is not the {PAGE_NAME} of this version of the program"));
        problem.help(HOW_TO_GET_THE_PAGE).in_file(&source.display().to_string())
    })
}

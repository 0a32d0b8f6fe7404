//! Refuses unit tests in `src`, which Cargo would skip without a word.
//!
//! `Cargo.toml` sets `test = false` on the library and the program, because a test build of the library would compile
//! the whole crate, and link Bevy, a second time. This file uses neither, so it builds in a moment.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Returns whether a line of Rust opens an attribute that names `test`, as `#[test]` and `#[cfg(all(test, unix))]` do.
fn is_test_attribute(line: &str) -> bool {
    let line = line.trim_start();
    // Every second piece lies outside the quotes, so the words of a help text do not count.
    let mut words = line.split('"').step_by(2).flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_'));
    (line.starts_with("#[") || line.starts_with("#![")) && words.any(|word| word == "test")
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(rust_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    files
}

#[test]
fn src_has_no_unit_tests() {
    let files = rust_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(files.iter().any(|file| file.ends_with("puzzle/mod.rs")), "the search for source files is broken");
    for file in files {
        for (line, number) in fs::read_to_string(&file).unwrap().lines().zip(1..) {
            let place = file.display();
            assert!(!is_test_attribute(line), "{place}:{number}: a test in src never runs, so move it to tests/suite");
        }
    }
}

#[test]
fn test_attributes_are_recognised() {
    for line in ["#[test]", "    #[cfg(test)]", "#![cfg(test)]", r#"#[cfg(all(feature = "ui", test))]"#] {
        assert!(is_test_attribute(line), "{line}");
    }
    for line in ["let test = 1;", "/// #[test]", r#"#[arg(help = "A test case")]"#, "#[serde(alias = latest)]"] {
        assert!(!is_test_attribute(line), "{line}");
    }
}

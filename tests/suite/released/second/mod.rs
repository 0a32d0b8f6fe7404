//! What the second release, commit 09ed7fa, added to the first keeps working. `tests/fixtures/released/second` has
//! what that release printed.

mod program;
#[cfg(target_os = "linux")]
mod transcripts;

#[test]
fn a_program_for_the_released_library_builds_and_prints_the_same() {
    assert_eq!(program::output().unwrap(), super::fixture("second/program.txt"));
}

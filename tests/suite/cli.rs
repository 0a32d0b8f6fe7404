//! Tests of the command line, which run the built program as a user or a contest's grader would.

use std::{fs, io::Write, path::Path, process::Command};

use serde_json::{Value, json};

use crate::support::{self, Run, SAMPLE, SAMPLE_WINS, file_names, finish, project};

/// Returns the command that runs the program with `args`, and panics if that could open a window. Such a test would
/// pass on Linux, where it gets no display, and hang on macOS and Windows. It belongs in `with_no_subcommand`.
fn program(args: &[&str]) -> Command {
    let windowless = ["--help", "check", "completions", "convert", "export", "generate", "judge", "link", "solve"];
    let is_windowless = args.first().is_some_and(|first| windowless.contains(first)) && !args.contains(&"--show");
    assert!(is_windowless, "{args:?} could open a window");
    support::program(args)
}

fn run_in(folder: &Path, args: &[&str]) -> Run {
    finish(program(args).current_dir(folder), b"")
}

fn run(args: &[&str]) -> Run {
    run_in(&project(""), args)
}

#[test]
fn solve_prints_what_the_judge_expects() {
    let solved = finish(&mut program(&["solve"]), SAMPLE.as_bytes());
    assert_eq!((solved.status, &*solved.out, &*solved.err), (0, "8\n", ""));
    assert_eq!(run(&["solve", "first-steps", "--boards"]).out, "M O O    M O O\n. . .    . O .\n. . .    . . .\n\n2\n");
}

#[test]
fn solve_prints_json() {
    let parsed = |args: &[&str]| serde_json::from_str::<Value>(&run(args).out).unwrap();
    assert_eq!(parsed(&["solve", "sample", "--json"]), json!({ "count": 8, "boards": SAMPLE_WINS }));
    let searched = parsed(&["solve", "sample", "--json", "--algorithm", "bfs"]);
    assert_eq!((&searched["states"], &searched["routes"]["......OOM"]), (&json!(353), &json!("SEEEE")));
}

#[test]
fn a_mistakes_count_comes_with_the_true_one() {
    let solved = run(&["solve", "sample", "--mistake", "no-stop"]);
    assert_eq!((solved.status, &*solved.out), (0, "13\n"));
    assert!(solved.err.contains("mistake") && solved.err.contains("the true count is 8"));
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let missing = run(&["solve", "nowhere"]);
    assert!(missing.status == 1 && missing.out.is_empty() && missing.err.contains("first-steps, sample"));
    for args in [
        &["solve", "--algorithm", "flood", "--mistake", "no-stop"][..],
        &["solve", "--json", "--boards"],
        &["generate", "--size", "101"],
        &["check"],
    ] {
        assert_eq!(run(args).status, 2, "{args:?}");
    }
    assert!(run(&["--help"]).out.contains("Examples:"));
}

#[test]
fn an_existing_file_wins_over_a_built_in_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("sample"), "BBBM11O12O13").unwrap();
    assert_eq!(run_in(folder.path(), &["solve", "sample"]).out, "1\n");
}

#[test]
fn an_endless_stream_is_refused_after_the_limit() {
    let mut child = program(&["solve"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let written = (0..100_000).take_while(|_| input.write_all(&[b'#'; 4096]).is_ok()).count() * 4096;
    assert!(written < 3 << 20, "it took {written} bytes");
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains("1 MiB"));
}

#[test]
fn a_huge_file_is_refused_without_being_read() {
    let folder = tempfile::tempdir().unwrap();
    fs::File::create(folder.path().join("huge")).unwrap().set_len(if cfg!(unix) { 1 << 40 } else { 2 << 20 }).unwrap();
    assert!(run_in(folder.path(), &["solve", "huge"]).err.contains("1 MiB"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = program(&["solve", "stampede", "--boards"]).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn check_compares_counts_and_reads_talks() {
    assert_eq!(run(&["check", "levels", "assets/talks", "sample"]).status, 0);
    let folder = tempfile::tempdir().unwrap();
    let wrong_expected = include_str!("../cases/ordinary/wrong-expected.ron");
    for (name, content) in [
        ("2.in", SAMPLE),
        ("2.out", "8\r\n"),
        ("10.in", SAMPLE),
        ("10.out", "7"),
        ("a.ron", wrong_expected),
        ("b.ron", "(beats: [])"),
    ] {
        fs::write(folder.path().join(name), content).unwrap();
    }
    let checked = run_in(folder.path(), &["check", "."]);
    assert!(checked.status == 1 && checked.out.ends_with("1 passed, 3 failed\n"), "{}", checked.out);
    assert!(
        checked.err.contains("10.out says 7")
            && checked.err.contains("`expected` says 9")
            && checked.err.contains("one beat")
    );
}

#[test]
fn convert_goes_both_ways_and_replaces_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let convert = |args: &[&str]| run_in(folder.path(), &[&["convert"], args].concat());
    assert_eq!(convert(&["sample", "a.ron"]).status, 0);
    assert_eq!(convert(&["a.ron", "-"]).out, SAMPLE);
    assert!(convert(&["a.ron", "a.txt"]).err.contains("cannot carry"));
    assert!(convert(&["blocked", "a.ron"]).err.contains("--force"));
    assert_eq!(run_in(folder.path(), &["solve", "a.ron"]).out, "8\n");
    assert_eq!(convert(&["blocked", "a.ron", "--force"]).status, 0);
    assert_eq!(run_in(folder.path(), &["solve", "a.ron"]).out, "1\n");
}

/// Stands in for a full disk with a file size limit of zero, which fails a write too and needs no privileges.
#[cfg(unix)]
#[test]
fn a_full_disk_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.txt"), SAMPLE).unwrap();
    let failed = support::run_after("trap '' XFSZ; ulimit -f 0", folder.path(), "convert stampede old.txt --force");
    assert!(failed.status == 1 && failed.err.contains("old.txt: cannot save it"), "{}", failed.err);
    assert_eq!(fs::read_to_string(folder.path().join("old.txt")).unwrap(), SAMPLE);
    assert_eq!(file_names(folder.path()), ["old.txt"]);
}

#[test]
fn generate_feeds_solve() {
    let generated = run(&["generate", "--size", "15", "--seed", "3", "--wins", "42"]);
    assert_eq!(finish(&mut program(&["solve"]), generated.out.as_bytes()).out, "42\n");
}

#[test]
fn check_passes_a_talk_that_tells_its_hidden_answer_and_warns() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.ron"), r#"(beats: [(answer: Hidden, at: End, caption: "{found}")])"#).unwrap();
    let checked = run_in(folder.path(), &["check", "a.ron"]);
    assert_eq!(checked.status, 0);
    assert!(checked.err.starts_with("warning: `{found}` gives away the answer") && checked.err.contains("a.ron:1:45"));
}

const HIDDEN_ANSWER_LINK: &str = "https://example.org/maze/#level=first-steps&mistake=no-stop&hide-answer";

#[test]
fn a_link_is_accepted_in_place_of_a_level() {
    assert_eq!(
        (&*run(&["solve", HIDDEN_ANSWER_LINK]).out, &*run(&["convert", "#level=sample", "-"]).out),
        ("2\n", SAMPLE)
    );
    assert_eq!(run(&["check", "level=sample"]).status, 0);
    for (link, cause) in [("#maze=1.AAAA", "cut short"), ("#talk", "to the talk"), ("https://example.org/a", "fetched")]
    {
        let refused = run(&["solve", link]);
        assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn link_prints_what_is_on_show_and_a_flag_wins_over_a_link() {
    let flags = ["--algorithm", "bfs", "--view", "layers", "--at", "5000", "--base", "https://example.org/maze/"];
    let linked = run(&[&["link", "stampede"][..], &flags].concat());
    let expected = "https://example.org/maze/#level=stampede&algorithm=bfs&view=layers&at=5000\n";
    assert_eq!((&*linked.out, &*linked.err), (expected, ""));
    let changed = run(&["link", HIDDEN_ANSWER_LINK, "--mistake", "overwrite", "--mode", "play"]);
    assert_eq!(changed.out, "#level=first-steps&mistake=overwrite&mode=play&hide-answer\n");
    assert!(changed.status == 0 && changed.err.contains("--base"));
    assert_eq!(run(&["link", HIDDEN_ANSWER_LINK, "--algorithm", "flood"]).status, 2);
    assert_eq!(run(&["convert", run(&["link", "levels/sample.txt"]).out.trim(), "-"]).out, SAMPLE);
}

#[cfg(target_os = "linux")]
#[test]
fn the_page_comes_from_the_flag_or_else_the_variable_or_else_the_settings() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maze-tac-toe")).unwrap();
    fs::write(folder.path().join("maze-tac-toe/settings.ron"), include_str!("../fixtures/settings-v1.ron")).unwrap();
    let link = |flags: &[&str], variable: &str| {
        let mut command = program(&[&["link", "sample"], flags].concat());
        finish(command.env("XDG_STATE_HOME", folder.path()).env("MAZE_TAC_TOE_PAGE", variable), b"")
    };
    assert_eq!(link(&["--base", "http://a.example/"], "http://b.example/").out, "http://a.example/#level=sample\n");
    assert_eq!(link(&[], "http://b.example/").out, "http://b.example/#level=sample\n");
    assert_eq!(link(&[], "").out, "https://example.org/maze/#level=sample\n");
    assert_eq!((link(&[], "b.example").status, link(&["--base", "a.example"], "").status), (2, 2));
}

#[test]
fn link_draws_a_qr_code_or_says_that_it_is_too_long_for_one() {
    let drawn = run(&["link", "sample", "--qr", "--base", "https://example.org/"]).out;
    let code = maze_tac_toe::link::Qr::of(drawn.lines().next().unwrap()).unwrap();
    let lines: Vec<Vec<char>> = drawn.lines().skip(1).map(|line| line.chars().collect()).collect();
    for (row, column) in (0..code.side()).flat_map(|row| (0..code.side()).map(move |column| (row, column))) {
        assert_eq!(['█', ['▀', '▄'][row % 2]].contains(&lines[row / 2][column]), code.is_dark(row, column));
    }
    let long = run(&["link", "tests/cases/large/100-all-moves.txt", "--qr"]);
    assert!(long.status == 1 && long.out.starts_with("#maze=1.") && long.err.contains("too long for a QR code"));
}

#[test]
fn the_views_flags_make_links_and_what_makes_no_sense_is_refused() {
    let link = |flags: &str| run(&[&["link", "sample"][..], &flags.split(' ').collect::<Vec<_>>()].concat());
    assert_eq!(link("--compare dfs,dfs:overwrite").out, "#level=sample&compare=dfs,dfs:overwrite\n");
    assert_eq!(link("--board O...O..OM --at 3").out, "#level=sample&view=route&board=O...O..OM&at=3\n");
    for flags in [
        "--compare dfs",
        "--compare dfs,bfs,dfs,bfs",
        "--compare dfs,flood:no-stop",
        "--compare dfs,bfs --view route",
        "--view maze --board ......OOM",
        "--board MOO",
    ] {
        assert_eq!(link(flags).status, 2, "{flags}");
    }
    let refused = link("--view route --board MOO......");
    assert!(refused.status == 1 && refused.err.contains("lacks O12 and O13"), "{}", refused.err);
}

#[cfg(unix)]
#[test]
fn terminal_codes_in_input_are_escaped_in_every_message() {
    const TERMINAL_CODES: &str = "a\u{1b}[2J\nok\u{9b}\u{202e}\u{7}";
    let folder = tempfile::tempdir().unwrap();
    let [good, bad, talk, inside] =
        ["good.txt", "bad.txt", "talk.ron", "inside.ron"].map(|name| format!("{TERMINAL_CODES}{name}"));
    fs::write(folder.path().join(&good), SAMPLE).unwrap();
    fs::write(folder.path().join(&bad), SAMPLE.replace("M33", "M\u{1b}\u{9b}")).unwrap();
    fs::write(folder.path().join(&talk), format!("(beats: [(level: \"{TERMINAL_CODES}\")])")).unwrap();
    fs::write(folder.path().join(&inside), format!("(beats: [(caption: \"{{{TERMINAL_CODES}}}\")])")).unwrap();
    let (missing, link) = (format!("{TERMINAL_CODES}/out.txt"), "#level=a%1B[2J%0Aok");
    for args in [
        &["check", "."][..],
        &["solve", &bad],
        &["solve", TERMINAL_CODES],
        &["solve", link],
        &["solve", "--algorithm", TERMINAL_CODES],
        &["solve", "sample", TERMINAL_CODES],
        &["convert", "sample", &good],
        &["convert", "sample", &missing],
        &["generate", "--walls", &good],
        &["export", "sample", "-o", TERMINAL_CODES],
        &["judge", "--", TERMINAL_CODES],
    ] {
        // Clap strips escape codes unless it writes to a terminal, so force colours to see what a terminal would get.
        let run = finish(program(args).current_dir(&folder).env("CLICOLOR_FORCE", "1"), b"");
        let output = run.out + &run.err;
        assert!(
            run.status != 0 && !output.contains(['\u{9b}', '\u{202e}', '\u{7}']) && !output.contains("\u{1b}[2J"),
            "{output:?}"
        );
        assert!(
            output.lines().all(|line| !line.trim_start().starts_with("ok") || line.starts_with("ok      ")),
            "{output}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_little_memory_a_count_is_still_given_and_a_recording_says_why_not() {
    let capped_at = |megabytes: usize, line: &str| {
        let run = support::run_after(&format!("ulimit -v {megabytes}000"), &project(""), line);
        (run.status, run.out + &run.err)
    };
    let capped = |line: &str| capped_at(400, line);
    for (mistake, count) in [("no-stop", "7886\n"), ("overwrite", "6996\n")] {
        let (status, output) = capped(&format!("solve prairie --mistake {mistake}"));
        assert!(status == 0 && output.starts_with(count), "{output}");
    }
    // These routes need more memory than their trace, so they fail first as the cap is lowered. The cap at which that
    // happens depends on the build, so find it by binary search.
    let line = "solve tests/cases/large/25-open.txt --json --algorithm dfs --mistake overwrite";
    let caps: Vec<_> = (100..420).step_by(10).collect();
    let (status, output) = capped_at(caps[caps.partition_point(|&cap| capped_at(cap, line).0 != 0) - 1], line);
    assert!(status == 1 && output.contains("error: there is not enough memory for these routes"), "{output}");
    for search in ["dfs", "bfs", "flood", "dfs --mistake overwrite"] {
        let (status, output) = capped(&format!("solve prairie --json --algorithm {search}"));
        assert!(status == 1 && output.contains("error: there is not enough memory to record this search"), "{output}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_subcommands_flags_and_values() {
    let script = run(&["completions", "bash"]).out;
    let completed = |line: &str| {
        let script_with_query = format!(
            r#"{script}
            COMP_WORDS=(maze-tac-toe {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            read -r _ handler _ < <(complete -p maze-tac-toe | grep -o -- '-F .*')
            "$handler" maze-tac-toe "${{COMP_WORDS[-1]}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[*]}}""#
        );
        let output = Command::new("bash").args(["-c", &script_with_query]).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_eq!(completed("gen"), "generate\n");
    assert_eq!(completed("solve --mis"), "--mistake\n");
    assert_eq!(completed("solve sample --mistake o"), "overwrite\n");
}

/// Tests of the program with no subcommand, which opens a window if it can. They are compiled only where it cannot: on
/// Linux, where the tests give it no display, and in a build without the feature `app`.
#[cfg(any(target_os = "linux", not(feature = "app")))]
mod with_no_subcommand {
    use super::HIDDEN_ANSWER_LINK;
    use crate::support::run;

    #[test]
    fn a_bad_level_gets_its_error_and_no_window() {
        let refused = run(&["tests/cases/refused/two-starts.txt"]);
        assert!(refused.status == 1 && refused.out.is_empty() && refused.err.contains("two-starts.txt:7:13"));
    }

    #[cfg(feature = "app")]
    #[test]
    fn with_no_display_the_terminal_gets_the_answer() {
        let without = run(&[]);
        assert!(
            without.status == 1 && without.err.contains("no display") && !without.err.contains("panic"),
            "{}",
            without.err
        );
        assert_eq!(without.out, run(&["solve", "sample", "--boards"]).out);
    }

    #[test]
    fn a_hidden_answer_stays_out_of_the_terminal() {
        let level = "tests/cases/ordinary/wrong-expected.ron";
        let (shown, hidden) = (run(&[level]), run(&[level, "--hide-answer"]));
        assert!(shown.out.ends_with("\n8\n") && shown.err.contains("the count is 8"));
        assert_eq!((hidden.status, &*hidden.out), (1, ""));
        assert!(
            hidden.err.contains("`expected` is not the count") && !hidden.err.contains(['8', '9']),
            "{}",
            hidden.err
        );
    }

    #[test]
    fn a_link_can_hide_the_answer_from_the_terminal() {
        let (shown, hidden) = (run(&[&HIDDEN_ANSWER_LINK.replace("&hide-answer", "")]), run(&[HIDDEN_ANSWER_LINK]));
        assert!(shown.out.ends_with("\n2\n"), "{}", shown.out);
        assert_eq!((hidden.status, &*hidden.out), (1, ""));
    }
}

//! Frame times of the real window at full speed, as ratios within one run. It needs a display:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench frames`.

use std::process::{Command, Stdio};

use serde_json::Value;

const LEVELS: [&str; 4] =
    ["sample", "tests/cases/large/25-open.txt", "tests/cases/large/25-all-moves.txt", "tests/cases/large/100-open.txt"];

fn report(level: &str, flags: [&str; 2]) -> Value {
    let edits = tempfile::tempdir().expect("a temporary folder");
    let mut window = Command::new(env!("CARGO_BIN_EXE_maze-tac-toe"));
    window
        .args(flags)
        .args([level, "--size", "1280x720", "--frame-report", "4"])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    let output =
        window.env("XDG_STATE_HOME", edits.path()).stderr(Stdio::inherit()).output().expect("the program runs");
    assert!(output.status.success(), "the window did not open");
    serde_json::from_slice(&output.stdout).expect("the report is JSON")
}

fn main() {
    println!("| view | level | frame, ms | ÷ the sample's | slowest 1%, ms | own systems, ms | slowest 1%, ms |");
    println!("| --- | --- | --: | --: | --: | --: | --: |");
    let mut adapter = Value::Null;
    let mut sample = None;
    for view in ["maze", "layers", "compare", "route", "fast-count"] {
        for level in LEVELS {
            let report =
                report(level, if view == "compare" { ["--compare", "dfs,bfs,flood"] } else { ["--view", view] });
            let figure = |group: &str, name: &str| report[group][name].as_f64().expect("a number");
            let (frame, slow_frame) = (figure("frame_ms", "median"), figure("frame_ms", "p99"));
            let (systems, slow_systems) = (figure("systems_ms", "median"), figure("systems_ms", "p99"));
            let (name, ratio) = (
                level.trim_start_matches("tests/cases/large/").trim_end_matches(".txt"),
                frame / *sample.get_or_insert(frame),
            );
            println!(
                "| {view} | {name} | {frame:.1} | {ratio:.2} | {slow_frame:.1} | {systems:.2} | {slow_systems:.2} |"
            );
            adapter = report["adapter"].clone();
        }
    }
    println!("\nAdapter: {adapter}");
}

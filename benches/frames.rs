//! Frame times of the real window at full speed, as ratios within one run. It needs a display:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench frames`.

use std::{
    process::{Command, Stdio},
    time::Instant,
};

use maze_tac_toe::{
    link,
    stage::{Pace, Stage},
    ui::{self, Frame, canvas::Canvas, input::Input},
};
use serde_json::Value;

const LEVELS: [&str; 4] =
    ["sample", "tests/cases/large/25-open.txt", "tests/cases/large/25-all-moves.txt", "tests/cases/large/100-open.txt"];
/// The levels whose stories, and whose movements between views, are measured.
const STORY_LEVELS: [&str; 3] = ["sample", "stampede", "prairie"];
const FIGURES: &str = "frame, ms | ÷ the sample's | slowest 1%, ms | own systems, ms | slowest 1%, ms |";
const ALIGNMENT: &str = "| --- | --- | --: | --: | --: | --: | --: |";
/// The number of times that a first frame is measured. The quickest counts.
const FIRST_FRAME_RUNS: usize = 15;

/// Runs the program's window on `level`, and returns its JSON report of frame times.
fn report(level: &str, flags: &[&str]) -> Value {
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

fn figure(report: &Value, group: &str, name: &str) -> f64 {
    report[group][name].as_f64().expect("a number")
}

/// Prints the times in `report` as a row of a table, beside those of `sample`.
fn print_row(what: &str, level: &str, report: &Value, sample: &Value) {
    let [frame, slow_frame] = ["median", "p99"].map(|name| figure(report, "frame_ms", name));
    let [systems, slow_systems] = ["median", "p99"].map(|name| figure(report, "systems_ms", name));
    let name = level.trim_start_matches("tests/cases/large/").trim_end_matches(".txt");
    let ratio = frame / figure(sample, "frame_ms", "median");
    println!("| {what} | {name} | {frame:.1} | {ratio:.2} | {slow_frame:.1} | {systems:.2} | {slow_systems:.2} |");
}

/// Returns the milliseconds from opening the link `fragment` at `pace` until its first picture is ready for the GPU.
fn first_frame(fragment: &str, pace: Pace) -> f64 {
    let measure = |_| {
        let (began, mut canvas) = (Instant::now(), Canvas::default());
        let stage = Stage::showing_at(pace, link::read(fragment).expect("the link is valid").scene);
        ui::paint(&stage, Frame { size: [1280, 720], ..Frame::default() }, &mut canvas, &mut Input::default());
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..FIRST_FRAME_RUNS).map(measure).fold(f64::MAX, f64::min)
}

fn main() {
    let sample = report("sample", &[]);
    println!("| view | level | {FIGURES}\n{ALIGNMENT}");
    for view in ["maze", "layers", "compare", "route", "fast-count"] {
        let flags = if view == "compare" { ["--compare", "dfs,bfs,flood"] } else { ["--view", view] };
        for level in LEVELS {
            let report = if (view, level) == ("maze", "sample") { sample.clone() } else { report(level, &flags) };
            print_row(view, level, &report, &sample);
        }
    }
    println!("\n| picture | level | {FIGURES}\n{ALIGNMENT}");
    for level in STORY_LEVELS {
        let report = report(level, &["--algorithm", "bfs", "--pace", "guided"]);
        for (kind, times) in report["kinds"].as_object().expect("a story has kinds of picture") {
            print_row(kind, level, times, &sample);
        }
    }
    println!();
    for search in ["dfs", "bfs"] {
        let fragment = format!("#level=prairie&algorithm={search}");
        let [guided, steady] = [Pace::Guided, Pace::Steady].map(|pace| first_frame(&fragment, pace));
        println!("First frame of prairie, {search}: {guided:.1} ms as a story, and {steady:.1} ms at a steady pace");
    }
    println!("\nAdapter: {}", sample["adapter"]);
}

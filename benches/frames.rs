//! Frame times of the real window at full speed, as ratios within one run. It needs a display:
//! `xvfb-run -s '-screen 0 1280x720x24' cargo bench --bench frames`.

use std::{
    process::{Command, Stdio},
    sync::Arc,
    time::Instant,
};

use maze_tac_toe::{
    file_system,
    level::{Format, built_in},
    set,
    stage::{LevelSet, Pace, Stage},
    ui::{self, Frame, canvas::Canvas, input::Input},
};
use serde_json::Value;

const LEVELS: [&str; 4] =
    ["sample", "tests/cases/large/25-open.txt", "tests/cases/large/25-all-moves.txt", "tests/cases/large/100-open.txt"];
/// The levels whose stories, and whose movements between views, are measured.
const STORY_LEVELS: [&str; 3] = ["sample", "stampede", "prairie"];
const FIGURES: &str = "frame, ms | ÷ the sample's | slowest 1%, ms | own systems, ms | slowest 1%, ms |";
const ALIGNMENT: &str = "| --- | --- | --: | --: | --: | --: | --: |";
/// The number of times that a story is measured, each straight after the sample. The load on a shared machine changes
/// from minute to minute, so one ratio says little. The middle one counts.
const STORY_RUNS: usize = 5;
/// The number of times that a first frame is measured. The quickest counts.
const FIRST_FRAME_RUNS: usize = 15;
/// The number of times that opening the window is measured. The quickest counts.
const OPENING_RUNS: usize = 5;

/// Runs the program's window on `level`, and returns its JSON report of frame times.
fn report(level: &str, flags: &[&str]) -> Value {
    report_for(4, level, flags)
}

fn report_for(seconds: u32, level: &str, flags: &[&str]) -> Value {
    let edits = tempfile::tempdir().expect("a temporary folder");
    let mut window = Command::new(env!("CARGO_BIN_EXE_maze-tac-toe"));
    window
        .args(flags)
        .args([level, "--size", "1280x720", "--frame-report", &seconds.to_string()])
        .current_dir(env!("CARGO_MANIFEST_DIR"));
    let output =
        window.env("XDG_STATE_HOME", edits.path()).stderr(Stdio::inherit()).output().expect("the program runs");
    assert!(output.status.success(), "the window did not open");
    serde_json::from_slice(&output.stdout).expect("the report is JSON")
}

fn figure(report: &Value, group: &str, name: &str) -> f64 {
    report[group][name].as_f64().expect("a number")
}

/// Returns how many times as long a frame of `report` takes as one of `sample`.
fn ratio(report: &Value, sample: &Value) -> f64 {
    figure(report, "frame_ms", "median") / figure(sample, "frame_ms", "median")
}

/// Prints the times in `report` as a row of a table, beside those of `sample`.
fn print_row(what: &str, level: &str, report: &Value, sample: &Value) {
    let [frame, slow_frame] = ["median", "p99"].map(|name| figure(report, "frame_ms", name));
    let [systems, slow_systems] = ["median", "p99"].map(|name| figure(report, "systems_ms", name));
    let name = level.trim_start_matches("tests/cases/large/").trim_end_matches(".txt");
    let ratio = ratio(report, sample);
    println!("| {what} | {name} | {frame:.1} | {ratio:.2} | {slow_frame:.1} | {systems:.2} | {slow_systems:.2} |");
}

/// Prints a row for each kind of picture in the story of `level`, and for each movement between its views.
fn print_story(level: &str) {
    let run = |_| (report("sample", &[]), report(level, &["--algorithm", "bfs", "--pace", "guided"]));
    let runs: Vec<_> = (0..STORY_RUNS).map(run).collect();
    for kind in runs[0].1["kinds"].as_object().expect("a story has kinds of picture").keys() {
        let mut pairs: Vec<_> = runs.iter().map(|(sample, story)| (&story["kinds"][kind], sample)).collect();
        pairs.sort_by(|a, b| ratio(a.0, a.1).total_cmp(&ratio(b.0, b.1)));
        let (times, sample) = pairs[STORY_RUNS / 2];
        print_row(kind, level, times, sample);
    }
}

/// Returns the milliseconds from opening `name`, a link or a path, at `pace` until its first picture is ready for the GPU.
fn first_frame(name: &str, pace: Pace) -> f64 {
    let measure = |_| {
        let (began, mut canvas) = (Instant::now(), Canvas::default());
        let stage = Stage::showing_at(pace, file_system::scene_named(name.as_ref()).expect("it is valid").scene);
        ui::paint(&stage, Frame { size: [1280, 720], ..Frame::default() }, &mut canvas, &mut Input::default());
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..FIRST_FRAME_RUNS).map(measure).fold(f64::MAX, f64::min)
}

/// Prints how long the window takes to open and close on the largest set, beside the time for one of its levels.
fn print_set_opening() {
    let (folder, mut level) =
        (tempfile::tempdir().expect("a temporary folder"), built_in("prairie").expect("it is built in"));
    level.name = "A large level".to_owned();
    let set =
        LevelSet::new(String::new(), std::iter::repeat_n(Arc::new(level.clone()), LevelSet::MOST_LEVELS).collect());
    let files = [("level.ron", level.write(Format::Ron)), ("set.ron", set::write(&set, false).expect("it fits"))];
    let [one, all] = files.map(|(name, text)| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).expect("the folder can be written");
        let measure = |_| {
            let began = Instant::now();
            // Edit mode records no search, which the report would wait for.
            report_for(0, &path.to_string_lossy(), &["--mode", "edit"]);
            began.elapsed().as_secs_f64() * 1e3
        };
        [(0..OPENING_RUNS).map(measure).fold(f64::MAX, f64::min), first_frame(&path.to_string_lossy(), Pace::Guided)]
    });
    for (what, (one, all)) in
        ["The window's run", "Reading and the first picture"].into_iter().zip(one.into_iter().zip(all))
    {
        println!("{what}: {all:.0} ms for the largest set and {one:.0} ms for one level, so {:.2} times", all / one);
    }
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
    STORY_LEVELS.into_iter().for_each(print_story);
    println!();
    for search in ["dfs", "bfs"] {
        let fragment = format!("#level=prairie&algorithm={search}");
        let [guided, steady] = [Pace::Guided, Pace::Steady].map(|pace| first_frame(&fragment, pace));
        println!("First frame of prairie, {search}: {guided:.1} ms as a story, and {steady:.1} ms at a steady pace");
    }
    print_set_opening();
    println!("\nAdapter: {}", sample["adapter"]);
}

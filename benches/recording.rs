//! Prints the median time, in milliseconds, that the app takes to record a built-in level. `web/bench` compares a
//! browser's time with it.

use std::time::Instant;

use maze_tac_toe::stage::Stage;

const LEVEL: &str = "stampede";
const RUNS: usize = 5;

fn main() {
    let run = |_| {
        let (stage, began) = (Stage::built_in(LEVEL).expect("it is built in"), Instant::now());
        stage.watch().complete();
        began.elapsed().as_millis()
    };
    let mut times: Vec<_> = (0..RUNS).map(run).collect();
    times.sort_unstable();
    println!("{}", times[RUNS / 2]);
}

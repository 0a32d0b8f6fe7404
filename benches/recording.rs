//! The milliseconds that the app's recording of a built-in level takes, for `web/bench` to compare a browser's with.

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

//! The `maze-tac-toe` program.

fn main() -> std::process::ExitCode {
    maze_tac_toe::cli::run()
}

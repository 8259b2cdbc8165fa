//! Plays a game of miniature golf.

fn main() -> std::process::ExitCode {
    labkit::program::run(minigolf::extras::run)
}

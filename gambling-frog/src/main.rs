//! Takes the frog for a walk.

fn main() -> std::process::ExitCode {
    labkit::program::run(gambling_frog::extras::run)
}

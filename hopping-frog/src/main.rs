//! Takes the frog for a walk.

fn main() -> std::process::ExitCode {
    labkit::program::run(hopping_frog::extras::run)
}

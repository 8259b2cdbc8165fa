//! Runs the Die Tester.

fn main() -> std::process::ExitCode {
    labkit::program::run(counting_die::extras::run)
}

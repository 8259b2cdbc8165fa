//! Rolls a die, calls each of its methods and charts the tally.

fn main() -> std::process::ExitCode {
    labkit::program::run(dice::extras::run)
}

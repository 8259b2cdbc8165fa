//! Helpers for the labs' tests.

mod check;
mod example;
mod program;
pub mod remarks;
pub mod students;
#[cfg(unix)]
pub mod terminal;

use proptest::test_runner::{Config, RngSeed};

pub use program::Program;

/// A proptest configuration that tries the same `cases` on every run.
pub fn seeded_cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(36),
        failure_persistence: None,
        ..Config::default()
    }
}

/// Checks a computed value against the promised precision of 10^-9.
#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    let close = (actual - expected).abs() <= 1e-9 * expected.abs().max(1.0);
    assert!(close, "{actual} is not {expected}");
}

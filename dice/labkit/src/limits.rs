//! The range of each number that a program takes, from a flag or a prompt.

use crate::number;
use crate::program::BadInput;
use crate::text::commas;

/// The numbers that one flag accepts.
#[derive(Clone, Copy, Debug)]
pub struct Limit<T> {
    /// The flag as it is typed, such as `--seed`.
    pub flag: &'static str,
    /// The smallest value.
    pub min: T,
    /// The largest value.
    pub max: T,
}

/// Any Java `long`.
pub const SEED: Limit<i64> = Limit::new("--seed", i64::MIN, i64::MAX);

/// How often a die is rolled.
pub const ROLLS: Limit<u64> = Limit::new("--rolls", 0, 1_000_000_000);

/// Past ten million trials, the weak low bits of Java's generator show.
pub const TRIALS: Limit<u64> = Limit::new("--trials", 1, 10_000_000);

/// The most hops or putts that one command may expect to simulate.
const MOST_EVENTS: u128 = 1_000_000_000_000;

impl<T> Limit<T> {
    /// `flag` accepts `min` to `max`, both included.
    pub const fn new(flag: &'static str, min: T, max: T) -> Self {
        Self { flag, min, max }
    }
}

impl<T: Copy + Into<i128> + TryFrom<i128>> Limit<T> {
    /// Reads a number within the limit. The error says what to type instead.
    pub fn parse(&self, text: &str) -> Result<T, String> {
        let (min, max) = (self.min.into(), self.max.into());
        number::parse(text)
            .filter(|number| (min..=max).contains(number))
            .and_then(|number| T::try_from(number).ok())
            .ok_or_else(|| format!("use a whole number from {} to {}", commas(min), commas(max)))
    }
}

/// Refuses an experiment of too many `events`, naming the flags to lower.
pub fn check_work(count: u128, events: &str, flags: &str) -> Result<(), BadInput> {
    if count <= MOST_EVENTS {
        return Ok(());
    }
    Err(BadInput(format!(
        "that is {} {events}, and the limit for one command is {}; lower {flags}",
        commas(count),
        commas(MOST_EVENTS),
    )))
}

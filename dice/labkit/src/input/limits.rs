//! The range of each number that a program takes, from a flag or a prompt.

use super::{BadInput, number};
use crate::output::numbers::commas;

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
pub const SEED_LIMIT: Limit<i64> = Limit::new("--seed", i64::MIN, i64::MAX);

/// The sides of a die: any positive Java `int`.
pub const SIDES_LIMIT: Limit<u32> = Limit::new("--sides", 1, i32::MAX as u32);

/// How often a die is rolled.
pub const ROLLS_LIMIT: Limit<u64> = Limit::new("--rolls", 0, 1_000_000_000);

/// Past ten million trials, the weak low bits of Java's generator show.
pub const TRIALS_LIMIT: Limit<u64> = Limit::new("--trials", 1, 10_000_000);

/// The most hops or putts that one command may expect to simulate.
const MOST_EVENTS: u128 = 1_000_000_000_000;

/// From here on, a spreadsheet shows a number rounded, as in `2.01363E+14`.
const TWELVE_DIGITS: i128 = 100_000_000_000;

impl<T> Limit<T> {
    /// `flag` accepts `min` to `max`, both included.
    pub const fn new(flag: &'static str, min: T, max: T) -> Self {
        Self { flag, min, max }
    }
}

impl<T: Copy + Into<i128> + TryFrom<i128>> Limit<T> {
    /// Reads a number within the limit. The error says what to type instead.
    pub fn parse(&self, text: &str) -> Result<T, String> {
        let min = self.min.into();
        let max = self.max.into();
        let advice = || format!("use a whole number from {} to {}", commas(min), commas(max));
        let number = number::parse(text).filter(|number| (min..=max).contains(number));
        let number = number.ok_or_else(advice)?;
        if number.abs() >= TWELVE_DIGITS && text.to_uppercase().contains("E+") {
            return Err(
                "a spreadsheet shows a long number like this, with its last digits \
                        rounded off; format the cell as a number, and copy every digit"
                    .to_owned(),
            );
        }
        T::try_from(number).map_err(|_| advice())
    }
}

/// The most trials allowed in one command, if each is expected to hold so many `events`.
pub fn most_trials(events: u64) -> u64 {
    TRIALS_LIMIT
        .max
        .min((MOST_EVENTS / u128::from(events.max(1))) as u64)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_that_a_spreadsheet_rounded_is_refused() {
        for seed in ["2.01363E+14", "-2.01363e+14", "1E+11"] {
            assert!(SEED_LIMIT.parse(seed).unwrap_err().contains("spreadsheet"));
        }
        assert_eq!(SEED_LIMIT.parse("1e12"), Ok(1_000_000_000_000));
        assert_eq!(SEED_LIMIT.parse("2.5e6"), Ok(2_500_000));
        assert_eq!(SEED_LIMIT.parse("9.9E+10"), Ok(99_000_000_000));
    }
}

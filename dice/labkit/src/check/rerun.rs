//! Finds the same run several times over, as `>>` leaves it when the seed is fixed.

use super::printed::numbers_in;

/// The first run, if `text` is nothing but copies of it.
///
/// A die that sticks or cycles repeats itself too, but in many short pieces. So a run must
/// have more numbers than there are copies.
pub fn first_copy(text: &str) -> Option<&str> {
    // A text of copies is found again within its own double, one copy further on.
    let first_character = text.chars().next()?.len_utf8();
    let double = text.repeat(2);
    let length = first_character + double[first_character..].find(text)?;

    let run = &text[..length];
    let copies = text.len() / length;
    (copies > 1 && numbers_in(run).count() > copies).then_some(run)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_run_may_end_in_the_middle_of_a_line() {
        for run in ["Roll 1: 4\nRoll 2: 1\n", "4 1 6 6 2 ", "é 1 2 3 4"] {
            assert_eq!(first_copy(&run.repeat(3)), Some(run));
            assert_eq!(first_copy(run), None);
        }
    }

    #[test]
    fn a_die_that_sticks_or_cycles_is_one_run() {
        assert_eq!(first_copy(&"4\n".repeat(600)), None);
        assert_eq!(first_copy(&"1 2 3 4 5 6 ".repeat(100)), None);
        assert_eq!(first_copy(""), None);
    }
}

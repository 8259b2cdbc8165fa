//! Numbers as people read them.

use std::fmt::Display;

/// A whole number with commas between its thousands.
pub fn commas(number: impl Display) -> String {
    let mut text = number.to_string();
    let first_digit = usize::from(text.starts_with('-'));
    let mut end = text.len();
    while end > first_digit + 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `1 step`, or `1,000 steps`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{} {noun}s", commas(number)),
    }
}

/// A measurement in at most ten columns: five significant digits, where they fit.
pub fn decimal(number: f64) -> String {
    let size = number.abs();
    if size == 0.0 {
        "0".to_owned()
    } else if (0.00001..999_999_999.0).contains(&size) {
        let decimals = (4.0 - size.log10().floor()).clamp(0.0, 7.0) as usize;
        format!("{number:.decimals$}")
    } else {
        format!("{number:.4e}")
    }
}

/// A measurement, to the second digit of its standard `error`. Later digits are noise.
pub fn within_error(number: f64, error: f64) -> String {
    let size = |number: f64| number.abs().log10().floor() as i32;
    let last_place = size(error.max(number.abs() / 1e6)) - 1;
    // The last bit of `powi` differs between systems, and would decide a tie such as 0.0475.
    let unit: f64 = format!("1e{last_place}").parse().expect("it is a number");
    // Adding 0 turns -0 into 0.
    let rounded = (number / unit).round() * unit + 0.0;
    if rounded == 0.0 || (rounded.abs() < 1e9 && last_place < 4) {
        format!("{rounded:.*}", (-last_place).max(0) as usize)
    } else {
        format!(
            "{rounded:.*e}",
            (size(rounded) - last_place).max(0) as usize
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded_cases;
    use proptest::prelude::*;

    #[test]
    fn commas_go_between_thousands_and_not_after_the_sign() {
        assert_eq!(commas(-100), "-100");
        assert_eq!(commas(1000), "1,000");
        assert_eq!(commas(-2147483647), "-2,147,483,647");
    }

    #[test]
    fn a_measurement_ends_with_the_second_digit_of_its_error() {
        for (number, error, shown) in [
            (0.00246, 0.38876, "0.00"),
            (-0.00246, 0.38876, "0.00"),
            (6.2077, 0.016387, "6.208"),
            (142_852.0, 641.6, "142850"),
            (1.4915e20, 1.8489e19, "1.49e20"),
            (707_663_801.0, 707_663_801.0, "7.1e8"),
            (0.38876, 0.38876, "0.39"),
        ] {
            assert_eq!(within_error(number, error), shown);
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(500))]

        #[test]
        fn a_decimal_is_narrow_and_close(digits in -10.0..10.0_f64, power in -8..30) {
            let number = digits * 10_f64.powi(power);
            let text = decimal(number);
            prop_assert!(text.len() <= 10 || number.abs() < 1e-9, "{}", text);
            prop_assert!((text.parse::<f64>()? - number).abs() <= 5e-5 * number.abs().max(0.001));
        }
    }
}

//! Whole numbers as people write them.

/// Reads `1000`, `+1000`, `01000`, `1,000`, `1_000` or `1e3`.
///
/// Anything fractional or ambiguous is `None`: `1.000` is one in some countries
/// and a thousand in others.
pub fn parse(text: &str) -> Option<i128> {
    let text = text.trim();
    match text.strip_prefix('-') {
        Some(rest) => Some(-unsigned(rest)?),
        None => unsigned(without_plus(text)),
    }
}

fn without_plus(text: &str) -> &str {
    text.strip_prefix('+').unwrap_or(text)
}

fn unsigned(text: &str) -> Option<i128> {
    if let Some((mantissa, exponent)) = text.split_once(['e', 'E']) {
        scientific(mantissa, without_plus(exponent))
    } else if text.contains(',') {
        in_thousands(text)
    } else if text.split('_').any(str::is_empty) {
        None
    } else {
        digits(&text.replace('_', ""))
    }
}

/// `2.5e6` is whole, because the exponent uses up the decimals.
fn scientific(mantissa: &str, exponent: &str) -> Option<i128> {
    let (whole, decimals) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let zeros = u32::try_from(digits(exponent)? - decimals.len() as i128).ok()?;
    digits(&format!("{whole}{decimals}"))?.checked_mul(10_i128.checked_pow(zeros)?)
}

/// Commas count only between thousands, so `4,18` and `0,465` are refused.
fn in_thousands(text: &str) -> Option<i128> {
    let (first, rest) = text.split_once(',')?;
    let grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.split(',').all(|group| group.len() == 3);
    digits(&text.replace(',', "")).filter(|_| grouped)
}

fn digits(text: &str) -> Option<i128> {
    let only_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|_| only_digits)
}

#[cfg(test)]
mod tests {
    use super::parse;
    use crate::output::numbers::commas;
    use crate::testing::seeded_cases;
    use proptest::prelude::*;

    #[test]
    fn a_thousand_can_be_written_many_ways() {
        for text in "1000 +1000 01000 1,000 1_000 1e3 1E+3 1.00E+03 0.1e4".split(' ') {
            assert_eq!(parse(text), Some(1000), "{text}");
        }
    }

    #[test]
    fn fractional_and_ambiguous_numbers_are_refused() {
        let refused = "1.000|4,18|0,465|2.5|10.0|1e-3|1.25e1|1,0000|1000,000|,100|1,|_1|1_|\
                       1__0|1,000_000|1 000|--1|+-1|-+1|-|e3|1e|0x10|ten||1e99|0e4294967296";
        for text in refused.split('|') {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded_cases(500))]

        #[test]
        fn every_long_is_read_back(number: i64) {
            let grouped = commas(number);
            for text in [number.to_string(), grouped.replace(',', "_"), grouped] {
                prop_assert_eq!(parse(&text), Some(number.into()));
            }
        }

        #[test]
        fn what_is_accepted_means_the_same_as_a_float(text in "[-+0-9,._e]{0,7}") {
            if let Some(number) = parse(&text) {
                prop_assert_eq!(text.replace([',', '_'], "").parse(), Ok(number as f64));
            }
        }
    }
}

//! Numbers, sentences and tables for a screen of 80 columns.

use std::fmt::Display;

/// No line of text is wider than this.
pub const WIDTH: usize = 80;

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

/// Breaks one long line at its spaces, and within a word only if it must.
pub fn wrap(line: &str) -> String {
    let mut pieces = Vec::new();
    for mut word in line.split(' ') {
        while let Some((end, _)) = word.char_indices().nth(WIDTH) {
            pieces.push(&word[..end]);
            word = &word[end..];
        }
        pieces.push(word);
    }
    fill(pieces, "")
}

/// Joins `pieces` with spaces, and starts a new line with `indent` where the
/// next piece would not fit.
pub fn fill(pieces: impl IntoIterator<Item = impl AsRef<str>>, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        let piece = piece.as_ref();
        match lines.last_mut() {
            Some(line) if line.len() + 1 + piece.len() <= WIDTH => line.extend([" ", piece]),
            Some(_) => lines.push(format!("{indent}{piece}")),
            None => lines.push(piece.to_owned()),
        }
    }
    lines.join("\n")
}

/// Lines of equal width, with the cells right-aligned in columns. The columns
/// move closer together if they would not fit.
pub fn table(rows: &[Vec<String>]) -> Vec<String> {
    let columns = rows.first().map_or(0, Vec::len);
    let widths: Vec<usize> = (0..columns)
        .map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0))
        .collect();
    let roomy = widths.iter().map(|width| width + 2).sum::<usize>() <= WIDTH + 2;
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths);
        let cells: Vec<String> = cells
            .map(|(cell, &width)| format!("{cell:>width$}"))
            .collect();
        cells.join(if roomy { "  " } else { " " })
    };
    rows.iter().map(line).collect()
}

/// A row for [`table`], from anything that can be displayed.
#[macro_export]
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded_cases;
    use proptest::prelude::*;

    #[test]
    fn commas_go_between_thousands_and_not_after_the_sign() {
        assert_eq!(commas(-100), "-100");
        assert_eq!(commas(1000), "1,000");
        assert_eq!(commas(-2147483647), "-2,147,483,647");
    }

    proptest! {
        #![proptest_config(seeded_cases!(500))]

        #[test]
        fn a_decimal_is_narrow_and_close(digits in -10.0..10.0_f64, power in -8..30) {
            let number = digits * 10_f64.powi(power);
            let text = decimal(number);
            prop_assert!(text.len() <= 10 || number.abs() < 1e-9, "{}", text);
            prop_assert!((text.parse::<f64>()? - number).abs() <= 5e-5 * number.abs().max(0.001));
        }
    }
}

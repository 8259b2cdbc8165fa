//! A chance as people write it.

use minigolf::Chance;

/// Reads `0.465`, `.465`, `0,465` or `46.5%`. The error says what to type instead.
pub fn parse_chance(text: &str) -> Result<Chance, &'static str> {
    let chance = thousandths(text.trim()).and_then(|thousandths| Chance::new(thousandths).ok());
    chance.ok_or("use 0.001 to 1 in whole thousandths, such as 0.465 or 46.5%")
}

/// Moves the decimal point in the text itself, so that nothing is rounded.
fn thousandths(text: &str) -> Option<u32> {
    let (number, places) = match text.strip_suffix('%') {
        Some(percent) => (percent.trim_end(), 1),
        None => (text, 3),
    };
    let (whole, decimals) = number.split_once(['.', ',']).unwrap_or((number, ""));
    let decimals = decimals.trim_end_matches('0');
    if decimals.len() > places || decimals.contains('+') {
        return None;
    }
    format!("{whole}{decimals:0<places$}").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_chance_is_read_in_every_spelling() {
        for n in 1..=1000 {
            let point = format!("{}.{:03}", n / 1000, n % 1000);
            let spellings = [
                point.replace('.', ","),
                point.trim_start_matches('0').to_owned(),
                format!("+{point}00"),
                format!("{}", f64::from(n) / 1000.0),
                format!("{}%", f64::from(n) / 10.0),
                format!("{},{} %", n / 10, n % 10),
            ];
            for text in spellings {
                assert_eq!(
                    parse_chance(&text).map(Chance::thousandths),
                    Ok(n),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn other_chances_are_refused() {
        let refused = "0|0%|0.0005|0.4655|46.55%|1.001|46.5|465|101%|-0.5|.+5|0.4.5|.|%||NaN|0.é";
        for text in refused.split('|') {
            assert!(parse_chance(text).is_err(), "{text}");
        }
    }
}

//! Pearson's chi-square test: could a fair die have given this tally?

use labkit::text::{commas, count};
use statrs::distribution::{ChiSquared, ContinuousCDF};

use super::tally::Tally;

/// The chi-square law is a poor fit where fewer rolls are expected in a range.
const FEWEST_EXPECTED: u64 = 5;

/// The outcome of the test.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fairness {
    Tested { chi_square: f64, p_value: f64 },
    OneSide,
    TooFewRolls { needed: u64 },
    ImpossibleRolls(u64),
}

impl Fairness {
    pub fn of(tally: &Tally) -> Self {
        let (faces, rolls) = (tally.faces(), tally.histogram.total());
        let impossible = rolls - faces.iter().map(|bin| bin.count).sum::<u64>();
        if impossible > 0 {
            return Self::ImpossibleRolls(impossible);
        }
        // One side leaves no degree of freedom.
        let Ok(law) = ChiSquared::new((faces.len() - 1) as f64) else {
            return Self::OneSide;
        };
        let widths = || {
            faces
                .iter()
                .map(|bin| bin.range.end().abs_diff(*bin.range.start()) + 1)
        };
        let needed =
            (FEWEST_EXPECTED * widths().sum::<u64>()).div_ceil(widths().min().unwrap_or(1));
        if rolls < needed {
            return Self::TooFewRolls { needed };
        }
        let mut chi_square = 0.0;
        for bin in &faces {
            let expected = rolls as f64 * tally.chance(&bin.range);
            let gap = bin.count as f64 - expected;
            chi_square += gap * gap / expected;
        }
        Self::Tested {
            chi_square,
            p_value: law.sf(chi_square),
        }
    }

    /// The statistic and its p-value, if there was a test.
    pub fn figures(self) -> Option<(f64, f64)> {
        match self {
            Self::Tested {
                chi_square,
                p_value,
            } => Some((chi_square, p_value)),
            _ => None,
        }
    }

    /// The outcome in plain words.
    pub fn words(self) -> String {
        match self {
            Self::Tested {
                chi_square,
                p_value,
            } => judgement(chi_square, p_value),
            Self::OneSide => "Nothing to test: a die with one side cannot be unfair.".to_owned(),
            Self::TooFewRolls { needed } => format!(
                "Nothing to test: a fairness test needs {FEWEST_EXPECTED} expected in every row, \
                 or {} rolls.",
                commas(needed)
            ),
            Self::ImpossibleRolls(rolls) => format!(
                "The die is broken: {} gave a number that is not on it. Check roll().",
                count(rolls, "roll")
            ),
        }
    }
}

fn judgement(chi_square: f64, p_value: f64) -> String {
    let verdict = match p_value {
        ..0.001 => {
            return format!(
                "The die does not look fair: a fair one is this uneven in fewer than 1 run in \
                 1,000 (chi-square {chi_square:.2}, p < 0.001)."
            );
        }
        ..0.05 => "The tally is unusual, so try another seed",
        _ => "The die looks fair",
    };
    format!(
        "{verdict}: a fair one is at least this uneven in {:.1}% of runs \
         (chi-square {chi_square:.2}, p = {p_value:.3}).",
        100.0 * p_value
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;
    use labkit::testing::assert_close;

    fn test(sides: u32, rolls: impl IntoIterator<Item = u32>) -> Fairness {
        let mut tally = Tally::new(sides);
        rolls
            .into_iter()
            .for_each(|roll| tally.histogram.add(roll.into()));
        Fairness::of(&tally)
    }

    #[test]
    fn three_sides_give_the_closed_form_p_value() {
        // 15, 10 and 5 against 10 each. With two degrees of freedom, p = exp(-x/2).
        let rolls = [vec![1; 15], vec![2; 10], vec![3; 5]].concat();
        let (chi_square, p_value) = test(3, rolls).figures().unwrap();
        assert_close(chi_square, 5.0);
        assert_close(p_value, (-2.5_f64).exp());
    }

    #[test]
    fn ranges_of_unequal_width_expect_unequal_counts() {
        let (chi_square, p_value) = test(30, (1..=30).cycle().take(300)).figures().unwrap();
        assert_close(chi_square, 0.0);
        assert_close(p_value, 1.0);
    }

    #[test]
    fn a_loaded_die_fails() {
        // The seventh face of this die shows a second six.
        let mut die = Dice::seeded(7, 36).unwrap();
        let fairness = test(6, (0..600).map(|_| die.roll().min(6)));
        assert!(fairness.words().starts_with("The die does not look fair"));
    }

    #[test]
    fn the_narrowest_range_must_expect_five() {
        let rolls = |count| (1..=30).cycle().take(count);
        assert_eq!(test(30, rolls(149)), Fairness::TooFewRolls { needed: 150 });
        assert!(test(30, rolls(150)).figures().is_some());
    }

    #[test]
    fn one_side_has_nothing_to_test() {
        assert_eq!(test(1, [1; 100]), Fairness::OneSide);
    }

    #[test]
    fn rolls_off_the_die_are_reported() {
        assert_eq!(test(6, 0..=7), Fairness::ImpossibleRolls(2));
    }
}

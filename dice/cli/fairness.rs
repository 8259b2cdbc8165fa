//! Says in plain words whether a fair die could have given a tally.

use labkit::experiment::faces::Faces;
use labkit::experiment::fit::{Fit, both_tails, is_misfit};
use labkit::output::histogram::Histogram;
use labkit::output::numbers::{commas, count};

const UNFAIR: &str =
    "The die does not look fair: a fair one is this uneven in fewer than 1 run in 1,000.";

const TOO_EVEN: &str = "\nThat share is too high here. Over so many rolls, Java's generator \
    balances the odd and even faces of this die better than chance would.";

pub fn words(faces: Faces, tally: &Histogram) -> String {
    let rolls = tally.total();
    let chance = |range: &_| faces.chance(range);
    match Fit::of(tally, &chance) {
        Fit::Impossible(rolls) => format!(
            "The die is broken: {} gave a number that is not on it. Check roll().",
            count(rolls, "roll")
        ),
        _ if is_misfit(tally, &chance, 1.0) => UNFAIR.to_owned(),
        Fit::Tested {
            chi_square,
            p_value,
        } => {
            let too_even = java_is_too_even(faces.sides as u32, rolls);
            judgement(faces, tally, chi_square, p_value.max(0.001))
                + if too_even { TOO_EVEN } else { "" }
        }
        Fit::Certain => "A die with one side cannot be unfair.".to_owned(),
        Fit::TooFew { needed } => format!(
            "{} {} too few to judge fairness. Use --rolls {} or more.",
            count(rolls, "roll"),
            if rolls == 1 { "is" } else { "are" },
            commas(needed)
        ),
    }
}

/// The p-value only approximates the share of runs. A coin's share is known exactly.
fn judgement(faces: Faces, tally: &Histogram, chi_square: f64, p_value: f64) -> String {
    let most = tally.bins().iter().map(|bin| bin.count).max().unwrap_or(0);
    let (share, runs) = if faces.sides == 2 {
        let share = both_tails(most as f64, tally.total() as f64, 0.5);
        (share, format!("{:.1}%", 100.0 * share))
    } else if p_value < 0.01 {
        (p_value, "about 1% or less".to_owned())
    } else {
        (p_value, format!("about {:.0}%", 100.0 * p_value))
    };
    let verdict = match share {
        ..0.05 => "The tally is unusual, so try another seed",
        _ => "The die looks fair",
    };
    format!(
        "{verdict}: a fair one is at least this uneven in {runs} of runs \
         (chi-square {chi_square:.2}, approximate p = {p_value:.3})."
    )
}

/// Unless its sides are a power of two, an even die takes odd or even from a bit
/// that repeats every 2^18 rolls. Past 100 sides, the chart's ranges hide that.
fn java_is_too_even(sides: u32, rolls: u64) -> bool {
    rolls > 100_000 && sides <= 100 && sides.is_multiple_of(2) && !sides.is_power_of_two()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words_for(sides: u32, counts: &[(i64, u64)]) -> String {
        let faces = Faces::new(sides);
        let mut tally = faces.histogram();
        counts
            .iter()
            .for_each(|&(face, times)| tally.add_many(face, times));
        words(faces, &tally)
    }

    #[test]
    fn a_loaded_die_fails() {
        assert!(words_for(2, &[(1, 70), (2, 30)]).starts_with("The die does not look fair"));
    }

    #[test]
    fn a_coins_share_is_exact_and_any_other_is_called_approximate() {
        // All but the 252 even ones of 1,024 runs are as uneven as 6 to 4.
        assert!(words_for(2, &[(1, 6), (2, 4)]).contains(" in 75.4% of runs"));
        assert!(words_for(2, &[(1, 5), (2, 5)]).contains(" in 100.0% of runs"));
        // With two degrees of freedom, p = exp(-5/2).
        assert!(words_for(3, &[(1, 15), (2, 10), (3, 5)]).contains(" in about 8% of runs"));
    }

    #[test]
    fn a_roll_off_the_die_is_reported() {
        assert!(words_for(6, &[(0, 1), (2, 99)]).starts_with("The die is broken: 1 roll "));
    }

    #[test]
    fn only_long_runs_of_javas_too_even_dice_get_the_warning() {
        let warns = |sides: u32, each| {
            let counts: Vec<_> = (1..=sides.into()).map(|face| (face, each)).collect();
            words_for(sides, &counts).ends_with(TOO_EVEN)
        };
        assert!(warns(6, 100_000) && warns(20, 100_000));
        assert!(!warns(6, 10_000) && !warns(7, 100_000) && !warns(8, 100_000));
    }
}

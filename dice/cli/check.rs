//! `--check`: judges the rolls that a student's program printed.

use std::io::Write;

use anyhow::Result;
use labkit::check::{introduce, rolls};
use labkit::experiment::faces::Faces;
use labkit::input::values::{Value, Values};
use labkit::output::chart::Chart;
use labkit::output::numbers::count;

pub fn report(text: &str, sides: u32, out: &mut dyn Write) -> Result<()> {
    let values = Values::read(text)?;
    let rolls = introduce(
        text,
        &values,
        &count(values.printed.len() as u64, "roll"),
        out,
    )?;
    judge(&rolls, Faces::new(sides), out)
}

fn judge(rolls: &[Value], faces: Faces, out: &mut dyn Write) -> Result<()> {
    let tally = rolls::tally(rolls.iter().copied(), faces)?;
    writeln!(
        out,
        "{}",
        Chart::new("Face", &tally, &|range| Some(faces.chance(range)))
    )?;
    rolls::judge_fairness(rolls, &tally, faces, out)
}

#[cfg(test)]
mod tests {
    use super::*;
    use dice::rand::{RngExt, SeedableRng, rngs::StdRng};
    use labkit::testing::students::{assert_caught, assert_seldom_accused};

    fn judge_of(sides: u32) -> impl Fn(&[Value], &mut dyn Write) -> Result<()> {
        move |rolls, out| judge(rolls, Faces::new(sides), out)
    }

    /// A program whose rolls are this function of `Math.random()`.
    fn student(roll: impl Fn(f64) -> f64) -> impl Fn(u64, usize) -> Vec<i64> {
        move |seed, size| {
            let mut rng = StdRng::seed_from_u64(seed);
            (0..size).map(|_| roll(rng.random()) as i64).collect()
        }
    }

    #[test]
    fn a_fair_die_of_any_size_is_seldom_accused() {
        for sides in [1, 2, 6, 20, 30, 2_147_483_647] {
            let fair = student(|random| random * f64::from(sides) + 1.0);
            assert_seldom_accused(&judge_of(sides), &fair);
        }
    }

    #[test]
    fn each_usual_slip_is_named() {
        let (d6, d20) = (judge_of(6), judge_of(20));
        assert_caught(
            &d6,
            &student(|random| random * 6.0),
            60,
            "Is `+ 1` missing?",
        );
        assert_caught(
            &d6,
            &student(|random| random * 5.0 + 1.0),
            600,
            "6 never came up",
        );
        assert_caught(&d6, &student(|random| random * 5.0 + 1.5), 600, "rounded");
        assert_caught(
            &d20,
            &student(|random| random * 6.0 + 1.0),
            600,
            "nothing above 6",
        );
        assert_caught(&d6, &student(|_| 2.0), 60, "seeded again");
        assert_caught(&d20, &student(|_| 2.0), 10, "seeded again");
    }
}

//! `--check`: judges the rolls that a student's program printed, or their tally.

use anyhow::Result;
use labkit::check::{Excuse, Reading, Report, Rolled, Value, guess, rolls};
use labkit::experiment::faces::Faces;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::numbers::count;

use crate::our_words;

pub const SAMPLE: [&str; 2] = ["Roll 1: 4", "Roll 2: 1"];

pub fn judge(faces: Faces, report: &mut Report) -> Result<()> {
    let rolled = match our_words::read(report.text, faces) {
        Some(rolled) => rolled,
        None => guess_at_the_rolls(faces, report)?,
    };
    match rolled {
        Rolled::Rolls(reading) => {
            let read = count(reading.values.len() as u64, "roll");
            let rolls = report.accept(&reading, &read)?;
            if let Some(excuse) = excuse_as_a_tally(rolls, faces) {
                report.excuse(excuse);
            }
            if our_words::has_a_count(report.text) {
                report.not_checked("the tally, which may be of other rolls than these");
            }
            judge_rolls(rolls, faces, report)
        }
        Rolled::Tally {
            counted_faces,
            counts,
        } => judge_tally(&counted_faces, &counts, faces, report),
    }
}

/// Reads output in other words than ours. A note may list numbers too, as in
/// `Exercises 1, 2, 3 do not work`. Unlike rolls, those numbers only ever rise.
fn guess_at_the_rolls(faces: Faces, report: &mut Report) -> Result<Rolled> {
    let rolled = guess::rolls_or_tally(report.text, faces)?;
    if let Rolled::Rolls(Reading { values, .. }) = &rolled
        && values.len() > 1
        && values.is_sorted_by(|earlier, later| earlier.number < later.number)
    {
        report.not_read("that these are rolls, since each is higher than the one before");
    }
    Ok(rolled)
}

/// The last values may be a count for each face, whatever their words. They may be if
/// they are the only values, or if they are just the counts of the values before them.
fn excuse_as_a_tally(values: &[Value], faces: Faces) -> Option<Excuse> {
    let sides = faces.sides as usize;
    let (mut rolls, counts) = values.split_at(values.len().checked_sub(sides)?);
    // An array of counts may start with a 0, at its unused index 0.
    if let [before @ .., Value { number: 0, .. }] = rolls {
        rolls = before;
    }

    let mut right_counts = vec![0; sides];
    for roll in rolls {
        if !(1..=faces.sides).contains(&roll.number) {
            return None;
        }
        right_counts[roll.number as usize - 1] += 1;
    }
    let are_their_counts = counts.iter().map(|count| count.number).eq(right_counts);
    (rolls.is_empty() || are_their_counts).then_some(Excuse {
        line: counts[0].line,
        why: "from here on the numbers look like a tally",
        advice: "Print each roll as `Roll 1: 4`, and each count as `1 came up 98 times`.",
    })
}

fn judge_rolls(rolls: &[Value], faces: Faces, report: &mut Report) -> Result<()> {
    let tally = rolls::tally(rolls.iter().map(|&roll| (roll, 1)), faces)?;
    draw(&tally, faces, report);
    rolls::judge_series(rolls, faces, report)
}

fn judge_tally(
    counted_faces: &[i64],
    reading: &Reading,
    faces: Faces,
    report: &mut Report,
) -> Result<()> {
    let mut counts = Vec::new();
    let mut total = 0;
    for (&face, times) in counted_faces.iter().zip(&reading.values) {
        let face = Value {
            line: times.line,
            number: face,
        };
        counts.push((face, times.number as u64));
        total += times.number as u64;
    }
    report.accept(reading, &format!("a tally of {}", count(total, "roll")))?;

    let tally = rolls::tally(counts.iter().copied(), faces)?;
    draw(&tally, faces, report);
    if (counts.len() as i64) < faces.sides {
        report.stop_if_crashed()?;
    }
    rolls::judge_counts(&counts, faces, report)
}

fn draw(tally: &Histogram, faces: Faces, report: &mut Report) {
    let chart = Chart::new("Face", tally, &|range| Some(faces.chance(range)));
    report.say(&chart.to_string());
}

#[cfg(test)]
mod tests {
    use super::*;
    use dice::rand::{RngExt, SeedableRng, rngs::StdRng};
    use labkit::testing::students::{assert_caught, assert_seldom_accused};

    fn judge_of(sides: u32) -> impl Fn(&[Value], &mut Report) -> Result<()> {
        move |rolls, report| judge_rolls(rolls, Faces::new(sides), report)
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
        let d6 = judge_of(6);
        let d20 = judge_of(20);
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

    #[test]
    fn a_missing_face_is_caught_on_a_large_die_too() {
        assert_caught(
            &judge_of(20),
            &student(|random| random * 19.0 + 1.0),
            300,
            "20 never came up",
        );
        assert_caught(
            &judge_of(100),
            &student(|random| random * 99.0 + 1.0),
            2000,
            "100 never came up",
        );
    }

    #[test]
    fn a_die_that_cycles_or_never_repeats_or_repeats_in_runs_is_caught() {
        for sides in [2, 6, 20] {
            let steps: [&dyn Fn(&mut StdRng) -> i64; 4] = [
                &|_| 1,
                &|rng| rng.random_range(1..sides),
                &|rng| rng.random_range(0..sides) * i64::from(rng.random_bool(0.5)),
                &|rng| rng.random_range(1..sides) * i64::from(rng.random_bool(0.03)),
            ];
            for step in steps {
                let student = |seed, size| {
                    let mut rng = StdRng::seed_from_u64(seed);
                    let mut face = 0;
                    let roll = |_| {
                        face = (face + step(&mut rng)) % sides;
                        face + 1
                    };
                    (0..size).map(roll).collect()
                };
                assert_caught(
                    &judge_of(sides as u32),
                    &student,
                    600,
                    "depends on the one before",
                );
            }
        }
    }
}

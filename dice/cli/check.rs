//! `--check`: judges the rolls that a student's program printed, or their tally.

use std::iter;

use anyhow::Result;
use labkit::check::{
    Doubt, Excuse, Reading, Report, Rolled, Size, Tally, Value, guess, phrases, repeats, rolls,
};
use labkit::experiment::faces::Faces;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::numbers::count;

use crate::counts;
use crate::our_words::{self, Uncertain};

/// Fewer rolls than this are often in order by chance.
const FEWEST_THAT_LOOK_SORTED: usize = 10;

/// Two rolls in a row that differ by one are no sign of a counter.
const FEWEST_THAT_LOOK_COUNTED: usize = 3;

/// Judges the output of a program that may have been `asked` for so many rolls.
pub fn judge(faces: Faces, asked: Option<u64>, report: &mut Report) -> Result<()> {
    report.ask_for(&["Roll 1: 4", "Roll 2: 1"]);
    let rolled = match our_words::read(faces, report) {
        Ok(rolled) => rolled,
        Err(Uncertain { advice }) => {
            if let Some(advice) = advice {
                report.advise(advice);
            }
            guess::rolls_or_tally(report.text, faces)?
        }
    };
    let size = match &rolled {
        Rolled::Rolls(reading) => judge_reading(reading, faces, asked, report)?,
        Rolled::Tally(tally) => judge_tally(tally, faces, report)?,
    };
    size.compare(asked, report)
}

/// Judges single rolls, and any tally beside them. Gives how many rolls there are.
fn judge_reading(
    reading: &Reading,
    faces: Faces,
    asked: Option<u64>,
    report: &mut Report,
) -> Result<Size<'static>> {
    let read = count(reading.values.len() as u64, "roll");
    let mut in_our_words = phrases::find(report.text, our_words::ROLL);
    if let Some(roll) = in_our_words.find(|it| !reading.lines.contains(&it.line)) {
        report.doubt(Doubt::new(roll.line, "this line was left unread"));
    }
    let rolls = report.accept(reading, &read)?;
    if let Some(excuse) = excuse_as_a_tally(rolls, faces) {
        report.excuse(excuse);
    }
    judge_rolls(rolls, faces, asked, report)?;

    // The program may show a few rolls, and then only count those that were asked for.
    if let Some(counted) = counts::compare(reading, report)
        && asked == Some(counted)
    {
        return Ok(Size::certain(counted, "roll"));
    }
    Ok(Size::of(reading, "roll"))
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
        advice: our_words::COUNTS_OR_ROLLS,
    })
}

fn judge_rolls(
    rolls: &[Value],
    faces: Faces,
    asked: Option<u64>,
    report: &mut Report,
) -> Result<()> {
    let tally = rolls::tally(rolls.iter().map(|&roll| (roll, 1)), faces)?;
    draw(&tally, faces, report);
    report.say("Every roll is a face.");

    let is_at_most_one_run = asked.is_some_and(|asked| tally.total() <= asked);
    if is_at_most_one_run {
        repeats::judge(rolls, faces)?;
    }
    if may_be_a_counter(rolls) {
        report.not_read("why the rolls count up or down by one (they may be a loop's counter)");
    } else if is_every_face_in_turn(rolls, faces) {
        report.not_read(
            "why the rolls are sorted, with every face equally often \
             (they may be a loop's counter)",
        );
    }
    judge_fairness(rolls, faces, report)
}

/// Whether the values go up by exactly one from first to last, or down.
fn may_be_a_counter(rolls: &[Value]) -> bool {
    let all_change_by = |change: i64| {
        let mut pairs = rolls.windows(2);
        pairs.all(|pair| pair[1].number - pair[0].number == change)
    };
    rolls.len() >= FEWEST_THAT_LOOK_COUNTED && (all_change_by(1) || all_change_by(-1))
}

/// Whether the values are so many 1s, then as many 2s, and so on to the last face, or back.
fn is_every_face_in_turn(rolls: &[Value], faces: Faces) -> bool {
    let times = rolls.len() / faces.sides as usize;
    if faces.sides == 1 || times == 0 || rolls.len() < FEWEST_THAT_LOOK_COUNTED {
        return false;
    }
    let numbers = rolls.iter().map(|roll| roll.number);
    let in_turn = (1..=faces.sides).flat_map(|face| iter::repeat_n(face, times));
    let rises = numbers.clone().eq(in_turn.clone());
    let falls = numbers.rev().eq(in_turn);
    rises || falls
}

/// Rolls that may have been sorted show no more than their tally would.
fn judge_fairness(rolls: &[Value], faces: Faces, report: &mut Report) -> Result<()> {
    let never_falls = rolls.is_sorted_by_key(|roll| roll.number);
    let never_rises = rolls.is_sorted_by_key(|roll| -roll.number);
    if !never_falls && !never_rises {
        return rolls::judge_series(rolls, faces, report);
    }
    if rolls.len() >= FEWEST_THAT_LOOK_SORTED && never_falls != never_rises {
        report.not_checked("the order of the rolls, which may have been sorted");
    }
    rolls::judge_counts(rolls.iter().map(|&roll| (roll, 1)), faces, report)
}

/// Judges a tally that is the only certain thing in the text. Gives how many rolls it counts.
fn judge_tally(tally: &Tally, faces: Faces, report: &mut Report) -> Result<Size<'static>> {
    let total = tally.total();
    let read = format!("a tally of {}", count(total, "roll"));
    report.accept(&tally.counts, &read)?;
    report.values = total;

    draw(&rolls::tally(tally.pairs(), faces)?, faces, report);
    if (tally.faces.len() as i64) < faces.sides {
        report.stop_if_crashed()?;
    }
    rolls::judge_counts(tally.pairs(), faces, report)?;
    if let Some(rolls) = rolls_in_other_words(tally, faces, report.text) {
        counts::compare(&rolls, report);
    }
    if total > 0 {
        report.not_checked("the order of the rolls, which a tally does not show");
    }
    Ok(Size::certain(total, "roll"))
}

/// A plain guess at the rolls beside a `tally`. It can cost a full pass, and never accuses.
/// Rolls that are far fewer than the tally counts are only a sample.
fn rolls_in_other_words(tally: &Tally, faces: Faces, text: &str) -> Option<Reading> {
    let Ok(Rolled::Rolls(reading)) = guess::rolls_or_tally(text, faces) else {
        return None;
    };
    let is_a_face = |roll: &Value| (1..=faces.sides).contains(&roll.number);
    let are_rolls = reading.is_plain() && reading.values.iter().all(is_a_face);
    let is_the_tally_itself = tally.counts.lines.contains(&reading.lines.start);
    let is_a_sample = 2 * reading.values.len() as u64 <= tally.total();
    (are_rolls && !is_the_tally_itself && !is_a_sample).then_some(reading)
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
        move |rolls, report| judge_rolls(rolls, Faces::new(sides), None, report)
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
        assert_caught(&d20, &student(|_| 2.0), 11, "seeded again");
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

//! `--check`: judges the positions that a student's frog printed.

use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use labkit::check::{Fault, could_be_chance, introduce};
use labkit::experiment::faces::Faces;
use labkit::experiment::fit::SIGNIFICANT;
use labkit::input::BadInput;
use labkit::input::printed::whole;
use labkit::input::values::{Value, Values};
use labkit::output::histogram::Histogram;
use labkit::output::numbers::count;

use crate::summary::Summary;

/// The hopping frog counts as having one side.
pub fn report(text: &str, sides: u32, out: &mut dyn Write) -> Result<()> {
    let (values, faces) = (Values::read(text)?, Faces::new(sides));
    let first = whole(values.printed[0].number).ok();
    if let (Some(above), Some(first)) = (values.above, first)
        && first != 0
        && !is_a_hop(0, first, faces)
        && is_a_hop(0, above.number, faces)
        && is_a_hop(above.number, first, faces)
    {
        let line = above.line;
        return Err(BadInput(format!(
            "line {line} may hold the first position, but is not worded like the rest; \
             print each position on a line of its own, in the same words"
        ))
        .into());
    }
    let start = usize::from(first == Some(0));
    let hops = count((values.printed.len() - start) as u64, "hop");
    judge(&introduce(text, &values, &hops, out)?[start..], faces, out)
}

fn is_a_hop(from: i64, to: i64, faces: Faces) -> bool {
    (1..=faces.sides as u64).contains(&from.abs_diff(to))
}

fn judge(positions: &[Value], faces: Faces, out: &mut dyn Write) -> Result<()> {
    // The moves to the left mirror the die's faces.
    let left = faces.starts().rev().map(|start| 1 - start);
    let mut moves = Histogram::new(left.chain(faces.starts()));
    let chance = |pads: &RangeInclusive<i64>| {
        let mirrored = pads.end().saturating_neg()..=pads.start().saturating_neg();
        (faces.chance(pads) + faces.chance(&mirrored)) / 2.0
    };

    let (mut walk, mut right, mut longest) = (Summary::default(), 0, 0);
    for position in positions {
        if !is_a_hop(walk.position, position.number, faces) {
            return Err(bad_hop(walk.position, *position, positions, faces));
        }
        let pads = position.number - walk.position;
        moves.add(pads);
        (right, longest) = (right + u64::from(pads > 0), longest.max(pads.abs()));
        walk = walk.after_landing_on(position.number);
    }
    writeln!(out, "Your frog should report these figures:\n{walk}\n")?;
    writeln!(out, "Every hop is {}.", allowed(faces))?;
    if could_be_chance(&moves, &chance, ("hop", "fairness"), out)? {
        return Ok(());
    }
    Err(unfair(walk.steps, right, longest, faces))
}

fn allowed(faces: Faces) -> String {
    match faces.sides {
        1 => "1 pad".to_owned(),
        sides => format!("1 to {sides} pads"),
    }
}

fn bad_hop(from: i64, to: Value, positions: &[Value], faces: Faces) -> anyhow::Error {
    let distance = from.abs_diff(to.number);
    let all_are_moves = positions.iter().all(|it| is_a_hop(0, it.number, faces));
    let question = match (distance, faces.sides) {
        _ if all_are_moves && positions.len() >= 20 => {
            "Is the move printed, in place of the position?"
        }
        (0, 1) => "Does every toss move the frog? Toss once, and use `if` and `else`.",
        (0, _) => "Does the die roll from 0?",
        (_, 1) => "Does the frog move once for each toss, and is every position printed?",
        _ => "Is every position printed? If the die has more sides, say so with --sides.",
    };
    let problem = format!(
        "from pad {from} to pad {} is a hop of {distance}, not {}",
        to.number,
        allowed(faces)
    );
    Fault::on_line(to.line, problem, question)
}

/// Of so many `hops`, `right` went right, and the `longest` was so many pads.
fn unfair(hops: u64, right: u64, longest: i64, faces: Faces) -> anyhow::Error {
    let left = hops - right;
    // A fair coin is within four standard deviations.
    if right.abs_diff(left) as f64 > 4.0 * (hops as f64).sqrt()
        || right.min(left) == 0
        || faces.sides == 1
    {
        let question = "Does the coin have two sides, and does the frog test for one of them?";
        Fault::overall(format!("{right} hops go right and {left} left"), question)
    } else if faces.chance(&(1..=longest)).powf(hops as f64) < SIGNIFICANT {
        let question = "Is the die used, with all its sides? If it has fewer, say so with --sides.";
        Fault::overall(format!("no hop is longer than {longest}"), question)
    } else {
        let question = "Is the die fair? Do the coin and the die share a seed?";
        Fault::overall("the moves are not equally likely", question)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dice::rand::{RngExt, SeedableRng, rngs::SmallRng};
    use labkit::testing::students::{assert_caught, assert_seldom_accused};

    fn judge_of(sides: u32) -> impl Fn(&[Value], &mut dyn Write) -> Result<()> {
        move |positions, out| judge(positions, Faces::new(sides), out)
    }

    /// A frog that goes `right` with this chance, by a roll in `faces`.
    fn student(right: f64, faces: RangeInclusive<i64>) -> impl Fn(u64, usize) -> Vec<i64> {
        move |seed, size| {
            let (mut rng, mut position) = (SmallRng::seed_from_u64(seed), 0);
            let hop = |_| {
                let direction = if rng.random_bool(right) { 1 } else { -1 };
                position += direction * rng.random_range(faces.clone());
                position
            };
            (0..size).map(hop).collect()
        }
    }

    #[test]
    fn a_fair_frog_with_any_die_is_seldom_accused() {
        for sides in [1, 6, 2_147_483_647] {
            assert_seldom_accused(&judge_of(sides), &student(0.5, 1..=sides.into()));
        }
    }

    #[test]
    fn each_usual_slip_is_named() {
        let (hopping, d6) = (judge_of(1), judge_of(6));
        assert_caught(
            &hopping,
            &student(1.0, 1..=1),
            20,
            "20 hops go right and 0 left",
        );
        assert_caught(&hopping, &student(1.0 / 3.0, 1..=1), 600, "two sides");
        assert_caught(&hopping, &student(0.5, 1..=2), 19, "a hop of 2");
        assert_caught(&d6, &student(0.5, 0..=5), 60, "Does the die roll from 0?");
        assert_caught(&d6, &student(0.5, 1..=5), 600, "no hop is longer than 5");
        assert_caught(&d6, &student(0.5, 1..=1), 60, "Is the die used");
    }
}

//! Judges the hops of one walk.

use std::iter;

use anyhow::Result;
use labkit::check::fairness::{Fairness, Unfair};
use labkit::check::{Fault, Report, Value};
use labkit::experiment::faces::Faces;

use crate::summary::Summary;

const EVERY_POSITION: &str = "Is every position printed?";
const ONE_TOO_MANY: &str = "Can the die roll one too many, as Python's randint(1, sides + 1) does?";

/// The position after each hop, of a frog whose die has these `faces`.
#[derive(Clone, Copy)]
pub struct Hops<'a> {
    pub positions: &'a [Value],
    pub faces: Faces,
}

/// A hop to `position` that breaks the rules, after the `walk` so far.
pub struct BadHop {
    walk: Summary,
    position: Value,
}

impl Hops<'_> {
    /// Whether the frog can get from one pad to the other in one hop.
    fn can_hop(self, from: i64, to: i64) -> bool {
        (1..=self.faces.sides as u64).contains(&from.abs_diff(to))
    }

    /// How long a hop may be, in words.
    pub fn allowed(self) -> String {
        match self.faces.sides {
            1 => "1 pad".to_owned(),
            sides => format!("1 to {sides} pads"),
        }
    }

    /// The right summary, or else the first hop that breaks the rules.
    pub fn walk(self) -> Result<Summary, BadHop> {
        let mut walk = Summary::default();
        for &position in self.positions {
            if !self.can_hop(walk.position, position.number) {
                return Err(BadHop { walk, position });
            }
            walk = walk.after_landing_on(position.number);
        }
        Ok(walk)
    }

    /// Each move, of a [`walk`](Self::walk) that keeps the rules.
    pub fn moves(self) -> impl Iterator<Item = i64> + Clone {
        let pads = self.positions.iter().map(|position| position.number);
        iter::once(0)
            .chain(pads.clone())
            .zip(pads)
            .map(|(from, to)| to - from)
    }

    /// Tests that the 2n moves are like the faces of one fair die. This walk is one of so
    /// many `walks`, and `place` is as in [`Fairness`].
    pub fn judge_fairness(self, place: &str, walks: usize, report: &mut Report) -> Result<()> {
        let sides = self.faces.sides;
        let fairness = Fairness {
            noun: "hop",
            place,
            faces: Faces { sides: 2 * sides },
            // The smaller a p-value, the more the chi-square distribution understates it. So
            // each of k walks has 1/k² of the false alarms, which is less than an even share.
            share: 1.0 / (walks * walks) as f64,
            suspicion: self.suspicion(),
        };
        // With two sides, the moves -2, -1, 1 and 2 are the faces 1 to 4.
        let as_face = move |pads: i64| {
            if pads < 0 {
                pads + sides + 1
            } else {
                pads + sides
            }
        };
        match fairness.of_series(self.moves().map(as_face), report) {
            None => Ok(()),
            Some(unfair) => Err(self.likely_slip(unfair)),
        }
    }

    /// What it suggests, if the frog makes too few different moves.
    fn suspicion(self) -> &'static str {
        let goes_right = self.moves().any(|pads| pads > 0);
        let goes_left = self.moves().any(|pads| pads < 0);
        if goes_right != goes_left {
            "the frog may not be using its coin, or its generator may be seeded for each hop"
        } else {
            "the frog may not be using its die"
        }
    }

    /// The fault of a bad hop. A frog that `has_die` may roll it wrongly, even with one side.
    pub fn fault(self, BadHop { walk, position }: BadHop, has_die: bool) -> anyhow::Error {
        let from = walk.position;
        let to = position.number;
        let distance = from.abs_diff(to);
        let allowed = self.allowed();
        let problem = format!("from pad {from} to pad {to} is a hop of {distance}, not {allowed}");
        let question = self.question_for_bad_hop(walk, distance, has_die);
        let fault = Fault::on_line(position.line, problem, &question);
        if !has_die || distance == 0 {
            return fault;
        }
        let mut advice = "";
        if question.ends_with(EVERY_POSITION) {
            advice = "If the die has more sides, say so with --sides.";
        }
        Fault::or_the_flag(fault, "--sides", advice)
    }

    fn question_for_bad_hop(self, walk: Summary, distance: u64, has_die: bool) -> String {
        let stays_put = distance == 0;
        let about_the_hop = if walk.steps == 0 && !stays_put {
            "Does the frog start on pad 0?"
        } else if stays_put && has_die {
            "Does the die roll from 0?"
        } else if stays_put {
            "Does every toss move the frog? Toss once, and use `if` and `else`."
        } else if self.faces.sides > 1 {
            EVERY_POSITION
        } else {
            "Does the frog move once for each toss, and is every position printed?"
        };
        let about_the_hop = if has_die && !stays_put {
            format!("{ONE_TOO_MANY}\n{about_the_hop}")
        } else {
            about_the_hop.to_owned()
        };

        // A short walk may stay within one hop of home by chance. A long one will not.
        let about_printing = "Is the move printed, in place of the position?";
        let all_could_be_moves = self.positions.iter().all(|pad| self.can_hop(0, pad.number));
        if !all_could_be_moves {
            about_the_hop
        } else if self.positions.len() >= 20 {
            about_printing.to_owned()
        } else {
            format!("{about_printing} If not:\n{about_the_hop}")
        }
    }

    fn likely_slip(self, unfair: Unfair) -> anyhow::Error {
        let sides = self.faces.sides;
        let longest = self.moves().map(i64::abs).max().unwrap_or(0);
        let or_fewer_sides = |fault, advice| {
            if longest < sides {
                return Fault::or_the_flag(fault, "--sides", advice);
            }
            fault
        };
        if unfair == Unfair::Ordered {
            let question =
                "Does a new toss decide every hop, from a generator that is made only once?";
            let fault = Fault::statistical("each hop depends on the one before", question);
            return or_fewer_sides(fault, "");
        }

        let hops = self.positions.len();
        let right = self.moves().filter(|&pads| pads > 0).count();
        let left = hops - right;
        // A fair coin is within four standard deviations.
        let is_lopsided = right.abs_diff(left) as f64 > 4.0 * (hops as f64).sqrt();
        let goes_one_way = right == 0 || left == 0;
        if is_lopsided || goes_one_way || sides == 1 {
            return Fault::statistical(
                format!("{right} hops go right and {left} left"),
                "Is the generator seeded only once? If it is seeded for each hop, all go one way.\n\
                 Does the coin have two sides, and does the frog test for one of them?",
            );
        }

        // A large die may miss its top few faces by chance.
        if sides - longest > sides / 21 {
            let problem = format!("no hop is longer than {longest}");
            let fault = Fault::statistical(problem, "Is the die used, with all its sides?");
            return or_fewer_sides(fault, "If it has fewer, say so with --sides.");
        }
        let question = "Is the die fair? Do the coin and the die share a seed?";
        let fault = Fault::statistical("the moves are not equally likely", question);
        or_fewer_sides(fault, "")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::ops::RangeInclusive;

    use dice::rand::{RngExt, SeedableRng, rngs::SmallRng};
    use labkit::testing::students::{assert_caught, assert_seldom_accused};

    fn judge_of(sides: u32) -> impl Fn(&[Value], &mut Report) -> Result<()> {
        move |positions, report| {
            let hops = Hops {
                positions,
                faces: Faces::new(sides),
            };
            hops.walk().map_err(|bad| hops.fault(bad, sides > 1))?;
            hops.judge_fairness("", 1, report)
        }
    }

    /// A frog that goes `right` with this chance, by a roll in `faces`.
    fn student(right: f64, faces: RangeInclusive<i64>) -> impl Fn(u64, usize) -> Vec<i64> {
        move |seed, size| {
            let mut rng = SmallRng::seed_from_u64(seed);
            let mut position = 0;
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
    fn a_frog_that_alternates_is_caught() {
        for sides in [1, 6, 20] {
            let student = |seed, size| {
                let mut rng = SmallRng::seed_from_u64(seed);
                let mut position = 0;
                let hop = |step: usize| {
                    position += [1, -1][step % 2] * rng.random_range(1..=i64::from(sides));
                    position
                };
                (0..size).map(hop).collect()
            };
            assert_caught(&judge_of(sides), &student, 600, "depends on the one before");
        }
    }

    #[test]
    fn each_usual_slip_is_named() {
        let hopping = judge_of(1);
        let d6 = judge_of(6);
        assert_caught(
            &hopping,
            &student(1.0, 1..=1),
            20,
            "20 hops go right and 0 left",
        );
        assert_caught(&hopping, &student(1.0 / 3.0, 1..=1), 600, "two sides");
        assert_caught(&hopping, &student(0.5, 1..=2), 19, "a hop of 2");
        assert_caught(&d6, &student(1.0, 3..=3), 600, "seeded only once");
        assert_caught(&d6, &student(0.5, 1..=7), 600, "randint(1, sides + 1)");
        assert_caught(&d6, &student(0.5, 0..=5), 60, "Does the die roll from 0?");
        assert_caught(&d6, &student(0.5, 1..=5), 600, "no hop is longer than 5");
        assert_caught(&d6, &student(0.5, 1..=1), 60, "Is the die used");
    }
}

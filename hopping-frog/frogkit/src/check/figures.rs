//! Judges the five figures that a student's frog reports of a walk.

use anyhow::Result;
use labkit::check::{Fault, Reading, Report, Value, whole_number};
use labkit::input::printed::{is_shortened, whole};

use super::hops::Hops;
use crate::summary::Summary;

/// One of the five.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Steps,
    Position,
    FarthestRight,
    FarthestLeft,
    HomeVisits,
}

/// Each of them, in our words.
pub const LABELS: [(Label, &str); 5] = [
    (Label::Steps, "Steps"),
    (Label::Position, "Position"),
    (Label::FarthestRight, "Farthest right"),
    (Label::FarthestLeft, "Farthest left"),
    (Label::HomeVisits, "Home visits"),
];

const STEPS: &str = "Does every hop add 1, however far it goes? The start is not a step.";
const POSITION: &str = "Is it the pad that the last hop landed on?";
const FARTHEST: &str = "Does it start at 0, and is it compared with the position after every hop?";
const TOO_MANY: &str = "Is the start counted as a visit, or a jump over home? Neither is one.";
const TOO_FEW: &str = "Is the position tested after every hop, the last one too?";

/// A label and its number.
#[derive(Clone, Copy, Debug)]
pub struct Figure<'a> {
    pub label: Label,
    pub value: Value<&'a str>,
    /// Whether its line has no other number.
    pub is_alone: bool,
}

impl Figure<'_> {
    /// It must be that of `walk`.
    pub fn check(self, walk: &Summary) -> Result<()> {
        let Value { line, number } = whole_number(self.value.line, self.value.number)?;
        let visits = walk.home_visits as i64;
        let (right, question) = match self.label {
            Label::Steps => (walk.steps as i64, STEPS),
            Label::Position => (walk.position, POSITION),
            Label::FarthestRight => (walk.farthest_right, FARTHEST),
            // The farthest left may be given as a distance.
            Label::FarthestLeft if number == -walk.farthest_left => return Ok(()),
            Label::FarthestLeft => (walk.farthest_left, FARTHEST),
            Label::HomeVisits => (visits, if number > visits { TOO_MANY } else { TOO_FEW }),
        };
        let (_, words) = LABELS[self.label as usize];
        let problem = format!("{words} is {number}, but by the hops it is {right}");
        if number != right {
            return Err(Fault::on_line(line, problem, question));
        }
        Ok(())
    }
}

/// Compares a `summary` with the right one, and names the figures that it lacks.
pub fn compare(summary: &[Figure], walk: &Summary, report: &mut Report) -> Result<()> {
    let mut missing = Vec::new();
    for (label, words) in LABELS {
        match summary.iter().find(|figure| figure.label == label) {
            Some(figure) => figure.check(walk)?,
            None => missing.push(words),
        }
    }
    if missing.is_empty() {
        report.say("The five figures that your frog printed follow from its hops.");
    } else {
        let missing = missing.join(", ");
        report.not_read(&format!(
            "{missing} (not printed in these words after the hops)"
        ));
    }
    Ok(())
}

/// The line of `Steps`, if that and the other figures, or a `...`, suggest a longer walk of
/// which only a part is printed. A frog that counts its start or its pads is no such
/// case, nor is a bad hop between lines that are numbered.
pub fn too_many_steps(hops: Hops, read: &Reading, summary: &[Figure], text: &str) -> Option<usize> {
    let steps = summary.first().filter(|it| it.label == Label::Steps)?.value;
    let (line, steps) = (steps.line, whole(steps.number).ok()?);
    let unprinted = steps
        .checked_sub(hops.positions.len() as i64)
        .filter(|&it| it > 0)?;
    let Ok(walk) = hops.walk() else {
        return (read.is_bare && unprinted > 1).then_some(line);
    };
    let mut between = text.lines().take(line).skip(read.lines.end - 1);
    let mut wrong = summary[1..].iter().filter(|it| it.check(&walk).is_err());
    let is_longer = steps != hops.moves().map(i64::abs).sum::<i64>()
        && wrong.any(|it| unprinted > 1 || it.label == Label::Position);
    (is_longer || between.any(is_shortened)).then_some(line)
}

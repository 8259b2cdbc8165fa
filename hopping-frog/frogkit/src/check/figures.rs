//! The five figures that a student's frog reports of a walk, in our own words.

use std::iter;

use anyhow::Result;
use labkit::check::{Fault, Reading, Report, Value, whole_number};
use labkit::input::printed::{has_number, letters, numbers_in, starts_with};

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
const LABELS: [(Label, &str); 5] = [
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
    if !summary.is_empty() {
        report.say("The figures that your frog printed follow from its hops.");
    }
    if !missing.is_empty() {
        let missing = missing.join(", ");
        report.not_checked(&format!(
            "{missing} (not printed in these words after the hops)"
        ));
    }
    Ok(())
}

/// For each of the `walks`, the first figure with each label that follows its hops.
pub fn summaries<'a>(figures: &[Figure<'a>], walks: &[Reading]) -> Vec<Vec<Figure<'a>>> {
    let from = |line| figures.partition_point(|it| it.value.line < line);
    let ends = iter::once(0).chain(walks.iter().map(|walk| from(walk.lines.end)));
    let starts = walks
        .iter()
        .map(|walk| from(walk.lines.start))
        .chain([figures.len()]);
    let gaps: Vec<&[Figure]> = ends
        .zip(starts)
        .map(|(end, start)| &figures[end.min(start)..start])
        .collect();

    // A program may print a label above each walk, or gather them all below the last.
    let follows_its_walk = |label: &Label| {
        let [above, second, below] =
            [0, 1, walks.len()].map(|gap| gaps[gap].iter().filter(|it| it.label == *label).count());
        (above == 0 || below > 0) && (below < walks.len() || below <= second)
    };
    let labels = LABELS
        .iter()
        .map(|&(label, _)| label)
        .filter(follows_its_walk);
    let labels: Vec<Label> = labels.collect();
    let summary = |gap: &&[Figure<'a>]| {
        let first_with = |label: &Label| gap.iter().find(|it| it.label == *label);
        labels.iter().filter_map(first_with).copied().collect()
    };
    gaps[1..].iter().map(summary).collect()
}

/// The figures that start the lines of `text`. A label stands by itself, since
/// `Mean position` or `Total steps` may be something else.
pub fn read(text: &str) -> Vec<Figure<'_>> {
    let mut figures = Vec::new();
    for (line, text) in (1..).zip(text.lines()) {
        for (index, printed) in numbers_in(text).enumerate() {
            let name = letters(printed.before).replace("furthest", "farthest");
            let name = name.replace("finalposition", "position");
            let Some(&(label, _)) = LABELS.iter().find(|(_, ours)| letters(ours) == name) else {
                break;
            };
            // `Position 2: 5 visits` and `Steps: 4 left, 6 right` are about something else.
            let is_last = !has_number(printed.after);
            let has_side = ["left", "right"]
                .iter()
                .any(|it| starts_with(printed.after, it));
            if !is_last && (has_side || !printed.before.contains([':', '='])) {
                break;
            }
            let (number, is_alone) = (printed.number, index == 0 && is_last);
            figures.push(Figure {
                label,
                value: Value { line, number },
                is_alone,
            });
        }
    }
    figures
}

//! The five figures that a student's frog reports of a walk, in our own words.

use std::ops::Range;

use anyhow::Result;
use labkit::check::{Fault, Report, whole_number};
use labkit::input::printed::{letters, numbers_in, without_thousands_marks};
use labkit::input::values::{Value, has_number};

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

/// A line of a summary.
#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub label: Label,
    pub value: Value,
}

impl Figure {
    /// What is wrong with it, if it is not that of `walk`.
    pub fn fault(self, walk: &Summary) -> Option<anyhow::Error> {
        let Value { line, number } = self.value;
        let visits = walk.home_visits as i64;
        let (right, question) = match self.label {
            Label::Steps => (walk.steps as i64, STEPS),
            Label::Position => (walk.position, POSITION),
            Label::FarthestRight => (walk.farthest_right, FARTHEST),
            // The farthest left may be given as a distance.
            Label::FarthestLeft if number == -walk.farthest_left => return None,
            Label::FarthestLeft => (walk.farthest_left, FARTHEST),
            Label::HomeVisits => (visits, if number > visits { TOO_MANY } else { TOO_FEW }),
        };
        let (_, words) = LABELS[self.label as usize];
        let problem = format!("{words} is {number}, but by the hops it is {right}");
        (number != right).then(|| Fault::on_line(line, problem, question))
    }
}

/// Compares a `summary` with the right one, and names the figures that it lacks.
pub fn compare(summary: &[Figure], walk: &Summary, report: &mut Report) -> Result<()> {
    let mut missing = Vec::new();
    for (label, words) in LABELS {
        match summary.iter().find(|figure| figure.label == label) {
            Some(figure) => figure.fault(walk).map_or(Ok(()), Err)?,
            None => missing.push(words),
        }
    }
    if !summary.is_empty() {
        report.say("The figures that your frog printed follow from its hops.");
    }
    if !missing.is_empty() {
        let missing = missing.join(", ");
        report.say(&format!(
            "Not printed in these words, and so not compared: {missing}."
        ));
    }
    Ok(())
}

/// The first figure with each label on these `lines`. A later one starts the next walk.
pub fn within(figures: &[Figure], lines: Range<usize>) -> Vec<Figure> {
    let within = figures.iter().filter(|it| lines.contains(&it.value.line));
    let first_with = |(label, _): &_| within.clone().find(|it| it.label == *label);
    LABELS.iter().filter_map(first_with).copied().collect()
}

/// Every line of `text` that is one of the labels and a number, unless it is a hop.
pub fn read(text: &str) -> Vec<Figure> {
    let numbered = (1..).zip(text.lines()).filter(|(_, text)| has_number(text));
    let mut lines = numbered
        .map(|(line, text)| (line, parse(line, text)))
        .peekable();
    let (mut figures, mut above, mut last_hop) = (Vec::<Figure>::new(), None, None);
    while let Some((line, parsed)) = lines.next() {
        let is_like_hop = parsed.is_some_and(|(_, is_like_hop)| is_like_hop);
        let follows_hop = above.replace(is_like_hop) == Some(true);
        let Some((figure, _)) = parsed else { continue };

        // Each hop may be printed as `Position: 3`. The summary's line then repeats the
        // last of them, and stands apart from the next walk's.
        let repeats = last_hop == Some(figure.value.number);
        let is_hop = is_like_hop
            && match lines.peek() {
                Some(&(next, Some((_, true)))) => {
                    let ends_summary = figures.last().is_some_and(|it| it.value.line + 1 == line);
                    !(repeats && ends_summary && next > line + 1)
                }
                _ => follows_hop && !repeats,
            };
        if is_hop {
            last_hop = Some(figure.value.number);
        } else {
            figures.push(figure);
        }
    }
    figures
}

/// The figure on a line, and whether a hop could be worded so.
fn parse(line: usize, text: &str) -> Option<(Figure, bool)> {
    let text = without_thousands_marks(text);
    let mut numbers = numbers_in(&text);
    let (printed, None) = (numbers.next()?, numbers.next()) else {
        return None;
    };
    let words = letters(printed.before);
    let name = words.replace("finalposition", "position");
    let &(label, _) = LABELS.iter().find(|(_, ours)| letters(ours) == name)?;
    let value = whole_number(line, printed.number).ok()?;
    Some((Figure { label, value }, words == "position"))
}

//! The five figures that a student's frog reports of a walk, in our own words.

use labkit::check::{Fault, whole_number};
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

impl Label {
    pub const ALL: [Self; 5] = [
        Self::Steps,
        Self::Position,
        Self::FarthestRight,
        Self::FarthestLeft,
        Self::HomeVisits,
    ];

    pub fn words(self) -> &'static str {
        match self {
            Self::Steps => "Steps",
            Self::Position => "Position",
            Self::FarthestRight => "Farthest right",
            Self::FarthestLeft => "Farthest left",
            Self::HomeVisits => "Home visits",
        }
    }
}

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
        let (right, question) = match self.label {
            Label::Steps => (
                walk.steps as i64,
                "Does every hop add 1, however far it goes? The start is not a step.",
            ),
            Label::Position => (walk.position, "Is it the pad that the last hop landed on?"),
            // The farthest left may be given as a distance.
            Label::FarthestLeft if number == -walk.farthest_left => return None,
            Label::FarthestLeft => (walk.farthest_left, FARTHEST),
            Label::FarthestRight => (walk.farthest_right, FARTHEST),
            Label::HomeVisits if number > walk.home_visits as i64 => (
                walk.home_visits as i64,
                "Is the start counted as a visit, or a jump over home? Neither is one.",
            ),
            Label::HomeVisits => (
                walk.home_visits as i64,
                "Is the position tested after every hop, the last one too?",
            ),
        };
        let problem = format!(
            "{} is {number}, but by the hops it is {right}",
            self.label.words()
        );
        (number != right).then(|| Fault::on_line(line, problem, question))
    }
}

const FARTHEST: &str = "Does it start at 0, and is it compared with the position after every hop?";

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
    let label = match &*words {
        "steps" => Label::Steps,
        "position" | "finalposition" => Label::Position,
        "farthestright" => Label::FarthestRight,
        "farthestleft" => Label::FarthestLeft,
        "homevisits" => Label::HomeVisits,
        _ => return None,
    };
    let value = whole_number(line, printed.number).ok()?;
    Some((Figure { label, value }, words == "position"))
}

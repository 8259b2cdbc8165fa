//! Judges the five figures that a student's frog reports of a walk.

use anyhow::Result;
use labkit::check::phrases::Phrase;
use labkit::check::printed::{is_shortened, whole};
use labkit::check::{Claim, Doubt, Excuse, Fault, Reading, Report, Value, whole_number};

use super::hops::Hops;
use super::label::Label;
use super::our_words::has_a_colon;
use crate::summary::Summary;

/// A label and its number, as in `Steps: 20`.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub label: Label,
    pub phrase: Phrase<'a>,
    /// Whether only other figures stand before it on its line. `Mean position: 2` may be
    /// something else, and so can only put a figure in doubt.
    pub is_read: bool,
}

impl Figure<'_> {
    /// How many further words it has. In a sentence, as in `Position 2 was best`, so is the label.
    fn further(self) -> usize {
        let further = self.phrase.further();
        further + usize::from(further > 0 && !has_a_colon(&self.phrase))
    }

    /// Fails unless this is the right figure for `walk`.
    pub fn check(self, walk: &Summary) -> Result<()> {
        let Value { line, number } = whole_number(self.phrase.line, self.phrase.first)?;
        let right = right_figure(self.label, walk);
        // The farthest left may be given as a distance.
        let is_right_distance = self.label == Label::FarthestLeft && number == -right;
        if number == right || is_right_distance {
            return Ok(());
        }
        let words = self.label.words();
        let problem = format!("{words} is {number}, but by the hops it is {right}");
        let question = likely_slip(self.label, number > right);
        Err(Fault::on_line(line, problem, question))
    }

    /// A position that lacks only its minus sign may say in words which side it is on.
    fn excuse_as_a_distance(self, walk: &Summary) -> Option<Excuse> {
        let lacks_its_sign = walk.position < 0 && whole(self.phrase.first) == Ok(-walk.position);
        let may_be_a_distance = self.label == Label::Position && self.phrase.after() > 0;
        (may_be_a_distance && lacks_its_sign).then_some(Excuse {
            line: self.phrase.line,
            why: "this may be the distance from home",
            advice: "Print a pad to the left of home with its sign, as in `Position: -2`.",
        })
    }
}

fn right_figure(label: Label, walk: &Summary) -> i64 {
    match label {
        Label::Steps => walk.steps as i64,
        Label::Position => walk.position,
        Label::FarthestRight => walk.farthest_right,
        Label::FarthestLeft => walk.farthest_left,
        Label::HomeVisits => walk.home_visits as i64,
    }
}

fn likely_slip(label: Label, is_too_high: bool) -> &'static str {
    match label {
        Label::Steps => "Does every hop add 1, however far it goes? The start is not a step.",
        Label::Position => "Is it the pad that the last hop landed on?",
        Label::FarthestRight | Label::FarthestLeft => {
            "Does it start at 0, and is it compared with the position after every hop?"
        }
        Label::HomeVisits if is_too_high => {
            "Is the start counted as a visit, or a jump over home? Neither is one."
        }
        Label::HomeVisits => "Is the position tested after every hop, the last one too?",
    }
}

/// Compares the figures of a `summary` with the right ones. Where one line gives the right figure,
/// another with that label may be a remark.
pub fn compare(summary: &[Figure], walk: &Summary, report: &mut Report) -> Result<()> {
    let mut are_all_right = true;
    for label in Label::ALL {
        let figures = summary.iter().filter(|figure| figure.label == label);
        let is_right = |figure: &Figure| figure.check(walk).is_ok();
        if let Some(figure) = labelled(summary, label)
            && !figures.clone().any(is_right)
        {
            if let Some(excuse) = figures.clone().find_map(|it| it.excuse_as_a_distance(walk)) {
                report.excuse(excuse);
            }
            return figure.check(walk);
        }
        are_all_right &= labelled(summary, label).is_some_and(|it| is_right(&it));
        report.weigh(figures.map(|figure| Claim {
            line: figure.phrase.line,
            further: figure.further(),
            is_right: is_right(figure),
        }));
    }
    if are_all_right {
        report.say("The five figures that your frog printed follow from its hops.");
    }
    Ok(())
}

/// Names the figures that a walk's `summary` lacks. Some of those may be among `all` the
/// figures of the text, in another place.
pub fn note_any_missing(summary: &[Figure], all: &[Figure], report: &mut Report) {
    let mut absent = Vec::new();
    let mut misplaced = Vec::new();
    for label in Label::ALL {
        if labelled(all, label).is_none() {
            absent.push(label.words());
            report.lacks(label.sample());
        } else if labelled(summary, label).is_none() {
            misplaced.push(label.words());
        }
    }
    for (labels, cause) in [
        (absent, "not printed in these words"),
        (misplaced, "not printed right after each walk's last hop"),
    ] {
        if !labels.is_empty() {
            report.not_read(&format!("{} ({cause})", labels.join(", ")));
        }
    }
}

/// Of the `figures` that are read with this `label`, the first that has the fewest further words.
fn labelled<'a>(figures: &[Figure<'a>], label: Label) -> Option<Figure<'a>> {
    let read = figures.iter().filter(|it| it.is_read && it.label == label);
    read.min_by_key(|figure| figure.further()).copied()
}

/// A frog may take more steps than it prints: say, only the first 20, or every tenth.
/// This is the doubt to raise if its `summary` is that of such a longer walk.
pub fn doubt_of_a_longer_walk(
    hops: Hops,
    reading: &Reading,
    summary: &[Figure],
    text: &str,
) -> Option<Doubt> {
    let Phrase { line, first, .. } = labelled(summary, Label::Steps)?.phrase;
    let steps = whole(first).ok()?;
    let printed = hops.positions.len() as i64;
    if steps <= printed {
        return None;
    }
    // A frog that counts its start as a step is just one over.
    let is_one_over = steps == printed + 1;

    let is_longer = match hops.walk() {
        // Skipped positions look like bad hops. Numbered lines would have shown the gaps.
        Err(_) => reading.is_bare && !is_one_over,
        Ok(walk) => {
            let last_hop = reading.lines.end - 1;
            let mut before_steps = text.lines().take(line).skip(last_hop);
            let says_so = before_steps.any(is_shortened);
            let counts_pads_as_steps = steps == hops.moves().map(i64::abs).sum::<i64>();
            says_so || (!counts_pads_as_steps && went_on(summary, &walk, is_one_over))
        }
    };
    let why = "the frog took more steps than it printed positions";
    is_longer.then(|| Doubt::new(line, why))
}

/// Whether the other figures show that the frog went on after the printed `walk`.
/// One more hop always changes the position. More hops may change any figure.
fn went_on(summary: &[Figure], walk: &Summary, is_one_over: bool) -> bool {
    let differs =
        |label| labelled(summary, label).is_some_and(|figure| figure.check(walk).is_err());
    if is_one_over {
        return differs(Label::Position);
    }
    let mut others = Label::ALL
        .into_iter()
        .filter(|&label| label != Label::Steps);
    others.any(differs)
}

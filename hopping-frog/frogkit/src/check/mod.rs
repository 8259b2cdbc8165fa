//! `--check`: judges the walks that a student's frog printed, and their summaries.

mod figures;
mod hops;
mod our_words;

use anyhow::{Result, ensure};
use labkit::check::{Reading, Report, guess};
use labkit::experiment::faces::Faces;
use labkit::input::printed::{is_shortened, whole, without_thousands_marks};
use labkit::output::numbers::count;

use figures::{Figure, Label};
use hops::Hops;

pub const SAMPLE: [&str; 2] = ["After hop 1: pad -1", "After hop 2: pad 0"];

/// Judges a walk for each value of `sides`. The hopping frog counts as having one side.
pub fn judge(sides: &[u32], report: &mut Report) -> Result<()> {
    let ungrouped = without_thousands_marks(report.text);
    let figures = figures::read(&ungrouped);
    let walks = read_walks(report.text, &figures, sides)?;
    let summaries = figures::summaries(&figures, &walks);
    // The smaller a p-value, the more the chi-square distribution understates it. So
    // each of k walks has 1/k² of the false alarms, which is less than an even share.
    let share = 1.0 / (sides.len() * sides.len()) as f64;
    for (index, (reading, summary)) in walks.iter().zip(summaries).enumerate() {
        let mut place = String::new();
        if sides.len() > 1 {
            let (gap, die) = (
                if index > 0 { "\n" } else { "" },
                count(sides[index], "side"),
            );
            report.say(&format!("{gap}Walk {}, with {die}", index + 1));
            place = format!(" in walk {}", index + 1);
        }
        ensure!(
            !reading.values.is_empty(),
            "a walk of 0 hops cannot be judged."
        );
        let positions = report.accept(reading, &count(reading.values.len() as u64, "hop"))?;
        let hops = Hops {
            positions,
            faces: Faces::new(sides[index]),
        };
        if let Some(line) = too_many_steps(hops, reading.is_bare, &summary, report.text) {
            report.doubt(line, "the frog took more steps than it printed positions");
        }
        let walk = hops.walk()?;
        report.say(&format!("By its hops, the frog's figures are:\n{walk}\n"));
        report.say(&format!("Every hop is {}.", hops.allowed()));
        figures::compare(&summary, &walk, report)?;
        hops.judge_fairness(&place, share, report)?;
    }
    Ok(())
}

/// Where our words give too many or too few walks, the hops may only be miscounted.
fn read_walks(text: &str, figures: &[Figure], sides: &[u32]) -> Result<Vec<Reading>> {
    let ours = match our_words::walks(text) {
        Some(walks) if walks.len() == sides.len() => return Ok(walks),
        ours => ours.map(|walks| guess::wrong_number_of_walks(walks.len(), sides)),
    };
    let alone = figures.iter().filter(|it| it.is_alone);
    let labelled: Vec<usize> = alone.map(|it| it.value.line).collect();
    guess::walks(text, &labelled, sides).map_err(|error| ours.unwrap_or(error))
}

/// The line of `Steps`, if that and the other figures, or a `...`, suggest a longer walk of
/// which only a part is printed. A frog that counts its start or its pads is no such
/// case, nor is a bad hop between lines that are numbered.
fn too_many_steps(hops: Hops, is_bare: bool, summary: &[Figure], text: &str) -> Option<usize> {
    let steps = summary.first().filter(|it| it.label == Label::Steps)?.value;
    let (line, steps) = (steps.line, whole(steps.number).ok()?);
    let unprinted = steps.saturating_sub(hops.positions.len() as i64);
    let is_partial = || {
        hops.walk().map_or(is_bare && unprinted > 1, |walk| {
            let mut wrong = summary[1..].iter().filter(|it| it.check(&walk).is_err());
            let mut below = text
                .lines()
                .take(line)
                .skip(hops.positions[hops.positions.len() - 1].line);
            below.any(is_shortened)
                || steps != hops.moves().map(i64::abs).sum::<i64>()
                    && wrong.any(|it| unprinted > 1 || it.label == Label::Position)
        })
    };
    (unprinted > 0 && is_partial()).then_some(line)
}

//! `--check`: judges the walks that a student's frog printed, and their summaries.

mod figures;
mod hops;

use anyhow::{Result, ensure};
use labkit::check::Report;
use labkit::experiment::faces::Faces;
use labkit::input::printed::{numbers_in, whole};
use labkit::input::values::{Doubt, Reading, Value, Wanted};
use labkit::output::numbers::count;

use figures::{Figure, Label};
use hops::Hops;

pub const SAMPLE: [&str; 2] = ["After hop 1: pad -1", "After hop 2: pad 0"];

/// Judges a walk for each value of `sides`. The hopping frog counts as having one side.
pub fn judge(sides: &[u32], report: &mut Report) -> Result<()> {
    let figures = figures::read(report.text);
    let summary_lines = &figures.iter().map(|it| it.value.line).collect::<Vec<_>>();
    let walks = Reading::of_each(
        report.text,
        Wanted::Positions { summary_lines },
        sides.len(),
    )?;
    let mut starts: Vec<usize> = walks.iter().map(|walk| walk.values[0].line).collect();
    starts.push(usize::MAX);

    // The smaller a p-value, the more the chi-square distribution understates it. So
    // each walk has less than an even share of the false alarms.
    let share = 1.0 / (sides.len() * sides.len()) as f64;
    for (index, reading) in walks.into_iter().enumerate() {
        if sides.len() > 1 {
            report.say(format!(
                "Walk {}, with {}",
                index + 1,
                count(sides[index], "side")
            ));
        }
        let lines = starts[index]..starts[index + 1];
        let first_with = |&label| {
            figures
                .iter()
                .find(|it| it.label == label && lines.contains(&it.value.line))
        };
        let summary: Vec<Figure> = Label::ALL.iter().filter_map(first_with).copied().collect();
        judge_walk(reading, &summary, Faces::new(sides[index]), share, report)?;
        if sides.len() > 1 {
            report.say("");
        }
    }
    Ok(())
}

fn judge_walk(
    reading: Reading,
    summary: &[Figure],
    faces: Faces,
    share: f64,
    report: &mut Report,
) -> Result<()> {
    let above = numbers_in(reading.above)
        .last()
        .and_then(|it| whole(it.number).ok());
    let start = usize::from(reading.values[0].number == 0);
    let read = count((reading.values.len() - start) as u64, "hop");
    let values = report.accept(reading, &read)?;
    let hops = Hops {
        positions: &values[start..],
        faces,
    };
    ensure!(
        !hops.positions.is_empty(),
        "it holds a walk of 0 hops, so there is nothing to judge."
    );

    let Value {
        line,
        number: first,
    } = values[0];
    if let Some(above) = above
        && start == 0
        && !hops.can_hop(0, first)
        && hops.can_hop(0, above)
        && hops.can_hop(above, first)
    {
        report.doubt(Doubt::new(
            line - 1,
            "this line may hold the first position",
        ));
    }
    if let Some(line) = too_many_steps(hops, summary) {
        report.doubt(Doubt::new(
            line,
            "the frog took more steps than it printed positions",
        ));
    }

    let walk = hops.walk()?;
    report.say(format!("By its hops, the frog's figures are:\n{walk}\n"));
    report.say(format!("Every hop is {}.", hops.allowed()));
    if let Some(fault) = summary.iter().find_map(|figure| figure.fault(&walk)) {
        return Err(fault);
    }
    say_what_was_compared(summary, report);
    hops.judge_fairness(share, report)
}

/// The line of `Steps`, if that and the other figures suggest a longer walk of which only
/// a part is printed. A frog that counts its start or its pads is no such case.
fn too_many_steps(hops: Hops, summary: &[Figure]) -> Option<usize> {
    let steps = summary.first().filter(|it| it.label == Label::Steps)?.value;
    let unprinted = steps.number.saturating_sub(hops.positions.len() as i64);
    let is_partial = hops.walk().map_or(true, |walk| {
        let mut wrong = summary[1..].iter().filter(|it| it.fault(&walk).is_some());
        steps.number != hops.moves().map(i64::abs).sum::<i64>()
            && wrong.any(|it| unprinted > 1 || it.label == Label::Position)
    });
    (unprinted > 0 && is_partial).then_some(steps.line)
}

fn say_what_was_compared(summary: &[Figure], report: &mut Report) {
    let is_missing = |label: &Label| summary.iter().all(|it| it.label != *label);
    let missing: Vec<&str> = Label::ALL
        .into_iter()
        .filter(is_missing)
        .map(Label::words)
        .collect();
    if !summary.is_empty() {
        report.say("The figures that your frog printed follow from its hops.");
    }
    if !missing.is_empty() {
        let missing = missing.join(", ");
        report.say(format!(
            "Not printed after the walk in these words, and so not compared: {missing}."
        ));
    }
}

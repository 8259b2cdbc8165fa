//! `--check`: judges the walks that a student's frog printed, and their summaries.

mod figures;
mod hops;

use anyhow::{Result, ensure};
use labkit::check::Report;
use labkit::experiment::faces::Faces;
use labkit::input::printed::{numbers_in, whole};
use labkit::input::values::{Reading, Value, Wanted};
use labkit::output::numbers::count;

use figures::{Figure, Label};
use hops::Hops;

pub const SAMPLE: [&str; 2] = ["After hop 1: pad -1", "After hop 2: pad 0"];

/// Judges a walk for each value of `sides`. The hopping frog counts as having one side.
pub fn judge(sides: &[u32], report: &mut Report) -> Result<()> {
    let figures = figures::read(report.text);
    let summary_lines = &figures.iter().map(|it| it.value.line).collect::<Vec<_>>();
    let wanted = Wanted::Positions { summary_lines };
    let mut walks = Reading::of_each(report.text, wanted, sides.len())?
        .into_iter()
        .zip(1..)
        .peekable();
    // The smaller a p-value, the more the chi-square distribution understates it. So
    // each walk has less than an even share of the false alarms.
    let share = 1.0 / (sides.len() * sides.len()) as f64;
    while let Some((reading, number)) = walks.next() {
        let faces = Faces::new(sides[number - 1]);
        let next = walks.peek().map(|(next, _)| next.values[0].line);
        let summary = figures::within(&figures, reading.values[0].line..next.unwrap_or(usize::MAX));
        if sides.len() > 1 {
            let (gap, die) = (
                if number > 1 { "\n" } else { "" },
                count(sides[number - 1], "side"),
            );
            report.say(&format!("{gap}Walk {number}, with {die}"));
        }
        let positions = &positions(reading, &summary, faces, report)?;
        let hops = Hops { positions, faces };
        let walk = hops.walk()?;
        report.say(&format!("By its hops, the frog's figures are:\n{walk}\n"));
        report.say(&format!("Every hop is {}.", hops.allowed()));
        figures::compare(&summary, &walk, report)?;
        hops.judge_fairness(share, report)?;
    }
    Ok(())
}

/// The position after each hop. The report is told if some may have gone unread.
fn positions(
    mut reading: Reading,
    summary: &[Figure],
    faces: Faces,
    report: &mut Report,
) -> Result<Vec<Value>> {
    let is_numbered = numbers_in(reading.text).count() > reading.values.len();
    let above = numbers_in(reading.above).last().map(|it| whole(it.number));
    let first = reading.values[0];
    if first.number == 0 && reading.not_whole.is_none() {
        reading.values.remove(0);
    }
    ensure!(
        !reading.values.is_empty(),
        "a walk of 0 hops cannot be judged."
    );
    let read = count(reading.values.len() as u64, "hop");
    let positions = report.accept(reading, &read)?;

    let hops = Hops {
        positions: &positions,
        faces,
    };
    if let Some(Ok(above)) = above
        && first.number != 0
        && !hops.can_hop(0, first.number)
        && hops.can_hop(0, above)
        && hops.can_hop(above, first.number)
    {
        report.doubt(first.line - 1, "this line may hold the first position");
    }
    if let Some(line) = too_many_steps(hops, is_numbered, summary) {
        report.doubt(line, "the frog took more steps than it printed positions");
    }
    Ok(positions)
}

/// The line of `Steps`, if that and the other figures suggest a longer walk of which only
/// a part is printed. A frog that counts its start or its pads is no such case, nor
/// is a bad hop between lines that are numbered.
fn too_many_steps(hops: Hops, is_numbered: bool, summary: &[Figure]) -> Option<usize> {
    let steps = summary.first().filter(|it| it.label == Label::Steps)?.value;
    let unprinted = steps.number.saturating_sub(hops.positions.len() as i64);
    let is_partial = hops.walk().map_or(!is_numbered && unprinted > 1, |walk| {
        let mut wrong = summary[1..].iter().filter(|it| it.fault(&walk).is_some());
        steps.number != hops.moves().map(i64::abs).sum::<i64>()
            && wrong.any(|it| unprinted > 1 || it.label == Label::Position)
    });
    (unprinted > 0 && is_partial).then_some(steps.line)
}

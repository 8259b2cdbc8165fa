//! `--check`: judges the walks that a student's frog printed, and their summaries.

mod figures;
mod hops;
mod our_words;

use anyhow::{Result, ensure};
use labkit::check::{Reading, Report, guess};
use labkit::experiment::faces::Faces;
use labkit::input::printed::without_thousands_marks;
use labkit::output::numbers::count;

use figures::Figure;
use hops::Hops;

pub const SAMPLE: [&str; 2] = ["After hop 1: pad -1", "After hop 2: pad 0"];

/// Judges a walk for each value of `sides`. The hopping frog counts as having one side.
pub fn judge(sides: &[u32], report: &mut Report) -> Result<()> {
    let ungrouped = without_thousands_marks(report.text);
    let figures = our_words::figures(&ungrouped);
    let walks = read_walks(report.text, &figures, sides)?;
    let summaries = our_words::summaries(&figures, &walks);
    // The smaller a p-value, the more the chi-square distribution understates it. So
    // each of k walks has 1/k² of the false alarms, which is less than an even share.
    let share = 1.0 / (sides.len() * sides.len()) as f64;
    for (index, (reading, summary)) in walks.iter().zip(summaries).enumerate() {
        let (number, faces, mut place) = (index + 1, Faces::new(sides[index]), String::new());
        if sides.len() > 1 {
            let (gap, die) = ("\n".repeat(index.min(1)), count(sides[index], "side"));
            report.say(&format!("{gap}Walk {number}, with {die}"));
            place = format!(" in walk {number}");
        }
        let length = reading.values.len() as u64;
        ensure!(length > 0, "a walk of 0 hops cannot be judged.");
        let positions = report.accept(reading, &count(length, "hop"))?;
        let hops = Hops { positions, faces };
        if let Some(line) = figures::too_many_steps(hops, reading, &summary, report.text) {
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

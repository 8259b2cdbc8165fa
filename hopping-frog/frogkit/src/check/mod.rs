//! `--check`: judges the walks that a student's frog printed, and their summaries.

mod figures;
mod hops;
mod label;
mod our_words;
mod summaries;

use anyhow::{Result, bail, ensure};
use labkit::check::printed::without_thousands_marks;
use labkit::check::{Excuse, Reading, Report, guess};
use labkit::experiment::faces::Faces;
use labkit::output::numbers::count;

use figures::Figure;
use hops::Hops;
use summaries::summaries;

pub const SAMPLE: [&str; 2] = ["After hop 1: pad -1", "After hop 2: pad 0"];

/// Judges a walk for each value of `sides`. The hopping frog counts as having one side.
pub fn judge(sides: &[u32], report: &mut Report) -> Result<()> {
    let ungrouped = without_thousands_marks(report.text);
    let mut figures = our_words::figures(&ungrouped);
    let walks = read_walks(&figures, sides, report)?;
    excuse_a_histogram_among_the_hops(&figures, &walks, report);
    figures.retain(|figure| !figure.has_a_bar);
    let summaries = summaries(&figures, &walks);

    // The smaller a p-value, the more the chi-square distribution understates it. So
    // each of k walks has 1/k² of the false alarms, which is less than an even share.
    let share = 1.0 / (sides.len() * sides.len()) as f64;

    for (index, reading) in walks.iter().enumerate() {
        let mut place = String::new();
        if walks.len() > 1 {
            let number = index + 1;
            if number > 1 {
                report.say("");
            }
            report.say(&format!(
                "Walk {number}, with {}",
                count(sides[index], "side")
            ));
            place = format!(" in walk {number}");
        }
        let faces = Faces::new(sides[index]);
        let hops = judge_rules(reading, &summaries[index], faces, report)?;
        hops.judge_fairness(&place, share, report)?;
    }
    Ok(())
}

/// Reads the walks in our own words, or else guesses at them.
fn read_walks(figures: &[Figure], sides: &[u32], report: &mut Report) -> Result<Vec<Reading>> {
    let text = report.text;
    if let Some(line) = our_words::late_first_hop(text) {
        // The count may only be off, so a walk that shows no fault can still pass.
        report.excuse(Excuse::missing_beginning(line));
        let Ok(walks) = guess_walks(text, figures, sides) else {
            bail!("the first hop, on line {line}, is not hop 1, so the beginning may be missing.");
        };
        return Ok(walks);
    }
    let Some(walks) = our_words::walks(text) else {
        return guess_walks(text, figures, sides);
    };
    if walks.len() == sides.len() {
        return Ok(walks);
    }
    // With too many or too few walks, the hops may only be miscounted.
    guess_walks(text, figures, sides).map_err(|_| guess::wrong_number_of_walks(walks.len(), sides))
}

fn guess_walks(text: &str, figures: &[Figure], sides: &[u32]) -> Result<Vec<Reading>> {
    let alone = figures.iter().filter(|figure| figure.is_alone);
    let labelled: Vec<usize> = alone.map(|figure| figure.value.line).collect();
    guess::walks(text, &labelled, sides)
}

/// If each hop is printed as `Position: 3`, the guess takes a histogram's rows for hops too.
fn excuse_a_histogram_among_the_hops(figures: &[Figure], walks: &[Reading], report: &mut Report) {
    let is_read_as_a_hop = |line: usize| {
        walks.iter().any(|walk| {
            walk.values
                .binary_search_by_key(&line, |hop| hop.line)
                .is_ok()
        })
    };
    let mut rows = figures.iter().filter(|figure| figure.has_a_bar);
    if let Some(row) = rows.find(|row| is_read_as_a_hop(row.value.line)) {
        report.excuse(Excuse {
            line: row.value.line,
            why: "this may be a row of a histogram",
            advice: "Print each hop as `After hop 1: pad -1`.",
        });
    }
}

/// Judges each hop of one walk, and the figures of its `summary`.
fn judge_rules<'a>(
    reading: &'a Reading,
    summary: &[Figure],
    faces: Faces,
    report: &mut Report,
) -> Result<Hops<'a>> {
    let length = reading.values.len() as u64;
    ensure!(length > 0, "a walk of 0 hops cannot be judged.");
    let positions = report.accept(reading, &count(length, "hop"))?;
    let hops = Hops { positions, faces };
    if let Some(doubt) = figures::doubt_of_a_longer_walk(hops, reading, summary, report.text) {
        report.doubt(doubt);
    }

    let walk = hops.walk()?;
    report.say(&format!("By its hops, the frog's figures are:\n{walk}\n"));
    report.say(&format!("Every hop is {}.", hops.allowed()));
    figures::compare(summary, &walk, report)?;
    Ok(hops)
}

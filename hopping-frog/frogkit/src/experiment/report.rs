//! An experiment as text: a histogram for one die, or a table to compare several.

use std::io::{self, Write};

use labkit::experiment::report::{figures, sign, write_notes, write_table};
use labkit::experiment::statistics::Statistic;
use labkit::experiment::verdict::Verdict;
use labkit::output::numbers::count;
use labkit::output::text::wrap;

use super::findings::Findings;
use super::sums::Record;
use crate::exact::SIZE_LIMIT;

pub fn write_text(findings: &[Findings], most_trials: u64, out: &mut dyn Write) -> io::Result<()> {
    if let [found] = findings {
        write_table(out, &found.statistics)?;
    } else {
        write_comparison(findings, out)?;
    }
    let statistics: Vec<Statistic> = findings.iter().flat_map(|found| found.statistics).collect();
    write_notes(out, &statistics, most_trials)?;
    if statistics
        .iter()
        .any(|statistic| statistic.theory.exact.is_none())
    {
        let note =
            format!("- This exact value would take too long. The size limit is {SIZE_LIMIT}.");
        writeln!(out, "{}", wrap(&note))?;
    }
    if let [found] = findings {
        write!(out, "\n{}", found.positions)?;
        if let Some(Record { pad, seed }) = found.record {
            writeln!(out, "\nFarthest pad: {pad}, in the walk with --seed {seed}")?;
        }
    }
    Ok(())
}

fn write_comparison(findings: &[Findings], out: &mut dyn Write) -> io::Result<()> {
    let upper = ["", "", "squared", "farthest", "farthest", "home"];
    let lower = [
        "position", "distance", "distance", "right", "left", "visits",
    ];
    for words in [upper, lower] {
        write_row("", words.map(|word| format!("{word} ")), out)?;
    }
    for found in findings {
        write!(out, "{}", count(found.sides, "side"))?;
        if let Some(Record { pad, seed }) = found.record {
            write!(out, " (farthest pad {pad}, with --seed {seed})")?;
        }
        writeln!(out)?;
        for (row, label) in ["mean", "std. error", "exact"].into_iter().enumerate() {
            let sign = |it| if row == 0 { sign(Verdict::of(it)) } else { ' ' };
            let cell = |it| format!("{}{}", figures(it)[row], sign(it));
            write_row(label, found.statistics.each_ref().map(cell), out)?;
        }
    }
    writeln!(out)?;
    let mut statistics = findings.iter().flat_map(|found| &found.statistics);
    if statistics.all(|it| Verdict::of(it) == Verdict::Agrees) {
        writeln!(out, "Every mean agrees with its exact value.")?;
    }
    Ok(())
}

/// Each cell ends with the place for a verdict's sign.
fn write_row(label: &str, cells: [String; 6], out: &mut dyn Write) -> io::Result<()> {
    let cells = cells.map(|cell| format!("{cell:>11}")).concat();
    writeln!(out, "  {label:11}{}", cells.trim_end())
}

//! An experiment as text: a histogram for one die, or a table to compare several.

use std::io::{self, Write};

use labkit::statistics::Statistic;
use labkit::text::{count, decimal, wrap};
use labkit::verdict::{Verdict, figure, write_notes, write_table};

use super::summary::{Findings, Record};
use crate::extras::exact::BUDGET;

pub fn write_text(findings: &[Findings], out: &mut dyn Write) -> io::Result<()> {
    if let [found] = findings {
        write_table(out, &found.statistics)?;
    } else {
        write_comparison(findings, out)?;
    }
    let statistics: Vec<Statistic> = findings.iter().flat_map(|found| found.statistics).collect();
    write_notes(out, &statistics)?;
    if statistics
        .iter()
        .any(|statistic| statistic.theory.exact.is_none())
    {
        let note = format!("- This exact value would take too long. The budget is {BUDGET}.");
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
    for Findings {
        sides,
        statistics,
        record,
        ..
    } in findings
    {
        let record =
            record.map(|Record { pad, seed }| format!(" (farthest pad {pad}, with --seed {seed})"));
        writeln!(
            out,
            "{}{}",
            count(*sides, "side"),
            record.unwrap_or_default()
        )?;
        let means = statistics.map(|it| format!("{}{}", decimal(it.mean), Verdict::of(&it).sign()));
        write_row("  mean", means, out)?;
        write_row(
            "  error",
            statistics.map(|it| figure(it.standard_error) + " "),
            out,
        )?;
        write_row(
            "  exact",
            statistics.map(|it| figure(it.theory.exact) + " "),
            out,
        )?;
    }
    let mut verdicts = findings
        .iter()
        .flat_map(|found| &found.statistics)
        .map(Verdict::of);
    let all_agree = verdicts.all(|verdict| verdict == Verdict::Agrees);
    let agreement = if all_agree {
        " Every mean agrees with its exact value."
    } else {
        ""
    };
    writeln!(out, "\nErrors are standard errors.{agreement}")
}

/// Each cell ends with the place for a verdict's sign.
fn write_row(label: &str, cells: [String; 6], out: &mut dyn Write) -> io::Result<()> {
    let cells = cells.map(|cell| format!("{cell:>12}")).concat();
    writeln!(out, "{label:7}{}", cells.trim_end())
}

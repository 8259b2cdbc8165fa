//! Statistics as text, each with its verdict.

use std::io::{self, Write};

use super::statistics::Statistic;
use super::verdict::{FEWEST_TO_JUDGE, Verdict};
use crate::output::numbers::{commas, decimal, within_error};
use crate::output::text::table;
use crate::row;

const TOO_FAR: &str = "! Too far from the exact value to be chance. Were the lab's rules changed?";
const AGREES: &str =
    "\"Agrees\" means within a few standard errors, so a small slip can still hide.";
const TOO_RARE: &str =
    "? An outcome this nearly certain varies too seldom for any run to judge it.";

/// A statistic's mean, standard error and exact value, with a dash where there is none.
pub fn figures(statistic: &Statistic) -> [String; 3] {
    let measured = |number| match statistic.standard_error {
        Some(error) if error > 0.0 => within_error(number, error),
        _ => decimal(number),
    };
    // The exact value has at least the digits that the mean is compared on.
    let exact = |exact: f64| match (decimal(exact), measured(exact)) {
        (usual, longer) if exact != 0.0 && exact.abs() < 1e9 && longer.len() > usual.len() => {
            longer
        }
        (usual, _) => usual,
    };
    let dash = || "-".to_owned();
    [
        measured(statistic.mean),
        statistic.standard_error.map_or_else(dash, measured),
        statistic.theory.exact.map_or_else(dash, exact),
    ]
}

/// The sign that follows a mean in a crowded table.
pub fn sign(verdict: Verdict) -> char {
    match verdict {
        Verdict::Agrees | Verdict::NoExactValue => ' ',
        Verdict::TooFarOff => '!',
        Verdict::TooFew => '?',
    }
}

fn words(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Agrees => "agrees",
        Verdict::TooFarOff => "! too far off",
        Verdict::TooFew => "? too few to judge",
        Verdict::NoExactValue => "no exact value",
    }
}

/// Prints a row for each statistic, with its verdict.
pub fn write_table(out: &mut dyn Write, statistics: &[Statistic]) -> io::Result<()> {
    let mut rows = vec![row!["Mean", "Std. error", "Exact"]];
    rows.extend(
        statistics
            .iter()
            .map(|statistic| figures(statistic).to_vec()),
    );
    let lines = table(&rows);
    writeln!(out, "{:16}  {}", "", lines[0])?;
    for (statistic, line) in statistics.iter().zip(&lines[1..]) {
        let name = statistic.theory.name.replace('_', " ");
        writeln!(out, "{name:16}  {line}  {}", words(Verdict::of(statistic)))?;
    }
    Ok(())
}

/// Explains the verdicts and dashes that `statistics` gave rise to. The command
/// could have asked for `most_trials` at most.
pub fn write_notes(
    out: &mut dyn Write,
    statistics: &[Statistic],
    most_trials: u64,
) -> io::Result<()> {
    let with = |verdict| {
        statistics
            .iter()
            .filter(move |it| Verdict::of(it) == verdict)
    };
    if with(Verdict::TooFarOff).count() > 0 {
        writeln!(out, "{TOO_FAR}")?;
    } else if with(Verdict::Agrees).any(|it| it.theory.events > 0.0) {
        writeln!(out, "{AGREES}")?;
    }

    let needs = with(Verdict::TooFew).map(|it| (FEWEST_TO_JUDGE / it.theory.events).ceil() as u64);
    let (possible, hopeless): (Vec<u64>, _) = needs.partition(|&needed| needed <= most_trials);
    if let Some(needed) = possible.iter().max().map(commas) {
        writeln!(out, "? Too few to judge: use {needed} trials or more.")?;
    }
    if !hopeless.is_empty() {
        writeln!(out, "{TOO_RARE}")?;
    }
    if statistics.iter().any(|it| it.standard_error.is_none()) {
        writeln!(out, "- One trial has no standard error.")?;
    }
    Ok(())
}

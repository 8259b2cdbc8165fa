//! `--check`: judges what a student's program printed.

mod fault;
pub mod rolls;

use std::io::{self, Write};
use std::path::Path;

use anyhow::Result;

use crate::experiment::fit::{Distribution, Fit, SIGNIFICANT};
use crate::input::file::read_text;
use crate::input::printed::whole;
use crate::input::values::{Value, Values};
use crate::output::histogram::Histogram;
use crate::output::numbers::{commas, count};
use crate::output::text::{printable, quote};
pub use fault::Fault;

/// Has `judge` report on the text of `file`, and prints the result: a [`Fault`] or none.
pub fn run(
    file: &Path,
    out: &mut dyn Write,
    judge: &dyn Fn(&str, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let text = read_text(file)?;
    let Err(error) = judge(&text, out) else {
        return Ok(writeln!(out, "Result: no fault found.")?);
    };
    if let Some(fault) = error.downcast_ref::<Fault>() {
        fault.write(&text, out)?;
    }
    Err(error)
}

/// Says what was `read`, as in "600 rolls", and gives the values as whole numbers.
pub fn introduce(
    text: &str,
    values: &Values,
    read: &str,
    out: &mut dyn Write,
) -> Result<Vec<Value>> {
    let (first, skipped) = (values.printed[0], count(values.skipped as u64, "line"));
    let taken = printable(first.number, 24);
    writeln!(out, "Read {read}, and skipped {skipped}.")?;
    writeln!(
        out,
        "The first value is {taken}, from\n{}\n",
        quote_line(text, first.line)
    )?;
    values
        .printed
        .iter()
        .map(|&value| whole_number(value))
        .collect()
}

/// A value that is not a whole number breaks the rules of every lab.
pub fn whole_number(Value { line, number }: Value<&str>) -> Result<Value> {
    match whole(number) {
        Ok(number) => Ok(Value { line, number }),
        Err(reason) => {
            let problem = format!("{} {reason}", printable(number, 24));
            Err(Fault::on_line(
                line,
                problem,
                "Is the value kept in an integer?",
            ))
        }
    }
}

fn quote_line(text: &str, line: usize) -> String {
    quote(line, text.lines().nth(line - 1).unwrap_or(""))
}

/// Says whether the counts of so many of `noun` fit the `chance` of each range.
/// `topic` is what that shows, as in "fairness". Only a clear misfit gives `false`.
pub fn could_be_chance(
    counts: &Histogram,
    chance: &Distribution,
    (noun, topic): (&str, &str),
    out: &mut dyn Write,
) -> io::Result<bool> {
    match Fit::of(counts, chance) {
        Fit::Certain => {}
        Fit::Tested {
            chi_square,
            p_value,
        } if p_value >= SIGNIFICANT => {
            let figures = format!("chi-square {chi_square:.2}, p = {p_value:.3}");
            writeln!(out, "The {noun}s pass the test of {topic} ({figures}).")?;
        }
        Fit::Tested { .. } if !Fit::is_clear_misfit(counts, chance) => {
            writeln!(
                out,
                "The {noun}s are unusual, but that could be chance. Print more."
            )?;
        }
        Fit::TooFew { needed } if !is_stuck(counts, chance) => {
            let better = commas(needed.max(30) * 20);
            writeln!(out, "There are too few {noun}s to judge {topic}.")?;
            writeln!(
                out,
                "Print at least {}, and better {better}.",
                commas(needed)
            )?;
        }
        _ => {
            writeln!(out, "The {noun}s fail the test of {topic} (p < 0.001).")?;
            writeln!(out, "A correct program does so on about 1 run in 1,000.")?;
            return Ok(false);
        }
    }
    Ok(true)
}

/// Whether all fell in one range, where chance would once in a million runs. That
/// shows in fewer values than the chi-square test takes.
fn is_stuck(counts: &Histogram, chance: &Distribution) -> bool {
    let (bins, total) = (counts.bins(), counts.total());
    let by_chance: f64 = bins
        .iter()
        .map(|bin| chance(&bin.range).powf(total as f64))
        .sum();
    by_chance < 1e-6 && bins.iter().any(|bin| bin.count == total)
}

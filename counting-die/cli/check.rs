//! `--check`: judges the dialog that a student's Die Tester printed.

use std::io::Write;

use anyhow::Result;
use labkit::check::{Fault, rolls};
use labkit::experiment::faces::Faces;
use labkit::input::values::Value;
use labkit::output::numbers::count;
use labkit::output::text::quote;

use crate::dialog_figures::Figures;

pub fn report(text: &str, out: &mut dyn Write) -> Result<()> {
    let figures = Figures::read(text)?;
    let read = count(figures.counting.len() as u64, "roll");
    writeln!(
        out,
        "Read {read}, and skipped {}.",
        count(figures.skipped, "line")
    )?;
    if let Some((first, line)) = figures.first_roll {
        writeln!(
            out,
            "The first value is {}, from\n{}",
            first.number,
            quote(first.line, line)
        )?;
    }
    writeln!(out)?;

    let faces = Faces::new(6);
    rolls::tally(figures.regular.iter().copied(), faces)?;
    let tally = rolls::tally(figures.counting.iter().copied(), faces)?;
    let right: Vec<u64> = tally.bins()[1..=6].iter().map(|bin| bin.count).collect();
    writeln!(out, "By the counting die's rolls, the right counts are:")?;
    for (face, times) in (1..).zip(&right) {
        writeln!(out, "{face} was rolled {times} times.")?;
    }
    writeln!(out)?;

    check_totals(&figures.totals)?;
    check_counts(&figures.counts, &right)?;
    writeln!(
        out,
        "The running total and the six counts follow from the rolls."
    )?;
    rolls::judge_fairness(&figures.counting, &tally, faces, out)
}

fn check_totals(totals: &[Value]) -> Result<()> {
    match (1..)
        .zip(totals)
        .find(|(rolls, total)| total.number != *rolls)
    {
        None => Ok(()),
        Some((rolls, Value { line, number })) => Err(Fault::on_line(
            *line,
            format!(
                "after {} the total is {number}",
                count(rolls as u64, "roll")
            ),
            "Does it start at 0, and grow by 1 with each roll?",
        )),
    }
}

fn check_counts(counts: &[(i64, Value)], right: &[u64]) -> Result<()> {
    for &(face, Value { line, number }) in counts {
        let times = if (1..=6).contains(&face) {
            right[face as usize - 1]
        } else {
            0
        };
        if number != times as i64 {
            let problem = format!("{face} came up {}, not {number}", count(times, "time"));
            let question = "Is each roll counted once, under the face that it showed?";
            return Err(Fault::on_line(line, problem, question));
        }
    }
    match (1..=6).find(|&face| counts.iter().all(|&(counted, _)| counted != face)) {
        None => Ok(()),
        Some(face) => Err(Fault::overall(
            format!("there is no count for {face}"),
            "Does the last loop run from 1 to 6, and is there room to count every face?",
        )),
    }
}

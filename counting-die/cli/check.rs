//! `--check`: judges the dialog that a student's Die Tester printed.

use anyhow::Result;
use labkit::check::{Fault, Report, rolls};
use labkit::experiment::faces::Faces;
use labkit::input::values::{Reading, Value};
use labkit::output::numbers::count;

use crate::dialog_figures::Figures;

pub const SAMPLE: [&str; 2] = [
    "Counting die: pips showing: 2; # times rolled: 1",
    "2 was rolled 1 times.",
];

pub fn judge(report: &mut Report) -> Result<()> {
    let figures = Figures::read(report.text)?;
    let read = count(figures.counting.len() as u64, "roll");
    let rolls = report.accept(Reading::certain(figures.counting), &read)?;

    let faces = Faces::new(6);
    rolls::tally(&figures.regular, faces)?;
    let tally = rolls::tally(&rolls, faces)?;
    let right: Vec<u64> = tally.bins()[1..=6].iter().map(|bin| bin.count).collect();
    report.say("By the counting die's rolls, the right counts are:");
    for (face, times) in (1..).zip(&right) {
        report.say(&format!("{face} was rolled {times} times."));
    }
    report.say("");

    check_totals(&figures.totals)?;
    check_counts(&figures.counts, &right)?;
    report.say("The running total and the six counts follow from the rolls.");
    rolls::judge_series(&rolls, faces, report)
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

//! `--check`: judges the dialog that a student's Die Tester printed.

use anyhow::{Result, ensure};
use labkit::check::{Fault, Report, Value, rolls};
use labkit::experiment::faces::Faces;
use labkit::output::numbers::count;

use crate::our_words::Figures;

pub const SAMPLE: [&str; 2] = [
    "Counting die: pips showing: 2; # times rolled: 1",
    "2 was rolled 1 times.",
];

pub fn judge(report: &mut Report) -> Result<()> {
    let figures = Figures::read(report.text)?;
    let read = count(figures.counting.values.len() as u64, "roll");
    let rolls = report.accept(&figures.counting, &read)?;

    if rolls.is_empty() {
        report.not_read("the dice, which were never rolled");
    }

    let faces = Faces::new(6);
    rolls::tally(figures.regular.iter().map(|&roll| (roll, 1)), faces)?;
    let tally = rolls::tally(rolls.iter().map(|&roll| (roll, 1)), faces)?;
    check_pips(&figures.regular, rolls, report)?;
    let right: Vec<u64> = tally.bins()[1..=6].iter().map(|bin| bin.count).collect();
    report.say("By the counting die's rolls, the right counts are:");
    for (face, times) in (1..).zip(&right) {
        report.say(&format!("{face} was rolled {times} times."));
    }
    report.say("");

    check_totals(&figures.totals)?;
    ensure!(
        !figures.counts.is_empty(),
        "cannot find the counts that end the Die Tester's dialog, in the handout's wording."
    );
    check_counts(&figures.counts, &right, report)?;
    report.say("The running total and the six counts follow from the rolls.");
    rolls::judge_series(rolls, faces, report)
}

/// The dice share a seed, so they show the same pips.
fn check_pips(regular: &[Value], counting: &[Value], report: &mut Report) -> Result<()> {
    // A crash may come between the two dice.
    let is_cut_short = report.needs_the_end().is_err() && regular.len() == counting.len() + 1;
    if regular.len() != counting.len() && !is_cut_short {
        report.not_read("that both dice show the same pips, which needs both after every roll");
    } else if let Some((regular, counting)) = regular
        .iter()
        .zip(counting)
        .find(|(a, b)| a.number != b.number)
    {
        let (pips, regular) = (counting.number, regular.number);
        return Err(Fault::on_line(
            counting.line,
            format!("the counting die shows {pips}, but the regular die {regular}"),
            "Do both dice get the same seed, and does roll() roll only once?",
        ));
    }
    Ok(())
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

fn check_counts(counts: &[(i64, Value)], right: &[u64], report: &Report) -> Result<()> {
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
        Some(face) => report.needs_the_end().and(Err(Fault::overall(
            format!("there is no count for {face}"),
            "Does the last loop run from 1 to 6, and is there room to count every face?",
        ))),
    }
}

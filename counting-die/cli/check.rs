//! `--check`: judges the dialog that a student's Die Tester printed.

use anyhow::{Result, bail};
use labkit::check::phrases::{self, Phrase};
use labkit::check::printed::{whole, without_thousands_marks};
use labkit::check::{Excuse, Fault, Report, Size, Value, rolls, whole_number};
use labkit::experiment::faces::Faces;
use labkit::output::numbers::count;

use crate::idle_lines;
use crate::our_words::{Figures, Part, REGULAR_LINE};

/// Judges the dialog of a program that may have been `asked` for so many rolls.
pub fn judge(asked: Option<u64>, report: &mut Report) -> Result<()> {
    let ungrouped = without_thousands_marks(report.text);
    let mut figures = Figures::read(&ungrouped)?;
    if let Some(part) = figures.what_is_missing() {
        return ask_for(part, report);
    }
    let idle_line = idle_lines::take_out(&mut figures);
    if let Some(excuse) = excuse_as_not_one_whole_run(&figures) {
        report.excuse(excuse);
    }

    judge_figures(&figures, &ungrouped, report)?;
    let rolls = figures.counting.values.len() as u64;
    Size::certain(rolls, "roll").compare(asked, report)?;

    let Some(line) = idle_line else {
        return Ok(());
    };
    report.excuse(Excuse {
        line,
        why: "this line may only show a die before its first roll, or again after its last",
        advice: "Print each die only once for each roll.",
    });
    Err(Fault::overall("a roll was not counted", ""))
}

/// Fails, since this `part` of the dialog was not found.
fn ask_for(part: Part, report: &mut Report) -> Result<()> {
    report.ask_for(part.sample);
    bail!("cannot find {}, in the handout's wording.", part.name)
}

/// The running total shows a dialog that has lost its beginning, or that begins again.
fn excuse_as_not_one_whole_run(figures: &Figures) -> Option<Excuse> {
    let first_total = figures.totals.first()?;
    if first_total.number > 1 && !figures.has_beginning {
        return Some(Excuse::missing_beginning(first_total.line));
    }
    let first_count = figures.counts.values().map(|it| it[0].line).min()?;
    let rolls_before = figures.totals.partition_point(|it| it.line < first_count);
    let next_total = figures.totals.get(rolls_before)?;
    let begins_again = rolls_before > 1 && next_total.number <= 1;
    begins_again.then(|| Excuse::several_runs(next_total.line))
}

fn judge_figures(figures: &Figures, text: &str, report: &mut Report) -> Result<()> {
    let read = count(figures.counting.values.len() as u64, "roll");
    let rolls = report.accept(&figures.counting, &read)?;

    let faces = Faces::new(6);
    rolls::tally(figures.regular.iter().map(|&roll| (roll, 1)), faces)?;
    let tally = rolls::tally(rolls.iter().map(|&roll| (roll, 1)), faces)?;
    check_pips(&figures.regular, rolls, report)?;
    // The first bin is for numbers below 1, and is left out.
    let right: Vec<u64> = tally.bins()[1..=6].iter().map(|bin| bin.count).collect();
    report.say("By the counting die's rolls, the right counts are:");
    for (face, times) in (1..).zip(&right) {
        report.say(&format!("{face} was rolled {times} times."));
    }
    report.say("");

    check_totals(&figures.totals)?;
    if figures.counts.is_empty() {
        return ask_for(Part::COUNTS, report);
    }
    let is_the_last = |total: &Phrase| whole(total.first) == Ok(rolls.len() as i64);
    let last_roll = phrases::find(text, &["timesrolled#"]).find(is_the_last);
    check_counts(figures, last_roll.map_or(0, |it| it.start), &right, report)?;
    report.say("The running total and the six counts follow from the rolls.");
    report.say("Every roll is a face.");
    rolls::judge_series(rolls, faces, report)
}

/// The dice share a seed, so they show the same pips.
fn check_pips(regular: &[Value], counting: &[Value], report: &mut Report) -> Result<()> {
    // A crash may come between the two dice.
    let is_cut_short = report.has_crashed() && regular.len() == counting.len() + 1;
    if regular.len() != counting.len() && !is_cut_short {
        report.not_read("that both dice show the same pips, which needs both after every roll");
        report.lacks(REGULAR_LINE);
        return Ok(());
    }
    for (regular, counting) in regular.iter().zip(counting) {
        if regular.number != counting.number {
            let problem = format!(
                "the counting die shows {}, but the regular die {}",
                counting.number, regular.number
            );
            let question = "Do both dice get the same seed, and does roll() roll only once?";
            return Err(Fault::on_line(counting.line, problem, question));
        }
    }
    Ok(())
}

/// The running total counts the rolls.
fn check_totals(totals: &[Value]) -> Result<()> {
    for (rolls, total) in (1..).zip(totals) {
        if total.number != rolls {
            let rolls = count(rolls as u64, "roll");
            let problem = format!("after {rolls} the total is {}", total.number);
            let question = "Does it start at 0, and grow by 1 with each roll?";
            return Err(Fault::on_line(total.line, problem, question));
        }
    }
    Ok(())
}

/// Every face has the `right` count, after the byte at which the `last_roll` stands. Any before
/// that are the counts so far. Face 1 is at index 0.
fn check_counts(
    figures: &Figures,
    last_roll: usize,
    right: &[u64],
    report: &mut Report,
) -> Result<()> {
    for (&face, counts) in &figures.counts {
        let is_a_face = (1..=6).contains(&face);
        let right = if is_a_face {
            right[face as usize - 1]
        } else {
            0
        };
        let is_right = |count: &Phrase| count.claim(right as i64).is_right;
        let finals = &counts[counts.partition_point(|it| it.start < last_roll)..];

        // Where another line gives the right count, one with further words may be a remark.
        let last = &counts[counts.len() - 1];
        let is_plainly_wrong = last.further() == 0 && !is_right(last);
        let are_all_wrong = is_a_face && !counts.iter().any(is_right);
        let blamed = Phrase::plainest(if finals.is_empty() { counts } else { finals });
        if (is_plainly_wrong || are_all_wrong) && !blamed.second.is_empty() {
            let times = whole_number(blamed.line, blamed.second)?.number;
            let problem = format!("{face} came up {}, not {times}", count(right, "time"));
            let question = "Is each roll counted once, under the face that it showed?";
            return Err(Fault::on_line(blamed.line, problem, question));
        }
        if is_a_face && finals.is_empty() {
            report.not_read(&format!(
                "the count for {face} (print it after the last roll)"
            ));
        }
        report.weigh(finals.iter().map(|it| it.claim(right as i64)));
    }
    for face in 1..=6 {
        if !figures.counts.contains_key(&face) {
            report.stop_if_crashed()?;
            let problem = format!("there is no count for {face}");
            let question =
                "Does the last loop run from 1 to 6, and is there room to count every face?";
            return Err(Fault::overall(problem, question));
        }
    }
    Ok(())
}

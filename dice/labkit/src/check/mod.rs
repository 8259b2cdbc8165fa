//! `--check`: judges what a student's program printed.
//!
//! Each lab has a judge, which writes its findings in a [`Report`]. The judge first looks
//! for our own words, such as `Roll 1: 4`, and reads them exactly. Only where it finds
//! nothing certain does it turn to the [`guess`].

mod chance_test;
mod checked;
mod crash;
mod excuse;
pub mod fairness;
mod fault;
mod file;
pub mod guess;
pub mod phrases;
pub mod printed;
mod reading;
mod remarks;
pub mod repeats;
mod report;
mod rerun;
pub mod rolls;
mod size;
mod variety;
mod verdict;

use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::input::BadInput;
use crate::output::Format;
use crate::output::text::printable;
use crate::program::Reported;
pub use chance_test::ChanceTest;
pub use checked::{Checked, Flag, Outcome, Quote, Statement};
#[cfg(feature = "testing")]
pub(crate) use checked::{INCOMPLETE, PASSED};
pub use excuse::Excuse;
pub use fault::{Fault, whole_number};
use printed::without_thousands_commas;
pub use reading::{Doubt, Numbering, Reading, Rolled, Tally, Value};
pub use remarks::Kind;
use remarks::Remarks;
pub use report::{Claim, Report};
pub use size::Size;
use verdict::Verdict;

/// A lab's judge. It fails with a [`Fault`], or with the reason why it found no values.
type Judge<'a> = &'a dyn Fn(&mut Report) -> Result<()>;

/// Has `judge` report on the text of `file`, and prints the result. The `kinds` are the lines
/// in which it reads a roll, a hop or a putt.
pub fn run(
    file: &Path,
    kinds: &[Kind],
    format: Format,
    out: &mut dyn Write,
    judge: Judge,
) -> Result<()> {
    ensure!(
        format != Format::Csv,
        BadInput("--check has no CSV; use --format json, or leave --format out".to_owned())
    );
    let checked = check(file, kinds, judge);
    let code = checked.result.exit_code();
    if format == Format::Json {
        writeln!(out, "{}", checked.to_json())?;
    } else if code == 2 {
        return Err(BadInput(checked.to_text()).into());
    } else {
        out.write_all(checked.to_text().as_bytes())?;
    }
    ensure!(code == 0, Reported(code));
    Ok(())
}

fn check(file: &Path, kinds: &[Kind], judge: Judge) -> Checked {
    match file::read_text(file) {
        Ok(printed) => allow_for_remarks(&printed, kinds, judge),
        Err(cause) => Checked {
            problem: Some(Statement::new(cause, None)),
            bad_file: Some(printable(&file.to_string_lossy(), 200)),
            ..Checked::default()
        },
    }
}

/// Judges the text as it was `printed`, and if need be without its remarks.
fn allow_for_remarks(printed: &str, kinds: &[Kind], judge: Judge) -> Checked {
    let (verdict, report) = weigh_as_one_run(printed, printed, judge);
    let mut checked = verdict.conclude(&report);
    if checked.result == Outcome::Passed {
        return checked;
    }

    let ungrouped = without_thousands_commas(printed);
    let remarks = Remarks::find(&ungrouped, kinds);
    let text = remarks::without(&ungrouped, &remarks.sure);
    if !remarks.sure.is_empty() {
        let (verdict, mut report) = weigh_as_one_run(&text, printed, judge);
        report.remarks.extend(remarks.sure.iter().map(|it| it.line));
        checked = verdict.conclude(&report);
    }
    let Some(problem) = &checked.problem else {
        return checked;
    };

    for possible in remarks.possible(problem.lines.first().map(|it| it.line)) {
        let first = possible.iter().map(|it| it.line).min();
        let text = remarks::without(&text, possible);
        let (verdict, mut report) = weigh_as_one_run(&text, printed, judge);
        // If the count of the rolls needs those lines, what is left can only be guessed at.
        if matches!(verdict, Verdict::NoFault) && report.doubt.is_none() {
            report.unclear = first;
            return verdict.conclude(&report);
        }
    }
    checked
}

/// If the text is several copies of one run, only a fault of that run can accuse the program.
fn weigh_as_one_run<'a>(text: &'a str, printed: &'a str, judge: Judge) -> (Verdict, Report<'a>) {
    let (verdict, report) = weigh(text, printed, judge);
    let Verdict::Fault(fault) = verdict else {
        return (verdict, report);
    };
    // The judge has already found that the copies are parts of one run.
    if fault.is_of_repeats {
        return (Verdict::Fault(fault), report);
    }
    let Some(run) = rerun::first_copy(text) else {
        return (Verdict::Fault(fault), report);
    };
    match weigh(run, printed, judge) {
        (Verdict::NoFault, _) => {
            let start_of_the_second = run.matches('\n').count() + 1;
            let excuse = Excuse::several_runs(start_of_the_second);
            (Verdict::Excused(fault, excuse), report)
        }
        (Verdict::Fault(of_one_run), its_report) => {
            let copies = text.len() / run.len();
            (Verdict::Fault(of_one_run.in_one_of(copies)), its_report)
        }
        // The piece is no whole run. It may be one of a frog's walks, which are all the same.
        _ => (Verdict::Fault(fault), report),
    }
}

fn weigh<'a>(text: &'a str, printed: &'a str, judge: Judge) -> (Verdict, Report<'a>) {
    let (before_the_crash, crash) = crash::split(text);
    let mut report = Report::new(before_the_crash, printed, crash.is_some());
    let judged = judge(&mut report);
    (Verdict::of(judged, &report, crash), report)
}

//! `--check`: judges what a student's program printed.
//!
//! Each lab has a judge, which writes its findings in a [`Report`]. The judge first looks
//! for our own words, such as `Roll 1: 4`, and reads them exactly. Only where it finds
//! nothing certain does it turn to the [`guess`].

mod chance_test;
mod crash;
mod excuse;
pub mod fairness;
mod fault;
mod file;
pub mod guess;
pub mod printed;
mod reading;
mod report;
pub mod rolls;
mod verdict;

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::input::BadInput;
pub use chance_test::ChanceTest;
pub use excuse::Excuse;
pub use fault::{Fault, whole_number};
pub use reading::{Doubt, Reading, Rolled, Value};
pub use report::Report;
#[cfg(feature = "testing")]
pub(crate) use report::{INCOMPLETE, PASSED};
use verdict::Verdict;

/// Has `judge` report on the text of `file`, and prints the result. Where the text
/// cannot be read for certain, the error shows a `sample` of what to print instead.
pub fn run(
    file: &Path,
    sample: [&str; 2],
    out: &mut dyn Write,
    judge: &dyn Fn(&mut Report) -> Result<()>,
) -> Result<()> {
    let text = file::read_text(file)?;
    let (before_the_crash, crash) = crash::split(&text);
    let mut report = Report::new(before_the_crash, crash.is_some());
    let judged = judge(&mut report);

    match Verdict::of(judged, &report, crash) {
        Verdict::NoFault => {
            out.write_all(report.end_without_fault().as_bytes())?;
            Ok(())
        }
        Verdict::Fault(fault) => {
            out.write_all(report.end_with(&fault).as_bytes())?;
            Err(fault.into())
        }
        Verdict::Crashed(crash) => Err(BadInput(crash).into()),
        Verdict::Excused(fault, excuse) => {
            Err(BadInput(report.explain_excuse(&fault, excuse)).into())
        }
        Verdict::Doubtful(fault, doubt) => {
            let cause = report.explain_doubt(&fault, &doubt);
            Err(ask_for(sample, &cause))
        }
        Verdict::Unreadable(cause) => Err(ask_for(sample, &cause)),
    }
}

/// The error that gives the `cause`, and then asks for lines like the `sample`.
fn ask_for(sample: [&str; 2], cause: &str) -> anyhow::Error {
    let sample = sample.join("\n  ");
    let advice = format!("Have the program print lines like these:\n  {sample}");
    BadInput(format!("{cause}\n{advice}")).into()
}

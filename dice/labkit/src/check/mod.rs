//! `--check`: judges what a student's program printed.

pub mod fairness;
mod fault;
pub mod rolls;

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::input::BadInput;
use crate::input::file::read_text;
use crate::input::printed::whole;
use crate::input::values::{Doubt, Reading, Value};
use crate::output::text::{printable, quote, wrap};
pub use fault::Fault;

/// What a judge has found so far. It waits here, since a doubtful reading may not accuse.
pub struct Report<'a> {
    /// What the student's program printed.
    pub text: &'a str,
    findings: String,
    doubt: Option<Doubt>,
}

impl<'a> Report<'a> {
    /// An empty report on `text`.
    pub fn on(text: &'a str) -> Self {
        Self {
            text,
            findings: String::new(),
            doubt: None,
        }
    }

    /// Adds a line or more.
    pub fn say(&mut self, finding: impl AsRef<str>) {
        self.findings += &(wrap(finding.as_ref()) + "\n");
    }

    /// Notes that the values may have been misread. The first reason is kept.
    pub fn doubt(&mut self, doubt: Doubt) {
        self.doubt.get_or_insert(doubt);
    }

    /// Says what was `read`, as in "600 rolls", and gives the values to judge.
    pub fn accept(&mut self, reading: Reading, read: &str) -> Result<Vec<Value>> {
        self.doubt = self.doubt.take().or(reading.doubt);
        if let Some(Value { line, number }) = reading.not_whole {
            whole_number(line, number)?;
        }
        self.introduce(&reading.values, read);
        Ok(reading.values)
    }

    /// Says what was `read`, and where the `values` are.
    pub fn introduce(&mut self, values: &[Value], read: &str) {
        let (Some(first), Some(last)) = (values.first(), values.last()) else {
            return self.say(format!("Read {read}.\n"));
        };
        self.say(format!(
            "Read {read}, up to line {}. The first value is {}, from",
            last.line, first.number
        ));
        self.say(self.quote(first.line) + "\n");
    }

    fn quote(&self, line: usize) -> String {
        quote(line, self.text.lines().nth(line - 1).unwrap_or(""))
    }

    fn accusation(&self, fault: &Fault) -> String {
        let line = fault
            .line
            .map(|line| self.quote(line) + "\n")
            .unwrap_or_default();
        format!("{}\n{line}{}", fault.statement(), fault.question)
    }

    fn uncertainty(&self, fault: &Fault, Doubt { line, why }: &Doubt) -> String {
        let place = fault
            .line
            .map(|line| format!("\n{}", self.quote(line)))
            .unwrap_or_default();
        format!(
            "cannot tell whether the program is right. If the numbers that were read are its \
             values, then {}.{place}\nBut they may not be, since {why}:\n{}",
            fault.problem,
            self.quote(*line)
        )
    }
}

/// Has `judge` report on the text of `file`, and prints the result. Where the text
/// cannot be read for certain, the error shows a `sample` of what to print instead.
pub fn run(
    file: &Path,
    sample: [&str; 2],
    out: &mut dyn Write,
    judge: &dyn Fn(&mut Report) -> Result<()>,
) -> Result<()> {
    let text = read_text(file)?;
    let mut report = Report::on(&text);
    let Err(error) = judge(&mut report) else {
        if let Some(Doubt { line, why }) = report.doubt.take() {
            report.say(format!(
                "The values are a guess, since {why}:\n{}",
                report.quote(line)
            ));
        }
        return Ok(writeln!(out, "{}Result: no fault found.", report.findings)?);
    };
    let cause = match (error.downcast_ref::<Fault>(), &report.doubt) {
        (Some(fault), None) => {
            writeln!(
                out,
                "{}{}",
                report.findings,
                wrap(&report.accusation(fault))
            )?;
            return Err(error);
        }
        (Some(fault), Some(doubt)) => report.uncertainty(fault, doubt),
        (None, _) => error.to_string(),
    };
    let [one, two] = sample;
    Err(BadInput(format!(
        "{cause}\nHave the program print lines like these:\n  {one}\n  {two}"
    ))
    .into())
}

/// A value that is not a whole number breaks the rules of every lab.
pub fn whole_number(line: usize, printed: &str) -> Result<Value> {
    whole(printed)
        .map(|number| Value { line, number })
        .map_err(|reason| {
            let problem = format!("{} {reason}", printable(printed, 24));
            Fault::on_line(line, problem, "Is the value kept in an integer?")
        })
}

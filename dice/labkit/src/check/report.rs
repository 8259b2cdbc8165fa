//! What a judge has found, and the verdict that follows from it.

use anyhow::{Result, ensure};

use super::fault::{Fault, whole_number};
use super::{Doubt, Reading, Value};
use crate::output::text::{quote, wrap};

/// The findings wait here until the end, since a doubtful reading may not accuse.
#[derive(Default)]
pub struct Report<'a> {
    /// What the student's program printed.
    pub text: &'a str,
    pub(super) has_crashed: bool,
    pub(super) findings: String,
    pub(super) unchecked: Vec<String>,
    pub(super) doubt: Option<Doubt>,
}

impl Report<'_> {
    /// Adds a line or more.
    pub fn say(&mut self, finding: &str) {
        self.findings += &(wrap(finding) + "\n");
    }

    /// Notes something that a pass does not cover, for the `Not checked:` sentence.
    pub fn not_checked(&mut self, what: &str) {
        if !self.unchecked.iter().any(|noted| noted == what) {
            self.unchecked.push(what.to_owned());
        }
    }

    /// Comes before a rule that something must be printed, which a crash excuses.
    pub fn needs_the_end(&self) -> Result<()> {
        ensure!(!self.has_crashed, "the program crashed.");
        Ok(())
    }

    /// Notes `why` this `line` shows that the values may be misread. The first reason is kept.
    pub fn doubt(&mut self, line: usize, why: &str) {
        self.doubt.get_or_insert((line, why.to_owned()));
    }

    /// Says what was `read`, as in "600 rolls", and gives the values to judge.
    pub fn accept<'a>(&mut self, reading: &'a Reading, read: &str) -> Result<&'a [Value]> {
        self.doubt = self.doubt.take().or(reading.doubt.clone());
        if let Some(Value { line, number }) = &reading.not_whole {
            whole_number(*line, number)?;
        }
        let first = reading.values.first().map_or(String::new(), |it| {
            let line = self.quote(Some(it.line));
            format!(" The first value is {}, from{line}", it.number)
        });
        self.say(&format!("Read {read}.{first}\n"));
        Ok(&reading.values)
    }

    /// Ends with the `fault` that was found, or with none.
    pub(super) fn conclude(&mut self, fault: Option<&Fault>) {
        if let Some(fault) = fault {
            let place = self.quote(fault.line);
            return self.say(format!("{fault}{place}\n{}", fault.question).trim_end());
        }
        let mut line = None;
        if let Some((doubted, why)) = self.doubt.take() {
            self.not_checked(&format!(
                "that these are the values, which is a guess, since {why}"
            ));
            line = Some(doubted);
        }
        if !self.unchecked.is_empty() {
            let (all, end) = (self.unchecked.join("; "), line.map_or('.', |_| ':'));
            self.say(&format!("Not checked: {all}{end}{}", self.quote(line)));
        }
        self.say("Result: no fault found.");
    }

    /// What to say of a `fault` in values that are in `doubt`.
    pub(super) fn hesitate(&self, fault: &Fault, (line, why): &Doubt) -> String {
        let (problem, place) = (&fault.problem, self.quote(fault.line));
        format!(
            "cannot tell whether the program is right. If the numbers that were read are its \
             values, then {problem}.{place}\nBut they may not be, since {why}:{}",
            self.quote(Some(*line))
        )
    }

    /// That line of the text, if any, on a new line.
    fn quote(&self, line: Option<usize>) -> String {
        let text = |line: usize| self.text.lines().nth(line - 1).unwrap_or("");
        line.map_or(String::new(), |line| {
            format!("\n{}", quote(line, text(line)))
        })
    }
}

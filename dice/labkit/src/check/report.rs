//! What a judge has found, and the verdict that follows from it.

use anyhow::{Result, ensure};

use super::fault::{Fault, whole_number};
use super::{Doubt, Reading, Value};
use crate::output::text::{quote, wrap};

/// The last line of a full pass. `check-class.sh` passes a student on this line alone.
pub(crate) const PASSED: &str = "Result: no fault found.";

/// The last line when some of what the student must print was missing or guessed at.
pub(crate) const INCOMPLETE: &str = "Result: incomplete, with no fault found in what was read.";

/// The findings wait here until the end, since a doubtful reading may not accuse.
#[derive(Default)]
pub struct Report<'a> {
    /// What the student's program printed.
    pub text: &'a str,
    pub(super) has_crashed: bool,
    pub(super) findings: String,
    pub(super) unchecked: Vec<String>,
    pub(super) is_incomplete: bool,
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

    /// Notes something that the student must print, and that could not be read. It joins
    /// the `Not checked:` sentence, and the result is then no full pass.
    pub fn not_read(&mut self, what: &str) {
        self.not_checked(what);
        self.is_incomplete = true;
    }

    /// Whether anything so far was [not read](Self::not_read).
    pub fn is_incomplete(&self) -> bool {
        self.is_incomplete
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
            self.not_read(&format!(
                "that these are the values, which is a guess, since {why}"
            ));
            line = Some(doubted);
        }
        if !self.unchecked.is_empty() {
            let (all, end) = (self.unchecked.join("; "), line.map_or('.', |_| ':'));
            self.say(&format!("Not checked: {all}{end}{}", self.quote(line)));
        }
        self.say(if self.is_incomplete {
            INCOMPLETE
        } else {
            PASSED
        });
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

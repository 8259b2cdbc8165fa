//! What a judge has found, and the words that end its report.

use anyhow::{Result, ensure};

use super::fault::{Fault, whole_number};
use super::{Doubt, Excuse, Reading, Value};
use crate::output::text::{quote, wrap};

/// The last line of a full pass. `check-class` passes a student on this line alone.
pub(crate) const PASSED: &str = "Result: no fault found.";

/// The last line when some of what the student must print was missing or guessed at.
pub(crate) const INCOMPLETE: &str = "Result: incomplete, with no fault found in what was read.";

/// The findings wait here until the end, since a doubtful reading may not accuse.
#[derive(Default)]
pub struct Report<'a> {
    /// What the student's program printed, up to any crash.
    pub text: &'a str,
    has_crashed: bool,
    findings: String,
    /// What keeps the result from being a full pass.
    unread: Vec<String>,
    /// What a full pass would not cover.
    unchecked: Vec<String>,
    /// What to change in the output, if its values cannot be read for certain.
    advice: String,
    pub(super) doubt: Option<Doubt>,
    pub(super) excuse: Option<Excuse>,
}

impl<'a> Report<'a> {
    pub(super) fn new(text: &'a str, has_crashed: bool) -> Self {
        Self {
            text,
            has_crashed,
            ..Self::default()
        }
    }

    /// Adds a finding, which may take several lines.
    pub fn say(&mut self, finding: &str) {
        self.findings += &wrap(finding);
        self.findings += "\n";
    }

    /// Notes something that a pass does not cover, for the `Not checked:` sentence.
    pub fn not_checked(&mut self, what: &str) {
        add_once(&mut self.unchecked, what);
    }

    /// Notes something that the output must show, and does not. It opens the `Not checked:`
    /// sentence, and the result is then no full pass.
    pub fn not_read(&mut self, what: &str) {
        add_once(&mut self.unread, what);
    }

    /// Whether anything so far was [not read](Self::not_read).
    pub fn is_incomplete(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Says what to change in the output, should its values prove doubtful or unreadable.
    /// This replaces any earlier advice.
    pub fn advise(&mut self, advice: &str) {
        self.advice = advice.to_owned();
    }

    /// Advises the student to print lines like this `sample`.
    pub fn ask_for(&mut self, sample: &[&str]) {
        let sample = sample.join("\n  ");
        self.advise(&format!(
            "Have the program print lines like these:\n  {sample}"
        ));
    }

    /// Whether the program crashed after it had printed the text.
    pub fn has_crashed(&self) -> bool {
        self.has_crashed
    }

    /// Fails if the program crashed. Call it before you fault a program for a line that
    /// is missing, since the crash may have come before that line.
    pub fn stop_if_crashed(&self) -> Result<()> {
        ensure!(!self.has_crashed, "the program crashed.");
        Ok(())
    }

    /// Notes that the values may be misread. Only the first doubt is kept.
    pub fn doubt(&mut self, doubt: Doubt) {
        self.doubt.get_or_insert(doubt);
    }

    /// Notes how a right program could have printed any fault that is found. Only the
    /// first excuse is kept.
    pub fn excuse(&mut self, excuse: Excuse) {
        self.excuse.get_or_insert(excuse);
    }

    /// Says what was `read`, as in "600 rolls", and gives the values to judge.
    pub fn accept<'r>(&mut self, reading: &'r Reading, read: &str) -> Result<&'r [Value]> {
        if let Some(doubt) = &reading.doubt {
            self.doubt(doubt.clone());
        }
        if let Some(excuse) = reading.excuse {
            self.excuse(excuse);
        }
        if let Some(Value { line, number }) = &reading.not_whole {
            whole_number(*line, number)?;
        }
        let mut finding = format!("Read {read}.");
        if let Some(first) = reading.values.first() {
            finding += &format!(" The first value is {}, from", first.number);
            finding += &self.quote(first.line);
        }
        self.say(&format!("{finding}\n"));
        Ok(&reading.values)
    }

    /// The whole report, which ends with the `fault` that was found.
    pub(super) fn end_with(mut self, fault: &Fault) -> String {
        let place = self.place_of(fault);
        let ending = format!("{fault}{place}\n{}", fault.question);
        self.say(ending.trim_end());
        self.findings
    }

    /// The whole report, which ends with what was not checked, and with its result.
    pub(super) fn end_without_fault(mut self) -> String {
        let mut all = [&self.unread[..], &self.unchecked[..]].concat();
        let mut ending = ".".to_owned();
        if let Some(Doubt { line, why }) = &self.doubt {
            // It comes last, so that the quoted line can follow it.
            all.push(format!(
                "that these are the values, which is a guess, since {why}"
            ));
            ending = format!(":{}", self.quote(*line));
        }
        if !all.is_empty() {
            let unchecked = all.join("; ");
            self.say(&format!("Not checked: {unchecked}{ending}"));
        }
        if self.is_incomplete() || self.doubt.is_some() {
            self.say(INCOMPLETE);
        } else {
            self.say(PASSED);
        }
        self.findings
    }

    /// What to say of a `fault` in values that are in `doubt`.
    pub(super) fn explain_doubt(&self, fault: &Fault, doubt: &Doubt) -> String {
        self.with_advice(&format!(
            "cannot tell whether the program is right. If the numbers that were read are its \
             values, then {}.{}\nBut they may not be, since {}:{}",
            fault.problem,
            self.place_of(fault),
            doubt.why,
            self.quote(doubt.line)
        ))
    }

    /// The `cause` of exit code 2, and then what to change in the output.
    pub(super) fn with_advice(&self, cause: &str) -> String {
        format!("{cause}\n{}", self.advice)
    }

    /// What to say of a `fault` that has an `excuse`.
    pub(super) fn explain_excuse(&self, fault: &Fault, excuse: Excuse) -> String {
        format!(
            "cannot tell whether the program is right. As the output stands, {}.{}\n\
             But the program may be right, since {}:{}\n{}",
            fault.problem,
            self.place_of(fault),
            excuse.why,
            self.quote(excuse.line),
            excuse.advice
        )
    }

    /// The quoted line of a `fault`, or nothing for a fault of the values as a whole.
    fn place_of(&self, fault: &Fault) -> String {
        match fault.line {
            Some(line) => self.quote(line),
            None => String::new(),
        }
    }

    /// That line of the text, on a new line of ours.
    fn quote(&self, line: usize) -> String {
        let text = self.text.lines().nth(line - 1).unwrap_or("");
        format!("\n{}", quote(line, text))
    }
}

fn add_once(notes: &mut Vec<String>, note: &str) {
    if !notes.iter().any(|noted| noted == note) {
        notes.push(note.to_owned());
    }
}

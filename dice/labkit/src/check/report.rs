//! What a judge has found so far.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};

use super::fault::whole_number;
use super::{Doubt, Excuse, Quote, Reading, Statement, Value};
use crate::output::text::wrap;

/// A line that gives a final figure, or a remark in the words of one.
pub struct Claim {
    /// Its number, from 1.
    pub line: usize,
    /// How many further words it has.
    pub further: usize,
    /// Whether its figure is the right one.
    pub is_right: bool,
}

/// The findings wait here until the end, since a doubtful reading may not accuse.
#[derive(Default)]
pub struct Report<'a> {
    /// What the student's program printed, up to any crash. Remarks may have been left out.
    pub text: &'a str,
    /// The same lines with their remarks, from which to quote.
    printed: &'a str,
    /// How many rolls, hops or holes have been read.
    pub values: u64,
    has_crashed: bool,
    pub(super) findings: String,
    /// What keeps the result from being a full pass.
    pub(super) unread: Vec<String>,
    /// What a full pass would not cover.
    pub(super) unchecked: Vec<String>,
    /// What to change in the output, if its values cannot be read for certain.
    pub(super) advice: String,
    /// Lines to print in that case.
    pub(super) sample: Vec<String>,
    /// Lines that the output should have had, and does not.
    pub(super) lacking: Vec<String>,
    /// The lines in our words that are surely remarks.
    pub(super) remarks: BTreeSet<usize>,
    /// The first that is either a remark or a slip.
    pub(super) unclear: Option<usize>,
    pub(super) doubt: Option<Doubt>,
    pub(super) excuse: Option<Excuse>,
}

impl<'a> Report<'a> {
    pub(super) fn new(text: &'a str, printed: &'a str, has_crashed: bool) -> Self {
        Self {
            text,
            printed,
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

    /// Notes a line that was [not read](Self::not_read), in the words that it must have.
    pub fn lacks(&mut self, line: &str) {
        add_once(&mut self.lacking, line);
    }

    /// Whether anything so far was [not read](Self::not_read).
    pub fn is_incomplete(&self) -> bool {
        !self.unread.is_empty()
    }

    /// Says what to change in the output, should its values prove doubtful or unreadable.
    /// This replaces any earlier advice.
    pub fn advise(&mut self, advice: &str) {
        self.advice = advice.to_owned();
        self.sample.clear();
    }

    /// Advises the student to print lines like this `sample`.
    pub fn ask_for(&mut self, sample: &[&str]) {
        self.advice.clear();
        self.sample = sample.iter().map(|&line| line.to_owned()).collect();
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

    /// Notes a `line` that is either a remark or a slip. It is no fault, and allows no full pass.
    pub fn unclear(&mut self, line: usize) {
        self.unclear = Some(line.min(self.unclear.unwrap_or(line)));
    }

    /// Takes all the `claims` to one figure, in order. A wrong one is surely a remark if it has
    /// further words, and a later one has no more. Any other wrong one is unclear.
    pub fn weigh(&mut self, claims: impl DoubleEndedIterator<Item = Claim>) {
        let mut fewest_later = usize::MAX;
        for claim in claims.rev() {
            let gives_way = claim.further > 0 && claim.further >= fewest_later;
            if !claim.is_right && gives_way {
                self.remarks.insert(claim.line);
            } else if !claim.is_right {
                self.unclear(claim.line);
            }
            fewest_later = fewest_later.min(claim.further);
        }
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
        self.values += reading.values.len() as u64;
        let mut finding = Statement::new(format!("Read {read}."), None);
        if let Some(first) = reading.values.first() {
            finding.text += &format!(" The first value is {}, from", first.number);
            finding.lines.push(self.quote(first.line));
        }
        self.say(&format!("{}\n", finding.with_lines()));
        Ok(&reading.values)
    }

    /// That line of the text.
    pub(super) fn quote(&self, line: usize) -> Quote {
        Quote::new(line, self.printed.lines().nth(line - 1).unwrap_or(""))
    }
}

fn add_once(notes: &mut Vec<String>, note: &str) {
    if !notes.iter().any(|noted| noted == note) {
        notes.push(note.to_owned());
    }
}

//! The report of a check, as one value. It is printed as text or as JSON, and `check-class`
//! reads it back. The reference page documents its keys.

use serde_json::json;

use crate::output::text::{quote, wrap};

/// The last line of a full pass.
pub(crate) const PASSED: &str = "Result: no fault found.";

/// The last line when some of what the student must print was missing or guessed at.
pub(crate) const INCOMPLETE: &str = "Result: incomplete, with no fault found in what was read.";

/// How a check ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "read", derive(serde::Deserialize))]
#[cfg_attr(feature = "read", serde(rename_all = "lowercase"))]
pub enum Outcome {
    /// No rule is broken, and all that the student must print was read.
    Passed,
    /// No rule is broken, but something was missing or guessed at.
    Incomplete,
    /// A rule is broken for certain.
    Fault,
    /// The program crashed before it printed a certain fault.
    Crashed,
    /// The values cannot be read, or not for certain.
    #[default]
    Unreadable,
}

/// A line of the student's output.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "read", derive(serde::Deserialize))]
pub struct Quote {
    /// Its number, from 1.
    pub line: usize,
    /// What it says. A very long line is cut.
    pub text: String,
}

/// Words, and the lines that they speak of.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "read", derive(serde::Deserialize))]
pub struct Statement {
    /// The words.
    pub text: String,
    /// The lines, if there are any.
    pub lines: Vec<Quote>,
}

/// A flag whose right value might clear the program.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "read", derive(serde::Deserialize))]
pub struct Flag {
    /// Such as `--sides`.
    pub name: String,
    /// A sentence for whoever runs the check. It is empty unless the flag is a likely cause.
    pub advice: String,
}

/// All that a check has found.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "read", derive(serde::Deserialize))]
pub struct Checked {
    /// How it ended.
    pub result: Outcome,
    /// How many rolls, hops or holes were read.
    pub values: u64,
    /// The working, with its charts and statistics.
    pub findings: String,
    /// The fault, the crash, or why nothing could be judged.
    pub problem: Option<Statement>,
    /// Whether the problem is that a test of chance has failed.
    pub is_statistical: bool,
    /// Where the student's code crashed, as in `Frog.java:9`.
    pub place: Option<String>,
    /// Why the values may have been misread.
    pub doubt: Option<Statement>,
    /// The likely slip, or what to change in the output. It may be empty.
    pub hint: String,
    /// Lines in the words that the check needs.
    pub sample: Vec<String>,
    /// What whoever runs the check may have to change.
    pub flag: Option<Flag>,
    /// What keeps the result from being a full pass.
    pub not_read: Vec<String>,
    /// What even a full pass does not cover.
    pub not_checked: Vec<String>,
    /// The name of the file, if the problem is that it cannot be read as text.
    pub bad_file: Option<String>,
}

impl Outcome {
    /// The program's exit code.
    pub fn exit_code(self) -> u8 {
        match self {
            Self::Passed | Self::Incomplete => 0,
            Self::Fault => 1,
            Self::Crashed | Self::Unreadable => 2,
        }
    }
}

impl Quote {
    pub(super) fn new(line: usize, text: &str) -> Self {
        const MOST_CHARS: usize = 400;
        let text = text.trim().chars().take(MOST_CHARS).collect();
        Self { line, text }
    }
}

impl Statement {
    pub(super) fn new(text: impl Into<String>, lines: impl IntoIterator<Item = Quote>) -> Self {
        Self {
            text: text.into(),
            lines: lines.into_iter().collect(),
        }
    }

    /// The words, and then each quote on a line of its own.
    pub fn with_lines(&self) -> String {
        let mut text = self.text.clone();
        for line in &self.lines {
            text += &format!("\n{}", quote(line.line, &line.text));
        }
        text
    }

    fn to_json(&self) -> serde_json::Value {
        let lines = self.lines.iter();
        let lines: Vec<_> = lines
            .map(|it| json!({ "line": it.line, "text": it.text }))
            .collect();
        json!({ "text": self.text, "lines": lines })
    }
}

impl Checked {
    /// The report as one object.
    pub fn to_json(&self) -> serde_json::Value {
        let flag = self.flag.as_ref();
        json!({
            "result": format!("{:?}", self.result).to_lowercase(),
            "values": self.values,
            "problem": self.problem.as_ref().map(Statement::to_json),
            "is_statistical": self.is_statistical,
            "place": self.place,
            "doubt": self.doubt.as_ref().map(Statement::to_json),
            "hint": self.hint,
            "sample": self.sample,
            "flag": flag.map(|it| json!({ "name": it.name, "advice": it.advice })),
            "not_read": self.not_read,
            "not_checked": self.not_checked,
            "bad_file": self.bad_file,
            "findings": self.findings,
        })
    }

    /// The report for a person.
    pub fn to_text(&self) -> String {
        let conclusion = self.conclusion();
        let ending = match self.result {
            Outcome::Passed => format!("{conclusion}\n{PASSED}"),
            Outcome::Incomplete => format!("{conclusion}\n{INCOMPLETE}"),
            Outcome::Fault => conclusion,
            Outcome::Crashed | Outcome::Unreadable if self.sample.is_empty() => return conclusion,
            Outcome::Crashed | Outcome::Unreadable => {
                return format!("{conclusion}\n{}", self.sample_in_words());
            }
        };
        format!("{}{}\n", self.findings, wrap(ending.trim_start()))
    }

    /// What is wrong, or else what was not checked. It is empty if there is nothing to say.
    pub fn conclusion(&self) -> String {
        let Some(problem) = &self.problem else {
            return self.all_that_was_not_checked();
        };
        let opening = match (self.result, &self.bad_file, problem.lines.first()) {
            (Outcome::Fault, _, Some(quote)) => format!("Fault on line {}: ", quote.line),
            (Outcome::Fault, _, None) => "Fault: ".to_owned(),
            (_, Some(name), _) => format!("cannot check '{name}': "),
            _ => String::new(),
        };
        let mut parts = vec![opening + &problem.with_lines()];
        parts.extend(self.doubt.as_ref().map(Statement::with_lines));
        let advice = self.flag.as_ref().map(|flag| flag.advice.clone());
        // A slip is likelier than a wrong flag, unless nothing could be judged.
        if self.result == Outcome::Fault {
            parts.push(self.hint.clone());
            parts.extend(advice);
        } else {
            parts.extend(advice);
            parts.push(self.hint.clone());
        }
        parts.retain(|part| !part.is_empty());
        parts.join("\n")
    }

    /// The sample, with a sentence that asks for it.
    pub fn sample_in_words(&self) -> String {
        let sample = self.sample.join("\n  ");
        format!("Have the program print lines like these:\n  {sample}")
    }

    fn all_that_was_not_checked(&self) -> String {
        let mut all = [&self.not_read[..], &self.not_checked[..]].concat();
        // The doubt comes last, so that its quoted line can follow it.
        all.extend(self.doubt.as_ref().map(Statement::with_lines));
        match (all.is_empty(), &self.doubt) {
            (true, _) => String::new(),
            (false, None) => format!("Not checked: {}.", all.join("; ")),
            (false, Some(_)) => format!("Not checked: {}", all.join("; ")),
        }
    }
}

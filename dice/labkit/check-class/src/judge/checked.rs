//! What a lab's `--check` said, and what that means.

use super::Grade;
use super::process::End;
use crate::text::unwrap;

/// The last line of `--check`, when it has read all that the student must print.
const FULL_PASS: &str = "Result: no fault found.";

const CRASHED: &str = "the program crashed, so it cannot be judged:";

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    FullPass,
    /// No fault was found, but some of what the student must print was not read.
    Incomplete,
    Fault,
    /// The output ends in a crash of the student's program.
    Crashed,
    /// The values cannot be read, or not for certain.
    Unreadable,
    /// The lab's program gave no report.
    Unfinished,
}

/// A report of `--check`.
#[derive(Clone, Debug)]
pub struct Checked {
    pub outcome: Outcome,
    pub report: String,
    /// The lines of a crash, which the report quotes only in part.
    pub crash: Vec<String>,
    /// Whether a gambling frog's output would do for the hopping frog.
    pub may_be_hopping: bool,
}

impl Checked {
    /// Reads the `report` of a check that had this `end`.
    pub fn new(end: End, report: &str) -> Self {
        let report = report.strip_prefix("error: ").unwrap_or(report);
        let has_a_fault = report.lines().any(|line| line.starts_with("Fault"));
        let outcome = match end {
            End::Exit(0) if report.lines().last() == Some(FULL_PASS) => Outcome::FullPass,
            End::Exit(0) => Outcome::Incomplete,
            End::Exit(1) if has_a_fault => Outcome::Fault,
            End::Exit(2) if report.starts_with(CRASHED) => Outcome::Crashed,
            End::Exit(2) => Outcome::Unreadable,
            _ => Outcome::Unfinished,
        };
        Self {
            outcome,
            report: report.to_owned(),
            crash: Vec::new(),
            may_be_hopping: false,
        }
    }

    pub fn grade(&self) -> Grade {
        match self.outcome {
            Outcome::FullPass => Grade::Passed,
            Outcome::Fault => Grade::Failed,
            _ => Grade::Unsure,
        }
    }

    /// The fault and its likely slip, on one line.
    pub fn fault(&self) -> String {
        unwrap(self.lines_from("Fault"))
    }

    /// Whether the fault is one of the values as a whole, and of no single line.
    pub fn has_a_fault_overall(&self) -> bool {
        self.outcome == Outcome::Fault && self.fault().starts_with("Fault:")
    }

    /// The sentence on what was not checked, on one line. There may be none.
    pub fn unchecked(&self) -> String {
        let lines = self.lines_from("Not checked:");
        unwrap(lines.take_while(|line| !line.starts_with("Result:")))
    }

    /// Why there is no result, on one line, without any sample of what to print.
    pub fn cause(&self) -> String {
        let lines = self.report.lines();
        unwrap(lines.take_while(|line| !line.starts_with("Have the program")))
    }

    /// The numbers of the lines that the report quotes.
    pub fn quoted_lines(&self) -> Vec<usize> {
        let number = |line: &str| {
            let (number, _) = line.strip_prefix("  line ")?.split_once(':')?;
            number.parse().ok()
        };
        self.report.lines().filter_map(number).collect()
    }

    /// The same check, for a reader who cannot change its flags. The labs put any advice
    /// about a flag on a line of its own.
    pub fn without_flags(&self) -> Self {
        let report = self
            .report
            .replace("--sides lists", "the task's list of dice has");
        let is_about_a_flag = |line: &str| {
            let is_a_quote = line.starts_with(' ');
            !is_a_quote && line.split(' ').any(is_a_flag)
        };
        let lines = report.split_inclusive('\n');
        Self {
            report: lines.filter(|line| !is_about_a_flag(line)).collect(),
            ..self.clone()
        }
    }

    fn lines_from(&self, start: &str) -> impl Iterator<Item = &str> {
        let lines = self.report.lines();
        lines.skip_while(move |line| !line.starts_with(start))
    }
}

fn is_a_flag(word: &str) -> bool {
    let name = word.strip_prefix("--");
    name.is_some_and(|name| name.starts_with(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    const FAULT: &str = "Read 2 hops.\n\nFault on line 2: a hop of 9:\n  line 2: frog --sides 9\n\
                         Is every position printed?\nIf the die has more sides, say so with --sides.\n";

    #[test]
    fn only_a_full_pass_passes_and_only_a_fault_fails() {
        let grade = |end, report| Checked::new(end, report).grade();
        let passed = "Read 2 rolls.\nResult: no fault found.\n";
        assert_eq!(grade(End::Exit(0), passed), Grade::Passed);
        assert_eq!(grade(End::Exit(1), FAULT), Grade::Failed);
        for (end, report) in [
            (End::Exit(0), "Result: incomplete, with no fault found.\n"),
            (End::Exit(0), ""),
            (End::Exit(1), "error: cannot write"),
            (End::Exit(2), "error: there are no numbers"),
            (End::Killed, FAULT),
            (End::OutOfTime(Duration::ZERO), passed),
        ] {
            assert_eq!(grade(end, report), Grade::Unsure, "{report}");
        }
    }

    #[test]
    fn a_crash_is_known_with_its_lines() {
        let report = format!("error: {CRASHED}\n  line 7: Traceback:\n  line 10: KeyError: 3\n");
        let checked = Checked::new(End::Exit(2), &report);
        assert_eq!(checked.outcome, Outcome::Crashed);
        assert_eq!(checked.quoted_lines(), [7, 10]);
    }

    #[test]
    fn advice_about_a_flag_is_left_out_but_a_quoted_line_stays() {
        assert_eq!(
            Checked::new(End::Exit(1), FAULT).without_flags().fault(),
            "Fault on line 2: a hop of 9: line 2: frog --sides 9 Is every position printed?"
        );
    }
}

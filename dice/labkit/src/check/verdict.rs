//! The ways in which a check can end, and the report that each gives.

use anyhow::Result;

use super::crash::Crash;
use super::guess::WrongSides;
use super::{Checked, Doubt, Excuse, Fault, Outcome, Report, Statement};

const SLIP_OR_REMARK: &str = "this line, which does not fit the rest (if it is only a remark, say \
    it in other words than ours; if not, it needs the right number, and a line of its own):";

/// The outcome of a check.
pub enum Verdict {
    /// No rule is broken. The exit code is 0.
    NoFault,
    /// A rule is broken for certain. The exit code is 1, and for all that follow it is 2.
    Fault(Fault),
    /// The program crashed before it printed a certain fault.
    Crashed(Crash),
    /// A rule seems broken, but a right program could have printed this.
    Excused(Fault, Excuse),
    /// A rule is broken, but only if the numbers that were read are the values.
    Doubtful(Fault, Doubt),
    /// No values could be read, and this says why.
    Unreadable(anyhow::Error),
}

impl Verdict {
    /// Weighs what a lab has `judged` against the doubts in its `report`, and any `crash`.
    pub fn of(judged: Result<()>, report: &Report, crash: Option<Crash>) -> Self {
        let verdict = match judged {
            Ok(()) => Self::NoFault,
            Err(error) => match error.downcast::<Fault>() {
                Ok(fault) => Self::of_fault(fault, report),
                Err(error) => Self::Unreadable(error),
            },
        };
        // Only a certain fault matters more than a crash.
        let is_certain_fault = matches!(verdict, Self::Fault(_));
        match crash {
            Some(crash) if !is_certain_fault => Self::Crashed(crash),
            _ => verdict,
        }
    }

    fn of_fault(fault: Fault, report: &Report) -> Self {
        if let Some(excuse) = report.excuse {
            Self::Excused(fault, excuse)
        } else if let Some(doubt) = &report.doubt {
            Self::Doubtful(fault, doubt.clone())
        } else {
            Self::Fault(fault)
        }
    }

    /// Ends the `report` with this verdict.
    pub fn conclude(self, report: &Report) -> Checked {
        const CANNOT_TELL: &str = "cannot tell whether the program is right.";
        let statement = |text: String, line: Option<usize>| {
            Some(Statement::new(text, line.map(|line| report.quote(line))))
        };
        let unreadable = Checked {
            values: report.values,
            hint: report.advice.clone(),
            sample: report.sample.clone(),
            ..Checked::default()
        };
        match self {
            Self::NoFault => without_a_fault(report),
            Self::Fault(fault) => Checked {
                result: Outcome::Fault,
                values: report.values,
                findings: report.findings.clone(),
                problem: statement(format!("{}.", fault.problem), fault.line),
                is_statistical: fault.is_statistical,
                hint: fault.question,
                flag: fault.flag,
                ..Checked::default()
            },
            Self::Crashed(crash) => Checked {
                result: Outcome::Crashed,
                values: report.values,
                problem: Some(Statement::new(
                    "the program crashed, so it cannot be judged:",
                    crash.lines,
                )),
                place: crash.place,
                hint: "Mend that, and check it again.".to_owned(),
                ..Checked::default()
            },
            Self::Excused(Fault { problem, line, .. }, excuse) => Checked {
                problem: statement(
                    format!("{CANNOT_TELL} As the output stands, {problem}."),
                    line,
                ),
                doubt: statement(
                    format!("But the program may be right, since {}:", excuse.why),
                    Some(excuse.line),
                ),
                hint: excuse.advice.to_owned(),
                sample: Vec::new(),
                ..unreadable
            },
            Self::Doubtful(Fault { problem, line, .. }, doubt) => Checked {
                problem: statement(
                    format!(
                        "{CANNOT_TELL} If the numbers that were read are its values, then \
                         {problem}."
                    ),
                    line,
                ),
                doubt: statement(
                    format!("But they may not be, since {}:", doubt.why),
                    Some(doubt.line),
                ),
                ..unreadable
            },
            Self::Unreadable(error) => Checked {
                problem: statement(error.to_string(), None),
                flag: error.is::<WrongSides>().then(WrongSides::flag),
                ..unreadable
            },
        }
    }
}

fn without_a_fault(report: &Report) -> Checked {
    let mut checked = Checked {
        result: Outcome::Passed,
        values: report.values,
        findings: report.findings.clone(),
        sample: report.lacking.clone(),
        not_read: report.unread.clone(),
        not_checked: report.unchecked.clone(),
        ..Checked::default()
    };
    if let Some(Doubt { line, why }) = &report.doubt {
        let text = format!("that these are the values, which is a guess, since {why}:");
        checked.doubt = Some(Statement::new(text, [report.quote(*line)]));
        checked.hint = report.advice.clone();
        checked.sample.splice(..0, report.sample.clone());
    } else if let Some(line) = report.unclear {
        checked.doubt = Some(Statement::new(SLIP_OR_REMARK, [report.quote(line)]));
    }
    if let Some(first) = report.remarks.first() {
        let lines = match report.remarks.len() - 1 {
            0 => format!("line {first}, which was taken for a remark"),
            more => format!("line {first} and {more} more, which were taken for remarks"),
        };
        checked.not_checked.insert(0, lines);
    }
    if report.is_incomplete() || checked.doubt.is_some() {
        checked.result = Outcome::Incomplete;
    }
    checked
}

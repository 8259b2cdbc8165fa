//! The ways in which a check can end.

use anyhow::Result;

use super::{Doubt, Excuse, Fault, Report};

/// The outcome of a check.
pub enum Verdict {
    /// No rule is broken. The exit code is 0.
    NoFault,
    /// A rule is broken for certain. The exit code is 1, and for all that follow it is 2.
    Fault(Fault),
    /// The program crashed before it printed a certain fault. This is what to say of it.
    Crashed(String),
    /// A rule seems broken, but a right program could have printed this.
    Excused(Fault, Excuse),
    /// A rule is broken, but only if the numbers that were read are the values.
    Doubtful(Fault, Doubt),
    /// No values could be read, and this says why.
    Unreadable(String),
}

impl Verdict {
    /// Weighs what a lab has `judged` against the doubts in its `report`, and any `crash`.
    pub fn of(judged: Result<()>, report: &Report, crash: Option<String>) -> Self {
        let verdict = match judged {
            Ok(()) => Self::NoFault,
            Err(error) => match error.downcast::<Fault>() {
                Ok(fault) => Self::of_fault(fault, report),
                Err(error) => Self::Unreadable(error.to_string()),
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
}

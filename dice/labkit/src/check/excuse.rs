//! How a right program could have printed what looks like a fault.

/// Turns a fault into exit code 2. Unlike a [`Doubt`](super::Doubt), it takes nothing
/// away from output in which no fault is found.
#[derive(Clone, Copy, Debug)]
pub struct Excuse {
    /// The line that suggests it.
    pub line: usize,
    /// What may have happened, in words that can follow "since".
    pub why: &'static str,
    /// A sentence that says how to get a verdict.
    pub advice: &'static str,
}

const CHECK_IT_ALL: &str =
    "If so, save all of the output in a file, and check that. If not, the fault is real.";

impl Excuse {
    /// The output may have been copied from a terminal that had scrolled.
    pub fn missing_beginning(line: usize) -> Self {
        Self {
            line,
            why: "the beginning may be missing",
            advice: CHECK_IT_ALL,
        }
    }

    /// The output may have been cut short, as it is by `head`. Where only the lengths of
    /// its parts show that, it could as well have lost its beginning.
    pub fn missing_end(line: usize) -> Self {
        Self {
            line,
            why: "the end or the beginning may be missing",
            advice: CHECK_IT_ALL,
        }
    }

    /// The output may have been added to that of an earlier run.
    pub fn several_runs(line: usize) -> Self {
        Self {
            line,
            why: "the file may hold more than one run",
            advice: "If so, save one run with `>` and not `>>`, and check that. \
                     If not, the fault is real.",
        }
    }
}

//! Why a step fails, for the student and for the instructor's check.

use std::{env, fs};

#[derive(Debug, PartialEq)]
pub struct Refusal {
    pub message: String,
    pub causes: Vec<Cause>,
}

/// The check knows these by name, so any message may be reworded.
#[derive(Debug, PartialEq)]
pub enum Cause {
    /// The output has no line at all of a kind that the step needs.
    NoLine,
    NearLine,
    OutOfTime,
    EndedBadly,
}

impl Refusal {
    /// Writes the causes into the file that the check names. A student's `cargo test` has none.
    pub fn report(&self) {
        if let Some(file) = env::var_os("STEP_CAUSE_FILE") {
            fs::write(file, format!("{:?}", self.causes)).expect("the cause could not be saved");
        }
    }
}

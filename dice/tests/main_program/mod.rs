//! Runs a starter's `main.rs` for its steps, and holds what it prints to their rules.

mod cause;
pub mod line;
mod near;
pub mod printed;
pub mod process;
mod quoting;
pub mod reading;
pub mod rules;
mod words;

use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, thread};

pub use line::{Line, excerpt};
pub use printed::Printed;
use process::{Ending, USUAL_SECONDS};
use rules::Rule;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

/// A slip that luck hides on one run in six gets through all of these once in 280,000 times.
const SEVERAL_TIMES: usize = 7;

/// A program that prints the same so many times has a seed, and further runs would show no more.
const SAME_TIMES: usize = 3;

/// Only the first step that fails says why. The later ones mostly fail for the same reason.
static HAS_SAID_WHY: AtomicBool = AtomicBool::new(false);

/// Once one step has waited in vain, the others do not wait again.
static IS_STUCK: AtomicBool = AtomicBool::new(false);

/// How a step runs the program.
#[must_use = "nothing is run until `check` is called"]
pub struct Run<'a> {
    answers: &'a [i64],
    hint: Option<&'a str>,
    seconds: u64,
    times: usize,
}

/// One run, in which each of the `answers` is typed on a line of its own.
pub fn run(answers: &[i64]) -> Run<'_> {
    Run {
        answers,
        hint: None,
        seconds: USUAL_SECONDS,
        times: 1,
    }
}

impl<'a> Run<'a> {
    /// Says what these answers are there to test, in case the program cannot take them.
    pub fn with_hint(self, hint: &'a str) -> Self {
        let hint = Some(hint);
        Self { hint, ..self }
    }

    /// Gives the program more time, for as long as it keeps printing.
    pub fn within_seconds(self, seconds: u64) -> Self {
        Self { seconds, ..self }
    }

    /// For rules that a wrong program with no seed could keep by luck.
    pub fn several_times(self) -> Self {
        let times = SEVERAL_TIMES;
        Self { times, ..self }
    }

    /// The step fails unless the program ends well, and keeps all of these `rules`.
    #[track_caller]
    pub fn check(self, rules: &[Rule]) {
        let step = thread::current().name().unwrap_or_default().to_owned();
        assert!(
            step.starts_with("step_main_"),
            "This step runs main.rs, so its name must start with `step_main_` and a number."
        );
        let is_stuck = IS_STUCK.load(Ordering::Relaxed);
        if !is_stuck {
            let Err(message) = self.try_rules(rules) else {
                return;
            };
            if !HAS_SAID_WHY.swap(true, Ordering::Relaxed) {
                panic!("{}{message}", quoting::typed(self.answers));
            }
        }
        // This fails the step, and prints nothing.
        panic::resume_unwind(Box::new(()));
    }

    fn try_rules(&self, rules: &[Rule]) -> Result<(), String> {
        let mut texts: Vec<String> = Vec::new();
        for time in 1..=self.times {
            let text = self.output()?;
            if !texts.contains(&text) {
                let printed = Printed::new(self.answers, &text);
                rules::check(printed, rules).map_err(|message| self.hinted(message))?;
                texts.push(text);
            }
            if time == SAME_TIMES && texts.len() == 1 {
                break;
            }
        }
        Ok(())
    }

    /// What the program prints, if it ends well.
    fn output(&self) -> Result<String, String> {
        let ended = process::watch(process::command(PROGRAM), self.answers, self.seconds);
        let ended = ended.expect("the main program could not be started");
        let Some(message) = ended.complaint() else {
            return Ok(ended.text);
        };
        if let Ending::TooSlow { .. } = ended.ending {
            IS_STUCK.store(true, Ordering::Relaxed);
            cause::report("out-of-time");
            return Err(message);
        }
        cause::report("ended-badly");
        Err(self.hinted(message))
    }

    fn hinted(&self, message: String) -> String {
        match self.hint {
            Some(hint) => format!("{message}\n{hint}"),
            None => message,
        }
    }
}

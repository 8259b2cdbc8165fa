//! Runs a starter's `main.rs` for its steps, and holds what it prints to their rules.

pub mod line;
pub mod printed;
pub mod process;
mod quoting;
pub mod reading;
pub mod refusal;
pub mod rules;
mod unread;
mod words;

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{env, panic, thread};

pub use line::{Line, excerpt};
pub use printed::{Kind, Printed, fail_about, has_the_lines};
use process::{Outcome, USUAL_SECONDS};
use refusal::{Cause, Refusal};
use rules::Rule;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));

/// A slip that luck hides on one run in six gets through all of these once in 280,000 times.
const SEVERAL_TIMES: usize = 7;

/// A program that prints the same so many times has a seed, and further runs would show no more.
const SAME_TIMES: usize = 3;

const HOW_TO_READ: &str = "\nDid it get past its questions? Read each answer into a new String, \
    and call .trim() before .parse().";

const LOWEST_FIRST: &str =
    "\n\nMend the lowest step first: a fault in step_1, step_2 and so on can fail step_main too.";

/// Only the first step that fails says why. The later ones mostly fail for the same reason.
static HAS_SAID_WHY: AtomicBool = AtomicBool::new(false);

/// A missing line counts apart from that, so that it hides no broken rule.
static HAS_MISSED_A_LINE: AtomicBool = AtomicBool::new(false);

/// Once one step has waited in vain, the others do not wait again.
static IS_STUCK: AtomicBool = AtomicBool::new(false);

/// How a step runs the program.
#[must_use = "nothing is run until `check` is called"]
pub struct Run<'a> {
    answers: &'a [i64],
    hint: String,
    seconds: u64,
    times: usize,
}

/// One run, in which each of the `answers` is typed on a line of its own.
pub fn run(answers: &[i64]) -> Run<'_> {
    Run {
        answers,
        hint: String::new(),
        seconds: USUAL_SECONDS,
        times: 1,
    }
}

impl Run<'_> {
    /// Says what these answers are there to test. Any message starts with that.
    pub fn with_hint(self, hint: &str) -> Self {
        let hint = format!("{hint} ");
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
        if !IS_STUCK.load(Relaxed) {
            let Err(mut refusal) = self.try_rules(rules) else {
                return;
            };
            let opening = quoting::typed(self.answers) + &self.hint;
            refusal.message.insert_str(0, &opening);
            // The instructor's check names this folder. A student's `cargo test` has none.
            if let Some(folder) = env::var_os("STEP_REPORT_FOLDER") {
                refusal
                    .save(folder.as_ref())
                    .expect("the report could not be saved");
                panic!("{}", refusal.message);
            }
            if let Some(message) = unless_it_has_been_said(&refusal) {
                panic!("{message}");
            }
        }
        // This fails the step, and prints nothing.
        panic::resume_unwind(Box::new(()));
    }

    fn try_rules(&self, rules: &[Rule]) -> Result<(), Refusal> {
        let mut texts: Vec<String> = Vec::new();
        for time in 1..=self.times {
            let Outcome { text, refusal } = self.outcome();
            if refusal.is_some() || !texts.contains(&text) {
                let mut printed = Printed::new(self.answers, &text);
                let refusal = refusal.or_else(|| rules::check(&mut printed, rules).err());
                if let Some(mut refusal) = refusal {
                    if self.may_have_misread(&printed, &text) {
                        refusal.message += HOW_TO_READ;
                    }
                    return Err(refusal);
                }
                texts.push(text);
            }
            if time == SAME_TIMES && texts.len() == 1 {
                break;
            }
        }
        Ok(())
    }

    fn outcome(&self) -> Outcome {
        let outcome = process::watch(process::command(PROGRAM), self.answers, self.seconds);
        let outcome = outcome.expect("the main program could not be started");
        let is_slow = |refusal: &Refusal| refusal.causes == [Cause::OutOfTime];
        if outcome.refusal.as_ref().is_some_and(is_slow) {
            IS_STUCK.store(true, Relaxed);
        }
        outcome
    }

    /// Whether the program got ordinary answers, came to no `todo!()`, and yet never began.
    fn may_have_misread(&self, printed: &Printed, text: &str) -> bool {
        let are_ordinary = !self.answers.is_empty() && self.hint.is_empty();
        are_ordinary && !text.contains("not yet implemented") && printed.has_none_of_ours()
    }
}

/// The message for a student, who may be running all the steps at once.
fn unless_it_has_been_said(refusal: &Refusal) -> Option<String> {
    static ADVICE: Once = Once::new();
    let has_been_said = match refusal.causes[..] {
        [Cause::NoLine, ..] => &HAS_MISSED_A_LINE,
        _ => &HAS_SAID_WHY,
    };
    if has_been_said.swap(true, Relaxed) {
        return None;
    }
    let mut message = refusal.in_full();
    ADVICE.call_once(|| message += LOWEST_FIRST);
    Some(message)
}

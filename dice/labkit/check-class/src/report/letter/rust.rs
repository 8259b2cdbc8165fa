//! Tells a student how their Rust fared, with the compiler and in the steps.

use super::page::Page;
use crate::judge::{Cause, CompileError, FailedStep, Failure, Score};
use crate::lab::Lab;
use crate::text::shorten;

/// Once a page is this long, further failures are only named.
const ENOUGH_LINES: usize = 12;

/// `what` is the code that has these `errors`, as in "Your main.rs". Later errors mostly
/// follow from the first.
pub fn tell_of_errors(what: &str, errors: &[CompileError], page: &mut Page) {
    page.say(&match errors.len() {
        1 => format!("{what} does not compile here:"),
        all => format!("{what} does not compile here. This is the first of {all} errors:"),
    });
    page.quote_the_compiler(&errors[0].rendered);
}

/// For the steps of `rules.rs`, which try all that this `lab` asks for but the main program.
pub fn tell_of_steps(lab: Lab, score: Score, failed: &[FailedStep], page: &mut Page) {
    let Score { passed, steps } = score;
    let files = lab.files_to_write().join(" and ");
    page.say(&format!("For {files}, {passed} of {steps} steps passed."));
    let mut left: Vec<&FailedStep> = failed.iter().collect();
    while let Some(&first) = left.first()
        && page.length() < ENOUGH_LINES
    {
        let (alike, others): (Vec<_>, _) = left.iter().partition(|it| it.how.is_like(&first.how));
        tell_of_a_failure(&alike, page);
        left = others;
    }
    if !left.is_empty() {
        page.say(&format!("`cargo test` says more about {}.", numbers(&left)));
    }
}

/// For some `steps` that have failed in the same way.
pub fn tell_of_a_failure(steps: &[&FailedStep], page: &mut Page) {
    let mut lines = vec![match &steps[1..] {
        [] => format!("{} failed:", steps[0].name),
        others => format!("{} failed, and so did {}:", steps[0].name, numbers(others)),
    }];
    match &steps[0].how {
        Failure::Panicked(words) => lines.extend(words.message.clone()),
        Failure::EndedEarly(_) => lines.push(
            "The program ended before the step did. Does it call exit, or run out of memory?"
                .to_owned(),
        ),
        Failure::OutOfTime => {
            lines.push("It took too long, and was stopped. Does every loop end?".to_owned());
        }
    }
    if let Failure::Panicked(words) | Failure::EndedEarly(words) = &steps[0].how {
        lines.extend(words.place.iter().map(|place| format!("(at {place})")));
        lines.extend(words.last_printed.as_deref().map(labelled));
    }
    // A near line comes before the usual message, and must not crowd that out.
    let has_a_near_line = steps[0].cause == Some(Cause::NearLine);
    let most_lines = if has_a_near_line { 18 } else { 12 };
    page.quote(&lines.join("\n"), most_lines);
}

/// A `line` that was printed in a step. It is the student's, unless it is one of our hints.
fn labelled(line: &str) -> String {
    let line = shorten(line, 130);
    if line.starts_with("Hint: ") {
        return line;
    }
    format!("Printed just before: {line}")
}

/// `step_4, step_5`, which are names that `cargo test` takes.
fn numbers(steps: &[&FailedStep]) -> String {
    let number = |step: &&FailedStep| step.name.split('_').take(2).collect::<Vec<_>>().join("_");
    steps.iter().map(number).collect::<Vec<_>>().join(", ")
}

//! Tells a student how their Rust fared, with the compiler and in the steps.

use super::page::Page;
use crate::judge::{CompileError, FailedStep, Failure, Part, Score, Verdict};
use crate::text::shorten;

/// Once a page is this long, further failures are only named.
const ENOUGH_LINES: usize = 12;

/// For a build of these `files`. Later `errors` mostly follow from the first.
pub fn tell_of_errors(files: &str, errors: &[CompileError], verdict: &Verdict, page: &mut Page) {
    let first = &errors[0];
    let place = first.place.as_deref();
    if first.part == Part::Main
        && let Some(module) = place.filter(|&place| place != "main.rs")
    {
        return tell_of_a_mod_line(module, first, verdict, page);
    }
    let what = match place.and_then(|place| verdict.names.get(place)) {
        _ if first.part == Part::EarlierLab => "code",
        Some(name) => name,
        None => return tell_of_a_misfit(files, first, verdict, page),
    };
    page.say(&match errors.len() {
        1 => format!("Your {what} does not compile here:"),
        all => format!("Your {what} does not compile here. This is the first of {all} errors:"),
    });
    page.quote_the_compiler(&first.rendered);
}

/// For an `error` that a `module` has only as a part of the main program.
fn tell_of_a_mod_line(module: &str, error: &CompileError, verdict: &Verdict, page: &mut Page) {
    let main = verdict.name_of("main.rs");
    page.say(&format!(
        "Your {main} does not compile here. The error shows in {module}, which it takes in with a \
         `mod` line. Only a further file of your own needs such a line. For the lab's types, the \
         starter's `use` line is enough."
    ));
    let is_theirs = verdict.names.contains_key(module);
    if is_theirs {
        page.quote_the_compiler(&error.rendered);
    }
}

/// For an `error` in one of our files. The compiler would advise the student to change that file.
fn tell_of_a_misfit(files: &str, error: &CompileError, verdict: &Verdict, page: &mut Page) {
    page.say(&format!(
        "Our code does not compile with your {files}. Keep the names and signatures that the \
         starter has."
    ));
    let mut lines = vec![format!("error: {}", error.message)];
    let our_line = error.span.text.first().map(|line| line.text.trim());
    lines.extend(our_line.map(|line| format!("    our code: {line}")));
    lines.extend(error.span.label.iter().map(|label| format!("    {label}")));
    for note in &error.notes {
        if let Some(name) = verdict.names.get(&note.place) {
            lines.push(format!("    {name}:{}: {}", note.line, note.message));
        }
    }
    page.quote(&lines.join("\n"), ENOUGH_LINES);
}

/// For the steps of `rules.rs`, which try these `files`.
pub fn tell_of_steps(files: &str, score: Option<Score>, failed: &[FailedStep], page: &mut Page) {
    if let Some(Score { passed, steps }) = score {
        page.say(&format!("For {files}, {passed} of {steps} steps passed."));
    } else if !failed.is_empty() {
        page.say("A file that you were given fails a step. Have you changed it?");
    }
    let mut left: Vec<&FailedStep> = failed.iter().collect();
    while let Some(&first) = left.first()
        && page.length() < ENOUGH_LINES
    {
        let (alike, others): (Vec<_>, _) = left.iter().partition(|it| it.how.is_like(&first.how));
        tell_of_a_failure(&alike, ENOUGH_LINES, page);
        left = others;
    }
    if !left.is_empty() {
        page.say(&format!("`cargo test` says more about {}.", numbers(&left)));
    }
}

/// For a `step` of this `main` program, whose message may quote several lines.
pub fn tell_of_main(main: &str, step: &FailedStep, page: &mut Page) {
    if main != "main.rs" {
        page.say(&format!("This is about {main}."));
    }
    tell_of_a_failure(&[step], 2 * ENOUGH_LINES, page);
}

/// For some `steps` that have failed in the same way.
fn tell_of_a_failure(steps: &[&FailedStep], most_lines: usize, page: &mut Page) {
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

//! Tells a student how their Rust fared: with the compiler, in the steps, and as a program.

use super::output;
use super::page::{MOST_CHARS_IN_A_LINE, Page};
use crate::judge::{
    CompileError, FailedStep, Failure, Lack, LastWords, MOST_MIB_PRINTED, MainRun, Outcome, Score,
};
use crate::lab::Lab;
use crate::text::shorten;

/// Later errors mostly follow from the first few.
const MOST_ERRORS_SHOWN: usize = 10;

const ENDLESS_LOOP: &str = "Is there a loop that never ends?";

/// `what` is the code that has these `errors`, as in "Your main.rs".
pub fn tell_of_errors(what: &str, errors: &[CompileError], is_in_doubt: bool, page: &mut Page) {
    page.say(&format!("{what} does not compile here. The compiler says:"));
    for error in errors.iter().take(MOST_ERRORS_SHOWN) {
        page.quote(&error.rendered);
    }
    if errors.len() > MOST_ERRORS_SHOWN {
        page.say(&format!("There are {} errors in all.", errors.len()));
    }
    if !is_in_doubt {
        page.say(
            "Run `cargo test` in your starter's folder, and mend the first error first. When no \
             error is left and every step passes, hand in your files again.",
        );
    }
}

pub fn tell_of_a_lack(lack: &Lack, page: &mut Page) {
    let (lacking, remedy) = match lack {
        Lack::CrateOrFile => (
            "a crate or a file that was not handed in".to_owned(),
            "hand in every file that it needs, and tell your instructor of any crate that you \
             added to Cargo.toml"
                .to_owned(),
        ),
        Lack::NewerRust => (
            "a newer Rust than the check has".to_owned(),
            "tell your instructor what `rustc --version` prints".to_owned(),
        ),
        Lack::DeclarationOf(module) => (
            format!("{module}, which is not compiled without the `mod` line in your lib.rs"),
            "hand in your lib.rs together with your other files".to_owned(),
        ),
        Lack::File { lab, name } => (
            format!("something that you added to {name} in the {lab} lab"),
            format!("hand in that {name} together with your other files"),
        ),
    };
    page.say(&format!(
        "Your code may need {lacking}. Run `cargo test` in your starter's folder. If it compiles \
         there, {remedy}. If not, mend the errors, and hand in your files again."
    ));
}

pub fn tell_of_steps(score: Score, failed: &[FailedStep], page: &mut Page) {
    page.say(&format!(
        "{} of {} steps passed.",
        score.passed, score.steps
    ));
    for step in failed {
        let heading = format!("{} failed:", step.name);
        match &step.how {
            Failure::Panicked(words) => quote(&heading, words, page),
            Failure::EndedEarly(words) => {
                let heading = format!(
                    "{heading}\nThe program ended before the step did. Does it call exit, or run \
                     out of memory?"
                );
                quote(&heading, words, page);
            }
            Failure::OutOfTime(time) => page.quote(&format!(
                "{heading}\nIt was stopped after {} seconds. {ENDLESS_LOOP}",
                time.as_secs()
            )),
        }
    }
    if !failed.is_empty() {
        page.say(
            "`cargo test` in your starter's folder runs the same steps. Begin with the first \
             that fails. When every step passes, hand in your files again.",
        );
    }
}

pub fn tell_of_main(run: &MainRun, lab: Lab, page: &mut Page) {
    page.say(&match lab.answers() {
        [] => "Your main.rs was run, and nothing was typed into it.".to_owned(),
        answers => format!(
            "Your main.rs was run, and its questions were answered with {}.",
            answers.join(" and then ")
        ),
    });
    match run {
        MainRun::Checked(checked) => output::tell(checked, page),
        MainRun::Crashed(words) => quote("It ended with an error.", words, page),
        MainRun::OutOfTime(time) => page.say(&format!(
            "It was stopped after {} seconds. {ENDLESS_LOOP} Does it wait for another answer?",
            time.as_secs()
        )),
        MainRun::PrintedTooMuch => page.say(&format!(
            "It was stopped after it had printed {MOST_MIB_PRINTED} MiB. {ENDLESS_LOOP} Does it \
             keep asking for another answer?"
        )),
    }
    if !matches!(run, MainRun::Checked(checked) if checked.outcome == Outcome::FullPass) {
        page.say(
            "Try it with `cargo run` in your starter's folder. It should ask and print just what \
             the starter's README shows. When it does, hand in your files again.",
        );
    }
}

/// The message has a part to itself, so that no amount of printing can crowd it out.
fn quote(heading: &str, words: &LastWords, page: &mut Page) {
    let mut lines = vec![heading.to_owned()];
    lines.extend(words.message.clone());
    lines.extend(words.place.iter().map(|place| format!("(at {place})")));
    page.quote(&lines.join("\n"));

    if !words.printed.is_empty() {
        let mut lines = vec!["The last lines that it printed:".to_owned()];
        for line in words.printed.lines() {
            lines.push(shorten(&format!("  {line}"), MOST_CHARS_IN_A_LINE));
        }
        page.quote(&lines.join("\n"));
    }
}

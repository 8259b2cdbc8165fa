//! A verdict in full, for the student: what was found, what is wrong, and what to do next.

mod output;
mod page;
mod rust;
mod unclear;

use std::path::Path;

use crate::judge::{Doubt, Finding, Grade, Verdict};
use crate::lab::Lab;
use crate::text::{list, one_line};
use page::Page;

const MOST_BYTES: usize = 20_000;

/// The first line of all feedback on this `lab`.
pub fn first_line(lab: Lab) -> String {
    format!("Feedback from check-class on {lab}")
}

/// The feedback for a `student`. The path of `scratch` is kept out of it.
pub fn letter(student: &str, lab: Lab, verdict: &Verdict, scratch: &Path) -> String {
    let mut page = Page::new(scratch);
    page.quote(&format!(
        "For {}: {}",
        one_line(student),
        verdict.grade.word()
    ));
    if verdict.grade == Grade::Unsure {
        page.say(
            "Your work has not been marked wrong. The automatic check could not settle it, \
             so the result is left to your instructor.",
        );
    }
    if !verdict.files.is_empty() {
        page.say(&format!("What was checked: {}", list(&verdict.files)));
    }
    for (index, finding) in verdict.findings.iter().enumerate() {
        let is_in_doubt = matches!(verdict.findings.get(index + 1), Some(Finding::Doubt(_)));
        tell(finding, is_in_doubt, lab, &mut page);
    }

    let first_line = first_line(lab) + "\n";
    let rest = page.finish(MOST_BYTES - first_line.len());
    first_line + &rest
}

/// If a finding `is_in_doubt`, it is the doubt that says what to do.
fn tell(finding: &Finding, is_in_doubt: bool, lab: Lab, page: &mut Page) {
    match finding {
        Finding::Empty => {
            page.say("No file of yours was found: what you handed in is empty.");
            unclear::ask_for_the_work(lab, page);
        }
        Finding::Unclear(cause) => unclear::tell(cause, lab, page),
        Finding::Output(checked) => output::tell_of_a_file(checked, page),
        Finding::Steps { score, failed } => rust::tell_of_steps(*score, failed, page),
        Finding::DoesNotCompile(errors) => {
            rust::tell_of_errors("Your code", errors, is_in_doubt, page);
        }
        Finding::BuildStopped => page.say(
            "Building your code stopped before it was finished, and the compiler named no error. \
             Run `cargo test` in your starter's folder, and tell your instructor if that passes.",
        ),
        Finding::MainDoesNotCompile(errors) => {
            rust::tell_of_errors("Your main.rs", errors, is_in_doubt, page);
        }
        Finding::MainUnwritten => page.say(
            "Your main.rs still has a todo!(). Write the main program that the starter's README \
             describes, and hand it in with your other files.",
        ),
        Finding::MainMissing { .. } => page.say(
            "No main.rs was found. Hand in the main program that the starter's README \
             describes, with your other files.",
        ),
        Finding::MainNotRun => page.say("No main program was run in this check."),
        Finding::MainRan(run) => rust::tell_of_main(run, lab, page),
        Finding::Chosen(paths) => page.say(&format!(
            "There was more than one file to choose from. This result is that of {}.",
            list(paths)
        )),
        Finding::LeftOutOurs(paths) => page.say(&format!(
            "The labs' own solution was among your files, and was not counted: {}",
            list(paths)
        )),
        Finding::Doubt(doubt) => tell_of_a_doubt(doubt, lab, page),
        Finding::Late => page.say("The course's site has marked this work as late."),
    }
}

fn tell_of_a_doubt(doubt: &Doubt, lab: Lab, page: &mut Page) {
    match doubt {
        Doubt::OursFails => page.say(
            "But the labs' own solution fails here too, so the check itself may be at fault. \
             Change nothing until you hear from your instructor.",
        ),
        Doubt::InOurPlace(path) => page.say(&format!(
            "But {path} is where the labs keep their own solution, so the check cannot tell \
             whether you wrote it. Hand in only your own files, which belong in the starter's \
             folder."
        )),
        Doubt::EarlierLabsUnclear(cause) => {
            page.say("But it may need your own earlier exercises, which could not be tried.");
            unclear::tell(cause, lab, page);
        }
        Doubt::InEarlierLab => page.say(
            "That is in one of your earlier exercises, and this one does not compile without \
             it. Run `cargo test` in this starter's folder, mend what it shows, and hand in the \
             files of all the exercises that it uses.",
        ),
        Doubt::Lack(lack) => rust::tell_of_a_lack(lack, page),
        Doubt::Archive(path) => page.say(&format!(
            "But {path} was not opened, since only zip files are. If your work is in there, \
             hand in its files one by one, or as a zip file."
        )),
    }
}

#[cfg(test)]
mod tests;

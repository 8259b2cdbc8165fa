//! A verdict for the student: the result, and the first thing to mend. Whether work may be
//! handed in again is for the instructor to say, so no letter invites that.

mod output;
mod page;
mod rust;
mod unclear;

use std::path::Path;

use crate::judge::{Doubt, Finding, Grade, Lack, Verdict};
use crate::lab::Lab;
use crate::task::Task;
use crate::text::{in_words, one_line};
use page::Page;

/// The first line of all feedback on this `lab`.
pub fn first_line(lab: Lab) -> String {
    format!("Feedback from check-class on {lab}")
}

/// The feedback for a `student`. The path of `scratch` is kept out of it.
pub fn letter(student: &str, task: &Task, verdict: &Verdict, scratch: &Path) -> String {
    let mut page = Page::new(scratch);
    if verdict.grade == Grade::Unsure {
        page.say("Your work has not been marked wrong. The result is left to your instructor.");
    }
    let mut has_a_thing_to_mend = false;
    for finding in &verdict.findings {
        let is_a_doubt = verdict.grade == Grade::Unsure && matches!(finding, Finding::Doubt(_));
        if !has_a_thing_to_mend || is_a_doubt {
            tell(finding, task, verdict, &mut page);
        }
        has_a_thing_to_mend |= match finding {
            Finding::Steps { failed, .. } => !failed.is_empty(),
            other => matches!(other, Finding::DoesNotCompile(_)),
        };
    }
    let student = one_line(student);
    let result = verdict.grade.word();
    format!("{}\nFor {student}: {result}\n{page}", first_line(task.lab))
}

fn tell(finding: &Finding, task: &Task, verdict: &Verdict, page: &mut Page) {
    let main = verdict.name_of("main.rs");
    let files = in_words(
        task.chief_places()
            .into_iter()
            .map(|it| verdict.name_of(it)),
    );
    match finding {
        Finding::Empty => page.say("No file of yours was found: what you handed in is empty."),
        Finding::Unclear(cause) => page.say(&unclear::words(cause, task)),
        Finding::Output(path, checked) => output::tell(&one_line(path), checked, page),
        Finding::CheckStopped => page.say("The check of your program's output did not finish."),
        Finding::MayBeHopping => {
            page.say("Every hop here is 1 pad long, so this may be the output of the hopping frog.")
        }
        Finding::Steps { score, failed } => rust::tell_of_steps(&files, *score, failed, page),
        Finding::DoesNotCompile(errors) | Finding::MainDoesNotCompile(errors) => {
            rust::tell_of_errors(&files, errors, verdict, page);
        }
        Finding::BuildStopped => page.say("Building your code stopped, with no error in it."),
        Finding::MainUnwritten => page.say(&format!(
            "Your {main} stops at a todo!(). The starter's README says what it should print."
        )),
        Finding::MainMissing => page.say("No main.rs was found among your files."),
        Finding::MainFailed(step) => rust::tell_of_main(main, step, page),
        Finding::Unread(unread) => page.quote(&unread.paragraph, 12),
        Finding::MainPassed => page.say(&format!("The steps for {main} passed.")),
        Finding::MainSkipped => page.say("No main program was checked."),
        Finding::Doubt(doubt) => tell_of_a_doubt(doubt, task, page),
        Finding::Chosen(_) | Finding::LeftOutOurs(_) | Finding::Late => {}
    }
}

fn tell_of_a_doubt(doubt: &Doubt, task: &Task, page: &mut Page) {
    let words = match doubt {
        Doubt::OursFails => "the labs' own solution fails too, so the check may be at fault",
        Doubt::InOurPlace(path) => {
            &format!("{path} is where the labs keep their own solution. Yours belongs in starter")
        }
        Doubt::EarlierLabsUnclear(cause) => &format!(
            "it may need your own earlier exercises, which could not be tried. {}",
            unclear::words(cause, task).trim_end_matches('.')
        ),
        Doubt::InEarlierLab => "that is in one of your earlier exercises, which this one needs",
        Doubt::Lack(lack) => &format!("your code may need {}", of_a_lack(lack)),
        Doubt::Archive(path) => &format!("{path} was not opened, since only zip files are"),
        Doubt::OtherWords => {
            "it may have other words than the README, and not every rule was checked"
        }
        Doubt::NearLine => "a line like ours was not read, and not every rule was checked",
        Doubt::OtherWordsOrQuestions => {
            "it may have other words or questions than the README, and not every rule was checked"
        }
        // The step has said all that the student can use.
        Doubt::EndedBadly => return,
        Doubt::Pauses => "a program that only pauses may still be right",
        Doubt::NotGiven(_) => "the check was not told which die or chance your task allows",
        Doubt::TooFew { .. } => "the output is too short to show that your program works",
    };
    page.say(&format!("But {words}."));
}

fn of_a_lack(lack: &Lack) -> String {
    match lack {
        Lack::CrateOrFile => "a crate or a file that the check does not have".to_owned(),
        Lack::NewerRust => "a newer Rust than the check has".to_owned(),
        Lack::OtherSystem => "a part of std::os that the check's computer does not have".to_owned(),
        Lack::DeclarationOf(module) => format!("your own lib.rs, with a `mod` line for {module}"),
        Lack::File { lab, name } => format!("something that you added to the {name} of {lab}"),
    }
}

#[cfg(test)]
mod tests;

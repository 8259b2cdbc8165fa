//! A verdict in one line, for the instructor: the cause, and what they can do about it.

use labkit::check::{Checked, Outcome};
use labkit::output::numbers::count;

use crate::judge::{Doubt, FailedStep, Failure, Finding, Lack, Score, Verdict};
use crate::roster::{FileFlaw, Trouble, ZipFlaw};
use crate::text::{list, shorten, unwrap};
use crate::work::Unclear;

/// A step's message may be of any length, and a cell may not.
const MOST_CHARS_OF_A_MESSAGE: usize = 240;

/// The `detail` of a row.
pub fn detail(verdict: &Verdict) -> String {
    let mut detail = String::new();
    for finding in &verdict.findings {
        let Some(words) = of_finding(finding, verdict) else {
            continue;
        };
        // Three dots mark a cut, and stay.
        let is_cut = detail.ends_with("...");
        let so_far = if is_cut {
            &detail
        } else {
            detail.trim_end_matches('.')
        };
        detail = match finding {
            _ if so_far.is_empty() => words,
            Finding::Doubt(_) if so_far.ends_with(['?', '!', '.']) => {
                format!("{so_far} But {words}")
            }
            Finding::Doubt(_) => format!("{so_far}. But {words}"),
            _ => format!("{so_far}; {words}"),
        };
    }
    detail
}

fn of_finding(finding: &Finding, verdict: &Verdict) -> Option<String> {
    Some(match finding {
        Finding::Empty => "the folder is empty".to_owned(),
        Finding::Unclear(cause) => of_unclear(cause),
        Finding::Output(path, checked) => of_check(path, checked),
        Finding::CheckStopped => "the check did not finish. Read the file yourself".to_owned(),
        Finding::MainPassed if verdict.score().is_none() => "main.rs passed its steps".to_owned(),
        Finding::MayBeHopping | Finding::MainPassed => return None,
        Finding::Steps { score, failed } => match score {
            Some(score) => of_steps(*score, failed),
            None => format!("a given file fails {}", failed.first()?.name),
        },
        Finding::DoesNotCompile(errors) => format!("does not compile: {}", errors[0].brief()),
        Finding::BuildStopped => "the build did not finish. Build it yourself".to_owned(),
        Finding::MainDoesNotCompile(errors) => {
            format!("main.rs does not compile: {}", errors[0].brief())
        }
        Finding::MainUnwritten => "main.rs is not written".to_owned(),
        Finding::MainMissing => "main.rs is missing. Ask for it".to_owned(),
        Finding::MainFailed(step) => of_main(step),
        Finding::Unread(unread) => format!("not read: {}", unread.line),
        Finding::MainSkipped => "main.rs was not run".to_owned(),
        Finding::Chosen(paths) => format!("judged {}", paths.join(", ")),
        Finding::LeftOutOurs(paths) => format!("left out our own solution, {}", paths.join(", ")),
        Finding::Doubt(doubt) => of_doubt(doubt),
        Finding::Late => "handed in late".to_owned(),
    })
}

fn of_steps(score: Score, failed: &[FailedStep]) -> String {
    let mut words = format!("{} of {} steps passed", score.passed, score.steps);
    if let Some(step) = failed.first() {
        words += &format!("; first failed: {}", step.name);
        if step.how == Failure::OutOfTime {
            words += " (out of time)";
        }
    }
    words
}

fn of_check(path: &str, checked: &Checked) -> String {
    let named = Checked {
        bad_file: checked.bad_file.as_ref().map(|_| path.to_owned()),
        ..checked.clone()
    };
    let conclusion = named.conclusion();
    unwrap(&match checked.result {
        Outcome::Passed => format!("no fault found. {conclusion}"),
        Outcome::Incomplete => {
            format!("only a part could be checked, so read the rest yourself. {conclusion}")
        }
        Outcome::Fault => conclusion,
        Outcome::Crashed | Outcome::Unreadable => format!("{conclusion} (Read the file yourself.)"),
    })
}

fn of_main(step: &FailedStep) -> String {
    let message = match &step.how {
        Failure::Panicked(_) => step.message(),
        Failure::EndedEarly(_) => "it was stopped",
        Failure::OutOfTime => "it ran out of time",
    };
    format!("main.rs fails {}: {}", step.name, gist(message))
}

/// A broken `rule` in one line. The last lines that it quotes are those at fault.
fn gist(rule: &str) -> String {
    let gist = match rule.lines().collect::<Vec<_>>()[..] {
        [first, _, .., last_but_one, last] => unwrap(&format!("{first} ... {last_but_one} {last}")),
        _ => unwrap(rule),
    };
    shorten(&gist, MOST_CHARS_OF_A_MESSAGE)
}

fn of_doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OursFails => {
            "our own solution fails here too, so restore the labs and check again".to_owned()
        }
        Doubt::InOurPlace(path) => {
            format!("{path} is where our solution belongs, so see whether it is the student's work")
        }
        Doubt::EarlierLabsUnclear(cause) => {
            format!(
                "its own earlier labs cannot be tried: {}",
                of_unclear(cause)
            )
        }
        Doubt::InEarlierLab => "that is in its own earlier lab, and it does not compile on ours. \
                                Build it yourself"
            .to_owned(),
        Doubt::Lack(lack) => of_lack(lack),
        Doubt::OtherWords => {
            "it may have other words, and not every rule was judged. Run it yourself".to_owned()
        }
        Doubt::NearLine => {
            "a line like ours was not read, and not every rule was judged. Run it yourself"
                .to_owned()
        }
        Doubt::OtherWordsOrQuestions => {
            "it may have other words or questions, and not every rule was judged. Run it yourself"
                .to_owned()
        }
        Doubt::EndedBadly => "what it prints was not judged, so run it yourself".to_owned(),
        Doubt::Pauses => "it may only pause, so run it yourself".to_owned(),
        Doubt::NotGiven(flag) => format!("{flag} was not given. Give it, and check again"),
        Doubt::TooFew { values, flag } => {
            format!(
                "it is very short ({}). Give {flag}, or read it yourself",
                count(*values, "value")
            )
        }
        Doubt::Archive(path) => {
            format!("{path} is an archive that may hold the work, so unpack it first")
        }
    }
}

fn of_lack(lack: &Lack) -> String {
    match lack {
        Lack::CrateOrFile => "it uses a crate or a file that is not here, so build it with its \
                              own Cargo.toml"
            .to_owned(),
        Lack::NewerRust => "it may need a newer Rust, so update yours".to_owned(),
        Lack::OtherSystem => "it uses another system's part of std::os, so take that line out \
                              and check again"
            .to_owned(),
        Lack::DeclarationOf(module) => {
            format!("{module} may be a module of its own, so ask for its lib.rs")
        }
        Lack::File { lab, name } => {
            format!("it may use something that was added to {lab}, so ask for {name}")
        }
    }
}

fn of_unclear(cause: &Unclear) -> String {
    match cause {
        Unclear::Trouble(trouble) => of_trouble(trouble),
        Unclear::SeveralStudents => "by the names of its files, the folder may hold several \
                                     students. Check it as a class of its own"
            .to_owned(),
        Unclear::SeveralUploads => "several students may have given their files this name. \
                                    Put each student's files in a folder, and check again"
            .to_owned(),
        Unclear::NoRust(paths) => format!("found no Rust, but only {}. Ask for it", list(paths)),
        Unclear::HandedOut(path) => {
            format!("{path} is the same as a file that we hand out. Ask for the student's own work")
        }
        Unclear::OnlyTypedText => {
            "there is no file, but only a typed text or a link. Read it yourself".to_owned()
        }
        Unclear::OnlySkipped(name) => {
            format!("found nothing but {name}, which is never read. Look into it yourself")
        }
        Unclear::Archive(path) => format!("{path} is an archive: unpack it first"),
        Unclear::OnlyPrograms(paths) => format!(
            "found no output, but only a program: {}. Run it, and check what it prints",
            list(paths)
        ),
        Unclear::SeveralOutputs(paths) => format!(
            "found no Rust, and several files: {}. Keep only the program's output",
            list(paths)
        ),
        Unclear::InAnotherLabsFolder { lab, name } => {
            format!("the only {name} is in another lab's folder. Ask for the work on {lab}")
        }
        Unclear::Missing { lab, name, found } => format!(
            "the {name} of {lab} is missing; found {}. Rename the right file, or ask for it",
            list(found)
        ),
        Unclear::TooManyCandidates { name, found } => format!(
            "{} files could be {name}, so the folder may hold several students: {}. \
             Check it as a class of its own, or keep only one",
            found.len(),
            list(found)
        ),
    }
}

fn of_trouble(trouble: &Trouble) -> String {
    match trouble {
        Trouble::UnreadableFolder => {
            "the folder, or one inside it, cannot be read. Check its permissions".to_owned()
        }
        Trouble::Zip { path, flaw } => {
            let zip = path.as_deref().unwrap_or("the download");
            let advice = match flaw {
                ZipFlaw::Damaged(_) => "Try it yourself, or ask for it again",
                ZipFlaw::Locked => "Ask for one without",
                ZipFlaw::LeadsOutside => "Do not unpack it, and ask for another",
                _ => "Ask for only the files of this lab",
            };
            format!("{zip} {flaw}. {advice}")
        }
        Trouble::File { path, flaw } => {
            let advice = match flaw {
                FileFlaw::OnlyALink => "Ask for the file itself",
                FileFlaw::Unreadable => "Check its permissions",
                FileFlaw::TooLarge { .. } => "Open it yourself",
                FileFlaw::NotUtf8 => "Save it as that, and check again",
            };
            format!("{path} {flaw}. {advice}")
        }
    }
}

//! A verdict in one line, for the instructor: the cause, and what they can do about it.

use crate::judge::{
    Checked, Doubt, FailedStep, Failure, Finding, Lack, MOST_MIB_PRINTED, MainRun, Outcome, Score,
    Verdict,
};
use crate::roster::{FileFlaw, Trouble, ZipFlaw};
use crate::text::{list, shorten};
use crate::work::Unclear;

/// A panic's message may be of any length, and a cell may not.
const MOST_CHARS_OF_A_CRASH: usize = 200;

/// The `detail` of a row.
pub fn detail(verdict: &Verdict) -> String {
    let mut detail = String::new();
    for finding in &verdict.findings {
        let Some(words) = of_finding(finding) else {
            continue;
        };
        let so_far = detail.trim_end_matches('.');
        detail = match finding {
            _ if so_far.is_empty() => words,
            Finding::Doubt(_) => format!("{so_far}. But {words}"),
            _ => format!("{so_far}; {words}"),
        };
    }
    detail
}

fn of_finding(finding: &Finding) -> Option<String> {
    Some(match finding {
        Finding::Empty => "the folder is empty".to_owned(),
        Finding::Unclear(cause) => of_unclear(cause),
        Finding::Output(checked) => of_check(checked, "Read the file yourself"),
        Finding::Steps { score, failed } => of_steps(*score, failed),
        Finding::DoesNotCompile(errors) => format!("does not compile: {}", errors[0].brief()),
        Finding::BuildStopped => "the build did not finish. Build it yourself".to_owned(),
        Finding::MainDoesNotCompile(errors) => {
            format!("main.rs does not compile: {}", errors[0].brief())
        }
        Finding::MainUnwritten | Finding::MainMissing { is_needed: false } => {
            "main.rs is not written".to_owned()
        }
        Finding::MainMissing { is_needed: true } => "main.rs is missing. Ask for it".to_owned(),
        Finding::MainNotRun => "main.rs was not run".to_owned(),
        Finding::MainRan(run) => of_main(run)?,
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
        if let Failure::OutOfTime(_) = step.how {
            words += " (out of time)";
        }
    }
    words
}

/// The `advice` is for output that could not be judged.
fn of_check(checked: &Checked, advice: &str) -> String {
    let unchecked = checked.unchecked();
    match checked.outcome {
        Outcome::FullPass => format!("no fault found. {unchecked}").trim_end().to_owned(),
        Outcome::Incomplete => {
            format!("only a part could be checked, so read the rest yourself. {unchecked}")
        }
        Outcome::Fault => checked.fault(),
        Outcome::Crashed | Outcome::Unreadable => format!("{} ({advice}.)", checked.cause()),
        Outcome::Unfinished => format!("the check did not finish. {advice}"),
    }
}

/// A full pass leaves the row as the steps made it.
fn of_main(run: &MainRun) -> Option<String> {
    let what_happened = match run {
        MainRun::Checked(checked) if checked.outcome == Outcome::FullPass => return None,
        MainRun::Checked(checked) => {
            let words = of_check(checked, "Run it yourself");
            return Some(format!("in what main.rs prints: {words}"));
        }
        MainRun::Crashed(words) => {
            let first_line = words.message.as_deref().and_then(|it| it.lines().next());
            match first_line.or(words.printed.lines().last()) {
                Some(line) => format!("crashed ({})", shorten(line, MOST_CHARS_OF_A_CRASH)),
                None => "ended with an error".to_owned(),
            }
        }
        MainRun::OutOfTime(time) => format!("ran out of time ({} seconds)", time.as_secs()),
        MainRun::PrintedTooMuch => format!("printed more than {MOST_MIB_PRINTED} MiB"),
    };
    Some(format!(
        "main.rs {what_happened}. It may have wanted other answers, so run it yourself"
    ))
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
            format!("{zip} {}", of_zip(flaw))
        }
        Trouble::File { path, flaw } => format!("{path} {}", of_file(*flaw)),
    }
}

fn of_zip(flaw: &ZipFlaw) -> String {
    const ASK_FOR_LESS: &str = "Ask for only the files of this lab";
    match flaw {
        ZipFlaw::Damaged(cause) => format!(
            "cannot be unpacked, and may be damaged ({cause}). Try it yourself, or ask for it again"
        ),
        ZipFlaw::Locked => "is locked with a password. Ask for one without".to_owned(),
        ZipFlaw::LeadsOutside => {
            "names a path outside itself. Do not unpack it, and ask for another".to_owned()
        }
        ZipFlaw::TooDeep { most_zips } => {
            format!("is nested more than {most_zips} zip files deep. {ASK_FOR_LESS}")
        }
        ZipFlaw::TooManyEntries { most_entries } => {
            format!("is past the limit of {most_entries} entries. {ASK_FOR_LESS}")
        }
        ZipFlaw::TooLarge { most_mib } => {
            format!("unpacks to more than the limit of {most_mib} MiB. {ASK_FOR_LESS}")
        }
    }
}

fn of_file(flaw: FileFlaw) -> String {
    match flaw {
        FileFlaw::OnlyALink => "is only a link. Ask for the file itself".to_owned(),
        FileFlaw::Unreadable => "cannot be read. Check its permissions".to_owned(),
        FileFlaw::TooLarge { most_mib } => {
            format!("is larger than {most_mib} MiB. Open it yourself")
        }
        FileFlaw::NotUtf8 => "is not text in UTF-8. Save it as that, and check again".to_owned(),
    }
}

//! What a student reads, for each cause.

use std::time::Duration;

use super::*;
use crate::judge::{Checked, End, FailedStep, Failure, Lack, LastWords, MainRun, Outcome, Score};
use crate::roster::{FileFlaw, Trouble, ZipFlaw};
use crate::work::Unclear;

fn letter_of(grade: Grade, findings: Vec<Finding>) -> String {
    let mut verdict = Verdict::new(grade, Finding::Empty);
    verdict.findings = findings;
    letter("alder", Lab::GamblingFrog, &verdict, Path::new("/scratch"))
}

fn unwrapped(letter: &str) -> String {
    letter.replace('\n', " ")
}

fn steps(failures: Vec<Failure>) -> Finding {
    let named = (1..).zip(failures).map(|(number, how)| FailedStep {
        name: format!("step_{number}"),
        how,
    });
    let failed: Vec<FailedStep> = named.collect();
    let steps = failed.len();
    let score = Score { passed: 0, steps };
    Finding::Steps { score, failed }
}

fn every_unclear_cause() -> Vec<Unclear> {
    let lab = Lab::GamblingFrog;
    let name = "frog.rs";
    let two = |one: &str, other: &str| vec![one.to_owned(), other.to_owned()];
    let mut causes = vec![
        Trouble::UnreadableFolder.into(),
        Unclear::SeveralStudents,
        Unclear::OnlyTypedText,
        Unclear::OnlySkipped("target".to_owned()),
        Unclear::Archive("lab.rar".to_owned()),
        Unclear::OnlyPrograms(two("Dice.java", "Frog.java")),
        Unclear::SeveralOutputs(two("output.txt", "output2.txt")),
        Unclear::InAnotherLabsFolder { lab, name },
        Unclear::Missing {
            lab,
            name,
            found: two("main.rs", "toad.rs"),
        },
        Unclear::TooManyCandidates {
            name,
            found: two("a/frog.rs", "b/frog.rs"),
        },
    ];
    for flaw in [
        ZipFlaw::Damaged("invalid Zip archive".to_owned()),
        ZipFlaw::Locked,
        ZipFlaw::LeadsOutside,
        ZipFlaw::TooDeep { most_zips: 3 },
        ZipFlaw::TooManyEntries { most_entries: 9 },
        ZipFlaw::TooLarge { most_mib: 500 },
    ] {
        for path in [None, Some("work.zip".to_owned())] {
            let flaw = flaw.clone();
            causes.push(Trouble::Zip { path, flaw }.into());
        }
    }
    for flaw in [
        FileFlaw::OnlyALink,
        FileFlaw::Unreadable,
        FileFlaw::TooLarge { most_mib: 4 },
        FileFlaw::NotUtf8,
    ] {
        let path = name.to_owned();
        causes.push(Trouble::File { path, flaw }.into());
    }
    causes
}

fn every_unsure_finding() -> Vec<Finding> {
    let doubts = [
        Doubt::OursFails,
        Doubt::InOurPlace("src/frog.rs".to_owned()),
        Doubt::EarlierLabsUnclear(Trouble::UnreadableFolder.into()),
        Doubt::InEarlierLab,
        Doubt::Archive("final.tar.gz".to_owned()),
        Doubt::Lack(Lack::CrateOrFile),
        Doubt::Lack(Lack::NewerRust),
        Doubt::Lack(Lack::DeclarationOf("coin.rs".to_owned())),
        Doubt::Lack(Lack::File {
            lab: Lab::Dice,
            name: "dice.rs".to_owned(),
        }),
    ];
    let checks = [
        Checked::new(End::Exit(0), "Not checked: Steps.\nResult: incomplete"),
        Checked::new(End::Exit(2), "error: there are no numbers"),
        Checked::new(End::Killed, ""),
    ];
    let runs = [
        MainRun::Crashed(LastWords::default()),
        MainRun::OutOfTime(Duration::from_secs(10)),
        MainRun::PrintedTooMuch,
    ];

    let mut findings = vec![
        Finding::BuildStopped,
        Finding::MainMissing { is_needed: true },
    ];
    findings.extend(every_unclear_cause().into_iter().map(Finding::Unclear));
    findings.extend(doubts.map(Finding::Doubt));
    findings.extend(checks.clone().map(Finding::Output));
    findings.extend(checks.map(MainRun::Checked).map(Finding::MainRan));
    findings.extend(runs.map(Finding::MainRan));
    findings
}

#[test]
fn unsure_work_is_not_marked_wrong_and_the_student_is_told_what_to_do() {
    for finding in every_unsure_finding() {
        let letter = letter_of(Grade::Unsure, vec![finding]);
        assert!(letter.lines().all(|line| line.len() <= 80), "{letter}");

        let letter = unwrapped(&letter).to_lowercase();
        assert!(letter.contains("your work has not been marked wrong"));
        for instructors in ["yourself", "ask for", "the student", "check again"] {
            assert!(!letter.contains(instructors), "{letter}");
        }
        let next_steps = [
            "hand in",
            "hand it in",
            "tell your",
            "keep your",
            "hear from",
        ];
        assert!(next_steps.iter().any(|it| letter.contains(it)), "{letter}");
    }
}

#[test]
fn a_student_with_several_outputs_hears_nothing_of_rust() {
    let paths = vec!["a.txt".to_owned(), "b.txt".to_owned()];
    let finding = Finding::Unclear(Unclear::SeveralOutputs(paths));
    let letter = unwrapped(&letter_of(Grade::Unsure, vec![finding]));
    assert!(letter.contains("one file, output.txt") && !letter.contains("Rust"));
}

#[test]
fn a_fault_is_given_once_and_without_the_instructors_flags() {
    let report = "Fault: no hop is longer than 1.\nIf it has fewer, say so with --sides.\n";
    let mut checked = Checked::new(End::Exit(1), report);
    checked.may_be_hopping = true;
    let letter = unwrapped(&letter_of(Grade::Failed, vec![Finding::Output(checked)]));
    assert_eq!(letter.matches("no hop is longer").count(), 1);
    assert!(letter.contains("the other lab, the hopping frog") && !letter.contains("--"));
}

#[test]
fn a_crash_is_quoted_whole() {
    let line = format!("Exception in thread \"main\" {}", "java.lang.".repeat(20));
    let mut checked = Checked::new(End::Exit(2), "");
    checked.outcome = Outcome::Crashed;
    checked.crash = vec![line.clone()];
    assert!(letter_of(Grade::Unsure, vec![Finding::Output(checked)]).contains(&line));
}

#[test]
fn a_failed_step_has_its_name_its_message_and_its_place() {
    let words = LastWords::of("thread 'step_1' panicked at src/frog.rs:9:5:\nnot yet implemented");
    let letter = letter_of(Grade::Failed, vec![steps(vec![Failure::Panicked(words)])]);
    assert!(letter.contains("\nstep_1 failed:\nnot yet implemented\n(at src/frog.rs:9:5)\n"));
    assert!(!letter.contains("thread"));
}

#[test]
fn a_flood_of_output_crowds_out_no_message() {
    let flood = format!("{}\n", "桜 ".repeat(20_000)).repeat(12);
    let panic = |message: &str| {
        let text = format!("{flood}thread 'a' panicked at src/frog.rs:9:5:\n{message}");
        Failure::Panicked(LastWords::of(&text))
    };
    let mut failures = vec![panic("the frog fell in"); 9];
    failures.push(panic(&format!("a long message {flood}")));

    let letter = letter_of(Grade::Failed, vec![steps(failures)]);
    assert!(letter.len() <= 20_000);
    assert!(letter.lines().all(|line| line.chars().count() <= 400));
    assert_eq!(letter.matches("failed:\nthe frog fell in\n").count(), 9);
    assert!(letter.contains("step_10 failed:\na long message"));
}

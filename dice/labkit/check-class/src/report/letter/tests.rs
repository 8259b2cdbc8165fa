//! What a student reads, for each cause. The instructor's detail stands beside it.

use super::*;
use crate::judge::{FailedStep, Failure, LastWords, Score};
use crate::ours::SHIPPED;
use crate::report::detail::detail;
use crate::roster::{FileFlaw, Trouble, ZipFlaw};
use crate::work::Unclear;

fn letter_of(grade: Grade, findings: Vec<Finding>) -> String {
    let mut verdict = Verdict::new(grade, Finding::Empty);
    verdict.findings = findings;
    letter(
        "alder",
        &SHIPPED.tasks[&Lab::GamblingFrog],
        &verdict,
        Path::new("/scratch"),
    )
}

fn panic(place: &str, message: &str) -> Failure {
    let text = format!("thread 'a' panicked at {place}:\n{message}");
    Failure::Panicked(LastWords::of(&text))
}

fn steps(failures: Vec<Failure>) -> Finding {
    let named = (1..).zip(failures).map(|(number, how)| FailedStep {
        name: format!("step_{number}"),
        how,
        report: Default::default(),
    });
    let failed: Vec<FailedStep> = named.collect();
    let steps = failed.len();
    let score = Some(Score { passed: 0, steps });
    Finding::Steps { score, failed }
}

fn every_unclear_cause() -> Vec<Unclear> {
    let lab = Lab::GamblingFrog;
    let name = || "frog.rs".to_owned();
    let two = |one: &str, other: &str| vec![one.to_owned(), other.to_owned()];
    let mut causes = vec![
        Trouble::UnreadableFolder.into(),
        Unclear::SeveralStudents,
        Unclear::SeveralUploads,
        Unclear::NoRust(two("a.txt", "b.pdf")),
        Unclear::HandedOut("dice/src/dice.rs".to_owned()),
        Unclear::OnlyTypedText,
        Unclear::OnlySkipped("target".to_owned()),
        Unclear::Archive("lab.rar".to_owned()),
        Unclear::OnlyPrograms(two("Dice.java", "Frog.java")),
        Unclear::SeveralOutputs(two("output.txt", "output2.txt")),
        Unclear::InAnotherLabsFolder { lab, name: name() },
        Unclear::Missing {
            lab,
            name: name(),
            found: two("main.rs", "toad.rs"),
        },
        Unclear::TooManyCandidates {
            name: name(),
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
        let path = name();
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
        Doubt::OtherWords,
        Doubt::NearLine,
        Doubt::OtherWordsOrQuestions,
        Doubt::Pauses,
        Doubt::NotGiven("--sides".to_owned()),
        Doubt::TooFew {
            values: 1,
            flag: "--steps",
        },
        Doubt::Archive("final.tar.gz".to_owned()),
        Doubt::Lack(Lack::CrateOrFile),
        Doubt::Lack(Lack::NewerRust),
        Doubt::Lack(Lack::OtherSystem),
        Doubt::Lack(Lack::DeclarationOf("coin.rs".to_owned())),
        Doubt::Lack(Lack::File {
            lab: Lab::Dice,
            name: "dice.rs".to_owned(),
        }),
    ];
    let mut findings = vec![
        Finding::BuildStopped,
        Finding::CheckStopped,
        Finding::MainMissing,
    ];
    findings.extend(every_unclear_cause().into_iter().map(Finding::Unclear));
    findings.extend(doubts.map(Finding::Doubt));
    findings
}

#[test]
fn every_cause_of_unsure_is_worded_for_both_readers() {
    let opening = "Feedback from check-class on gambling-frog\nFor alder: unsure\n\n\
                   Your work has not been marked wrong. The result is left to your instructor.\n\n";
    let mut all = String::new();
    for finding in every_unsure_finding() {
        let detail = detail(&Verdict::new(Grade::Unsure, finding.clone()));
        let letter = letter_of(Grade::Unsure, vec![finding]);
        assert!(letter.lines().all(|line| line.len() <= 80), "{letter}");
        all += &format!("ROW: {detail}\n{}\n", letter.strip_prefix(opening).unwrap());
    }
    insta::assert_snapshot!(all);
}

#[test]
fn steps_that_fail_alike_stand_together_and_the_main_program_waits() {
    let failures = vec![
        panic("src/frog.rs:9:5", "left: 1"),
        panic("../tests/rules.rs:3:5", "No hop."),
        panic("src/frog.rs:9:5", "left: 2"),
        panic("../tests/rules.rs:7:5", "No hop."),
    ];
    let letter = letter_of(Grade::Failed, vec![steps(failures), Finding::MainUnwritten]);
    let expected = "Feedback from check-class on gambling-frog\nFor alder: failed\n\n\
                    For frog.rs, 0 of 4 steps passed.\n\n\
                    step_1 failed, and so did step_3:\nleft: 1\n(at src/frog.rs:9:5)\n\n\
                    step_2 failed, and so did step_4:\nNo hop.\n";
    assert_eq!(letter, expected);
}

#[test]
fn our_hint_is_not_given_as_something_that_the_student_printed() {
    let last_line = |printed: &str| {
        let text = format!("{printed}\nthread 'a' panicked at src/frog.rs:9:5:\nfell");
        let failure = Failure::Panicked(LastWords::of(&text));
        let letter = letter_of(Grade::Failed, vec![steps(vec![failure])]);
        letter.lines().last().unwrap().to_owned()
    };
    assert_eq!(last_line("Hint: use `?`."), "Hint: use `?`.");
    assert_eq!(last_line("pads = 3"), "Printed just before: pads = 3");
}

#[test]
fn a_flood_of_output_crowds_out_no_message_and_makes_no_long_letter() {
    let flood = format!("{}\n", "桜 ".repeat(20_000)).repeat(12);
    let failure = |step: usize| {
        let text =
            format!("{flood}thread 'a' panicked at src/frog.rs:{step}:5:\nfell {step}\n{flood}");
        Failure::Panicked(LastWords::of(&text))
    };
    let letter = letter_of(Grade::Failed, vec![steps((1..=9).map(failure).collect())]);
    assert!(letter.lines().count() <= 30, "{letter}");
    assert!(letter.lines().all(|line| line.chars().count() <= 80));
    assert!(letter.contains("step_1 failed:\nfell 1\n") && letter.contains("src/frog.rs:1:5"));
}

//! The runner and the reader that every starter's steps share. The steps themselves are tried
//! on real starters by `.ci/starters`.

#[allow(unused, reason = "no one lab uses all of it")]
mod main_program;

use main_program::refusal::{Cause, Refusal};
use main_program::rules::{self, Rule};
use main_program::{Kind, Printed, excerpt, fail_about};

const ROLL: Kind = &["Roll 1: 2"];
const HOLED: Kind = &["Player 1 holed in 2."];
const LINES: &[Kind] = &[ROLL, &["Now its value is 3."], HOLED];

fn numbers(text: &str, kind: Kind) -> Vec<Vec<i64>> {
    let lines = Printed::new(&[], text).any_like(kind);
    lines.into_iter().map(|line| line.numbers).collect()
}

fn check(text: &str, rules: &[Rule]) -> Result<(), String> {
    rules::check(&mut Printed::new(&[], text), rules).map_err(|refusal| refusal.in_full())
}

fn refusal(text: &str, rule: Rule) -> Refusal {
    rules::check(&mut Printed::new(&[], text), &[rule]).unwrap_err()
}

fn lacks_a_hole(_: &Printed) {
    fail_about(HOLED, "Too few.".to_owned());
}

fn rolls_count_up(printed: &Printed) {
    for (line, number) in printed.lines_like(ROLL).iter().zip(1..) {
        assert!(line.numbers[0] == number, "Not roll {number}.{line}");
    }
}

fn has_three_faces(printed: &Printed) {
    let rolls = printed.lines_like(ROLL);
    assert!(rolls.len() == 3, "Not three.");
    for line in rolls {
        assert!((1..=6).contains(&line.numbers[1]), "No face.{line}");
    }
}

fn holed_in_3(printed: &Printed) {
    assert_eq!(printed.lines_like(&["Player 1 missed."]).len(), 2);
    assert_eq!(printed.lines_like(HOLED).len(), 1);
}

#[test]
fn capitals_spaces_and_further_punctuation_do_not_matter() {
    for line in ["Roll 7: -4", "ROLL   7=-4!", "Seed? roll #7 : [-4] (low)"] {
        assert_eq!(numbers(line, ROLL), [[7, -4]], "{line}");
    }
    assert_eq!(numbers("Roll 1: 4, Roll 2: 5", ROLL), [[1, 4], [2, 5]]);
    assert_eq!(numbers("; times rolled = 3", &["# times rolled: 1"]), [[3]]);
}

#[test]
fn the_words_the_numbers_and_the_colon_do_matter() {
    for line in ["Roll 7 4", "Roll 7 was: 4", "Rolled 7: 4", "Roll 7:", ""] {
        assert!(numbers(line, ROLL).is_empty(), "{line}");
    }
}

#[test]
fn of_two_samples_that_fit_the_earlier_counts() {
    let kind = &["total 5, place 2", "total 5"];
    let found = numbers("total 9, place 1\ntotal 8", kind);
    assert_eq!(found, [vec![9, 1], vec![8]]);
}

#[test]
fn a_line_with_further_words_may_be_a_remark() {
    for text in [
        "Roll 1: 2\nRoll 2: 2\nRoll 3: 6\nD20 roll 1: 8",
        "Roll 1: 2\nRoll 2: 2\nRoll 3: 6\nRoll 3: 6 was the best",
        "Roll 1: 2\n[debug] roll 2: 5\nRoll 2: 5 (odd)\nRoll 3: 6",
        "Roll 1: 2\nRoll 2: 2\nLucky! Roll 3: 6\nTotal after roll 3: 10",
        "Which seed? Roll 1: 2\nRoll 2: 2\nRoll 3: 6\nBest: roll 3: 6",
        "Roll 1: 2\nRoll 2: 2\nRoll 3: 6\nBest: roll 3: 6\nRoll 1: 2 was the worst",
    ] {
        let checked = check(text, &[has_three_faces, rolls_count_up]);
        assert_eq!(checked, Ok(()), "{text}");
    }
}

#[test]
fn a_line_with_further_words_may_be_a_putt() {
    for text in [
        "Player 1 missed.\nPlayer 1 missed again!\nPlayer 1 holed in 3 strokes.",
        "Player 1 missed.\nPlayer 1 missed.\nPlayer 1 holed in 3 strokes.\n\
         Player 1 missed 6 putts in all.",
        "Player 1 missed (short).\nPlayer 1 missed (long).\nPlayer 1 holed in 3.\n\
         Player 1 missed 6 putts in all.",
    ] {
        assert_eq!(check(text, &[holed_in_3]), Ok(()), "{text}");
    }
}

#[test]
fn a_plain_line_is_never_a_remark() {
    let text = "Roll 1: 9\nGood roll 1: 1\nGood roll 2: 1\nGood roll 3: 1";
    assert!(check(text, &[has_three_faces]).is_err());
}

#[test]
fn one_reading_must_keep_all_the_rules() {
    let text = "Roll 1: 2\nRoll 2: 2\nBest roll 1: 2";
    assert_eq!(check(text, &[has_three_faces]), Ok(()));
    assert_eq!(check(text, &[rolls_count_up]), Ok(()));
    let expected = "Not roll 3.\n    line 3: Best roll 1: 2".to_owned();
    assert_eq!(
        check(text, &[has_three_faces, rolls_count_up]),
        Err(expected)
    );
}

#[test]
fn readings_that_fail_in_two_ways_give_both_messages() {
    let text = "Roll 1: 2\nRoll 2: 2\nRoll 3: 9\nD20 roll 1: 8";
    let message = check(text, &[has_three_faces]).unwrap_err();
    assert!(message.starts_with("Not three.\nOr are"), "{message}");
    assert!(message.ends_with("No face.\n    line 3: Roll 3: 9"));
}

#[test]
fn no_rule_passes_for_want_of_lines() {
    let message = check("Throw 1: 2", &[rolls_count_up]).unwrap_err();
    assert!(message.contains("printed no line like `Roll 1: 2`"));
}

#[test]
fn a_program_with_no_line_near_ours_is_asked_whether_that_code_runs() {
    let is_asked = |text| {
        refusal(text, rolls_count_up)
            .message
            .contains("does that code ever run?")
    };
    assert!(is_asked("Now its value is 3."));
    assert!(!is_asked("Roll 1 of 4: 2"));
    assert!(!is_asked("Roll 2: 2"));
}

#[test]
fn the_broken_rule_comes_first_and_then_what_was_not_read() {
    let text = "Roll 1: 2\nRoll 2 of 4: 5\nRoll 3 of 4: 5\nRoll 4: 1";
    let expected = "\
Not roll 2.
    line 4: Roll 4: 1

What follows was not read. Unless it is only a remark, write it like ours, with any colon. Your \
own words may stand before or after ours, but not between them.
    line 2: Roll 2 of 4: 5
      ours: Roll 1: 2";
    assert_eq!(refusal(text, rolls_count_up).in_full(), expected);
}

#[test]
fn the_three_lines_most_like_the_one_that_was_sought_are_shown() {
    let text = "Roll 1 of 9: 2\nHole in one for player 1!\nPlayer 2 got a hole in one!\n\
                Player 3 got a hole in one!\nPlayer 4 has holed in 2\nPlayer 1 sank it in 3";
    let message = refusal(text, lacks_a_hole).in_full();
    let ours = "      ours: Player 1 holed in 2.";
    let expected = [
        "    line 5: Player 4 has holed in 2",
        ours,
        "    line 3: Player 2 got a hole in one!",
        ours,
        "    line 6: Player 1 sank it in 3",
        ours,
    ];
    assert_eq!(message.lines().skip(3).collect::<Vec<_>>(), expected);
}

#[test]
fn a_line_that_is_little_alike_or_like_another_kind_is_not_shown() {
    let text = "Player 1 holed in 2.\nHole 1, round 1\n\
                Player 4 wins with 17 strokes!\nIts value is now 3.";
    assert_eq!(refusal(text, lacks_a_hole).in_full(), "Too few.");
}

#[test]
fn a_line_that_was_read_is_not_shown_as_unread() {
    let lacks_a_roll: Rule = |_| fail_about(ROLL, "Too few.".to_owned());
    let message = refusal("Roll 1: 2\nLucky! Roll 2: 6", lacks_a_roll).in_full();
    assert_eq!(message, "Too few.");
}

#[test]
fn a_line_that_is_merely_alike_is_no_cause() {
    let alike = "Player 2 got a hole in one!";
    assert_eq!(refusal(alike, lacks_a_hole).causes, [Cause::NoLine]);
    let with_ours = format!("{alike}\nPlayer 1 holed in 2.");
    assert_eq!(refusal(&with_ours, lacks_a_hole).causes, []);
}

#[test]
fn a_near_line_has_our_words_whole_and_in_order() {
    let is_near = |line: &str| {
        refusal(&format!("Roll 5: 2\n{line}"), rolls_count_up).causes == [Cause::NearLine]
    };
    for line in [
        "ROLL number 6 = 3",
        "Roll 6 is 3",
        "Roll 6, 3",
        "Roll 6: 3, roll 7 of 9: 1",
        "Now, at last, its value is 3.",
    ] {
        assert!(is_near(line), "{line}");
    }
    for line in [
        "Roll 6: 3 of 6",
        "Rolling a die with 6 sides 10 times",
        "Here are 10 rolls, and roll 1 comes first",
        "Its value is now 3.",
    ] {
        assert!(!is_near(line), "{line}");
    }
}

#[test]
fn a_near_line_fails_nothing_by_itself() {
    let text = "We roll a 6-sided die 2 times.\nRoll 1: 2\nRoll 2: 5";
    assert_eq!(check(text, &[rolls_count_up]), Ok(()));
}

#[test]
fn an_excerpt_has_the_first_few_lines_the_odd_one_out_and_the_last() {
    let rolls = |count| "Roll 1: 2\n".repeat(count);
    let text = format!("{}\x07Odd roll 1: 2\n{}", rolls(6), rolls(9));
    let shown = excerpt(&Printed::new(&[], &text).lines_like(ROLL));
    let expected = "
    line 1: Roll 1: 2
    line 2: Roll 1: 2
    line 3: Roll 1: 2
    ...
    line 7:  Odd roll 1: 2
    ...
    line 16: Roll 1: 2";
    assert_eq!(shown, expected);
}

#[test]
fn a_long_run_is_read_whole_even_from_one_line() {
    for end in ["\n", ", "] {
        let text = format!("Roll 1: 2{end}").repeat(100_000);
        assert_eq!(numbers(&text, ROLL).len(), 100_000);
    }
}

#[test]
#[should_panic(expected = "its name must start with `step_main_`")]
fn a_step_with_another_name_is_refused() {
    main_program::run(&[]).check(&[]);
}

#[test]
fn only_the_first_missing_line_and_the_first_broken_rule_are_told() {
    // Here the program is the lab's own, which prints no putt.
    let message_of = |step: &str, rule: Rule| {
        let thread = std::thread::Builder::new().name(step.to_owned());
        let run = || main_program::run(&[4, 9]).with_hint("A hint.");
        let ended = thread.spawn(move || run().check(&[rule]));
        let failure = ended.unwrap().join().unwrap_err();
        failure.downcast_ref::<String>().cloned()
    };
    let first = message_of("step_main_1_lines", holed_in_3).unwrap();
    assert!(first.starts_with("We typed 4, then 9. A hint. Your program printed no line"));
    assert!(first.contains("Mend the lowest"));
    assert_eq!(message_of("step_main_2", lacks_a_hole), None);

    let broken: Rule = |_| panic!("Broken.");
    let second = message_of("step_main_3", broken).unwrap();
    assert!(second.starts_with("We typed 4, then 9. A hint. Broken."));
    assert!(!second.contains("Mend the lowest"));
    assert_eq!(message_of("step_main_4", broken), None);
}

#[cfg(unix)]
mod running {
    use std::process::Command;

    use crate::main_program::process::{Outcome, watch};

    fn run(script: &str, answers: &[i64], seconds: u64) -> Outcome {
        let mut shell = Command::new("sh");
        shell.args(["-c", script]);
        watch(shell, answers, seconds).unwrap()
    }

    #[test]
    fn the_answers_go_in_and_both_streams_come_out_without_colours() {
        let script = r"cat; printf '\033[1;31mRefused:\033[0m no' >&2";
        let Outcome { text, refusal } = run(script, &[4, -9], 60);
        assert_eq!((&*text, refusal), ("4\n-9\nRefused: no", None));
    }

    #[test]
    fn a_crash_is_quoted_without_its_thread() {
        let script = r#"printf "1\nthread 'main' (77) panicked at a.rs:\noops\n"; exit 101"#;
        let expected = "Your program stopped with an error. It ended with:
    main panicked at a.rs:
    oops";
        assert_eq!(run(script, &[], 60).refusal.unwrap().message, expected);
    }

    #[test]
    fn a_program_that_keeps_printing_is_stopped() {
        let complaint = run("exec yes Again", &[], 60).refusal.unwrap().message;
        assert!(complaint.contains("kept printing"));
    }

    #[test]
    fn a_program_that_runs_out_of_time_is_told_of_pauses() {
        let complaint = run("exec sleep 600", &[], 0).refusal.unwrap().message;
        assert!(complaint.contains("ran out of time") && complaint.contains("pauses"));
    }
}

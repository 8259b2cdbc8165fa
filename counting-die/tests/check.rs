//! `--check` on a Die Tester's dialog.

use labkit::testing::Program;

const TESTER: Program = Program(env!("CARGO_BIN_EXE_counting-die"));

const DIALOG: &str = include_str!("handout_dialog.txt");

#[test]
fn the_handouts_dialog_passes_however_its_lines_are_broken() {
    let piped = DIALOG.replacen("36\n", "", 1).replacen("10\n", "", 1);
    for dialog in [
        DIALOG,
        &piped,
        &DIALOG.replace('\n', " "),
        &DIALOG.replace("; ", "\n"),
    ] {
        TESTER.assert_check("", dialog, 0, &["10 rolls", "3 was rolled 2 times"]);
    }
}

#[test]
fn our_own_dialog_passes() {
    for rolls in [0, 600] {
        let dialog = TESTER.stdout(&format!("--seed -1 --rolls {rolls}"));
        TESTER.assert_check("", dialog, 0, &[&format!("{rolls} rolls")]);
    }
}

#[test]
fn the_example_passes() {
    TESTER.assert_check(
        "",
        TESTER.example("die_tester", "36\n600\n"),
        0,
        &["600 rolls", "order passes"],
    );
}

#[test]
fn case_spacing_and_marks_between_thousands_do_not_matter() {
    let dialog = TESTER.stdout("--seed 36 --rolls 6000");
    let grouped = dialog
        .replace("rolled 1014", "rolled 1,014")
        .replace("rolled: 6000", "rolled: 6.000");
    assert!(grouped.contains("1,014"));
    for dialog in [
        grouped,
        dialog
            .to_uppercase()
            .replace(": ", "=")
            .replace("S R", "S   R"),
    ] {
        TESTER.assert_check("", dialog, 0, &["6,000 rolls"]);
    }
}

#[test]
fn each_broken_rule_is_reported() {
    for (right, wrong, words) in [
        (
            "3 was rolled 2",
            "3 was rolled 1",
            "line 36: 3 came up 2 times",
        ),
        (
            "rolled: 4",
            "rolled: 5",
            "line 15: after 4 rolls the total is 5",
        ),
        (
            "Regular die: pips showing: 1",
            "Regular die: pips showing: 0",
            "line 14: 0 is not a face",
        ),
        ("showing: 1;", "showing: 7;", "line 15: 7 is not a face"),
        ("6 was rolled 3 times.", "", "no count for 6"),
    ] {
        TESTER.assert_check("", DIALOG.replace(right, wrong), 1, &[words]);
    }
}

#[test]
fn a_die_that_counts_rightly_may_still_be_unfair() {
    let roll = |times| format!("Counting die: pips showing: 2; # times rolled: {times}\n");
    let count = |face| {
        format!(
            "{face} was rolled {} times.\n",
            if face == 2 { 60 } else { 0 }
        )
    };
    let dialog: String = (1..=60).map(roll).chain((1..=6).map(count)).collect();
    TESTER.assert_check("", dialog, 1, &["always the same"]);
}

#[test]
fn other_wording_is_refused_and_not_accused() {
    for (ours, theirs) in [
        ("was rolled", "came up"),
        ("times rolled", "rolls"),
        (" die:", ":"),
    ] {
        TESTER.assert_check(
            "",
            DIALOG.replace(ours, theirs),
            2,
            &["the handout's wording"],
        );
    }
    TESTER.assert_check("--seed 36", DIALOG, 2, &["cannot be used with"]);
}

#[test]
fn both_dice_must_show_the_same_pips() {
    let differs = DIALOG.replace(
        "Regular die: pips showing: 4",
        "Regular die: pips showing: 5",
    );
    TESTER.assert_check("", differs, 1, &["line 18", "same seed", "roll only once"]);
    let alone = DIALOG.replace("Regular die", "");
    TESTER.assert_check("", alone, 0, &["Not checked: that both dice"]);
    TESTER.assert_check("", format!("{DIALOG}Times rolled: 10"), 0, &[]);
}

#[test]
fn a_crash_excuses_a_missing_count_but_not_a_wrong_one() {
    let crashed = DIALOG.replace("6 was rolled 3 times.", "Exception in thread \"main\" Oops");
    TESTER.assert_check("", &crashed, 2, &["crashed", "Oops"]);
    let wrong = crashed.replace("3 was rolled 2", "3 was rolled 1");
    TESTER.assert_check("", wrong, 1, &["3 came up 2 times"]);
}

#[test]
fn a_full_pass_needs_rolls_of_both_dice() {
    TESTER.assert_passes("", DIALOG, &["too few rolls"]);
    TESTER.assert_incomplete("", DIALOG.replace("Regular die", ""), &["both dice"]);
    let no_rolls = TESTER.stdout("--seed 36 --rolls 0");
    TESTER.assert_incomplete("", no_rolls, &["never rolled"]);
}

#[test]
fn a_line_that_only_names_a_die_is_narration() {
    for dialog in [
        format!("Counting Die Lab 2\n{DIALOG}"),
        format!("Regular die, lab 2\n{DIALOG}"),
        format!("{DIALOG}The counting die was rolled 3 times.\n"),
        DIALOG.replace("pips showing: ", ""),
    ] {
        TESTER.assert_passes("", dialog, &["10 rolls"]);
    }
}

#[test]
fn a_dialog_without_its_beginning_accuses_nobody() {
    for start in [
        "After the 4-th",
        "Regular die: pips showing: 4",
        "Counting die: pips showing: 4",
    ] {
        let rest = &DIALOG[DIALOG.find(start).unwrap()..];
        TESTER.assert_check("", rest, 2, &["the beginning may be missing"]);
    }
    let starts_at_1 = DIALOG.replacen("rolled: 1", "rolled: 2", 1);
    let without_questions = &starts_at_1[starts_at_1.find("After").unwrap()..];
    for dialog in [&starts_at_1, without_questions] {
        TESTER.assert_check("", dialog, 1, &["after 1 roll the total is 2"]);
    }
}

#[test]
fn the_rolls_must_be_as_many_as_were_asked_for() {
    let dialog = |rolls: u32| TESTER.stdout(&format!("--seed 36 --rolls {rolls}"));
    TESTER.assert_passes("--rolls 60", dialog(60), &["as was asked"]);
    TESTER.assert_check("--rolls 60", dialog(59), 1, &["59 rolls", "asks for 60"]);
    let cut_short = &DIALOG[..DIALOG.find("After the 9-th").unwrap()];
    TESTER.assert_check("--rolls 10", cut_short, 2, &["the counts that end"]);
}

#[test]
fn the_dice_may_be_shown_before_the_first_roll_or_again_after_the_last() {
    let dice = |pips, total| {
        format!(
            "Regular die: pips showing: {pips}\n\
             Counting die: pips showing: {pips}; # times rolled: {total}\n"
        )
    };
    let before = |lines: &str| DIALOG.replace("After the 1-th", &format!("{lines}After the 1-th"));
    let last_roll = DIALOG
        .lines()
        .skip(31)
        .take(2)
        .collect::<Vec<_>>()
        .join("\n");
    assert!(last_roll.ends_with("rolled: 10"));

    for dialog in [
        before(&dice(0, 0)),
        before(&dice(1, 0)),
        before("Regular die: pips showing: 0\n"),
        format!("{DIALOG}{last_roll}"),
        format!("{DIALOG}{last_roll}\n{last_roll}"),
        DIALOG.replace(&last_roll, &format!("{last_roll}\n{last_roll}")),
        before(&dice(0, 0)) + &last_roll,
    ] {
        for flags in ["", "--rolls 10"] {
            TESTER.assert_check(flags, &dialog, 2, &["before its first roll"]);
        }
        let wrong = dialog.replace("3 was rolled 2", "3 was rolled 1");
        TESTER.assert_check("", wrong, 1, &["3 came up 2 times"]);
    }
}

#[test]
fn a_total_that_lags_one_roll_behind_is_still_a_fault() {
    let mut dialog = DIALOG.to_owned();
    for total in 1..=10 {
        let line_end = |total| format!("rolled: {total}\n");
        dialog = dialog.replace(&line_end(total), &line_end(total - 1));
    }
    TESTER.assert_check("", dialog, 1, &["after 1 roll the total is 0"]);
}

#[test]
fn two_runs_in_one_file_accuse_nobody() {
    for second in [DIALOG, &TESTER.stdout("--seed 7 --rolls 5")] {
        let both = format!("{DIALOG}{second}");
        TESTER.assert_check("", both, 2, &["more than one run"]);
    }
}

#[test]
fn only_the_missing_part_of_the_dialog_is_asked_for() {
    let other_counts = DIALOG.replace("was rolled", "came up");
    let report = TESTER.assert_check("", other_counts, 2, &["2 was rolled 1 times."]);
    assert!(!report.contains("pips showing"), "{report}");
    let other_totals = DIALOG.replace("times rolled", "rolls");
    let report = TESTER.assert_check("", other_totals, 2, &["# times rolled: 1"]);
    assert!(!report.contains("was rolled"), "{report}");
}

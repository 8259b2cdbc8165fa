//! `--check` on rolls, and on files of every kind.

use labkit::testing::Program;

const DICE: Program = Program(env!("CARGO_BIN_EXE_dice"));

/// So many rolls, a line each, that go round the faces 1 to `highest`.
fn rolls(count: usize, highest: u32) -> String {
    (1..=highest)
        .cycle()
        .take(count)
        .map(|roll| format!("{roll}\n"))
        .collect()
}

#[test]
fn a_roll_off_the_die_is_reported_with_its_line() {
    let output = "Sides: 6\nYou rolled a 4\nYou rolled a 0\nYou rolled a 3\n";
    let words = [
        "3 rolls",
        "skipped 1 line",
        "line 2: You rolled a 4",
        "line 3: 0 is not a face",
        "`+ 1` missing",
    ];
    DICE.assert_check("", output, 1, &words);
    DICE.assert_check("", "1\n7\n", 1, &["line 2: 7 is not a face"]);
    DICE.assert_check("", "1\n3.7\n", 1, &["line 2: 3.7 is not a whole number"]);
    DICE.assert_check("", "9".repeat(500), 1, &["too large for 64 bits"]);
}

#[test]
fn an_unfair_die_is_told_its_likely_slip() {
    DICE.assert_check("", rolls(600, 5), 1, &["600 rolls", "6 never came up"]);
    DICE.assert_check(
        "--sides 20",
        rolls(600, 6),
        1,
        &["nothing above 6", "number of sides used"],
    );
    DICE.assert_check(
        "",
        "2\n".repeat(60),
        1,
        &["always the same", "seeded again"],
    );
}

#[test]
fn a_few_rolls_are_not_judged() {
    DICE.assert_check("", "2 2 6 1 4", 0, &["5 rolls", "too few", "at least 30"]);
}

#[test]
fn our_own_rolls_pass_on_any_die() {
    for sides in ["1", "6", "21", "2147483647"] {
        let csv = DICE.stdout(&format!(
            "--seed 36 --sides {sides} --rolls 600 --format csv"
        ));
        DICE.assert_check(&format!("--sides {sides}"), csv, 0, &["600 rolls"]);
    }
    DICE.assert_check("", DICE.example("every_method", ""), 0, &["10 rolls"]);
}

#[test]
fn the_report_is_the_same_however_the_file_was_saved() {
    let clean = rolls(60, 6);
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let coloured = clean.replace('\n', "\x1b[0m\n").into_bytes();
    let report = DICE.answered("--check -", clean.as_bytes());
    for saved in [
        marked.into_bytes(),
        little,
        big,
        coloured,
        clean.replace('\n', "\r").into(),
    ] {
        assert_eq!(DICE.answered("--check -", &saved), report);
    }
}

#[test]
fn a_file_that_holds_no_values_is_refused_with_the_cause() {
    DICE.assert_check("", "", 2, &["no numbers"]);
    DICE.assert_check("", "1\u{0}2\u{0}", 2, &["not plain text"]);
    DICE.assert_check("", vec![b'\n'; (32 << 20) + 1], 2, &["32 MiB"]);
    assert!(
        DICE.refusals(&["--check no-such-file"])
            .contains("no such file")
    );
    assert!(DICE.refusals(&["--check tests"]).contains("folder"));
}

#[test]
fn a_quoted_line_is_short_and_cannot_steer_a_terminal() {
    DICE.assert_check(
        "",
        format!("\x07\x08{} 4", "é".repeat(200)),
        0,
        &["\\u{7}\\u{8}é"],
    );
}

#[test]
fn flags_for_rolling_are_refused() {
    for flag in ["--seed 1", "--rolls 10", "--format csv", "--summary"] {
        DICE.assert_check(flag, "4", 2, &["cannot be used with"]);
    }
}

//! `--check` on the strokes taken to hole.

use labkit::testing::Program;

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

/// The strokes of 100 players on 30 holes, from a scorecard.
fn strokes(chance: &str) -> String {
    let rows = GOLF.csv(&format!(
        "--seed 36 --players 100 --holes 30 --chance {chance} --summary"
    ));
    let line =
        |row: &[String], hole: usize| format!("Player {} holed in {} strokes\n", row[0], row[hole]);
    rows.iter()
        .flat_map(|row| (1..=30).map(move |hole| line(row, hole)))
        .collect()
}

#[test]
fn a_comparison_the_wrong_way_round_is_named() {
    let words = [
        "3,000 holes",
        "suggest about 0.5",
        ", not 0.465",
        "the wrong way round",
    ];
    GOLF.assert_check("", strokes("0.535"), 1, &words);
}

#[test]
fn our_own_strokes_pass_at_their_chance() {
    for chance in ["0.001", "0.465", "0.535", "1"] {
        GOLF.assert_check(
            &format!("--chance {chance}"),
            strokes(chance),
            0,
            &["3,000 holes"],
        );
    }
}

#[test]
fn a_hole_takes_a_stroke_at_least_and_only_one_if_putts_cannot_miss() {
    GOLF.assert_check("", "2\n0\n", 1, &["line 2: a hole takes at least 1 stroke"]);
    GOLF.assert_check("--chance 1", "1\n2\n", 1, &["not 1"]);
}

#[test]
fn the_largest_counts_do_not_overflow() {
    GOLF.assert_check(
        "",
        format!("{}\n", i64::MAX).repeat(50),
        1,
        &["about 0.000"],
    );
}

#[test]
fn our_csv_of_putts_holds_no_strokes() {
    let csv = GOLF.stdout("--seed 36 --players 4 --holes 2 --format csv");
    GOLF.assert_check("", csv, 2, &["last column"]);
}

#[test]
fn our_scorecard_is_not_taken_for_strokes() {
    let csv = GOLF.stdout("--seed 36 --players 4 --holes 3 --format csv --summary");
    GOLF.assert_check("", csv, 2, &["scorecard"]);
}

#[test]
fn flags_for_playing_are_refused() {
    for flag in [
        "--players 4",
        "--holes 18",
        "--trials 5",
        "--seed 1",
        "--format csv",
    ] {
        GOLF.assert_check(flag, "1", 2, &["cannot be used with"]);
    }
}

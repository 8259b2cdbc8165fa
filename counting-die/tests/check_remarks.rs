//! `--check` on a dialog that has further words beside ours.

use dice::JavaRandom;
use labkit::testing::Program;
use labkit::testing::remarks::{Line, Role};

const TESTER: Program = Program(env!("CARGO_BIN_EXE_counting-die"));

const DIALOG: &str = include_str!("handout_dialog.txt");

fn run(seed: i64) -> Vec<Line> {
    let mut random = JavaRandom::new(seed);
    let mut counts = [0; 7];
    let mut lines = Vec::new();
    let count = |face: usize, counts: &[u32]| format!("{face} was rolled {} times.", counts[face]);
    for roll in 1..=20 {
        let face = random.next_int(6) as usize + 1;
        counts[face] += 1;
        let counting = format!("Counting die: pips showing: {face}; # times rolled: {roll}");
        lines.push((Role::Event, format!("Regular die: pips showing: {face}")));
        lines.push((Role::Event, counting));
        lines.push((Role::SoFar, count(face, &counts)));
    }
    lines.extend((1..=6).map(|face| (Role::Final, count(face, &counts))));
    lines
}

#[test]
fn a_slip_never_passes_and_a_right_run_is_never_a_fault() {
    TESTER.assert_fair_to_remarks("", run);
}

#[test]
fn a_count_so_far_is_no_fault() {
    for remark in ["So far, 2 was rolled 1 times.", "2 was rolled 1 times."] {
        let dialog = DIALOG.replace("After the", &format!("{remark}\nAfter the"));
        TESTER.assert_passes("", &dialog, &["10 rolls"]);
        let wrong = dialog.replace("3 was rolled 2", "3 was rolled 1");
        TESTER.assert_check("", wrong, 1, &["3 came up 2 times"]);
    }
}

#[test]
fn a_count_so_far_does_not_stand_for_a_final_one() {
    let stops_short = DIALOG
        .replace("6 was rolled 3 times.", "")
        .replace("After the 10-th", "6 was rolled 3 times.\nAfter the 10-th");
    for dialog in [&stops_short, &stops_short.replace('\n', " ")] {
        TESTER.assert_incomplete("", dialog, &["the count for 6"]);
    }
}

#[test]
fn a_closing_remark_keeps_the_pass_only_if_it_is_true() {
    for remark in [
        "Most common: 2 was rolled 3 times.",
        "At the end, Regular die: pips showing: 3",
    ] {
        TESTER.assert_passes("", format!("{DIALOG}{remark}"), &["10 rolls"]);
    }
    for line in [
        "On average, 3 was rolled 1.7 times.",
        "3 was rolled NaN times.",
    ] {
        TESTER.assert_unclear("", &format!("{DIALOG}{line}"), line);
    }
}

#[test]
fn the_only_count_of_a_face_is_no_remark() {
    let wrong = DIALOG.replace("3 was rolled 2 times", "3 was rolled 9 times, the most");
    TESTER.assert_check("", wrong, 1, &["3 came up 2 times"]);
}

#[test]
fn a_right_remark_does_not_hide_a_wrong_count() {
    let wrong = DIALOG.replace("3 was rolled 2", "3 was rolled 9") + "Yes, 3 was rolled 2 times.";
    TESTER.assert_unclear("", &wrong, "3 was rolled 9 times.");
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_line_takes_little_memory() {
    TESTER.assert_reads_a_long_line("Counting die: pips showing: 2; times rolled: # ");
}

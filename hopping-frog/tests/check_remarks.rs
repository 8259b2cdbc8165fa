//! `--check` on hops and figures that have further words beside ours.

mod right_walk;

use dice::JavaRandom;
use labkit::testing::Program;
use right_walk::right_walk;

const FROG: Program = Program(env!("CARGO_BIN_EXE_hopping-frog"));

const HOPS: &str = "After hop 1: pad 1\nAfter hop 2: pad 2\n";
const SUMMARY: &str =
    "Steps: 2\nPosition: 2\nFarthest right: 2\nFarthest left: 0\nHome visits: 0\n";

/// The last line is as our own program prints it.
const WORDY_SUMMARY: &str = "Steps: 2 hops\nPosition: 2 now\nFarthest right: 2 (hop 2)\n\
                             Farthest left: 0\nHome visits 0 (the start is not a visit)\n";

const REMARKS: [&str; 6] = [
    "Position 7 is the favourite.",
    "Position 3 — любимая",
    "Position: 7 is the favourite.",
    "Steps 9 (at most)",
    "Starting position: 0",
    "Position: unknown",
];

#[test]
fn a_slip_never_passes_and_a_right_run_is_never_a_fault() {
    FROG.assert_fair_to_remarks("", |seed| right_walk(&mut JavaRandom::new(seed), 1));
}

#[test]
fn a_remark_gives_way_to_a_later_figure_and_hides_no_fault() {
    for remark in &REMARKS[..5] {
        for summary in [SUMMARY, WORDY_SUMMARY] {
            let output = format!("{HOPS}{remark}\n{summary}");
            FROG.assert_passes("", &output, &["line 3, which was taken for a remark"]);
            let wrong = output.replace("Position: 2", "Position: 9");
            FROG.assert_check("", wrong, 1, &["Position is 9"]);
        }
    }
}

#[test]
fn the_last_line_for_a_figure_may_be_the_final_one() {
    for remark in REMARKS {
        for summary in [SUMMARY, WORDY_SUMMARY] {
            FROG.assert_unclear("", &format!("{HOPS}{summary}{remark}"), remark);
        }
    }
    for remark in ["Position: 2 is far", "It never got to position 3"] {
        FROG.assert_passes("", format!("{HOPS}{SUMMARY}{remark}"), &[]);
    }
}

#[test]
fn a_right_running_figure_does_not_stand_for_a_wrong_final_one() {
    let wrong = SUMMARY.replace("Position: 2", "Position: 1");
    for running in ["Position: 2 so far", "Position: 2"] {
        FROG.assert_unclear("", &format!("{HOPS}{running}\n{wrong}"), "Position: 1");
    }
    let with_a_later_remark = format!("{HOPS}{wrong}Position: 2 is far");
    FROG.assert_unclear("", &with_a_later_remark, "Position: 1");
}

#[test]
fn a_figure_with_further_words_counts_if_it_is_the_only_one() {
    let output = format!("{HOPS}{WORDY_SUMMARY}");
    FROG.assert_passes("", &output, &["follow from its hops"]);
    FROG.assert_check(
        "",
        output.replace("visits 0", "visits 2"),
        1,
        &["visits is 2"],
    );
    FROG.assert_check("", output.replace("2 hops", "1 hop"), 1, &["Steps is 1"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_long_line_takes_little_memory() {
    FROG.assert_reads_a_long_line("After hop #: pad # Steps: # ");
}

//! `--check` on a hopping frog's positions.

use labkit::testing::Program;

const FROG: Program = Program(env!("CARGO_BIN_EXE_hopping-frog"));

#[test]
fn a_walk_is_summed_up_with_or_without_its_start() {
    let summary = "Steps            5 Position        -1 Farthest right   2 \
                   Farthest left   -1 Home visits      1";
    for walk in ["0\n1\n2\n1\n0\n-1\n", "1, 2, 1, 0, -1"] {
        FROG.assert_check("", walk, 0, &["5 hops", summary]);
    }
    FROG.assert_check("", "0", 0, &["0 hops"]);
}

#[test]
fn a_hop_of_two_is_a_fault() {
    FROG.assert_check(
        "",
        "1\n2\n4\n",
        1,
        &["line 3: from pad 2 to pad 4 is a hop of 2"],
    );
}

#[test]
fn moves_printed_for_positions_are_recognized() {
    FROG.assert_check("", "1\n-1\n-1\n".repeat(10), 1, &["Is the move printed"]);
}

#[test]
fn two_kinds_of_line_are_both_quoted() {
    let output = "Steps: 1\nPosition: 1\nSteps: 2\nPosition: 0\nSteps: 3\nPosition: -1\n";
    FROG.assert_check("", output, 2, &["two kinds", ": Steps: ", ": Position: "]);
}

#[test]
fn a_first_position_on_the_questions_line_is_no_fault_of_the_frog() {
    FROG.assert_check(
        "",
        "How many hops? 1\n2\n3\n2\n",
        2,
        &["line 1 may hold the first"],
    );
}

#[test]
fn our_own_walks_pass() {
    FROG.assert_check(
        "",
        FROG.stdout("--seed 36 --steps 1000 --format csv"),
        0,
        &["1,000 hops"],
    );
    FROG.assert_check(
        "",
        FROG.example("hopping", ""),
        0,
        &["10 hops", "Home visits      4"],
    );
}

#[test]
fn flags_for_walking_are_refused() {
    for flag in [
        "--steps 20",
        "--trials 5",
        "--seed 1",
        "--format json",
        "--summary",
    ] {
        FROG.assert_check(flag, "1", 2, &["cannot be used with"]);
    }
}

//! `--check` on a gambling frog's positions.

use labkit::testing::Program;

const FROG: Program = Program(env!("CARGO_BIN_EXE_gambling-frog"));

#[test]
fn a_hop_must_be_a_face_of_the_die() {
    FROG.assert_check(
        "",
        "3\n3\n5\n",
        1,
        &["line 2", "a hop of 0", "Does the die roll from 0?"],
    );
    FROG.assert_check("", "3\n-4\n", 1, &["a hop of 7"]);
    FROG.assert_check("--sides 7", "3\n-4\n", 0, &["2 hops"]);
}

#[test]
fn positions_at_the_ends_of_64_bits_do_not_overflow() {
    FROG.assert_check(
        "",
        format!("1\n{}\n", i64::MIN),
        1,
        &["a hop of 9223372036854775809"],
    );
    FROG.assert_check(
        "",
        format!("-1\n{}\n", i64::MAX),
        1,
        &["a hop of 9223372036854775808"],
    );
}

#[test]
fn our_own_walks_pass_on_any_die() {
    for sides in ["1", "6", "20", "2147483647"] {
        let csv = FROG.stdout(&format!(
            "--seed 36 --sides {sides} --steps 1000 --format csv"
        ));
        let summary = FROG.stdout(&format!("--seed 36 --sides {sides} --steps 1000 --summary"));
        let summary = summary.split_once("\n\n").unwrap().1.replace('\n', " ");
        FROG.assert_check(
            &format!("--sides {sides}"),
            csv,
            0,
            &[&summary, "pass the test"],
        );
    }
}

#[test]
fn a_list_of_dice_is_refused() {
    FROG.assert_check("--sides 1,6", "1", 2, &["one value"]);
}

//! What the real program prints.

use insta::assert_snapshot;
use labkit::testing::Program;

const FROG: Program = Program(env!("CARGO_BIN_EXE_gambling-frog"));

#[test]
fn seeded_run() {
    assert_snapshot!(FROG.text("--seed -1 --steps 8"));
}

#[test]
fn long_run() {
    assert_snapshot!(FROG.text("--seed 36 --steps 1000"));
}

#[test]
fn smallest_run() {
    assert_snapshot!(FROG.text("--seed 36 --sides 1,6 --steps 0"));
}

#[test]
fn largest_run() {
    assert_snapshot!(FROG.text("--seed -9223372036854775808 --sides 2147483647 --steps 5"));
}

#[test]
fn formats() {
    let formats = ["csv", "csv --summary", "json"];
    let run = |format| {
        FROG.stdout(&format!(
            "--seed 36 --sides 1,6 --steps 4 --format {format}"
        ))
    };
    assert_snapshot!(formats.map(run).join("\n"));
}

#[test]
fn experiment() {
    assert_snapshot!(FROG.text("--seed 36 --steps 200 --trials 1000"));
}

#[test]
fn smallest_experiment() {
    assert_snapshot!(FROG.text("--seed 36 --sides 1,6 --steps 0 --trials 1"));
}

#[test]
fn largest_experiment() {
    let run = |sides| {
        FROG.text(&format!(
            "--seed 36 --steps 100 --trials 100 --sides {sides}"
        ))
    };
    assert_snapshot!(["2147483647", "1000,2147483647"].map(run).join("\n"));
}

/// The size of a batch fixes the order of the sums, and so their last digits.
#[test]
fn several_batches() {
    let runs = [
        "--steps 50 --trials 63",
        "--steps 50 --trials 1000",
        "--sides 1,6 --steps 50 --trials 5000",
        "--steps 50 --trials 150000",
    ];
    let run = |flags| FROG.stdout(&format!("--seed 36 {flags} --format json"));
    assert_snapshot!(runs.map(run).concat());
}

#[test]
fn experiment_formats() {
    let formats = ["csv", "csv --summary", "json"];
    let run = |format| {
        FROG.stdout(&format!(
            "--seed 36 --sides 2,20000 --steps 1 --trials 2 --format {format}"
        ))
    };
    assert_snapshot!(formats.map(run).join("\n"));
}

#[test]
fn errors() {
    assert_snapshot!(FROG.refusals(&[
        "--sides 0",
        "--sides -1,2",
        "--sides 1,001",
        "--sides 1 000",
        "--sides 1,,2",
        "--sides 1,2 --steps 1e9 --trials 501"
    ]));
}

#[test]
fn a_list_holds_a_hundred_dice_at_most() {
    let list = |length| format!("--seed 36 --sides {}", vec!["2147483647"; length].join(","));
    assert_eq!(FROG.csv(&format!("{} --summary", list(100))).len(), 100);
    assert!(FROG.refusals(&[&list(101)]).contains("at most 100"));
}

#[test]
fn every_walk_fits_the_screen() {
    for sides in ["1", "3", "100", "2147483647", "1,2147483647"] {
        for steps in [1, 50, 51, 58, 100_000] {
            for seed in [36, i64::MIN] {
                let text = FROG.text(&format!("--seed {seed} --sides {sides} --steps {steps}"));
                assert!(text.contains("Home visits"));
            }
        }
    }
}

#[test]
fn help() {
    assert_snapshot!(FROG.text("--help"));
}

#[test]
fn the_readme_shows_real_output() {
    FROG.assert_readme_is_true(include_str!("../README.md"));
}

#[test]
fn example() {
    assert_snapshot!(FROG.example("gambling", ""));
}

#[test]
fn a_list_may_have_commas_or_spaces_or_both() {
    for list in [" 1 2 6", " 1, 2, 6", "=1 , 2 6", " 001,02,00006"] {
        let text = FROG.text(&format!("--sides{list} --seed 36"));
        assert_eq!(text, FROG.text("--sides 1,2,6 --seed 36"));
    }
}

#[test]
fn sides_may_have_leading_zeros_like_any_number() {
    assert_eq!(FROG.json("--seed 36 --sides 01000")["sides"], 1000);
}

#[test]
fn a_run_on_a_fresh_seed_ends_with_how_to_repeat_it() {
    for flags in ["", "--steps 100", "--sides 1,6", "--trials 100"] {
        FROG.assert_repeatable(flags);
    }
}

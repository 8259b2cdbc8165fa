//! The steps of the die: first those of `rules.rs`, and then these, which run `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../tests/main_program/mod.rs"]
mod main_program;

use main_program::{Kind, Printed, excerpt, fail_about, has_the_lines, run};

const SIDES: Kind = &["This die has 6 sides."];
const ROLL: Kind = &["Roll 1: 2"];
const FIRST_VALUE: Kind = &[
    "Before the first roll, its value is None.",
    "Before the first roll, its value is Some(2).",
    "Before the first roll, its value is 0.",
];
const LATER_VALUE: Kind = &[
    "Now its value is Some(3).",
    "Now its value is 3.",
    "Now its value is None.",
];
const LINES: &[Kind] = &[SIDES, FIRST_VALUE, ROLL, LATER_VALUE, &["Refused: ..."]];

/// Chance makes so many rolls all the same on one run in 280,000.
const TOO_MANY_TO_BE_EQUAL: usize = 8;

/// The compiler leads to a `clone()` if the die is left in its `Result`.
const NO_CLONE: &str = "Do you call clone()? That rolls only a copy. Take it out, and unwrap the \
    die once, on its `let` line.";

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    run(&[]).check(&[has_the_lines]);
}

#[test]
fn step_main_2_it_rolls_a_die_with_six_sides() {
    run(&[]).check(&[has_six_sides]);
}

#[test]
fn step_main_3_the_rolls_are_not_all_the_same() {
    run(&[]).check(&[has_six_sides, rolls_differ]);
}

#[test]
fn step_main_4_the_value_is_the_latest_roll() {
    run(&[])
        .several_times()
        .check(&[has_six_sides, values_follow]);
}

fn has_six_sides(printed: &Printed) {
    let line = &printed.lines_like(SIDES)[0];
    assert!(
        line.numbers == [6],
        "The die should have 6 sides. Is it made with 6? Do you print what sides() returns?{line}"
    );
    for line in printed.lines_like(ROLL) {
        let roll = line.numbers[1];
        assert!(
            (1..=6).contains(&roll),
            "The roll is {roll} but should be 1 to 6. Do you print what roll() returns?{line}"
        );
    }
}

fn rolls_differ(printed: &Printed) {
    let rolls = printed.lines_like(ROLL);
    let first = rolls[0].numbers[1];
    let has_another = rolls.iter().any(|line| line.numbers[1] != first);
    assert!(
        has_another || rolls.len() < TOO_MANY_TO_BE_EQUAL,
        "All {} rolls are {first}. Is the die made once, before the loop? Is roll() called inside \
         the loop? {NO_CLONE}{}",
        rolls.len(),
        excerpt(&rolls)
    );
}

fn values_follow(printed: &Printed) {
    let line = &printed.lines_like(FIRST_VALUE)[0];
    assert!(
        line.numbers.is_empty(),
        "The value should be None at first. Do you print value(), before any roll?{line}"
    );

    let rolls = printed.lines_like(ROLL);
    for line in printed.lines_like(LATER_VALUE) {
        let rolls_so_far = rolls.partition_point(|roll| line.is_after(roll));
        let Some(latest) = rolls[..rolls_so_far].last() else {
            fail_about(ROLL, format!("We read no roll before this line.{line}"));
        };
        let roll = latest.numbers[1];
        let hint = match line.numbers[..] {
            [] => &format!("Do you ask the same die that was rolled? {NO_CLONE}"),
            _ => "Do you print what value() returns? Each call of roll() makes a new roll.",
        };
        if line.numbers != [roll] {
            let fault = format!("By the last roll that we read, this should be Some({roll}).");
            fail_about(ROLL, format!("{fault} {hint}{latest}{line}"));
        }
    }
}

//! The steps of the die: first those of `rules.rs`, and then these, which run `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../tests/main_program/mod.rs"]
mod main_program;

use main_program::run;

const SIDES: &[&str] = &["This die has 6 sides."];
const ROLL: &[&str] = &["Roll 1: 2"];
const FIRST_VALUE: &[&str] = &[
    "Before the first roll, its value is None.",
    "Before the first roll, its value is Some(2).",
    "Before the first roll, its value is 0.",
];
const LATER_VALUE: &[&str] = &[
    "Now its value is Some(3).",
    "Now its value is 3.",
    "Now its value is None.",
];

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    let printed = run(&[]);
    for sample in [SIDES, FIRST_VALUE, ROLL, LATER_VALUE, &["Refused: ..."]] {
        printed.lines_like(sample);
    }
}

#[test]
fn step_main_2_it_rolls_a_die_with_six_sides() {
    let printed = run(&[]);
    let line = &printed.lines_like(SIDES)[0];
    assert!(
        line.numbers == [6],
        "The die should have 6 sides. Make it with 6, and print what sides() returns.{line}"
    );
    for line in printed.lines_like(ROLL) {
        let roll = line.numbers[1];
        assert!(
            (1..=6).contains(&roll),
            "The roll is {roll} but should be 1 to 6. Print what roll() returns.{line}"
        );
    }
}

#[test]
fn step_main_3_the_value_is_the_latest_roll() {
    let printed = run(&[]);
    let line = &printed.lines_like(FIRST_VALUE)[0];
    assert!(
        line.numbers.is_empty(),
        "The value should be None at first. Print what value() returns, before any roll.{line}"
    );

    let rolls = printed.lines_like(ROLL);
    for line in printed.lines_like(LATER_VALUE) {
        let Some(latest) = rolls.iter().rfind(|roll| line.is_after(roll)) else {
            panic!("This line should come after a roll.{line}");
        };
        let roll = latest.numbers[1];
        assert!(
            line.numbers == [roll],
            "The value should be Some({roll}), which is the latest roll. Print what value() \
             returns. Each call of roll() makes a new roll.{latest}{line}"
        );
    }
}

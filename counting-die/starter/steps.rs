//! The steps of the counting die: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;

use main_program::{Kind, Line, Printed, excerpt, fail_about, has_the_lines, run};

const REGULAR: Kind = &[
    "Regular die: pips showing: 2",
    "Regular die: pips showing: Some(2)",
];
const COUNTING: Kind = &[
    "Counting die: pips showing: 2",
    "Counting die: pips showing: Some(2)",
];
const TOTAL: Kind = &["# times rolled: 1"];
const COUNT: Kind = &["1 was rolled 1 times.", "1 was rolled 1 time."];
const LINES: &[Kind] = &[REGULAR, COUNTING, TOTAL, COUNT];

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    run(&[36, 10]).check(&[has_the_lines]);
}

#[test]
fn step_main_2_both_dice_follow_the_seed() {
    run(&[36, 10]).check(&[dice_follow]);
}

#[test]
fn step_main_3_the_counts_follow_the_rolls() {
    run(&[36, 10]).check(&[dice_follow, totals_follow, counts_follow]);
}

#[test]
fn step_main_4_it_takes_a_negative_seed_and_many_rolls() {
    // A program that can read no answer at all must not get the hint below.
    run(&[36, 10]).check(&[]);
    // These are more rolls than the README's example, which asks for a year, would allow.
    run(&[-7, 2200])
        .with_hint("A seed may be negative. Is it read as an i64? Are thousands of rolls allowed?")
        .check(&[dice_follow, totals_follow, counts_follow]);
}

fn dice_follow(printed: &Printed) {
    let rolls = right_rolls(printed);
    for (die, kind) in [("regular", REGULAR), ("counting", COUNTING)] {
        let lines = one_for_each_roll(printed, kind);
        for (line, &roll) in lines.iter().zip(&rolls) {
            assert!(
                line.numbers == [roll],
                "The {die} die should show {roll} here. Is that die given the seed that was \
                 typed? Is it rolled once each time, before it is shown?{line}"
            );
        }
    }
}

fn totals_follow(printed: &Printed) {
    for (line, total) in one_for_each_roll(printed, TOTAL).iter().zip(1..) {
        assert!(
            line.numbers == [total],
            "This should say {total} times. Do you print times_rolled() after each roll?{line}"
        );
    }
}

fn counts_follow(printed: &Printed) {
    let rolls = right_rolls(printed);
    let counts = printed.lines_like(COUNT);
    for face in 1..=6 {
        let Some(line) = counts.iter().rfind(|line| line.numbers[0] == face) else {
            let fault = format!("We read no count for {face}. Does the loop go over 1..=6?");
            fail_about(COUNT, fault + &excerpt(&counts));
        };
        let times = rolls.iter().filter(|&&roll| roll == face).count();
        assert!(
            line.numbers[1] == times as i64,
            "This should say that {face} was rolled {times} times. Do you print count_of({face}) \
             after the last roll?{line}"
        );
    }
}

/// The rolls that the answers ask for.
fn right_rolls(printed: &Printed) -> Vec<i64> {
    let mut die = SixSidedDie::seeded(printed.answers[0]);
    let times = printed.answers[1];
    (0..times).map(|_| i64::from(die.roll())).collect()
}

/// A program may show a 0 before the first roll, and may show the last roll again at the end.
fn one_for_each_roll(printed: &Printed, kind: Kind) -> Vec<Line> {
    let times = printed.answers[1] as usize;
    let mut lines = printed.lines_like(kind);
    if lines.len() > times && lines[0].numbers == [0] {
        lines.remove(0);
    }
    if lines.len() == times + 1 && lines[times].numbers == lines[times - 1].numbers {
        lines.pop();
    }
    let found = lines.len();
    if found != times {
        let fault = format!(
            "There should be {times} lines like `{}`. We read {found}.",
            kind[0]
        );
        let hint = if found as i64 == printed.answers[0] {
            "Do you ask first for the seed, and then for the number of rolls?"
        } else {
            "Does the loop go from 1 to the number that was typed, and print this line once?"
        };
        fail_about(kind, format!("{fault} {hint}{}", excerpt(&lines)));
    }
    lines
}

//! The steps of the counting die: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;

use main_program::{Line, Printed, run};

const REGULAR: &[&str] = &[
    "Regular die: pips showing: 2",
    "Regular die: pips showing: Some(2)",
];
const COUNTING: &[&str] = &[
    "Counting die: pips showing: 2",
    "Counting die: pips showing: Some(2)",
];
const TOTAL: &[&str] = &["# times rolled: 1"];
const COUNT: &[&str] = &["1 was rolled 1 times.", "1 was rolled 1 time."];

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    let printed = run(&[36, 10]);
    for sample in [REGULAR, COUNTING, TOTAL, COUNT] {
        printed.lines_like(sample);
    }
}

#[test]
fn step_main_2_both_dice_follow_the_seed() {
    check_dice(&run(&[36, 10]), &rolls_of(36, 10));
}

#[test]
fn step_main_3_the_counts_follow_the_rolls() {
    check_counts(&run(&[36, 10]), &rolls_of(36, 10));
}

#[test]
fn step_main_4_it_takes_a_negative_seed_and_many_rolls() {
    println!("A seed may be negative, so read it as an i64. There may be thousands of rolls.");
    let printed = run(&[-7, 2000]);
    let rolls = rolls_of(-7, 2000);
    check_dice(&printed, &rolls);
    check_counts(&printed, &rolls);
}

fn rolls_of(seed: i64, times: usize) -> Vec<i64> {
    let mut die = SixSidedDie::seeded(seed);
    (0..times).map(|_| i64::from(die.roll())).collect()
}

/// A program may show a 0 before the first roll, and may show the last roll again at the end.
fn one_for_each_roll(mut lines: Vec<Line>, times: usize) -> Vec<Line> {
    if lines.len() > times && lines[0].numbers == [0] {
        lines.remove(0);
    }
    if lines.len() == times + 1 && lines[times].numbers == lines[times - 1].numbers {
        lines.pop();
    }
    lines
}

fn check_dice(printed: &Printed, rolls: &[i64]) {
    let it = printed.subject();
    for (die, sample) in [("regular", REGULAR), ("counting", COUNTING)] {
        let lines = one_for_each_roll(printed.lines_like(sample), rolls.len());
        assert!(
            lines.len() == rolls.len(),
            "{it} showed the {die} die {} times but should show it {} times. Ask first for the \
             seed, and then for the number of rolls. Does the loop use that number?",
            lines.len(),
            rolls.len()
        );
        for (line, &roll) in lines.iter().zip(rolls) {
            assert!(
                line.numbers == [roll],
                "{it} should show {roll} on the {die} die here. Is that die given the seed that \
                 was typed? Is it rolled once each time, before it is shown?{line}"
            );
        }
    }
}

fn check_counts(printed: &Printed, rolls: &[i64]) {
    let it = printed.subject();
    let totals = one_for_each_roll(printed.lines_like(TOTAL), rolls.len());
    for (line, total) in totals.iter().zip(1..) {
        assert!(
            line.numbers == [total],
            "{it} should say {total} times here. Print times_rolled() after each roll.{line}"
        );
    }
    assert!(
        totals.len() == rolls.len(),
        "{it} printed `# times rolled` {} times but should print it after each of the {} rolls.",
        totals.len(),
        rolls.len()
    );

    let counts = printed.lines_like(COUNT);
    for face in 1..=6 {
        let Some(line) = counts.iter().rfind(|line| line.numbers[0] == face) else {
            panic!("{it} printed no count for {face}. The faces are 1..=6.");
        };
        let times = rolls.iter().filter(|&&roll| roll == face).count();
        assert!(
            line.numbers[1] == times as i64,
            "{it} should say that {face} was rolled {times} times. Print count_of({face}) after \
             the last roll.{line}"
        );
    }
}

//! Tries a judge on many simulated students, in this process and on fixed seeds.

use anyhow::Result;

use crate::check::{Fault, Report, Value};
use crate::experiment::fit::both_tails;

/// Judges a program's values.
pub type Judge<'a> = &'a dyn Fn(&[Value], &mut Report) -> Result<()>;

/// The values that a program prints, given its seed and how many to print.
pub type Student<'a> = &'a dyn Fn(u64, usize) -> Vec<i64>;

fn fault(judge: Judge, numbers: Vec<i64>) -> Option<String> {
    let values: Vec<Value> = (1..)
        .zip(numbers)
        .map(|(line, number)| Value { line, number })
        .collect();
    let error = judge(&values, &mut Report::default()).err()?;
    let fault = error.downcast_ref::<Fault>().expect("a fault");
    Some(format!("{fault} {}", fault.question))
}

/// The promised share of a correct program's runs that may be accused.
const PROMISED: f64 = 0.001;

/// Checks the promise that a correct program is accused on at most 1 run in 1,000.
///
/// That must hold as it stands over all the runs, which have 5 to 100,000 values. One size
/// has too few runs to show so small a share, so it may only not contradict the promise.
/// For example, of the 5 runs at the largest size, none may be accused.
pub fn assert_seldom_accused(judge: Judge, student: Student) {
    let mut all_runs = 0;
    let mut all_accused = 0;
    for size in [5, 12, 30, 72, 200, 600, 3000, 100_000] {
        let runs = (300_000 / size).clamp(5, 1500);
        let seeds = all_runs..all_runs + runs;
        let faults = seeds.filter_map(|seed| fault(judge, student(seed as u64, size)));
        let accused = faults.count();
        assert!(
            !contradicts_the_promise(accused, runs),
            "{accused} of {runs} at size {size}"
        );
        all_runs += runs;
        all_accused += accused;
    }
    assert!(
        all_accused as f64 <= PROMISED * all_runs as f64,
        "{all_accused} of {all_runs}"
    );
}

/// Whether a judge that keeps the promise accuses so many less than 1 time in 100.
fn contradicts_the_promise(accused: usize, runs: usize) -> bool {
    accused > 0 && both_tails(accused as f64, runs as f64, PROMISED) / 2.0 < 0.01
}

/// Checks that a wrong program of this `size` is told `words` at least 99 times in 100.
pub fn assert_caught(judge: Judge, student: Student, size: usize, words: &str) {
    let faults = (0..300).filter_map(|seed| fault(judge, student(seed, size)));
    let caught = faults.filter(|fault| fault.contains(words)).count();
    assert!(caught >= 297, "{words}: {caught} of 300");
}

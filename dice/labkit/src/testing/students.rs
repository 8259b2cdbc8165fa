//! Tries a judge on many simulated students, in this process and on fixed seeds.

use anyhow::Result;

use crate::check::{Fault, Report, Value};

/// Judges a program's values.
pub type Judge<'a> = &'a dyn Fn(&[Value], &mut Report) -> Result<()>;

/// The values that a program prints, given its seed and how many to print.
pub type Student<'a> = &'a dyn Fn(u64, usize) -> Vec<i64>;

fn fault(judge: Judge, numbers: Vec<i64>) -> Option<String> {
    let values: Vec<Value> = (1..)
        .zip(numbers)
        .map(|(line, number)| Value { line, number })
        .collect();
    judge(&values, &mut Report::default()).err().map(|error| {
        format!(
            "{error} {}",
            error.downcast_ref::<Fault>().expect("a fault").question
        )
    })
}

/// Checks that a correct program is accused on about 1 run in 1,000 at most: at
/// each size from 5 to 100,000 values, and over all of them.
pub fn assert_seldom_accused(judge: Judge, student: Student) {
    // Three standard deviations above the count that 1 in 1,000 would give.
    let allowed = |runs: usize| runs as f64 / 1000.0 + 3.0 * (runs as f64 / 1000.0).sqrt() + 1.0;
    let (mut all_runs, mut all_accused) = (0, 0);
    for size in [5, 12, 30, 72, 200, 600, 3000, 100_000] {
        let runs = (300_000 / size).clamp(5, 1500);
        let seeds = all_runs..all_runs + runs;
        let accused = seeds
            .filter_map(|seed| fault(judge, student(seed as u64, size)))
            .count();
        assert!(
            accused as f64 <= allowed(runs),
            "{accused} of {runs} at size {size}"
        );
        (all_runs, all_accused) = (all_runs + runs, all_accused + accused);
    }
    assert!(
        all_accused as f64 <= allowed(all_runs),
        "{all_accused} of {all_runs}"
    );
}

/// Checks that a wrong program of this `size` is told `words` at least 99 times in 100.
pub fn assert_caught(judge: Judge, student: Student, size: usize, words: &str) {
    let faults = (0..300).filter_map(|seed| fault(judge, student(seed, size)));
    let caught = faults.filter(|fault| fault.contains(words)).count();
    assert!(caught >= 297, "{words}: {caught} of 300");
}

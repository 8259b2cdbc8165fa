//! Plays many trials on every core, with the same result for any number of cores.
//!
//! Trials are cut into batches whose size depends only on the request. Batches
//! are played in parallel and their results are taken in order, so even
//! floating-point sums come out the same.

use std::io::{self, ErrorKind, Write};
use std::process;

use anyhow::Result;

use super::threads::in_order;

/// This many trials fill the frogs' lanes. Batches are smaller only if the trials
/// are fewer, or their results too large.
const FULL_BATCH: usize = 64;

/// This many batches keep every core busy.
const ENOUGH_BATCHES: usize = 32;

/// What a lab does in one trial, and what it reports of it.
pub trait Trial: Sync {
    /// How one trial ended.
    type Outcome: Send;

    /// What is kept of a batch of outcomes.
    type Sums: Send;

    /// The largest batch whose outcomes are small enough to hold.
    fn largest_batch(&self) -> usize;

    /// Whether [`play`](Self::play) is faster on many seeds at once than on one.
    fn has_fast_path(&self) -> bool;

    /// Plays a trial for each seed.
    fn play(&self, seeds: &[i64]) -> Result<Vec<Self::Outcome>>;

    /// Adds up a batch.
    fn sums(&self, seeds: &[i64], outcomes: &[Self::Outcome]) -> Self::Sums;

    /// Writes the CSV for the trial with this number and seed.
    fn write_rows(
        &self,
        trial: u64,
        seed: i64,
        outcome: &Self::Outcome,
        rows: &mut Vec<u8>,
    ) -> io::Result<()>;
}

/// A series of trials, one for each seed.
#[derive(Clone, Debug)]
pub struct Trials<Seeds> {
    /// The seed of each trial, in order.
    pub seeds: Seeds,
    /// How many of the seeds to play.
    pub count: u64,
}

impl<Seeds: Iterator<Item = i64> + Clone> Trials<Seeds> {
    /// Hands the sums of each batch to `take`, in order.
    pub fn add_up<T: Trial>(&self, trial: &T, mut take: impl FnMut(T::Sums)) -> Result<()> {
        let size = self.batch_size(trial);
        if !self.has_too_few_batches(trial) {
            let play = |seeds: Vec<i64>| Ok(trial.sums(&seeds, &trial.play(&seeds)?));
            return in_order(self.batches(size), play, |sums| {
                take(sums);
                Ok(())
            });
        }
        let mut outcomes = Vec::new();
        let keep = |played| {
            outcomes.extend(played);
            Ok(())
        };
        in_order(self.batches(1), |seed| trial.play(&seed), keep)?;
        for (seeds, outcomes) in self.batches(size).zip(outcomes.chunks(size)) {
            take(trial.sums(&seeds, outcomes));
        }
        Ok(())
    }

    /// Prints every trial's rows of CSV, in order, as soon as they are known.
    pub fn write_rows(&self, trial: &impl Trial, out: &mut dyn Write) -> Result<()> {
        let size = if self.has_too_few_batches(trial) {
            1
        } else {
            self.batch_size(trial)
        };
        let play = |(batch, seeds): (usize, Vec<i64>)| {
            let first = (batch * size) as u64 + 1;
            let mut rows = Vec::new();
            for ((number, &seed), outcome) in (first..).zip(&seeds).zip(trial.play(&seeds)?) {
                trial.write_rows(number, seed, &outcome, &mut rows)?;
            }
            Ok(rows)
        };
        out.flush()?;
        in_order(self.batches(size).enumerate(), play, |rows| {
            match out.write_all(&rows).and_then(|()| out.flush()) {
                // The reader has all it wants, and the batches under way may take minutes.
                Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
                written => Ok(written?),
            }
        })
    }

    fn batches(&self, size: usize) -> impl ExactSizeIterator<Item = Vec<i64>> {
        let mut seeds = self.seeds.clone().take(self.count as usize);
        (0..self.count as usize).step_by(size).map(move |_| {
            let mut batch = Vec::with_capacity(size);
            batch.extend(seeds.by_ref().take(size));
            batch
        })
    }

    /// Large batches waste the least, but there must be enough to go round. The
    /// size fixes the order of the sums, and so the last digits of a seeded run.
    fn batch_size(&self, trial: &impl Trial) -> usize {
        let count = self.count as usize;
        if count < FULL_BATCH {
            return 1;
        }
        let share = (count / ENOUGH_BATCHES).next_power_of_two();
        share.max(FULL_BATCH).min(trial.largest_batch())
    }

    /// Whether whole batches would leave cores idle, and gain nothing by it. The
    /// cores then take a trial at a time.
    fn has_too_few_batches(&self, trial: &impl Trial) -> bool {
        !trial.has_fast_path() && (self.count as usize) < ENOUGH_BATCHES * FULL_BATCH
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A trial that ends as its seed.
    struct Echo {
        fast: bool,
    }

    impl Trial for Echo {
        type Outcome = i64;
        type Sums = Vec<i64>;

        fn largest_batch(&self) -> usize {
            100
        }

        fn has_fast_path(&self) -> bool {
            self.fast
        }

        fn play(&self, seeds: &[i64]) -> Result<Vec<i64>> {
            Ok(seeds.to_vec())
        }

        fn sums(&self, seeds: &[i64], outcomes: &[i64]) -> Vec<i64> {
            assert_eq!(seeds, outcomes);
            outcomes.to_vec()
        }

        fn write_rows(&self, trial: u64, _: i64, end: &i64, rows: &mut Vec<u8>) -> io::Result<()> {
            writeln!(rows, "{trial},{end}")
        }
    }

    #[test]
    fn every_trial_is_played_once_in_order_and_in_the_same_batches_either_way() {
        for count in [1, 63, 64, 65, 1000, 20_001] {
            let trials = Trials {
                seeds: 101..,
                count,
            };
            let rows: String = (1..=count).map(|t| format!("{t},{}\n", t + 100)).collect();
            let [fast, plain] = [true, false].map(|fast| {
                let mut out = Vec::new();
                let mut batches = Vec::new();
                trials.write_rows(&Echo { fast }, &mut out).unwrap();
                assert_eq!(out, rows.as_bytes());
                trials
                    .add_up(&Echo { fast }, |batch| batches.push(batch))
                    .unwrap();
                batches
            });
            assert_eq!(fast, plain);
            assert!(fast.concat().into_iter().eq(101..101 + count as i64));
        }
    }
}

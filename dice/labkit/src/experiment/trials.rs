//! Plays many trials on every core, with the same result for any number of cores.
//!
//! Trials are cut into batches whose size depends only on the request. Batches
//! are played in parallel and their results are taken in order, so even
//! floating-point sums come out the same.

use std::io::{self, Write};
use std::iter;
use std::sync::Arc;

use anyhow::Result;

use super::threads::in_order;

/// This many trials fill the frogs' lanes. Batches are smaller only if the trials
/// are fewer, or their results too large.
const FULL_BATCH: usize = 64;

/// This many batches keep every core busy.
const ENOUGH_BATCHES: usize = 32;

/// What a lab does in one trial, and what it reports of it.
pub trait Trial: Send + Sync + 'static {
    /// How one trial ended.
    type Outcome: Send + 'static;

    /// What is kept of a batch of outcomes.
    type Totals: Send + 'static;

    /// The largest batch whose outcomes are small enough to hold.
    fn largest_batch(&self) -> usize;

    /// Whether [`play`](Self::play) is faster on many seeds at once than on one.
    fn has_fast_path(&self) -> bool;

    /// Plays a trial for each seed.
    fn play(&self, seeds: &[i64]) -> Result<Vec<Self::Outcome>>;

    /// Adds up a batch.
    fn totals(&self, seeds: &[i64], outcomes: &[Self::Outcome]) -> Self::Totals;

    /// Writes the CSV for the trial with this number and seed.
    fn write_rows(
        &self,
        trial: u64,
        seed: i64,
        outcome: &Self::Outcome,
        rows: &mut Vec<u8>,
    ) -> io::Result<()>;
}

/// Makes a result of a batch: the number of its first trial, its seeds and its outcomes.
type Finish<T, R> = fn(&T, u64, &[i64], Vec<<T as Trial>::Outcome>) -> R;

/// A series of trials, one for each seed.
#[derive(Clone, Debug)]
pub struct Trials<Seeds> {
    /// The seed of each trial, in order.
    pub seeds: Seeds,
    /// How many of the seeds to play.
    pub count: u64,
}

impl<Seeds: Iterator<Item = i64> + Clone + Send + 'static> Trials<Seeds> {
    /// Hands the totals of each batch to `take`, in order.
    pub fn add_up<T: Trial>(&self, trial: T, mut take: impl FnMut(T::Totals)) -> Result<()> {
        let (size, trial) = (self.batch_size(&trial), Arc::new(trial));
        if !self.share_singly(&*trial) {
            for totals in self.play(&trial, size, |trial, _, seeds, outcomes| {
                trial.totals(seeds, &outcomes)
            }) {
                take(totals?);
            }
            return Ok(());
        }
        let mut played = self.play(&trial, 1, |_, _, _, outcomes| outcomes);
        for seeds in self.batches(size) {
            let mut outcomes = Vec::new();
            for outcome in played.by_ref().take(seeds.len()) {
                outcomes.extend(outcome?);
            }
            take(trial.totals(&seeds, &outcomes));
        }
        Ok(())
    }

    /// Prints every trial's rows of CSV, in order, as soon as they are known.
    pub fn write_rows<T: Trial>(&self, trial: T, out: &mut dyn Write) -> Result<()> {
        let size = if self.share_singly(&trial) {
            1
        } else {
            self.batch_size(&trial)
        };
        out.flush()?;
        let write = |trial: &T, first: u64, seeds: &[i64], outcomes: Vec<T::Outcome>| {
            let mut rows = Vec::new();
            for ((number, &seed), outcome) in (first..).zip(seeds).zip(&outcomes) {
                trial.write_rows(number, seed, outcome, &mut rows)?;
            }
            io::Result::Ok(rows)
        };
        for rows in self.play(&Arc::new(trial), size, write) {
            out.write_all(&rows??)?;
            out.flush()?;
        }
        Ok(())
    }

    /// Plays batches of this `size`, and has the same thread `finish` each.
    fn play<T: Trial, R: Send + 'static>(
        &self,
        trial: &Arc<T>,
        size: usize,
        finish: Finish<T, R>,
    ) -> impl Iterator<Item = Result<R>> + use<Seeds, T, R> {
        let trial = trial.clone();
        let firsts = (1..).step_by(size);
        in_order(firsts.zip(self.batches(size)).map(move |(first, seeds)| {
            let trial = trial.clone();
            move || Ok(finish(&trial, first, &seeds, trial.play(&seeds)?))
        }))
    }

    fn batches(&self, size: usize) -> impl Iterator<Item = Vec<i64>> + Send + use<Seeds> {
        let mut seeds = self.seeds.clone().take(self.count as usize);
        iter::from_fn(move || {
            let mut batch = Vec::with_capacity(size);
            batch.extend(seeds.by_ref().take(size));
            (!batch.is_empty()).then_some(batch)
        })
    }

    /// Large batches waste the least, but there must be enough to go round.
    fn batch_size(&self, trial: &impl Trial) -> usize {
        let count = self.count as usize;
        if count < FULL_BATCH {
            return 1;
        }
        let share = (count / ENOUGH_BATCHES).next_power_of_two();
        share.max(FULL_BATCH).min(trial.largest_batch())
    }

    /// Whether whole batches would leave cores idle, and gain nothing by it.
    fn share_singly(&self, trial: &impl Trial) -> bool {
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
        type Totals = Vec<i64>;

        fn largest_batch(&self) -> usize {
            100
        }

        fn has_fast_path(&self) -> bool {
            self.fast
        }

        fn play(&self, seeds: &[i64]) -> Result<Vec<i64>> {
            Ok(seeds.to_vec())
        }

        fn totals(&self, seeds: &[i64], outcomes: &[i64]) -> Vec<i64> {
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
                let (mut out, mut batches) = (Vec::new(), Vec::new());
                trials.write_rows(Echo { fast }, &mut out).unwrap();
                assert_eq!(out, rows.as_bytes());
                trials
                    .add_up(Echo { fast }, |batch| batches.push(batch))
                    .unwrap();
                batches
            });
            assert_eq!(fast, plain);
            assert!(fast.concat().into_iter().eq(101..101 + count as i64));
        }
    }
}

//! Plays many trials on every core, with the same result for any number of cores.
//!
//! Trials are cut into batches whose size depends only on the request. Batches
//! are played in parallel and their results are taken in order, so even
//! floating-point sums come out the same.

use std::io::{self, Write};

use rayon::prelude::*;

/// The most batches that are in memory together.
const LARGEST_WAVE: usize = 64;

/// This many trials fill the frogs' lanes. Batches are smaller only if the trials
/// are fewer, or their results too large.
pub(crate) const FULL_BATCH: usize = 64;

/// A series of trials, one for each seed.
#[derive(Clone, Debug)]
pub struct Trials<Seeds> {
    /// The seed of each trial, in order.
    pub seeds: Seeds,
    /// How many of the seeds to play.
    pub count: u64,
    /// The largest batch whose results are small enough to hold.
    pub largest_batch: usize,
}

impl<Seeds: Iterator<Item = i64> + Send> Trials<Seeds> {
    /// Calls `play` on each batch of seeds, and `take` on the results in order.
    pub fn summarize<T: Send>(self, play: impl Fn(&[i64]) -> T + Sync, mut take: impl FnMut(T)) {
        for results in self.waves(|_, seeds| play(seeds)) {
            results.into_iter().for_each(&mut take);
        }
    }

    /// Prints the rows that `play` writes for each batch, in order. `play` is
    /// also told the number of the batch's first trial.
    pub fn write_rows(
        self,
        out: &mut dyn Write,
        play: impl Fn(u64, &[i64], &mut Vec<u8>) -> io::Result<()> + Sync,
    ) -> io::Result<()> {
        let waves = self.waves(|first, seeds| {
            let mut rows = Vec::new();
            play(first, seeds, &mut rows).map(|()| rows)
        });
        for results in waves {
            for rows in results {
                out.write_all(&rows?)?;
            }
            out.flush()?;
        }
        Ok(())
    }

    /// Waves start small and double, so that the first rows appear soon.
    fn waves<T: Send>(
        self,
        play: impl Fn(u64, &[i64]) -> T + Sync,
    ) -> impl Iterator<Item = Vec<T>> {
        let batch = self.batch_size();
        let mut remaining = self.seeds.take(self.count as usize);
        let mut batches = rayon::current_num_threads().min(LARGEST_WAVE);
        let mut draw_seeds = move || {
            let seeds: Vec<i64> = remaining.by_ref().take(batch * batches).collect();
            batches = LARGEST_WAVE.min(2 * batches);
            seeds
        };
        let (mut first, mut seeds) = (1, draw_seeds());
        std::iter::from_fn(move || {
            if seeds.is_empty() {
                return None;
            }
            let wave = seeds.par_chunks(batch).with_max_len(1).enumerate();
            let wave = wave.map(|(index, seeds)| play((first + index * batch) as u64, seeds));
            // Seeds come one after another, so the next wave's are drawn meanwhile.
            let (results, next_seeds) = rayon::join(|| wave.collect(), &mut draw_seeds);
            (first, seeds) = (first + seeds.len(), next_seeds);
            Some(results)
        })
    }

    /// Large batches waste the least, but there must be enough to go round.
    fn batch_size(&self) -> usize {
        const ENOUGH_BATCHES: usize = 32;
        let count = self.count as usize;
        if count < FULL_BATCH {
            return 1;
        }
        let share = (count / ENOUGH_BATCHES).next_power_of_two();
        share.max(FULL_BATCH).min(self.largest_batch)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_trial_is_played_once_and_in_order() {
        for count in [1, 63, 64, 65, 1000, 20_001] {
            let trials = Trials {
                seeds: 101..,
                count,
                largest_batch: 100,
            };
            let mut out = Vec::new();
            let rows = |first, seeds: &[i64], rows: &mut Vec<u8>| {
                (first..)
                    .zip(seeds)
                    .try_for_each(|(trial, seed)| writeln!(rows, "{trial},{seed}"))
            };
            trials.write_rows(&mut out, rows).unwrap();
            let expected: String = (1..=count).map(|t| format!("{t},{}\n", t + 100)).collect();
            assert_eq!(String::from_utf8(out).unwrap(), expected);
        }
    }
}

//! Uses a faster way to play trials for as long as it matches the lab files.
//!
//! A shortcut knows only the handout's rules, and students edit theirs. So the
//! lab repeats the first trials before the shortcut is used at all. It also
//! repeats the most extreme trials of each batch, where a rule that seldom
//! applies, such as a wall, would show. A difference in the first trials hands
//! the lab the whole run. A later one hands it only that batch, so that the output
//! does not depend on which thread noticed first.

use std::sync::Once;

use crate::progress::Progress;
use crate::trials::{FULL_BATCH, Trials};

/// The first trials are checked for about this many hops or putts.
const EVENTS_CHECKED: u64 = 1 << 18;
const MOST_TRIALS_CHECKED: u64 = 4096;

/// Two ways to play the same trial.
pub trait Shortcut {
    /// What is kept of a trial.
    type Outcome: PartialEq + 'static;

    /// What the user is told if the two ways differ.
    const NOTE: &str;

    /// The trial that scores highest on each of these is checked in every batch.
    const EXTREMES: &[fn(&Self::Outcome) -> i64];

    /// The hops or putts to expect in one trial.
    fn events(&self) -> u64;

    /// Whether [`fast`](Self::fast) can play these trials at all.
    fn applies(&self) -> bool {
        true
    }

    /// Plays a trial with the lab files as they stand.
    fn plain(&self, seed: i64, progress: &mut Progress) -> Self::Outcome;

    /// Plays a trial for each seed, the fast way.
    fn fast(&self, seeds: &[i64], progress: &mut Progress) -> Vec<Self::Outcome>;
}

/// Plays batches of trials, with the lab's own results.
#[derive(Debug)]
pub struct Checked<S> {
    lab: S,
    trusted: bool,
    progress: Progress,
}

impl<S: Shortcut> Checked<S> {
    /// Checks the first of the `trials`. A few trials need no shortcut.
    pub fn new(
        lab: S,
        trials: &Trials<impl Iterator<Item = i64> + Clone>,
        progress: &Progress,
    ) -> Self {
        let mut checked = Self {
            lab,
            trusted: false,
            progress: progress.share(),
        };
        if trials.count >= FULL_BATCH as u64 && checked.lab.applies() {
            let first = EVENTS_CHECKED / (checked.lab.events() + 1);
            let first = first.clamp(1, trials.count.min(MOST_TRIALS_CHECKED));
            let seeds: Vec<i64> = trials.seeds.clone().take(first as usize).collect();
            let outcomes = checked.lab.fast(&seeds, &mut progress.aside());
            checked.trusted = checked.confirm(seeds.iter().zip(&outcomes));
        }
        checked
    }

    /// The outcome of the trial for each seed.
    pub fn play(&self, seeds: &[i64]) -> Vec<S::Outcome> {
        let mut progress = self.progress.share();
        if self.trusted {
            let outcomes = self.lab.fast(seeds, &mut progress);
            let extremes = S::EXTREMES.iter().filter_map(|score| {
                seeds
                    .iter()
                    .zip(&outcomes)
                    .max_by_key(|(_, outcome)| score(outcome))
            });
            if self.confirm(extremes) {
                return outcomes;
            }
            progress = progress.aside();
        }
        seeds
            .iter()
            .map(|&seed| self.lab.plain(seed, &mut progress))
            .collect()
    }

    /// Whether the lab gets these same outcomes. If not, the user is told, once.
    fn confirm<'a>(&self, mut trials: impl Iterator<Item = (&'a i64, &'a S::Outcome)>) -> bool {
        static TELL: Once = Once::new();
        let mut progress = self.progress.aside();
        let same = trials.all(|(&seed, outcome)| self.lab.plain(seed, &mut progress) == *outcome);
        if !same {
            TELL.call_once(|| progress.note(S::NOTE));
        }
        same
    }
}

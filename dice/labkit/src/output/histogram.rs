//! Counts whole numbers by range.

use std::ops::RangeInclusive;

/// Adjoining ranges and their counts. The first and last have no outer end, so
/// there is a place for whatever an edited lab produces.
#[derive(Clone, Debug)]
pub struct Histogram {
    /// Where each range but the first starts.
    starts: Vec<i64>,
    counts: Vec<u64>,
}

/// One range of a [`Histogram`].
#[derive(Clone, Debug)]
pub struct Bin {
    /// The numbers that are counted here.
    pub range: RangeInclusive<i64>,
    /// How many of them there were.
    pub count: u64,
}

impl Histogram {
    /// An empty histogram, with a new range at each of the ascending `starts`.
    pub fn new(starts: impl IntoIterator<Item = i64>) -> Self {
        let starts: Vec<i64> = starts.into_iter().collect();
        let counts = vec![0; starts.len() + 1];
        Self { starts, counts }
    }

    /// Counts one number.
    #[inline]
    pub fn add(&mut self, number: i64) {
        self.add_many(number, 1);
    }

    /// Counts one number, so many `times`.
    #[inline]
    pub fn add_many(&mut self, number: i64, times: u64) {
        self.counts[self.starts.partition_point(|&start| start <= number)] += times;
    }

    /// Adds the counts of a histogram that has the same ranges.
    pub fn merge(&mut self, other: &Self) {
        for (count, more) in self.counts.iter_mut().zip(&other.counts) {
            *count += more;
        }
    }

    /// How many numbers were counted.
    pub fn total(&self) -> u64 {
        self.counts.iter().sum()
    }

    /// Every range, from the lowest.
    pub fn bins(&self) -> Vec<Bin> {
        let from = [i64::MIN].into_iter().chain(self.starts.iter().copied());
        let to = self.starts.iter().map(|start| start - 1).chain([i64::MAX]);
        let ranges = from.zip(to).map(|(from, to)| from..=to);
        let bins = ranges.zip(&self.counts);
        bins.map(|(range, &count)| Bin { range, count }).collect()
    }
}

impl Bin {
    /// The range in words.
    pub fn label(&self) -> String {
        match self.range.clone().into_inner() {
            (i64::MIN, to) => format!("{to} or less"),
            (from, i64::MAX) => format!("{from} or more"),
            (from, to) if from == to => from.to_string(),
            (from, to) => format!("{from} to {to}"),
        }
    }
}

//! A run of lines of data, while it is being gathered.

use super::kinds::Line;
use super::line;

/// Only the first few numbers on a line are tried as its count of hops.
const MOST_COUNTERS: usize = 3;

/// The lines of data so far.
pub struct Stretch<'a> {
    pub first: Line<'a>,
    pub last: Line<'a>,
    length: i64,
    /// For each number before the value, where it started, as long as it has counted the
    /// lines from 0 or 1. After `Hop 1: -1` and `Hop 2: 0`, this is `[Some(1)]`.
    counters: Vec<Option<i64>>,
}

impl<'a> Stretch<'a> {
    pub fn starting_with(line: Line<'a>) -> Self {
        let labels = line::labels(line.text).into_iter().take(MOST_COUNTERS);
        let counters = labels.map(|label| label.filter(|start| (0..=1).contains(start)));
        Self {
            first: line,
            last: line,
            length: 1,
            counters: counters.collect(),
        }
    }

    /// Counts the `next` line, and says whether the count of hops goes back to its start
    /// there. It takes three lines to show that a number counts them.
    pub fn starts_over(&mut self, next: Line) -> bool {
        let mut starts_over = false;
        for (counter, label) in self.counters.iter_mut().zip(line::labels(next.text)) {
            let Some(start) = *counter else {
                continue;
            };
            if self.length >= 3 && label == Some(start) {
                starts_over = true;
            }
            if label != Some(start + self.length) {
                *counter = None;
            }
        }
        self.length += 1;
        starts_over
    }
}

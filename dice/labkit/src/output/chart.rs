//! A bar chart of observed counts beside the expected ones.

use std::fmt;
use std::ops::RangeInclusive;

use super::histogram::{Bin, Histogram};
use super::text::{WIDTH, table};
use crate::row;

const LONGEST_BAR: usize = 40;

/// A bar for each range that could or did occur. Display it to draw it.
#[derive(Clone, Debug)]
pub struct Chart {
    heading: &'static str,
    /// Each range, with its expected count if that is known.
    bars: Vec<(Bin, Option<f64>)>,
}

impl Chart {
    /// `chance` gives the exact probability of a range: for all of them or for none.
    pub fn new(
        heading: &'static str,
        histogram: &Histogram,
        chance: &dyn Fn(&RangeInclusive<i64>) -> Option<f64>,
    ) -> Self {
        let total = histogram.total() as f64;
        let bar = |bin: Bin| match chance(&bin.range) {
            Some(0.0) if bin.count == 0 => None,
            chance => Some((bin, chance.map(|chance| chance * total))),
        };
        let bars = histogram.bins().into_iter().filter_map(bar).collect();
        Self { heading, bars }
    }

    fn figures(&self) -> Vec<String> {
        let mut rows = vec![row![self.heading, "Count"]];
        if self.bars.iter().any(|(_, expected)| expected.is_some()) {
            rows[0].push("Expected".to_owned());
        }
        for (bin, expected) in &self.bars {
            let mut row = row![bin.label(), bin.count];
            row.extend(expected.map(|expected| format!("{expected:.1}")));
            rows.push(row);
        }
        table(&rows)
    }
}

impl fmt::Display for Chart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.figures();
        let most = self
            .bars
            .iter()
            .map(|(bin, _)| bin.count as f64)
            .fold(0.0, f64::max);
        // A mark far beyond every bar is left out, since it would squash them all.
        let mark = |expected: &Option<f64>| expected.filter(|&expected| expected <= 2.0 * most);
        let marks = self.bars.iter().filter_map(|(_, expected)| mark(expected));
        let marked = most > 0.0 && marks.clone().count() > 0;
        let largest = marks.fold(most, f64::max);
        let room = WIDTH.saturating_sub(lines[0].len() + 3).min(LONGEST_BAR);
        let columns = |size: f64| (size / largest.max(1.0) * room as f64).round() as usize;

        writeln!(
            f,
            "{}{}",
            lines[0],
            if marked { "  # count, | expected" } else { "" }
        )?;
        for (line, (bin, expected)) in lines[1..].iter().zip(&self.bars) {
            let mark = mark(expected).filter(|_| marked).map(columns);
            let line = format!("{line}  {}", bar(columns(bin.count as f64), mark));
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

/// The mark stands just past the end of a bar of the expected length.
fn bar(length: usize, mark: Option<usize>) -> String {
    let mut bar = "#".repeat(length);
    if let Some(mark) = mark {
        bar = format!("{bar:mark$}");
        bar.insert(mark, '|');
    }
    bar
}

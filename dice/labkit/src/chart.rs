//! A bar chart of observed counts beside the expected ones.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use crate::histogram::{Bin, Histogram};
use crate::row;
use crate::text::{WIDTH, table};

const LONGEST_BAR: usize = 40;

/// Draws a bar for each range that could or did occur. `chance` gives the exact
/// probability of a range, if that is known.
pub fn write_chart(
    out: &mut dyn Write,
    heading: &str,
    histogram: &Histogram,
    chance: &dyn Fn(&RangeInclusive<i64>) -> Option<f64>,
) -> io::Result<()> {
    let mut bins = histogram.bins();
    bins.retain(|bin| bin.count > 0 || chance(&bin.range) != Some(0.0));
    let total: f64 = bins.iter().map(|bin| bin.count as f64).sum();
    let expected = |bin: &Bin| Some(chance(&bin.range)? * total);

    let mut rows = vec![row![heading, "Count"]];
    for bin in &bins {
        let mut row = row![bin.label(), bin.count];
        row.extend(expected(bin).map(|expected| format!("{expected:.1}")));
        rows.push(row);
    }
    let has_expected = bins.iter().any(|bin| expected(bin).is_some());
    if has_expected {
        rows[0].push("Expected".to_owned());
    }
    let lines = table(&rows);

    let room = WIDTH.saturating_sub(lines[0].len() + 3).min(LONGEST_BAR);
    let sizes = bins
        .iter()
        .map(|bin| expected(bin).unwrap_or(0.0).max(bin.count as f64));
    let largest = sizes.fold(1.0, f64::max);
    let columns = |size: f64| (size / largest * room as f64).round() as usize;

    let legend = if has_expected && total > 0.0 {
        "  (| is expected)"
    } else {
        ""
    };
    writeln!(out, "{}{legend}", lines[0])?;
    for (line, bin) in lines[1..].iter().zip(&bins) {
        let mark = expected(bin).filter(|_| total > 0.0).map(columns);
        let line = format!("{line}  {}", bar(columns(bin.count as f64), mark));
        writeln!(out, "{}", line.trim_end())?;
    }
    Ok(())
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

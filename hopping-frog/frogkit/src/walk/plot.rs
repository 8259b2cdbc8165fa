//! A long walk: position against time.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use labkit::output::numbers::count;
use labkit::output::progress::Progress;

use super::hop::Hop;
use crate::frog::Frog;

const ROWS: i64 = 14;

/// A plot of this many columns leaves room for the widest pad numbers.
const COLUMNS: u64 = 58;

/// The lowest and highest pad landed on in one column's share of a walk.
type Column = RangeInclusive<i64>;

/// Has `frog` take so many `steps`, and keeps only the columns of their plot.
pub fn columns(frog: &mut impl Frog, steps: u64) -> Vec<Column> {
    let progress = Progress::new(steps);
    let width = steps.min(COLUMNS);
    let mut columns = Vec::new();
    for column in 0..width {
        let mut low = i64::MAX;
        let mut high = i64::MIN;
        let share = (column + 1) * steps / width - column * steps / width;
        for _ in 0..share {
            let position = Hop::by(frog).position;
            low = low.min(position);
            high = high.max(position);
        }
        progress.counter().add(share);
        columns.push(low..=high);
    }
    columns
}

/// Plots a walk of so many `steps`.
pub fn write_path(columns: &[Column], steps: u64, out: &mut dyn Write) -> io::Result<()> {
    let lowest = columns.iter().map(|pads| *pads.start()).fold(0, i64::min);
    let highest = columns.iter().map(|pads| *pads.end()).fold(0, i64::max);
    let pads_per_row = (highest - lowest) / ROWS + 1;
    // Each row is centred on the pad that labels it.
    let row_of = |pad: i64| (pad + pads_per_row / 2).div_euclid(pads_per_row);
    let rows = row_of(lowest)..=row_of(highest);
    let label = |row: i64| match row {
        0 => "home 0".to_owned(),
        _ => (row * pads_per_row).to_string(),
    };
    let margin = rows.clone().map(|row| label(row).len()).max().unwrap_or(0);

    for row in rows.rev() {
        let sign = |pads: &Column| match row {
            _ if (row_of(*pads.start())..=row_of(*pads.end())).contains(&row) => '*',
            0 => '-',
            _ => ' ',
        };
        let signs: String = columns.iter().map(sign).collect();
        writeln!(out, "{:>margin$} |{}", label(row), signs.trim_end())?;
    }
    let end = count(steps, "step");
    let width = columns.len() - 1;
    writeln!(out, "{:margin$} +{}", "", "-".repeat(columns.len()))?;
    writeln!(out, "{:margin$}  0{end:>width$}", "")
}

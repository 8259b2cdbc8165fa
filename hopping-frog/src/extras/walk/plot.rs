//! A long walk: position against time, in memory that does not grow.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use labkit::progress::Progress;
use labkit::text::count;

use crate::extras::Hopper;

/// Leaves room for the widest pad numbers.
const COLUMNS: u64 = 58;
const ROWS: i64 = 14;

/// Takes the walk and plots it.
pub fn write_path(frog: &mut impl Hopper, steps: u64, out: &mut dyn Write) -> io::Result<()> {
    let columns = pads_by_column(frog, steps);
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
        let sign = |pads: &RangeInclusive<i64>| match row {
            _ if (row_of(*pads.start())..=row_of(*pads.end())).contains(&row) => '*',
            0 => '-',
            _ => ' ',
        };
        let signs: String = columns.iter().map(sign).collect();
        writeln!(out, "{:>margin$} |{}", label(row), signs.trim_end())?;
    }
    let (end, width) = (count(steps, "step"), columns.len() - 1);
    writeln!(out, "{:margin$} +{}", "", "-".repeat(columns.len()))?;
    writeln!(out, "{:margin$}  0{end:>width$}", "")
}

/// The lowest and highest pad landed on in each column's share of the walk.
fn pads_by_column(frog: &mut impl Hopper, steps: u64) -> Vec<RangeInclusive<i64>> {
    let mut progress = Progress::new(steps);
    let columns = steps.min(COLUMNS);
    let pads = |column: u64| {
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        let share = (column + 1) * steps / columns - column * steps / columns;
        for _ in 0..share {
            frog.hop();
            low = low.min(frog.track().position());
            high = high.max(frog.track().position());
        }
        progress.advance(share);
        low..=high
    };
    (0..columns).map(pads).collect()
}

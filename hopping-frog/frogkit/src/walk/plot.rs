//! A long walk: position against time.

use std::io::{self, Write};

use labkit::output::numbers::count;

use super::take::Column;

const ROWS: i64 = 14;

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
    let (end, width) = (count(steps, "step"), columns.len() - 1);
    writeln!(out, "{:margin$} +{}", "", "-".repeat(columns.len()))?;
    writeln!(out, "{:margin$}  0{end:>width$}", "")
}

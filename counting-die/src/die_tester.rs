//! The Die Tester's dialog.

use std::io::Write;

use anyhow::Result;
use labkit::dialog::Dialog;
use labkit::limits::{ROLLS, SEED};

use crate::{Die, SixSidedDie, SixSidedDieWithCounts};

/// Rolls both dice side by side, then reports what the counting die has seen.
pub fn test_dice(dialog: &mut Dialog) -> Result<()> {
    writeln!(dialog, "Welcome to the Die Tester.")?;
    let seed = dialog.ask("Enter seed:", SEED)?;
    let rolls = dialog.ask("Enter # times to roll each die:", ROLLS)?;

    let mut regular = SixSidedDie::seeded(seed);
    let mut counting = SixSidedDieWithCounts::seeded(seed);

    for roll in 1..=rolls {
        writeln!(dialog, "After the {roll}-th roll:")?;

        let pips = regular.roll();
        writeln!(dialog, "  Regular die: pips showing: {pips}")?;

        let pips = counting.roll();
        let times = counting.times_rolled();
        write!(dialog, "  Counting die: pips showing: {pips}; ")?;
        writeln!(dialog, "# times rolled: {times}")?;
    }

    for face in 1..=6 {
        let count = counting.count_of(face);
        writeln!(dialog, "{face} was rolled {count} times.")?;
    }
    Ok(())
}

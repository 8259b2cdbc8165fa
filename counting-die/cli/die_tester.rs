//! What the Die Tester prints once it has its answers.

use std::io::{self, Write};

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

/// Rolls both dice side by side, then reports what the counting die has seen.
pub fn test_dice(seed: i64, rolls: u64, out: &mut dyn Write) -> io::Result<()> {
    let mut regular = SixSidedDie::seeded(seed);
    let mut counting = SixSidedDieWithCounts::seeded(seed);

    for roll in 1..=rolls {
        writeln!(out, "After the {roll}-th roll:")?;

        let pips = regular.roll();
        writeln!(out, "  Regular die: pips showing: {pips}")?;

        let pips = counting.roll();
        let times = counting.times_rolled();
        write!(out, "  Counting die: pips showing: {pips}; ")?;
        writeln!(out, "# times rolled: {times}")?;
    }

    for face in 1..=6 {
        let count = counting.count_of(face);
        writeln!(out, "{face} was rolled {count} times.")?;
    }
    Ok(())
}

//! Takes one walk with any frog, keeping as much as a report needs.

use std::hint::black_box;
use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use dice::InvalidSides;
use labkit::output::progress::{Counter, Progress};

use crate::plan::Plan;
use crate::{Frog, Summary};

/// A plot of this many columns leaves room for the widest pad numbers.
const COLUMNS: u64 = 58;

/// A move, and the pad that it led to.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub pads: i64,
    pub position: i64,
}

impl Hop {
    /// A frog does not tell its toss, so it is read from the move.
    #[inline]
    pub fn coin(self) -> &'static str {
        match self.pads {
            1.. => "heads",
            0 => "",
            ..0 => "tails",
        }
    }
}

/// The lowest and highest pad landed on in one column's share of a walk.
pub type Column = RangeInclusive<i64>;

/// Keeps nothing but the summary.
pub fn walk<F: Frog>(
    sides: u32,
    steps: u64,
    seed: i64,
    counter: &mut Counter,
) -> Result<Summary, InvalidSides> {
    let mut frog = F::seeded(sides, seed)?;
    for stretch in counter.stretches(steps, 1) {
        for _ in 0..stretch {
            frog.hop();
        }
    }
    // Without the box, the compiler packs the figures into vectors inside the loop,
    // which halves its speed.
    Ok(black_box(frog).summary())
}

/// Keeps the start, as a move of 0, and then every hop.
pub fn list_hops<F: Frog>(
    sides: u32,
    steps: u64,
    seed: i64,
) -> Result<(Vec<Hop>, Summary), InvalidSides> {
    let mut frog = F::seeded(sides, seed)?;
    let mut hops = Vec::new();
    for step in 0..=steps {
        let pads = if step == 0 { 0 } else { frog.hop() };
        hops.push(Hop {
            pads,
            position: frog.position(),
        });
    }
    Ok((hops, frog.summary()))
}

/// Keeps the columns of a plot, in memory that does not grow.
pub fn plot_columns<F: Frog>(
    sides: u32,
    steps: u64,
    seed: i64,
) -> Result<(Vec<Column>, Summary), InvalidSides> {
    let mut frog = F::seeded(sides, seed)?;
    let progress = Progress::new(steps);
    let mut counter = progress.counter();
    let (width, mut columns) = (steps.min(COLUMNS), Vec::new());
    for column in 0..width {
        let (mut low, mut high) = (i64::MAX, i64::MIN);
        let share = (column + 1) * steps / width - column * steps / width;
        for _ in 0..share {
            frog.hop();
            let position = frog.position();
            (low, high) = (low.min(position), high.max(position));
        }
        counter.add(share);
        columns.push(low..=high);
    }
    Ok((columns, frog.summary()))
}

/// Prints each hop as it is made, as CSV.
pub fn write_rows<F: Frog>(plan: Plan, out: &mut dyn Write) -> Result<()> {
    let progress = Progress::for_rows(plan.hops());
    let mut counter = progress.counter();
    writeln!(out, "sides,step,coin,move,position")?;
    for &sides in plan.sides {
        let mut frog = F::seeded(sides, plan.seed)?;
        for _ in 0..plan.steps {
            let pads = frog.hop();
            let Summary {
                steps, position, ..
            } = frog.summary();
            let coin = Hop { pads, position }.coin();
            writeln!(out, "{sides},{steps},{coin},{pads},{position}")?;
            counter.add(1);
        }
    }
    Ok(())
}

//! How a program hands its frog to this crate.

use std::io::Write;

use anyhow::Result;
use dice::InvalidSides;
use labkit::output::progress::Counter;
use labkit::source::Source;

use crate::experiment::{self, Findings};
use crate::plan::Plan;
use crate::walk::take::{self, Column, Hop};
use crate::{Imitation, Summary};

/// Either lab's frog.
pub trait Frog: Sized + 'static {
    /// Whether this is the gambling frog.
    const HAS_DIE: bool;

    /// A frog at home. The hopping frog counts as having one side.
    fn seeded(sides: u32, seed: i64) -> Result<Self, InvalidSides>;

    /// Hops, and returns the move.
    fn hop(&mut self) -> i64;

    /// The pad that the frog is on.
    fn position(&self) -> i64;

    /// The walk so far.
    fn summary(&self) -> Summary;
}

/// A kind of frog, as the loops that run it.
///
/// Under plain `cargo run` only the labs are optimized. These loops are generic or
/// `#[inline]`, so they are compiled with the lab and are fast. The reports reach
/// them through pointers, so they stay unoptimized, and quick to compile.
#[derive(Clone, Copy, Debug)]
pub struct Species {
    pub(crate) has_die: bool,
    pub(crate) source: Source,
    pub(crate) walk: Walk,
    pub(crate) list_hops: Drawn<Hop>,
    pub(crate) plot_columns: Drawn<Column>,
    pub(crate) write_hop_rows: fn(Plan, &mut dyn Write) -> Result<()>,
    pub(crate) run_trials: fn(Plan, u64) -> Result<Vec<Findings>>,
    pub(crate) write_trial_rows: fn(Plan, u64, &mut dyn Write) -> Result<()>,
}

/// Takes a walk, given its sides, steps and seed.
pub(crate) type Walk = fn(u32, u64, i64, &mut Counter) -> Result<Summary, InvalidSides>;

/// The same, and keeps the parts of a picture.
type Drawn<Part> = fn(u32, u64, i64) -> Result<(Vec<Part>, Summary), InvalidSides>;

impl Species {
    /// The frog `F`, built from this `source`.
    pub fn of<F: Frog>(source: Source) -> Self {
        match source {
            Source::Shipped => Self::with_long_walks_by::<F, Imitation>(source),
            Source::Edited => Self::with_long_walks_by::<F, F>(source),
        }
    }

    fn with_long_walks_by<F: Frog, Long: Frog>(source: Source) -> Self {
        Self {
            has_die: F::HAS_DIE,
            source,
            list_hops: take::list_hops::<F>,
            walk: take::walk::<Long>,
            plot_columns: take::plot_columns::<Long>,
            write_hop_rows: take::write_rows::<Long>,
            run_trials: experiment::walks::run_trials,
            write_trial_rows: experiment::walks::write_rows,
        }
    }
}

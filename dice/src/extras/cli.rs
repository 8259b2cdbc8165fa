//! The `dice` program: its flags.

use std::io::Write;

use anyhow::Result;
use clap::Parser;
use labkit::flags::{CommonFlags, Format};
use labkit::limits::{Limit, ROLLS};

use super::report::{write_counts, write_json, write_rows, write_text};
use crate::dice::MAX_SIDES;
use crate::{Dice, fresh_seed};

/// What `--sides` accepts.
pub const SIDES: Limit<u32> = Limit::new("--sides", 1, MAX_SIDES);

const EXAMPLES: &str = "\
Examples:
  dice --seed 36
  dice --sides 20 --rolls 1e6
  dice --rolls 600 --format csv --summary";

/// Rolls a die, calls each of its methods, and charts and tests the tally.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Flags {
    /// Sides of the die, 1 to 2,147,483,647
    #[arg(long, value_name = "N", default_value = "6")]
    #[arg(value_parser = |text: &str| SIDES.parse(text))]
    sides: u32,

    /// Times to roll it, 0 to 1,000,000,000
    #[arg(long, value_name = "N", default_value = "10")]
    #[arg(value_parser = |text: &str| ROLLS.parse(text))]
    rolls: u64,

    #[command(flatten)]
    common: CommonFlags,
}

/// Runs the program.
pub fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    let Flags {
        sides,
        rolls,
        common,
    } = flags;
    let seed = common.seed_or(fresh_seed);
    let die = Dice::seeded(sides, seed)?;
    match common.format {
        Format::Text => write_text(out, die, rolls, seed, common.summary)?,
        Format::Csv if common.summary => write_counts(out, die, rolls)?,
        Format::Csv => write_rows(out, die, rolls)?,
        Format::Json => write_json(out, die, rolls, seed)?,
    }
    Ok(())
}

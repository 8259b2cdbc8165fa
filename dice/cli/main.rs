//! The `dice` program: it rolls a die, calls each of its methods and charts the tally.

mod check;
mod counts;
mod fairness;
mod our_words;
mod report;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use dice::{Dice, fresh_seed};
use labkit::experiment::faces::Faces;
use labkit::input::flags::CommonFlags;
use labkit::input::limits::{ROLLS_LIMIT, SIDES_LIMIT};
use labkit::output::Format;

use report::Run;

const USUAL_ROLLS: u64 = 10;

const EXAMPLES: &str = "\
Examples:
  dice --seed 36
  dice --sides 20 --rolls 1e6
  dice --rolls 600 --format csv --summary
  dice --sides 20 --rolls 600 --check rolls.txt";

/// Rolls a die, calls each of its methods, and charts and tests the tally.
#[derive(Debug, Parser)]
#[command(name = "dice", version, after_help = EXAMPLES)]
struct Flags {
    /// Sides of the die, 1 to 2,147,483,647
    #[arg(long, value_name = "N", default_value = "6")]
    #[arg(value_parser = |text: &str| SIDES_LIMIT.parse(text))]
    sides: u32,

    /// Times to roll it, 0 to 1,000,000,000 [default: 10]
    #[arg(long, value_name = "N", value_parser = |text: &str| ROLLS_LIMIT.parse(text))]
    rolls: Option<u64>,

    #[command(flatten)]
    common: CommonFlags,

    /// Judges the rolls your program printed; - is stdin
    #[arg(long, value_name = "FILE", conflicts_with_all = ["seed", "summary"])]
    check: Option<PathBuf>,
}

fn main() -> ExitCode {
    labkit::program::run(labkit::source!(), run)
}

fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    let faces = Faces::new(flags.sides);
    let common = flags.common;
    if let Some(file) = flags.check {
        return labkit::check::run(&file, our_words::KINDS, common.format, out, &|report| {
            check::judge(faces, flags.rolls, report)
        });
    }
    let rolls = flags.rolls.unwrap_or(USUAL_ROLLS);
    let seed = common.seed_or(fresh_seed);
    let die = Dice::seeded(flags.sides, seed)?;
    let run = Run { die, faces, rolls };
    match common.format {
        Format::Text => run.write_text(seed, common.summary, out)?,
        Format::Csv if common.summary => run.write_counts(out)?,
        Format::Csv => run.write_rows(out)?,
        Format::Json => run.write_json(seed, out)?,
    }
    Ok(common.write_how_to_repeat(seed, out)?)
}

//! The `gambling-frog` program: `frogkit`'s reports, handed this frog.

mod parse_sides;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use frogkit::{Summary, WalkFlags, summary_of};
use gambling_frog::Frog;

use parse_sides::parse_sides;

const EXAMPLES: &str = "\
Examples:
  gambling-frog --seed 36
  gambling-frog --sides 20 --steps 1000 --format csv
  gambling-frog --sides 1,2,6,20 --steps 1000 --trials 100000
  gambling-frog --sides 6 --steps 600 --check walk.txt";

/// Walks a frog that tosses a coin for its direction and rolls a die for how far.
#[derive(Debug, Parser)]
#[command(name = "gambling-frog", version, after_help = EXAMPLES)]
struct Flags {
    /// Sides of the die, or a list like 1,2,6,20
    #[arg(long, value_name = "N,...", default_value = "6", value_parser = parse_sides)]
    sides: Box<[u32]>,

    #[command(flatten)]
    walk: WalkFlags,
}

fn main() -> ExitCode {
    labkit::program::run(labkit::source!(), run)
}

fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    frogkit::run::<Lab>(labkit::source!(), &flags.sides, flags.walk, out)
}

/// The lab's frog, as `frogkit` sees it.
struct Lab(Frog);

impl frogkit::Frog for Lab {
    const HAS_DIE: bool = true;

    fn seeded(sides: u32, seed: i64) -> Result<Self> {
        Ok(Self(Frog::seeded(sides, seed)?))
    }

    fn hop(&mut self) -> i64 {
        self.0.hop()
    }

    fn position(&self) -> i64 {
        self.0.track().position()
    }

    fn summary(&self) -> Summary {
        summary_of!(self.0.track())
    }
}

//! The `hopping-frog` program: `frogkit`'s reports, handed this frog.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use frogkit::{Summary, WalkFlags, summary_of};
use hopping_frog::Frog;
use labkit::input::BadInput;

const EXAMPLES: &str = "\
Examples:
  hopping-frog --seed 36
  hopping-frog --steps 1000 --format csv
  hopping-frog --steps 1000 --trials 100000
  hopping-frog --steps 600 --check walk.txt";

const NO_DIE: &str = "the hopping frog has no die, and so no --sides; for a frog with one, type\n  \
    cargo run -p gambling-frog -- --sides 6";

/// Walks a frog that tosses a coin to hop one pad right or left.
#[derive(Debug, Parser)]
#[command(name = "hopping-frog", version, after_help = EXAMPLES)]
struct Flags {
    /// Taken only to say which frog has it.
    #[arg(long, hide = true, num_args = 0..=1, default_missing_value = "")]
    sides: Option<String>,

    #[command(flatten)]
    walk: WalkFlags,
}

fn main() -> ExitCode {
    labkit::program::run(labkit::source!(), run)
}

fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    if flags.sides.is_some() {
        return Err(BadInput(NO_DIE.to_owned()).into());
    }
    frogkit::run::<Lab>(labkit::source!(), &[1], flags.walk, out)
}

/// The lab's frog, as `frogkit` sees it.
struct Lab(Frog);

impl frogkit::Frog for Lab {
    const HAS_DIE: bool = false;

    fn seeded(_sides: u32, seed: i64) -> Result<Self> {
        Ok(Self(Frog::seeded(seed)))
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

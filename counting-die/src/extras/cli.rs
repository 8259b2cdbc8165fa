//! Flags that answer the Die Tester's questions in advance.

use std::io::Write;

use anyhow::Result;
use clap::Parser;
use labkit::dialog::Dialog;
use labkit::flags::Format;
use labkit::limits::{ROLLS, SEED};

use crate::die_tester::test_dice;

const EXAMPLES: &str = "\
Examples:
  counting-die
  counting-die --seed 36 --rolls 10
  echo 36 10 | counting-die";

/// Rolls a plain die and a counting die side by side.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Flags {
    /// The seed of both dice; any Java long [default: ask]
    #[arg(long, value_name = "N", value_parser = |text: &str| SEED.parse(text))]
    seed: Option<i64>,

    /// Times to roll each die, 0 to 1,000,000,000 [default: ask]
    #[arg(long, value_name = "N", value_parser = |text: &str| ROLLS.parse(text))]
    rolls: Option<u64>,
}

/// Runs the program.
pub fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    let mut dialog = Dialog::new(out, Format::Text)
        .will_ask(SEED, flags.seed)
        .will_ask(ROLLS, flags.rolls);
    test_dice(&mut dialog)
}

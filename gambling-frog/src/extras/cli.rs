//! The `gambling-frog` program: the hopping frog's reports, handed this frog.

use std::io::Write;

use anyhow::Result;
use clap::Parser;
use dice::extras::SIDES;
use hopping_frog::extras::{Hopper, WalkFlags, run_frog};

use crate::{Frog, Track};

const MOST_DICE: usize = 100;

const EXAMPLES: &str = "\
Examples:
  gambling-frog --seed 36
  gambling-frog --sides 20 --steps 1000 --format csv
  gambling-frog --sides 1,2,6,20 --steps 1000 --trials 100000";

/// Walks a frog that tosses a coin for its direction and rolls a die for how far.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Flags {
    /// Sides of the die, or a list like 1,2,6,20
    #[arg(long, value_name = "N,...", default_value = "6", value_parser = parse_sides)]
    sides: Box<[u32]>,

    #[command(flatten)]
    walk: WalkFlags,
}

/// Runs the program.
pub fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    run_frog::<Frog>(&flags.sides, flags.walk, out)
}

/// A comma always separates. `1,001` was probably meant as one number, so a
/// leading zero is refused.
fn parse_sides(list: &str) -> Result<Box<[u32]>, String> {
    if list.split(',').count() > MOST_DICE {
        return Err(format!("list at most {MOST_DICE} values"));
    }
    let parse = |text: &str| {
        SIDES
            .parse(text)
            .ok()
            .filter(|_| !text.trim().starts_with('0'))
    };
    let sides: Option<_> = list.split(',').map(parse).collect();
    sides.ok_or_else(|| {
        format!(
            "use whole numbers from {} to {}, with no leading zero; \
             a comma separates dice, as in 1,2,6,1000",
            SIDES.min, SIDES.max
        )
    })
}

impl Hopper for Frog {
    const HAS_DIE: bool = true;

    fn hatch(sides: u32, seed: i64) -> Self {
        Self::seeded(sides, seed).expect("--sides accepts only what Dice does")
    }

    fn hop(&mut self) -> i64 {
        self.hop()
    }

    fn track(&self) -> &Track {
        self.track()
    }
}

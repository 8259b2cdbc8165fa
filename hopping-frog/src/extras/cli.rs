//! The flags of both frogs, and the `hopping-frog` program.

use std::io::Write;

use anyhow::Result;
use clap::{Args, Parser};
use dice::fresh_seed;
use labkit::flags::CommonFlags;
use labkit::limits::{Limit, TRIALS, check_work};

use super::hopper::{Hopper, Plan};
use super::{experiment, walk};
use crate::Frog;

const STEPS: Limit<u64> = Limit::new("--steps", 0, 1_000_000_000);

const EXAMPLES: &str = "\
Examples:
  hopping-frog --seed 36
  hopping-frog --steps 1000 --format csv
  hopping-frog --steps 1000 --trials 100000";

/// Walks a frog that tosses a coin to hop one pad right or left.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Flags {
    #[command(flatten)]
    walk: WalkFlags,
}

/// The flags that both frogs take.
#[derive(Args, Debug)]
pub struct WalkFlags {
    /// Hops in a walk, 0 to 1,000,000,000
    #[arg(long, value_name = "N", default_value = "20")]
    #[arg(value_parser = |text: &str| STEPS.parse(text))]
    steps: u64,

    /// Walks to compare with exact theory, 1 to 10,000,000
    #[arg(long, value_name = "N", value_parser = |text: &str| TRIALS.parse(text))]
    trials: Option<u64>,

    #[command(flatten)]
    common: CommonFlags,
}

/// Runs the program.
pub fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    run_frog::<Frog>(&[1], flags.walk, out)
}

/// Runs a walk or an experiment with the frog `F`, once for each value of `sides`.
pub fn run_frog<F: Hopper>(sides: &[u32], flags: WalkFlags, out: &mut dyn Write) -> Result<()> {
    let WalkFlags {
        steps,
        trials,
        common,
    } = flags;
    let walks = sides.len() as u128 * u128::from(trials.unwrap_or(1));
    check_work(walks * u128::from(steps), "hops", "--trials or --steps")?;
    let seed = common.seed_or(fresh_seed);
    let plan = Plan { sides, steps, seed };
    match trials {
        Some(trials) => experiment::run::<F>(plan, trials, common, out)?,
        None => walk::run::<F>(plan, common, out)?,
    }
    Ok(())
}

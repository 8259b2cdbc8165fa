//! The flags that both frogs take, and what they ask for.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use dice::fresh_seed;
use labkit::input::BadInput;
use labkit::input::flags::CommonFlags;
use labkit::input::limits::{Limit, TRIALS, check_work};

use crate::plan::Plan;
use crate::{Species, check, experiment, walk};

const STEPS: Limit<u64> = Limit::new("--steps", 0, 1_000_000_000);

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

    /// Judges the positions that your frog printed; - is stdin
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["steps", "trials", "seed", "format", "summary"])]
    check: Option<PathBuf>,
}

/// Runs a walk or an experiment for each value of `sides`, or checks a student's walk.
pub fn run(species: Species, sides: &[u32], flags: WalkFlags, out: &mut dyn Write) -> Result<()> {
    let WalkFlags {
        steps,
        trials,
        common,
        check,
    } = flags;
    if let Some(file) = check {
        let &[sides] = sides else {
            return Err(
                BadInput("--check judges one walk, so give --sides one value".to_owned()).into(),
            );
        };
        return labkit::check::run(&file, out, &|text, out| check::report(text, sides, out));
    }
    let walks = sides.len() as u128 * u128::from(trials.unwrap_or(1));
    check_work(walks * u128::from(steps), "hops", "--trials or --steps")?;
    let seed = common.seed_or(fresh_seed);
    let plan = Plan {
        species,
        sides,
        steps,
        seed,
    };
    match trials {
        Some(trials) => experiment::run(plan, trials, common, out)?,
        None => walk::run(plan, common, out)?,
    }
    Ok(common.write_how_to_repeat(seed, out)?)
}

//! Does what the flags ask for.

use std::io::Write;

use anyhow::Result;
use dice::fresh_seed;
use labkit::input::limits::check_work;
use labkit::source::Source;

use crate::flags::{USUAL_STEPS, WalkFlags};
use crate::frog::{self, Frog};
use crate::plan::Plan;
use crate::{check, experiment, walk};

/// Runs a walk or an experiment for each value of `sides`, or checks a student's walks.
/// The frog `F` was built from this `source`.
pub fn run<F: Frog>(
    source: Source,
    sides: &[u32],
    flags: WalkFlags,
    out: &mut dyn Write,
) -> Result<()> {
    if let Some(file) = flags.check {
        return labkit::check::run(&file, check::KINDS, flags.common.format, out, &|report| {
            check::judge(sides, F::HAS_DIE, flags.steps, report)
        });
    }
    let steps = flags.steps.unwrap_or(USUAL_STEPS);
    let walks = sides.len() as u128 * u128::from(flags.trials.unwrap_or(1));
    check_work(walks * u128::from(steps), "hops", "--trials or --steps")?;
    let plan = Plan {
        has_die: F::HAS_DIE,
        source,
        sides,
        steps,
        seed: flags.common.seed_or(fresh_seed),
    };
    match flags.trials {
        Some(trials) => experiment::run(plan, frog::walk::<F>, trials, flags.common, out)?,
        None => walk::run::<F>(plan, flags.common, out)?,
    }
    Ok(flags.common.write_how_to_repeat(plan.seed, out)?)
}

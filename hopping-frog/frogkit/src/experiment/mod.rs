//! Many walks for each value of `--sides`, beside the exact answer.

mod findings;
mod report;
mod totals;
pub mod walks;

use std::io::Write;

use anyhow::Result;
use labkit::experiment::records::write_experiments;
use labkit::input::flags::CommonFlags;
use labkit::input::limits::most_trials;
use labkit::output::Format;
use serde_json::json;

use crate::plan::Plan;
pub use findings::Findings;

pub fn run(plan: Plan, trials: u64, flags: CommonFlags, out: &mut dyn Write) -> Result<()> {
    let Plan {
        species,
        steps,
        seed,
        ..
    } = plan;
    species.source.explain_plain_loop();
    if flags.wants_rows() {
        writeln!(
            out,
            "sides,trial,seed,position,farthest_right,farthest_left,home_visits"
        )?;
        return (species.write_trial_rows)(plan, trials, out);
    }
    if flags.format == Format::Text {
        writeln!(out, "{}\n", plan.title(Some(trials)))?;
        let findings = (species.run_trials)(plan, trials)?;
        return Ok(report::write_text(
            &findings,
            most_trials(plan.hops()),
            out,
        )?);
    }
    let findings = (species.run_trials)(plan, trials)?;
    let settings = |sides| json!({"seed": seed, "sides": sides, "steps": steps, "trials": trials});
    let experiments = findings
        .iter()
        .map(|found| (settings(found.sides), &found.statistics[..]));
    Ok(write_experiments(
        out,
        flags.format,
        &experiments.collect::<Vec<_>>(),
    )?)
}

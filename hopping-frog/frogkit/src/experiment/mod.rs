//! Many walks for each value of `--sides`, beside the exact answer.

mod findings;
mod report;
mod sums;
mod walks;

use std::io::Write;

use anyhow::Result;
use dice::{ChildSeeds, child_seeds};
use labkit::experiment::records::write_experiments;
use labkit::experiment::trials::{Trial, Trials};
use labkit::input::flags::CommonFlags;
use labkit::input::limits::most_trials;
use labkit::output::Format;
use labkit::output::progress::Progress;
use serde_json::json;

use crate::frog::Walk;
use crate::plan::Plan;
use findings::Findings;
use walks::Walks;

pub fn run(
    plan: Plan,
    walk: Walk,
    count: u64,
    flags: CommonFlags,
    out: &mut dyn Write,
) -> Result<()> {
    plan.source.note_if_edited();
    let seeds = child_seeds(plan.seed);
    let trials = Trials { seeds, count };
    if flags.wants_rows() {
        return write_rows(plan, walk, &trials, out);
    }
    if flags.format == Format::Text {
        writeln!(out, "{}\n", plan.title(Some(count)))?;
        let findings = find(plan, walk, &trials)?;
        return Ok(report::write_text(
            &findings,
            most_trials(plan.hops()),
            out,
        )?);
    }
    let findings = find(plan, walk, &trials)?;
    let mut experiments = Vec::new();
    for Findings {
        sides, statistics, ..
    } in &findings
    {
        let settings =
            json!({"seed": plan.seed, "sides": sides, "steps": plan.steps, "trials": count});
        experiments.push((settings, &statistics[..]));
    }
    Ok(write_experiments(out, flags.format, &experiments)?)
}

fn find(plan: Plan, walk: Walk, trials: &Trials<ChildSeeds>) -> Result<Vec<Findings>> {
    let progress = Progress::new(plan.hops() * trials.count);
    let mut findings = Vec::new();
    for &sides in plan.sides {
        let walks = Walks::new(plan, walk, sides, &progress);
        let mut sums = walks.sums(&[], &[]);
        trials.add_up(&walks, |batch| sums.merge(&batch))?;
        findings.push(Findings::new(sides, plan.steps, &sums));
    }
    Ok(findings)
}

fn write_rows(
    plan: Plan,
    walk: Walk,
    trials: &Trials<ChildSeeds>,
    out: &mut dyn Write,
) -> Result<()> {
    let header = "sides,trial,seed,position,farthest_right,farthest_left,home_visits";
    writeln!(out, "{header}")?;
    let progress = Progress::for_rows(plan.hops() * trials.count);
    for &sides in plan.sides {
        trials.write_rows(&Walks::new(plan, walk, sides, &progress), out)?;
    }
    Ok(())
}

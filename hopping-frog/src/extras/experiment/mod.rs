//! Many walks for each value of `--sides`, beside the exact answer.

mod lanes;
mod report;
mod summary;
mod walks;

use std::io::{self, Write};

use dice::{ChildSeeds, child_seeds};
use labkit::data::write_experiments;
use labkit::flags::{CommonFlags, Format};
use labkit::progress::Progress;
use labkit::shortcut::Checked;
use labkit::trials::Trials;
use serde_json::json;

use super::exact::Exact;
use super::hopper::{Hopper, Plan};
use summary::{Findings, Summary};
use walks::{Outcome, Walks};

pub fn run<F: Hopper>(
    plan: Plan,
    trials: u64,
    flags: CommonFlags,
    out: &mut dyn Write,
) -> io::Result<()> {
    let hops = plan.hops() * trials;
    let trials = Trials {
        seeds: child_seeds(plan.seed),
        count: trials,
        largest_batch: 2048,
    };
    if flags.wants_rows() {
        return write_rows::<F>(plan, &trials, &Progress::beside_rows(hops), out);
    }
    let progress = Progress::new(hops);
    let findings = plan
        .sides
        .iter()
        .map(|&sides| findings::<F>(sides, plan.steps, &trials, &progress));
    let findings: Vec<Findings> = findings.collect();
    drop(progress);

    if flags.format == Format::Text {
        writeln!(out, "{}\n", plan.title::<F>(Some(trials.count)))?;
        return report::write_text(&findings, out);
    }
    let settings = |sides| json!({"seed": plan.seed, "sides": sides, "steps": plan.steps, "trials": trials.count});
    let experiments = findings
        .iter()
        .map(|found| (settings(found.sides), &found.statistics[..]));
    write_experiments(out, flags.format, &experiments.collect::<Vec<_>>())
}

fn findings<F: Hopper>(
    sides: u32,
    steps: u64,
    trials: &Trials<ChildSeeds>,
    progress: &Progress,
) -> Findings {
    let walks = Checked::new(Walks::new::<F>(sides, steps), trials, progress);
    let empty = Summary::new(sides, steps);
    let mut summary = empty.clone();
    trials.clone().summarize(
        |seeds| empty.of_batch(seeds, &walks.play(seeds)),
        |batch| summary.merge(&batch),
    );
    summary.beside(Exact::of(sides, steps, &mut progress.aside()))
}

fn write_rows<F: Hopper>(
    plan: Plan,
    trials: &Trials<ChildSeeds>,
    progress: &Progress,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(
        out,
        "sides,trial,seed,position,farthest_right,farthest_left,home_visits"
    )?;
    for &sides in plan.sides {
        let walks = Checked::new(Walks::new::<F>(sides, plan.steps), trials, progress);
        trials.clone().write_rows(out, |first, seeds, rows| {
            for ((trial, seed), outcome) in (first..).zip(seeds).zip(walks.play(seeds)) {
                let Outcome {
                    position,
                    farthest_right: right,
                    farthest_left: left,
                    home_visits,
                } = outcome;
                writeln!(
                    rows,
                    "{sides},{trial},{seed},{position},{right},{left},{home_visits}"
                )?;
            }
            Ok(())
        })?;
    }
    Ok(())
}

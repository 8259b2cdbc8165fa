//! One walk for each value of `--sides`, as text, CSV or JSON.

mod pads;
mod plot;
pub mod take;

use std::io::{self, Write};

use anyhow::Result;
use dice::InvalidSides;
use labkit::input::flags::CommonFlags;
use labkit::output::Format;
use labkit::output::progress::Progress;
use labkit::output::records::write_records;
use labkit::output::text::table;
use labkit::row;
use serde_json::{Value, json};

use crate::plan::Plan;
use crate::summary::{START_IS_NO_VISIT, Summary};

/// The text shows each hop up to this many, and a plot beyond.
const MOST_LISTED: u64 = 50;

pub fn run(plan: Plan, flags: CommonFlags, out: &mut dyn Write) -> Result<()> {
    if flags.wants_rows() {
        return (plan.species.write_hop_rows)(plan, out);
    }
    if flags.format != Format::Text {
        return Ok(write_records(
            out,
            flags.format,
            &records(plan, &summaries(plan)?),
        )?);
    }
    writeln!(out, "{}\n", plan.title(None))?;
    let &[sides] = plan.sides else {
        return Ok(write_comparison(plan, &summaries(plan)?, out)?);
    };
    if flags.summary {
        writeln!(out, "{}", summaries(plan)?[0])?;
    } else if plan.steps <= MOST_LISTED {
        let (hops, summary) = (plan.species.list_hops)(sides, plan.steps, plan.seed)?;
        pads::write_hops(&hops, out)?;
        writeln!(out, "\n{summary}")?;
    } else {
        let (columns, summary) = (plan.species.plot_columns)(sides, plan.steps, plan.seed)?;
        plot::write_path(&columns, plan.steps, out)?;
        writeln!(out, "\n{summary}")?;
    }
    Ok(())
}

fn summaries(plan: Plan) -> Result<Vec<Summary>, InvalidSides> {
    let progress = Progress::new(plan.hops());
    let walk = |&sides| (plan.species.walk)(sides, plan.steps, plan.seed, &mut progress.counter());
    plan.sides.iter().map(walk).collect()
}

fn records(plan: Plan, walks: &[Summary]) -> Vec<Value> {
    let record = |(sides, walk): (&u32, &Summary)| {
        json!({
            "seed": plan.seed,
            "sides": sides,
            "steps": walk.steps,
            "position": walk.position,
            "farthest_right": walk.farthest_right,
            "farthest_left": walk.farthest_left,
            "home_visits": walk.home_visits,
        })
    };
    plan.sides.iter().zip(walks).map(record).collect()
}

fn write_comparison(plan: Plan, walks: &[Summary], out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![row![
        "Sides",
        "Position",
        "Farthest right",
        "Farthest left",
        "Home visits"
    ]];
    for (sides, walk) in plan.sides.iter().zip(walks) {
        let (right, left) = (walk.farthest_right, walk.farthest_left);
        rows.push(row![sides, walk.position, right, left, walk.home_visits]);
    }
    writeln!(out, "{}\n", table(&rows).join("\n"))?;
    writeln!(
        out,
        "A home visit is a landing on pad 0; {START_IS_NO_VISIT}."
    )
}

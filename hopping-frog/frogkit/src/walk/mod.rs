//! One walk for each value of `--sides`, as text, CSV or JSON.

mod hop;
mod pads;
mod plot;

use std::io::{self, Write};

use anyhow::Result;
use labkit::input::flags::CommonFlags;
use labkit::output::Format;
use labkit::output::progress::Progress;
use labkit::output::records::write_records;
use labkit::output::text::table;
use labkit::row;
use serde_json::{Value, json};

use crate::frog::{self, Frog};
use crate::plan::Plan;
use crate::summary::{START_IS_NO_VISIT, Summary};
use hop::Hop;

/// The text shows each hop up to this many, and a plot beyond.
const MOST_LISTED: u64 = 50;

pub fn run<F: Frog>(plan: Plan, flags: CommonFlags, out: &mut dyn Write) -> Result<()> {
    if flags.wants_rows() {
        return write_rows::<F>(plan, out);
    }
    if flags.format != Format::Text {
        let records = records(plan, &summaries::<F>(plan)?);
        return Ok(write_records(out, flags.format, &records)?);
    }
    writeln!(out, "{}\n", plan.title(None))?;
    match plan.sides {
        [_] if flags.summary => writeln!(out, "{}", summaries::<F>(plan)?[0])?,
        &[sides] => draw(F::seeded(sides, plan.seed)?, plan.steps, out)?,
        _ => write_comparison(plan, &summaries::<F>(plan)?, out)?,
    }
    Ok(())
}

fn draw(mut frog: impl Frog, steps: u64, out: &mut dyn Write) -> io::Result<()> {
    if steps <= MOST_LISTED {
        let start = frog.position();
        let hops: Vec<Hop> = (0..steps).map(|_| Hop::by(&mut frog)).collect();
        pads::write_hops(start, &hops, out)?;
    } else {
        plot::write_path(&plot::columns(&mut frog, steps), steps, out)?;
    }
    writeln!(out, "\n{}", frog.summary())
}

/// Prints each hop as it is made.
fn write_rows<F: Frog>(plan: Plan, out: &mut dyn Write) -> Result<()> {
    let progress = Progress::for_rows(plan.hops());
    let mut counter = progress.counter();
    writeln!(out, "sides,step,coin,move,position")?;
    for &sides in plan.sides {
        let mut frog = F::seeded(sides, plan.seed)?;
        for _ in 0..plan.steps {
            let hop @ Hop { pads, position } = Hop::by(&mut frog);
            let step = frog.summary().steps;
            let coin = hop.coin();
            writeln!(out, "{sides},{step},{coin},{pads},{position}")?;
            counter.add(1);
        }
    }
    Ok(())
}

fn summaries<F: Frog>(plan: Plan) -> Result<Vec<Summary>> {
    let progress = Progress::new(plan.hops());
    let walk = |&sides| frog::walk::<F>(sides, plan.steps, plan.seed, &mut progress.counter());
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
        let right = walk.farthest_right;
        let left = walk.farthest_left;
        rows.push(row![sides, walk.position, right, left, walk.home_visits]);
    }
    writeln!(out, "{}\n", table(&rows).join("\n"))?;
    writeln!(
        out,
        "A home visit is a landing on pad 0; {START_IS_NO_VISIT}."
    )
}

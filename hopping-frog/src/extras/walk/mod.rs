//! One walk for each value of `--sides`, as text, CSV or JSON.

mod pads;
mod plot;

use std::io::{self, Write};

use labkit::data::write_records;
use labkit::flags::{CommonFlags, Format};
use labkit::progress::Progress;
use labkit::row;
use labkit::text::table;
use serde_json::{Value, json};

use super::hopper::{Hopper, Plan, walk};
use crate::Track;

/// The text shows each hop up to this many, and a plot beyond.
const MOST_LISTED: u64 = 50;

const START_IS_NO_VISIT: &str = "the start is not a visit";

pub fn run<F: Hopper>(plan: Plan, flags: CommonFlags, out: &mut dyn Write) -> io::Result<()> {
    if flags.wants_rows() {
        return write_rows::<F>(plan, out);
    }
    if flags.format != Format::Text {
        return write_records(out, flags.format, &records(plan, &tracks::<F>(plan)));
    }
    writeln!(out, "{}\n", plan.title::<F>(None))?;
    let &[sides] = plan.sides else {
        return write_comparison(plan, &tracks::<F>(plan), out);
    };
    if flags.summary {
        return write_summary(&tracks::<F>(plan)[0], out);
    }
    let mut frog = F::hatch(sides, plan.seed);
    if plan.steps <= MOST_LISTED {
        pads::write_hops(&mut frog, plan.steps, out)?;
    } else {
        plot::write_path(&mut frog, plan.steps, out)?;
    }
    writeln!(out)?;
    write_summary(frog.track(), out)
}

/// The toss that led to a move.
fn coin(pads: i64) -> &'static str {
    if pads > 0 { "heads" } else { "tails" }
}

fn tracks<F: Hopper>(plan: Plan) -> Vec<Track> {
    let mut progress = Progress::new(plan.hops());
    let track = |&sides| walk::<F>(sides, plan.steps, plan.seed, &mut progress);
    plan.sides.iter().map(track).collect()
}

fn write_rows<F: Hopper>(plan: Plan, out: &mut dyn Write) -> io::Result<()> {
    let mut progress = Progress::beside_rows(plan.hops());
    writeln!(out, "sides,step,coin,move,position")?;
    for &sides in plan.sides {
        let mut frog = F::hatch(sides, plan.seed);
        for _ in 0..plan.steps {
            let pads = frog.hop();
            let (step, position) = (frog.track().steps(), frog.track().position());
            writeln!(out, "{sides},{step},{},{pads},{position}", coin(pads))?;
            progress.advance(1);
        }
    }
    Ok(())
}

fn records(plan: Plan, tracks: &[Track]) -> Vec<Value> {
    let record = |(sides, track): (&u32, &Track)| {
        json!({
            "seed": plan.seed,
            "sides": sides,
            "steps": track.steps(),
            "position": track.position(),
            "farthest_right": track.farthest_right(),
            "farthest_left": track.farthest_left(),
            "home_visits": track.home_visits(),
        })
    };
    plan.sides.iter().zip(tracks).map(record).collect()
}

fn write_summary(track: &Track, out: &mut dyn Write) -> io::Result<()> {
    let lines = table(&[
        row!["Steps         ", track.steps()],
        row!["Position      ", track.position()],
        row!["Farthest right", track.farthest_right()],
        row!["Farthest left ", track.farthest_left()],
        row!["Home visits   ", track.home_visits()],
    ]);
    writeln!(out, "{}  ({START_IS_NO_VISIT})", lines.join("\n"))
}

fn write_comparison(plan: Plan, tracks: &[Track], out: &mut dyn Write) -> io::Result<()> {
    let mut rows = vec![row![
        "Sides",
        "Position",
        "Farthest right",
        "Farthest left",
        "Home visits"
    ]];
    for (sides, track) in plan.sides.iter().zip(tracks) {
        let (right, left) = (track.farthest_right(), track.farthest_left());
        rows.push(row![
            sides,
            track.position(),
            right,
            left,
            track.home_visits()
        ]);
    }
    writeln!(out, "{}\n", table(&rows).join("\n"))?;
    writeln!(
        out,
        "A home visit is a landing on pad 0; {START_IS_NO_VISIT}."
    )
}

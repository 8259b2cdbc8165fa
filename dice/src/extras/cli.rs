//! The `dice` program: its flags and what it prints.

use std::io::{self, Write};

use anyhow::Result;
use clap::Parser;
use labkit::chart::Chart;
use labkit::data::write_records;
use labkit::flags::{CommonFlags, Format};
use labkit::limits::{Limit, ROLLS};
use labkit::progress::Progress;
use labkit::text::{count, fill, wrap};
use serde_json::{Value, json};

use super::fairness::Fairness;
use super::tally::Tally;
use crate::dice::MAX_SIDES;
use crate::{Dice, fresh_seed};

/// What `--sides` accepts.
pub const SIDES: Limit<u32> = Limit::new("--sides", 1, MAX_SIDES);

/// The text lists the rolls up to this many.
const MOST_LISTED: u64 = 50;

const EXAMPLES: &str = "\
Examples:
  dice --seed 36
  dice --sides 20 --rolls 1e6
  dice --rolls 600 --format csv --summary";

/// Rolls a die, calls each of its methods, and charts and tests the tally.
#[derive(Debug, Parser)]
#[command(version, after_help = EXAMPLES)]
pub struct Flags {
    /// Sides of the die, 1 to 2,147,483,647
    #[arg(long, value_name = "N", default_value = "6")]
    #[arg(value_parser = |text: &str| SIDES.parse(text))]
    sides: u32,

    /// Times to roll it, 0 to 1,000,000,000
    #[arg(long, value_name = "N", default_value = "10")]
    #[arg(value_parser = |text: &str| ROLLS.parse(text))]
    rolls: u64,

    #[command(flatten)]
    common: CommonFlags,
}

/// Runs the program.
pub fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    let Flags {
        sides,
        rolls,
        common,
    } = flags;
    let seed = common.seed_or(fresh_seed);
    let mut die = Dice::seeded(sides, seed)?;
    match common.format {
        Format::Csv if common.wants_rows() => write_rows(out, die, rolls)?,
        Format::Csv => write_records(out, Format::Csv, &counts(&tally(&mut die, rolls)))?,
        Format::Json => write_json(out, die, rolls, seed)?,
        Format::Text => {
            let (sides, times) = (count(sides, "side"), count(rolls, "roll"));
            let title = format!("The die: {sides}, {times}, seed {seed}");
            writeln!(out, "{}\n", wrap(&title))?;
            write_text(out, die, rolls, !common.summary && rolls <= MOST_LISTED)?;
        }
    }
    Ok(())
}

fn tally(die: &mut Dice, rolls: u64) -> Tally {
    let mut tally = Tally::new(die.sides());
    for stretch in Progress::new(rolls).stretches(rolls) {
        for _ in 0..stretch {
            tally.histogram.add(die.roll().into());
        }
    }
    tally
}

fn write_rows(out: &mut dyn Write, mut die: Dice, rolls: u64) -> io::Result<()> {
    let mut progress = Progress::beside_rows(rolls);
    writeln!(out, "roll,value")?;
    for roll in 1..=rolls {
        writeln!(out, "{roll},{}", die.roll())?;
        progress.advance(1);
    }
    Ok(())
}

fn counts(tally: &Tally) -> Vec<Value> {
    let faces = tally.faces().into_iter();
    faces
        .map(|bin| json!({"from": bin.range.start(), "to": bin.range.end(), "count": bin.count}))
        .collect()
}

fn write_json(out: &mut dyn Write, mut die: Dice, rolls: u64, seed: i64) -> io::Result<()> {
    let tally = tally(&mut die, rolls);
    let (chi_square, p_value) = Fairness::of(&tally).figures().unzip();
    let summary = json!({
        "seed": seed,
        "sides": die.sides(),
        "rolls": rolls,
        "value": die.value(),
        "counts": counts(&tally),
        "chi_square": chi_square,
        "p_value": p_value,
    });
    writeln!(out, "{summary}")
}

fn write_text(out: &mut dyn Write, mut die: Dice, rolls: u64, listed: bool) -> io::Result<()> {
    writeln!(out, "sides()  {}", die.sides())?;
    writeln!(out, "value()  {:?} before rolling", die.value())?;
    let tally = if listed && rolls > 0 {
        list_rolls(out, &mut die, rolls)?
    } else {
        tally(&mut die, rolls)
    };
    writeln!(
        out,
        "value()  {:?} after {}\n",
        die.value(),
        count(rolls, "roll")
    )?;
    let chart = Chart::new("Face", &tally.histogram, |faces| Some(tally.chance(faces)));
    writeln!(out, "{chart}\n{}", wrap(&Fairness::of(&tally).words()))
}

fn list_rolls(out: &mut dyn Write, die: &mut Dice, rolls: u64) -> io::Result<Tally> {
    let mut tally = Tally::new(die.sides());
    let mut line = vec!["roll()  ".to_owned()];
    for _ in 0..rolls {
        let value = die.roll();
        tally.histogram.add(value.into());
        line.push(value.to_string());
    }
    writeln!(out, "{}", fill(line, "         "))?;
    Ok(tally)
}

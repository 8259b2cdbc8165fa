//! Rolls a die and prints what came of it, as text, CSV or JSON.

use std::io::{self, Write};

use labkit::chart::Chart;
use labkit::data::write_records;
use labkit::flags::Format;
use labkit::progress::Progress;
use labkit::text::{count, fill, wrap};
use serde_json::{Value, json};

use super::fairness::Fairness;
use super::tally::Tally;
use crate::Dice;

/// The text lists the rolls up to this many.
const MOST_LISTED: u64 = 50;

fn tally(die: &mut Dice, rolls: u64) -> Tally {
    let mut tally = Tally::new(die.sides());
    for stretch in Progress::new(rolls).stretches(rolls) {
        for _ in 0..stretch {
            tally.histogram.add(die.roll().into());
        }
    }
    tally
}

pub fn write_rows(out: &mut dyn Write, mut die: Dice, rolls: u64) -> io::Result<()> {
    let mut progress = Progress::beside_rows(rolls);
    writeln!(out, "roll,value")?;
    for roll in 1..=rolls {
        writeln!(out, "{roll},{}", die.roll())?;
        progress.advance(1);
    }
    Ok(())
}

pub fn write_counts(out: &mut dyn Write, mut die: Dice, rolls: u64) -> io::Result<()> {
    write_records(out, Format::Csv, &counts(&tally(&mut die, rolls)))
}

fn counts(tally: &Tally) -> Vec<Value> {
    let faces = tally.faces().into_iter();
    faces
        .map(|bin| json!({"from": bin.range.start(), "to": bin.range.end(), "count": bin.count}))
        .collect()
}

pub fn write_json(out: &mut dyn Write, mut die: Dice, rolls: u64, seed: i64) -> io::Result<()> {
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

pub fn write_text(
    out: &mut dyn Write,
    mut die: Dice,
    rolls: u64,
    seed: i64,
    summary: bool,
) -> io::Result<()> {
    let (sides, times) = (count(die.sides(), "side"), count(rolls, "roll"));
    let title = format!("The die: {sides}, {times}, seed {seed}");
    writeln!(out, "{}\n", wrap(&title))?;

    writeln!(out, "sides()  {}", die.sides())?;
    writeln!(out, "value()  {:?} before rolling", die.value())?;
    let tally = if !summary && (1..=MOST_LISTED).contains(&rolls) {
        list_rolls(out, &mut die, rolls)?
    } else {
        tally(&mut die, rolls)
    };
    writeln!(out, "value()  {:?} after {times}\n", die.value())?;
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

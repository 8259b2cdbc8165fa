//! Rolls a die and prints what came of it, as text, CSV or JSON.

use std::io::{self, Write};

use dice::Dice;
use labkit::experiment::faces::Faces;
use labkit::experiment::fit::Fit;
use labkit::output::Format;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::numbers::count;
use labkit::output::progress::Progress;
use labkit::output::records::write_records;
use labkit::output::text::{wrap, wrap_items};
use serde_json::{Value, json};

use crate::fairness;

/// The text lists the rolls up to this many.
const MOST_LISTED: u64 = 50;

fn tally(die: &mut Dice, rolls: u64) -> Histogram {
    let mut tally = Faces::new(die.sides()).histogram();
    let progress = Progress::new(rolls);
    for stretch in progress.counter().stretches(rolls, 1) {
        for _ in 0..stretch {
            tally.add(die.roll().into());
        }
    }
    tally
}

pub fn write_rows(out: &mut dyn Write, mut die: Dice, rolls: u64) -> io::Result<()> {
    let progress = Progress::for_rows(rolls);
    let mut counter = progress.counter();
    writeln!(out, "roll,value")?;
    for roll in 1..=rolls {
        writeln!(out, "{roll},{}", die.roll())?;
        counter.add(1);
    }
    Ok(())
}

pub fn write_counts(out: &mut dyn Write, mut die: Dice, rolls: u64) -> io::Result<()> {
    let tally = tally(&mut die, rolls);
    write_records(out, Format::Csv, &counts(Faces::new(die.sides()), &tally))
}

fn counts(faces: Faces, tally: &Histogram) -> Vec<Value> {
    let bins = tally.bins().into_iter();
    bins.filter(|bin| faces.chance(&bin.range) > 0.0)
        .map(|bin| json!({"from": bin.range.start(), "to": bin.range.end(), "count": bin.count}))
        .collect()
}

pub fn write_json(out: &mut dyn Write, mut die: Dice, rolls: u64, seed: i64) -> io::Result<()> {
    let tally = tally(&mut die, rolls);
    let faces = Faces::new(die.sides());
    let (chi_square, p_value) = match Fit::of(&tally, &|range| faces.chance(range)) {
        Fit::Tested {
            chi_square,
            p_value,
        } => (Some(chi_square), Some(p_value)),
        _ => (None, None),
    };
    let summary = json!({
        "seed": seed,
        "sides": die.sides(),
        "rolls": rolls,
        "value": die.value(),
        "counts": counts(faces, &tally),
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
    let faces = Faces::new(die.sides());
    let chart = Chart::new("Face", &tally, &|range| Some(faces.chance(range)));
    writeln!(out, "{chart}\n{}", wrap(&fairness::words(faces, &tally)))
}

fn list_rolls(out: &mut dyn Write, die: &mut Dice, rolls: u64) -> io::Result<Histogram> {
    let mut tally = Faces::new(die.sides()).histogram();
    let mut values = Vec::new();
    for _ in 0..rolls {
        let value = die.roll();
        tally.add(value.into());
        values.push(value.to_string());
    }
    writeln!(out, "{}", wrap_items("roll()   ", &values))?;
    Ok(tally)
}

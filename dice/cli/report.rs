//! Rolls a die and prints what came of it, as text, CSV or JSON.

use std::io::{self, Write};

use dice::Dice;
use labkit::experiment::faces::Faces;
use labkit::experiment::fit::Fit;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::numbers::count;
use labkit::output::progress::Progress;
use labkit::output::records::write_records;
use labkit::output::text::{wrap, wrap_items};
use labkit::output::{Format, note};
use serde_json::{Value, json};

use crate::fairness;

/// The text lists the rolls up to this many.
const MOST_LISTED: u64 = 50;

/// A die that should have these `faces`, and how often to roll it.
pub struct Run {
    pub die: Dice,
    pub faces: Faces,
    pub rolls: u64,
}

impl Run {
    pub fn write_rows(mut self, out: &mut dyn Write) -> io::Result<()> {
        let progress = Progress::for_rows(self.rolls);
        let mut counter = progress.counter();
        let mut tally = self.faces.histogram();
        writeln!(out, "roll,value")?;
        for roll in 1..=self.rolls {
            let value = self.die.roll();
            writeln!(out, "{roll},{value}")?;
            tally.add(value.into());
            counter.add(1);
        }
        self.fit_or_note(&tally);
        Ok(())
    }

    pub fn write_counts(mut self, out: &mut dyn Write) -> io::Result<()> {
        let tally = self.tally();
        self.fit_or_note(&tally);
        write_records(out, Format::Csv, &self.counts(&tally))
    }

    pub fn write_json(mut self, seed: i64, out: &mut dyn Write) -> io::Result<()> {
        let tally = self.tally();
        let (chi_square, p_value) = match self.fit_or_note(&tally) {
            Fit::Tested {
                chi_square,
                p_value,
            } => (Some(chi_square), Some(p_value)),
            _ => (None, None),
        };
        let summary = json!({
            "seed": seed,
            "sides": self.die.sides(),
            "rolls": self.rolls,
            "value": self.die.value(),
            "counts": self.counts(&tally),
            "chi_square": chi_square,
            "p_value": p_value,
        });
        writeln!(out, "{summary}")
    }

    pub fn write_text(mut self, seed: i64, summary: bool, out: &mut dyn Write) -> io::Result<()> {
        let sides = count(self.die.sides(), "side");
        let times = count(self.rolls, "roll");
        let title = format!("The die: {sides}, {times}, seed {seed}");
        writeln!(out, "{}\n", wrap(&title))?;

        writeln!(out, "sides()  {}", self.die.sides())?;
        writeln!(out, "value()  {:?} before rolling", self.die.value())?;
        let tally = if !summary && (1..=MOST_LISTED).contains(&self.rolls) {
            self.list_rolls(out)?
        } else {
            self.tally()
        };
        writeln!(out, "value()  {:?} after {times}\n", self.die.value())?;
        let chart = Chart::new("Face", &tally, &|range| Some(self.faces.chance(range)));
        writeln!(
            out,
            "{chart}\n{}",
            wrap(&fairness::words(self.faces, &tally))
        )
    }

    fn tally(&mut self) -> Histogram {
        let mut tally = self.faces.histogram();
        let progress = Progress::new(self.rolls);
        for stretch in progress.counter().stretches(self.rolls, 1) {
            for _ in 0..stretch {
                tally.add(self.die.roll().into());
            }
        }
        tally
    }

    fn list_rolls(&mut self, out: &mut dyn Write) -> io::Result<Histogram> {
        let mut tally = self.faces.histogram();
        let mut values = Vec::new();
        for _ in 0..self.rolls {
            let value = self.die.roll();
            tally.add(value.into());
            values.push(value.to_string());
        }
        writeln!(out, "{}", wrap_items("roll()   ", &values))?;
        Ok(tally)
    }

    fn counts(&self, tally: &Histogram) -> Vec<Value> {
        let bins = tally.bins().into_iter();
        bins.filter(|bin| self.faces.chance(&bin.range) > 0.0)
            .map(
                |bin| json!({"from": bin.range.start(), "to": bin.range.end(), "count": bin.count}),
            )
            .collect()
    }

    /// CSV and JSON have no place to say that the die is broken, so stderr does.
    fn fit_or_note(&self, tally: &Histogram) -> Fit {
        let fit = Fit::of(tally, &|range| self.faces.chance(range));
        if let Fit::Impossible(_) = fit {
            note(&fairness::words(self.faces, tally));
        }
        fit
    }
}

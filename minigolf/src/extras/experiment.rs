//! Many games, beside the exact answer.

use std::io::{self, Write};

use dice::{ChildSeeds, child_seeds};
use labkit::chart::Chart;
use labkit::data::write_experiments;
use labkit::flags::{CommonFlags, Format};
use labkit::histogram::Histogram;
use labkit::progress::Progress;
use labkit::shortcut::Checked;
use labkit::statistics::{Sample, Theory};
use labkit::trials::Trials;
use labkit::verdict::{write_notes, write_table};

use super::exact::{self, Totals};
use super::games::Outcome;
use super::settings::Settings;

// These bound a batch's memory, for small groups and for large ones.
const GAMES_PER_BATCH: usize = 1024;
const TOTALS_PER_BATCH: usize = 4096;

pub fn run(
    settings: Settings,
    seed: i64,
    count: u64,
    flags: CommonFlags,
    out: &mut dyn Write,
) -> io::Result<()> {
    let largest_batch = GAMES_PER_BATCH.min(TOTALS_PER_BATCH / settings.players as usize);
    let trials = Trials {
        seeds: child_seeds(seed),
        count,
        largest_batch,
    };
    if flags.wants_rows() {
        return write_rows(settings, trials, out);
    }
    let (sample, totals) = summarize(settings, trials);
    let law = Totals::of(settings);
    let statistics = sample.beside(theories(settings, &law));

    if flags.format != Format::Text {
        let mut record = settings.json(seed);
        record["trials"] = count.into();
        return write_experiments(out, flags.format, &[(record, &statistics)]);
    }
    writeln!(out, "\n{}\n", settings.title(Some(count), seed))?;
    write_table(out, &statistics)?;
    write_notes(out, &statistics)?;
    let chart = Chart::new("Player's total", &totals, |totals| Some(law.chance(totals)));
    write!(out, "\n{chart}")
}

fn write_rows(
    settings: Settings,
    trials: Trials<ChildSeeds>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let games = Checked::new(
        settings,
        &trials,
        &Progress::beside_rows(settings.putts(trials.count)),
    );
    writeln!(out, "trial,seed,player,total")?;
    trials.write_rows(out, |first, seeds, rows| {
        for ((trial, seed), game) in (first..).zip(seeds).zip(games.play(seeds)) {
            for (player, total) in (1..).zip(game.totals) {
                writeln!(rows, "{trial},{seed},{player},{total}")?;
            }
        }
        Ok(())
    })
}

fn summarize(settings: Settings, trials: Trials<ChildSeeds>) -> (Sample<4>, Histogram) {
    let games = Checked::new(
        settings,
        &trials,
        &Progress::new(settings.putts(trials.count)),
    );
    let play = |seeds: &[i64]| {
        let games = games.play(seeds);
        let mut totals = histogram(settings);
        for &total in games.iter().flat_map(|game| &game.totals) {
            totals.add(total as i64);
        }
        let sample = Sample::of(games.iter().map(|game| measurements(settings, game)));
        (sample, totals)
    };
    let (mut sample, mut totals) = (Sample::default(), histogram(settings));
    trials.summarize(play, |batch| {
        sample.merge(&batch.0);
        totals.merge(&batch.1);
    });
    (sample, totals)
}

/// In the order of [`theories`].
fn measurements(settings: Settings, game: &Outcome) -> [f64; 4] {
    let holes_played = (game.totals.len() as u64 * settings.holes) as f64;
    let best = game.totals.iter().min();
    let winners = game
        .totals
        .iter()
        .filter(|&total| Some(total) == best)
        .count();
    [
        game.totals.iter().sum::<u64>() as f64 / holes_played,
        game.holes_in_one as f64 / holes_played,
        game.rounds as f64 / settings.holes as f64,
        f64::from(winners > 1),
    ]
}

fn theories(settings: Settings, law: &Totals) -> [Theory; 4] {
    let holes_played = (settings.players * settings.holes) as f64;
    let first_misses = holes_played * settings.miss();
    let holes_in_one = holes_played * settings.hit();
    let tie = law.tie_for_first();
    [
        Theory::new("strokes_per_hole", exact::strokes_per_hole(settings)).hinging_on(first_misses),
        Theory::new("holes_in_one", settings.hit()).hinging_on(holes_in_one.min(first_misses)),
        Theory::new("rounds_per_hole", exact::rounds_per_hole(settings)).hinging_on(first_misses),
        Theory::new("tie_for_first", tie).hinging_on(tie.min(1.0 - tie)),
    ]
}

/// Equal ranges around the mean total, with more room on the long side.
fn histogram(settings: Settings) -> Histogram {
    const RANGES: i64 = 13;
    let holes = settings.holes as f64;
    let mean = holes / settings.hit();
    let deviation = (holes * settings.miss()).sqrt() / settings.hit();
    let lowest = (mean - 3.0 * deviation).max(holes);
    let width = ((mean + 3.5 * deviation - lowest) / RANGES as f64)
        .round()
        .max(1.0);
    Histogram::new((0..=RANGES).map(|range| lowest as i64 + range * width as i64))
}

//! Many games, beside the exact answer.

use std::io::{self, Write};

use anyhow::Result;
use dice::child_seeds;
use labkit::experiment::records::write_experiments;
use labkit::experiment::report::{write_notes, write_table};
use labkit::experiment::spread::Spread;
use labkit::experiment::statistics::{Sample, Theory};
use labkit::experiment::trials::{Trial, Trials};
use labkit::input::flags::CommonFlags;
use labkit::input::limits::most_trials;
use labkit::output::Format;
use labkit::output::chart::Chart;
use labkit::output::histogram::Histogram;
use labkit::output::progress::Progress;
use labkit::source::Source;

use crate::exact::{self, TotalDistribution};
use crate::fast_path;
use crate::settings::Settings;
use crate::trial::{self, Outcome};

// These bound a batch's memory, for small groups and for large ones.
const GAMES_PER_BATCH: usize = 1024;
const PLAYERS_PER_BATCH: usize = 4096;

pub fn run(
    settings: Settings,
    seed: i64,
    count: u64,
    flags: CommonFlags,
    out: &mut dyn Write,
) -> Result<()> {
    labkit::source!().note_if_edited();
    let trials = Trials {
        seeds: child_seeds(seed),
        count,
    };
    if flags.wants_rows() {
        writeln!(out, "trial,seed,player,total")?;
        let progress = &Progress::for_rows(settings.putts(count));
        return trials.write_rows(&Games { settings, progress }, out);
    }
    if flags.format == Format::Text {
        writeln!(out, "\n{}\n", settings.title(Some(count), seed))?;
    }

    let progress = Progress::new(settings.putts(count));
    let games = Games {
        settings,
        progress: &progress,
    };
    let (mut sample, mut totals) = games.sums(&[], &[]);
    trials.add_up(&games, |(more_games, more_totals)| {
        sample.merge(&more_games);
        totals.merge(&more_totals);
    })?;
    drop(progress);

    let exact = TotalDistribution::of(settings);
    let statistics = sample.statistics(theories(settings, &exact));
    if flags.format != Format::Text {
        let mut record = settings.json(seed);
        record["trials"] = count.into();
        return Ok(write_experiments(
            out,
            flags.format,
            &[(record, &statistics)],
        )?);
    }
    write_table(out, &statistics)?;
    write_notes(out, &statistics, most_trials(settings.putts(1)))?;
    let chart = Chart::new("Player's total", &totals.histogram(), &|range| {
        Some(exact.chance(range))
    });
    Ok(write!(out, "\n{chart}")?)
}

/// Games with these settings, whose putts are counted as they go.
struct Games<'a> {
    settings: Settings,
    progress: &'a Progress,
}

impl Trial for Games<'_> {
    type Outcome = Outcome;
    type Sums = (Sample<4>, Spread);

    fn largest_batch(&self) -> usize {
        GAMES_PER_BATCH.min(PLAYERS_PER_BATCH / self.settings.players as usize)
    }

    fn has_fast_path(&self) -> bool {
        labkit::source!() == Source::Shipped
    }

    fn play(&self, seeds: &[i64]) -> Result<Vec<Outcome>> {
        let games = if self.has_fast_path() {
            fast_path::play(self.settings, seeds)
        } else {
            seeds
                .iter()
                .map(|&seed| trial::play(self.settings, seed))
                .collect::<Result<_>>()?
        };
        self.progress
            .counter()
            .add(self.settings.putts(seeds.len() as u64));
        Ok(games)
    }

    fn sums(&self, _: &[i64], games: &[Outcome]) -> Self::Sums {
        let totals = games
            .iter()
            .flat_map(|game| &game.totals)
            .map(|&total| total as i64);
        let sample = Sample::of(games.iter().map(|game| measurements(self.settings, game)));
        (sample, Spread::of(expected_ranges(self.settings), totals))
    }

    fn write_rows(
        &self,
        trial: u64,
        seed: i64,
        game: &Outcome,
        rows: &mut Vec<u8>,
    ) -> io::Result<()> {
        for (player, total) in (1..).zip(&game.totals) {
            writeln!(rows, "{trial},{seed},{player},{total}")?;
        }
        Ok(())
    }
}

/// In the order of [`theories`].
fn measurements(settings: Settings, game: &Outcome) -> [f64; 4] {
    let holes_played = (game.totals.len().max(1) as u64 * settings.holes) as f64;
    [
        game.totals.iter().sum::<u64>() as f64 / holes_played,
        game.holes_in_one as f64 / holes_played,
        game.rounds as f64 / settings.holes as f64,
        f64::from(game.tie_for_first),
    ]
}

fn theories(settings: Settings, totals: &TotalDistribution) -> [Theory; 4] {
    let holes_played = (settings.players * settings.holes) as f64;
    let first_misses = holes_played * settings.miss();
    let holes_in_one = holes_played * settings.hit();
    let unusual_holes = settings.holes as f64 * exact::unusual_rounds(settings);
    let tie = totals.tie_for_first();
    [
        Theory::new("strokes_per_hole", exact::strokes_per_hole(settings))
            .with_rare_event(first_misses),
        Theory::new("holes_in_one", settings.hit()).with_rare_event(holes_in_one.min(first_misses)),
        Theory::new("rounds_per_hole", exact::rounds_per_hole(settings))
            .with_rare_event(unusual_holes),
        Theory::new("tie_for_first", tie).with_rare_event(tie.min(1.0 - tie)),
    ]
}

/// Equal ranges around the mean total, with more room on the long side.
fn expected_ranges(settings: Settings) -> Histogram {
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

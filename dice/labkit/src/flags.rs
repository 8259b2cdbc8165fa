//! The flags that `dice`, the frogs and golf share.

use clap::{Args, ValueEnum};

use crate::limits::SEED;
use crate::program::note;

/// How a run is printed: for people, a row per event, or a summary on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print them in --help")]
pub enum Format {
    Text,
    Csv,
    Json,
}

/// Which run to make, and how to print it.
#[derive(Args, Clone, Copy, Debug)]
pub struct CommonFlags {
    /// Repeats a run; any Java long [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = |text: &str| SEED.parse(text))]
    seed: Option<i64>,

    /// text (the default), csv for each event, or json
    #[arg(long, default_value = "text", ignore_case = true)]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub format: Format,

    /// Leaves out the events; with csv, gives a summary table
    #[arg(long)]
    pub summary: bool,
}

impl CommonFlags {
    /// The seed given, or else a fresh one. Text and JSON always show their
    /// seed; beside CSV, a fresh one is reported here, on stderr.
    pub fn seed_or(&self, fresh_seed: fn() -> i64) -> i64 {
        self.seed.unwrap_or_else(|| {
            let seed = fresh_seed();
            if self.format == Format::Csv {
                note(&format!("Repeat this run with --seed {seed}"));
            }
            seed
        })
    }

    /// Whether the output is CSV with a row for each event or trial.
    pub fn wants_rows(&self) -> bool {
        self.format == Format::Csv && !self.summary
    }
}

//! The flags that `dice`, the frogs and golf share.

use std::io::{self, Write};

use clap::Args;

use super::limits::SEED_LIMIT;
use crate::output::{Format, note};

/// Which run to make, and how to print it.
#[derive(Args, Clone, Copy, Debug)]
pub struct CommonFlags {
    /// Repeats a run; any Java long [default: a fresh one]
    #[arg(long, value_name = "N", value_parser = |text: &str| SEED_LIMIT.parse(text))]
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
    /// The seed given, or else a fresh one. Beside CSV, which has no place for
    /// it, a fresh one is reported at once, on stderr.
    pub fn seed_or(&self, fresh_seed: fn() -> i64) -> i64 {
        self.seed.unwrap_or_else(|| {
            let seed = fresh_seed();
            if self.format == Format::Csv {
                note(&how_to_repeat(seed));
            }
            seed
        })
    }

    /// Ends the text of a run on a fresh seed, whose title may have scrolled away.
    pub fn write_how_to_repeat(&self, seed: i64, out: &mut dyn Write) -> io::Result<()> {
        if self.seed.is_none() && self.format == Format::Text {
            writeln!(out, "\n{}", how_to_repeat(seed))?;
        }
        Ok(())
    }

    /// Whether the output is CSV with a row for each event or trial.
    pub fn wants_rows(&self) -> bool {
        self.format == Format::Csv && !self.summary
    }
}

fn how_to_repeat(seed: i64) -> String {
    format!("Repeat this run with --seed {seed}")
}

//! Text, charts, formats and progress.

pub mod chart;
pub mod histogram;
pub mod numbers;
pub mod progress;
pub mod records;
pub mod text;

use std::io::{self, Write};

use clap::ValueEnum;

/// How a run is printed: for people, a row per event, or a summary on one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
#[allow(missing_docs, reason = "clap would print them in --help")]
pub enum Format {
    Text,
    Csv,
    Json,
}

/// Writes a message on stderr. Unlike `eprintln!`, it cannot panic.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "{}", text::wrap(message.trim_end()));
}

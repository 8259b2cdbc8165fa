//! The flags that both frogs take.

use std::path::PathBuf;

use clap::Args;
use labkit::input::flags::CommonFlags;
use labkit::input::limits::{Limit, TRIALS_LIMIT};

const STEPS_LIMIT: Limit<u64> = Limit::new("--steps", 0, 1_000_000_000);

/// The hops in a walk, unless `--steps` is given.
pub const USUAL_STEPS: u64 = 20;

/// The flags that both frogs take.
#[derive(Args, Debug)]
pub struct WalkFlags {
    /// Hops in a walk, 0 to 1,000,000,000 [default: 20]
    #[arg(long, value_name = "N", value_parser = |text: &str| STEPS_LIMIT.parse(text))]
    pub(crate) steps: Option<u64>,

    /// Walks to compare with exact theory, 1 to 10,000,000
    #[arg(long, value_name = "N", value_parser = |text: &str| TRIALS_LIMIT.parse(text))]
    pub(crate) trials: Option<u64>,

    #[command(flatten)]
    pub(crate) common: CommonFlags,

    /// Judges the hops and summary you printed; - is stdin
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["trials", "seed", "summary"])]
    pub(crate) check: Option<PathBuf>,
}

//! The `minigolf` program: its flags and its two questions.

mod check;
mod commentary;
mod exact;
mod experiment;
mod fast_path;
mod parse_chance;
mod referee;
mod scorecard;
mod settings;
mod trial;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use dice::fresh_seed;
use labkit::input::dialog::Dialog;
use labkit::input::flags::CommonFlags;
use labkit::input::limits::{Limit, TRIALS_LIMIT, check_work};
use minigolf::Chance;

use parse_chance::parse_chance;
use settings::Settings;

const PLAYERS_LIMIT: Limit<u64> = Limit::new("--players", 1, 100);
const HOLES_LIMIT: Limit<u64> = Limit::new("--holes", 1, 100);

const EXAMPLES: &str = "\
Examples:
  minigolf
  minigolf --players 4 --holes 18 --seed 36 --summary
  minigolf --players 4 --holes 18 --chance 25% --trials 100000
  minigolf --players 4 --holes 9 --check game.txt";

/// Plays miniature golf: the players take turns until all have holed.
#[derive(Debug, Parser)]
#[command(name = "minigolf", version, after_help = EXAMPLES)]
struct Flags {
    /// Players in the group, 1 to 100 [default: ask]
    #[arg(long, value_name = "N", value_parser = |text: &str| PLAYERS_LIMIT.parse(text))]
    players: Option<u64>,

    /// Holes to play, 1 to 100 [default: ask]
    #[arg(long, value_name = "N", value_parser = |text: &str| HOLES_LIMIT.parse(text))]
    holes: Option<u64>,

    /// Chance of sinking a putt, 0.001 to 1 [default: 0.465]
    #[arg(long, value_name = "P", value_parser = parse_chance)]
    chance: Option<Chance>,

    /// Games to compare with exact theory, 1 to 10,000,000
    #[arg(long, value_name = "N", value_parser = |text: &str| TRIALS_LIMIT.parse(text))]
    trials: Option<u64>,

    #[command(flatten)]
    common: CommonFlags,

    /// Judges the strokes your program printed; - is stdin
    #[arg(long, value_name = "FILE")]
    #[arg(conflicts_with_all = ["trials", "seed", "summary"])]
    check: Option<PathBuf>,
}

fn main() -> ExitCode {
    labkit::program::run(labkit::source!(), run)
}

fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    let chance = flags.chance.unwrap_or_default();
    let trials = flags.trials;
    let common = flags.common;
    if let Some(file) = flags.check {
        let asked = check::Asked {
            players: flags.players,
            holes: flags.holes,
        };
        return labkit::check::run(&file, check::KINDS, common.format, out, &|report| {
            check::judge(chance, asked, report)
        });
    }
    let within_limit = |players, holes| {
        let settings = Settings {
            players,
            holes,
            chance,
        };
        let putts = settings.putts(trials.unwrap_or(1)).into();
        check_work(putts, "expected putts", "--trials, --players or --holes").map(|()| settings)
    };
    // Flags that are past the limit by themselves are refused before any output.
    let Flags { players, holes, .. } = flags;
    within_limit(players.unwrap_or(1), holes.unwrap_or(1))?;

    let mut dialog = Dialog::new(out, common.format, &[players.is_some(), holes.is_some()]);
    let players = dialog.ask("Enter # of players (1 to 100):", PLAYERS_LIMIT, players)?;
    let holes = dialog.ask("Enter # of holes (1 to 100):", HOLES_LIMIT, holes)?;
    drop(dialog);
    let settings = within_limit(players, holes)?;

    let seed = common.seed_or(fresh_seed);
    match trials {
        Some(trials) => experiment::run(settings, seed, trials, common, out)?,
        None => commentary::run(settings, seed, common, out)?,
    }
    Ok(common.write_how_to_repeat(seed, out)?)
}

//! The `counting-die` program: the Die Tester, with flags that answer it in advance.

mod check;
mod die_tester;
mod idle_lines;
mod our_words;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use labkit::input::BadInput;
use labkit::input::dialog::Dialog;
use labkit::input::limits::{ROLLS_LIMIT, SEED_LIMIT};
use labkit::output::Format;

const EXAMPLES: &str = "\
Examples:
  counting-die
  counting-die --seed 36 --rolls 10
  echo 36 10 | counting-die
  counting-die --rolls 600 --check dialog.txt";

/// Rolls a plain die and a counting die side by side.
#[derive(Debug, Parser)]
#[command(name = "counting-die", version, after_help = EXAMPLES)]
struct Flags {
    /// The seed of both dice; any Java long [default: ask]
    #[arg(long, value_name = "N", value_parser = |text: &str| SEED_LIMIT.parse(text))]
    seed: Option<i64>,

    /// Times to roll each die, 0 to 1,000,000,000 [default: ask]
    #[arg(long, value_name = "N", value_parser = |text: &str| ROLLS_LIMIT.parse(text))]
    rolls: Option<u64>,

    /// Judges the dialog your program printed; - is stdin
    #[arg(long, value_name = "FILE", conflicts_with = "seed")]
    check: Option<PathBuf>,

    /// text (the default) or json, for the report of --check
    #[arg(long, default_value = "text", ignore_case = true)]
    #[arg(
        value_name = "NAME",
        hide_possible_values = true,
        hide_default_value = true
    )]
    format: Format,
}

fn main() -> ExitCode {
    labkit::program::run(labkit::source!(), run)
}

fn run(flags: Flags, out: &mut dyn Write) -> Result<()> {
    if let Some(file) = flags.check {
        return labkit::check::run(&file, our_words::KINDS, flags.format, out, &|report| {
            check::judge(flags.rolls, report)
        });
    }
    if flags.format != Format::Text {
        let problem = "--format is only for the report of --check, so leave it out";
        return Err(BadInput(problem.to_owned()).into());
    }
    let given = [flags.seed.is_some(), flags.rolls.is_some()];
    let mut dialog = Dialog::new(out, Format::Text, &given);
    dialog.say("Welcome to the Die Tester.")?;
    let seed = dialog.ask("Enter seed:", SEED_LIMIT, flags.seed)?;
    let rolls = dialog.ask("Enter # times to roll each die:", ROLLS_LIMIT, flags.rolls)?;
    drop(dialog);
    Ok(die_tester::test_dice(seed, rolls, out)?)
}

//! The command line.

use std::env;
use std::path::PathBuf;

use clap::Parser;

use crate::lab::Lab;

const ABOUT: &str = "\
Judges each student in a class, and prints a row of CSV for each.
This runs your students' code with your rights. Use a spare account.";

const EXAMPLES: &str = "
Examples, for a class in Rust and for one in another language:
  check-class gambling-frog class.zip --run-main > grades.csv
  check-class gambling-frog class.zip --sides 1,2,6 --steps 600 > grades.csv";

const FOR_OUTPUT: &str = "What the class was asked to print (passed on to the lab's --check)";

/// What the instructor asked for.
#[derive(Debug, Parser)]
#[command(name = "check-class", version, about = ABOUT, after_help = after_help())]
#[command(args_override_self = true)]
pub struct Flags {
    /// One of the labs below
    #[arg(value_parser = parse_lab)]
    pub lab: Lab,

    /// A zip file from Canvas or Moodle, or a folder of students
    pub class: PathBuf,

    /// For a class in Rust: output alone is then unsure
    #[arg(long, conflicts_with = "skip_main")]
    pub run_main: bool,

    /// For a class that hands in no main.rs
    #[arg(long)]
    pub skip_main: bool,

    /// Adds the columns steps_passed, steps, main, id
    /// and main_result
    #[arg(long, verbatim_doc_comment)]
    pub scores: bool,

    /// Writes a text file for each student into DIR
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,

    /// Zips those texts for Canvas or Moodle to take back
    #[arg(long, value_name = "FILE")]
    pub feedback_zip: Option<PathBuf>,

    // Each takes all the words that follow it, and leaves it to the lab to read them.
    /// Sides of the die, or a list like 1,2,6 for a frog
    #[arg(long, value_name = "N", num_args = 1.., help_heading = FOR_OUTPUT)]
    sides: Vec<String>,

    /// Chance of sinking a putt
    #[arg(long, value_name = "P", num_args = 1.., help_heading = FOR_OUTPUT)]
    chance: Vec<String>,

    /// Rolls of the die
    #[arg(long, value_name = "N", num_args = 1.., help_heading = FOR_OUTPUT)]
    rolls: Vec<String>,

    /// Hops in each walk
    #[arg(long, value_name = "N", num_args = 1.., help_heading = FOR_OUTPUT)]
    steps: Vec<String>,

    /// Players in the game of golf
    #[arg(long, value_name = "N", num_args = 1.., help_heading = FOR_OUTPUT)]
    players: Vec<String>,

    /// Holes that each of them plays
    #[arg(long, value_name = "N", num_args = 1.., help_heading = FOR_OUTPUT)]
    holes: Vec<String>,
}

impl Flags {
    /// Ends the program if they are bad, or ask for help. As in the labs, a stray `--`
    /// does no harm.
    pub fn read() -> Self {
        Self::parse_from(env::args_os().filter(|argument| argument != "--"))
    }

    /// The flags to pass on to the lab's program.
    pub fn for_the_lab(&self) -> Vec<String> {
        let all = [
            ("--sides", &self.sides),
            ("--chance", &self.chance),
            ("--rolls", &self.rolls),
            ("--steps", &self.steps),
            ("--players", &self.players),
            ("--holes", &self.holes),
        ];
        let given = all.into_iter().filter(|(_, words)| !words.is_empty());
        given
            .map(|(flag, words)| format!("{flag}={}", words.join(" ")))
            .collect()
    }
}

/// The Tab key completes a lab's name as a folder, with a slash after it.
pub fn parse_lab(text: &str) -> Result<Lab, String> {
    let name = text.trim_end_matches(['/', '\\']);
    let lab = Lab::ALL.into_iter().find(|lab| lab.name() == name);
    lab.ok_or_else(|| {
        let labs = Lab::ALL.map(Lab::name).join(", ");
        format!("that is no lab; use one of:\n{labs}")
    })
}

fn after_help() -> String {
    let labs = Lab::ALL.map(Lab::name).join(", ");
    format!(
        "The labs are {labs}.\nEach one's starter/Cargo.toml names the files to hand in.\n{EXAMPLES}"
    )
}

//! `handouts.sh` and `try-steps.sh`: the archives that a class gets.
//!
//! The [`handout`]s are cut from a copy of the workspace. A lab must then pass [`inspection`],
//! which reads its starter, and [`rehearsal`], which does the exercise as a student would.

mod handout;
mod inspection;
mod refusal;
mod rehearsal;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Parser;
use labkit::output::note;

use crate::checkout::root;
use crate::ending::Ending;
use crate::flags::parse_lab;
use crate::lab::Lab;
use crate::sealed::{self, Seal};
use crate::{git, scratch};
pub use handout::{Handout, for_an_archive};
use inspection::inspect;
use refusal::Refusal;

/// Each script gives its own name as the program's first argument.
#[derive(Parser)]
#[command(multicall = true)]
pub enum Script {
    /// Rehearses every lab of the last commit, and writes the archives into this folder
    #[command(name = "handouts", override_usage = "handouts.sh")]
    Handouts,
    /// Rehearses one lab as handouts.sh would, but from the files as they stand
    #[command(name = "try-steps", override_usage = "try-steps.sh <LAB>")]
    TrySteps {
        /// The lab's folder, such as gambling-frog
        #[arg(value_parser = parse_folder)]
        lab: Lab,
    },
}

fn parse_folder(path: &str) -> Result<Lab, String> {
    let name = Path::new(path).file_name().unwrap_or_default();
    parse_lab(&name.to_string_lossy())
}

impl Script {
    /// The script that has started this program, if one has.
    pub fn read() -> Option<Self> {
        let first = env::args_os().nth(1)?;
        let is_a_script = first == "handouts.sh" || first == "try-steps.sh";
        is_a_script.then(|| Self::parse_from(env::args_os().skip(1)))
    }

    pub fn run(self) -> ExitCode {
        let outcome = scratch::with(|scratch| match self {
            Self::Handouts => pack(scratch),
            Self::TrySteps { lab } => try_steps(lab, scratch),
        });
        let Err(error) = outcome else {
            return ExitCode::SUCCESS;
        };
        let Some(refusal) = error.downcast_ref::<Refusal>() else {
            return Ending::report(&error).code();
        };
        // Its commands must not be wrapped, as those of a note would be.
        let _ = writeln!(io::stderr(), "error: {refusal}");
        if matches!(self, Self::Handouts) {
            note("Nothing was packed. Commit what you mend, and pack again.");
        }
        ExitCode::FAILURE
    }
}

fn pack(scratch: &Path) -> Result<()> {
    check_places()?;
    let commit = git::last_commit(&root()).map_err(|cause| {
        anyhow!(
            "the archives are made from a commit, and git gives none here:\n{cause:#}\n\
             Unless git says what to do, clone the project, or commit this folder."
        )
    })?;
    git::warn_of_changes(&root(), &Lab::ALL.map(Lab::name))?;
    let date = git::date_of_the_last_commit(&root())?;
    let labs = inspect(git::read_the_last_commit(&root())?, &Lab::ALL)?;

    let mut zips = Vec::new();
    for handout in &Handout::ALL {
        let zip = Seal::HANDOUT.zip(&handout.cut(&labs.files, &commit)?, date)?;
        for &lab in handout.labs {
            rehearsal::rehearse(lab, &zip, &labs, scratch)?;
        }
        zips.push((handout.file_name(), zip));
    }

    check_places()?;
    for (name, zip) in &zips {
        sealed::write(Path::new(name), zip).with_context(|| format!("cannot write '{name}'"))?;
    }
    let names: Vec<String> = zips.into_iter().map(|(name, _)| name).collect();
    Ok(writeln!(io::stdout(), "{}", names.join("\n"))?)
}

/// Fails if an archive cannot be written, or would replace a file that is not its own.
fn check_places() -> Result<()> {
    for name in Handout::ALL.iter().map(Handout::file_name) {
        ensure!(
            Seal::HANDOUT.may_replace(Path::new(&name)),
            "'{name}' exists, and is not an archive as handouts.sh now writes it. Move it away, \
             or delete it if it is only an old archive"
        );
        sealed::check_is_writable(Path::new(&name))
            .context("cannot write to this folder. Run handouts.sh in another")?;
    }
    Ok(())
}

fn try_steps(lab: Lab, scratch: &Path) -> Result<()> {
    let labs = inspect(git::read_as_it_stands(&root(), scratch)?, &[lab])?;
    let files = Handout::of(lab).cut(&labs.files, "none")?;
    let zip = Seal::HANDOUT.zip(&files, Default::default())?;
    let proof = rehearsal::rehearse(lab, &zip, &labs, scratch)?;
    for step in proof.steps {
        writeln!(io::stdout(), "test {step} ... ok")?;
    }
    for (place, failed) in proof.bugs {
        let failed = failed.join("\n    ");
        writeln!(io::stdout(), "The bug in src/{place} fails:\n    {failed}")?;
    }
    Ok(writeln!(io::stdout(), "A student can do {lab}.")?)
}

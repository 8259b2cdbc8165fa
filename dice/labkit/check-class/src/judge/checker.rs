//! Builds a lab's own program from our copy of the labs, and runs it with `--check`.

use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use labkit::check::Checked;

use super::build::{SECONDS_TO_BUILD_OURS, executable, why_it_stopped};
use super::process::{self, Ended, cargo};
use crate::checkout::Labs;
use crate::lab::Lab;
use crate::text::unwrap;

const SECONDS_TO_READ: u64 = 120;

/// The lab's program.
pub struct Checker<'a> {
    pub lab: Lab,
    program: PathBuf,
    scratch: &'a Path,
}

impl<'a> Checker<'a> {
    /// The build is kept beside this program, since it takes a minute to make anew.
    pub fn build(lab: Lab, labs: &Labs, scratch: &'a Path) -> Result<Self> {
        let kept = env::current_exe()?.with_file_name("check-class-labs");
        let cannot_keep = || format!("cannot write to '{}'", kept.display());
        fs::create_dir_all(&kept).with_context(cannot_keep)?;
        let turn = File::create(kept.join("lock")).with_context(cannot_keep)?;
        turn.lock()?;
        labs.mirror(&kept.join("labs"))?;

        let mut build = cargo(&kept.join("labs"), &kept.join("target"));
        build.args(["build", "--quiet", "--message-format=json"]);
        build.args(["--package", lab.name()]);
        let built = process::run(build, SECONDS_TO_BUILD_OURS, scratch)?;
        let made = executable(&built.stdout, lab.name())
            .with_context(|| format!("{lab} does not build:\n{}", why_it_stopped(&built)))?;
        // Another run may replace it, once this one's turn is over.
        let program = scratch.join(format!("checker{}", env::consts::EXE_SUFFIX));
        fs::copy(made, &program)?;
        Ok(Self {
            lab,
            program,
            scratch,
        })
    }

    /// Fails if the program refuses these `flags`. With good ones, it reports even on no output.
    pub fn try_flags(&self, flags: &[String]) -> Result<()> {
        let ended = self.run(flags, Stdio::null())?;
        if ended.stdout.is_empty() {
            let cause = unwrap(ended.stderr.split("\n\n").next().unwrap_or_default());
            let cause = cause.trim_start_matches("error: ");
            bail!("{} {}: {cause}", self.lab, flags.join(" "));
        }
        Ok(())
    }

    /// The report on some `output`, unless the program was stopped.
    pub fn check(&self, flags: &[String], output: File) -> Result<Option<Checked>> {
        Ok(serde_json::from_str(&self.run(flags, output.into())?.stdout).ok())
    }

    fn run(&self, flags: &[String], stdin: Stdio) -> Result<Ended> {
        let mut command = Command::new(&self.program);
        command.args(flags).args(["--check=-", "--format=json"]);
        command.stdin(stdin);
        process::run(command, SECONDS_TO_READ, self.scratch)
    }
}

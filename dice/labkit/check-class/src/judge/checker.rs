//! Runs a lab's own program with `--check`.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use super::Checked;
use super::process::{self, Ended, Limits, cargo};
use super::workshop::{TIME_TO_BUILD_OURS, executable};
use crate::checkout;
use crate::lab::Lab;
use crate::text::unwrap;

const TIME_TO_READ: Limits = Limits::seconds(120);

/// The lab's program.
pub struct Checker<'a> {
    pub lab: Lab,
    program: PathBuf,
    scratch: &'a Path,
}

impl<'a> Checker<'a> {
    /// Builds the program as `cargo run` does, in the checkout, where it may be ready already.
    pub fn build(lab: Lab, scratch: &'a Path) -> Result<Self> {
        let mut build = cargo(&checkout::root());
        build.args(["build", "--message-format=json", "--package", lab.name()]);
        let built = process::run(build, TIME_TO_BUILD_OURS, scratch)?;
        let program = executable(&built.stdout, lab.name());
        let program = program.with_context(|| {
            format!("{lab} does not build. To see why, run `cargo build -p {lab}`")
        })?;
        Ok(Self {
            lab,
            program,
            scratch,
        })
    }

    /// Fails if the program refuses these `flags`.
    pub fn try_flags(&self, flags: &[String]) -> Result<()> {
        // With good flags, the program gets as far as missing a file that does not exist.
        let refusal = self.run(flags, "none", Stdio::null())?.stderr;
        let cause = refusal
            .lines()
            .take_while(|line| !line.starts_with("Usage:"));
        ensure!(
            refusal.starts_with("error: cannot check"),
            "{} {}: {}",
            self.lab,
            flags.join(" "),
            unwrap(cause).trim_start_matches("error: ")
        );
        Ok(())
    }

    /// Checks some `output`, which the report calls by this `name`.
    pub fn check(&self, flags: &[impl AsRef<str>], name: &str, output: File) -> Result<Checked> {
        // Read as stdin, the file's place on this machine cannot get into the report.
        let ended = self.run(flags, "-", output.into())?;
        let report = ended.stdout + &ended.stderr;
        let report = report.replace("cannot check '-'", &format!("cannot check '{name}'"));
        Ok(Checked::new(ended.end, &report))
    }

    fn run(&self, flags: &[impl AsRef<str>], file: &str, stdin: Stdio) -> Result<Ended> {
        let mut command = Command::new(&self.program);
        command.args(flags.iter().map(AsRef::as_ref));
        command.args(["--check", file]);
        command.current_dir(self.scratch).stdin(stdin);
        process::run(command, TIME_TO_READ, self.scratch)
    }
}

//! Builds the steps of a starter.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;

use super::errors::CompileError;
use super::process::{self, End, Ended, cargo};
use crate::checkout::Labs;
use crate::files::{self, Files};
use crate::lab::Lab;

/// The first build may have to fetch and compile every dependency.
pub const SECONDS_TO_BUILD_OURS: u64 = 900;
pub const SECONDS_TO_BUILD_THEIRS: u64 = 120;

/// The program that has the steps. The next build replaces it.
pub struct Program {
    pub path: PathBuf,
    /// The files that it may read, as it could under `cargo test`.
    pub given: Files,
}

/// How a build ended.
pub enum Build {
    Made(Program),
    /// The compiler found these errors, of which there is at least one.
    Refused(Vec<CompileError>),
    /// Something else went wrong, and this is what Cargo said.
    Stopped(String),
}

impl Build {
    /// Builds the `starter` of a `lab`, with the versions of the crates that our `labs` use.
    pub fn of(starter: &Path, lab: Lab, labs: &Labs, seconds: u64, scratch: &Path) -> Result<Self> {
        fs::write(
            starter.join("Cargo.lock"),
            files::text(&labs.files, "Cargo.lock")?,
        )?;
        let mut build = cargo(starter, &scratch.join("target"));
        build.args(["test", "--quiet", "--no-run", "--test=rules"]);
        build.arg("--message-format=json");
        let built = process::run(build, seconds, scratch)?;

        let errors = CompileError::all_in(messages(&built.stdout), lab);
        Ok(match (built.end, executable(&built.stdout, "rules")) {
            (End::Exit(0), Some(path)) => {
                let given = labs.ours.tasks[&lab].also_pack.clone();
                Self::Made(Program { path, given })
            }
            (End::OutOfTime, _) => Self::Stopped("It ran out of time.".to_owned()),
            _ if errors.is_empty() => Self::Stopped(why_it_stopped(&built)),
            _ => Self::Refused(errors),
        })
    }
}

/// Cargo goes by dates, which some disks keep only to the second. A date in the future makes
/// sure that it never takes an earlier build of this `starter` for the next.
pub fn mark_as_changed(starter: &Path) -> Result<()> {
    let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
    let library = File::options()
        .write(true)
        .open(starter.join("src/lib.rs"))?;
    Ok(library.set_modified(tomorrow)?)
}

fn messages(json: &str) -> impl Iterator<Item = Message> {
    Message::parse_stream(json.as_bytes()).map_while(Result::ok)
}

/// What Cargo would have shown of a build that failed. The compiler's part is in its JSON.
pub fn why_it_stopped(built: &Ended) -> String {
    let first_error = messages(&built.stdout).find_map(|message| match message {
        Message::CompilerMessage(it) if it.message.level == DiagnosticLevel::Error => {
            it.message.rendered
        }
        _ => None,
    });
    first_error.unwrap_or_default() + built.stderr.trim_end()
}

/// The program of this `name`, if Cargo's `json` says that it was built.
pub fn executable(json: &str, name: &str) -> Option<PathBuf> {
    messages(json).find_map(|message| match message {
        Message::CompilerArtifact(built) if built.target.name == name => {
            built.executable.map(PathBuf::from)
        }
        _ => None,
    })
}

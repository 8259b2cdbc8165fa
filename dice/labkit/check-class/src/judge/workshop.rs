//! Puts a student's code into the starters of our copy of the labs, and builds it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use anyhow::Result;
use cargo_metadata::Message;
use cargo_metadata::diagnostic::DiagnosticLevel;

use super::code::Code;
use super::errors::CompileError;
use super::process::{self, End, Ended, cargo};
use crate::checkout::{Labs, write_file};
use crate::lab::Lab;

/// The first build may have to fetch and compile every dependency.
pub const SECONDS_TO_BUILD_OURS: u64 = 900;
pub const SECONDS_TO_BUILD_THEIRS: u64 = 120;

const EMPTY_MAIN: &str = "fn main() {}";

/// How a build ended.
pub enum Build {
    /// The program that has the steps. The next build replaces it.
    Made(PathBuf),
    /// The compiler found these errors, of which there is at least one.
    Refused(Vec<CompileError>),
    /// Something else went wrong, and this is what Cargo said.
    Stopped(String),
}

/// Where the work is built, one student after another.
pub struct Workshop<'a> {
    pub labs: &'a Labs,
    pub scratch: &'a Path,
}

impl Workshop<'_> {
    /// Builds the `code` on the student's own `earlier` labs, and on ours for the rest.
    pub fn build(&self, code: &Code, earlier: &[Code], seconds: u64) -> Result<Build> {
        for installed in earlier.iter().chain([code]) {
            // This disk may refuse a name that the student's allowed, as Windows does `aux.rs`.
            if let Err(cause) = self.install(installed) {
                return Ok(Build::Stopped(format!("Cannot save its files: {cause}")));
            }
            self.choose_dependencies(installed.lab, earlier)?;
        }
        // This holds every student to the versions that the workspace uses.
        let starter = self.starter(code.lab);
        let versions = fs::read(self.labs.folder.join("Cargo.lock"))?;
        fs::write(starter.join("Cargo.lock"), versions)?;

        let mut build = cargo(&starter, &self.scratch.join("target"));
        build.args([
            "test",
            "--quiet",
            "--no-run",
            "--test=rules",
            "--message-format=json",
        ]);
        let built = process::run(build, seconds, self.scratch)?;

        let errors = CompileError::all_in(messages(&built.stdout), code.lab);
        Ok(match (built.end, executable(&built.stdout, "rules")) {
            (End::Exit(0), Some(rules)) => Build::Made(rules),
            (End::OutOfTime, _) => Build::Stopped("It ran out of time.".to_owned()),
            _ if errors.is_empty() => Build::Stopped(why_it_stopped(&built)),
            _ => Build::Refused(errors),
        })
    }

    fn starter(&self, lab: Lab) -> PathBuf {
        self.labs.folder.join(lab.name()).join("starter")
    }

    /// Replaces all that the last student had in this starter.
    fn install(&self, code: &Code) -> Result<()> {
        let src = self.starter(code.lab).join("src");
        fs::remove_dir_all(&src)?;
        for given in &self.labs.ours.starters {
            if given.lab == code.lab {
                write_file(&src.join(&given.name), &given.text)?;
            }
        }
        write_file(&src.join("main.rs"), EMPTY_MAIN)?;
        for (place, text) in &code.files {
            write_file(&src.join(place), text)?;
        }

        // Cargo goes by dates, which some disks keep only to the second. A date in the
        // future makes sure that it never takes the last student's build for this one's.
        let tomorrow = SystemTime::now() + Duration::from_secs(24 * 60 * 60);
        let library = File::options().write(true).open(src.join("lib.rs"))?;
        Ok(library.set_modified(tomorrow)?)
    }

    /// Points a starter at the student's `own` earlier labs, and at ours for the rest.
    fn choose_dependencies(&self, lab: Lab, own: &[Code]) -> Result<()> {
        let path = self.starter(lab).join("Cargo.toml");
        let mut manifest = String::new();
        for line in fs::read_to_string(&path)?.lines() {
            let key = line.split('=').next().unwrap_or_default().trim();
            match lab.earlier_labs().iter().find(|used| used.name() == key) {
                Some(&used) => manifest += &dependency(used, own),
                None => manifest += line,
            }
            manifest += "\n";
        }
        Ok(fs::write(path, manifest)?)
    }
}

fn dependency(lab: Lab, own: &[Code]) -> String {
    if own.iter().any(|code| code.lab == lab) {
        format!(r#"{lab} = {{ path = "../../{lab}/starter", package = "{lab}-starter" }}"#)
    } else {
        format!(r#"{lab} = {{ path = "../../{lab}", default-features = false }}"#)
    }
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

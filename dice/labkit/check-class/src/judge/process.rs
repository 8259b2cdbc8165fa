//! Runs a command within limits, and leaves none of its processes behind.

use std::env;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::files::{self, Files};
use crate::interrupt;

const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// A longer gap between two looks is a Ctrl+Z or a sleeping machine, and counts as this much.
const LONGEST_GAP: Duration = Duration::from_secs(1);

/// Of anything longer that a command prints, only the end is read.
const MOST_BYTES_READ: u64 = 16 << 20;

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exit(i32),
    /// The system ended it, as it does a program that is out of memory.
    Killed,
    OutOfTime,
}

/// A command that has ended, and what it printed.
pub struct Ended {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

/// The Cargo that started this program, for the project in a `folder`. It builds in `target`.
/// The instructor's own settings may change no result, nor start a server that outlives us.
pub fn cargo(folder: &Path, target: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null());
    cargo.env("CARGO_TARGET_DIR", target);
    cargo.env("CARGO_BUILD_BUILD_DIR", target);
    cargo.env("CARGO_INCREMENTAL", "0");
    cargo.env("CARGO_PROFILE_DEV_DEBUG", "0");
    // These replace any flags, such as `-D warnings`, and outrank any profile.
    let flags = "-Coverflow-checks=on\x1f-Cdebug-assertions=on";
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags);
    cargo.env("RUSTC_WRAPPER", "");
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "");
    cargo
}

/// Runs Cargo or a lab's program, for at most so many `seconds`.
pub fn run(command: Command, seconds: u64, scratch: &Path) -> Result<Ended> {
    run_and(|_| (), command, seconds, scratch)
}

/// Runs a student's code. Its memory and its files are limited too, as far as the system can.
/// In place of the starter's folder, it gets a new one with these `given` files.
pub fn run_students_code(
    mut command: Command,
    given: &Files,
    seconds: u64,
    scratch: &Path,
) -> Result<Ended> {
    let folder = tempfile::tempdir_in(scratch)?;
    files::write(given, folder.path())?;
    command.current_dir(&folder).env("RUST_BACKTRACE", "0");
    command.env("CARGO_MANIFEST_DIR", folder.path());
    run_and(Group::limit_memory_and_files, command, seconds, scratch)
}

fn run_and(limit: fn(&Group), mut command: Command, seconds: u64, scratch: &Path) -> Result<Ended> {
    // What it prints waits in files, so it may be of any length.
    let stdout = tempfile::tempfile_in(scratch)?;
    let stderr = tempfile::tempfile_in(scratch)?;
    command.stdout(stdout.try_clone()?);
    command.stderr(stderr.try_clone()?);
    // No temporary file of a student's, or of a linker that is killed, is left for the next.
    let temporary = tempfile::tempdir_in(scratch)?;
    command.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, temporary.path())));

    let mut group = Group::start(command)?;
    limit(&group);
    let end = group.wait(seconds)?;
    drop(group);
    Ok(Ended {
        end,
        stdout: read_the_end(stdout)?,
        stderr: read_the_end(stderr)?,
    })
}

/// A process and all that it starts. Dropping it kills them.
struct Group(Box<dyn ChildWrapper>);

impl Group {
    fn start(command: Command) -> Result<Self> {
        let program = command.get_program().display().to_string();
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command
            .spawn()
            .with_context(|| format!("cannot run {program}"))?;
        Ok(Self(child))
    }

    /// Returns when the first process has ended, or has had its `seconds`.
    fn wait(&mut self, seconds: u64) -> Result<End> {
        let mut last_look = Instant::now();
        let mut so_far = Duration::ZERO;
        loop {
            // On Windows the group answers only once it is empty, and a linker leaves helpers.
            let status = self.0.inner_mut().try_wait()?;
            interrupt::check()?;
            if let Some(status) = status {
                return Ok(status.code().map_or(End::Killed, End::Exit));
            }
            if so_far.as_secs() >= seconds {
                return Ok(End::OutOfTime);
            }
            thread::sleep(PAUSE_BETWEEN_LOOKS);
            so_far += last_look.elapsed().min(LONGEST_GAP);
            last_look = Instant::now();
        }
    }

    #[cfg(target_os = "linux")]
    fn limit_memory_and_files(&self) {
        use rlimit::Resource;

        const MEMORY: u64 = 2 << 30;
        const FILE_SIZE: u64 = 200 << 20;
        let limits = [
            (Resource::AS, MEMORY),
            (Resource::FSIZE, FILE_SIZE),
            (Resource::CORE, 0),
        ];
        for (resource, bytes) in limits {
            // This fails only if the process has ended, or has a lower limit already.
            let _ = rlimit::prlimit(self.0.id() as i32, resource, Some((bytes, bytes)), None);
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn limit_memory_and_files(&self) {}
}

impl Drop for Group {
    fn drop(&mut self) {
        // This fails if they have all ended.
        let _ = self.0.kill();
    }
}

fn read_the_end(mut file: File) -> Result<String> {
    let length = file.metadata()?.len();
    file.seek(SeekFrom::Start(length.saturating_sub(MOST_BYTES_READ)))?;
    let mut bytes = Vec::new();
    file.take(MOST_BYTES_READ).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_has_ended_is_not_out_of_time_however_late_we_look() {
        let mut group = Group::start(Command::new("true")).unwrap();
        group.0.inner_mut().wait().unwrap();
        assert_eq!(group.wait(0).unwrap(), End::Exit(0));
    }
}

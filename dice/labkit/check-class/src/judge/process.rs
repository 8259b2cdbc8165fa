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

use crate::interrupt;

const PAUSE_BETWEEN_LOOKS: Duration = Duration::from_millis(2);

/// Of anything longer that a command prints, only the end is read.
const MOST_BYTES_READ: u64 = 16 << 20;

/// What a command may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// On stdout and stderr together.
    pub bytes_printed: u64,
}

impl Limits {
    /// For a command that may print any amount.
    pub const fn time(time: Duration) -> Self {
        Self {
            time,
            bytes_printed: u64::MAX,
        }
    }

    pub const fn seconds(seconds: u64) -> Self {
        Self::time(Duration::from_secs(seconds))
    }
}

/// How a command ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Exit(i32),
    /// The system ended it, as it does a program that is out of memory.
    Killed,
    /// It was stopped after this time.
    OutOfTime(Duration),
    PrintedTooMuch,
}

/// A command that has ended, and what it printed.
pub struct Ended {
    pub end: End,
    pub stdout: String,
    pub stderr: String,
}

/// The Cargo that started this program, in this `folder`, with no input.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null());
    cargo
}

/// Runs Cargo or a lab's program.
pub fn run(command: Command, limits: Limits, scratch: &Path) -> Result<Ended> {
    Running::start(command, scratch)?.wait(limits)
}

/// Runs a student's code. Its memory and its files are limited too, as far as the system can.
pub fn run_students_code(mut command: Command, limits: Limits, scratch: &Path) -> Result<Ended> {
    // No file that it writes may be left for the next student.
    let folder = tempfile::tempdir_in(scratch)?;
    command.current_dir(&folder).env("RUST_BACKTRACE", "0");
    let running = Running::start(command, scratch)?;
    running.group.limit_memory_and_files();
    running.wait(limits)
}

/// A command that has been started. What it prints waits in files, so it may be of any length.
struct Running {
    group: Group,
    stdout: File,
    stderr: File,
}

impl Running {
    fn start(mut command: Command, scratch: &Path) -> Result<Self> {
        let stdout = tempfile::tempfile_in(scratch)?;
        let stderr = tempfile::tempfile_in(scratch)?;
        command
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        // A linker that is killed leaves its temporary files.
        command.env("TMPDIR", scratch);
        Ok(Self {
            group: Group::start(command)?,
            stdout,
            stderr,
        })
    }

    fn wait(mut self, limits: Limits) -> Result<Ended> {
        let end = self.watch(limits)?;
        drop(self.group);
        Ok(Ended {
            end,
            stdout: read_the_end(self.stdout)?,
            stderr: read_the_end(self.stderr)?,
        })
    }

    /// Returns when the first process has ended, or is past one of its `limits`.
    fn watch(&mut self, limits: Limits) -> Result<End> {
        let start = Instant::now();
        loop {
            let status = self.group.0.try_wait()?;
            interrupt::check()?;
            let bytes_printed = self.stdout.metadata()?.len() + self.stderr.metadata()?.len();
            if bytes_printed > limits.bytes_printed {
                return Ok(End::PrintedTooMuch);
            }
            if let Some(status) = status {
                return Ok(status.code().map_or(End::Killed, End::Exit));
            }
            if start.elapsed() > limits.time {
                return Ok(End::OutOfTime(limits.time));
            }
            thread::sleep(PAUSE_BETWEEN_LOOKS);
        }
    }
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

//! Runs a command within limits, and leaves none of its processes behind.

use std::env;
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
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
    /// Whether its memory and its files are limited too, as far as the system can.
    pub is_students_code: bool,
}

impl Limits {
    /// For Cargo or a lab's program.
    pub const fn seconds(seconds: u64) -> Self {
        Self {
            time: Duration::from_secs(seconds),
            is_students_code: false,
        }
    }
}

/// How a command ended, and what it printed.
pub struct Ended {
    /// It is `None` if the time ran out.
    pub status: Option<ExitStatus>,
    pub stdout: String,
    pub stderr: String,
}

impl Ended {
    pub fn code(&self) -> Option<i32> {
        self.status?.code()
    }
}

/// The Cargo that started this program, in this `folder`, with no input.
pub fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null());
    cargo
}

/// Runs the `command`. What it prints waits in `scratch`, so it may be of any length.
pub fn run(mut command: Command, limits: Limits, scratch: &Path) -> Result<Ended> {
    let stdout = tempfile::tempfile_in(scratch)?;
    let stderr = tempfile::tempfile_in(scratch)?;
    command
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    // A linker that is killed leaves its temporary files.
    command.env("TMPDIR", scratch);

    let group = Group::start(command)?;
    if limits.is_students_code {
        group.limit_memory_and_files();
    }
    let status = group.wait(limits.time)?;
    Ok(Ended {
        status,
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

    /// Gives `None` if the first process is still running after this `time`.
    fn wait(mut self, time: Duration) -> Result<Option<ExitStatus>> {
        let start = Instant::now();
        loop {
            let status = self.0.try_wait()?;
            interrupt::check()?;
            if status.is_some() || start.elapsed() > time {
                return Ok(status);
            }
            thread::sleep(PAUSE_BETWEEN_LOOKS);
        }
    }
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

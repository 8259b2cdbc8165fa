//! The temporary folder, in which the students' work is unpacked, built and run.

use std::env;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Error, Result, anyhow};

use crate::ending::is_a_closed_pipe;
use crate::interrupt;

/// A build that runs out of room deletes what it had begun. So a disk that is too full may
/// still have a few megabytes free.
const LEAST_ROOM: usize = 16 << 20;

/// Makes the folder for a `job`, and removes it afterwards, even after Ctrl+C.
pub fn with(job: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    interrupt::listen()?;
    let scratch = tempfile::tempdir().map_err(|cause| unusable(&cause))?;
    let outcome = job(scratch.path());
    if outcome.as_ref().is_err_and(|it| !is_a_closed_pipe(it)) {
        // A full disk shows itself in many ways, few of which name it.
        check_room(scratch.path())?;
    }
    outcome
}

/// Fails if the disk is full. Anything that has just gone wrong may then be due to that.
pub fn check_room(scratch: &Path) -> Result<()> {
    let tried = tempfile::tempfile_in(scratch);
    let filled = tried.and_then(|mut file| file.write_all(&vec![0; LEAST_ROOM]));
    filled.map_err(|cause| unusable(&cause))
}

/// Whether this error means that a disk has no more room for us.
pub fn is_full(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded
    )
}

/// The error that stops the run, when a write to the temporary folder fails for this `cause`.
pub fn unusable(cause: &io::Error) -> Error {
    let folder = env::temp_dir();
    let folder = folder.display();
    let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
    if is_full(cause) {
        anyhow!(
            "the disk of the temporary folder '{folder}' is full. Free some space there, or set \
             {variable} to a folder on another disk"
        )
    } else {
        anyhow!(
            "cannot write to the temporary folder '{folder}' ({}). Set {variable} to another folder",
            cause.kind()
        )
    }
}

//! How a run ends early.

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use anyhow::Error;
use labkit::output::note;

use crate::interrupt;

/// Each has its exit code.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    ClosedPipe = 0,
    Error = 2,
    Interrupted = 130,
}

impl Ending {
    /// Tells the instructor of the `error` that has stopped the run.
    pub fn report(error: &Error) -> Self {
        if interrupt::has_come() {
            note("The run was interrupted.");
            Self::Interrupted
        } else if is_a_closed_pipe(error) {
            Self::ClosedPipe
        } else {
            note(&format!("error: {error:#}"));
            Self::Error
        }
    }

    pub fn code(self) -> ExitCode {
        ExitCode::from(self as u8)
    }
}

/// Whether the reader of our output, such as `head`, has all that it wants.
pub fn is_a_closed_pipe(error: &Error) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    kind == Some(ErrorKind::BrokenPipe)
}

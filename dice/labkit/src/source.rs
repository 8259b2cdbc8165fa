//! Whether a program was built from the shipped labs or from a student's code.

use std::io::{self, IsTerminal};

use crate::output::note;

/// The state of a lab's `src/`, and of the labs beneath it, at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Unchanged, so a fast path may imitate it.
    Shipped,
    /// Changed or replaced, so only the lab's own code can say what it does.
    Edited,
}

impl Source {
    /// Tells a person at a terminal why an edited lab's trials are slower.
    pub fn note_if_edited(self) {
        if self == Self::Edited && io::stderr().is_terminal() {
            note("note: every trial runs your code, without the unedited lab's fast path");
        }
    }
}

/// The [`Source`] of the program that is being compiled, as its build script found it.
/// A program without one, as under `cargo lab`, counts as edited.
#[macro_export]
macro_rules! source {
    () => {
        match option_env!("LAB_SOURCE") {
            Some("shipped") => $crate::source::Source::Shipped,
            _ => $crate::source::Source::Edited,
        }
    };
}

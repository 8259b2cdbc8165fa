//! Whether a program was built from the shipped labs or from a student's edit.

use std::io::{self, IsTerminal};

use crate::output::note;

/// The state of a lab's `src/`, and of the labs beneath it, at compile time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Unchanged, so a fast path may imitate it.
    Shipped,
    /// Changed in some way, so only the lab's own code can say what it does.
    Edited,
}

impl Source {
    /// Tells a person at a terminal why an edited lab's trials are slower.
    pub fn explain_plain_loop(self) {
        if self == Self::Edited && io::stderr().is_terminal() {
            note("note: the lab has been edited, so trials run your code in the plain loop");
        }
    }
}

/// The [`Source`] of the program that is being compiled, as its build script found it.
#[macro_export]
macro_rules! source {
    () => {
        match env!("LAB_SOURCE") {
            "shipped" => $crate::source::Source::Shipped,
            _ => $crate::source::Source::Edited,
        }
    };
}

//! Flags, answers and files.

mod answers;
pub(crate) mod arguments;
pub mod dialog;
pub(crate) mod file;
pub mod flags;
pub mod limits;
mod number;
pub mod printed;
mod transcript;

use std::error::Error;
use std::fmt;

/// Something that the user must change. The program exits with 2.
#[derive(Debug)]
pub struct BadInput(pub String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for BadInput {}

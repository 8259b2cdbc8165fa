//! Flags and answers.

mod answers;
pub(crate) mod arguments;
pub mod dialog;
pub mod flags;
pub mod limits;
pub(crate) mod number;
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

//! Tells the instructor's check why a step fails, so that any message may be reworded.

use std::{env, fs};

/// Writes one of the codes that the check knows into the file that it names. In a student's
/// own `cargo test`, there is no such file.
pub fn report(code: &str) {
    if let Some(file) = env::var_os("STEP_CAUSE_FILE") {
        fs::write(file, code).expect("the cause could not be saved");
    }
}

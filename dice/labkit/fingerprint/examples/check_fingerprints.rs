//! Fails if any of the labs named has a stale fingerprint, and says what to record.

use std::path::Path;
use std::process::ExitCode;
use std::{env, io};

use lab_fingerprint::{RECORD, fingerprint, is_shipped};

fn main() -> io::Result<ExitCode> {
    let mut code = ExitCode::SUCCESS;
    for lab in env::args().skip(1) {
        if !is_shipped(Path::new(&lab)) {
            let now = fingerprint(Path::new(&lab))?;
            eprintln!("{lab}/src has changed. If the fast paths still follow its rules, record:");
            eprintln!("  echo {now} > {lab}/{RECORD}");
            code = ExitCode::FAILURE;
        }
    }
    Ok(code)
}

//! How every lab program starts and ends.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::sync::Once;
use std::{env, fmt, panic};

use anyhow::Result;
use clap::Parser;

use crate::input::{BadInput, arguments};
use crate::output::note;
use crate::source::Source;

/// Ends a program with this exit code, for a reason that its output has given already.
#[derive(Debug)]
pub(crate) struct Reported(pub u8);

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exit code {}", self.0)
    }
}

/// Reads the flags, hands them to `program` with stdout, and reports any error.
pub fn run<Flags: Parser>(
    source: Source,
    program: fn(Flags, &mut dyn Write) -> Result<()>,
) -> ExitCode {
    print_only_the_first_panic();
    // An edited lab may print, so no line of ours may wait in a buffer. Nor is
    // stdout kept locked, which would stop a `println!` on another thread.
    let buffer = match source {
        Source::Shipped => 1 << 16,
        Source::Edited => 0,
    };
    let mut out = BufWriter::with_capacity(buffer, io::stdout());
    let matches = arguments::parse(Flags::command(), env::args_os());
    let result = match matches.and_then(|matches| Flags::from_arg_matches(&matches)) {
        Ok(flags) => program(flags, &mut out),
        Err(error) => explain(&error, &mut out),
    };
    exit_code(result, out.flush())
}

/// A `todo!()` in a lab would otherwise be reported by every thread.
fn print_only_the_first_panic() {
    let print = panic::take_hook();
    let first = Once::new();
    panic::set_hook(Box::new(move |panic| first.call_once(|| print(panic))));
}

/// clap reports `--help` and `--version` as errors too.
fn explain(error: &clap::Error, out: &mut dyn Write) -> Result<()> {
    let text = error.to_string();
    if error.use_stderr() {
        return Err(BadInput(text.trim_start_matches("error: ").to_owned()).into());
    }
    Ok(out.write_all(text.as_bytes())?)
}

fn exit_code(result: Result<()>, flushed: io::Result<()>) -> ExitCode {
    let Err(error) = result.and_then(|()| Ok(flushed?)) else {
        return ExitCode::SUCCESS;
    };
    if error.is::<BadInput>() {
        note(&format!("error: {error}"));
        return ExitCode::from(2);
    }
    if let Some(Reported(code)) = error.downcast_ref() {
        return ExitCode::from(*code);
    }
    match error.downcast_ref::<io::Error>() {
        // The reader, such as `head`, has all it wants.
        Some(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(error) => note(&format!("error: cannot write the output: {error}")),
        None => note(&format!("error: {error}")),
    }
    ExitCode::FAILURE
}

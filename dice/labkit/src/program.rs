//! How every lab program starts and ends.

use std::error::Error;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::ExitCode;
use std::{env, fmt};

use anyhow::Result;
use clap::Parser;

use crate::text::wrap;

/// Something that the user must change. The program exits with 2.
#[derive(Debug)]
pub struct BadInput(pub String);

impl fmt::Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for BadInput {}

/// Reads the flags, hands them to `program` with stdout, and reports any error.
pub fn run<Flags: Parser>(program: fn(Flags, &mut dyn Write) -> Result<()>) -> ExitCode {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let result = match Flags::try_parse_from(arguments()) {
        Ok(flags) => program(flags, &mut out),
        Err(error) => explain(&error, &mut out),
    };
    let flushed = out.flush();
    match result.and_then(|()| Ok(flushed?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => fail(&error),
    }
}

/// Writes a message on stderr. Unlike `eprintln!`, it cannot panic.
pub fn note(message: &str) {
    for line in message.lines() {
        let _ = writeln!(io::stderr(), "{}", wrap(line));
    }
}

/// The command line, with `--seed -1,000` joined into `--seed=-1,000`. clap
/// would take such a number for a flag.
fn arguments() -> Vec<String> {
    let mut arguments: Vec<String> = Vec::new();
    for argument in env::args_os() {
        let argument = argument.to_string_lossy();
        let negative = matches!(argument.as_bytes(), [b'-', b'0'..=b'9' | b'.' | b',', ..]);
        match arguments.last_mut() {
            Some(flag) if negative && flag.starts_with("--") => flag.extend(["=", &argument]),
            _ => arguments.push(argument.into_owned()),
        }
    }
    arguments
}

/// clap reports `--help` and `--version` as errors too.
fn explain(error: &clap::Error, out: &mut dyn Write) -> Result<()> {
    let text = error.to_string();
    if error.use_stderr() {
        return Err(BadInput(text.trim_start_matches("error: ").to_owned()).into());
    }
    Ok(out.write_all(text.as_bytes())?)
}

fn fail(error: &anyhow::Error) -> ExitCode {
    if error.is::<BadInput>() {
        note(&format!("error: {error}"));
        return ExitCode::from(2);
    }
    match error.downcast_ref::<io::Error>() {
        // The reader, such as `head`, has all it wants.
        Some(error) if error.kind() == ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Some(error) => note(&format!("error: cannot write the output: {error}")),
        None => note(&format!("error: {error}")),
    }
    ExitCode::FAILURE
}

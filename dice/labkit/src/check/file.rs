//! Reads a file of a student's output.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::input::BadInput;
use crate::output::note;
use crate::output::text::printable;

const MOST_BYTES: u64 = 32 << 20;

/// The text of a file, or of stdin for `-`, without colours and with `\n` after each line.
pub fn read_text(path: &Path) -> Result<String, BadInput> {
    let name = printable(&path.to_string_lossy(), 200);
    let refuse = |cause: &str| BadInput(format!("cannot check '{name}': {cause}"));
    let bytes = read_bytes(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => refuse("there is no such file; check its name and folder"),
        _ if path.is_dir() => refuse("it is a folder; name a file of your program's output"),
        _ => refuse(&error.to_string()),
    })?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err(refuse("it is larger than 32 MiB; print fewer values"));
    }
    let (text, ..) = UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err(refuse(
            "it is not plain text; save it as text or CSV, in UTF-8",
        ));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(console::strip_ansi_codes(&text).into_owned())
}

fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) {
                "Ctrl+Z and Enter"
            } else {
                "Ctrl+D"
            };
            note(&format!(
                "Type or paste your program's output. End it with {end} on a new line."
            ));
        }
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path)?)
    };
    let mut bytes = Vec::new();
    input.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

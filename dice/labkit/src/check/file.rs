//! Reads a file of a student's output.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::path::Path;

use encoding_rs::UTF_8;

use crate::output::note;

const MOST_BYTES: u64 = 32 << 20;

/// What a word processor or a spreadsheet may make of a hyphen.
const DASHES: [char; 5] = ['\u{2010}', '\u{2011}', '\u{2012}', '\u{2013}', '\u{2212}'];

/// The text of a file, or of stdin for `-`, with plain hyphens, without colours, and with
/// `\n` after each line. The error says why there is none.
pub fn read_text(path: &Path) -> Result<String, String> {
    let bytes = read_bytes(path).map_err(|error| match error.kind() {
        ErrorKind::NotFound => "there is no such file; check its name and folder".to_owned(),
        _ if path.is_dir() => "it is a folder; name a file of your program's output".to_owned(),
        _ => error.to_string(),
    })?;
    if bytes.len() as u64 > MOST_BYTES {
        return Err("it is larger than 32 MiB; print fewer values".to_owned());
    }
    let (text, ..) = UTF_8.decode(&bytes);
    if text.contains('\0') {
        return Err("it is not plain text; save it as text or CSV, in UTF-8".to_owned());
    }
    let text = text.replace(DASHES, "-");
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

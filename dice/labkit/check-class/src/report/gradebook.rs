//! The rows of CSV.

use std::io::{self, Write};

use crate::judge::Verdict;
use crate::roster::Student;
use crate::text::one_line;

const COLUMNS: [&str; 3] = ["student", "result", "detail"];

/// Writes each row as soon as it is known.
pub struct Gradebook<W: Write> {
    csv: csv::Writer<W>,
}

impl<W: Write> Gradebook<W> {
    /// Writes the header.
    pub fn begin(out: W) -> io::Result<Self> {
        // A spreadsheet may split cells at a semicolon too. The writer quotes every cell
        // that holds its comment character, so this keeps such a cell whole.
        let csv = csv::WriterBuilder::new()
            .comment(Some(b';'))
            .from_writer(out);
        let mut gradebook = Self { csv };
        gradebook.write(&COLUMNS)?;
        Ok(gradebook)
    }

    pub fn add(&mut self, student: &Student, verdict: &Verdict) -> io::Result<()> {
        self.write(&[&student.name, verdict.grade.word(), &verdict.detail])
    }

    fn write(&mut self, row: &[&str]) -> io::Result<()> {
        self.csv.write_record(row.iter().map(|text| cell(text)))?;
        self.csv.flush()
    }
}

/// A spreadsheet runs a cell that starts with `=`, `+`, `-` or `@` as a formula, unless an
/// apostrophe comes first.
fn cell(text: &str) -> String {
    let text = one_line(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

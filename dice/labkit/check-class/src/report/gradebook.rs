//! The rows of CSV.

use std::io::{self, Write};

use crate::judge::Verdict;
use crate::text::one_line;

const COLUMNS: [&str; 3] = ["student", "result", "detail"];
const COLUMNS_OF_SCORES: [&str; 3] = ["steps_passed", "steps", "main"];

/// Writes each row as soon as it is known.
pub struct Gradebook<W: Write> {
    csv: csv::Writer<W>,
    has_scores: bool,
}

impl<W: Write> Gradebook<W> {
    /// Writes the header.
    pub fn begin(out: W, has_scores: bool) -> io::Result<Self> {
        // A spreadsheet may split cells at a semicolon too. The writer quotes every cell
        // that holds its comment character, so this keeps such a cell whole.
        let csv = csv::WriterBuilder::new()
            .comment(Some(b';'))
            .from_writer(out);
        let mut gradebook = Self { csv, has_scores };
        gradebook.write(COLUMNS, COLUMNS_OF_SCORES)?;
        Ok(gradebook)
    }

    pub fn add(&mut self, student: &str, verdict: &Verdict) -> io::Result<()> {
        let [passed, steps] = match verdict.score {
            Some(score) => [score.passed.to_string(), score.steps.to_string()],
            None => [String::new(), String::new()],
        };
        let main = verdict.main.map_or("", |main| main.words());
        self.write(
            [student, verdict.grade.word(), &verdict.detail],
            [&passed, &steps, main],
        )
    }

    fn write(&mut self, cells: [&str; 3], scores: [&str; 3]) -> io::Result<()> {
        let mut row = cells.to_vec();
        if self.has_scores {
            row.extend(scores);
        }
        self.csv.write_record(row.into_iter().map(cell))?;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::Grade;

    fn first_cell(student: &str) -> String {
        let mut out = Vec::new();
        let mut gradebook = Gradebook::begin(&mut out, false).unwrap();
        gradebook
            .add(student, &Verdict::new(Grade::Passed, ""))
            .unwrap();
        drop(gradebook);
        let csv = String::from_utf8(out).unwrap();
        let row = csv.strip_prefix("student,result,detail\n").unwrap();
        row.strip_suffix(",passed,\n").unwrap().to_owned()
    }

    #[test]
    fn a_name_stays_one_cell() {
        assert_eq!(first_cell(r#"j "Zoë", Jr.txt"#), r#""j ""Zoë"", Jr.txt""#);
        assert_eq!(first_cell("a;=1+1"), r#""a;=1+1""#);
        assert_eq!(first_cell("two\nlines"), "two lines");
    }

    #[test]
    fn no_cell_is_a_formula() {
        for formula in ["=1+1", "+1", "-1", "@A1", "  =1"] {
            assert_eq!(first_cell(formula), format!("'{formula}"));
        }
        assert_eq!(first_cell("\t=1"), "' =1");
    }
}

//! The rows of CSV.

use std::io::{self, Write};

use super::detail::detail;
use crate::judge::{Grade, Main, Verdict};
use crate::roster::{Account, Student};
use crate::text::one_line;

/// Every column. A gradebook has the first few of them, or all.
const COLUMNS: [&str; 8] = [
    "student",
    "result",
    "detail",
    "steps_passed",
    "steps",
    "main",
    "id",
    "main_result",
];

/// Writes each row as soon as it is known.
pub struct Gradebook<W: Write> {
    csv: csv::Writer<W>,
    /// How many of the columns it has.
    width: usize,
}

impl<W: Write> Gradebook<W> {
    /// Writes the header.
    pub fn begin(out: W, has_scores: bool, skips_main: bool) -> io::Result<Self> {
        // A spreadsheet may split cells at a semicolon too. The writer quotes every cell
        // that holds its comment character, so this keeps such a cell whole.
        let csv = csv::WriterBuilder::new()
            .comment(Some(b';'))
            .from_writer(out);
        let last_column = match (has_scores, skips_main) {
            (false, _) => "detail",
            (true, true) => "id",
            (true, false) => "main_result",
        };
        let before_the_last = COLUMNS.iter().take_while(|&&it| it != last_column);
        let width = before_the_last.count() + 1;

        let mut gradebook = Self { csv, width };
        gradebook.write(COLUMNS)?;
        Ok(gradebook)
    }

    pub fn add(&mut self, student: &Student, verdict: &Verdict) -> io::Result<()> {
        let [steps_passed, steps] = match verdict.score() {
            Some(score) => [score.passed.to_string(), score.steps.to_string()],
            None => [String::new(), String::new()],
        };
        let id = match &student.account {
            Some(Account::Canvas { user_id }) => user_id,
            Some(Account::Moodle { participant }) => participant,
            Some(Account::AnonymousCanvas) | None => "",
        };
        self.write([
            &student.name,
            verdict.grade.word(),
            &detail(verdict),
            &steps_passed,
            &steps,
            verdict.main.map_or("", Main::words),
            id,
            verdict.main_result.map_or("", Grade::word),
        ])
    }

    fn write(&mut self, row: [&str; COLUMNS.len()]) -> io::Result<()> {
        let cells = row.into_iter().take(self.width).map(cell);
        self.csv.write_record(cells)?;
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
    use crate::judge::Finding;

    fn gradebook(name: &str, account: Option<Account>, scores: bool, skips_main: bool) -> String {
        let student = Student {
            name: name.to_owned(),
            account,
            ..Student::default()
        };
        let verdict = Verdict::new(Grade::Failed, Finding::Empty);
        let mut out = Vec::new();
        let mut gradebook = Gradebook::begin(&mut out, scores, skips_main).unwrap();
        gradebook.add(&student, &verdict).unwrap();
        drop(gradebook);
        String::from_utf8(out).unwrap()
    }

    fn first_cell(student: &str) -> String {
        let csv = gradebook(student, None, false, false);
        let row = csv.strip_prefix("student,result,detail\n").unwrap();
        let cell = row.strip_suffix(",failed,the folder is empty\n");
        cell.unwrap().to_owned()
    }

    #[test]
    fn the_flags_only_add_columns_at_the_end() {
        let starts = |scores, main, header| gradebook("", None, scores, main).starts_with(header);
        assert!(starts(false, true, "student,result,detail\n"));
        let scores = "student,result,detail,steps_passed,steps,main,id\n";
        assert!(starts(true, true, scores));
        let all = "student,result,detail,steps_passed,steps,main,id,main_result\n";
        assert!(starts(true, false, all));
    }

    #[test]
    fn the_id_is_one_that_the_sites_own_sheet_has() {
        let csv = |account| gradebook("", account, true, true);
        let user_id = "501".to_owned();
        assert!(csv(Some(Account::Canvas { user_id })).ends_with("empty,,,,501\n"));
        let participant = "71".to_owned();
        assert!(csv(Some(Account::Moodle { participant })).ends_with("empty,,,,71\n"));
        assert!(csv(Some(Account::AnonymousCanvas)).ends_with("empty,,,,\n"));
        assert!(csv(None).ends_with("empty,,,,\n"));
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

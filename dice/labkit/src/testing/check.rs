//! Runs a lab's `--check`, for the labs' tests.

use super::Program;
use super::program::assert_readable;
use crate::check::{Checked, INCOMPLETE, PASSED};
use crate::output::text::wrap;

impl Program {
    /// Checks that `--check` on this `output` of a student's program exits with
    /// `code`, and says all these `words`. Returns all that it says, which its JSON must hold too.
    #[track_caller]
    pub fn assert_check(
        self,
        flags: &str,
        output: impl AsRef<[u8]>,
        code: i32,
        words: &[&str],
    ) -> String {
        let run = self.run(&format!("{flags} --check -"), output.as_ref());
        let report = String::from_utf8([run.stdout, run.stderr].concat()).expect("UTF-8");
        assert_readable(&report);
        assert_eq!(run.status.code(), Some(code), "{report}");
        assert_eq!(report.contains("no fault found"), code == 0, "{report}");
        let has_bad_flags = report.contains("Usage:");
        if !has_bad_flags {
            let opening = if code == 2 { "error: " } else { "" };
            let from_json = format!("{opening}{}", self.checked(flags, &output).to_text());
            assert_eq!(wrap(from_json.trim_end()), report.trim_end());
        }
        let unwrapped = report.replace('\n', " ");
        for words in words {
            assert!(unwrapped.contains(words), "no '{words}' in:\n{report}");
        }
        report
    }

    /// The report on this `output`, as it comes back from JSON.
    pub fn checked(self, flags: &str, output: impl AsRef<[u8]>) -> Checked {
        let run = self.run(&format!("{flags} --check - --format json"), output.as_ref());
        assert_eq!(String::from_utf8_lossy(&run.stderr), "");
        let checked: Checked = serde_json::from_slice(&run.stdout).expect("one object");
        assert_eq!(run.status.code(), Some(checked.result.exit_code().into()));
        checked
    }

    /// Checks that this `output` gets a full pass, in a report with these `words`.
    #[track_caller]
    pub fn assert_passes(self, flags: &str, output: impl AsRef<[u8]>, words: &[&str]) -> String {
        let report = self.assert_check(flags, output, 0, words);
        assert_eq!(report.lines().last(), Some(PASSED), "{report}");
        report
    }

    /// Checks that this `output` shows no fault, and yet gets no full pass.
    #[track_caller]
    pub fn assert_incomplete(
        self,
        flags: &str,
        output: impl AsRef<[u8]>,
        words: &[&str],
    ) -> String {
        let report = self.assert_check(flags, output, 0, words);
        assert_eq!(report.lines().last(), Some(INCOMPLETE), "{report}");
        report
    }

    /// Checks that `--check` with these `flags` does not accuse the output of a run
    /// with them and any of `others`, in any format, and finds no fault in a CSV of
    /// rolls or hops.
    pub fn assert_never_accuses_itself(self, flags: &str, others: &[&str]) {
        for (seed, other) in (1..).zip(others) {
            for format in ["text", "text --summary", "csv", "csv --summary", "json"] {
                let run = format!("{flags} {other} --seed {seed} --format {format}");
                let output = self.stdout(&run);
                let holds_values = output.split_once('\n').is_some_and(|(header, rows)| {
                    (header.ends_with(",value") || header.ends_with(",position"))
                        && !rows.is_empty()
                });
                let check = self.run(&format!("{flags} --check -"), output.as_bytes());
                let code = check.status.code();
                assert!(
                    code == Some(0) || (code == Some(2) && !holds_values),
                    "{run}"
                );
            }
        }
    }
}

//! Tries a lab's `--check` from both sides, on output that is full of the student's own words.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use super::{Program, seeded_cases};
use crate::check::Outcome;
use crate::check::printed::numbers_in;

const OPENINGS: &[&str] = &["Wow! ", "Last ", "In the end, ", "[debug 7] ", "Итак, "];
const ENDINGS: &[&str] = &[
    " again",
    " so far",
    " — любимая",
    " (and that is all)",
    " (16%)",
];

/// The kind of line that a slip is in, and the number that it puts there.
const SLIPS: &[(Role, &str)] = &[
    (Role::Event, "999"),
    (Role::Final, "999"),
    (Role::Final, "NaN"),
];

/// Each line has one of these, in turn.
const MOST_STYLES: usize = 12;

/// What a line of a right run tells of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// A roll, a hop or a putt.
    Event,
    /// A true running figure, which a program need not print.
    SoFar,
    /// A figure that ends the run.
    Final,
}

/// A line of a right run. Its last number is the one that a slip changes.
pub type Line = (Role, String);

/// The further words of a line, and whether it is printed if it is a running figure.
#[derive(Clone, Copy, Debug)]
struct Style {
    opening: &'static str,
    ending: &'static str,
    is_printed: bool,
}

fn style() -> impl Strategy<Value = Style> {
    let opening = prop_oneof![4 => Just(""), 1 => select(OPENINGS)];
    let ending = prop_oneof![2 => Just(""), 1 => select(ENDINGS)];
    (opening, ending, any::<bool>()).prop_map(|(opening, ending, is_printed)| Style {
        opening,
        ending,
        is_printed,
    })
}

fn print(run: &[Line], styles: &[Style]) -> String {
    let mut text = String::new();
    for ((role, line), style) in run.iter().zip(styles.iter().cycle()) {
        if *role != Role::SoFar || style.is_printed {
            text += &format!("{}{line}{}\n", style.opening, style.ending);
        }
    }
    text
}

/// The `run` with this `number` in its first or last line of a `role`, or else in `any`.
fn with_a_slip(run: &[Line], role: Role, any: Index, number: &str) -> Vec<Line> {
    let lines: Vec<usize> = (0..run.len()).filter(|&at| run[at].0 == role).collect();
    let at = *any.get(&[lines[0], *any.get(&lines), lines[lines.len() - 1]]);
    let line = &run[at].1;
    let last = numbers_in(line).last().expect("a number");
    let opening = &line[..line.len() - last.after.len() - last.number.len()];
    let mut wrong = run.to_vec();
    wrong[at].1 = format!("{opening}{number}{}", last.after);
    wrong
}

impl Program {
    /// Checks that no further words or running figures make the `right_run` of a seed a fault, or
    /// let it pass with a slip.
    pub fn assert_fair_to_remarks(self, flags: &str, right_run: impl Fn(i64) -> Vec<Line>) {
        let result = |text: &str| self.checked(flags, text).result;
        let styles = prop::collection::vec(style(), 1..=MOST_STYLES);
        let cases = (0..1000_i64, styles, select(SLIPS), any::<Index>());
        let tried = TestRunner::new(seeded_cases(200)).run(&cases, |case| {
            let (seed, styles, (role, number), any) = case;
            let run = right_run(seed);
            let right = print(&run, &styles);
            prop_assert_ne!(result(&right), Outcome::Fault, "{}", right);
            // Words that only follow ours, and have no number, cost no pass.
            if styles
                .iter()
                .all(|it| it.opening.is_empty() && !it.ending.contains('%'))
            {
                prop_assert_eq!(result(&right), Outcome::Passed, "{}", right);
            }
            let wrong = print(&with_a_slip(&run, role, any, number), &styles);
            prop_assert_ne!(result(&wrong), Outcome::Passed, "{}", wrong);
            Ok(())
        });
        if let Err(failure) = tried {
            panic!("{failure}");
        }
    }

    /// Checks that this `output` is incomplete, since this `line` of it may be a slip or a remark.
    #[track_caller]
    pub fn assert_unclear(self, flags: &str, output: &str, line: &str) {
        self.assert_incomplete(flags, output, &["say it in other words"]);
        let doubt = self.checked(flags, output).doubt.expect("a doubt");
        assert_eq!(doubt.lines[0].text, line);
    }

    /// Checks that a megabyte of `words` on one line is judged in 200 MB of memory. Each `#` in
    /// them counts up.
    #[cfg(target_os = "linux")]
    pub fn assert_reads_a_long_line(self, words: &str) {
        let counts = 1..=1_000_000 / words.len();
        let line: String = counts
            .map(|it| words.replace('#', &it.to_string()))
            .collect();
        let mut shell = Program("sh").command("-c");
        shell.args([r#"ulimit -d 200000; exec "$0" --check -"#, self.0]);
        let run = shell.write_stdin(line).output().expect("the shell runs");
        assert!(matches!(run.status.code(), Some(0..=2)), "{run:?}");
    }
}

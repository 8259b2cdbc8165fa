//! Runs a lab's real binary, for the labs' tests.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

use crate::text::WIDTH;

/// A proptest configuration that tries the same `cases` on every run.
#[macro_export]
macro_rules! seeded_cases {
    ($cases:expr) => {
        proptest::test_runner::Config {
            cases: $cases,
            rng_seed: proptest::test_runner::RngSeed::Fixed(36),
            failure_persistence: None,
            ..Default::default()
        }
    };
}

/// A lab program, by the path of its binary. Flags are one string, split at spaces.
#[derive(Clone, Copy, Debug)]
pub struct Program(pub &'static str);

impl Program {
    /// Runs the program with `input` piped to it.
    pub fn run(self, flags: &str, input: &[u8]) -> Output {
        let mut child = self.command(flags).spawn().expect("the binary runs");
        // The program may rightly stop before it has read everything.
        let _ = child.stdin.take().expect("stdin is piped").write_all(input);
        child.wait_with_output().expect("the binary ends")
    }

    /// What a successful run prints, given `input`. It must leave stderr empty.
    pub fn answered(self, flags: &str, input: &[u8]) -> String {
        success(flags, self.run(flags, input))
    }

    /// What a successful run prints, given no input.
    pub fn stdout(self, flags: &str) -> String {
        self.answered(flags, b"")
    }

    /// The one JSON object that a run prints.
    pub fn json(self, flags: &str) -> Value {
        let line = self.stdout(&format!("{flags} --format json"));
        serde_json::from_str(&line).expect("one JSON object")
    }

    /// The cells of a run's CSV, without the header.
    pub fn csv(self, flags: &str) -> Vec<Vec<String>> {
        let csv = self.stdout(&format!("{flags} --format csv"));
        let rows = csv.lines().skip(1);
        rows.map(|row| row.split(',').map(String::from).collect())
            .collect()
    }

    /// Text output, which must fit the screen and hold no undefined number.
    pub fn text(self, flags: &str) -> String {
        let text = self.stdout(flags);
        assert_readable(&text);
        text
    }

    /// The command, stdout, stderr and exit code of a run, for a snapshot.
    pub fn transcript(self, flags: &str, input: &str) -> String {
        let output = self.run(flags, input.as_bytes());
        let stdout = String::from_utf8_lossy(&output.stdout);
        let stderr = String::from_utf8_lossy(&output.stderr);
        let code = output.status.code().expect("an exit code");
        format!(
            "$ {} {flags} <<< {input:?}\n{stdout}[stderr]\n{stderr}[exit {code}]\n",
            self.name()
        )
    }

    /// The errors for some bad flags. Each must exit with 2 and print nothing else.
    pub fn refusals(self, bad_flags: &[&str]) -> String {
        let refusal = |flags: &&str| {
            let output = self.run(flags, b"");
            assert_eq!(output.status.code(), Some(2), "{flags}");
            assert!(output.stdout.is_empty(), "{flags}");
            let error = String::from_utf8_lossy(&output.stderr);
            assert_readable(&error);
            format!("$ {} {flags}\n{error}\n", self.name())
        };
        bad_flags.iter().map(refusal).collect()
    }

    /// Reads one line, as `head -1` does. The program must then stop quietly.
    pub fn first_line(self, flags: &str) -> String {
        let mut child = self.command(flags).spawn().expect("the binary runs");
        let mut line = String::new();
        let stdout = child.stdout.take().expect("stdout is piped");
        BufReader::new(stdout).read_line(&mut line).expect("a line");
        success(flags, child.wait_with_output().expect("the binary ends"));
        line
    }

    /// Checks that a run prints the same bytes on any number of threads.
    pub fn assert_same_on_any_threads(self, flags: &str) {
        let on = |threads| {
            let output = self
                .command(flags)
                .env("RAYON_NUM_THREADS", threads)
                .output();
            success(flags, output.expect("the binary runs"))
        };
        assert!(on("1") == on("2") && on("1") == on("7"), "{flags}");
    }

    /// Checks that chance alone marks at most 1 of 200 seeds as too far off.
    pub fn assert_seldom_marked(self, flags: &str) {
        let is_marked = |seed: &u32| self.stdout(&format!("{flags} --seed {seed}")).contains('!');
        let marked: Vec<u32> = (1..=200).filter(is_marked).collect();
        assert!(marked.len() <= 1, "{flags} is marked on seeds {marked:?}");
    }

    /// Checks each `$ cargo run` of this program in `readme` against the output
    /// shown under it, which runs to the end of its code block. The command may
    /// end in `| tail -n N`.
    pub fn assert_readme_is_true(self, readme: &str) {
        let command = format!("\n$ cargo run -q -p {} -- ", self.name());
        assert!(readme.contains(&command), "no example found");
        for example in readme.split(&command).skip(1) {
            let (flags, rest) = example.split_once('\n').expect("output follows");
            let (shown, _) = rest.split_once("```").expect("the block ends");
            let (flags, tail) = flags.split_once(" | tail -n ").unwrap_or((flags, ""));
            let printed = self.stdout(flags);
            let lines: Vec<&str> = printed.split_inclusive('\n').collect();
            let skipped = tail.parse().map_or(0, |kept: usize| lines.len() - kept);
            assert_eq!(lines[skipped..].concat(), shown, "the README's {flags}");
        }
    }

    /// The command, with all three streams piped.
    pub fn command(self, flags: &str) -> Command {
        let mut command = Command::new(self.0);
        command
            .args(flags.split_whitespace())
            .env("RUST_BACKTRACE", "1");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    fn name(self) -> String {
        let name = Path::new(self.0).file_stem().expect("a file name");
        name.to_string_lossy().into_owned()
    }
}

/// Checks a computed value against the promised precision of 10^-9.
#[track_caller]
pub fn assert_close(actual: f64, expected: f64) {
    let close = (actual - expected).abs() <= 1e-9 * expected.abs().max(1.0);
    assert!(close, "{actual} is not {expected}");
}

fn success(flags: &str, output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{flags}");
    assert!(output.status.success(), "{flags}");
    String::from_utf8(output.stdout).expect("UTF-8")
}

fn assert_readable(text: &str) {
    for line in text.lines() {
        assert!(line.chars().count() <= WIDTH, "too wide: {line}");
        assert!(!line.contains("NaN"), "undefined: {line}");
    }
}

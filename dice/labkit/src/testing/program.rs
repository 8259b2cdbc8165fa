//! Runs a lab's real binary, for the labs' tests.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{self, Output, Stdio};
use std::time::Duration;

use assert_cmd::Command;
use assert_cmd::assert::{Assert, OutputAssertExt};
use serde_json::Value;

use crate::output::text::WIDTH;

/// An edit that makes a lab spin fails its tests, and does not hang them.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

/// A lab program, by the path of its binary. Flags are one string, split at spaces.
#[derive(Clone, Copy, Debug)]
pub struct Program(pub &'static str);

impl Program {
    /// The command, to add to or to run.
    pub fn command(self, flags: &str) -> Command {
        let mut command = Command::new(self.0);
        command.args(flags.split_whitespace()).timeout(PATIENCE);
        command
    }

    /// Runs the program with `input` piped to it.
    pub fn run(self, flags: &str, input: &[u8]) -> Output {
        self.command(flags)
            .write_stdin(input)
            .output()
            .expect("the binary runs")
    }

    /// What a successful run prints, given `input`. It must leave stderr empty.
    pub fn answered(self, flags: &str, input: &[u8]) -> String {
        quiet_success(self.command(flags).write_stdin(input).assert())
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
        let mut command = process::Command::new(self.0);
        command
            .args(flags.split_whitespace())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().expect("the binary runs");
        let mut line = String::new();
        let stdout = child.stdout.take().expect("stdout is piped");
        BufReader::new(stdout).read_line(&mut line).expect("a line");
        quiet_success(child.wait_with_output().expect("the binary ends").assert());
        line
    }

    /// Checks that a run prints the same bytes on any number of threads.
    pub fn assert_same_on_any_threads(self, flags: &str) {
        let on = |threads| {
            quiet_success(
                self.command(flags)
                    .env("RAYON_NUM_THREADS", threads)
                    .assert(),
            )
        };
        assert!(on("1") == on("2") && on("1") == on("7"), "{flags}");

        // No thread can start with so large a stack, as none can on a full server.
        let mut starved = self.command(flags);
        starved
            .env("RAYON_NUM_THREADS", "4")
            .env("RUST_MIN_STACK", (usize::MAX / 4).to_string());
        assert!(quiet_success(starved.assert()) == on("1"), "{flags}");
    }

    /// Checks that the text of a run on a fresh seed ends with how to repeat it.
    pub fn assert_repeatable(self, flags: &str) {
        let text = self.text(flags);
        let (run, seed) = text
            .split_once("\nRepeat this run with")
            .expect("how to repeat it");
        assert_eq!(self.text(&format!("{flags} {seed}")), run);
    }

    /// Checks that chance alone marks at most 1 of 200 seeds as too far off.
    pub fn assert_seldom_marked(self, flags: &str) {
        let is_marked = |seed: &u32| self.stdout(&format!("{flags} --seed {seed}")).contains('!');
        let marked: Vec<u32> = (1..=200).filter(is_marked).collect();
        assert!(marked.len() <= 1, "{flags} is marked on seeds {marked:?}");
    }

    /// Checks each `$ cargo run` of this program in `readme` against the output
    /// shown under it, which runs to the end of its code block.
    pub fn assert_readme_is_true(self, readme: &str) {
        let command = format!("\n$ cargo run -q -p {} -- ", self.name());
        assert!(readme.contains(&command), "no example found");
        for example in readme.split(&command).skip(1) {
            let (flags, rest) = example.split_once('\n').expect("output follows");
            let (shown, _) = rest.split_once("```").expect("the block ends");
            // Tests run in their lab's folder, and students in the one above.
            let run = self.command(flags).current_dir("..").assert().stderr("");
            let printed = String::from_utf8_lossy(&run.get_output().stdout);
            assert_eq!(printed, shown, "the README's {flags}");
        }
    }

    fn name(self) -> String {
        let name = Path::new(self.0).file_stem().expect("a file name");
        name.to_string_lossy().into_owned()
    }
}

pub(super) fn quiet_success(run: Assert) -> String {
    let run = run.success().stderr("");
    String::from_utf8(run.get_output().stdout.clone()).expect("UTF-8")
}

pub(super) fn assert_readable(text: &str) {
    for line in text.lines() {
        assert!(line.chars().count() <= WIDTH, "too wide: {line}");
        let is_a_quote = line.starts_with("  line ");
        assert!(is_a_quote || !line.contains("NaN"), "undefined: {line}");
        assert!(
            !line.contains(char::is_control),
            "steers a terminal: {line:?}"
        );
    }
}

//! Runs a lab's example, for the labs' tests.

use std::process;

use assert_cmd::Command;
use assert_cmd::assert::OutputAssertExt;
use serde_json::Value;

use super::Program;
use super::program::{PATIENCE, quiet_success};

impl Program {
    /// What one of the lab's `examples/` prints, given `input`.
    pub fn example(self, name: &str, input: &str) -> String {
        let mut example = Command::new(build_example(name));
        quiet_success(example.write_stdin(input).timeout(PATIENCE).assert())
    }
}

/// Builds an example as it now stands, and gives its path. `cargo test --test check` builds
/// no examples, so the one that was built last may be stale or absent.
fn build_example(name: &str) -> String {
    // With `--workspace`, this finds all that `cargo test --workspace` has built.
    let build = process::Command::new(env!("CARGO"))
        .args(["build", "--workspace", "--example", name])
        .args(["--message-format", "json-render-diagnostics"])
        .assert()
        .success();
    for line in String::from_utf8_lossy(&build.get_output().stdout).lines() {
        let message: Value = serde_json::from_str(line).expect("a line of JSON");
        if let Some(path) = message["executable"].as_str() {
            return path.to_owned();
        }
    }
    panic!("Cargo built no example called {name}");
}

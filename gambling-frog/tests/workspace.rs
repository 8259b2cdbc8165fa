//! What the READMEs say about both frogs.

use labkit::source::Source;
use labkit::testing::Program;
use similar::TextDiff;

const README: &str = include_str!("../../README.md");

#[test]
fn the_readme_shows_real_output() {
    Program(env!("CARGO_BIN_EXE_gambling-frog")).assert_readme_is_true(README);
}

#[test]
fn the_readme_shows_the_real_diff_and_it_is_short() {
    // The README shows our frogs, and not a student's edit of them.
    if labkit::source!() == Source::Edited {
        return;
    }
    let hopping = include_str!("../../hopping-frog/src/frog.rs");
    let gambling = include_str!("../src/frog.rs");
    let diff = TextDiff::from_lines(hopping, gambling)
        .unified_diff()
        .to_string();
    let shown = include_str!("../README.md")
        .split("```diff\n")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();

    // Which of two equal lines counts as the changed one differs between diff tools.
    let changes = |diff: &str| {
        let mut lines: Vec<String> = diff
            .lines()
            .filter(|line| line.starts_with(['+', '-']))
            .map(String::from)
            .collect();
        lines.sort();
        lines
    };
    assert_eq!(changes(shown), changes(&diff));
    assert!(changes(&diff).len() <= 35);
}

//! What only a person at a terminal is shown.
#![cfg(unix)]

use labkit::source::Source;
use labkit::testing::Program;
use labkit::testing::terminal::type_into;

const FROG: Program = Program(env!("CARGO_BIN_EXE_gambling-frog"));

#[test]
fn only_an_edited_lab_says_that_it_takes_no_fast_path() {
    let screen = type_into(FROG, r#""$LAB" --trials 100"#, &[]);
    assert_eq!(
        screen.contains("runs your code"),
        labkit::source!() == Source::Edited
    );
}

#[test]
fn a_long_run_shows_its_progress() {
    // The answer stops the run. Ctrl+C would not where SIGINT is ignored.
    let command = r#""$LAB" --steps 1e5 --trials 1e7 & read answer; kill $!"#;
    let screen = type_into(FROG, command, &[("%", "")]);
    assert!(screen.contains("....]"), "{screen}");
}

#[test]
fn rows_that_may_reach_the_screen_get_no_progress_bar() {
    let slow_reader = "(sleep 2; head -n 3000000 | tail -n 1)";
    let command = format!(r#""$LAB" --seed 36 --steps 1e9 --format csv | {slow_reader}"#);
    let screen = type_into(FROG, &command, &[]);
    assert!(
        screen.starts_with("6,2999999,") && screen.lines().count() == 1,
        "{screen}"
    );
}

//! What the real program prints.

use insta::assert_snapshot;
use labkit::testing::Program;

const FROG: Program = Program(env!("CARGO_BIN_EXE_hopping-frog"));

#[test]
fn seeded_run() {
    assert_snapshot!(FROG.text("--seed 36"));
}

#[test]
fn long_run() {
    assert_snapshot!(FROG.text("--seed 36 --steps 51"));
}

#[test]
fn smallest_run() {
    assert_snapshot!(FROG.text("--seed 36 --steps 0"));
}

#[test]
fn formats() {
    let flags = [
        "--format csv",
        "--format csv --summary",
        "--format json",
        "--summary",
    ];
    assert_snapshot!(
        flags
            .map(|flags| FROG.stdout(&format!("--seed -1 --steps 8 {flags}")))
            .join("\n")
    );
}

/// With 16 × 101 trials, the expected counts are whole, and no mean lies on a rounding tie.
#[test]
fn experiment() {
    assert_snapshot!(FROG.text("--seed 36 --steps 4 --trials 1616"));
}

#[test]
fn smallest_experiment() {
    assert_snapshot!(FROG.text("--seed 36 --steps 0 --trials 1"));
}

#[test]
fn errors() {
    assert_snapshot!(FROG.refusals(&[
        "--steps -1",
        "--trials 0",
        "--trials 10,000,001",
        "--steps 1e9 --trials 1001",
        "--sides 6"
    ]));
}

#[test]
fn trials_are_javas_row_for_row() {
    let csv = FROG.stdout("--seed 36 --steps 1000 --trials 100 --format csv");
    let java = "\
sides,trial,seed,position,farthest_right,farthest_left,home_visits
1,1,100117906453431,-36,4,-40,23
1,2,59336887676545,42,69,-8,11
1,3,60299140540894,4,13,-20,44
1,4,170590191076280,-12,1,-49,2
";
    assert!(csv.starts_with(java), "{csv}");
}

#[test]
fn a_correct_frog_is_seldom_marked() {
    for flags in [
        "--steps 2 --trials 30",
        "--steps 100 --trials 30",
        "--trials 1000",
    ] {
        FROG.assert_seldom_marked(flags);
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    assert!(
        FROG.first_line("--seed 1 --steps 1e9 --format csv")
            .starts_with("sides,step,")
    );
    assert!(
        FROG.first_line("--seed 1 --steps 1e5 --trials 1e7 --format csv")
            .starts_with("sides,trial,")
    );
}

#[test]
fn help() {
    assert_snapshot!(FROG.text("--help"));
}

#[test]
fn the_readme_shows_real_output() {
    FROG.assert_readme_is_true(include_str!("../README.md"));
}

#[test]
fn example() {
    assert_snapshot!(FROG.example("hopping", ""));
}

#[test]
fn the_header_does_not_wait_for_the_first_trial() {
    use std::io::Read;
    use std::process::{Command, Stdio};

    let flags = "--seed 1 --steps 1e9 --trials 1000 --format csv".split(' ');
    let mut frog = Command::new(FROG.0)
        .args(flags)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut first_read = [0; 1000];
    let length = frog.stdout.as_mut().unwrap().read(&mut first_read).unwrap();
    frog.kill().unwrap();
    frog.wait().unwrap();
    assert!(first_read[..length].ends_with(b",home_visits\n"));
}

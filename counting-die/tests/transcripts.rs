//! What the real program prints.

use insta::assert_snapshot;
use labkit::testing::Program;

const TESTER: Program = Program(env!("CARGO_BIN_EXE_counting-die"));

/// The handout's dialog, as the JDK prints it. Snapshots forgive CRLF and a
/// missing last newline, so this is compared exactly.
const DIALOG: &str = include_str!("handout_dialog.txt");

#[test]
fn flags_give_the_handouts_dialog() {
    assert_eq!(TESTER.stdout("--seed 36 --rolls 10"), DIALOG);
    assert_eq!(TESTER.answered("--seed 36", b"10"), DIALOG);
    assert_eq!(TESTER.answered("--rolls 10", b"36\n"), DIALOG);
}

#[test]
fn piped_answers_give_the_handouts_dialog() {
    for input in [
        "36\n10\n",
        "36 10",
        "\u{feff}36\r\n10\r\n",
        "\n +036\t\n\n1e1\nunread",
    ] {
        assert_eq!(TESTER.answered("", input.as_bytes()), DIALOG, "{input:?}");
    }
    let powershell: Vec<u8> = "\u{feff}36\r\n10\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(TESTER.answered("", &powershell), DIALOG);
}

#[test]
fn seeded_run() {
    assert_snapshot!(TESTER.transcript("", "-1 3"));
}

#[test]
fn smallest_run() {
    assert_snapshot!(TESTER.text("--seed 36 --rolls 0"));
}

#[test]
fn bad_answers() {
    // A bad word drops the rest of its line, and `1 000` is one word too many.
    assert_snapshot!(TESTER.transcript("", "six 5\n1 2 3\n36 2.5\n1 000\n\x1b[2J\n1\n"));
}

#[test]
fn input_ends() {
    assert_snapshot!(TESTER.transcript("", "36\n"));
}

#[test]
fn errors() {
    assert_snapshot!(TESTER.refusals(&["--seed x", "--rolls -1"]));
}

#[test]
fn a_format_is_refused_without_check() {
    for flags in ["--seed 1 --rolls 1", "--seed 1", "--rolls 1"] {
        let run = TESTER.run(&format!("{flags} --format json"), b"1 1");
        assert_eq!(run.status.code(), Some(2), "{flags}");
        assert!(run.stdout.is_empty());
        assert!(String::from_utf8(run.stderr).unwrap().contains("--check"));
    }
}

#[test]
fn hopeless_input_is_given_up_with_its_cause_and_the_flag() {
    for (input, cause) in [
        ("x\n".repeat(10) + "36 1", "ten bad answers"),
        ("\n".repeat(70_000), "64 KiB"),
    ] {
        let run = TESTER.run("", input.as_bytes());
        let errors = String::from_utf8(run.stderr).unwrap();
        let last = errors.lines().last().unwrap();
        assert!(last.contains(cause) && last.contains("--seed"), "{last}");
        assert_eq!(run.status.code(), Some(2));
    }
}

#[test]
fn nine_bad_answers_to_each_question_are_forgiven() {
    let input = format!("{0}36\n{0}1\n", "x\n".repeat(9));
    assert!(TESTER.run("", input.as_bytes()).status.success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    assert_eq!(
        TESTER.first_line("--seed 1 --rolls 1e9"),
        "Welcome to the Die Tester.\n"
    );
}

#[test]
fn help() {
    assert_snapshot!(TESTER.text("--help"));
}

#[test]
fn the_readme_shows_real_output() {
    TESTER.assert_readme_is_true(include_str!("../README.md"));
}

#[test]
fn the_example_prints_the_handouts_dialog_less_the_typing() {
    let unechoed = DIALOG.replacen("36\n", "", 1).replacen("10\n", "", 1);
    assert_eq!(TESTER.example("die_tester", "36\n10\n"), unechoed);
}

#[test]
fn example() {
    assert_snapshot!(TESTER.example("die_tester", "six\n-1\n-1\n2\n"));
}

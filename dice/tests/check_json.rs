//! `--check --format json`. Every other test of `--check` also holds the JSON to its text.

use labkit::check::Outcome;
use labkit::testing::Program;

const DICE: Program = Program(env!("CARGO_BIN_EXE_dice"));

fn rolls(values: impl IntoIterator<Item = i64>) -> String {
    let lines = (1..).zip(values);
    lines
        .map(|(n, roll)| format!("Roll {n}: {roll}\n"))
        .collect()
}

#[test]
fn a_fault_has_the_keys_of_the_reference() {
    let output = rolls([4, 9]);
    let run = DICE.run("--check - --format json", output.as_bytes());
    let report: serde_json::Value = serde_json::from_slice(&run.stdout).unwrap();
    let expected = serde_json::json!({
        "result": "fault",
        "values": 2,
        "problem": {
            "text": "9 is not a face of a die with 6 sides.",
            "lines": [{ "line": 2, "text": "Roll 2: 9" }],
        },
        "is_statistical": false,
        "place": null,
        "doubt": null,
        "hint": "Has the die more sides than that, or is this number not a roll?",
        "sample": [],
        "flag": { "name": "--sides", "advice": "" },
        "not_read": [],
        "not_checked": [],
        "bad_file": null,
        "findings": "Read 2 rolls. The first value is 4, from\n  line 1: Roll 1: 4\n\n",
    });
    assert_eq!(report, expected);
}

#[test]
fn each_result_has_its_name() {
    for (output, result) in [
        ("Roll 1: 4", "passed"),
        ("exercise 3", "incomplete"),
        ("Roll 1: 0", "fault"),
        ("Segmentation fault", "crashed"),
        ("Hello", "unreadable"),
        ("PK\0", "unreadable"),
    ] {
        let run = DICE.run("--check - --format json", output.as_bytes());
        let start = format!(r#"{{"result":"{result}","#);
        assert!(run.stdout.starts_with(start.as_bytes()), "{output}");
    }
}

#[test]
fn a_tally_counts_as_its_rolls() {
    let tally: String = (1..=6)
        .map(|n| format!("{n} came up 10{n} times\n"))
        .collect();
    assert_eq!(DICE.checked("", tally).values, 621);
}

#[test]
fn a_fair_die_of_another_size_names_the_flag_and_a_broken_one_does_not() {
    let flag = |output: &str| {
        let checked = DICE.checked("", output);
        assert_eq!(checked.result, Outcome::Fault);
        checked.flag.map(|flag| flag.name)
    };
    for sides in [1, 2, 4, 5, 7, 20] {
        let output = DICE.stdout(&format!(
            "--seed 36 --sides {sides} --rolls 600 --format csv"
        ));
        assert_eq!(flag(&output).as_deref(), Some("--sides"), "{sides}");
    }
    for broken in [
        rolls([3, 0]),
        rolls([4; 60]),
        rolls((0..600).map(|n| n % 6 + 1)),
    ] {
        assert_eq!(flag(&broken), None);
    }
}

#[test]
fn only_a_test_of_chance_is_statistical() {
    assert!(DICE.checked("", rolls([4; 60])).is_statistical);
    assert!(!DICE.checked("--rolls 3", rolls([4, 1])).is_statistical);
}

#[test]
fn a_crash_is_placed_in_the_students_code() {
    let java = "Exception in thread \"main\" java.lang.IllegalArgumentException: bound\n\
                \tat java.base/java.util.Random.nextInt(Random.java:322)\n\
                \tat Dice.roll(Dice.java:9)\n\
                \tat Main.main(Main.java:4)\n";
    let python = "Traceback (most recent call last):\n  \
                  File \"C:\\Labs\\main.py\", line 4, in <module>\n  \
                  File \"C:\\Labs\\dice.py\", line 9, in roll\n  \
                  File \"C:\\Python\\Lib\\random.py\", line 336, in randint\n\
                  ValueError: empty range\n";
    for (crash, place) in [(java, "Dice.java:9"), (python, "dice.py:9")] {
        assert_eq!(DICE.checked("", crash).place.as_deref(), Some(place));
    }
}

#[test]
fn there_is_no_report_in_csv() {
    let run = DICE.run("--check - --format csv", b"Roll 1: 4");
    assert_eq!(run.status.code(), Some(2));
    assert!(run.stderr.starts_with(b"error: --check has no CSV"));
}

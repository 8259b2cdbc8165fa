//! What the real program prints.

use insta::assert_snapshot;
use labkit::testing::Program;

const DICE: Program = Program(env!("CARGO_BIN_EXE_dice"));

#[test]
fn seeded_run() {
    assert_snapshot!(DICE.text("--seed 36"));
}

#[test]
fn long_run() {
    assert_snapshot!(DICE.text("--seed 36 --sides 30 --rolls 3000"));
}

#[test]
fn smallest_run() {
    assert_snapshot!(DICE.text("--seed 36 --sides 1 --rolls 0"));
}

#[test]
fn largest_run() {
    assert_snapshot!(DICE.text("--seed -9223372036854775808 --sides 2147483647 --rolls 50"));
}

#[test]
fn formats() {
    let formats = ["csv", "csv --summary", "json"];
    assert_snapshot!(
        formats
            .map(|format| DICE.stdout(&format!("--seed -1 --format {format}")))
            .join("\n")
    );
}

#[test]
fn errors() {
    assert_snapshot!(DICE.refusals(&[
        "--sides 0",
        "--sides -1",
        "--sides 2147483648",
        "--rolls 1.000",
        "--rolls 1000000001",
        "--seed 9223372036854775808",
        "--seed --rolls 5",
        "--format xml",
        "--roll 5",
        "--seed -1 -2",
        "--rolls 1 000",
        "--seed 2.01363E+14",
    ]));
}

#[test]
fn the_p_value_is_that_of_the_chi_square_distribution() {
    // With four degrees of freedom, p = (1 + x/2) exp(-x/2).
    let run = DICE.json("--seed 36 --sides 5 --rolls 1000");
    let gap = |face: usize| run["counts"][face]["count"].as_f64().unwrap() - 200.0;
    let x: f64 = (0..5).map(|face| gap(face).powi(2) / 200.0).sum();
    labkit::testing::assert_close(run["chi_square"].as_f64().unwrap(), x);
    labkit::testing::assert_close(
        run["p_value"].as_f64().unwrap(),
        (1.0 + x / 2.0) * (-x / 2.0).exp(),
    );
}

#[test]
fn each_roll_is_counted_in_its_own_range() {
    for sides in [1, 20, 21, 39, 1000, 2147483647] {
        let flags = format!("--seed 36 --rolls 500 --sides {sides}");
        let rolls: Vec<u64> = DICE
            .csv(&flags)
            .iter()
            .map(|row| row[1].parse().unwrap())
            .collect();
        let mut next = 1;
        for row in DICE.csv(&format!("{flags} --summary")) {
            let [from, to, count] = [0, 1, 2].map(|cell| row[cell].parse().unwrap());
            assert_eq!(from, next);
            assert_eq!(
                rolls
                    .iter()
                    .filter(|roll| (from..=to).contains(*roll))
                    .count() as u64,
                count
            );
            next = to + 1;
        }
        assert_eq!(next, sides + 1);
    }
}

#[test]
fn a_negative_seed_can_be_written_like_any_number() {
    for seed in ["-1000", "-1,000", "-1_000", "-1e3"] {
        assert_eq!(DICE.json(&format!("--seed {seed}"))["seed"], -1000);
    }
}

#[test]
fn a_fresh_seed_is_reported_beside_csv_and_repeats_the_run() {
    let run = DICE.run("--format csv", b"");
    let note = String::from_utf8(run.stderr).unwrap();
    let seed = note.strip_prefix("Repeat this run with").unwrap();
    assert_eq!(
        DICE.stdout(&format!("--format csv {seed}")).as_bytes(),
        run.stdout
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    assert_eq!(
        DICE.first_line("--seed 1 --rolls 1e9 --format csv"),
        "roll,value\n"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_one_line_and_exit_1() {
    for flags in ["--seed 1", "--seed 1 --rolls 1e9 --format csv", "--help"] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let mut command = std::process::Command::new(DICE.0);
        let run = command
            .args(flags.split(' '))
            .stdout(full)
            .output()
            .unwrap();
        let error = String::from_utf8(run.stderr).unwrap();
        assert!(
            error.starts_with("error: cannot write the output"),
            "{error}"
        );
        assert_eq!((error.lines().count(), run.status.code()), (1, Some(1)));
    }
}

#[test]
fn help() {
    assert_snapshot!(DICE.text("--help"));
}

#[test]
fn the_readme_shows_real_output() {
    DICE.assert_readme_is_true(include_str!("../README.md"));
}

#[test]
fn example() {
    assert_snapshot!(DICE.example("every_method", ""));
}

#[test]
fn a_run_on_a_fresh_seed_ends_with_how_to_repeat_it() {
    DICE.assert_repeatable("");
}

#[test]
fn the_dashes_that_cargo_run_needs_do_no_harm() {
    for flags in ["--seed 3", "--help"] {
        assert_eq!(DICE.stdout(&format!("-- {flags}")), DICE.stdout(flags));
    }
}

#[test]
fn of_a_flag_given_twice_the_last_wins() {
    let twice = "--seed 1 --sides 3 --summary --seed 36 --sides=20 --summary";
    assert_eq!(
        DICE.text(twice),
        DICE.text("--seed 36 --sides 20 --summary")
    );
}

#[test]
fn messages_are_the_same_under_any_file_name() {
    // A copy could still be open for writing in a process that another test starts. So this
    // is a link, which has to be on the same disk as the program.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let renamed: &str = format!("{}/my dice.exe", folder.path().display()).leak();
    std::fs::hard_link(DICE.0, renamed).unwrap();
    for flags in ["--roll 5", "--help"] {
        assert_eq!(Program(renamed).run(flags, b""), DICE.run(flags, b""));
    }
}

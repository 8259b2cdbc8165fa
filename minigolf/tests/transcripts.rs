//! What the real program prints.

use insta::assert_snapshot;
use labkit::testing::Program;

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

#[test]
fn seeded_run() {
    assert_snapshot!(GOLF.transcript("--seed 36", "9 2\n"));
}

#[test]
fn smallest_run() {
    assert_snapshot!(GOLF.text("--seed 36 --players 1 --holes 1 --chance 1"));
}

#[test]
fn bad_answers() {
    assert_snapshot!(GOLF.transcript("--seed 36 --summary", "-3\n5000\n4\n18\n"));
}

#[test]
fn input_ends() {
    assert_snapshot!(GOLF.transcript("--seed 36", "4"));
}

#[test]
fn formats() {
    let formats = ["csv", "csv --summary", "json"];
    let run = |format| GOLF.transcript(&format!("--seed -1 --holes 2 --format {format}"), "2");
    assert_snapshot!(formats.map(run).join("\n"));
}

#[test]
fn experiment() {
    assert_snapshot!(GOLF.text("--seed 36 --players 4 --holes 18 --chance 0.01 --trials 100"));
}

#[test]
fn smallest_experiment() {
    assert_snapshot!(GOLF.text("--seed 36 --players 1 --holes 1 --chance 1 --trials 1"));
}

/// The size of a batch fixes the order of the sums, and so their last digits.
#[test]
fn several_batches() {
    let runs = [
        "--players 3 --holes 7 --trials 1000",
        "--players 3 --holes 7 --trials 70000",
        "--players 100 --holes 3 --trials 3000",
    ];
    let run = |flags| GOLF.stdout(&format!("--seed 36 {flags} --format json"));
    assert_snapshot!(runs.map(run).concat());
}

#[test]
fn experiment_formats() {
    let formats = ["csv", "csv --summary", "json"];
    let run = |format| {
        GOLF.stdout(&format!(
            "--seed 36 --players 2 --holes 1 --chance 1 --trials 2 --format {format}"
        ))
    };
    assert_snapshot!(formats.map(run).join("\n"));
}

#[test]
fn errors() {
    assert_snapshot!(GOLF.refusals(&[
        "--players 0",
        "--holes 101",
        "--chance 0",
        "--chance -.5",
        "--chance 0.4655",
        "--players 100 --holes 100 --chance 0.001 --trials 100001",
    ]));
}

#[test]
fn the_largest_games_fit_the_screen() {
    let text =
        GOLF.text("--seed -9223372036854775808 --players 100 --holes 99 --chance 0.001 --summary");
    assert_eq!(text.matches("P100 ").count(), 11);
    let text = GOLF.text("--seed 36 --players 100 --holes 100 --chance 1");
    assert!(
        text.replace('\n', " ")
            .ends_with("98, 99 and 100 tie for first with 100 strokes. ")
    );
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let flags = "--seed 1 --players 100 --holes 100 --trials 1e7 --format csv";
    assert_eq!(GOLF.first_line(flags), "trial,seed,player,total\n");
}

#[test]
fn help() {
    assert_snapshot!(GOLF.text("--help"));
}

#[test]
fn the_readme_shows_real_output() {
    GOLF.assert_readme_is_true(include_str!("../README.md"));
}

#[test]
fn players_take_turns_until_all_have_holed() {
    let java = "\
hole,round,player,roll,holed
1,1,1,534,false
1,1,2,154,false
1,2,1,727,true
1,2,2,115,false
1,3,2,688,true
2,1,1,246,false
2,1,2,877,true
2,2,1,303,false
2,3,1,636,true
";
    assert_eq!(
        GOLF.stdout("--seed 36 --players 2 --holes 2 --format csv"),
        java
    );
}

#[test]
fn equal_totals_share_a_place() {
    let rows = GOLF.csv("--seed 36 --players 5 --holes 2 --summary");
    let column = |index: usize| rows.iter().map(|row| &*row[index]).collect::<Vec<_>>();
    assert_eq!(column(3), ["5", "4", "2", "4", "2"]);
    assert_eq!(column(4), ["5", "3", "1", "3", "1"]);
}

#[test]
fn the_example_asks_until_the_answers_make_sense_and_adds_up_the_strokes() {
    let game = GOLF.example("miniature_golf", "-3\n5000\ntwo\n1\n2\n");
    assert_eq!(game.matches("Please enter").count(), 3, "{game}");
    let strokes = |line: &str| {
        line.strip_prefix("  Player 1 holed in ")?
            .strip_suffix('.')?
            .parse()
            .ok()
    };
    let holes: Vec<usize> = game.lines().filter_map(strokes).collect();
    let putts = game.matches("missed").count() + 2;
    assert_eq!((holes.len(), holes.iter().sum()), (2, putts), "{game}");
    assert!(
        game.ends_with(&format!("Player 1: total {putts}, place 1\n")),
        "{game}"
    );
}

#[test]
fn the_example_plays_another_game_each_time() {
    let game = || GOLF.example("miniature_golf", "4\n18\n");
    assert_ne!(game(), game());
}

#[test]
fn a_run_on_a_fresh_seed_ends_with_how_to_repeat_it() {
    GOLF.assert_repeatable("--players 2 --holes 2");
    GOLF.assert_repeatable("--players 2 --holes 2 --trials 100");
}

#[test]
fn two_answers_may_share_a_line_unless_they_look_like_one_number() {
    let game = GOLF.stdout("--seed 36 --players 4 --holes 18");
    for answers in ["4, 18", "4 18", "\n4\n\n18"] {
        assert_eq!(GOLF.answered("--seed 36", answers.as_bytes()), game);
    }
    for answers in ["4,18", "1 000"] {
        assert!(
            GOLF.transcript("", answers)
                .contains(&format!("'{answers}' will not do"))
        );
    }
}

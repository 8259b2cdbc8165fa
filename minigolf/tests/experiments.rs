//! Trials are ordinary games, and the exact values are right.

use labkit::testing::{Program, assert_close};
use proptest::prelude::*;

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

/// One figure of each statistic: strokes, holes in one, rounds and ties.
fn figures(flags: &str, figure: &str) -> [f64; 4] {
    let run = GOLF.json(&format!("--seed 36 {flags}"));
    let names = [
        "strokes_per_hole",
        "holes_in_one",
        "rounds_per_hole",
        "tie_for_first",
    ];
    names.map(|name| run["statistics"][name][figure].as_f64().unwrap())
}

#[track_caller]
fn assert_exact(players: u32, holes: u32, chance: f64, rounds: f64, tie: f64) {
    let flags = format!("--players {players} --holes {holes} --chance {chance} --trials 1");
    for (actual, expected) in
        figures(&flags, "exact")
            .into_iter()
            .zip([1.0 / chance, chance, rounds, tie])
    {
        assert_close(actual, expected);
    }
}

#[test]
fn two_players_on_one_hole_have_closed_forms() {
    // The longer of two waits is their sum less the shorter, which is geometric too.
    for p in [0.001, 0.465, 0.999, 1.0] {
        assert_exact(2, 1, p, 2.0 / p - 1.0 / (p * (2.0 - p)), p / (2.0 - p));
    }
}

#[test]
fn other_games_match_a_separate_program() {
    assert_exact(4, 18, 0.465, 3.8301821177092377, 0.08396130725393525);
    assert_exact(100, 100, 0.001, 5185.2833963827325, 0.00014646922560102027);
    assert_exact(100, 1, 0.9, 2.740210222795733, 1.0);
    assert_exact(1, 9, 0.01, 100.0, 0.0);
}

#[test]
fn trials_are_javas_row_for_row() {
    let rows = GOLF.csv("--seed 36 --players 2 --holes 18 --trials 100");
    let java = [
        "1,100117906453431,1,25",
        "1,100117906453431,2,29",
        "2,59336887676545,1,34",
        "2,59336887676545,2,29",
    ];
    assert_eq!(
        rows[..4]
            .iter()
            .map(|row| row.join(","))
            .collect::<Vec<_>>(),
        java
    );
    let rows = GOLF.csv("--seed -1 --players 2 --holes 3 --chance 0.001 --trials 100");
    assert_eq!(rows[3].join(","), "2,35281215160222,2,3959");
}

#[test]
fn the_totals_of_many_trials_are_javas() {
    let means = figures("--players 4 --holes 18 --trials 1e6", "mean");
    let java = [
        154834798.0 / 72e6,
        33477094.0 / 72e6,
        68945910.0 / 18e6,
        83904.0 / 1e6,
    ];
    for (mean, java) in means.into_iter().zip(java) {
        assert_close(mean, java);
    }
}

#[test]
fn threads_do_not_change_a_byte() {
    for format in ["text", "csv", "json"] {
        GOLF.assert_same_on_any_threads(&format!(
            "--seed 36 --players 3 --holes 7 --trials 9001 --format {format}"
        ));
    }
}

#[test]
fn a_correct_game_is_seldom_marked() {
    for flags in [
        "--players 4 --holes 18 --trials 10",
        "--players 4 --holes 18 --trials 400",
        "--players 4 --holes 18 --trials 100 --chance 0.01",
        "--players 2 --holes 1 --trials 100 --chance 0.999",
        "--players 1 --holes 1 --trials 30 --chance 0.01",
        "--players 100 --holes 1 --trials 30 --chance 0.97",
        "--players 100 --holes 1 --trials 250 --chance 0.97",
        "--players 100 --holes 2 --trials 30 --chance 0.98",
    ] {
        GOLF.assert_seldom_marked(flags);
    }
}

#[test]
fn a_sample_that_happens_not_to_vary_is_too_few_to_judge() {
    let text = GOLF.text("--seed 312 --players 100 --holes 1 --chance 0.97 --trials 30");
    let rounds = text
        .lines()
        .find(|line| line.starts_with("rounds per hole"));
    assert!(rounds.unwrap().ends_with("too few to judge"), "{text}");
}

#[test]
fn more_trials_are_advised_only_where_they_would_help() {
    let nearly_certain_tie = GOLF.text("--seed 36 --players 30 --holes 1 --trials 1000");
    assert!(nearly_certain_tie.contains("too seldom") && !nearly_certain_tie.contains("or more."));

    // A tie has a chance of 0.08396, so 30 are expected in 358 games.
    let game = |trials| {
        GOLF.text(&format!(
            "--seed 36 --players 4 --holes 18 --trials {trials}"
        ))
    };
    assert!(game(357).contains("use 358 trials or more") && !game(358).contains('?'));
}

proptest! {
    #![proptest_config(labkit::testing::seeded_cases(40))]

    #[test]
    fn a_trials_seed_replays_it_as_an_ordinary_game(
        seed: i64,
        players in 1..8_usize,
        holes in 1..20,
        percent in 1..=100,
        trial in 0..70_usize,
    ) {
        let game = format!("--players {players} --holes {holes} --chance {percent}%");
        let rows = GOLF.csv(&format!("{game} --seed {seed} --trials 70"));
        let rows = &rows[trial * players..][..players];
        let replay = GOLF.json(&format!("{game} --seed {}", rows[0][1]));
        for (player, row) in rows.iter().enumerate() {
            prop_assert_eq!(&replay["scores"][player]["total"].to_string(), &row[3]);
        }
    }
}

//! Trials give Java's results, and are judged fairly.

use labkit::testing::{Program, assert_close};

const FROG: Program = Program(env!("CARGO_BIN_EXE_gambling-frog"));

#[test]
fn trials_are_javas_row_for_row() {
    let rows = |flags| FROG.csv(&format!("--steps 1000 --trials 100 {flags}"));
    let d6 = rows("--seed -1");
    assert_eq!(d6[0].join(","), "6,1,119517942850243,-26,101,-41,15");
    assert_eq!(d6[1].join(","), "6,2,35281215160222,127,190,0,0");
    assert_eq!(d6[2].join(","), "6,3,103803350006604,163,171,-19,0");
    let largest = rows("--seed 36 --sides 2147483647")[0].join(",");
    assert_eq!(
        largest,
        "2147483647,1,100117906453431,-68370721214,7947893483,-72813565007,0"
    );
}

#[test]
fn the_totals_of_many_trials_are_javas() {
    let run = FROG.json("--seed 36 --steps 1000 --trials 200000");
    let java = [
        68498,
        19668138,
        3037771960_i64,
        19304385,
        -19233092,
        1239973,
    ];
    for (statistic, total) in run["statistics"].as_object().unwrap().values().zip(java) {
        assert_close(
            statistic["mean"].as_f64().unwrap(),
            total as f64 / 200_000.0,
        );
    }
}

#[test]
fn the_largest_die_overflows_no_mean_or_error() {
    let flags = "--seed 36 --sides 2147483647 --steps 1000 --trials 500";
    let squares: Vec<f64> = FROG
        .csv(flags)
        .iter()
        .map(|row| row[3].parse::<f64>().unwrap().powi(2))
        .collect();
    let mean = squares.iter().sum::<f64>() / 500.0;
    let variance = squares
        .iter()
        .map(|square| (square - mean).powi(2))
        .sum::<f64>()
        / 499.0;
    let statistic = &FROG.json(flags)["statistics"]["squared_distance"];
    assert_close(statistic["mean"].as_f64().unwrap(), mean);
    assert_close(
        statistic["standard_error"].as_f64().unwrap(),
        (variance / 500.0).sqrt(),
    );
}

#[test]
fn the_farthest_walk_is_named_by_a_seed_that_replays_it() {
    let text = FROG.stdout("--seed 36 --trials 5000");
    let words: Vec<&str> = text.lines().last().unwrap().split([' ', ',']).collect();
    let pad: i64 = words[2].parse().unwrap();
    let replay = FROG.json(&format!("--seed {}", words.last().unwrap()));
    assert!(replay["farthest_right"] == pad || replay["farthest_left"] == pad);
    let rows = FROG.csv("--seed 36 --trials 5000");
    let reach = rows
        .iter()
        .flat_map(|row| &row[4..6])
        .map(|pad| pad.parse::<i64>().unwrap().abs());
    assert_eq!(reach.max(), Some(pad.abs()));
}

#[test]
fn threads_do_not_change_a_byte() {
    for format in ["text", "csv", "json"] {
        FROG.assert_same_on_any_threads(&format!(
            "--seed 36 --sides 1,6 --trials 20001 --format {format}"
        ));
    }
}

#[test]
fn a_closed_pipe_ends_the_trials_quietly() {
    let header = FROG.first_line("--seed 36 --steps 1e5 --trials 1e7 --format csv");
    assert!(header.starts_with("sides,trial,"));
}

#[test]
fn a_correct_frog_is_seldom_marked() {
    for flags in [
        "--sides 1000 --trials 100",
        "--sides 1,2,6,20 --trials 30",
        "--trials 1000",
    ] {
        FROG.assert_seldom_marked(flags);
    }
}

#[test]
fn a_long_list_is_seldom_marked_either() {
    let sides: Vec<String> = (1..=100).map(|sides| sides.to_string()).collect();
    FROG.assert_seldom_marked(&format!(
        "--sides {} --steps 5 --trials 30",
        sides.join(",")
    ));
}

//! The steps of miniature golf: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;

use main_program::{Line, Printed, run};

const MISSED: &str = "Player 1 missed.";
const HOLED: &str = "Player 1 holed in 2.";
const TOTAL: &str = "Player 1: total 5";
const TOTAL_AND_PLACE: &str = "Player 1: total 5, place 2";

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    let printed = run(&[4, 9]);
    for sample in [MISSED, HOLED, TOTAL] {
        printed.lines_like(&[sample]);
    }
}

#[test]
fn step_main_2_the_game_has_the_players_and_holes_that_were_typed() {
    let hint = "Ask first for the players, and then for the holes. Number the players from 1.";
    check_size(&run(&[4, 9]), 4, 9, hint);
}

#[test]
fn step_main_3_the_strokes_follow_from_the_putts() {
    let printed = run(&[4, 9]);
    let mut strokes = HashMap::new();
    for line in printed.lines_like(&[HOLED, MISSED]) {
        let player = line.numbers[0];
        let putts = strokes.remove(&player).unwrap_or(0) + 1;
        if let Some(&holed_in) = line.numbers.get(1) {
            assert!(
                holed_in == putts,
                "By the putts that you printed, player {player} holed in {putts}. Is every putt \
                 printed once? Is game.round() saved before play_round() is called?{line}"
            );
        } else {
            strokes.insert(player, putts);
        }
    }
}

#[test]
fn step_main_4_the_totals_follow_from_the_strokes() {
    let printed = run(&[4, 9]);
    let putts = printed.lines_like(&[HOLED, MISSED]);
    for (line, player) in last_totals(&printed, 4).iter().zip(1..) {
        let total = putts_of(player, &putts);
        assert!(
            line.numbers[1] == total as i64,
            "By the putts that you printed, player {player}'s total is {total}. Print \
             total_strokes() once the game is over.{line}"
        );
    }
}

#[test]
fn step_main_5_any_places_follow_from_the_totals() {
    // Among 100 players, wrong places cannot be right by luck.
    for (players, holes) in [(4, 9), (100, 1)] {
        let printed = run(&[players, holes]);
        let totals = last_totals(&printed, players);
        for line in &totals {
            let &[_, total, place] = line.numbers.as_slice() else {
                continue;
            };
            let better = totals.iter().filter(|other| other.numbers[1] < total);
            let expected = better.count() as i64 + 1;
            assert!(
                place == expected,
                "{} should give this player place {expected}. That is 1 more than the number of \
                 players with fewer strokes. Print what game.place(player) returns.{line}",
                printed.subject()
            );
        }
    }
}

#[test]
fn step_main_6_it_asks_again_until_an_answer_makes_sense() {
    println!("Each question must be asked again until its answer is 1 to 100.");
    let printed = run(&[0, -3, 101, 4, 0, -3, 101, 9]);
    check_size(&printed, 4, 9, "Are 0, -3 and 101 all refused?");
}

fn putts_of(player: i64, putts: &[Line]) -> usize {
    putts
        .iter()
        .filter(|line| line.numbers[0] == player)
        .count()
}

fn check_size(printed: &Printed, players: i64, holes: usize, hint: &str) {
    let it = printed.subject();
    let wanted = format!("should play with {players} players and {holes} holes");
    let holed = printed.any_like(&[HOLED]);
    for line in &holed {
        let player = line.numbers[0];
        assert!(
            (1..=players).contains(&player),
            "{it} {wanted}, but it has a player {player}. {hint}{line}"
        );
    }
    for player in 1..=players {
        let times = putts_of(player, &holed);
        assert!(
            times == holes,
            "{it} {wanted}, but player {player} holed {times} times. {hint}"
        );
    }
}

/// The last total of each player. Any before it are the score so far.
fn last_totals(printed: &Printed, players: i64) -> Vec<Line> {
    let totals = printed.lines_like(&[TOTAL_AND_PLACE, TOTAL]);
    let mut last = Vec::new();
    for player in 1..=players {
        let Some(line) = totals.iter().rfind(|line| line.numbers[0] == player) else {
            panic!(
                "{} printed no total for player {player}. Number the players from 1.",
                printed.subject()
            );
        };
        last.push(line.clone());
    }
    last
}

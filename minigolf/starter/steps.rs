//! The steps of miniature golf: first those of `rules.rs`, and then these, which run
//! `src/main.rs`.

include!("../tests/rules.rs");

#[path = "../../dice/tests/main_program/mod.rs"]
mod main_program;

use main_program::{Kind, Line, Printed, excerpt, fail_about, has_the_lines, run};

const MISSED: Kind = &["Player 1 missed.", "Player 1 misses."];
const HOLED: Kind = &["Player 1 holed in 2."];
const TOTAL: Kind = &["Player 1: total 5, place 2", "Player 1: total 5"];
const LINES: &[Kind] = &[MISSED, HOLED, TOTAL];

#[test]
fn step_main_1_it_prints_the_lines_of_the_readme() {
    run(&[4, 9]).check(&[has_the_lines]);
}

#[test]
fn step_main_2_the_game_has_the_players_and_holes_that_were_typed() {
    run(&[4, 9]).check(&[has_the_size]);
}

#[test]
fn step_main_3_the_strokes_follow_from_the_putts() {
    run(&[4, 9]).check(&[has_the_size, strokes_follow]);
}

#[test]
fn step_main_4_the_totals_follow_from_the_strokes() {
    run(&[4, 9]).check(&[has_the_size, strokes_follow, totals_follow]);
}

#[test]
fn step_main_5_it_takes_1_and_100() {
    takes_ordinary_answers();
    let hint = "Both 1 and 100 are good answers to each question.";
    run(&[100, 1]).with_hint(hint).check(&[has_the_size]);
    // A program may pause after each hole, and this game has eleven times as many.
    run(&[1, 100])
        .with_hint(hint)
        .within_seconds(120)
        .check(&[has_the_size]);
}

#[test]
fn step_main_6_it_asks_again_until_an_answer_makes_sense() {
    takes_ordinary_answers();
    run(&[0, -3, 101, 4, 0, -3, 101, 9])
        .with_hint("Each question must be asked again until its answer is 1 to 100.")
        .check(&[has_the_size]);
}

#[test]
fn step_main_7_any_places_follow_from_the_totals() {
    // Among twelve players some totals are equal, and wrong places cannot be right by luck.
    run(&[12, 3]).check(&[has_the_size, strokes_follow, totals_follow, places_follow]);
}

/// A program that can read no answer at all must not get the hint for an unusual one.
fn takes_ordinary_answers() {
    run(&[4, 9]).check(&[]);
}

fn has_the_size(printed: &Printed) {
    let (players, holes) = size_asked_for(printed);
    let wanted = format!("The players should number {players}, and the holes {holes}.");
    let holed = printed.any_like(HOLED);
    let numbers = holed.iter().map(|line| line.numbers[0]);
    let highest = numbers.clone().max().unwrap_or(0);
    let hint = if numbers.min() == Some(0) {
        "Number the players from 1."
    } else if highest == holes && players != holes {
        "Are the players asked for before the holes, and given to Game::seeded in that order?"
    } else if highest == players && (holed.len() as i64) < players * holes {
        "Is even a hole in one printed as `holed in 1`? Do you play `while !game.is_over()`?"
    } else {
        "Is Game::seeded given the two good answers, and is every putt printed once?"
    };

    for line in &holed {
        let player = line.numbers[0];
        assert!(
            (1..=players).contains(&player),
            "{wanted} But there is a player {player}. {hint}{line}"
        );
    }
    for player in 1..=players {
        let lines = lines_of(player, &holed);
        if lines.len() as i64 != holes {
            let fault = format!("We saw player {player} finish {} of them.", lines.len());
            let seen = excerpt(&lines);
            fail_about(HOLED, format!("{wanted} {fault} {hint}{seen}"));
        }
    }
}

fn strokes_follow(printed: &Printed) {
    let mut hole_so_far: HashMap<i64, Vec<Line>> = HashMap::new();
    for line in putts_in(printed) {
        let player = line.numbers[0];
        let putts = hole_so_far.entry(player).or_default();
        putts.push(line.clone());
        if let Some(&holed_in) = line.numbers.get(1) {
            if holed_in != putts.len() as i64 {
                let fault = format!(
                    "By the putts that we read, player {player} holed in {}. Is every putt \
                     printed once? Is game.round() saved before play_round() is called?",
                    putts.len()
                );
                fail_about(MISSED, fault + &excerpt(putts));
            }
            putts.clear();
        }
    }
}

fn totals_follow(printed: &Printed) {
    let all_putts = putts_in(printed);
    for (line, player) in last_totals(printed).iter().zip(1..) {
        let putts = lines_of(player, &all_putts);
        if line.numbers[1] != putts.len() as i64 {
            let fault = format!(
                "By the putts that we read, player {player}'s total is {}. Do you print \
                 total_strokes(), once the game is over?",
                putts.len()
            );
            fail_about(TOTAL, format!("{fault}{}{line}", excerpt(&putts)));
        }
    }
}

/// A place is read from the last line that gives one with that player's final total. Any before
/// the last putt is only the place so far.
fn places_follow(printed: &Printed) {
    let totals = last_totals(printed);
    let putts = putts_in(printed);
    let last_putt = &putts[putts.len() - 1];
    let mut with_a_place = printed.even_remarks_like(TOTAL);
    with_a_place.retain(|line| line.numbers.len() == 3 && line.is_after(last_putt));
    for total in &totals {
        let is_final = |line: &&Line| line.numbers[..2] == total.numbers[..2];
        let is_better = |other: &&Line| other.numbers[1] < total.numbers[1];
        let expected = totals.iter().filter(is_better).count() as i64 + 1;
        if let Some(line) = with_a_place.iter().rfind(is_final) {
            assert!(
                line.numbers[2] == expected,
                "This player's place should be {expected}. That is 1 more than the number of \
                 players with fewer strokes. Do you print what game.place(player) returns?{line}"
            );
        }
    }
}

/// The players and the holes, which are the two answers that make sense.
fn size_asked_for(printed: &Printed) -> (i64, i64) {
    let mut good = printed.answers.clone();
    good.retain(|answer| (1..=100).contains(answer));
    (good[0], good[1])
}

/// Every putt, in order. Once the last ball is in, a miss with further words is a remark.
fn putts_in(printed: &Printed) -> Vec<Line> {
    let mut putts = printed.lines_like(HOLED);
    let last = putts[putts.len() - 1].clone();
    let mut misses = printed.any_like(MISSED);
    misses.retain(|line| last.is_after(line) || line.is_plain());
    putts.extend(misses);
    putts.sort_by_key(|line| line.place);
    putts
}

fn lines_of(player: i64, lines: &[Line]) -> Vec<Line> {
    let theirs = lines.iter().filter(|line| line.numbers[0] == player);
    theirs.cloned().collect()
}

/// The last total of each player. Any before it are the score so far.
fn last_totals(printed: &Printed) -> Vec<Line> {
    let (players, _) = size_asked_for(printed);
    let totals = printed.lines_like(TOTAL);
    let mut last = Vec::new();
    for player in 1..=players {
        let Some(line) = lines_of(player, &totals).pop() else {
            let fault = format!("We read no total for player {player}.");
            let hint = "Does every player get one, even a winner? Are they numbered from 1?";
            fail_about(TOTAL, format!("{fault} {hint}{}", excerpt(&totals)));
        };
        last.push(line);
    }
    last
}

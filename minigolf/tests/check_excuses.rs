//! `--check` on games that look wrong and may be right, and on the slips that look like them.

use labkit::testing::Program;
use minigolf::{Chance, Game};

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

/// What a right program prints beside its putts.
#[derive(Clone, Copy, PartialEq)]
enum Extra {
    Nothing,
    Headings,
    RecapOfEachHole,
    TotalOfEachHole,
}

/// The lines of a right game of four players on nine holes, which end with the totals.
fn game(extra: Extra) -> Vec<String> {
    let mut game = Game::seeded(4, 9, Chance::default(), 36);
    let mut lines = Vec::new();
    while !game.is_over() {
        let hole = game.hole();
        let round = game.round();
        if extra == Extra::Headings {
            lines.push(format!("Hole {hole}, round {round}"));
        }
        for turn in game.play_round() {
            if turn.putt.holed() {
                lines.push(format!("Player {} holed in {round}.", turn.player));
            } else {
                lines.push(format!("Player {} missed.", turn.player));
            }
        }
        let Some(finished) = game.scorecard().get(hole as usize - 1) else {
            continue;
        };
        for (player, strokes) in (1..).zip(finished) {
            match extra {
                Extra::RecapOfEachHole => {
                    lines.push(format!("Player {player} holed in {strokes}."))
                }
                Extra::TotalOfEachHole => lines.push(format!("Player {player}: total {strokes}")),
                Extra::Nothing | Extra::Headings => {}
            }
        }
    }
    for (number, player) in (1..).zip(game.players()) {
        lines.push(format!("Player {number}: total {}", player.total_strokes()));
    }
    lines
}

/// The game with this `change` to its last so many `totals`.
fn with_wrong_totals(mut lines: Vec<String>, totals: usize, change: fn(u64) -> u64) -> String {
    for line in lines.iter_mut().rev().take(totals) {
        let (words, total) = line.rsplit_once(' ').unwrap();
        *line = format!("{words} {}", change(total.parse().unwrap()));
    }
    lines.join("\n")
}

const AS_PLAYED: &str = "--players 4 --holes 9";

fn exit_code(flags: &str, lines: &[String]) -> Option<i32> {
    GOLF.run(&format!("{flags} --check -"), lines.join("\n").as_bytes())
        .status
        .code()
}

#[test]
fn a_game_is_not_accused_wherever_it_is_cut() {
    for (extra, flags) in [
        (Extra::Nothing, ""),
        (Extra::Nothing, AS_PLAYED),
        (Extra::Headings, ""),
        (Extra::Headings, AS_PLAYED),
        // Cut after the first totals, this is a whole game of one hole. So it gets no size.
        (Extra::TotalOfEachHole, ""),
    ] {
        let lines = game(extra);
        assert_eq!(exit_code(flags, &lines), Some(0));
        for cut in 1..lines.len() {
            let (head, tail) = lines.split_at(cut);
            assert_ne!(exit_code(flags, head), Some(1), "{flags} {head:#?}");
            assert_ne!(exit_code(flags, tail), Some(1), "{flags} {tail:#?}");
        }
    }
}

#[test]
fn a_whole_game_must_be_of_the_size_that_was_asked_for() {
    for extra in [Extra::Nothing, Extra::Headings] {
        let game = game(extra).join("\n");
        GOLF.assert_passes(AS_PLAYED, &game, &["4 players, as", "9 holes for each"]);
        for (flags, words) in [
            ("--players 4 --holes 10", "9 holes for each player, but"),
            ("--holes 3", "asks for 3"),
            ("--players 5", "4 players, but the task asks for 5"),
            ("--players 3 --holes 9", "asks for 3"),
        ] {
            GOLF.assert_check(flags, &game, 1, &[words]);
        }
    }
}

#[test]
fn no_total_can_count_unseen_holes_once_all_the_holes_are_seen() {
    let everyones_strokes = with_wrong_totals(game(Extra::Nothing), 4, |_| 80);
    GOLF.assert_check("", &everyones_strokes, 2, &["the beginning may be missing"]);
    GOLF.assert_check(AS_PLAYED, &everyones_strokes, 1, &["not 80"]);
}

#[test]
fn a_cut_game_is_told_which_part_may_be_missing() {
    for extra in [Extra::Nothing, Extra::Headings] {
        let lines = game(extra);
        let (head, tail) = lines.split_at(20);
        let unfinished = head.join("\n") + "\nPlayer 1 missed.";
        GOLF.assert_check(
            "",
            unfinished,
            2,
            &["the end or the beginning may be missing"],
        );
        GOLF.assert_check(
            "",
            tail.join("\n"),
            2,
            &["since the beginning may be missing"],
        );
    }
}

#[test]
fn a_recap_of_each_hole_accuses_nobody() {
    let recapped = game(Extra::RecapOfEachHole).join("\n");
    GOLF.assert_check("", recapped, 2, &["only repeat an earlier hole"]);
}

#[test]
fn each_hole_may_have_a_total_of_its_own() {
    let lines = game(Extra::TotalOfEachHole);
    GOLF.assert_check("", lines.join("\n"), 0, &["36 holes"]);
    let wrong = with_wrong_totals(lines, 1, |total| total + 1);
    GOLF.assert_check("", wrong, 1, &["player 4 took"]);
}

#[test]
fn a_hole_after_the_totals_may_be_a_remark() {
    let game = game(Extra::Headings).join("\n");
    for strokes in [1, 7] {
        let closing = format!("{game}\nShot of the day:\nPlayer 2 holed in {strokes}.");
        GOLF.assert_check("", closing, 2, &["only repeat an earlier hole"]);
    }
}

#[test]
fn an_average_after_the_game_is_no_hole() {
    let game = game(Extra::Headings).join("\n");
    for remark in [
        "On average a ball was holed in 2.2 strokes",
        "On average a ball was holed in 2,2 strokes",
        "On average a ball was holed in 2.153 strokes",
        "Player 1 holed in 2.0 strokes on average\nPlayer 2 holed in 2.4 strokes on average",
    ] {
        GOLF.assert_passes("", format!("{game}\n{remark}"), &["36 holes"]);
    }
    let fraction = "Player 1 holed in 1.\nPlayer 2 holed in 2.5.\nPlayer 3 holed in 1.";
    GOLF.assert_check("", fraction, 1, &["2.5 is not a whole number"]);
}

#[test]
fn a_wrong_total_is_still_a_fault() {
    let changes: [fn(u64) -> u64; 3] = [|total| total - 1, |total| total + 1, |total| total * 2];
    for change in changes {
        for (extra, totals) in [
            (Extra::Nothing, 1),
            (Extra::Headings, 1),
            (Extra::Headings, 4),
        ] {
            let wrong = with_wrong_totals(game(extra), totals, change);
            GOLF.assert_check("", wrong, 1, &["Is every stroke added once"]);
        }
    }
    let all_start_at_1 = with_wrong_totals(game(Extra::Nothing), 4, |total| total + 1);
    GOLF.assert_check("", all_start_at_1, 1, &["Is every stroke added once"]);
}

#[test]
fn a_wrong_hole_is_still_a_fault() {
    for extra in [Extra::Nothing, Extra::Headings, Extra::RecapOfEachHole] {
        let wrong = game(extra).join("\n").replace("holed in 2", "holed in 3");
        GOLF.assert_check("", wrong, 1, &["took 2 putts to hole, not 3"]);
    }
}

#[test]
fn a_hole_that_ends_with_the_first_ball_is_still_a_fault() {
    let holes = "Player 1 missed.\nPlayer 2 holed in 1.\nPlayer 1 holed in 1.\nPlayer 2 missed.";
    GOLF.assert_check("", holes, 1, &["Does a hole go on until every ball is in?"]);
}

#[test]
fn the_largest_counts_do_not_overflow_a_card() {
    let most = i64::MAX;
    let game = format!(
        "Player 1 holed in {most}\nPlayer 1 missed\nPlayer 1 holed in 2\nPlayer 1: total 3"
    );
    GOLF.assert_check("", game, 1, &["player 1 took"]);
}

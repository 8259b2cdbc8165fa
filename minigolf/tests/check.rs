//! `--check` on the strokes taken to hole.

use labkit::testing::Program;

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

/// The strokes of 100 players on 30 holes, from a scorecard.
fn strokes(chance: &str) -> String {
    let rows = GOLF.csv(&format!(
        "--seed 36 --players 100 --holes 30 --chance {chance} --summary"
    ));
    let line =
        |row: &[String], hole: usize| format!("Player {} holed in {} strokes\n", row[0], row[hole]);
    rows.iter()
        .flat_map(|row| (1..=30).map(move |hole| line(row, hole)))
        .collect()
}

#[test]
fn a_comparison_the_wrong_way_round_is_named() {
    let words = [
        "3,000 holes",
        "suggest about 0.5",
        ", not 0.465",
        "the wrong way round",
    ];
    GOLF.assert_check("", strokes("0.535"), 1, &words);
}

#[test]
fn our_own_strokes_pass_at_their_chance() {
    for chance in ["0.001", "0.465", "0.535", "1"] {
        GOLF.assert_check(
            &format!("--chance {chance}"),
            strokes(chance),
            0,
            &["3,000 holes"],
        );
    }
}

#[test]
fn a_hole_takes_a_stroke_at_least_and_only_one_if_putts_cannot_miss() {
    GOLF.assert_check(
        "",
        "2\n0\n1\n",
        1,
        &["line 2: a hole takes at least 1 stroke"],
    );
    GOLF.assert_check("--chance 1", "1\n2\n1\n", 1, &["not 1"]);
}

#[test]
fn the_largest_counts_do_not_overflow() {
    GOLF.assert_check(
        "",
        format!("{}\n", i64::MAX).repeat(50),
        1,
        &["about 0.000"],
    );
}

#[test]
fn our_csv_of_putts_holds_no_strokes() {
    let csv = GOLF.stdout("--seed 36 --players 4 --holes 2 --format csv");
    GOLF.assert_check("", csv, 2, &["format of ours"]);
}

#[test]
fn our_scorecard_is_not_taken_for_strokes() {
    let csv = GOLF.stdout("--seed 36 --players 4 --holes 3 --format csv --summary");
    GOLF.assert_check("", csv, 2, &["format of ours"]);
}

#[test]
fn the_example_passes() {
    // Its seed is fresh, and 8 holes are too few for chance to fail a test.
    GOLF.assert_check(
        "",
        GOLF.example("miniature_golf", "4\n2\n"),
        0,
        &["8 holes"],
    );
}

#[test]
fn beside_our_own_words_all_else_is_narration() {
    let game = "Hole 1 (par 3)\nRed missed\nRed HOLED IN: 2 (total 2)\nBlue: a hole-in-one!\nHole 2\nRed holed in 4, Blue holed in 3\nHoles in one: 1\n";
    GOLF.assert_check("", game, 0, &["4 holes", "chance of about 0.400"]);
    GOLF.assert_check(
        "",
        "Red holed in 1\nHole in one!\nBlue holed in 3\n",
        0,
        &["2 holes"],
    );
    GOLF.assert_check("", "Hole 1\nRed holed in 0\n", 1, &["line 2"]);
}

#[test]
fn a_game_of_nothing_but_holes_in_one_is_not_accused() {
    let game = [1, 2, 3, 4].map(|player| format!("Player {player} got a hole in one\n"));
    GOLF.assert_check("--chance 1", game.concat(), 0, &["4 holes"]);
    GOLF.assert_check("", game.concat().repeat(18), 2, &["in words"]);
    GOLF.assert_check("--chance 1", "Hole in one!\n".repeat(18), 0, &["18 holes"]);
}

#[test]
fn other_words_are_a_guess() {
    let line = |n: u32| {
        format!(
            "Player {} took {} strokes on hole {}\n",
            n % 4 + 1,
            [4, 1, 2, 1, 1][n as usize % 5],
            n / 4 + 1
        )
    };
    GOLF.assert_check(
        "",
        (0..72).map(line).collect::<String>(),
        2,
        &["left unread", "Player 1 holed in 3."],
    );
    GOLF.assert_check(
        "",
        "Hole 1: 2 1 3\nHole 2: 1 1 2\nHole 3: 4 2 1\nHole 4: 1 3 1\n",
        0,
        &["12 holes"],
    );
}

#[test]
fn our_own_output_is_never_accused() {
    let games = [
        "--players 1 --holes 1",
        "--players 4 --holes 18",
        "--players 100 --holes 3",
        "--players 3 --holes 5 --trials 100",
    ];
    for chance in ["", "--chance 1", "--chance 0.05"] {
        GOLF.assert_never_accuses_itself(chance, &games);
    }
}

#[test]
fn flags_for_playing_are_refused() {
    for flag in ["--trials 5", "--seed 1"] {
        GOLF.assert_check(flag, "1", 2, &["cannot be used with"]);
    }
}

/// Two players on three holes.
const GAME: &str = "Player 1 missed.\nPlayer 2 holed in 1.\nPlayer 1 holed in 2.\n\
    Player 1 holed in 1.\nPlayer 2 misses (roll 17)\nPlayer 2 missed\nPlayer 2 holed in 3.\n\
    Hole 3: Player 1 holed in 1. Player 2 missed.\nPlayer 2 holed in 2.\n\
    Player 1: total 4, place 1\nPlayer 2: total 6, place 2\nPlayer 1 wins\n";

#[test]
fn strokes_follow_from_putts_and_totals_from_strokes() {
    let unchecked =
        "Not checked: the order of turns and the winner; a chance of 0.465, with too few";
    GOLF.assert_check(
        "",
        GAME,
        0,
        &[
            unchecked,
            "0.465 or 0.535, with too few holes to tell (it takes 3,000)",
        ],
    );
    for (right, wrong, words) in [
        (
            "holed in 3",
            "holed in 1",
            "line 7: player 2 took 3 putts to hole, not 1",
        ),
        ("Player 1 holed in 2.", "", "player 1 took 2 putts"),
        (
            "Player 1 holed in 2.",
            "Player 1 holed in 3.",
            "line 3: player 1 took 2 putts",
        ),
        ("total 6", "total 2", "player 2 took 6 strokes, not 2"),
        (
            "Player 1 wins",
            "Player 3: total 0",
            "player 3 finished 0 of 3 holes",
        ),
    ] {
        GOLF.assert_check("", GAME.replace(right, wrong), 1, &[words]);
    }
    let unfinished = "Player 1 missed\nPlayer 2 holed in 1\n";
    let with_totals = format!("{unfinished}Player 1: total 1\nPlayer 2: total 1\n");
    GOLF.assert_check("", with_totals, 1, &["player 1 finished 0 of 1 hole"]);
    let crashed = format!("{unfinished}Exception in thread \"main\" Oops");
    GOLF.assert_check("", crashed, 2, &["crashed"]);
}

#[test]
fn putts_that_may_not_be_all_there_accuse_nobody() {
    let aces = |words| {
        GAME.replace("Player 1 holed in 1.", words)
            .replace("Player 2 holed in 1.", words)
    };
    let putts = "each player's putts and total";
    let totals = "the totals, and that every player finishes";
    for (game, unchecked) in [
        (
            GAME.replace("Player 2 missed\n", "Player 2 lips out\n"),
            putts,
        ),
        (
            GAME.replace(
                "Player 2 misses (roll 17)\nPlayer 2 missed",
                "Player 2 missed 2 times",
            ),
            putts,
        ),
        (aces("Aced it!"), totals),
        (aces("Hole in one!"), totals),
        (aces("Hole in one!") + "Player 2 holed in 1", putts),
        (GAME.repeat(2), putts),
        (
            "Player 1 holed in 3\nPlayer 1: total 3\nPlayer 1 missed the most".into(),
            putts,
        ),
        (
            GAME.replace("Player 1 wins\n", "").repeat(2),
            "that this is one game",
        ),
    ] {
        GOLF.assert_incomplete("", game, &[unchecked]);
    }
    GOLF.assert_passes("", format!("{GAME}Player 2 missed the most putts"), &[]);
}

#[test]
fn holes_in_one_in_other_words_do_not_fail_the_statistics() {
    let fair = strokes("0.465");
    let aces = |words| fair.replace("holed in 1 ", words);
    for game in [
        aces("got a hole in 1!"),
        aces("aced it!"),
        aces("got a hole in one!\nA hole in one!"),
    ] {
        GOLF.assert_check("", game, 2, &["cannot tell"]);
    }
    for closing in ["", "Best: Player 2 holed in 1"] {
        GOLF.assert_incomplete("", aces("got a hole in one!") + closing, &["3,000 holes"]);
    }
    let other_words = "Took 2\nTook 1\nHole in one!\nTook 3\n";
    GOLF.assert_check("", other_words, 0, &["3 holes"]);
}

#[test]
fn a_full_pass_needs_every_putt_and_every_total() {
    GOLF.assert_passes("", GAME, &["the order of turns"]);
    let no_ace = "Player 1 missed.\nPlayer 1 holed in 2.\nPlayer 1: total 2\n";
    GOLF.assert_passes("", no_ace, &[]);
    let cheered = GAME.replace(
        "Player 2 holed in 1.",
        "Player 2 holed in 1.\nA hole in one!",
    );
    GOLF.assert_passes("", cheered, &[]);

    let no_misses = strokes("0.465");
    GOLF.assert_incomplete("", no_misses, &["each player's putts"]);
    let one_total = GAME.replace("Player 2: total 6", "");
    GOLF.assert_incomplete("", one_total, &["the totals"]);
    let early_total = format!("{no_ace}Player 1 holed in 1.\n");
    GOLF.assert_incomplete("", early_total, &["the totals"]);
}

#[test]
fn an_incomplete_game_is_told_only_what_it_lacks() {
    for (game, lack, already_done) in [
        (
            GAME.replace("Player 2 missed\n", "Player 2 lips out\n"),
            "line 6 says something else of a player",
            "for every miss",
        ),
        (strokes("0.465"), "for every miss", "something else"),
        (
            "Player 1 holed in 1.\nPlayer 1: total 1".to_owned(),
            "some putt misses",
            "print",
        ),
        (
            GAME.replace("Player 2: total 6", ""),
            "no line like `Player 2: total 5`",
            "holed in`",
        ),
        (
            GAME.replace("Player 2 holed in 1.", "Hole in one!")
                .replace("Player 1 holed in 1.", "Hole in one!"),
            "print a hole in one as",
            "total 5",
        ),
    ] {
        let report = GOLF.assert_incomplete("", game, &[lack]);
        assert!(
            !report.replace('\n', " ").contains(already_done),
            "{report}"
        );
    }
}

#[test]
fn a_setting_before_the_game_names_no_player() {
    for heading in [
        "Holes per player: 3",
        "holes per player 3",
        "Holes per player = 3, players = 2",
        "How many holes for each player? 3",
    ] {
        GOLF.assert_passes("", format!("{heading}\n{GAME}"), &["6 holes"]);
    }
    let other_words = format!("Player: 1 lips out\n{GAME}");
    GOLF.assert_incomplete("", other_words, &["line 1 says something else"]);
}

#[test]
fn the_players_must_take_turns_for_a_full_pass() {
    let hole = |player: &u32| format!("Player {player} missed.\nPlayer {player} holed in 2.\n");
    let game = |order: &[u32]| {
        let total = order.len();
        let holes: String = order.iter().map(hole).collect();
        holes + &format!("Player 1: total {total}\nPlayer 2: total {total}\n")
    };
    for order in [[1, 2, 1, 2, 1, 2], [1, 1, 1, 2, 2, 2]] {
        GOLF.assert_incomplete("", game(&order), &["the players must take turns"]);
    }
    GOLF.assert_passes("", game(&[1, 2, 1, 2]), &[]);
    let alone = hole(&1).repeat(5) + "Player 1: total 10";
    GOLF.assert_passes("", alone, &[]);
}

#[test]
fn a_game_that_skips_some_turns_is_incomplete() {
    // Each putt is its player and, if it goes in, its strokes.
    let game = |hole: [(u32, u32); 5], holes: u32| {
        let putts = hole.map(|putt| match putt {
            (player, 0) => format!("Player {player} missed.\n"),
            (player, strokes) => format!("Player {player} holed in {strokes}.\n"),
        });
        let totals = [(1, holes), (2, 2 * holes), (3, 2 * holes)];
        let totals = totals.map(|(player, total)| format!("Player {player}: total {total}\n"));
        putts.concat().repeat(holes as usize) + &totals.concat()
    };
    // Player 1 is taken out of the list in mid-round, so player 2 is passed over.
    let passed_over = [(1, 1), (3, 0), (3, 2), (2, 0), (2, 2)];
    let words = [
        "the players must take turns",
        "on line 3 player 3 putts again while player 2",
    ];
    GOLF.assert_incomplete("", game(passed_over, 3), &words);
    GOLF.assert_passes("", game(passed_over, 2), &[]);

    let back_and_forth = [(1, 1), (2, 0), (3, 0), (3, 2), (2, 2)];
    GOLF.assert_passes("", game(back_and_forth, 3), &[]);
}

#[test]
fn strokes_that_run_on_into_the_next_hole_are_named() {
    let game = "Player 1 missed.\nPlayer 1 holed in 2.\nPlayer 1 holed in 3.\nPlayer 1: total 3";
    GOLF.assert_check("", game, 1, &["line 3", "start again from 0 on every hole"]);
}

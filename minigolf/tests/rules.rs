//! What the handout demands of miniature golf. Make these pass in order, from step 1.

use std::collections::HashMap;
use std::sync::{Mutex, mpsc};
use std::time::Duration;
use std::{panic, thread};

use minigolf::{Chance, Course, Game, Player, Turn};

fn player_with(thousandths: u32) -> Player {
    Player::with_chance(Chance::new(thousandths).unwrap(), 36)
}

/// Whether the ball is in, the strokes on this hole, and the strokes in all.
fn state(player: &Player) -> (bool, u64, u64) {
    (player.has_holed(), player.strokes(), player.total_strokes())
}

const STATE: &str = "has_holed(), strokes() and total_strokes()";

#[test]
fn step_1_a_putt_is_one_stroke() {
    let mut player = player_with(1);
    let (mut putts, mut holed) = (0, false);
    while putts < 3 && !holed {
        let (actual, expected) = (state(&player), (false, putts, putts));
        assert!(
            actual == expected,
            "After {putts} missed putts, {STATE} are {actual:?} but should be \
             {expected:?}. See Player::with_chance and Player::putt."
        );
        let putt = player.putt();
        assert!(
            putt.is_some_and(|putt| (1..=1000).contains(&putt.roll())),
            "Before the ball is in, putt() returned {putt:?} but should return a Putt with a \
             roll of 1 to 1000. See Player::putt."
        );
        (putts, holed) = (putts + 1, putt.is_some_and(|putt| putt.holed()));
    }
}

#[test]
fn step_2_putting_after_holing_adds_no_stroke() {
    let mut player = player_with(1000);
    let first = player.putt();
    assert!(
        first.is_some_and(|putt| putt.holed()) && player.has_holed(),
        "At a chance of 1, putt() returned {first:?} and has_holed() is {}, but both should \
         say that the ball is in. Is it compared and remembered? See Player::putt.",
        player.has_holed()
    );
    let (second, actual) = (player.putt(), state(&player));
    assert!(
        second.is_none() && actual == (true, 1, 1),
        "After a hole in one, putt() returned {second:?} and {STATE} are {actual:?}, but they \
         should be None and (true, 1, 1). See Player::putt."
    );
}

#[test]
fn step_3_a_new_hole_starts_over_and_keeps_the_total() {
    let mut player = player_with(1000);
    for holes in 1..=2 {
        player.putt();
        player.new_hole();
        let (actual, expected) = (state(&player), (false, 0, holes));
        assert!(
            actual == expected,
            "After hole {holes} is played in one stroke and new_hole() is called, {STATE} are \
             {actual:?} but should be {expected:?}. See Player::new_hole."
        );
    }
}

#[test]
fn step_4_putts_go_in_as_often_as_the_chance_says() {
    for (mut player, chance, expected, margin) in [
        (Player::seeded(36), 0.465, 93_000_usize, 1500),
        (player_with(1), 0.001, 200, 90),
        (player_with(999), 0.999, 199_800, 90),
    ] {
        let (mut holed, mut results) = (0_usize, HashMap::new());
        for _ in 0..200_000 {
            player.new_hole();
            let putt = player.putt();
            assert!(
                putt.is_some_and(|putt| putt.holed() == player.has_holed()),
                "On a new hole, putt() returned {putt:?} and has_holed() is {}, but the two \
                 should agree. Is the die rolled twice? See Player::putt.",
                player.has_holed()
            );
            let roll = putt.map_or(0, |putt| putt.roll());
            assert!(
                *results.entry(roll).or_insert(player.has_holed()) == player.has_holed(),
                "A roll of {roll} went in once and missed once, but the roll alone should \
                 decide. Does the Putt hold the roll that was compared? See Player::putt."
            );
            holed += usize::from(player.has_holed());
        }
        assert!(
            holed.abs_diff(expected) <= margin,
            "At a chance of {chance}, {holed} of 200000 putts went in, but about {expected} \
             should. Only a roll above the threshold goes in. See Player::putt."
        );
    }
}

#[test]
fn step_5_a_group_hands_out_each_player_once_until_it_is_rewound() {
    let mut course = Course::new();
    course.add_player(Player::seeded(1));
    course.add_player(Player::seeded(2));
    let group = course.group();
    for _ in 0..2 {
        let answers = [(); 3].map(|()| (group.more_players_left(), group.next_player().is_some()));
        assert!(
            answers == [(true, true), (true, true), (false, false)],
            "Asked three times, a group of two answered {answers:?} to more_players_left() and \
             next_player(), but should have a player twice. Group is given: was it changed?"
        );
        group.rewind();
    }
}

#[test]
fn step_6_players_take_turns_until_all_have_holed() {
    let (_, rounds) = play(Game::seeded(4, 9, Chance::default(), 36), 9);
    let (mut hole, mut number, mut waiting) = (1, 1, vec![1, 2, 3, 4]);
    for round in rounds {
        let (actual, expected) = ((round.hole, round.number), (hole, number));
        assert!(
            actual == expected,
            "With players {waiting:?} still to hole, hole() and round() are {actual:?} but \
             should be {expected:?}. A hole ends when all have holed, and its rounds count \
             from 1. See Game::play_round."
        );
        let putted: Vec<usize> = round.turns.iter().map(|turn| turn.player).collect();
        assert!(
            putted == waiting,
            "In round {number} of hole {hole}, players {putted:?} putted, but {waiting:?} \
             should. Is the group rewound, and does everyone start each hole with new_hole()? \
             See Game::play_round."
        );
        let missed = round.turns.iter().filter(|turn| !turn.putt.holed());
        (number, waiting) = (number + 1, missed.map(|turn| turn.player).collect());
        if waiting.is_empty() {
            (hole, number, waiting) = (hole + 1, 1, vec![1, 2, 3, 4]);
        }
    }
    let finished = hole - 1;
    assert!(
        finished == 9,
        "A game of 9 holes is over after {finished} but should be after 9. See Game::is_over."
    );
}

#[test]
fn step_7_the_scorecard_counts_every_putt() {
    let (mut game, rounds) = play(Game::seeded(3, 2, Chance::default(), 36), 2);
    let mut expected = [[0; 3]; 2];
    for round in rounds {
        for turn in round.turns {
            let hole = expected.get_mut(round.hole.wrapping_sub(1) as usize);
            let strokes = hole.and_then(|hole| hole.get_mut(turn.player.wrapping_sub(1)));
            *strokes.expect("Holes and players count from 1. Make step 6 pass first") += 1;
        }
    }
    let scorecard = game.scorecard();
    assert!(
        scorecard == expected,
        "After 3 players played 2 holes, scorecard() is {scorecard:?} but should be \
         {expected:?}. Are the strokes written down before new_hole() sets them to 0? \
         See Game::play_round."
    );
    let turns = game.play_round();
    assert!(
        turns.is_empty(),
        "After the last hole, play_round() returned {turns:?} but nobody should putt."
    );
}

#[test]
fn step_8_the_fewest_strokes_win_and_equal_totals_share_a_place() {
    let mut course = Course::new();
    for holes_in_one in [7, 5, 9, 5] {
        let mut player = player_with(1000);
        for _ in 0..holes_in_one {
            player.putt();
            player.new_hole();
        }
        course.add_player(player);
    }
    let game = Game::new(course, 0);
    let places: Vec<usize> = game
        .players()
        .iter()
        .map(|player| game.place(player))
        .collect();
    assert!(
        places == [3, 1, 4, 1],
        "For totals of 7, 5, 9 and 5, the places are {places:?} but should be [3, 1, 4, 1]. \
         Only fewer strokes put another player ahead. See Game::place."
    );
    let winners = game.winners();
    assert!(
        winners == [2, 4],
        "For totals of 7, 5, 9 and 5, winners() is {winners:?} but should be [2, 4]. \
         Players count from 1. See Game::winners."
    );
}

#[test]
fn step_9_players_without_a_seed_differ() {
    let putts = |mut player: Player| {
        [(); 60].map(|()| {
            player.new_hole();
            player.putt()
        })
    };
    assert!(
        putts(Player::new()) != putts(Player::new()),
        "Two new players made the same 60 putts but should differ. \
         Does each get a fresh seed, and does the die use it? See Player::new."
    );
}

// The rest plays a game for the tests above, and gives up on one that never ends.

struct Round {
    hole: u64,
    number: u64,
    turns: Vec<Turn>,
}

const NEVER_ENDED: &str = "Does putt() remember that the ball is in? Is the group rewound \
    before every round, and only then? See Player::putt and Game::play_round.";

/// The finished game and its rounds. It is played on another thread, in case
/// `play_round` itself loops for ever.
fn play(game: Game, holes: u64) -> (Game, Vec<Round>) {
    static IS_STUCK: Mutex<bool> = Mutex::new(false);
    let mut is_stuck = IS_STUCK
        .lock()
        .unwrap_or_else(|earlier| earlier.into_inner());
    if !*is_stuck {
        let (sender, result) = mpsc::channel();
        thread::spawn(move || sender.send(play_rounds(game, holes)));
        match result.recv_timeout(Duration::from_secs(3)) {
            Ok(played) => return played,
            // The thread has panicked, and has said why.
            Err(mpsc::RecvTimeoutError::Disconnected) => panic::resume_unwind(Box::new(())),
            Err(mpsc::RecvTimeoutError::Timeout) => *is_stuck = true,
        }
    }
    panic!("The hole never ended: after 3 seconds, one round is still going. {NEVER_ENDED}");
}

fn play_rounds(mut game: Game, holes: u64) -> (Game, Vec<Round>) {
    let mut rounds = Vec::new();
    while !game.is_over() {
        let (hole, number) = (game.hole(), game.round());
        assert!(
            hole <= holes,
            "A game of {holes} holes has reached hole {hole} but should be over. \
             See Game::is_over."
        );
        assert!(
            rounds.len() < 200,
            "The hole never ended: after 200 rounds the game is on hole {hole}, but a hole \
             should take about 4. {NEVER_ENDED}"
        );
        let turns = game.play_round();
        rounds.push(Round {
            hole,
            number,
            turns,
        });
    }
    (game, rounds)
}

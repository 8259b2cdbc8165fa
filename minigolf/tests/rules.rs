// What the handout demands of miniature golf. Make these pass in order, from step 1.

mod time_limit;

use std::collections::HashMap;

use minigolf::{Chance, Course, Game, Player, Putt};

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
    let mut putts = 0;
    let mut holed = false;
    while putts < 3 && !holed {
        let actual = state(&player);
        let expected = (false, putts, putts);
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
        putts += 1;
        holed = putt.is_some_and(|putt| putt.holed());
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
    let second = player.putt();
    let actual = state(&player);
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
        let actual = state(&player);
        let expected = (false, 0, holes);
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
        let mut holed = 0_usize;
        let mut twice_running = 0_usize;
        let mut results = HashMap::new();
        for _ in 0..200_000 {
            let last_went_in = player.has_holed();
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
            twice_running += usize::from(last_went_in && player.has_holed());
        }
        assert!(
            holed.abs_diff(expected) <= margin,
            "At a chance of {chance}, {holed} of 200000 putts went in, but about {expected} \
             should. Only a roll above the threshold goes in. See Player::putt."
        );
        let expected = (expected as f64 * chance) as usize;
        assert!(
            twice_running.abs_diff(expected) <= 2 * margin,
            "At a chance of {chance}, {twice_running} of 200000 putts went in right after one that \
             did, but about {expected} should. Is each putt a new roll? See Player::putt."
        );
    }
}

fn sixty_putts(mut player: Player) -> [Option<Putt>; 60] {
    [(); 60].map(|()| {
        player.new_hole();
        player.putt()
    })
}

#[test]
fn step_5_players_without_a_seed_differ() {
    assert!(
        sixty_putts(Player::new()) != sixty_putts(Player::new()),
        "Two new players made the same 60 putts but should differ. \
         Does each get a fresh seed, and does the die use it? See Player::new."
    );
}

/// Plays a hole of a game for four, and checks each round. Returns everyone's strokes.
fn play_hole(game: &mut Game, hole: u64) -> Vec<u64> {
    let mut waiting = vec![1, 2, 3, 4];
    let mut strokes = vec![0; 4];
    for round in 1..=200 {
        let actual = (game.hole(), game.round());
        let expected = (hole, round);
        assert!(
            actual == expected,
            "With players {waiting:?} still to hole, hole() and round() are {actual:?} but \
             should be {expected:?}. Does the game move on to the next hole when all have holed, \
             and only then? Its rounds count from 1. See Game::play_round."
        );
        assert!(
            !game.is_over(),
            "is_over() is true, but players {waiting:?} have still to finish hole {hole}. \
             The last hole is played too. See Game::is_over."
        );
        let turns = game.play_round();
        let putted: Vec<usize> = turns.iter().map(|turn| turn.player).collect();
        let question = if putted.len() == waiting.len() || putted.contains(&0) {
            "Are the players numbered from 1, in turn order, with those who have holed counted too?"
        } else {
            "Is the group rewound, and does everyone start each hole with new_hole()?"
        };
        assert!(
            putted == waiting,
            "In round {round} of hole {hole}, players {putted:?} putted, but {waiting:?} should. \
             {question} See Game::play_round."
        );
        for turn in turns {
            strokes[turn.player - 1] += 1;
            if turn.putt.holed() {
                waiting.retain(|&player| player != turn.player);
            }
        }
        if waiting.is_empty() {
            return strokes;
        }
    }
    panic!("Hole {hole} never ended, in 200 rounds. Can a putt go in? See Player::putt.");
}

const ENDLESS_ROUND: &str = "A round never ended. Is the group rewound before the loop over \
    its players, and not inside it? Does each turn call next_player()? See Game::play_round.";

#[test]
fn step_6_players_take_turns_until_all_have_holed() {
    time_limit::run(ENDLESS_ROUND, || {
        let mut game = Game::seeded(4, 9, Chance::default(), 36);
        for hole in 1..=9 {
            play_hole(&mut game, hole);
        }
        assert!(
            game.is_over(),
            "All 9 holes have been played, but is_over() is false. See Game::is_over."
        );
        let turns = game.play_round();
        assert!(
            turns.is_empty(),
            "After the last hole, play_round() returned {turns:?} but nobody should putt."
        );
    });
}

#[test]
fn step_7_the_scorecard_counts_every_putt() {
    time_limit::run(ENDLESS_ROUND, || {
        let mut game = Game::seeded(4, 2, Chance::default(), 36);
        let expected = [play_hole(&mut game, 1), play_hole(&mut game, 2)];
        let scorecard = game.scorecard();
        assert!(
            scorecard == expected,
            "After 4 players played 2 holes, scorecard() is {scorecard:?} but should be \
             {expected:?}. Are the strokes written down before new_hole() sets them to 0? \
             See Game::play_round."
        );
    });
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
        assert!(
            player.total_strokes() == holes_in_one,
            "This step needs the right totals. Make steps 1 to 3 pass first."
        );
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
fn step_9_the_seed_decides_the_putts() {
    let with_chance = |seed| Player::with_chance(Chance::default(), seed);
    for player in [with_chance, Player::seeded] {
        assert!(
            sixty_putts(player(36)) == sixty_putts(player(36)),
            "Two players with seed 36 putted differently but should putt alike. Draw from the \
             seeded generator, by rolling the player's die. See Player::seeded and with_chance."
        );
        assert!(
            sixty_putts(player(36)) != sixty_putts(player(7)),
            "Players with seeds 36 and 7 putted alike but should differ. Draw from the seeded \
             generator: is the die given the seed? See Player::seeded and with_chance."
        );
    }
}

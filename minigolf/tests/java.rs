//! A seed gives the same numbers as in Java. Every value here was printed by the JDK.

use minigolf::{Chance, Game, Player};

fn with_chance(thousandths: u32) -> Player {
    Player::with_chance(Chance::new(thousandths).unwrap(), 36)
}

const ONE_ROLL: &str = "For Java's numbers, the die gets the player's seed as it is, and is rolled \
    once for each stroke and at no other time. Does the die pass its Java tests?";

#[test]
fn only_a_roll_above_the_threshold_sinks_the_putt() {
    for (thousandths, holed) in [(120, false), (121, true)] {
        let putt = with_chance(thousandths).putt().unwrap();
        let roll = putt.roll();
        let threshold = 1000 - thousandths;
        assert!(
            roll == 880,
            "With seed 36, the first roll is {roll}, and Java's is 880. {ONE_ROLL}"
        );
        assert!(
            putt.holed() == holed,
            "With a threshold of {threshold}, putt() gave {putt:?}, but in Java holed is {holed}. \
             Is it the high rolls that go in, and only those above the threshold?"
        );
    }
}

#[test]
fn putting_after_holing_uses_no_roll() {
    let mut player = Player::seeded(36);
    let first = player.putt().unwrap().roll();
    player.putt();
    player.new_hole();
    let rolls = [first, player.putt().unwrap().roll()];
    assert!(
        rolls == [880, 836],
        "With seed 36, the first rolls on two holes are {rolls:?}, and Java's are [880, 836]. \
         Does 880 go in, and does putt() then return before it rolls? {ONE_ROLL}"
    );
}

#[test]
fn a_seeded_game_putts_as_in_java() {
    let mut game = Game::seeded(2, 2, Chance::default(), 36);
    let rounds = [(); 6].map(|()| {
        let turns = game.play_round().into_iter();
        turns
            .map(|turn| (turn.player, turn.putt.roll()))
            .collect::<Vec<_>>()
    });
    let first_hole = [
        vec![(1, 534), (2, 154)],
        vec![(1, 727), (2, 115)],
        vec![(2, 688)],
    ];
    let second_hole = [vec![(1, 246), (2, 877)], vec![(1, 303)], vec![(1, 636)]];
    let javas = [first_hole, second_hole].concat();
    assert!(
        rounds[..] == javas,
        "With seed 36, the players and rolls of each round are {rounds:?}, and Java's are \
         {javas:?}. Does a roll above 535 go in? {ONE_ROLL}"
    );
    assert!(
        game.is_over(),
        "Both holes are played, but is_over() is false. See Game::is_over."
    );
}

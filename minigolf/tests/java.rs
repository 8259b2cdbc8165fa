//! A seed gives the very numbers that Java does. Every value here was printed by the JDK.

use minigolf::{Chance, Game, Player};

fn with_chance(thousandths: u32) -> Player {
    Player::with_chance(Chance::new(thousandths).unwrap(), 36)
}

#[test]
fn only_a_roll_above_the_threshold_sinks_the_putt() {
    // Seed 36 rolls 880 first.
    let putt = |thousandths| with_chance(thousandths).putt().unwrap();
    assert_eq!((putt(120).roll(), putt(120).holed()), (880, false));
    assert_eq!((putt(121).roll(), putt(121).holed()), (880, true));
}

#[test]
fn putting_after_holing_uses_no_roll() {
    let mut player = Player::seeded(36);
    assert_eq!(player.putt().unwrap().roll(), 880);
    player.putt();
    player.new_hole();
    assert_eq!(player.putt().unwrap().roll(), 836);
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
    assert_eq!(rounds[..3], first_hole);
    assert_eq!(rounds[3..], second_hole);
    assert!(game.is_over());
}

//! The rules of miniature golf. Every seeded value here was printed by the JDK.

use labkit::testing::Program;
use minigolf::{Chance, Course, Player};
use proptest::prelude::*;

const GOLF: Program = Program(env!("CARGO_BIN_EXE_minigolf"));

fn with_chance(thousandths: u32) -> Player {
    Player::with_chance(Chance::new(thousandths).unwrap(), 36)
}

#[test]
fn a_new_player_has_not_putted() {
    let player = Player::default();
    assert_eq!(
        (player.has_holed(), player.strokes(), player.total_strokes()),
        (false, 0, 0)
    );
}

#[test]
fn a_chance_is_1_to_1000_thousandths_and_usually_465() {
    assert_eq!(Chance::default().thousandths(), 465);
    assert_eq!(
        [0, 1, 1000, 1001].map(|n| Chance::new(n).is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn only_a_roll_above_the_threshold_sinks_the_putt() {
    // Seed 36 rolls 880 first.
    let putt = |thousandths| with_chance(thousandths).putt().unwrap();
    assert_eq!((putt(120).roll(), putt(120).holed()), (880, false));
    assert_eq!((putt(121).roll(), putt(121).holed()), (880, true));
}

#[test]
fn putting_after_holing_adds_no_stroke_and_uses_no_roll() {
    let mut player = Player::seeded(36);
    player.putt();
    assert!(player.has_holed());
    assert_eq!(player.putt(), None);
    assert_eq!((player.strokes(), player.total_strokes()), (1, 1));
    player.new_hole();
    assert_eq!(player.putt().unwrap().roll(), 836);
}

#[test]
fn a_new_hole_resets_the_strokes_and_keeps_the_total() {
    let mut player = with_chance(1);
    player.putt();
    player.putt();
    assert_eq!(player.strokes(), 2);
    player.new_hole();
    assert_eq!(
        (player.has_holed(), player.strokes(), player.total_strokes()),
        (false, 0, 2)
    );
}

#[test]
fn a_group_hands_out_each_player_once_until_it_is_rewound() {
    let mut course = Course::new();
    assert!(!course.group().more_players_left());
    for _ in 0..1000 {
        course.add_player(with_chance(1));
    }
    let group = course.group();
    for round in 1..=2 {
        for index in 0..1000 {
            assert!(group.more_players_left());
            group.next_player().unwrap().putt();
            assert_eq!(group.players()[index].strokes(), round);
        }
        assert!(!group.more_players_left() && group.next_player().is_none());
        group.rewind();
    }
}

#[test]
fn players_take_turns_until_all_have_holed() {
    let java = "\
hole,round,player,roll,holed
1,1,1,534,false
1,1,2,154,false
1,2,1,727,true
1,2,2,115,false
1,3,2,688,true
2,1,1,246,false
2,1,2,877,true
2,2,1,303,false
2,3,1,636,true
";
    assert_eq!(
        GOLF.stdout("--seed 36 --players 2 --holes 2 --format csv"),
        java
    );
}

#[test]
fn equal_totals_share_a_place() {
    let rows = GOLF.csv("--seed 36 --players 5 --holes 2 --summary");
    let column = |index: usize| rows.iter().map(|row| &*row[index]).collect::<Vec<_>>();
    assert_eq!(column(3), ["5", "4", "2", "4", "2"]);
    assert_eq!(column(4), ["5", "3", "1", "3", "1"]);
}

proptest! {
    #![proptest_config(labkit::seeded_cases!(100))]

    #[test]
    fn each_putt_is_one_roll_and_one_stroke(seed: i64, thousandths in 1..=1000_u32) {
        let mut player = Player::with_chance(Chance::new(thousandths)?, seed);
        let mut die = dice::Dice::seeded(1000, seed)?;
        for total in 1..=100 {
            let putt = player.putt().unwrap();
            prop_assert_eq!(putt.roll(), die.roll());
            prop_assert_eq!(putt.holed(), putt.roll() + thousandths > 1000);
            prop_assert_eq!((player.has_holed(), player.total_strokes()), (putt.holed(), total));
            if putt.holed() {
                player.new_hole();
            }
        }
    }
}

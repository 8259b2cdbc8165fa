//! The classes that the handout gives.

use minigolf::{Chance, Course, Player};

fn with_chance(thousandths: u32) -> Player {
    Player::with_chance(Chance::new(thousandths).unwrap(), 36)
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

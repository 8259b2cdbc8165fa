//! The group, which the handout gives.

use minigolf::{Course, Player};

#[test]
fn a_group_hands_out_each_player_once_until_it_is_rewound() {
    let mut course = Course::new();
    course.add_player(Player::seeded(1));
    course.add_player(Player::seeded(2));
    let group = course.group();
    for _ in 0..2 {
        let answers = [(); 3].map(|()| (group.more_players_left(), group.next_player().is_some()));
        assert_eq!(answers, [(true, true), (true, true), (false, false)]);
        group.rewind();
    }
}

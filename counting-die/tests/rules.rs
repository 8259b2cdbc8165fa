//! The rules of the two dice.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};
use proptest::prelude::*;

const HANDOUT: [u32; 10] = [2, 2, 6, 1, 4, 2, 6, 3, 6, 3];

fn ten_rolls(die: &mut dyn Die) -> [u32; 10] {
    [(); 10].map(|()| die.roll())
}

#[test]
fn new_dice_show_nothing_and_have_counted_nothing() {
    assert_eq!(SixSidedDie::default().pips(), None);
    let die = SixSidedDieWithCounts::default();
    assert_eq!(
        (die.pips(), die.times_rolled(), die.count_of(1)),
        (None, 0, 0)
    );
}

#[test]
fn both_dice_roll_as_in_the_handout() {
    assert_eq!(ten_rolls(&mut SixSidedDie::seeded(36)), HANDOUT);
    assert_eq!(ten_rolls(&mut SixSidedDieWithCounts::seeded(36)), HANDOUT);
}

#[test]
fn the_counts_are_those_in_the_handout() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    ten_rolls(&mut die);
    assert_eq!(die.times_rolled(), 10);
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(|face| die.count_of(face)),
        [1, 3, 2, 1, 0, 3]
    );
}

#[test]
fn a_face_that_the_die_lacks_never_came_up() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    ten_rolls(&mut die);
    assert_eq!([0, 7, u32::MAX].map(|face| die.count_of(face)), [0; 3]);
}

proptest! {
    #![proptest_config(labkit::seeded_cases!(100))]

    #[test]
    fn each_roll_is_the_plain_dies_and_adds_one_to_its_face(seed: i64) {
        let mut plain = SixSidedDie::seeded(seed);
        let mut counting = SixSidedDieWithCounts::seeded(seed);
        for times in 1..=30 {
            let pips = plain.roll();
            let before = counting.count_of(pips);
            prop_assert_eq!(counting.roll(), pips);
            prop_assert_eq!((plain.pips(), counting.pips()), (Some(pips), Some(pips)));
            prop_assert_eq!((counting.count_of(pips), counting.times_rolled()), (before + 1, times));
        }
    }
}

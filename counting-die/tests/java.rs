//! A seed gives the very numbers that Java does. Every value here was printed by the JDK.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

const HANDOUT: [u32; 10] = [2, 2, 6, 1, 4, 2, 6, 3, 6, 3];

fn ten_rolls(die: &mut dyn Die) -> [u32; 10] {
    [(); 10].map(|()| die.roll())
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

//! A seed gives the same numbers as in Java. Every value here was printed by the JDK.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

const HANDOUT: [u32; 10] = [2, 2, 6, 1, 4, 2, 6, 3, 6, 3];

fn ten_rolls(die: &mut dyn Die) -> [u32; 10] {
    [(); 10].map(|()| die.roll())
}

#[test]
fn both_dice_roll_as_in_the_handout() {
    let plain = ten_rolls(&mut SixSidedDie::seeded(36));
    assert!(
        plain == HANDOUT,
        "With seed 36, the plain die rolled {plain:?}, and the handout's rolls {HANDOUT:?}. \
         It uses the die of Exercise I: does that pass its Java tests?"
    );
    let counting = ten_rolls(&mut SixSidedDieWithCounts::seeded(36));
    assert!(
        counting == HANDOUT,
        "With seed 36, the counting die rolled {counting:?}, and the handout's rolls {HANDOUT:?}. \
         Is its plain die given the seed, and rolled once in roll and never in seeded?"
    );
}

#[test]
fn the_counts_are_those_in_the_handout() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    let rolls = ten_rolls(&mut die);
    let counts = [1, 2, 3, 4, 5, 6].map(|face| die.count_of(face));
    let counted = (die.times_rolled(), counts);
    let handout = (10, [1, 3, 2, 1, 0, 3]);
    assert!(
        counted == handout,
        "After the rolls {rolls:?}, the total and the six counts are {counted:?}, and the \
         handout's are {handout:?}. Does it roll {HANDOUT:?}, and count each roll once?"
    );
}

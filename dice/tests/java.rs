//! A seed gives the same numbers as in Java. Every value here was printed by the JDK.

use dice::Dice;

#[track_caller]
fn assert_rolls(sides: u32, seed: i64, javas: &[u32]) {
    let mut die = Dice::seeded(sides, seed).unwrap();
    let rolls: Vec<u32> = javas.iter().map(|_| die.roll()).collect();
    assert!(
        rolls == javas,
        "With {sides} sides and seed {seed}, the die rolled {rolls:?}, and Java's rolls {javas:?}. \
         Yours may still be fair. For Java's numbers, give JavaRandom::new the seed as it is, \
         and call next_int(sides) once for each roll and never in the constructor."
    );
}

#[test]
fn seed_36_rolls_as_in_the_handout() {
    assert_rolls(6, 36, &[2, 2, 6, 1, 4, 2, 6, 3, 6, 3]);
}

#[test]
fn negative_and_huge_seeds_roll_as_in_java() {
    assert_rolls(6, -1, &[6, 6, 4, 6, 3, 1, 4, 1, 2, 2]);
    assert_rolls(6, i64::MAX, &[6, 6, 4, 6, 3, 1]);
    assert_rolls(6, i64::MIN, &[1, 5, 2, 6, 6, 6]);
}

#[test]
fn powers_of_two_roll_as_in_java() {
    assert_rolls(1, 36, &[1, 1, 1]);
    assert_rolls(16, 36, &[12, 9, 6, 8, 3, 8]);
    assert_rolls(1 << 30, -1, &[288774957, 471976113, 13174790]);
}

#[test]
fn huge_dice_reject_the_draws_that_java_rejects() {
    assert_rolls(1073741825, 36, &[739023612, 957241153, 361044844]);
    assert_rolls(1500000000, 7, &[1371249165, 20678045, 747989381]);
    assert_rolls(2147483647, 36, &[1562815880, 1109391836, 739023612]);
}

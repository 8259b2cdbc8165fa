// What the handout demands of the counting die. Make these pass in order, from step 1.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};

const LAST_INDEX: &str = "Faces run from 1 to 6, but the indexes of six counts run from 0 to 5.";

#[test]
fn step_1_it_rolls_as_the_plain_die_does() {
    for seed in [36, 7] {
        let mut plain = SixSidedDie::seeded(seed);
        let mut counting = SixSidedDieWithCounts::seeded(seed);
        let mut expected = Vec::new();
        let mut rolls = Vec::new();
        for _ in 0..10 {
            let pips = plain.roll();
            if pips == 6 {
                // If roll panics, this line is shown with its message.
                println!("Hint: the next roll is a 6. {LAST_INDEX}");
            }
            expected.push(pips);
            rolls.push(counting.roll());
            assert!(
                rolls == expected,
                "With seed {seed} it rolled {rolls:?} but should roll {expected:?}, as the \
                 plain die does. Is the plain die given the seed, and rolled exactly once \
                 each time? See seeded and roll."
            );
        }
    }
}

#[test]
fn step_2_it_shows_its_latest_roll() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    let pips = die.pips();
    assert!(
        pips.is_none(),
        "Before the first roll, pips() is {pips:?} but should be None. See seeded and pips."
    );
    for _ in 0..20 {
        let roll = die.roll();
        let pips = die.pips();
        assert!(
            pips == Some(roll),
            "After roll() returned {roll}, pips() is {pips:?} but should be Some({roll}). \
             Is the plain die rolled twice? See roll and pips."
        );
    }
}

#[test]
fn step_3_it_counts_its_rolls() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    for rolls in 0..1000 {
        let times = die.times_rolled();
        assert!(
            times == rolls,
            "After {rolls} calls of roll(), times_rolled() is {times} but should be {rolls}. \
             Does the count start at 0 and grow by 1? See roll and times_rolled."
        );
        die.roll();
    }
}

#[test]
fn step_4_it_counts_each_face() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    let mut rolls = Vec::new();
    for _ in 0..60 {
        for face in 1..=6 {
            if face == 6 && rolls.is_empty() {
                // If count_of panics, this line is shown with its message.
                println!("Hint: the next call is count_of(6). {LAST_INDEX}");
            }
            let expected = rolls.iter().filter(|&&roll| roll == face).count() as u64;
            let count = die.count_of(face);
            assert!(
                count == expected,
                "After the rolls {rolls:?}, count_of({face}) is {count} but should be \
                 {expected}. Faces start at 1, and indexes at 0. See roll and count_of."
            );
        }
        rolls.push(die.roll());
    }
}

#[test]
fn step_5_a_face_that_the_die_lacks_never_came_up() {
    let mut die = SixSidedDieWithCounts::seeded(36);
    for _ in 0..60 {
        die.roll();
    }
    for face in [7, 0, u32::MAX] {
        // If count_of panics, this line is shown with its message.
        println!("Hint: count_of({face}) should be 0, since the die has no such face.");
        let count = die.count_of(face);
        assert!(
            count == 0,
            "count_of({face}) is {count} but should be 0. See count_of."
        );
    }
}

#[test]
fn step_6_dice_without_a_seed_differ() {
    let rolls = |mut die: SixSidedDieWithCounts| [(); 20].map(|()| die.roll());
    let first = rolls(SixSidedDieWithCounts::new());
    assert!(
        first != rolls(SixSidedDieWithCounts::new()),
        "Two new dice both rolled {first:?} but should differ. \
         Does each get a fresh seed? See new."
    );
}

// What the handout demands of a die. Make these pass in order, from step 1.

use dice::Dice;

fn die_with(sides: u32) -> Dice {
    match Dice::seeded(sides, 36) {
        Ok(die) => die,
        Err(_) => panic!("Dice::seeded({sides}, 36) is an error but should be a die."),
    }
}

#[test]
fn step_1_a_die_knows_its_sides() {
    for sides in [6, 20, 1, 2_147_483_647] {
        let answer = die_with(sides).sides();
        assert!(
            answer == sides,
            "For a die made with {sides} sides, sides() is {answer} but should be {sides}. \
             See Dice::seeded and Dice::sides."
        );
    }
}

#[test]
fn step_2_a_die_cannot_have_no_sides_or_too_many() {
    for sides in [0, 2_147_483_648, u32::MAX] {
        assert!(
            Dice::seeded(sides, 36).is_err(),
            "Dice::seeded({sides}, 36) makes a die but should return Err(InvalidSides({sides}))."
        );
    }
}

#[test]
fn step_3_a_new_die_shows_nothing() {
    let value = die_with(6).value();
    assert!(
        value.is_none(),
        "Before the first roll, value() is {value:?} but should be None. See Dice::seeded."
    );
}

#[test]
fn step_4_every_roll_is_a_face() {
    for sides in [6, 20, 2] {
        let mut die = die_with(sides);
        for _ in 0..1000 {
            let roll = die.roll();
            assert!(
                (1..=sides).contains(&roll),
                "A {sides}-sided die rolled {roll} but should roll 1 to {sides}. \
                 Remember that next_int(n) gives 0 to n - 1. See Dice::roll."
            );
        }
    }
}

#[test]
fn step_5_the_latest_roll_stays_showing() {
    let mut die = die_with(20);
    for _ in 0..100 {
        let roll = die.roll();
        for value in [die.value(), die.value()] {
            assert!(
                value == Some(roll),
                "After roll() returned {roll}, value() is {value:?} but should be Some({roll}). \
                 Is the number that is returned also stored? See Dice::roll."
            );
        }
    }
}

#[test]
fn step_6_every_face_is_equally_likely() {
    for sides in [6, 20, 2] {
        let mut die = die_with(sides);
        let rolls: Vec<u32> = (0..2000 * sides).map(|_| die.roll()).collect();
        for face in 1..=sides {
            let times = rolls.iter().filter(|&&roll| roll == face).count();
            assert!(
                (1700..=2300).contains(&times),
                "In {} rolls of a {sides}-sided die, {face} came up {times} times but should \
                 come up about 2000 times. Does each roll draw a new number, from the same \
                 generator, with the die's own sides? See Dice::roll.",
                rolls.len()
            );
        }
    }
    for sides in [1000, 1_000_000_000] {
        let mut die = die_with(sides);
        let highest = (0..1000).map(|_| die.roll()).max().unwrap();
        assert!(
            highest > sides / 10 * 9,
            "In 1000 rolls, a {sides}-sided die never passed {highest} but should come close to \
             {sides}. Is the generator asked for as many numbers as the die has sides? \
             See Dice::roll."
        );
    }
}

#[test]
fn step_7_one_roll_does_not_decide_the_next() {
    let mut die = die_with(6);
    let rolls: Vec<u32> = (0..72_000).map(|_| die.roll()).collect();
    for first in 1..=6 {
        for next in 1..=6 {
            let times = rolls
                .windows(2)
                .filter(|&pair| pair == [first, next])
                .count();
            assert!(
                (1700..=2300).contains(&times),
                "In 72000 rolls, {first} was followed by {next} {times} times but should be about \
                 2000 times. Is each roll drawn afresh, whatever the last one was? See Dice::roll."
            );
        }
    }
    let mut die = die_with(1);
    let rolls = [(); 20].map(|()| die.roll());
    assert!(
        rolls == [1; 20],
        "A 1-sided die rolled {rolls:?} but should roll 1 every time. See Dice::roll."
    );
}

#[test]
fn step_8_dice_without_a_seed_differ() {
    let ten_rolls = || {
        let Ok(mut die) = Dice::new(1000) else {
            panic!("Dice::new(1000) is an error but should be a die.");
        };
        let sides = die.sides();
        assert!(
            sides == 1000,
            "Dice::new(1000) has {sides} sides but should have 1000."
        );
        [(); 10].map(|()| die.roll())
    };
    let first = ten_rolls();
    assert!(
        first != ten_rolls(),
        "Two dice from Dice::new both rolled {first:?} but should differ. \
         Does each get a fresh seed? See Dice::new."
    );
    assert!(
        Dice::new(0).is_err(),
        "Dice::new(0) makes a die but should return an error, as Dice::seeded does."
    );
}

#[test]
fn step_9_the_seed_decides_the_rolls() {
    let rolls = |seed| Dice::seeded(1000, seed).map(|mut die| [(); 10].map(|()| die.roll()));
    assert!(
        rolls(36) == rolls(36),
        "Two dice with seed 36 rolled differently but should roll alike. Draw from the seeded \
         generator that the die holds. See Dice::seeded and Dice::roll."
    );
    assert!(
        rolls(36) != rolls(7),
        "Dice with seeds 36 and 7 rolled alike but should differ. Draw from the seeded \
         generator, and make it from the seed that is given. See Dice::seeded."
    );
}

// What the handout demands of the gambling frog. Make these pass in order, from step 1.

mod earlier_labs;

use gambling_frog::{Frog, Track};

fn frog_with(sides: u32) -> Frog {
    earlier_labs::check();
    match Frog::seeded(sides, 36) {
        Ok(frog) => frog,
        Err(_) => panic!("Frog::seeded({sides}, 36) is an error but should be a frog."),
    }
}

#[test]
fn step_1_a_new_frog_has_not_hopped() {
    let frog = frog_with(6);
    let track = frog.track();
    assert!(
        *track == Track::new(),
        "A new frog's track is {track:?} but should be empty. See Frog::seeded."
    );
}

#[test]
fn step_2_a_frog_needs_a_possible_die() {
    earlier_labs::check();
    for sides in [0, 2_147_483_648] {
        // If seeded panics, this line is shown with its message.
        println!("Hint: with {sides} sides, Frog::seeded should pass on the die's error with `?`.");
        assert!(
            Frog::seeded(sides, 36).is_err(),
            "Frog::seeded({sides}, 36) makes a frog but should return an error."
        );
    }
}

#[test]
fn step_3_a_hop_is_as_long_as_a_face_of_the_die() {
    for sides in [6, 20, 1, 100_000] {
        let mut frog = frog_with(sides);
        for _ in 0..200 {
            let pads = frog.hop();
            assert!(
                (1..=i64::from(sides)).contains(&pads.abs()),
                "With a {sides}-sided die, hop() returned {pads} but should return the pads \
                 hopped: 1 to {sides}, right or left. See Frog::seeded and Frog::hop."
            );
        }
    }
}

#[test]
fn step_4_a_hop_is_recorded_as_one_step() {
    let mut frog = frog_with(6);
    let mut recorded = Track::new();
    let mut moves = Vec::new();
    for _ in 0..100 {
        let pads = frog.hop();
        moves.push(pads);
        let actual = (frog.track().steps(), frog.track().position());
        let expected = (moves.len() as u64, moves.iter().sum());
        assert!(
            actual == expected,
            "After the moves {moves:?}, the frog's steps and position are {actual:?} but should \
             be {expected:?}. A hop is recorded once, however far it goes. See Frog::hop."
        );
        recorded.record(pads);
        assert!(
            *frog.track() == recorded,
            "After the moves {moves:?}, the frog's track differs from one that recorded just \
             those moves. See Frog::hop."
        );
    }
}

#[test]
fn step_5_every_move_is_equally_likely() {
    for sides in [6, 1, 2, 20] {
        let mut frog = frog_with(sides);
        let moves: Vec<i64> = (0..4000 * sides).map(|_| frog.hop()).collect();
        for pads in (1..=i64::from(sides)).flat_map(|distance| [distance, -distance]) {
            let times = moves.iter().filter(|&&made| made == pads).count();
            assert!(
                (1700..=2300).contains(&times),
                "In {} hops with a {sides}-sided die, the move {pads:+} came up {times} times \
                 but should come up about 2000 times. Does each hop toss the coin and roll the \
                 die? Do the two have different seeds? See Frog::hop and Frog::seeded.",
                moves.len()
            );
        }
    }
    let mut frog = frog_with(100_000);
    let longest = (0..200).map(|_| frog.hop().abs()).max().unwrap();
    assert!(
        longest > 90_000,
        "In 200 hops with a 100000-sided die, none passed {longest} pads but some should come \
         close to 100000. Is the whole roll used? See Frog::seeded and Frog::hop."
    );
}

#[test]
fn step_6_one_hop_does_not_decide_the_next() {
    let mut frog = frog_with(3);
    let moves: Vec<i64> = (0..72_000).map(|_| frog.hop()).collect();
    for first in [1, 2, 3, -1, -2, -3] {
        for next in [1, 2, 3, -1, -2, -3] {
            let times = moves
                .windows(2)
                .filter(|&pair| pair == [first, next])
                .count();
            assert!(
                (1700..=2300).contains(&times),
                "In 72000 hops with a 3-sided die, {first:+} was followed by {next:+} {times} \
                 times but should be about 2000 times. Does a new toss and a new roll decide \
                 each hop? See Frog::hop."
            );
        }
    }
}

#[test]
fn step_7_frogs_without_a_seed_differ() {
    earlier_labs::check();
    let walk = || match Frog::new(1000) {
        Ok(mut frog) => [(); 20].map(|()| frog.hop()),
        Err(_) => panic!("Frog::new(1000) is an error but should be a frog."),
    };
    let first = walk();
    assert!(
        first != walk(),
        "Two new frogs both moved {first:?} but should differ. \
         Does each get a fresh seed? See Frog::new."
    );
    assert!(
        first.iter().any(|pads| pads.abs() > 100),
        "The frog from Frog::new(1000) moved {first:?} but should often go farther. \
         Are the sides passed on? See Frog::new."
    );
}

#[test]
fn step_8_the_seed_decides_the_walk() {
    earlier_labs::check();
    let walk = |seed| match Frog::seeded(6, seed) {
        Ok(mut frog) => [(); 60].map(|()| frog.hop()),
        Err(_) => panic!("Frog::seeded(6, {seed}) is an error but should be a frog."),
    };
    let one = walk(36);
    let other = walk(7);
    assert!(
        one == walk(36),
        "Two frogs with seed 36 hopped differently but should hop alike. Draw from the seeded \
         generators, with the coin and the die that the frog holds. See Frog::seeded and Frog::hop."
    );
    assert!(
        one.map(i64::signum) != other.map(i64::signum) && one.map(i64::abs) != other.map(i64::abs),
        "Frogs with seeds 36 and 7 tossed or rolled alike but should differ. Draw from the seeded \
         generators: do both their seeds come from the frog's? See Frog::seeded."
    );
}

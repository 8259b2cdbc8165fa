//! The frog may run on your own die and `Track`. A fault in those must not be blamed on the frog.

use dice::Dice;
use gambling_frog::Track;

const SEE_THE_DIE: &str = "The fault is in the die, and not in the frog. Run `cargo test` in \
                           dice/starter, and mend that first.";
const SEE_THE_TRACK: &str = "The fault is in Track, and not in the frog. Run `cargo test` in \
                             hopping-frog/starter, and mend that first.";

pub fn check() {
    for sides in [6, 2, 20] {
        check_the_die(sides);
    }
    assert!(
        Dice::seeded(0, 36).is_err(),
        "A die with no sides was made. {SEE_THE_DIE}"
    );
    check_the_track();
}

fn rolls_of(sides: u32, seed: i64) -> Vec<u32> {
    let Ok(mut die) = Dice::seeded(sides, seed) else {
        panic!("A die with {sides} sides was refused. {SEE_THE_DIE}");
    };
    (0..1000).map(|_| die.roll()).collect()
}

fn check_the_die(sides: u32) {
    let rolls = rolls_of(sides, 36);
    let lowest = rolls.iter().min().unwrap();
    let highest = rolls.iter().max().unwrap();
    assert!(
        (*lowest, *highest) == (1, sides),
        "A {sides}-sided die rolls {lowest} to {highest} but should roll 1 to {sides}. \
         {SEE_THE_DIE}"
    );
    assert!(
        rolls == rolls_of(sides, 36) && rolls != rolls_of(sides, 7),
        "A die's rolls do not follow from its seed. {SEE_THE_DIE}"
    );
}

fn check_the_track() {
    let mut track = Track::new();
    for pads in [3, -3, -2, 3] {
        track.record(pads);
    }
    let counts = (track.steps(), track.home_visits());
    let pads = (
        track.position(),
        track.farthest_right(),
        track.farthest_left(),
    );
    assert!(
        counts == (4, 1) && pads == (1, 3, -2),
        "After the moves 3, -3, -2 and 3, a track has wrong figures. {SEE_THE_TRACK}"
    );
}

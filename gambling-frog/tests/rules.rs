//! The rules of the gambling frog. Every seeded value here was printed by the JDK.

use gambling_frog::{Frog, Track};
use proptest::prelude::*;

fn hops<const N: usize>(sides: u32, seed: i64) -> [i64; N] {
    let mut frog = Frog::seeded(sides, seed).unwrap();
    std::array::from_fn(|_| frog.hop())
}

#[test]
fn a_new_frog_has_an_empty_track() {
    assert_eq!(Frog::new(6).unwrap().track(), &Track::new());
}

#[test]
fn a_frog_needs_a_possible_die() {
    assert!(Frog::new(0).is_err());
    assert!(Frog::seeded(2_147_483_648, 36).is_err());
}

#[test]
fn a_seeded_frog_hops_as_in_java() {
    assert_eq!(hops(6, 36), [6, 1, 2, -5, 2, 5, -4, 4]);
    assert_eq!(hops(6, -1), [-4, -6, 4, -4, -2, -3, 2, -4]);
    assert_eq!(hops(8, i64::MIN), [7, 6, -7, 7, 8, -4, 2, -5]);
    assert_eq!(
        hops(1073741825, 36),
        [478655154, 573352877, 799972886, -985974358]
    );
}

proptest! {
    #![proptest_config(labkit::seeded_cases!(100))]

    #[test]
    fn with_one_side_it_is_the_hopping_frog(seed: i64) {
        let mut gambling = Frog::seeded(1, seed)?;
        let mut hopping = hopping_frog::Frog::seeded(seed);
        for _ in 0..100 {
            prop_assert_eq!(gambling.hop(), hopping.hop());
            prop_assert_eq!(gambling.track(), hopping.track());
        }
    }

    #[test]
    fn the_coin_picks_the_direction_and_the_die_the_distance(
        seed: i64,
        sides in prop_oneof![1..=20_u32, 1..=i32::MAX as u32],
    ) {
        let mut gambling = Frog::seeded(sides, seed)?;
        let mut hopping = hopping_frog::Frog::seeded(seed);
        let mut track = Track::new();
        for _ in 0..100 {
            let pads = gambling.hop();
            track.record(pads);
            prop_assert_eq!(pads.signum(), hopping.hop());
            prop_assert!(pads.abs() <= sides.into());
        }
        prop_assert_eq!(gambling.track(), &track);
    }
}

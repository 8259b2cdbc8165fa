//! What holds for every seed.

use gambling_frog::{Frog, Track};
use proptest::prelude::*;

proptest! {
    #![proptest_config(labkit::testing::seeded_cases(100))]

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

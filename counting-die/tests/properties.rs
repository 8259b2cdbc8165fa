//! What holds for every seed.

use counting_die::{Die, SixSidedDie, SixSidedDieWithCounts};
use proptest::prelude::*;

proptest! {
    #![proptest_config(labkit::testing::seeded_cases(100))]

    #[test]
    fn each_roll_is_the_plain_dies_and_adds_one_to_its_face(seed: i64) {
        let mut plain = SixSidedDie::seeded(seed);
        let mut counting = SixSidedDieWithCounts::seeded(seed);
        for times in 1..=30 {
            let pips = plain.roll();
            let before = counting.count_of(pips);
            prop_assert_eq!(counting.roll(), pips);
            prop_assert_eq!((plain.pips(), counting.pips()), (Some(pips), Some(pips)));
            prop_assert_eq!(counting.count_of(pips), before + 1);
            prop_assert_eq!(counting.times_rolled(), times);
        }
    }
}

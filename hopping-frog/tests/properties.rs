//! What holds for every seed.

use frogkit::{lanes, summary_of};
use hopping_frog::Frog;
use labkit::output::progress::Counter;
use proptest::prelude::*;

proptest! {
    #![proptest_config(labkit::testing::seeded_cases(100))]

    #[test]
    fn the_track_describes_the_hops_that_were_made(seed: i64, steps in 0..200_u64) {
        let mut frog = Frog::seeded(seed);
        let mut path = vec![0];
        for _ in 0..steps {
            let pads = frog.hop();
            prop_assert_eq!(pads.abs(), 1);
            path.push(path.last().unwrap() + pads);
        }
        let track = frog.track();
        prop_assert_eq!(track.steps(), steps);
        prop_assert_eq!(Some(&track.position()), path.last());
        prop_assert_eq!(Some(&track.farthest_right()), path.iter().max());
        prop_assert_eq!(Some(&track.farthest_left()), path.iter().min());
        let visits = path[1..].iter().filter(|&&pad| pad == 0).count();
        prop_assert_eq!(track.home_visits() as usize, visits);
    }

    #[test]
    fn the_lanes_equal_the_lab(seed: i64, steps in 0..200_u64) {
        let mut frog = Frog::seeded(seed);
        for _ in 0..steps {
            frog.hop();
        }
        let in_lanes = lanes::walks(1, steps, &[seed], &mut Counter::default());
        prop_assert_eq!(in_lanes, [Some(summary_of!(frog.track()))]);
    }
}

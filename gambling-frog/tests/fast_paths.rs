//! The lanes equal the lab. They are called directly, so this test fails
//! if the lab's rules change and theirs do not.

use frogkit::{lanes, summary_of};
use gambling_frog::Frog;
use labkit::output::progress::Counter;
use proptest::prelude::*;

fn sides() -> impl Strategy<Value = u32> {
    prop_oneof![
        1..=20_u32,
        (0..=30_u32).prop_map(|power| 2_u32.pow(power)),
        // Just past a power of two, Java rejects the most draws.
        (20..=30_u32).prop_map(|power| 2_u32.pow(power) + 1),
        Just(i32::MAX as u32),
    ]
}

proptest! {
    #![proptest_config(labkit::testing::seeded_cases(150))]

    #[test]
    fn the_lanes_equal_the_lab(
        seed: i64,
        sides in sides(),
        steps in 0..400_u64,
        trials in 1..200_usize,
    ) {
        // Large dice get the longest walk that fits the lanes.
        let steps = steps.min((i32::MAX as u32 / sides).into());
        prop_assert!(lanes::fit(sides, steps));
        let seeds: Vec<i64> = dice::child_seeds(seed).take(trials).collect();
        let walks = lanes::walks(sides, steps, &seeds, &mut Counter::default());
        prop_assert_eq!(walks.len(), trials);
        for (seed, walk) in seeds.into_iter().zip(walks) {
            let mut frog = Frog::seeded(sides, seed)?;
            for _ in 0..steps {
                frog.hop();
            }
            // Java all but never rejects a draw for a small die.
            if walk.is_some() || sides <= 20 {
                prop_assert_eq!(walk, Some(summary_of!(frog.track())));
            }
        }
    }
}

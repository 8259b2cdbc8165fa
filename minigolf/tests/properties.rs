//! What holds for every seed.

use minigolf::{Chance, Player};
use proptest::prelude::*;

proptest! {
    #![proptest_config(labkit::testing::seeded_cases(100))]

    #[test]
    fn each_putt_is_one_roll_and_one_stroke(seed: i64, thousandths in 1..=1000_u32) {
        let mut player = Player::with_chance(Chance::new(thousandths)?, seed);
        let mut die = dice::Dice::seeded(1000, seed)?;
        for total in 1..=100 {
            let putt = player.putt().unwrap();
            prop_assert_eq!(putt.roll(), die.roll());
            prop_assert_eq!(putt.holed(), putt.roll() + thousandths > 1000);
            prop_assert_eq!((player.has_holed(), player.total_strokes()), (putt.holed(), total));
            if putt.holed() {
                player.new_hole();
            }
        }
    }
}

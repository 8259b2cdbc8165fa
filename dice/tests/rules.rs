//! The rules of a die. Every seeded value here was printed by the JDK.

use dice::rand::{Rng, SeedableRng, rngs::StdRng};
use dice::{Dice, JavaRandom, child_seeds, fresh_seed};
use proptest::prelude::*;

fn rolls<const N: usize>(sides: u32, seed: i64) -> [u32; N] {
    let mut die = Dice::seeded(sides, seed).unwrap();
    std::array::from_fn(|_| die.roll())
}

#[test]
fn a_new_die_knows_its_sides_and_shows_nothing() {
    let die = Dice::new(20).unwrap();
    assert_eq!((die.sides(), die.value()), (20, None));
}

#[test]
fn a_die_needs_one_side_at_least_and_a_java_int_at_most() {
    for sides in [0, 2_147_483_648, u32::MAX] {
        let error = Dice::new(sides).unwrap_err().to_string();
        assert_eq!(
            error,
            format!("a die needs 1 to 2147483647 sides, not {sides}")
        );
    }
}

#[test]
fn seed_36_rolls_as_in_the_handout() {
    assert_eq!(rolls(6, 36), [2, 2, 6, 1, 4, 2, 6, 3, 6, 3]);
}

#[test]
fn negative_and_huge_seeds_roll_as_in_java() {
    assert_eq!(rolls(6, -1), [6, 6, 4, 6, 3, 1, 4, 1, 2, 2]);
    assert_eq!(rolls(6, i64::MAX), [6, 6, 4, 6, 3, 1]);
    assert_eq!(rolls(6, i64::MIN), [1, 5, 2, 6, 6, 6]);
}

#[test]
fn powers_of_two_roll_as_in_java() {
    assert_eq!(rolls(1, 36), [1, 1, 1]);
    assert_eq!(rolls(16, 36), [12, 9, 6, 8, 3, 8]);
    assert_eq!(rolls(1 << 30, -1), [288774957, 471976113, 13174790]);
}

#[test]
fn huge_dice_reject_the_draws_that_java_rejects() {
    assert_eq!(rolls(1073741825, 36), [739023612, 957241153, 361044844]);
    assert_eq!(rolls(1500000000, 7), [1371249165, 20678045, 747989381]);
    assert_eq!(rolls(2147483647, 36), [1562815880, 1109391836, 739023612]);
}

#[test]
fn a_coin_is_a_die_with_two_sides() {
    let mut coin = Dice::coin(36);
    assert_eq!(coin.sides(), 2);
    assert_eq!([(); 6].map(|()| coin.roll()), [2, 2, 1, 1, 1, 1]);
}

#[test]
fn the_generator_gives_the_ints_longs_and_bytes_of_java() {
    let mut java = JavaRandom::new(36);
    assert_eq!(java.next_u32() as i32, -1169335537);
    assert_eq!(java.next_u32() as i32, -2076183625);
    assert_eq!(java.next_u64(), 6348164486643101313);
    assert_eq!(java.next_u64(), 3101351592538548702);
    let mut bytes = [0; 7];
    java.fill_bytes(&mut bytes);
    assert_eq!(
        bytes.map(|byte| byte as i8),
        [39, -101, 103, -74, -72, -61, -67]
    );
    assert_eq!(java.next_u32() as i32, -321574001);
}

#[test]
fn child_seeds_are_the_low_48_bits_of_each_next_long() {
    let seeds: Vec<_> = child_seeds(-1).take(3).collect();
    assert_eq!(seeds, [119517942850243, 35281215160222, 103803350006604]);
}

#[test]
fn fresh_seeds_are_short_and_vary() {
    let seeds = [(); 100].map(|()| fresh_seed());
    assert!(seeds.iter().all(|seed| (0..=999_999_999).contains(seed)));
    assert!(seeds.iter().any(|&seed| seed != seeds[0]));
}

proptest! {
    #![proptest_config(labkit::seeded_cases!(200))]

    #[test]
    fn any_generator_rolls_a_face_that_stays_showing(
        seed: u64,
        sides in prop_oneof![1..=20_u32, 1..=i32::MAX as u32],
    ) {
        let mut die = Dice::with_rng(sides, StdRng::seed_from_u64(seed))?;
        for _ in 0..20 {
            let roll = die.roll();
            prop_assert!((1..=sides).contains(&roll));
            prop_assert_eq!(die.value(), Some(roll));
        }
    }

    #[test]
    fn a_seeded_die_is_a_die_on_javas_generator(seed: i64, sides in 1..1000_u32) {
        let mut die = Dice::with_rng(sides, JavaRandom::new(seed))?;
        prop_assert_eq!([(); 10].map(|()| die.roll()), rolls(sides, seed));
    }
}

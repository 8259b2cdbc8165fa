//! Generators, seeds and the dice made from them. Every seeded value was printed by the JDK.

use dice::rand::{Rng, SeedableRng, rngs::StdRng};
use dice::{Dice, JavaRandom, child_seeds, fresh_seed};
use proptest::prelude::*;

#[test]
fn the_generator_gives_the_bounded_ints_doubles_and_booleans_of_java() {
    let mut java = JavaRandom::new(36);
    let bounds = [6, 16, 1, 1073741825, 2147483647];
    assert_eq!(
        bounds.map(|bound| java.next_int(bound)),
        [1, 8, 0, 957241152, 361044843]
    );
    assert_eq!(
        [(); 3].map(|()| java.next_double()),
        [0.4877039151268959, 0.6239893276263433, 0.2329146051045462]
    );
    assert_eq!(
        [(); 8].map(|()| java.next_boolean()),
        [true, false, false, false, true, false, true, true]
    );
}

#[test]
#[should_panic(expected = "a bound from 1 to 2147483647, not 0")]
fn a_bound_of_0_panics_where_java_throws() {
    JavaRandom::new(36).next_int(0);
}

#[test]
fn the_error_for_impossible_sides_gives_the_range() {
    let error = Dice::new(0).unwrap_err().to_string();
    assert_eq!(error, "a die needs 1 to 2147483647 sides, not 0");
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
    #![proptest_config(labkit::testing::seeded_cases(200))]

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
        let mut seeded = Dice::seeded(sides, seed)?;
        prop_assert_eq!([(); 10].map(|()| die.roll()), [(); 10].map(|()| seeded.roll()));
    }
}

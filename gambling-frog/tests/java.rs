//! A seed gives the same numbers as in Java. Every value here was printed by the JDK.

use gambling_frog::Frog;

#[track_caller]
fn assert_hops(sides: u32, seed: i64, javas: &[i64]) {
    let mut frog = Frog::seeded(sides, seed).unwrap();
    let hops: Vec<i64> = javas.iter().map(|_| frog.hop()).collect();
    assert!(
        hops == javas,
        "With {sides} sides and seed {seed}, the frog moved {hops:?}, and Java's moves {javas:?}. \
         Yours may still be fair. For Java's numbers, a roll of 1 is heads and goes right, the coin \
         gets the first child seed and the die the second, and each hop uses both once. Does the \
         die pass its Java tests?"
    );
}

#[test]
fn a_seeded_frog_hops_as_in_java() {
    assert_hops(6, 36, &[6, 1, 2, -5, 2, 5, -4, 4]);
    assert_hops(6, -1, &[-4, -6, 4, -4, -2, -3, 2, -4]);
    assert_hops(8, i64::MIN, &[7, 6, -7, 7, 8, -4, 2, -5]);
    assert_hops(
        1073741825,
        36,
        &[478655154, 573352877, 799972886, -985974358],
    );
}

//! A seed gives the same numbers as in Java. Every value here was printed by the JDK.

use hopping_frog::Frog;

#[track_caller]
fn assert_hops(seed: i64, javas: [i64; 8]) {
    let mut frog = Frog::seeded(seed);
    let hops = javas.map(|_| frog.hop());
    assert!(
        hops == javas,
        "With seed {seed}, the frog moved {hops:?}, and Java's moves {javas:?}. Yours may still be \
         fair. For Java's numbers, a roll of 1 is heads and goes right, the coin's seed is \
         child_seeds(seed).next_seed(), and each hop tosses once. Does the die pass its Java tests?"
    );
}

#[test]
fn a_seeded_frog_hops_as_in_java() {
    assert_hops(36, [1, 1, 1, -1, 1, 1, -1, 1]);
    assert_hops(-1, [-1, -1, 1, -1, -1, -1, 1, -1]);
    assert_hops(i64::MIN, [1, 1, -1, 1, 1, -1, 1, -1]);
}

//! A seed gives the very numbers that Java does. Every value here was printed by the JDK.

use hopping_frog::Frog;

fn eight_hops(seed: i64) -> [i64; 8] {
    let mut frog = Frog::seeded(seed);
    [(); 8].map(|()| frog.hop())
}

#[test]
fn a_seeded_frog_hops_as_in_java() {
    assert_eq!(eight_hops(36), [1, 1, 1, -1, 1, 1, -1, 1]);
    assert_eq!(eight_hops(-1), [-1, -1, 1, -1, -1, -1, 1, -1]);
    assert_eq!(eight_hops(i64::MIN), [1, 1, -1, 1, 1, -1, 1, -1]);
}

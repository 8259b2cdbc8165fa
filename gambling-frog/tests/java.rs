//! A seed gives the very numbers that Java does. Every value here was printed by the JDK.

use gambling_frog::Frog;

fn hops<const N: usize>(sides: u32, seed: i64) -> [i64; N] {
    let mut frog = Frog::seeded(sides, seed).unwrap();
    std::array::from_fn(|_| frog.hop())
}

#[test]
fn a_seeded_frog_hops_as_in_java() {
    assert_eq!(hops(6, 36), [6, 1, 2, -5, 2, 5, -4, 4]);
    assert_eq!(hops(6, -1), [-4, -6, 4, -4, -2, -3, 2, -4]);
    assert_eq!(hops(8, i64::MIN), [7, 6, -7, 7, 8, -4, 2, -5]);
    assert_eq!(
        hops(1073741825, 36),
        [478655154, 573352877, 799972886, -985974358]
    );
}

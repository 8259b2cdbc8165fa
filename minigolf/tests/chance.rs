//! The chance of sinking a putt.

use minigolf::Chance;

#[test]
fn a_chance_is_1_to_1000_thousandths_and_usually_465() {
    assert_eq!(Chance::default().thousandths(), 465);
    assert_eq!(
        [0, 1, 1000, 1001].map(|n| Chance::new(n).is_ok()),
        [false, true, true, false]
    );
}

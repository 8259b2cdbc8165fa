//! `java.util.Random`, written from its documented algorithm.

use std::convert::Infallible;

use rand::rand_core::utils::fill_bytes_via_next_word;
use rand::{Rng, TryRng};

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;

/// Java's `Random`. It is predictable: not for secrets.
///
/// ```
/// let mut random = dice::JavaRandom::new(36);
/// assert_eq!(random.next_int(6) + 1, 2);
/// ```
///
/// It is a `rand` generator too, whose `next_u32`, `next_u64` and `fill_bytes`
/// give the bits of Java's `nextInt()`, `nextLong()` and `nextBytes()`. Other
/// methods of `rand`, such as `random_range`, do not give Java's numbers.
#[derive(Clone, Debug)]
pub struct JavaRandom {
    /// Java keeps 48 bits. Higher ones never reach those, so they are not masked off.
    state: u64,
}

impl JavaRandom {
    /// Java's `new Random(seed)`.
    #[inline]
    pub fn new(seed: i64) -> Self {
        Self {
            state: seed as u64 ^ MULTIPLIER,
        }
    }

    /// Java's `nextInt(bound)`: a number from 0 to `bound - 1`.
    ///
    /// # Panics
    ///
    /// Unless `bound` is a positive Java `int`, just as Java throws.
    #[inline]
    pub fn next_int(&mut self, bound: u32) -> u32 {
        assert!(
            (1..1 << 31).contains(&bound),
            "next_int needs a bound from 1 to 2147483647, not {bound}"
        );
        next_int(self, bound)
    }

    /// Java's `nextDouble()`: at least 0, and less than 1.
    pub fn next_double(&mut self) -> f64 {
        let high_26_bits = u64::from(self.next_u32() >> 6);
        let low_27_bits = u64::from(self.next_u32() >> 5);
        ((high_26_bits << 27) + low_27_bits) as f64 / (1_u64 << 53) as f64
    }

    /// Java's `nextBoolean()`.
    pub fn next_boolean(&mut self) -> bool {
        self.next_u32() >> 31 == 1
    }
}

impl TryRng for JavaRandom {
    type Error = Infallible;

    #[inline]
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT);
        Ok((self.state >> 16) as u32)
    }

    #[inline]
    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        // Java adds the low half as a signed number.
        let high = self.next_u32();
        let low = self.next_u32() as i32;
        Ok((u64::from(high) << 32).wrapping_add_signed(low.into()))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

/// Gives every generator the `next_int` that `JavaRandom` has.
pub(crate) trait NextInt: Rng + Sized {
    fn next_int(&mut self, bound: u32) -> u32 {
        next_int(self, bound)
    }
}

impl<R: Rng> NextInt for R {}

/// Java's `nextInt(bound)` on any generator: a number from 0 to `bound - 1`.
#[inline]
pub(crate) fn next_int(rng: &mut impl Rng, bound: u32) -> u32 {
    let mut draw = || rng.next_u32() >> 1;
    if bound.is_power_of_two() {
        // The high bits are the more random ones.
        return ((u64::from(draw()) * u64::from(bound)) >> 31) as u32;
    }
    loop {
        let bits = draw();
        let value = bits % bound;
        // The last, incomplete run of `bound` draws would favour low faces.
        if bits - value + bound <= 1 << 31 {
            return value;
        }
    }
}

//! `java.util.Random`, written from its documented algorithm.

use std::convert::Infallible;

use rand::rand_core::utils::fill_bytes_via_next_word;
use rand::{Rng, TryRng};

pub(super) const MULTIPLIER: u64 = 0x5_DEEC_E66D;
pub(super) const INCREMENT: u64 = 11;

/// Java's generator has 48 bits of state, so only these bits of a seed matter.
pub(super) const LOW_48_BITS: u64 = (1 << 48) - 1;

/// Java's `Random`, as a `rand` generator. It is predictable: not for secrets.
///
/// `next_u32`, `next_u64` and `fill_bytes` give the bits of Java's `nextInt()`,
/// `nextLong()` and `nextBytes()`.
///
/// ```
/// use dice::{JavaRandom, rand::Rng};
///
/// assert_eq!(JavaRandom::new(36).next_u32() as i32, -1_169_335_537);
/// ```
#[derive(Clone, Debug)]
pub struct JavaRandom {
    /// Bits above the 48th never reach the lower ones, so they are not masked off.
    pub(super) state: u64,
}

impl JavaRandom {
    /// Java's `new Random(seed)`.
    #[inline]
    pub fn new(seed: i64) -> Self {
        Self {
            state: seed as u64 ^ MULTIPLIER,
        }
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
        let (high, low) = (self.next_u32(), self.next_u32() as i32);
        Ok((u64::from(high) << 32).wrapping_add_signed(low.into()))
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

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

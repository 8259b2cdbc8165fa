//! Many seeded dice side by side, in arithmetic that vector units do well:
//! 32 bits wide, with no division and no branch.

/// Java's generator multiplies its state by the one and adds the other.
const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;

/// Enough independent work to hide the delay of a vector multiplication.
pub const LANES: usize = 64;

/// [`LANES`] dice with the same number of sides.
#[derive(Clone, Debug)]
#[repr(C, align(64))]
pub struct DiceLanes {
    /// The top 32 of each generator's 48 bits.
    high: [u32; LANES],
    /// The other 16.
    low: [u32; LANES],
    largest_draw: [u32; LANES],
    sides: u32,
    /// The logarithm of `sides`, rounded up.
    bits: u32,
    /// `2^(31 + bits) / sides`, rounded up. Multiplying by it divides any 31-bit
    /// number exactly.
    reciprocal: u32,
}

impl DiceLanes {
    /// Each lane rolls as `Dice::seeded(sides, seed)` does, up to its first
    /// rejected draw.
    pub fn new(sides: u32, seeds: [i64; LANES]) -> Self {
        let states = seeds.map(|seed| seed as u64 ^ MULTIPLIER);
        let bits = sides.next_power_of_two().ilog2();
        Self {
            high: states.map(|state| (state >> 16) as u32),
            low: states.map(|state| state as u32 & 0xffff),
            largest_draw: [0; LANES],
            sides,
            bits,
            reciprocal: (1_u64 << (31 + bits)).div_ceil(sides.into()) as u32,
        }
    }

    /// Whether a coin rolls 1.
    #[inline(always)]
    pub fn toss(&mut self, lane: usize) -> bool {
        self.draw(lane) < 1 << 30
    }

    /// A roll, if the sides are a power of two.
    #[inline(always)]
    pub fn roll_power_of_two(&mut self, lane: usize) -> u32 {
        self.draw(lane)
            .wrapping_shr(31_u32.wrapping_sub(self.bits))
            .wrapping_add(1)
    }

    /// A roll, if they are not.
    #[inline(always)]
    pub fn roll_other(&mut self, lane: usize) -> u32 {
        let draw = self.draw(lane);
        self.largest_draw[lane] = self.largest_draw[lane].max(draw);
        let product = u64::from(draw).wrapping_mul(self.reciprocal.into());
        let quotient = ((product >> 32) as u32).wrapping_shr(self.bits.wrapping_sub(1));
        draw.wrapping_sub(quotient.wrapping_mul(self.sides))
            .wrapping_add(1)
    }

    /// Whether Java would have drawn again at some point, so that this lane's
    /// rolls are wrong.
    pub fn met_rejection(&self, lane: usize) -> bool {
        self.largest_draw[lane] >= (1 << 31) / self.sides * self.sides
    }

    /// Java's `next(31)`, by long multiplication on the two halves of the state.
    #[inline(always)]
    fn draw(&mut self, lane: usize) -> u32 {
        let high = self.high[lane];
        let low = self.low[lane];
        let bottom = low
            .wrapping_mul(MULTIPLIER as u32 & 0xffff)
            .wrapping_add(INCREMENT as u32);
        let carried = low
            .wrapping_mul((MULTIPLIER >> 16) as u32)
            .wrapping_add(bottom >> 16);
        self.high[lane] = high.wrapping_mul(MULTIPLIER as u32).wrapping_add(carried);
        self.low[lane] = bottom & 0xffff;
        self.high[lane] >> 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use dice::rand::Rng;
    use dice::{Dice, JavaRandom};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(labkit::testing::seeded_cases(300))]

        #[test]
        fn a_lane_rolls_as_a_die_until_java_rejects_a_draw(
            seed: i64,
            sides in (1..=i32::MAX as u32, 0..31_u32).prop_map(|(n, shift)| (n >> shift).max(1)),
            lane in 0..LANES,
        ) {
            let mut lanes = DiceLanes::new(sides, [seed; LANES]);
            let mut die = Dice::seeded(sides, seed)?;
            let mut java = JavaRandom::new(seed);
            for _ in 0..50 {
                let roll = match sides.is_power_of_two() {
                    true => lanes.roll_power_of_two(lane),
                    false => lanes.roll_other(lane),
                };
                // Java's own test: this sum overflows an int.
                let bits = java.next_u32() >> 1;
                let rejected = ((bits - bits % sides + (sides - 1)) as i32) < 0;
                prop_assert_eq!(lanes.met_rejection(lane), rejected);
                if rejected {
                    break;
                }
                prop_assert_eq!(roll, die.roll());
            }
        }
    }
}

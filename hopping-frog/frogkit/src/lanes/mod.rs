//! Many frogs at once, in the lanes of the processor's vector registers.
//!
//! One frog spends its time waiting for its generator's multiplication. Frogs
//! side by side do not wait for each other, and the compiler turns the loop over
//! them into vector instructions.

mod dice;

use std::array;

use ::dice::child_seeds;
use labkit::output::progress::Counter;
use multiversion::multiversion;

use crate::summary::Summary;
use dice::{DiceLanes, LANES};

/// Whether every pad that the walk could reach fits a lane's 32 bits.
pub fn fit(sides: u32, steps: u64) -> bool {
    u64::from(sides) * steps <= i32::MAX as u64
}

/// The shipped frog's walk for each seed. The walks must [`fit`]. Lanes cannot
/// draw again where Java's generator would, and give `None` for such a walk.
pub fn walks(sides: u32, steps: u64, seeds: &[i64], counter: &mut Counter) -> Vec<Option<Summary>> {
    let mut walks = Vec::with_capacity(seeds.len());
    for seeds in seeds.chunks(LANES) {
        let mut frogs = Frogs::new(sides, seeds);
        for stretch in counter.stretches(steps, seeds.len() as u64) {
            if sides == 1 {
                hop_with_best_instructions(&mut frogs, stretch, |_, _| 1);
            } else if sides.is_power_of_two() {
                hop_with_best_instructions(&mut frogs, stretch, DiceLanes::roll_power_of_two);
            } else {
                hop_with_best_instructions(&mut frogs, stretch, DiceLanes::roll_other);
            }
        }
        walks.extend((0..seeds.len()).map(|lane| frogs.summary(lane, steps)));
    }
    walks
}

/// The fields keep this order, so that every array starts on a cache line.
#[repr(C)]
struct Frogs {
    coins: DiceLanes,
    dice: DiceLanes,
    position: [i32; LANES],
    right: [i32; LANES],
    left: [i32; LANES],
    visits: [u32; LANES],
}

impl Frogs {
    fn new(sides: u32, seeds: &[i64]) -> Self {
        let mut children: [_; LANES] =
            array::from_fn(|lane| child_seeds(*seeds.get(lane).unwrap_or(&0)));
        Self {
            coins: DiceLanes::new(2, array::from_fn(|lane| children[lane].next_seed())),
            dice: DiceLanes::new(sides, array::from_fn(|lane| children[lane].next_seed())),
            position: [0; LANES],
            right: [0; LANES],
            left: [0; LANES],
            visits: [0; LANES],
        }
    }

    /// Two hops in a row halve the traffic to memory.
    #[inline(always)]
    fn hop_all(&mut self, steps: u64, roll: impl Fn(&mut DiceLanes, usize) -> u32 + Copy) {
        const IN_A_ROW: u64 = 2;
        for _ in 0..steps / IN_A_ROW {
            for lane in 0..LANES {
                for _ in 0..IN_A_ROW {
                    self.hop(lane, roll);
                }
            }
        }
        for _ in 0..steps % IN_A_ROW {
            for lane in 0..LANES {
                self.hop(lane, roll);
            }
        }
    }

    /// Nothing overflows here, but an overflow check would prevent vector code.
    #[inline(always)]
    fn hop(&mut self, lane: usize, roll: impl Fn(&mut DiceLanes, usize) -> u32) {
        let distance = roll(&mut self.dice, lane) as i32;
        let heads = self.coins.toss(lane);
        let pads = if heads {
            distance
        } else {
            distance.wrapping_neg()
        };
        let position = self.position[lane].wrapping_add(pads);
        self.position[lane] = position;
        self.right[lane] = self.right[lane].max(position);
        self.left[lane] = self.left[lane].min(position);
        self.visits[lane] = self.visits[lane].wrapping_add(u32::from(position == 0));
    }

    fn summary(&self, lane: usize, steps: u64) -> Option<Summary> {
        (!self.dice.met_rejection(lane)).then(|| Summary {
            steps,
            position: self.position[lane].into(),
            farthest_right: self.right[lane].into(),
            farthest_left: self.left[lane].into(),
            home_visits: self.visits[lane].into(),
        })
    }
}

/// Compiled once for each instruction set; the best is picked at run time. ARM
/// always has NEON, so it needs no entry.
#[multiversion(targets(
    "x86_64+avx512f+avx512bw+avx512dq+avx512vl",
    "x86_64+avx2",
    "x86_64+sse4.1"
))]
fn hop_with_best_instructions<Roll>(frogs: &mut Frogs, steps: u64, roll: Roll)
where
    Roll: Fn(&mut DiceLanes, usize) -> u32 + Copy,
{
    frogs.hop_all(steps, roll);
}

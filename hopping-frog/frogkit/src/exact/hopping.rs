//! Closed forms for the hopping frog.

use std::f64::consts::PI;

use super::{Exact, NEGLIGIBLE};

pub fn exact(steps: u64) -> Exact {
    Exact {
        distance: distance(steps),
        farthest: farthest(steps),
        home_visits: home_visits(steps),
        pads: pads(steps),
    }
}

/// The chance of being home after `2m` steps: `C(2m, m) / 4^m`.
///
/// The product is slow for a large `m`, and log-gamma would keep only six
/// digits at a billion steps. From 1,000 on, the first term that Stirling's
/// series leaves out here is below 10^-15.
fn at_home(m: u64) -> f64 {
    if m < 1000 {
        return (1..=m).fold(1.0, |chance, k| {
            chance * (2 * k - 1) as f64 / (2 * k) as f64
        });
    }
    let x = 1.0 / m as f64;
    (x / PI).sqrt() * (1.0 - x / 8.0 + x * x / 128.0 + 5.0 * x * x * x / 1024.0)
}

/// A hop from home adds one to the distance, and any other hop adds nothing on
/// average. Those chances of being home add up to this.
fn distance(steps: u64) -> f64 {
    steps as f64 * at_home(steps / 2)
}

/// By the same argument, one more hop's distance counts every stay at home so
/// far. The start is not a visit.
fn home_visits(steps: u64) -> f64 {
    distance(steps + 1) - 1.0
}

/// By reflection, the walk reaches pad `k` as often as it ends on or past `k`,
/// plus as often as it ends past `k`. Summing over `k` gives this.
fn farthest(steps: u64) -> f64 {
    (distance(steps) + home_visits(steps)) / 2.0
}

/// The binomial distribution, from the middle outwards: each reachable pad has one more
/// head than the last.
fn pads(steps: u64) -> Vec<f64> {
    let mut heads = steps.div_ceil(2);
    let mut chance = at_home(heads);
    let mut pads = vec![0.0; (steps % 2) as usize];
    while chance > NEGLIGIBLE {
        pads.extend([chance, 0.0]);
        chance *= (steps - heads) as f64 / (heads + 1) as f64;
        heads += 1;
    }
    pads
}

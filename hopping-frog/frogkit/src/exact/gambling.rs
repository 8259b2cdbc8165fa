//! The gambling frog has no closed forms, so its distribution is built hop by hop.

use super::{Exact, NEGLIGIBLE};

/// [`within_size_limit`], in words.
pub const SIZE_LIMIT: &str = "at most 10,000 sides, and sides x steps^1.5 at most 100,000,000";

/// Each step costs as much as the distribution is wide, about `sides * sqrt(steps)`
/// pads. These limits keep the work near a second and the memory near 20 MB.
pub fn within_size_limit(sides: u32, steps: u64) -> bool {
    let steps = steps as f64;
    sides <= 10_000 && f64::from(sides) * steps * steps.sqrt() <= 1e8
}

/// Home visits add up the chance of being home after each step. The farthest
/// point is Kac's identity: the sum over steps `k` of `E[max(position, 0)] / k`.
pub fn exact(sides: u32, steps: u64) -> Exact {
    let mut pads = vec![1.0];
    let mut tails = Vec::new();
    let mut farthest = 0.0;
    let mut home_visits = 0.0;
    for step in 1..=steps {
        convolve(&mut pads, &mut tails, sides as usize);
        home_visits += pads[0];
        farthest += mean_right_of_home(&pads) / step as f64;
    }
    let distance = 2.0 * mean_right_of_home(&pads);
    Exact {
        distance,
        farthest,
        home_visits,
        pads,
    }
}

/// `E[max(position, 0)]`, which by symmetry is half the mean distance.
fn mean_right_of_home(pads: &[f64]) -> f64 {
    pads.iter()
        .enumerate()
        .map(|(pad, chance)| pad as f64 * chance)
        .sum()
}

/// One hop: a pad's new chance is the mean of the `sides` pads on either side.
///
/// Each such window is a difference of two `tails`, the chances of being on a
/// pad or beyond it. They are summed from the far end to keep small chances precise.
fn convolve(pads: &mut Vec<f64>, tails: &mut Vec<f64>, sides: usize) {
    pads.resize(pads.len() + sides, 0.0);
    tails.clear();
    tails.resize(pads.len() + sides + 1, 0.0);
    let mut sum = 0.0;
    for (tail, chance) in tails.iter_mut().zip(pads.iter()).rev() {
        sum += chance;
        *tail = sum;
    }
    let whole = tails[0] + tails[1];
    let moves = 2.0 * sides as f64;
    for (pad, chance) in pads.iter_mut().enumerate() {
        let from_left_end = match pad.checked_sub(sides) {
            Some(left_end) => tails[left_end],
            // The window starts left of home, where the chances are mirrored.
            None => whole - tails[sides - pad + 1],
        };
        *chance = (from_left_end - tails[pad + sides + 1] - *chance) / moves;
    }
    while pads.last().is_some_and(|&chance| chance < NEGLIGIBLE) {
        pads.pop();
    }
}
